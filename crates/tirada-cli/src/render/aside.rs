//! Refusals, notes and the words of a dialogue, on standard error.

use std::io::{self, Write};
use std::ops::Range;

use tirada_app::payload::Bout;
use tirada_app::report::Note;
use tirada_app::{Refusal, Style, Suggestion, WordedRefusal, say};

use super::shell::Shell;
use super::{Paint, WIDTH, has_colour, pad, plain, width_of, wrap};

/// The characters shown on either side of the start of a mistake in a long line.
const CONTEXT: usize = 34;

/// A fix longer than this is of no use to read.
const LONGEST_FIX: usize = 400;

pub(crate) fn print_refusal(refusal: &Refusal, style: Style, as_json: bool) {
    let worded = refusal.worded(style);
    to_stderr(&if as_json {
        serde_json::json!({ "error": worded }).to_string()
    } else {
        in_text(&worded, style)
    });
}

pub(crate) fn print_notes(notes: &[Note], style: Style) {
    for note in notes {
        to_stderr(&labelled(&say!(style, "label-note"), Paint::NOTE, &note.lead));
        if !note.suggestions.is_empty() {
            to_stderr(&suggested(&note.suggestions, style));
        }
    }
}

pub(crate) fn say(text: &str) {
    to_stderr(&wrap(text, WIDTH).join("\n"));
}

/// Says what to do next, apart from the answer above.
pub(crate) fn advise(text: &str) {
    to_stderr("");
    say(text);
}

/// Shows a command or an address on a line of its own, unbroken so that it can be copied.
pub(crate) fn show(text: &str) {
    to_stderr(&format!("\n  {}\n", plain(text)));
}

/// Says something indented beneath a prompt.
pub(crate) fn say_beneath(text: &str, is_marked: bool) {
    let text = format!("  {}", wrap(text, WIDTH - 2).join("\n  "));
    to_stderr(&if is_marked { paint().with(Paint::MARKED, &text) } else { text });
}

/// Shows a game's throws one by one, with a `pause` before each. One that completes a pattern ends its line.
pub(crate) fn unroll(bout: &Bout, pause: impl Fn()) {
    for (i, trick) in bout.throws.split_inclusive(|throw| throw.completes).enumerate() {
        let earlier = (i == 0 && bout.hidden > 0).then(|| ("…".to_string(), false));
        let throws = trick.iter().map(|throw| (plain(&throw.text).into_owned(), throw.completes));
        let taker = trick.last().and_then(|throw| throw.player);
        let taker = taker.map(|player| (format!("← {}", plain(&bout.players[player])), false));
        let mut column = 0;
        for (text, is_marked) in earlier.into_iter().chain(throws).chain(taker) {
            let gap = match column {
                0 => "  ",
                _ if column + 1 + width_of(&text) > WIDTH => "\n  ",
                _ => " ",
            };
            column = width_of(&text) + if gap == " " { column + 1 } else { 2 };
            pause();
            drop(write!(
                io::stderr(),
                "{gap}{}",
                if is_marked { paint().with(Paint::MARKED, &text) } else { text }
            ));
        }
        to_stderr("");
    }
}

/// If standard error is closed, there is nowhere left to say so.
fn to_stderr(text: &str) {
    drop(writeln!(io::stderr(), "{text}"));
}

fn paint() -> Paint {
    Paint(has_colour(&io::stderr()))
}

fn labelled(label: &str, look: anstyle::Style, text: &str) -> String {
    wrap(&format!("{label} {text}"), WIDTH).join("\n").replacen(label, &paint().with(look, label), 1)
}

fn in_text(refusal: &WordedRefusal, style: Style) -> String {
    // An example follows the first blank line, and keeps its own lines.
    let (text, example) = refusal.text.split_once("\n\n").unwrap_or((&refusal.text, ""));
    let mut parts = vec![labelled(&say!(style, "label-error"), Paint::ERROR, text)];
    parts
        .extend((!example.is_empty()).then(|| {
            example.lines().map(|line| format!("  {}", plain(line))).collect::<Vec<_>>().join("\n")
        }));
    if let Some((input, span)) =
        refusal.input.as_deref().filter(|input| !input.trim().is_empty()).zip(refusal.span.clone())
    {
        parts.push(pointed(input, span));
    }
    let is_short = |one: &&Suggestion| one.words.iter().map(String::len).sum::<usize>() <= LONGEST_FIX;
    let suggestions: Vec<Suggestion> = refusal.suggestions.iter().filter(is_short).cloned().collect();
    if !refusal.changes.is_empty() {
        parts.push(on_one_line(refusal.changes.iter().map(|line| plain(line).into()), style));
    } else if !suggestions.is_empty() {
        parts.push(suggested(&suggestions, style));
    }
    parts.join("\n\n")
}

fn on_one_line(fixes: impl Iterator<Item = String>, style: Style) -> String {
    let fixes = fixes.collect::<Vec<_>>().join(&format!("  {}  ", say!(style, "label-or")));
    format!("{} {fixes}", paint().with(Paint::STRONG, &say!(style, "label-try")))
}

/// Fixes that have readings get a line each, with the reading beneath it.
fn suggested(suggestions: &[Suggestion], style: Style) -> String {
    let typed = |one: &Suggestion| {
        let quote = if one.is_a_question { Shell::question } else { Shell::quoted };
        one.words.iter().map(|word| quote(Shell::here(), word)).collect::<Vec<_>>().join(" ")
    };
    if suggestions.iter().all(|one| one.reading.is_none()) {
        return on_one_line(suggestions.iter().map(typed), style);
    }
    let (first, other) = (say!(style, "label-try"), say!(style, "label-or"));
    let indent = " ".repeat(width_of(&first));
    let mut lines = Vec::new();
    for (i, one) in suggestions.iter().enumerate() {
        let label =
            if i == 0 { paint().with(Paint::STRONG, &first) } else { pad(&other, indent.len(), true) };
        lines.push(format!("{label} {}", typed(one)));
        let reading = one.reading.iter().flat_map(|reading| wrap(reading, WIDTH - indent.len() - 1));
        lines.extend(reading.map(|line| format!("{indent} {}", paint().with(Paint::FAINT, &line))));
    }
    lines.join("\n")
}

/// The line of the input, or the part of it around the span, with carets beneath the span.
fn pointed(input: &str, span: Range<usize>) -> String {
    let all: Vec<char> = input.chars().map(|c| if c == '\t' { ' ' } else { c }).collect();
    let is_break = |c: &char| matches!(c, '\n' | '\r');
    let start = all[..span.start].iter().rposition(is_break).map_or(0, |at| at + 1);
    let characters = all[start..].split(is_break).next().unwrap_or_default();
    let span = span.start - start..span.end - start;
    let first = if characters.len() > 2 * CONTEXT { span.start.saturating_sub(CONTEXT) } else { 0 };
    let last = characters.len().min(first + 2 * CONTEXT);
    let piece = |range: Range<usize>| plain(&characters[range].iter().collect::<String>()).into_owned();
    let dots = |is_cut: bool| if is_cut { "…" } else { "" };
    let before = format!("  {}{}", dots(first > 0), piece(first..span.start));
    let carets = "^".repeat(width_of(&piece(span.start..span.end.min(last))).max(1));
    let (rest, space) = (piece(span.start..last), " ".repeat(width_of(&before)));
    format!("{before}{rest}{}\n{space}{}", dots(last < characters.len()), paint().with(Paint::ERROR, &carets))
}

/// One word for the user's shell.
pub(crate) fn quoted(word: &str) -> String {
    Shell::here().quoted(word)
}
