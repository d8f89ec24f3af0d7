//! What earlier draws leave: who gave to whom, who has had a turn, and who won.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::file::{Made, Source, table_of};
use crate::layout::Layout;
use crate::layout::headings::{TITLE_ROWS, columns_under};
use crate::results::pairs_in;
use crate::table::{Row, Table};
use crate::text::{is_among, words};
use crate::verdict::{Verdict, Verdicts};
use crate::{ListInput, ListSource, Refusal, Shown, decode, excerpt, folded};

/// The words that head each of two columns.
type Headers = [&'static str; 2];

const OF_PAIRS: Headers = [
    "giver givers gifter from santa santas sender buyer regala regalador da entrega de dador remitente",
    "receiver receivers recipient recipients giftee to for receives recibe receptor destinatario destinataria para",
];
const OF_TURNS: Headers = ["round ronda vuelta", "name nombre"];

/// A header may have these beside its word: `Gives to`, `Giver's name`, `¿A quién regala?`.
const COMPANIONS: &str =
    "name s nombre quien who gives give gift buys secret persona person que el la a del amigo invisible";

/// Somebody's turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Called {
    pub round: u32,
    pub name: String,
}

/// What an envelope holds beside the receiver's name. Either may be empty.
#[derive(Clone, Debug, Default)]
pub struct Enclosure {
    /// The receiver's.
    pub wishes: String,
    pub message: String,
}

impl Enclosure {
    /// What heads each in a file of pairs.
    pub const HEADINGS: [&str; 2] = ["wishes", "message"];
}

/// Each giver with their receiver. Under a header that names either, there may be titles and other columns.
pub fn read_pairs(file: &str, bytes: Vec<u8>) -> Result<Vec<[String; 2]>, Refusal> {
    Ok(read_gifts(file, bytes)?.into_iter().map(|(pair, _)| pair).collect())
}

/// The same, with the rest of each envelope.
pub fn read_gifts(file: &str, bytes: Vec<u8>) -> Result<Vec<([String; 2], Enclosure)>, Refusal> {
    let read = || -> Result<_, Refusal> {
        if let Some(result) = json_of(&bytes)? {
            let pairs = pairs_in(&result, "pairs", ["giver", "receiver"]);
            let pairs = pairs.ok_or_else(|| refusal!("error-not-pairs"))?;
            return Ok(pairs.into_iter().map(|pair| (pair, Enclosure::default())).collect());
        }
        let (table, _) = table_of(file, bytes)?;
        let (start, columns) = if let Some((at, columns)) = header_of_pairs(&table) {
            (at + 1, columns)
        } else {
            let columns = table.filled_columns().try_into().map_err(|_| refusal!("error-not-pairs"))?;
            (table.rows().take_while(|row| row.filled() == 1).count().min(table.len() - 1), columns)
        };
        let widest = start
            .checked_sub(1)
            .filter(|_| table.is_split_at_commas())
            .map(|at| table.row(at).fields().max(2));
        let enclosed = Enclosure::HEADINGS
            .map(|heading| columns_under(table.row(start.checked_sub(1)?), heading).first().copied());
        let enclosure = |row: Row| {
            let [wishes, message] =
                enclosed.map(|column| unguarded(column.map_or("", |column| row.get(column))));
            Enclosure { wishes, message }
        };
        let pair = |row: Row| match columns.map(|column| row.get(column)) {
            _ if widest.is_some_and(|widest| row.width() > widest.max(columns[1] + 1)) => {
                Err(refusal!("error-extra-cells", line = row.line()))
            }
            ["", _] | [_, ""] => Err(refusal!("error-half-a-pair", line = row.line())),
            pair => Ok((pair.map(String::from), enclosure(row))),
        };
        table.rows().skip(start).map(pair).collect()
    };
    read().map_err(|refusal| in_file(refusal, file))
}

/// The file is written again after each draw, so whatever that would lose is refused.
pub fn read_turns(file: &str, bytes: Vec<u8>) -> Result<Vec<Called>, Refusal> {
    let read = || {
        let (table, made) = table_of(file, bytes)?;
        if made == Made::Workbook {
            return Err(refusal!("error-turns-in-workbook"));
        }
        let found = table.rows().take(TITLE_ROWS).find_map(|row| {
            let column = |all: &str| Some(row.texts().find(|(_, text)| is_among(all, &folded(text)))?.0);
            Some((row.at, [column(OF_TURNS[0])?, column(OF_TURNS[1])?]))
        });
        let [round, name] = found.map_or([0, 1], |(_, columns)| columns);
        let is_header = |row: &Row| found.is_some_and(|(header, _)| header == row.at) && row.filled() == 2;
        let turn = |row: Row| {
            let (round, name) = (row.get(round).parse().ok(), row.get(name));
            let round = round
                .filter(|round| (1..1_000_000_000).contains(round) && row.filled() == 2 && !name.is_empty());
            round.map(|round| Called { round, name: name.into() }).ok_or_else(|| {
                let text = excerpt(&row.texts().map(|(_, text)| text).join(", "));
                refusal!("error-not-a-turn", line = row.line(), text = text)
            })
        };
        table.rows().filter(|row| !is_header(row)).map(turn).collect()
    };
    read().map_err(|refusal| in_file(refusal, file))
}

