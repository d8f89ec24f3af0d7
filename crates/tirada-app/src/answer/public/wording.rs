//! A copied text as its words, numbers and signs, without what mail, chats and Markdown put around them.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const APOSTROPHES: &str = "'’´";

/// Marks of quoting, emphasis and escaping, and what shows as nothing.
pub(super) fn is_decoration(c: char) -> bool {
    ">*_~`\\#\"'‘’‚“”„«»‹›´".contains(c)
        || matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
        || matches!(c, '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    None,
    Space,
    Line,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Word,
    Number,
    Sign,
}

#[derive(Clone)]
pub(super) struct Piece {
    pub(super) text: String,
    pub(super) kind: Kind,
    /// What parts it from the piece before.
    pub(super) gap: Gap,
}

pub(super) fn pieces(text: &str) -> Vec<Piece> {
    let (mut pieces, mut gap) = (Vec::<Piece>::new(), Gap::Line);
    // Editors put a dash for two hyphens, and one sign for three dots.
    let text = text.replace("--", "-").replace(['‐', '‑', '–', '—', '−'], "-").replace('…', "...");
    let mut characters = text.nfc().peekable();
    while let Some(c) = characters.next() {
        if is_decoration(c) {
            // A word keeps its apostrophe, so that it is quoted as it was posted. Comparing passes over it.
            let goes_on =
                APOSTROPHES.contains(c) && characters.peek().is_some_and(|next| next.is_alphabetic());
            let word =
                pieces.last_mut().filter(|last| goes_on && gap == Gap::None && last.kind == Kind::Word);
            word.into_iter().for_each(|word| word.text.push(c));
            continue;
        }
        if c.is_whitespace() {
            gap = gap.max(if matches!(c, '\n' | '\r' | '\u{2028}') { Gap::Line } else { Gap::Space });
            continue;
        }
        let kind = match c {
            '0'..='9' => Kind::Number,
            _ if c.is_alphanumeric() || is_combining_mark(c) => Kind::Word,
            _ => Kind::Sign,
        };
        match pieces.last_mut() {
            Some(last) if gap == Gap::None && last.kind == kind && kind != Kind::Sign => last.text.push(c),
            Some(_) | None => pieces.push(Piece { text: c.into(), kind, gap }),
        }
        gap = Gap::None;
    }
    pieces
}

/// What follows `start`, if the text starts with that in any letter case and with any gaps.
pub(super) fn after<'a>(text: &'a [Piece], start: &[Piece]) -> Option<&'a [Piece]> {
    let mut wanted = start.iter().flat_map(lower_case).peekable();
    for (at, piece) in text.iter().enumerate() {
        if wanted.peek().is_none() {
            return Some(&text[at..]);
        }
        if !lower_case(piece).all(|c| wanted.next() == Some(c)) {
            return None;
        }
    }
    wanted.peek().is_none().then_some(&[])
}

fn lower_case(piece: &Piece) -> impl Iterator<Item = char> {
    piece.text.chars().filter(|&c| !APOSTROPHES.contains(c)).flat_map(char::to_lowercase)
}

/// The pieces up to the next line break.
pub(super) fn rest_of_line(text: &[Piece]) -> &[Piece] {
    &text[..text.iter().position(|piece| piece.gap == Gap::Line).unwrap_or(text.len())]
}

/// On one line.
pub(super) fn written(text: &[Piece]) -> String {
    let spaced = text.iter().flat_map(|piece| [if piece.gap == Gap::None { "" } else { " " }, &piece.text]);
    spaced.collect::<String>().trim_start().into()
}
