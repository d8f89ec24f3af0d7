//! A drawing of lines and words, laid out once for the page and for an SVG file.

use serde::Serialize;
use textwrap::core::display_width;

/// The size of its words, and about the width of a letter in a wide sans-serif.
pub const TYPE_SIZE: f32 = 13.0;
const LETTER: f32 = 7.6;

/// From one line of words to the next.
pub(crate) const LINE: f32 = 15.0;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Picture {
    pub title: String,
    /// A tall drawing comes in parts, which stand side by side where there is room.
    pub panels: Vec<Panel>,
    /// What it shows, for those who cannot see it.
    pub in_words: Vec<String>,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Panel {
    pub width: f32,
    pub height: f32,
    pub strokes: Vec<Stroke>,
    pub words: Vec<Words>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stroke {
    pub points: Vec<(f32, f32)>,
    pub look: Look,
}

/// One line of text, placed by its left end and the middle of its height.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Words {
    pub x: f32,
    pub y: f32,
    pub text: String,
    pub look: Look,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Look {
    Plain,
    Faint,
    Marked,
    /// Ruled out: words are struck through, and a line is broken.
    Struck,
}

impl Panel {
    /// Some lines of text, with their middle at `y`.
    pub(crate) fn write(&mut self, lines: &[String], (x, y): (f32, f32), look: Look) {
        let top = y - LINE * (lines.len() as f32 - 1.0) / 2.0;
        let words = |(place, text): (usize, &String)| Words {
            x,
            y: top + LINE * place as f32,
            text: text.clone(),
            look,
        };
        self.words.extend(lines.iter().enumerate().filter(|(_, text)| !text.is_empty()).map(words));
    }
}

/// The width of the widest of some texts, in letters.
pub(crate) fn letters<'a>(texts: impl IntoIterator<Item = &'a String>) -> usize {
    texts.into_iter().map(|text| display_width(text)).max().unwrap_or(0)
}

/// The same in a picture.
pub(crate) fn width<'a>(texts: impl IntoIterator<Item = &'a String>) -> f32 {
    LETTER * letters(texts) as f32
}

/// How many letters fit in a width.
pub(crate) fn letters_in(width: f32) -> usize {
    (width / LETTER) as usize
}

/// A text in lines of at most so many letters. What is past the last line gives way to an ellipsis.
pub(crate) fn wrapped(text: &str, letters: usize, most_lines: usize) -> Vec<String> {
    let text = text.replace(char::is_control, " ");
    let mut lines: Vec<String> =
        textwrap::wrap(&text, letters.max(1)).into_iter().map(String::from).collect();
    if lines.len() > most_lines {
        lines.truncate(most_lines);
        lines[most_lines - 1].push('…');
    }
    lines
}

/// A text with `filler` after it, up to so many letters.
pub(crate) fn padded(text: &str, letters: usize, filler: &str) -> String {
    text.to_string() + &filler.repeat(letters.saturating_sub(display_width(text)))
}
