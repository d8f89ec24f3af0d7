//! A further column of a list, such as households or skills, as words or as numbers.

use itertools::Itertools;
use tirada::Fraction;

use super::people::People;
use super::weights::{self, Marks, spelling};
use crate::table::{Cell, Kind, Row};
use crate::{Names, Refusal, excerpt, folded, limits};

/// A cell for each entry.
#[derive(Clone)]
pub struct Values {
    /// Its header, or else its number.
    pub heading: String,
    column: usize,
    texts: Names,
    cells: Vec<(u32, Kind)>,
}

impl Values {
    pub(super) fn new(column: usize, heading: String) -> Self {
        Self { heading, column, texts: Names::default(), cells: Vec::new() }
    }

    pub(super) fn push(&mut self, row: Row) -> Result<(), Refusal> {
        let (text, Cell { kind, .. }) = row.cell(self.column);
        if let Some(flaw) = kind.flaw(|| message!("list-line", line = row.line())) {
            return Err(flaw.in_row(row.line()));
        }
        self.cells.push((row.line() as u32, kind));
        self.texts.push(text)
    }

    /// Somebody on several lines has the cell of the first.
    pub(super) fn keep_firsts(&mut self, people: &People) {
        self.texts.spans = people.firsts(std::mem::take(&mut self.texts.spans));
        self.cells = people.firsts(std::mem::take(&mut self.cells));
    }

    /// Somebody on several lines has the different cells of them all, such as the numbers of their tickets.
    pub(super) fn join_each(&mut self, people: &People) -> Result<(), Refusal> {
        let mut joined = Names::default();
        for lines in people.lines_of_each(self.texts.len()) {
            joined.push(
                &lines
                    .into_iter()
                    .map(|line| self.texts.get(line))
                    .filter(|text| !text.is_empty())
                    .unique()
                    .join(", "),
            )?;
        }
        (self.texts, self.cells) = (joined, people.firsts(std::mem::take(&mut self.cells)));
        Ok(())
    }

    pub fn cell(&self, entry: usize) -> &str {
        self.texts.get(entry)
    }

    pub fn text(&self, entry: usize) -> String {
        excerpt(self.texts.get(entry))
    }

    /// Without case or accents. An empty cell has none.
    pub fn words(&self) -> impl Iterator<Item = Option<String>> {
        self.texts.iter().map(|text| (!text.is_empty()).then(|| folded(text)))
    }

    /// The line that an entry's cell is on.
    pub fn line(&self, entry: usize) -> usize {
        self.cells[entry].0 as usize
    }

    /// As [`Self::numbers_or_gaps`], where no cell may be empty.
    pub fn numbers(&self) -> Result<Vec<Fraction>, Refusal> {
        let filled = |(entry, number): (usize, Option<Fraction>)| {
            let line = self.line(entry);
            number.ok_or_else(|| {
                refusal!("error-missing-number", line = line, column = self.heading.as_str()).in_row(line)
            })
        };
        self.numbers_or_gaps()?.into_iter().enumerate().map(filled).collect()
    }

    /// Spelled as weights are, but of either sign. `1.000` is read only if another cell shows the decimal mark.
    pub fn numbers_or_gaps(&self) -> Result<Vec<Option<Fraction>>, Refusal> {
        let spelled = |(text, &(_, kind)): (&str, &(u32, Kind))| match kind {
            _ if text.len() > limits::WEIGHT_LENGTH => None,
            Kind::Text => spelling(text).map(|(plain, marks)| (plain.into_owned(), marks)),
            Kind::Number => Some((text.to_string(), Marks::Nothing)),
            Kind::Date | Kind::Failed | Kind::Uncalculated => None,
        };
        let all: Vec<Option<(String, Marks)>> = self.texts.iter().zip(&self.cells).map(spelled).collect();
        let is_used = |mark: &char| all.iter().flatten().any(|(_, marks)| *marks == Marks::Decimal(*mark));
        let decimal = weights::MARKS.into_iter().filter(is_used).exactly_one().ok();
        let number = |(entry, spelled): (usize, &Option<(String, Marks)>)| {
            let (line, column) = (self.line(entry), self.heading.as_str());
            let number = match (spelled, decimal) {
                _ if self.texts.get(entry).is_empty() => return Ok(None),
                (Some((_, Marks::Doubtful(_))), None) => {
                    let text = self.text(entry);
                    return Err(refusal!(
                        "error-ambiguous-number",
                        text = text,
                        line = line,
                        column = column
                    ));
                }
                (Some((plain, Marks::Doubtful(mark))), Some(decimal)) if *mark != decimal => {
                    plain.replace(*mark, "").parse().ok()
                }
                (spelled, _) => spelled.as_ref().and_then(|(plain, _)| plain.parse().ok()),
            };
            number.map(Some).ok_or_else(|| {
                refusal!("error-unreadable-number", text = self.text(entry), line = line, column = column)
                    .in_row(line)
            })
        };
        all.iter().enumerate().map(number).collect()
    }
}

/// A number that was typed by itself, unless it could be read in two ways.
pub fn lone_number(text: &str) -> Option<Fraction> {
    let (plain, marks) = spelling(text.trim()).filter(|_| text.len() <= limits::WEIGHT_LENGTH)?;
    plain.parse().ok().filter(|_| !matches!(marks, Marks::Doubtful(_)))
}
