//! The cleaning that makes equal names compare equal, and users' text as it is compared and quoted.

use std::borrow::Cow;

use itertools::Itertools;
use unicode_normalization::char::is_combining_mark;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

/// The characters of a user's text that a message shows.
const LONGEST_QUOTE: usize = 60;

const LONGEST_ADDRESS: usize = 254;

const NO_BREAK_SPACES: [char; 3] = ['\u{a0}', '\u{2007}', '\u{202f}'];

/// They shape the letters or the emoji on either side, so they count only inside a name.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// White space, and what shows as nothing and comes with pasting or with joining files.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{2060}' | '\u{1a}')
}

/// Marks of direction, soft hyphens, fillers and the like.
fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
    ) || matches!(c, '\u{2060}'..='\u{206f}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}' | '\u{fff9}'..='\u{fffc}')
}

/// It chooses the look of the character before it.
fn is_selector(c: char) -> bool {
    matches!(c, '\u{fe00}'..='\u{fe0f}')
}

/// Trimmed and in NFC.
pub fn clean(text: &str) -> Cow<'_, str> {
    let text = text.trim_matches(is_blank);
    if is_surely_composed(text) || is_nfc_quick(text.chars()) == IsNormalized::Yes {
        text.into()
    } else {
        text.nfc().collect()
    }
}

/// Clean and, unless it is read `as_is`, without what cannot be seen.
pub(crate) fn tidy(text: &str, as_is: bool) -> Cow<'_, str> {
    let is_odd =
        |c: char| is_invisible(c) || is_selector(c) || NO_BREAK_SPACES.contains(&c) || JOINERS.contains(&c);
    // These are the first bytes of all such characters.
    let may_be_odd = || text.bytes().any(|byte| matches!(byte, 0xC2 | 0xCD | 0xD8 | 0xE2 | 0xE3 | 0xEF));
    if as_is || !may_be_odd() || !text.contains(is_odd) {
        return clean(text);
    }
    let seen = text.replace(is_invisible, "").replace(NO_BREAK_SPACES, " ");
    let is_loose = |c: char| is_blank(c) || JOINERS.contains(&c);
    let inside = seen.trim_start_matches(|c| is_loose(c) || is_selector(c)).trim_end_matches(is_loose);
    clean(inside).into_owned().into()
}

/// NFC changes nothing below U+0300, whose first byte is 0xCC.
fn is_surely_composed(text: &str) -> bool {
    text.bytes().fold(0, u8::max) < 0xCC
}

/// Whether tidying could do no more than trim it. Latin letters with accents pass.
pub(crate) fn is_surely_tidy(text: &str) -> bool {
    text.bytes().fold(0, |worst, byte| worst.max(if byte == 0xC2 { u8::MAX } else { byte })) < 0xCC
}

/// Without case, accents, invisible marks or spare spaces.
pub fn folded(text: &str) -> String {
    let letters = text.nfd().filter(|&c| !is_combining_mark(c) && !is_invisible(c));
    letters.flat_map(char::to_lowercase).collect::<String>().split_whitespace().join(" ")
}

/// Without case or spaces, but with its accents: `Peña` is not `Pena`. It is written over `key`.
pub(crate) fn squeezed<'a>(text: &str, key: &'a mut String) -> &'a str {
    key.clear();
    for c in text.chars().filter(|c| !c.is_whitespace()) {
        if c.is_ascii() {
            key.push(c.to_ascii_lowercase());
        } else if ('à'..='ÿ').contains(&c) {
            key.push(c);
        } else {
            // By way of capitals, so that `ß` meets `SS` and the two small sigmas meet.
            key.extend(c.to_uppercase().flat_map(char::to_lowercase));
        }
    }
    key
}

/// The runs of letters and digits.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// Whether a word is one of a list, which has spaces between its words.
pub(crate) fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|own| own == word)
}

pub(crate) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// An email address.
pub(crate) fn is_address(text: &str) -> bool {
    text.len() <= LONGEST_ADDRESS
        && text
            .split_once('@')
            .is_some_and(|(user, host)| !user.is_empty() && host.contains('.') && !host.contains('@'))
        && !text.contains([' ', '\t', ',', ';', '<', '>'])
}

/// Whether a folded text holds all of some folded words.
pub(crate) fn holds_all(text: &str, words: &str) -> bool {
    words.split(' ').all(|word| holds(text, word))
}

fn holds(name: &str, word: &str) -> bool {
    if !word.bytes().all(|byte| byte.is_ascii_digit()) {
        return name.contains(word);
    }
    let mut numbers = name.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty());
    numbers.any(|number| number.trim_start_matches('0') == word.trim_start_matches('0'))
}

/// A user's text, short enough for a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// The first `most` of some texts, parted by semicolons because names hold commas.
pub fn some_of<T: AsRef<str>>(texts: impl IntoIterator<Item = T>, most: usize) -> String {
    let shown = texts.into_iter().take(most + 1).enumerate();
    shown.map(|(i, text)| if i < most { excerpt(text.as_ref()) } else { "…".into() }).join("; ")
}
