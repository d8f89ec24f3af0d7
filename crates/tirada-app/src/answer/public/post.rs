//! The text that an organiser posts.

use tirada::Fraction;

use super::announce::Announced;
use super::reply::address;
use crate::language::Language;
use crate::style::Style;

/// The whole text.
pub(super) fn lines(announced: &Announced, language: Language) -> Vec<String> {
    let (file, style) = (&announced.file, Style { language, ..Style::default() });
    let rest = [
        address(file.round),
        say!(style, "post-commitment", commitment = &file.commitment),
        say!(style, "post-promise"),
    ];
    claims(announced, language).into_iter().chain(rest).collect()
}

/// The lines that entrants read and rely on. `copied/lines.rs` must know each wording of the text.
pub(super) fn claims(announced: &Announced, language: Language) -> [String; 4] {
    let (file, style) = (&announced.file, Style { language, ..Style::default() });
    [
        match file.title.as_str() {
            "" => say!(style, "public-draw"),
            title => say!(style, "post-title", title = title),
        },
        say!(
            style,
            "post-numbers",
            entries = file.entries.names.len(),
            tickets = tickets(announced.announcement.total_weight(), style),
            winners = file.winner_count,
            reserves = file.reserve_count,
        ),
        say!(style, "post-time", time = announced.due.text_for_all()),
        say!(style, "post-round", round = file.round),
    ]
}

/// A number of tickets as people write it: `17.5`. One whose decimals go on has its fraction beside it.
pub(super) fn tickets(count: &Fraction, style: Style) -> String {
    let short = Style { digits: None, ..style }.number(count);
    match short.replace(',', ".").parse::<Fraction>() {
        _ if !count.to_string().contains('/') => style.fraction(count),
        Ok(read) if read == *count && !short.contains('e') => short.trim_end_matches('0').into(),
        Ok(_) if !short.contains('e') => format!("{short} ({})", style.fraction(count)),
        Ok(_) | Err(_) => style.fraction(count),
    }
}
