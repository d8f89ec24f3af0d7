//! The recipients of an email, as they are copied from it: `Ana Ruiz <ana@example.org>; Vega, Cruz <cruz@example.org>`.

use itertools::Itertools;

use crate::table::Table;
use crate::text::{is_address, is_blank};
use crate::{Refusal, limits};

/// Enough of a text to tell whether it holds recipients.
const SAMPLE_BYTES: usize = 1 << 16;

const FIELDS: [&str; 6] = ["to:", "cc:", "bcc:", "para:", "cco:", "from:"];

/// The pieces of a text, parted by semicolons, by line ends, and by commas that follow an address.
fn pieces(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c| is_blank(c) || c == ';' || c == ',');
        let field = FIELDS
            .iter()
            .find(|field| rest.get(..field.len()).is_some_and(|s| s.eq_ignore_ascii_case(field)));
        rest = rest[field.map_or(0, |field| field.len())..].trim_start();
        // A quoted name may hold any mark.
        let quoted = rest.strip_prefix('"').and_then(|inside| inside.find(['"', '<'])).unwrap_or(0);
        let mut marks = rest.match_indices([';', ',', '\n', '\r']).filter(|&(at, _)| at > quoted);
        let end = marks.find(|&(at, mark)| {
            let before = rest[..at].trim_end();
            let is_whole = || before.ends_with('>') || is_address(before);
            match mark {
                ";" => true,
                "," => is_whole(),
                // A mail program wraps a long line before an address, or after the comma in a name.
                _ => is_whole() || !(before.ends_with(',') || rest[at..].trim_start().starts_with('<')),
            }
        });
        let piece;
        (piece, rest) = rest.split_at(end.map_or(rest.len(), |(at, _)| at));
        Some(piece.trim_matches(is_blank)).filter(|piece| !piece.is_empty())
    })
}

/// The name and the address. Whoever has only an address goes by it.
fn person(piece: &str) -> Option<(&str, &str)> {
    let (name, address) =
        piece.strip_suffix('>').and_then(|open| open.rsplit_once('<')).unwrap_or(("", piece));
    let name = name.trim_matches(|c| is_blank(c) || "\"“”".contains(c));
    let name = name.strip_prefix('\'').and_then(|name| name.strip_suffix('\'')).unwrap_or(name);
    is_address(address.trim()).then_some((if name.is_empty() { address } else { name }, address))
}

/// Whether most pieces are people, and they are more than bare addresses on lines of their own.
pub(super) fn are_in(text: &str) -> bool {
    let sample = super::separator::start(text, SAMPLE_BYTES);
    if !sample.contains('@') {
        return false;
    }
    let pieces = pieces(sample).take(limits::SAMPLE_ROWS).collect_vec();
    let people = pieces.iter().filter(|piece| person(piece).is_some() && !piece.contains('\t')).count();
    let are_named = pieces.iter().any(|piece| piece.ends_with('>'));
    if are_named { 2 * people > pieces.len() } else { people == pieces.len() && sample.contains([',', ';']) }
}

/// A row for each piece, numbered by its place. One that has no address has only its text.
pub(super) fn table(text: &str) -> Result<Table, Refusal> {
    let mut table = Table::new(false);
    for (piece, place) in pieces(text).zip(1..) {
        let (name, address) = person(piece).unwrap_or((piece, ""));
        table.push(0, &name.split_whitespace().join(" "))?;
        table.push(1, address)?;
        table.end_row(place, 0, false)?;
    }
    Ok(table)
}
