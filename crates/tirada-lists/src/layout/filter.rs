//! A test that a row must pass to enter: `Paid=yes`, `Name!=`, `Age>=18`.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use tirada::Fraction;

use crate::entries::amount;
use crate::table::{Kind, Row};
use crate::{Refusal, excerpt, folded};

/// Each with the ways in which a cell may compare with the value. A sign comes before any other that it starts with.
const SIGNS: [(&str, &[Ordering]); 8] = [
    ("!=", &[Less, Greater]),
    ("<>", &[Less, Greater]),
    ("<=", &[Less, Equal]),
    (">=", &[Greater, Equal]),
    ("==", &[Equal]),
    ("=", &[Equal]),
    ("<", &[Less]),
    (">", &[Greater]),
];

pub(crate) struct Filter {
    pub(crate) column: usize,
    passing: &'static [Ordering],
    /// Folded.
    value: String,
    number: Option<Fraction>,
}

/// The column, the sign's orderings and the value.
fn parts(text: &str) -> Option<(&str, &'static [Ordering], &str)> {
    text.char_indices().find_map(|(at, _)| {
        let (sign, passing) = SIGNS.into_iter().find(|(sign, _)| text[at..].starts_with(sign))?;
        Some((text[..at].trim(), passing, text[at + sign.len()..].trim()))
    })
}

/// A text that is no test names column 1, so that it is refused for what it is.
pub(crate) fn column_of(text: &str) -> &str {
    parts(text).map(|(column, ..)| column).filter(|column| !column.is_empty()).unwrap_or("1")
}

impl Filter {
    pub(super) fn read(text: &str, find: impl Fn(&str) -> Result<usize, Refusal>) -> Result<Self, Refusal> {
        let parts = parts(text).filter(|(column, ..)| !column.is_empty());
        let (column, passing, value) =
            parts.ok_or_else(|| refusal!("error-not-a-filter", filter = excerpt(text)))?;
        let filter = Self { column: find(column)?, passing, value: folded(value), number: amount(value) };
        if filter.is_of_order() && filter.number.is_none() {
            return Err(refusal!("error-filter-needs-a-number", value = excerpt(value)));
        }
        Ok(filter)
    }

    /// Whether it is such as `Paid!=no`, where a slip in the word would let everybody in.
    pub(crate) fn shuts_out_a_word(&self) -> bool {
        self.passing == [Less, Greater] && !self.value.is_empty()
    }

    fn is_of_order(&self) -> bool {
        self.passing.contains(&Less) != self.passing.contains(&Greater)
    }

    /// An empty cell is neither above nor below a number.
    pub(crate) fn passes(&self, row: Row) -> Result<bool, Refusal> {
        let (text, cell) = row.cell(self.column);
        if let Some(flaw) = cell.kind.flaw(|| message!("list-line", line = row.line())) {
            return Err(flaw.in_row(row.line()));
        }
        let number = || if cell.kind == Kind::Number { text.parse().ok() } else { amount(text) };
        let compared = self.number.as_ref().and_then(|wanted| Some(number()?.cmp(wanted)));
        match compared {
            Some(ordering) => Ok(self.passing.contains(&ordering)),
            None if !self.is_of_order() => Ok(self.passing.contains(&folded(text).cmp(&self.value))),
            None if text.is_empty() => Ok(false),
            None => Err(refusal!("error-filter-meets-a-word", text = excerpt(text), line = row.line())
                .in_row(row.line())),
        }
    }
}
