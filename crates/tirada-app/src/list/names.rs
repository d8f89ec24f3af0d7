//! Many short texts in one buffer, and the cleaning that makes equal names compare equal.

use std::borrow::Cow;

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use super::limits;
use crate::Refusal;

/// The characters of a user's text that a message shows.
const LONGEST_QUOTE: usize = 60;

/// Where a text starts and ends in its buffer.
pub(super) type Span = (u32, u32);

#[derive(Clone, Default)]
pub(crate) struct Names {
    pub(super) text: String,
    pub(super) spans: Vec<Span>,
}

impl Names {
    pub(crate) fn len(&self) -> usize {
        self.spans.len()
    }

    #[inline]
    pub(crate) fn get(&self, entry: usize) -> &str {
        slice(&self.text, self.spans[entry])
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &str> {
        self.spans.iter().map(|&span| slice(&self.text, span))
    }

    pub(crate) fn push(&mut self, name: &str) -> Result<(), Refusal> {
        self.spans.push(append(&mut self.text, name)?);
        Ok(())
    }
}

/// Whether a folded text holds all of some folded words.
pub(super) fn holds_all(text: &str, words: &str) -> bool {
    words.split(' ').all(|word| holds(text, word))
}

fn holds(name: &str, word: &str) -> bool {
    if !word.bytes().all(|byte| byte.is_ascii_digit()) {
        return name.contains(word);
    }
    let mut numbers = name.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty());
    numbers.any(|number| number.trim_start_matches('0') == word.trim_start_matches('0'))
}

#[inline]
pub(super) fn slice(text: &str, (start, end): Span) -> &str {
    &text[start as usize..end as usize]
}

pub(super) fn append(buffer: &mut String, text: &str) -> Result<Span, Refusal> {
    let start = buffer.len();
    if start + text.len() > 2 * limits::BYTES {
        return Err(limits::too_large());
    }
    buffer.push_str(text);
    Ok((start as u32, buffer.len() as u32))
}

/// White space, and what shows as nothing and comes with pasting or with joining files.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{2060}' | '\u{1a}')
}

/// Trimmed and in NFC.
pub(crate) fn clean(text: &str) -> Cow<'_, str> {
    let text = text.trim_matches(is_blank);
    if is_surely_composed(text) || is_nfc_quick(text.chars()) == IsNormalized::Yes {
        text.into()
    } else {
        text.nfc().collect()
    }
}

/// NFC changes nothing below U+0300, whose first byte is 0xCC.
pub(super) fn is_surely_composed(text: &str) -> bool {
    text.bytes().fold(0, u8::max) < 0xCC
}

/// A user's text, short enough for a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// The first `most` of some texts, parted by semicolons because names hold commas.
pub(crate) fn some_of<T: AsRef<str>>(texts: impl IntoIterator<Item = T>, most: usize) -> String {
    let shown = texts.into_iter().take(most + 1).enumerate();
    let shown = shown.map(|(i, text)| if i < most { excerpt(text.as_ref()) } else { "…".into() });
    shown.collect::<Vec<_>>().join("; ")
}
