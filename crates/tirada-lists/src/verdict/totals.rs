//! Rows that add up the others.

use hashbrown::HashMap;
use itertools::Itertools;

use super::{Reason, Verdict, Verdicts};
use crate::entries::amount;
use crate::layout::{Layout, headings};
use crate::table::{Origin, Row};
use crate::text::{is_address, words};
use crate::{folded, limits};

const TOTALS: [&str; 12] = [
    "total",
    "totals",
    "totales",
    "subtotal",
    "subtotals",
    "subtotales",
    "sum",
    "suma",
    "sumas",
    "totale",
    "gesamt",
    "summe",
];

const TOTALS_IN_OTHER_SCRIPTS: [&str; 8] =
    ["合计", "总计", "合計", "小计", "합계", "итого", "всего", "المجموع"];

/// With a word for a total, these still name nobody.
const COMPANIONS: [&str; 12] =
    ["grand", "gran", "general", "sub", "overall", "final", "parcial", "of", "de", "del", "la", "the"];

const ADDING: [&str; 6] = ["SUM", "SUBTOTAL", "AGGREGATE", "SUMIF", "COUNTA", "COUNT"];

/// How much a row's name says that it is a total.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Says {
    /// It has a word for a total or a heading among others, as `Ruiz Total` and `Tickets sold` do.
    Perhaps,
    /// `Total`, `Grand total`, or that with a label such as `3A`.
    Only,
}

/// The sums of a column over the rows so far: of all and of those that show, from the top and since the last total.
#[derive(Default)]
struct Sums {
    all: [f64; 2],
    since: [f64; 2],
    rows_since: usize,
    rows: usize,
}

/// Leaves out the totals, and gives the rows that may be totals and may be people.
pub(super) fn leave_out<'a>(
    verdicts: &mut Verdicts<'a>,
    suspects: impl Iterator<Item = Row<'a>>,
) -> Vec<Row<'a>> {
    let layout = verdicts.layout;
    let said = suspects.filter(|&row| counts(verdicts, row));
    let said: HashMap<usize, Option<Says>> = said
        .map(|row| (row, says(layout, row)))
        .filter(|&(row, says)| says.is_some() || is_formula(layout, row))
        .map(|(row, says)| (row.at, says))
        .collect();
    let Some(&last) = said.keys().max() else { return Vec::new() };
    let is_numeric = |&column: &usize| said.keys().any(|&at| number(layout.table.row(at), column).is_some());
    let columns = layout.filled.iter().copied().filter(|column| !layout.names.contains(column));
    let mut sums = columns.filter(is_numeric).map(|column| (column, Sums::default())).collect_vec();
    let (mut doubtful, mut has_found) = (Vec::new(), false);
    for row in layout.below_header().take_while(|row| row.at <= last) {
        if !counts(verdicts, row) {
            continue;
        }
        let says = said.get(&row.at).copied().flatten();
        // Two rows often have equal tickets, so a sum of one row counts only among other totals.
        let is_among_totals = (has_found || row.at < last) && words(&layout.label(row)).any(is_total);
        let least_rows = if says == Some(Says::Only) || is_among_totals { 1 } else { 2 };
        let adds_up = |(column, sums): &(usize, Sums)| {
            layout.weights.is_none_or(|weights| weights == *column)
                && number(row, *column).is_some_and(|total| sums.come_to(total, least_rows))
        };
        // A subtotal has a total further down.
        let is_placed = || row.at < last || is_last(verdicts, row);
        let is_a_total = match says {
            _ if said.contains_key(&row.at) && is_formula(layout, row) => true,
            Some(says) if sums.iter().any(adds_up) => {
                let is_sure = says == Says::Only || is_placed();
                doubtful.extend((!is_sure).then_some(row));
                is_sure
            }
            Some(Says::Only) if !is_among_names(verdicts, row) => {
                doubtful.push(row);
                sums.iter_mut().for_each(|(_, sums)| sums.start_again());
                continue;
            }
            Some(_) | None => false,
        };
        if is_a_total {
            has_found = true;
            sums.iter_mut().for_each(|(_, sums)| sums.start_again());
            if verdicts.enters(row) {
                verdicts.leave_out(row, Reason::Total);
            }
        } else {
            sums.iter_mut().for_each(|(column, sums)| sums.add(number(row, *column), row.is_hidden()));
        }
    }
    doubtful
}

/// Whether a total below it may have counted the row.
fn counts(verdicts: &Verdicts, row: Row) -> bool {
    matches!(verdicts.get(row), Verdict::Enters | Verdict::LeftOut(Reason::Hidden))
}

