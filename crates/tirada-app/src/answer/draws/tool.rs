//! The coin or die in a person's hand, and the table that tells them what its combinations mean.

use itertools::Itertools;
use tirada::Weights;
use tirada::internal::{Share, read_faces, read_flips, shares};

use crate::message::Message;
use crate::refusal::Refusal;
use crate::report::{Body, Cell, Column, Rows, Table};
use crate::style::{Medium, Style};

const MOST_SIDES: u32 = 1_000_000;

/// A longer table shows only its first rows and its leftovers, even under `all` past the second limit.
const MOST_ROWS: usize = 100;
const MOST_ROWS_OF_ALL: usize = 10_000_000;

/// A share with more combinations than this is written as a range.
const MOST_LISTED: u64 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Coin,
    Die(u32),
}

impl Tool {
    pub(super) fn read(text: &str) -> Result<Self, Refusal> {
        let name = text.trim().to_lowercase();
        if matches!(name.as_str(), "coin" | "moneda") {
            return Ok(Self::Coin);
        }
        match name.strip_prefix("1d").or(name.strip_prefix('d')).and_then(|sides| sides.parse().ok()) {
            Some(0 | 1) => Err(refusal!("error-too-few-sides").or_try("coin").or_try("d6")),
            Some(sides @ ..=MOST_SIDES) => Ok(Self::Die(sides)),
            _ => Err(refusal!("error-bad-tool", text = text, most = u64::from(MOST_SIDES))
                .or_try("coin")
                .or_try("d6")),
        }
    }

    pub(super) fn sides(self) -> u32 {
        match self {
            Self::Coin => 2,
            Self::Die(sides) => sides,
        }
    }

    /// What messages choose their words by.
    pub(super) fn kind(self) -> &'static str {
        if self == Self::Coin { "coin" } else { "die" }
    }

    pub(super) fn name(self) -> Message {
        message!("tool", tool = self.kind(), sides = u64::from(self.sides()))
    }

    pub(super) fn read_throws(self, text: &str) -> Result<Vec<u32>, Refusal> {
        let faces = if self == Self::Coin { read_flips(text) } else { read_faces(text, self.sides()) };
        faces.map_err(|error| Refusal::of_input(&error, text))
    }

    /// `HT` or `6-2`.
    pub(super) fn written(self, faces: &[u32], style: Style) -> String {
        match self {
            Self::Coin => {
                let letters: Vec<char> = say!(style, "coin-letters").chars().collect();
                faces.iter().map(|&face| letters[face as usize - 1]).collect()
            }
            Self::Die(_) => faces.iter().join("-"),
        }
    }

    /// Who owns which combinations once `drawn` are out, with a caption if it is cut. The row that holds `thrown`
    /// is marked.
    pub(super) fn combinations<'a>(
        self,
        weights: &'a Weights,
        drawn: &'a [usize],
        name: impl Fn(usize) -> String + Copy + 'a,
        thrown: &'a [u32],
        style: Style,
    ) -> Vec<Body<'a>> {
        let left = weights.eligible() - drawn.len() as u64;
        let shown = if style.all && left <= MOST_ROWS_OF_ALL as u64 { MOST_ROWS_OF_ALL } else { MOST_ROWS };
        let row = move |share: Share| {
            let [first, last] = share.ends();
            let marked =
                !thrown.is_empty() && (&first[..thrown.len()]..=&last[..thrown.len()]).contains(&thrown);
            let combinations = if share.count.to_u64().is_some_and(|count| count <= MOST_LISTED) {
                share.combinations().map(|faces| self.written(&faces, style)).join(", ")
            } else {
                say!(style, "from-to", low = self.written(&first, style), high = self.written(&last, style))
            };
            let meaning = share.entry.map_or_else(|| say!(style, "throw-again", tool = self.kind()), name);
            vec![Cell { text: combinations, marked }, meaning.into()]
        };
        let rows = Rows::new(move || {
            let (owned, leftovers) = shares(weights, drawn, self.sides());
            owned.take(shown).chain(leftovers).map(row)
        });
        let columns =
            [say!(style, "throws", tool = self.kind()), say!(style, "meaning")].map(Column::of_text).into();
        let hidden = left.saturating_sub(shown as u64);
        let caption = (hidden > 0).then(|| {
            let hint =
                (style.medium == Medium::Text && !style.all).then(|| say!(style, "all-lists-every-row"));
            Body::Caption(
                [say!(style, "combinations-go-on", shown = shown, count = hidden)]
                    .into_iter()
                    .chain(hint)
                    .join(" "),
            )
        });
        [Body::Table(Table { columns, rows })].into_iter().chain(caption).collect()
    }
}
