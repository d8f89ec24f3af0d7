//! Tells a question's code from its comments, labels and words, before anything else reads it.

use std::ops::Range;

pub(super) const QUOTES: [char; 4] = ['"', '“', '”', '„'];

/// Copies of a text with parts of it blanked out. Every byte keeps its place.
pub(super) struct Layers {
    /// With spaces for its comments.
    pub(super) code: String,
    /// With spaces for its labels too, and each word as a run of quotes: only what shapes the question.
    pub(super) bare: String,
    /// Each with its `#`.
    pub(super) comments: Vec<Range<usize>>,
}

impl Layers {
    pub(super) fn of(text: &str) -> Self {
        let mut layers = Self { code: String::new(), bare: String::new(), comments: Vec::new() };
        // For each open brace, whether it is a group's, where `#` repeats a member.
        let mut braces: Vec<bool> = Vec::new();
        while let Some(next) = text[layers.code.len()..].chars().next() {
            let (before, rest) = text.split_at(layers.code.len());
            let blank = |length: usize, with: &str| with.repeat(length);
            if next == '#' && !braces.contains(&true) && starts_comment(before, rest) {
                let length = rest.find(['\n', '\r']).unwrap_or(rest.len());
                layers.comments.push(before.len()..before.len() + length);
                layers.code += &blank(length, " ");
                layers.bare += &blank(length, " ");
                continue;
            }
            let (length, filler) = match (label_length(rest), word_length(rest)) {
                (Some(length), _) => (length, Some(" ")),
                (_, Some(length)) => (length, Some("\"")),
                _ if rest.starts_with("[[") => (2, None),
                _ => (next.len_utf8(), None),
            };
            match next {
                '{' => braces.push(!lists_faces(&layers.bare)),
                '}' => drop(braces.pop()),
                _ => {}
            }
            layers.code += &rest[..length];
            match filler {
                Some(filler) => layers.bare += &blank(length, filler),
                None => layers.bare += &rest[..length],
            }
        }
        layers
    }
}

/// `6 # 4d6kh3` is how some rollers repeat a roll, and reading it as the number 6 would mislead.
fn starts_comment(before: &str, rest: &str) -> bool {
    let repeats_a_roll = || {
        let count = before.trim().trim_start_matches("/roll").trim_start_matches("/r").trim_start();
        let after = rest[1..].trim_start().trim_start_matches(['d', 'D']);
        count.parse::<u64>().is_ok() && after.starts_with(|c: char| c.is_ascii_digit() || "({%".contains(c))
    };
    before.chars().next_back().is_none_or(char::is_whitespace) && !repeats_a_roll()
}

/// Whether a brace after this text opens the faces of a die or a deck.
fn lists_faces(before: &str) -> bool {
    let before = before.trim_end();
    let word = &before[before.trim_end_matches(char::is_alphabetic).len()..];
    word.eq_ignore_ascii_case("d") || word.eq_ignore_ascii_case("deck")
}

/// The length of the label that a text starts with. A label has a letter in it: `[2]` is more likely a misplaced
/// number than a remark.
pub(super) fn label_length(text: &str) -> Option<usize> {
    let inside = text.strip_prefix('[')?;
    let label = &inside[..inside.find(['[', ']'])?];
    (inside[label.len()..].starts_with(']') && label.contains(char::is_alphabetic)).then(|| label.len() + 2)
}

/// The length, with its quotes, of the word that a text starts with. A word ends on the line where it starts.
pub(super) fn word_length(text: &str) -> Option<usize> {
    let inside = text.strip_prefix(QUOTES)?;
    let end = inside.find(|c| QUOTES.contains(&c) || matches!(c, '\n' | '\r'))?;
    Some(text.len() - inside[end..].strip_prefix(QUOTES)?.len())
}