/// The people of any list, or those whom a saved result drew, without its reserves. They are to be left out of another
/// list, where a stray title matches nobody, so no doubt is raised.
pub fn read_names(file: &str, bytes: Vec<u8>) -> Result<Vec<String>, Refusal> {
    let read = || match json_of(&bytes)? {
        Some(result) => of_json(&result),
        None => of_list(file, bytes),
    };
    read().map_err(|refusal| in_file(refusal, file))
}

/// What a file holds, if it starts as a result in JSON does. Broken JSON holds nothing.
pub(crate) fn json_of(bytes: &[u8]) -> Result<Option<Value>, Refusal> {
    let is_json = bytes.iter().find(|byte| byte.is_ascii_graphic()) == Some(&b'{');
    let text = is_json.then(|| decode(bytes.into())).transpose()?;
    Ok(text.map(|text| serde_json::from_str(text.trim_start_matches('\u{feff}')).unwrap_or_default()))
}

fn of_json(result: &Value) -> Result<Vec<String>, Refusal> {
    fn names(drawn: &Value) -> Vec<String> {
        match drawn.get("name").or_else(|| drawn.get("winners")).unwrap_or(drawn) {
            Value::String(name) => vec![name.clone()],
            Value::Array(several) => several.iter().flat_map(names).collect(),
            Value::Null | Value::Bool(_) | Value::Number(_) | Value::Object(_) => Vec::new(),
        }
    }
    let drawn =
        ["winners", "groups", "order", "teams", "assigned"].iter().find_map(|field| result.get(field));
    drawn.map(names).ok_or_else(|| refusal!("error-not-a-result"))
}

fn of_list(file: &str, bytes: Vec<u8>) -> Result<Vec<String>, Refusal> {
    let source = ListSource::Bytes { name: Some(file.into()), bytes };
    let mut input = ListInput { source, equal: true, shown: Some(Shown::default()), ..ListInput::default() };
    let read = Source::out_of(&mut input).read();
    if let Some(refusal) = &read.refusal {
        return Err(refusal.clone());
    }
    let layout = Layout::find(&read.table, &read, &input);
    let verdicts = Verdicts::of(&layout, false);
    if let Some(ranges) = &verdicts.ranges {
        return Ok(crate::Entrants::Numbered(ranges.clone()).iter().map(String::from).collect());
    }
    let role = layout
        .filled
        .iter()
        .find(|&&column| ["role", "result", "resultado"].contains(&&*folded(layout.heading(column))));
    let is_reserve =
        |row: Row| role.is_some_and(|&column| ["reserve", "suplente"].contains(&&*folded(row.get(column))));
    let rows = layout
        .below_header()
        .filter(|&row| matches!(verdicts.get(row), Verdict::Enters | Verdict::InDoubt) && !is_reserve(row));
    let names = rows.map(|row| unguarded(&layout.name(row))).filter(|name| !name.is_empty()).collect_vec();
    // A record of winners starts as a header alone.
    let is_yet_to_fill = layout.header.is_some() && layout.below_header().next().is_none();
    if names.is_empty() && !is_yet_to_fill { Err(refusal!("error-nobody-in-file")) } else { Ok(names) }
}

/// Without the apostrophes that Tirada's CSV puts before whatever a spreadsheet would take for a formula.
pub fn unguarded(name: &str) -> String {
    let is_guard =
        |at: usize| name[at..].starts_with('\'') && name[at + 1..].starts_with(['=', '+', '-', '@']);
    name.char_indices().filter(|&(at, _)| !is_guard(at)).map(|(_, c)| c).collect()
}

/// The header's row, and the columns of givers and of receivers. Beside one of them, a lone `Name` is the other.
pub(crate) fn header_of_pairs(table: &Table) -> Option<(usize, [usize; 2])> {
    table.rows().take(TITLE_ROWS).find_map(|row| {
        let column = |side: usize| Some(row.texts().find(|(_, text)| side_of(text) == Some(side))?.0);
        let name = row
            .texts()
            .find(|(_, text)| side_of(text).is_none() && crate::layout::headings::part(text).is_some());
        let other = name.map(|(column, _)| column);
        match [column(0), column(1)] {
            [None, None] => None,
            [giver, receiver] => Some((row.at, [giver.or(other)?, receiver.or(other)?])),
        }
    })
}

/// 0 for a heading of givers, and 1 for one of receivers.
fn side_of(heading: &str) -> Option<usize> {
    let heading = folded(heading);
    let has = |all: &str| words(&heading).any(|word| is_among(all, word));
    let is_known =
        words(&heading).all(|word| OF_PAIRS.iter().chain([&COMPANIONS]).any(|all| is_among(all, word)));
    // `Regala a` and `A quién regala` head the receivers, as `Gives to` does.
    let is_of_receivers = has(OF_PAIRS[1]) || has("a") && has("regala da entrega");
    Some(usize::from(is_of_receivers)).filter(|_| is_known && (is_of_receivers || has(OF_PAIRS[0])))
}

/// A command may read several files, and the fixes of a list do not apply to these.
pub(crate) fn in_file(refusal: Refusal, file: &str) -> Refusal {
    Refusal {
        message: message!("in-file", file = file, text = refusal.message),
        fixes: Vec::new(),
        ..refusal
    }
}
