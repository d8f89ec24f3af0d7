//! The text that an organiser posts, and what an entrant's copy of it says.

use super::announce::Announced;
use super::clock::Moment;
use super::reply::{address, lone_hex};
use crate::{Language, Style};

const COMMITMENT_DIGITS: usize = 64;

/// The whole text.
pub(super) fn lines(announced: &Announced, language: Language) -> Vec<String> {
    let (file, style) = (&announced.file, Style { language, ..Style::default() });
    let rest = [
        address(file.round),
        say!(style, "post-commitment", commitment = &file.commitment),
        say!(style, "post-promise"),
    ];
    claims(announced, announced.due, language).into_iter().chain(rest).collect()
}

/// The lines that entrants read and rely on.
pub(super) fn claims(announced: &Announced, due: Moment, language: Language) -> [String; 4] {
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
            tickets = style.fraction(announced.announcement.total_weight()),
            winners = file.winner_count,
            reserves = file.reserve_count,
        ),
        say!(style, "post-time", time = due.text_for_all()),
        say!(style, "post-round", round = file.round),
    ]
}

/// What an entrant copied: a commitment, perhaps with the text around it.
pub(super) struct Copied {
    pub(super) commitment: String,
    /// Without the spaces, line breaks and backslashes that mail and Markdown add.
    squeezed: String,
}

impl Copied {
    pub(super) fn read(text: &str) -> Option<Self> {
        Some(Self { commitment: lone_hex(text, COMMITMENT_DIGITS)?, squeezed: squeezed(text) })
    }

    /// Whether it has figures besides the commitment, and they are not the true lines in either language. An organiser
    /// can post a true commitment to a round that is already public, under a time that is still to come.
    pub(super) fn departs_from(&self, announced: &Announced) -> bool {
        let digits = |text: &str| text.bytes().filter(u8::is_ascii_digit).count();
        let offsets = self.squeezed.split("UTC").skip(1).filter_map(offset).take(8).chain([0]);
        let is_in = |offset, language| {
            self.squeezed.contains(&squeezed(
                &claims(announced, Moment { offset, ..announced.due }, language).concat(),
            ))
        };
        digits(&self.squeezed) > digits(&self.commitment)
            && !offsets
                .into_iter()
                .any(|offset| is_in(offset, Language::English) || is_in(offset, Language::Spanish))
    }
}

fn squeezed(text: &str) -> String {
    text.chars().filter(|&c| !c.is_whitespace() && c != '\\').collect()
}

/// The seconds of the `+01:00` that a text starts with.
fn offset(text: &str) -> Option<i32> {
    let (hours, minutes) = text.get(..6)?.strip_prefix(['+', '-'])?.split_once(':')?;
    let seconds = 3600 * i32::from(hours.parse::<u8>().ok()?) + 60 * i32::from(minutes.parse::<u8>().ok()?);
    Some(if text.starts_with('-') { -seconds } else { seconds })
}
