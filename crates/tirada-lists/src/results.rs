//! Who got what, and who was with whom, in the saved result of an earlier draw.

use hashbrown::HashSet;
use itertools::Itertools;
use serde_json::Value;

use crate::file::table_of;
use crate::layout::headings::{Part, TITLE_ROWS, part};
use crate::records::{header_of_pairs, in_file, json_of};
use crate::table::{Row, Table};
use crate::text::{is_among, words};
use crate::{Refusal, excerpt, folded};

/// The words that head what people got. Tirada's own go before the others, which may be columns that it only showed.
const OF_PLACES: [&str; 2] = [
    "thing asignacion team equipo",
    "topic tema seat desk asiento sitio pupitre chore task job tarea table mesa room sala habitacion group grupo pair pareja",
];

/// Those that head the two sides of a match.
const OF_SIDES: [&str; 2] = ["first home primero local", "second away segundo visitante"];

enum Saved {
    /// For each draw in the file, each name with its thing or its team.
    Places(Vec<Vec<[String; 2]>>),
    /// People who were together somewhere with no name: a match, a gift, or a team in a row.
    Sets(Vec<Vec<String>>),
    /// Two columns with no header, which may be either.
    Unheaded(Vec<[String; 2]>),
}

/// Each name with the thing that it got. A team is known by its number, and a gift by its receiver.
pub fn read_places(file: &str, bytes: Vec<u8>) -> Result<Vec<[String; 2]>, Refusal> {
    let places = read(file, bytes).and_then(|saved| match saved {
        Saved::Places(draws) => Ok(draws.concat()),
        Saved::Unheaded(places) => Ok(places),
        Saved::Sets(sets) => {
            sets.into_iter().map(|set| set.try_into().map_err(|_| refusal!("error-not-places"))).collect()
        }
    });
    places.map_err(|refusal| in_file(refusal, file))
}

/// The people who shared each team, thing, match or gift.
pub fn read_teams(file: &str, bytes: Vec<u8>) -> Result<Vec<Vec<String>>, Refusal> {
    let teams = read(file, bytes).and_then(|saved| match saved {
        // Team 1 of one draw is not team 1 of the next.
        Saved::Places(draws) => {
            match draws.iter().find_map(|draw| draw.iter().map(|[name, _]| name).duplicates().next()) {
                Some(name) => Err(refusal!("error-draws-run-together", name = excerpt(name))),
                None => Ok(draws.into_iter().flat_map(grouped).collect()),
            }
        }
        Saved::Sets(sets) => Ok(sets),
        // A team's name repeats, and a person's does not.
        Saved::Unheaded(rows) => {
            match [0, 1].map(|side| rows.iter().map(|row| folded(&row[side])).all_unique()) {
                [true, true] => Ok(rows.into_iter().map(Vec::from).collect()),
                [true, false] => Ok(grouped(rows)),
                [false, true] => Ok(grouped(rows.into_iter().map(|[team, name]| [name, team]).collect())),
                [false, false] => Err(refusal!("error-not-places")),
            }
        }
    });
    teams.map_err(|refusal| in_file(refusal, file))
}

fn grouped(places: Vec<[String; 2]>) -> Vec<Vec<String>> {
    let teams = places.into_iter().map(|[name, place]| (folded(&place), name)).into_group_map();
    teams.into_values().sorted().collect()
}

fn read(file: &str, bytes: Vec<u8>) -> Result<Saved, Refusal> {
    match json_of(&bytes)? {
        Some(result) => of_json(&result).ok_or_else(|| refusal!("error-not-places")),
        None => of_table(&table_of(file, bytes)?.0),
    }
}

fn of_json(result: &Value) -> Option<Saved> {
    let all = |field: &str| result.get(field)?.as_array();
    let names =
        |set: &Value| Some(set.as_array()?.iter().filter_map(Value::as_str).map(String::from).collect_vec());
    if let Some(teams) = all("teams") {
        return Some(numbered(teams.iter().map(names).collect::<Option<_>>()?));
    } else if let Some(matches) = all("matches") {
        return matches.iter().map(names).collect::<Option<_>>().map(Saved::Sets);
    } else if let Some(rounds) = all("rounds") {
        return rounds
            .iter()
            .filter_map(Value::as_array)
            .flatten()
            .map(names)
            .collect::<Option<_>>()
            .map(Saved::Sets);
    }
    let gifts = || {
        Some(Saved::Sets(
            pairs_in(result, "pairs", ["giver", "receiver"])?.into_iter().map(Vec::from).collect(),
        ))
    };
    pairs_in(result, "assigned", ["name", "thing"]).map(|places| Saved::Places(vec![places])).or_else(gifts)
}

/// Two texts of each object in a list.
pub(crate) fn pairs_in(result: &Value, list: &str, fields: [&str; 2]) -> Option<Vec<[String; 2]>> {
    let pair =
        |one: &Value| Some([one.get(fields[0])?.as_str()?.into(), one.get(fields[1])?.as_str()?.into()]);
    result.get(list)?.as_array()?.iter().map(pair).collect()
}

fn numbered(teams: Vec<Vec<String>>) -> Saved {
    let members =
        |(team, number): (Vec<String>, usize)| team.into_iter().map(move |name| [name, number.to_string()]);
    Saved::Places(vec![teams.into_iter().zip(1..).flat_map(members).collect()])
}

