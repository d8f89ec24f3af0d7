//! The best reply to every opening, every pair, and the cycle.

use std::io::{self, Write};

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use tirada::internal::Quotient;
use tirada::{Budget, Fraction, Matrix, Reply, ReplyTable};

use super::reply::{ReplyJson, write_replies};
use crate::answer::Answer;
use crate::answer::penney::setting::{GameInput, Setting};
use crate::data::{Csv, Exact, decimal_field, text_field, write_json};
use crate::input;
use crate::message::Key;
use crate::refusal::Refusal;
use crate::report::{Body, Grid, Link, Note, Point, Report, Role, Rows, Square, Table, cells};
use crate::style::{Medium, Style};

/// The rows of the table, and the patterns of the matrix, that are shown without `all`.
const MOST_ROWS: usize = 64;
const MOST_IN_TEXT_GRID: usize = 16;
const MOST_IN_GRAPHIC_GRID: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
pub struct TableQuestion {
    pub length: Option<String>,
    pub matrix: bool,
    #[serde(flatten)]
    pub game: GameInput,
}

pub(crate) struct TableAnswer {
    setting: Setting,
    length: usize,
    table: ReplyTable,
    matrix: Option<Matrix>,
}

impl TableQuestion {
    pub(crate) fn answer(self, budget: &mut Budget) -> Result<TableAnswer, Refusal> {
        let setting = self.game.read()?;
        let length = input::length(self.length.as_deref().unwrap_or("3"), 1, message!("what-length"))?;
        let matrix = self.matrix.then(|| setting.game.matrix_within(length, budget)).transpose()?;
        Ok(TableAnswer { table: setting.game.table_within(length, budget)?, setting, length, matrix })
    }
}

impl TableAnswer {
    fn replies(&self, shown: usize, style: Style) -> Table<'_> {
        let has_ties = self.setting.is_cards() || self.table.rows.iter().any(|row| !row.tie.is_zero());
        let row = move |row: &Reply| {
            let patterns =
                [self.setting.shown(&row.first, style), self.setting.shown_list(&row.replies, 3, style)];
            let figures = [style.odds(&row.wins, &row.first_wins), style.percent(&row.wins)];
            let more = if has_ties {
                vec![style.percent(&row.first_wins), style.percent(&row.tie)]
            } else {
                vec![style.fraction(&row.wins)]
            };
            cells(patterns.into_iter().chain(figures).chain(more))
        };
        let more: &[Key] = if has_ties { &[key!("opening-wins"), key!("tie")] } else { &[key!("fraction")] };
        let headings = [key!("opening"), key!("best-reply"), key!("odds"), key!("reply-wins")]
            .iter()
            .chain(more)
            .map(|&key| say!(style, key));
        let mut table = Table::of_figures(
            headings.collect(),
            Rows::new(move || self.table.rows[..shown].iter().map(row)),
        );
        table.columns[1].figures = false;
        table
    }

    fn grid(&self, matrix: &Matrix, style: Style) -> Grid {
        let square = |wins: &Fraction| Square {
            point: Point::of_chance(Quotient::from(wins), style.fraction(wins), style),
            brief: style.brief_percent(wins),
        };
        let row = |(i, row): (usize, &Vec<Fraction>)| {
            row.iter().enumerate().map(|(j, wins)| (i != j).then(|| square(wins))).collect()
        };
        Grid {
            corner: say!(style, "opening"),
            labels: matrix.patterns.iter().map(|pattern| self.setting.shown(pattern, style)).collect(),
            rows: matrix.wins.iter().enumerate().map(row).collect(),
        }
    }

    fn cycle(&self, style: Style) -> Vec<Body<'_>> {
        let link = |row: &Reply| {
            let [loser, winner] =
                [&row.first, &row.replies[0]].map(|pattern| self.setting.shown(pattern, style));
            let odds = style.odds(&row.wins, &row.first_wins);
            Link {
                text: say!(style, "loses-to", loser = &loser, winner = &winner, odds = &odds),
                loser,
                odds,
            }
        };
        let links = self.table.cycle().into_iter().map(link).collect_vec();
        if links.is_empty() {
            return vec![Body::Text(say!(style, "no-cycle"))];
        }
        vec![
            Body::Heading(say!(style, "cycle-heading")),
            Body::Cycle(links),
            Body::Caption(say!(style, "cycle-explained")),
        ]
    }
}

impl Answer for TableAnswer {
    fn report(&self, style: Style) -> Report<'_> {
        let count = self.table.rows.len();
        let shown = if style.all { count } else { count.min(MOST_ROWS) };
        let hint =
            if style.medium == Medium::Text { say!(style, "all-lists-every-row") } else { String::new() };
        let mut report = Report::new(Body::Heading(say!(style, "table-heading", length = self.length)));
        report.push(Role::Reading, Body::Caption(self.setting.name.text(style)));
        report.push(Role::Main, Body::Table(self.replies(shown, style)));
        if shown < count {
            report.push(
                Role::Main,
                Body::Caption(format!(
                    "{} {hint}",
                    say!(style, "first-rows-shown", shown = shown, count = count)
                )),
            );
        }
        if let Some(matrix) = &self.matrix {
            report.push(Role::Details, Body::Heading(say!(style, "matrix-heading")));
            if style.all
                || count
                    <= if style.medium == Medium::Text { MOST_IN_TEXT_GRID } else { MOST_IN_GRAPHIC_GRID }
            {
                report.push(Role::Details, Body::Grid(self.grid(matrix, style)));
                report.push(Role::Details, Body::Caption(say!(style, "matrix-explained")));
            } else {
                report.push(
                    Role::Details,
                    Body::Caption(format!("{} {hint}", say!(style, "matrix-too-large", count = count))),
                );
            }
        }
        report.extend(Role::Details, self.cycle(style));
        report
    }

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Json<'a> {
            rows: Rows<'a, ReplyJson<'a>>,
            cycle: Vec<&'a str>,
            #[serde(skip_serializing_if = "Option::is_none")]
            matrix: Option<MatrixJson<'a>>,
        }
        #[derive(Serialize)]
        struct MatrixJson<'a> {
            patterns: &'a [String],
            wins: Rows<'a, Vec<Exact<&'a Fraction>>>,
        }
        let matrix = self.matrix.as_ref().map(|matrix| MatrixJson {
            patterns: &matrix.patterns,
            wins: Rows::new(|| matrix.wins.iter().map(|row| row.iter().map(Exact).collect())),
        });
        let cycle = self.table.cycle().into_iter().map(|row| row.first.as_str()).collect();
        write_json(
            out,
            Json { rows: Rows::new(|| self.table.rows.iter().map(ReplyJson::from)), cycle, matrix },
            notes,
        )
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let Some(matrix) = &self.matrix else { return write_replies(&self.table.rows, out) };
        let mut csv = Csv::new(out, &["first", "second", "wins", "decimal"])?;
        for (first, row) in matrix.patterns.iter().zip(&matrix.wins) {
            for (second, wins) in matrix.patterns.iter().zip(row).filter(|&(second, _)| second != first) {
                csv.row([
                    text_field(first),
                    text_field(second),
                    wins.to_string(),
                    decimal_field(wins.to_f64()),
                ])?;
            }
        }
        csv.finish()
    }
}
