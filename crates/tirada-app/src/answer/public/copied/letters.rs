//! A text as the letters, digits and signs that are compared, without what mail, chats and Markdown put around them.

use crate::answer::public::search::plain;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    None,
    Space,
    Line,
}

#[derive(Clone, Copy)]
pub(super) struct Letter {
    /// In lower case.
    pub(super) c: char,
    /// What parts it from the one before.
    pub(super) gap: Gap,
    /// The byte at which it stands in the text.
    pub(super) at: usize,
}

/// Marks of quoting, emphasis and escaping, and what shows as nothing. U+202E is not among them, since it shows
/// digits in reverse.
pub(super) fn is_decoration(c: char) -> bool {
    ">|*_`\\#\"'‘’‚“”„«»‹›´".contains(c)
        || matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202d}' | '\u{2060}'..='\u{2069}')
        || matches!(c, '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
}

/// Those of one line, which starts at the byte `start`.
pub(super) fn letters(line: &str, start: usize) -> Vec<Letter> {
    let (mut letters, mut gap) = (Vec::<Letter>::new(), Gap::Line);
    for (at, c) in line.char_indices().filter(|&(_, c)| !is_decoration(c)) {
        // Editors put a dash for two hyphens, and one sign for three dots.
        let (c, times) = match c {
            _ if c.is_whitespace() => {
                gap = gap.max(Gap::Space);
                continue;
            }
            '-' | '‐' | '‑' | '–' | '—' | '−' => {
                ('-', usize::from(gap != Gap::None || letters.last().is_none_or(|last| last.c != '-')))
            }
            '…' => ('.', 3),
            _ => (c, 1),
        };
        for c in std::iter::repeat_n(c, times).flat_map(char::to_lowercase) {
            letters.push(Letter { c, gap: std::mem::replace(&mut gap, Gap::None), at: start + at });
        }
    }
    letters
}

/// What a text is compared as.
pub(super) fn compared(text: &str) -> String {
    letters(text, 0).iter().map(|letter| letter.c).collect()
}

/// What follows `start`, which is as [`compared`] gives it, if the text starts with that.
pub(super) fn after<'a>(text: &'a [Letter], start: &str) -> Option<&'a [Letter]> {
    start
        .chars()
        .try_fold(text, |text, c| text.split_first().filter(|(one, _)| one.c == c).map(|(_, rest)| rest))
}

/// Only the letters and digits, with no accents. An emoji that a chat has spelled, as `:tada:`, is left out too.
pub(super) fn gist(text: &[Letter]) -> String {
    let words = text.chunk_by(|_, next| next.gap == Gap::None);
    let words = words.map(|word| word.iter().map(|letter| letter.c).collect::<String>());
    let words = words.filter(|word| !(word.starts_with(':') && word.ends_with(':')));
    plain(&words.collect::<String>()).replace(' ', "")
}