fn is_last(verdicts: &Verdicts, row: Row) -> bool {
    let table = verdicts.layout.table;
    // A footer, such as the date of printing, is narrower than a total.
    let is_entry = |below: Row| verdicts.enters(below) && (below.filled() > 1 || row.filled() == 1);
    !(row.at + 1..table.len()).any(|at| is_entry(table.row(at)))
}

/// Suma is a given name. Written like the names around it, with no number and no gap after it, it closes nothing.
fn is_among_names(verdicts: &Verdicts, row: Row) -> bool {
    let layout = verdicts.layout;
    let name = layout.name(row);
    let has_next = row.at + 1 < layout.table.len() && !is_last(verdicts, row);
    let next = || layout.table.row(row.at + 1);
    let is_shouted = |text: &str| !text.contains(char::is_lowercase);
    let is_marked = layout.marks.is_some_and(|marks| marks.after(row.get(layout.names[0])).is_some());
    let is_plain =
        ["total", "suma"].contains(&&*folded(&name)) && !row.texts().any(|(_, text)| amount(text).is_some());
    is_plain
        && (is_marked
            || has_next
                && next().line() == row.line() + 1
                && row.filled() >= next().filled()
                && (!is_shouted(&name) || is_shouted(&layout.name(next()))))
}

/// The rows that head groups and hold their sums, as in a pivot table: each is the sum of the rows up to the next, and
/// together they make a total further down.
pub(super) fn heads_of_groups<'a>(verdicts: &Verdicts<'a>, total: Row<'a>) -> Vec<Row<'a>> {
    let layout = verdicts.layout;
    let is_close = |a: f64, b: f64| (a - b).abs() <= 1e-9 * b.abs();
    let heads = |&column: &usize| {
        let whole = number(total, column)?;
        let above = layout.below_header().take_while(|row| row.at < total.at);
        let (mut heads, mut all, mut head, mut members) = (Vec::new(), 0.0, 0.0, 0.0);
        for row in above.filter(|&row| counts(verdicts, row)) {
            let own = number(row, column).unwrap_or(0.0);
            if is_close(members, head) && own != 0.0 {
                heads.push(row);
                (all, head, members) = (all + own, own, 0.0);
            } else {
                members += own;
            }
        }
        (is_close(members, head) && is_close(all, whole)).then_some(heads)
    };
    layout.filled.iter().filter(|column| !layout.names.contains(column)).find_map(heads).unwrap_or_default()
}

fn number(row: Row, column: usize) -> Option<f64> {
    let (text, cell) = row.cell(column);
    text.parse().ok().or_else(|| Some(amount(text)?.to_f64())).filter(|_| cell.origin != Origin::Above)
}

/// In the column of tickets or, if none is named, in any of the table's own.
fn is_formula(layout: &Layout, row: Row) -> bool {
    row.cells().filter(|(_, cell)| cell.origin == Origin::Sum).any(|(_, cell)| {
        let column = usize::from(cell.column);
        let is_of_table = layout.header.is_none() || !layout.heading(column).is_empty();
        layout.names.contains(&column)
            || layout.weights.map_or(is_of_table, |weights| weights == column || layout.name(row).is_empty())
    })
}

fn says<'a>(layout: &Layout<'a>, row: Row<'a>) -> Option<Says> {
    let name = layout.label(row);
    let has_total = words(&name).any(is_total);
    // In `Player 3`, after `Player 2`, the word is part of the name.
    let is_heading = |row: Row<'a>| headings::has_heading_word(&layout.label(row));
    let follows_a_name = || row.at > 0 && !is_heading(layout.table.row(row.at - 1));
    if !(has_total || row.filled() > 1 && is_heading(row) && follows_a_name()) || has_own_address(layout, row)
    {
        return None;
    }
    let is_label = |word: &str| word.contains(|c: char| c.is_ascii_digit()) || word.chars().count() == 1;
    let is_bare = |word: &str| {
        is_total(word) || COMPANIONS.contains(&word) || is_label(word) || headings::has_heading_word(word)
    };
    let name = folded(&name);
    let is_given_name = |word: &str| word == "suma" || word == "sum";
    let is_plain = |word: &str| is_bare(word) && !(word.len() == 1 && word.starts_with(char::is_alphabetic));
    // `Suma Rao` and `Suma R.` are people, where `Total A` and `Suma de papeletas` are not.
    if words(&name).filter(|word| is_total(word)).exactly_one().is_ok_and(is_given_name)
        && !words(&name).all(is_plain)
    {
        return None;
    }
    Some(if has_total && words(&name).all(is_bare) { Says::Only } else { Says::Perhaps })
}

