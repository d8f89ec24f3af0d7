//! Finds what parts the columns of a text, if anything does.

use super::delimited::Rows;
use super::encoding::line_ends;
use super::lines;
use crate::layout::column_number;
use crate::layout::headings::{self, TITLE_ROWS};
use crate::limits::SAMPLE_ROWS;
use crate::table::Table;
use crate::{Fix, Refusal};

/// On a tie the last wins: commas are common inside cells, and tabs are not.
const SEPARATORS: [u8; 4] = *b"|,;\t";

const SAMPLE_BYTES: usize = 1 << 20;

/// Every plain list gets a glance, so it must cost nothing beside a long shuffle.
const GLANCE_ROWS: usize = 20;
const GLANCE_BYTES: usize = 1 << 14;

/// Unless the text or `given` says what parts it, the `columns` that were asked for help to tell.
pub(super) fn read(text: &str, given: Option<u8>, columns: &[&str], as_is: bool) -> Result<Table, Refusal> {
    let (separator, rest) = match declared(text) {
        Some((separator, rest)) => (Some(separator), rest),
        None => (if given.is_some() { given } else { find(text, columns)? }, text),
    };
    let line = 1 + line_ends(&text.as_bytes()[..text.len() - rest.len()]);
    let mut rows = Rows { table: Table::new(as_is), ..Rows::default() };
    rows.table.separator = separator;
    rows.read(rest, line, usize::MAX).map(|()| rows.table)
}

/// The sample may end inside quotes, and the real reading reports any true failure.
fn first_rows(sample: &str, separator: u8, most: usize) -> Rows {
    let mut rows = Rows::default();
    rows.table.separator = Some(separator);
    drop(rows.read(sample, 1, most));
    rows
}

/// What the first lines of a text look like.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Glance {
    Lines,
    /// Most have several cells, parted as a program would part them.
    Likely,
    /// They are under a header, or all have tabs.
    Table,
}

pub(super) fn tab_in_every_line(text: &str) -> Option<u8> {
    lines::sample(text).all(|line| line.contains('\t')).then_some(b'\t')
}

pub(super) fn glance(text: &str) -> Glance {
    let sample = start(text, GLANCE_BYTES);
    let under = |separator: u8| {
        let Rows { table, tight_separators, .. } = first_rows(sample, separator, GLANCE_ROWS);
        let split = table.rows().filter(|row| row.filled() > 1).count();
        let is_tight = separator == b'\t' || tight_separators >= split;
        // `Surname, Name` may head a list of whole names.
        let least_headings = if separator == b',' && !is_tight { 3 } else { 2 };
        let has_header =
            table.rows().any(|row| row.filled() >= least_headings && headings::usual_in(row).is_some());
        match split {
            0 | 1 => Glance::Lines,
            _ if has_header => Glance::Table,
            _ if is_tight && 2 * split > table.len() => Glance::Likely,
            _ => Glance::Lines,
        }
    };
    if declared(sample).is_some() || tab_in_every_line(text).is_some() {
        return Glance::Table;
    }
    SEPARATORS.into_iter().map(under).fold(Glance::Lines, Ord::max)
}

pub(super) fn start(text: &str, most: usize) -> &str {
    &text[..(0..=text.len().min(most)).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0)]
}

/// Excel's first line `sep=;`, and the text after it.
fn declared(text: &str) -> Option<(u8, &str)> {
    let (first, rest) = text.split_once(['\n', '\r'])?;
    let (word, separators) = first.trim_matches('"').split_once('=')?;
    let separator = separators.bytes().next().filter(|&byte| byte.is_ascii() && byte != b'"')?;
    let is_alone = separators.trim_end_matches([char::from(separator), ' ']).is_empty();
    (word.eq_ignore_ascii_case("sep") && is_alone)
        .then(|| (separator, rest.strip_prefix('\n').unwrap_or(rest)))
}

/// How the start of the text looks under one separator.
struct Trial {
    separator: u8,
    rows: usize,
    split_rows: usize,
    stray_quotes: usize,
    /// Whether it splits a row into the headers that were asked for, or else into usual ones.
    shows_header: bool,
    /// Whether a space always follows it, as in `Pérez, Luis`.
    is_punctuation: bool,
}

impl Trial {
    fn new(sample: &str, separator: u8, headers: &[&str]) -> Self {
        let Rows { table, stray_quotes, tight_separators } = first_rows(sample, separator, SAMPLE_ROWS);
        let shows_header = if headers.is_empty() {
            table.rows().take(TITLE_ROWS).any(|row| row.fields() > 1 && headings::usual_in(row).is_some())
        } else {
            headings::row_with(&table, headers).is_some_and(|at| table.row(at).fields() > 1)
        };
        Self {
            separator,
            rows: table.len(),
            split_rows: table.rows().filter(|row| row.fields() > 1).count(),
            stray_quotes,
            shows_header,
            is_punctuation: separator != b'\t' && tight_separators == 0,
        }
    }
}

fn find(text: &str, columns: &[&str]) -> Result<Option<u8>, Refusal> {
    let headers: Vec<&str> = columns.iter().copied().filter(|name| column_number(name).is_none()).collect();
    let trials =
        SEPARATORS.iter().map(|&separator| Trial::new(start(text, SAMPLE_BYTES), separator, &headers));
    let best = trials
        .filter(|trial| trial.split_rows > 0)
        .max_by_key(|trial| (trial.shows_header, trial.split_rows, std::cmp::Reverse(trial.stray_quotes)));
    let Some(best) = best else { return Ok(None) };
    let wants_several =
        columns.iter().copied().any(|name| column_number(name).is_some_and(|number| number > 1));
    if best.shows_header || wants_several {
        return Ok(Some(best.separator));
    }
    let is_everywhere = best.split_rows == best.rows;
    if !(best.is_punctuation || best.separator == b'|' && 2 * best.split_rows <= best.rows) {
        return Ok(Some(best.separator));
    }
    if is_everywhere && headers.is_empty() {
        let separator = char::from(best.separator);
        let refusal = refusal!("error-ambiguous-separator", mark = separator.to_string());
        return Err(refusal.with_fix(Fix::ReadAsLines).with_fix(Fix::ReadAsColumns { separator }));
    }
    let is_whole_line = |header: &&str| header.contains(char::from(best.separator));
    Ok((is_everywhere && !headers.iter().any(is_whole_line)).then_some(best.separator))
}
