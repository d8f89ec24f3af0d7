//! A report as a file for a person's spreadsheet: the figures that are on the screen, in the same rows and words.

use std::io::{self, Write};
use std::iter;

use itertools::Itertools;

use crate::data::guarded;
use crate::report::{Body, Report, Role, Step};

/// What parts the cells, and what a spreadsheet of another country would part them at. Where decimals are written
/// with a comma, the first is a semicolon.
pub(super) fn separators(has_decimal_comma: bool) -> (u8, char) {
    if has_decimal_comma { (b';', ',') } else { (b',', ';') }
}

pub(super) fn write(report: &Report, has_decimal_comma: bool, out: &mut dyn Write) -> io::Result<()> {
    let (separator, other) = separators(has_decimal_comma);
    let mut writer = csv::WriterBuilder::new().delimiter(separator).flexible(true).from_writer(out);
    for row in report.blocks.iter().flat_map(|block| rows(block.role, &block.body)) {
        let cell = |text: &String| figure(text, has_decimal_comma).unwrap_or_else(|| guarded(text, other));
        writer.write_record(row.iter().map(cell))?;
    }
    writer.flush()
}

fn rows(role: Role, body: &Body) -> Vec<Vec<String>> {
    match body {
        Body::Headline { question, answer } => vec![vec![question.clone(), answer.clone()]],
        Body::Heading(text) | Body::Text(text) | Body::Caption(text) => vec![vec![text.clone()]],
        Body::Facts(facts) => facts.iter().map(|fact| vec![fact.label.clone(), fact.value.clone()]).collect(),
        Body::Table(table) => {
            let headings = table.columns.iter().map(|column| column.heading.clone()).collect();
            let rows = table.rows.read().map(|row| row.into_iter().map(|cell| cell.text).collect());
            iter::once(headings).chain(rows).collect()
        }
        // A chart in another role stands beside its own table.
        Body::Chart(chart) if role == Role::Chart => {
            let headings = iter::once(&chart.label_heading).chain(&chart.series).cloned().collect();
            let rows = chart.rows.read();
            let rows = rows.map(|row| {
                iter::once(row.label).chain(row.points.into_iter().map(|point| point.text)).collect()
            });
            iter::once(headings).chain(rows).collect()
        }
        Body::Formula(formula) => {
            vec![vec![
                iter::once(formula.left.clone()).chain(formula.steps.iter().map(Step::in_line)).join(" "),
            ]]
        }
        Body::Picture(picture) => picture.in_words.iter().map(|line| vec![line.clone()]).collect(),
        Body::Sketch(_)
        | Body::Chart(_)
        | Body::Grid(_)
        | Body::Map(_)
        | Body::Cycle(_)
        | Body::Names(_)
        | Body::Post(_) => Vec::new(),
    }
}

/// A number or a percentage as a spreadsheet reads it, or a fraction that it will not take for a date.
fn figure(text: &str, has_decimal_comma: bool) -> Option<String> {
    let is_whole = |side: &str| !side.is_empty() && side.bytes().all(|byte| byte.is_ascii_digit());
    if text.contains('/') {
        return text.split('/').all(is_whole).then(|| text.split('/').join(" / "));
    }
    let (number, unit) = text.strip_suffix("\u{a0}%").map_or((text, ""), |number| (number, "%"));
    let number = number.replace(',', ".");
    let is_number = number.parse::<f64>().is_ok_and(f64::is_finite);
    is_number.then(|| if has_decimal_comma { number.replace('.', ",") } else { number } + unit)
}