fn of_table(table: &Table) -> Result<Saved, Refusal> {
    let texts = |row: Row| row.texts().map(|(_, text)| text.to_string()).collect_vec();
    let below = |at: usize| table.rows().skip(at + 1);
    for row in table.rows().take(TITLE_ROWS) {
        if let Some(columns) = header_of_places(row) {
            return places_under(table, row, columns);
        } else if let [Some(first), Some(second)] = OF_SIDES.map(|all| column_among(row, all)) {
            return Ok(sets_of(below(row.at), [first, second]));
        } else if heads_teams(row) {
            let team = |(column, _)| {
                below(row.at)
                    .map(|row| row.get(column))
                    .filter(|name| !name.is_empty())
                    .map(String::from)
                    .collect()
            };
            return Ok(numbered(row.texts().map(team).collect()));
        }
    }
    if let Some((at, columns)) = header_of_pairs(table) {
        return Ok(sets_of(below(at), columns));
    }
    // A pipe gets a name on each line, and an empty line between teams.
    let rows = table.rows().collect_vec();
    let blocks = rows.chunk_by(|row, next| next.line() == row.line() + 1);
    let rows = rows.iter().copied().skip_while(|row| row.filled() == 1);
    match rows.clone().map(Row::filled).max() {
        None if blocks.clone().count() > 1 => {
            Ok(numbered(blocks.map(|block| block.iter().copied().flat_map(texts).collect()).collect()))
        }
        None => Err(refusal!("error-not-places")),
        // The cells beside the names of such teams could be taken for their teams.
        Some(_) if blocks.filter(|block| block.len() > 1).count() > 1 => {
            Err(refusal!("error-blocks-of-columns"))
        }
        Some(_) => {
            let pairs: Option<Vec<[String; 2]>> =
                rows.clone().map(|row| texts(row).try_into().ok()).collect();
            Ok(pairs.map_or_else(|| Saved::Sets(rows.map(texts).collect()), Saved::Unheaded))
        }
    }
}

/// The header comes again above each further draw.
fn places_under(table: &Table, header: Row, columns: [usize; 2]) -> Result<Saved, Refusal> {
    let rows = table.rows().skip(header.at + 1).collect_vec();
    let bare = |heading: &str| folded(heading).trim_end_matches(|c: char| !c.is_alphabetic()).to_string();
    // Numbers tell nothing, since those of teams are like any others.
    let cells = |column| {
        rows.iter().map(move |row| folded(row.get(column))).filter(|cell| cell.contains(char::is_alphabetic))
    };
    let places: HashSet<String> = cells(columns[1]).collect();
    let is_another_draw = |&(column, heading): &(usize, &str)| {
        let is_like = bare(heading) == bare(header.get(columns[1]))
            || 2 * cells(column).filter(|cell| places.contains(cell)).count() > rows.len();
        is_like && !columns.contains(&column)
    };
    if let Some((_, heading)) = header.texts().find(is_another_draw) {
        return Err(refusal!("error-draws-side-by-side", column = excerpt(heading)));
    }
    let place = |row: &Row| match columns.map(|column| row.get(column)) {
        ["", _] | [_, ""] => Err(refusal!("error-half-a-place", line = row.line())),
        pair => Ok(pair.map(String::from)),
    };
    let draws = rows.split(|row| {
        columns.iter().all(|&column| row.get(column).trim_start_matches('\u{feff}') == header.get(column))
    });
    draws.map(|rows| rows.iter().map(place).try_collect()).try_collect().map(Saved::Places)
}

/// A bye leaves its cell empty.
fn sets_of<'a>(rows: impl Iterator<Item = Row<'a>>, columns: [usize; 2]) -> Saved {
    let sides = rows.map(|row| columns.map(|column| row.get(column))).filter(|sides| !sides.contains(&""));
    Saved::Sets(sides.map(|sides| sides.map(String::from).into()).collect())
}

/// The columns of names and of what they got.
fn header_of_places(row: Row) -> Option<[usize; 2]> {
    let heading =
        |wanted: Part| row.texts().find(|(_, text)| part(text) == Some(wanted)).map(|(column, _)| column);
    let place = OF_PLACES.iter().find_map(|all| column_among(row, all))?;
    Some([heading(Part::Name).or_else(|| heading(Part::Person))?, place])
}

fn column_among(row: Row, all: &str) -> Option<usize> {
    row.texts().find(|(_, text)| is_among(all, &folded(text))).map(|(column, _)| column)
}

/// Whether a text could head a list of things: `Topic`, or `Tareas`.
pub fn heads_things(text: &str) -> bool {
    let text = folded(text);
    OF_PLACES.iter().any(|all| is_among(all, &text) || is_among(all, text.trim_end_matches('s')))
}

/// `Team 1` and `Team 2`, or `Grupo A` and `Grupo B`.
fn heads_teams(row: Row) -> bool {
    let word = |(_, text): (usize, &str)| {
        let text = folded(text);
        words(&text).collect_tuple().map(|(word, _)| word.to_string())
    };
    let shared = row.texts().map(word).all_equal_value().ok().flatten();
    row.filled() > 1 && shared.is_some_and(|word| OF_PLACES.iter().any(|all| is_among(all, &word)))
}
