//! Reports and refusals as text, Markdown and SVG.

pub(crate) mod aside;
mod bars;
pub(crate) mod markdown;
pub(crate) mod names;
mod picture;
pub(crate) mod shell;
pub(crate) mod svg;
mod table;
pub(crate) mod text;

use std::borrow::Cow;

use anstream::stream::RawStream;
use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;

/// Text fits this many columns.
pub(crate) const WIDTH: usize = 80;

pub(crate) fn has_colour<S: RawStream>(stream: &S) -> bool {
    // A Windows console prints escapes as text until it is asked to follow them, and an old one cannot.
    let follows_escapes = || anstyle_query::windows::enable_ansi_colors().unwrap_or(true);
    stream.is_terminal() && AutoStream::choice(stream) != ColorChoice::Never && follows_escapes()
}

/// Text with its control characters spelled out, so that it cannot move the cursor or reorder its line.
pub(crate) fn plain(text: &str) -> Cow<'_, str> {
    let is_control = |c: char| {
        c.is_control()
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    if !text.contains(is_control) {
        return text.into();
    }
    text.chars().map(|c| if is_control(c) { c.escape_default().to_string() } else { c.into() }).collect()
}

/// The lines of a text in a column. No-break spaces hold figures together here, and then become plain ones.
fn wrap(text: &str, width: usize) -> Vec<String> {
    let text = plain(text);
    if display_width(&text) <= width {
        return vec![text.replace('\u{a0}', " ")];
    }
    // A fraction that is too long for its column breaks after its bar.
    let bar = text.find('/').filter(|&at| !text.contains(' ') && at < width && text.len() - at <= width + 1);
    if let Some((above, below)) = bar.map(|at| text.split_at(at + 1)) {
        return vec![above.into(), below.into()];
    }
    let options = textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&text, options).iter().map(|line| line.replace('\u{a0}', " ")).collect()
}

fn width_of(text: &str) -> usize {
    display_width(&plain(text))
}

fn pad(text: &str, width: usize, to_the_right: bool) -> String {
    let space = " ".repeat(width.saturating_sub(display_width(text)));
    if to_the_right { space + text } else { text.to_string() + &space }
}

/// Colours, or none.
#[derive(Clone, Copy)]
struct Paint(bool);

impl Paint {
    const STRONG: Style = Style::new().bold();
    const FAINT: Style = Style::new().dimmed();
    const MARKED: Style = AnsiColor::Green.on_default().bold();
    const ERROR: Style = AnsiColor::Red.on_default().bold();
    const NOTE: Style = AnsiColor::Yellow.on_default().bold();
    const SERIES: [Style; 3] =
        [AnsiColor::Cyan.on_default(), AnsiColor::Yellow.on_default(), AnsiColor::Magenta.on_default()];

    fn with(self, style: Style, text: &str) -> String {
        if self.0 && !text.trim().is_empty() { format!("{style}{text}{style:#}") } else { text.into() }
    }
}
