//! The two small tables that earlier draws leave: who gave to whom, and who has had a turn.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::format::Format;
use super::headings::{TITLE_ROWS, folded};
use super::names::excerpt;
use super::table::{Row, Table};
use super::workbook::{self, Others};
use super::{encoding, separator};
use crate::Refusal;

/// The headers of each column, folded.
type Headers = [&'static [&'static str]; 2];

const OF_PAIRS: Headers = [
    &["giver", "givers", "from", "regala", "quien regala", "de"],
    &["receiver", "receivers", "recipient", "to", "gives to", "recibe", "quien recibe", "para"],
];
const OF_TURNS: Headers = [&["round", "ronda", "vuelta"], &["name", "nombre"]];

/// Somebody's turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Called {
    pub(crate) round: u32,
    pub(crate) name: String,
}

/// Each giver with their receiver. Under a header that names the two, there may be titles and other columns.
pub fn read_pairs(file: &str, bytes: Vec<u8>) -> Result<Vec<[String; 2]>, Refusal> {
    let read = || -> Result<_, Refusal> {
        let table = match Format::of(Some(file), &bytes, None)? {
            Format::Workbook => workbook::read(&bytes, None, Others::Any, &mut Vec::new())?.table,
            Format::Text | Format::Delimited => of_text(bytes)?,
        };
        let (start, columns) = if let Some((at, columns)) = header(&table, OF_PAIRS) {
            (at + 1, columns)
        } else {
            let columns = table.filled_columns().try_into().map_err(|_| refusal!("error-not-pairs"))?;
            (table.rows().take_while(|row| row.filled() == 1).count().min(table.len() - 1), columns)
        };
        let widest =
            start.checked_sub(1).filter(|_| table.is_split_at_commas()).map(|at| table.row(at).fields.max(2));
        let pair = |row: Row| match columns.map(|column| row.get(column).0) {
            _ if widest.is_some_and(|widest| row.width() > widest.max(columns[1] + 1)) => {
                Err(refusal!("error-extra-cells", line = row.line))
            }
            ["", _] | [_, ""] => Err(refusal!("error-half-a-pair", line = row.line)),
            pair => Ok(pair.map(String::from)),
        };
        table.rows().skip(start).map(pair).collect()
    };
    read().map_err(|refusal| in_file(refusal, file))
}

/// The file is written again after each draw, so whatever that would lose is refused.
pub fn read_turns(file: &str, bytes: Vec<u8>) -> Result<Vec<Called>, Refusal> {
    let read = || {
        if Format::of(Some(file), &bytes, None)? == Format::Workbook {
            return Err(refusal!("error-turns-in-workbook"));
        }
        let table = of_text(bytes)?;
        let found = header(&table, OF_TURNS);
        let [round, name] = found.map_or([0, 1], |(_, columns)| columns);
        let is_header =
            |at: usize, row: Row| found.is_some_and(|(header, _)| header == at) && row.filled() == 2;
        let turn = |row: Row| {
            let (round, name) = (row.get(round).0.parse().ok(), row.get(name).0);
            let round = round
                .filter(|round| (1..1_000_000_000).contains(round) && row.filled() == 2 && !name.is_empty());
            round.map(|round| Called { round, name: name.into() }).ok_or_else(|| {
                let text = excerpt(&row.cells().map(|(_, text)| text).join(", "));
                refusal!("error-not-a-turn", line = row.line, text = text)
            })
        };
        table.rows().enumerate().filter(|&(at, row)| !is_header(at, row)).map(|(_, row)| turn(row)).collect()
    };
    read().map_err(|refusal| in_file(refusal, file))
}

fn of_text(bytes: Vec<u8>) -> Result<Table, Refusal> {
    separator::read(&encoding::read(bytes, None, &mut Vec::new())?.text, None, &["1", "2"])
}

/// The first row that has both headers, and their columns.
fn header(table: &Table, headers: Headers) -> Option<(usize, [usize; 2])> {
    table.rows().take(TITLE_ROWS).enumerate().find_map(|(at, row)| {
        let column = |words: &[&str]| Some(row.cells().find(|(_, text)| words.contains(&&*folded(text)))?.0);
        Some((at, [column(headers[0])?, column(headers[1])?]))
    })
}

/// A command may read several files, and the fixes of a list do not apply to these.
fn in_file(refusal: Refusal, file: &str) -> Refusal {
    let message = message!("in-file", file = file, text = refusal.message().clone());
    refusal.without_fixes().reworded(message)
}