fn is_total(word: &str) -> bool {
    if word.is_ascii() {
        TOTALS.iter().any(|total| word.eq_ignore_ascii_case(total))
    } else {
        let lower = || word.chars().flat_map(char::to_lowercase);
        !word.starts_with(|c| c < 'Ѐ')
            && TOTALS_IN_OTHER_SCRIPTS.iter().any(|total| lower().eq(total.chars()))
    }
}

/// No total has an email address.
fn has_own_address(layout: &Layout, row: Row) -> bool {
    row.texts().any(|(column, text)| {
        is_address(text) && row.cell(column).1.origin != Origin::Above && layout.filled.len() > 1
    })
}

impl Sums {
    fn add(&mut self, number: Option<f64>, is_hidden: bool) {
        let Some(number) = number else { return };
        for sums in [&mut self.all, &mut self.since] {
            *sums = [sums[0] + number, sums[1] + if is_hidden { 0.0 } else { number }];
        }
        (self.rows, self.rows_since) = (self.rows + 1, self.rows_since + 1);
    }

    fn start_again(&mut self) {
        (self.since, self.rows_since) = ([0.0; 2], 0);
    }

    /// A spreadsheet adds in floats, so its totals are only so close.
    fn come_to(&self, total: f64, least_rows: usize) -> bool {
        let sums = [(self.all, self.rows), (self.since, self.rows_since)].into_iter();
        sums.filter(|&(_, rows)| rows >= least_rows)
            .flat_map(|(sums, _)| sums)
            .any(|sum| (sum - total).abs() <= 1e-9 * total.abs())
    }
}

/// Whether a formula adds up cells of the column that it stands in: `SUM(B2:B9)`, `SUBTOTAL(109,[Tickets])` or `B2+B3`.
pub(crate) fn adds_up_column(formula: &str, column: usize) -> bool {
    if formula.is_empty() {
        return false;
    }
    let formula = formula.rsplit_once(":=").map_or(formula, |(_, formula)| formula).to_ascii_uppercase();
    // `OpenDocument` writes `[.B2:.B9]`.
    let plain = if formula.contains("[.") { formula.replace(['[', ']', '.'], "") } else { formula }
        .replace(['$', ' '], "");
    let plain = plain.trim_start_matches(['=', '+']);
    let is_own = |cell: &str| {
        let letters = cell.trim_end_matches(|c: char| c.is_ascii_digit());
        let number = letters.bytes().try_fold(0, |number, letter| {
            (letter.is_ascii_uppercase() && number < limits::COLUMNS)
                .then(|| 26 * number + usize::from(letter - b'A') + 1)
        });
        number == Some(column + 1)
    };
    match plain.split_once('(') {
        Some((function, inside)) if ADDING.contains(&function) => {
            let arguments = || inside.split([',', ';', ')']);
            let is_own_range =
                |range: &str| range.split_once(':').is_some_and(|(from, to)| is_own(from) && is_own(to));
            // A table's column by name, and not its cells in this row.
            let is_whole_column =
                inside.contains('[') && !inside.contains(['@', '#', ':']) && !function.ends_with("IF");
            is_whole_column
                || arguments().any(is_own_range)
                || arguments().filter(|cell| is_own(cell)).count() > 1
        }
        Some(_) => false,
        None => plain.contains('+') && plain.split('+').all(is_own),
    }
}

#[cfg(test)]
mod tests {
    use super::adds_up_column;

    #[test]
    fn a_total_adds_up_its_own_column() {
        let totals = [
            "SUM(B2:B9)",
            "sum($B$2:$B9)",
            "SUM(B:B)",
            "SUBTOTAL(109,Table1[Tickets])",
            "B2+B3+B4",
            "SUM(B4,B8)",
        ];
        for formula in
            totals.into_iter().chain(["of:=SUM([.B2:.B9])", "of:=SUBTOTAL(9;[.B2:.B9])", "SUM(B2:B9)/5"])
        {
            assert!(adds_up_column(formula, 1), "{formula}");
        }
        let others = [
            "SUM(C2:E2)",
            "B2+1",
            "B2",
            "B2*2",
            "SUM(AB2:AB9)",
            "SUM(Other!B2:B9)",
            "COUNTIF(B:B,A2)",
            "C2+D2",
        ];
        for formula in
            others.into_iter().chain(["SUM(T[[#This Row],[May]:[June]])", "of:=SUM([$Other.B2:.B9])"])
        {
            assert!(!adds_up_column(formula, 1), "{formula}");
        }
    }
}
