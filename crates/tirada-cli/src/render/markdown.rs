//! A report as Markdown, with its charts as tables.

use std::io::{self, Write};
use std::iter;

use tirada_app::report::{Body, Chart, Group, Mark, Report, Step, Table};

use super::plain;

pub(crate) fn write(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    for (i, block) in report.blocks.iter().enumerate() {
        if i > 0 {
            writeln!(out)?;
        }
        match &block.body {
            Body::Headline { question, answer } => {
                writeln!(out, "## {}: {}", escaped(question), escaped(answer))?;
            }
            Body::Heading(text) => writeln!(out, "### {}", escaped(text))?,
            Body::Text(text) => writeln!(out, "{}", escaped(text))?,
            Body::Caption(text) => writeln!(out, "*{}*", escaped(text))?,
            Body::Facts(facts) => {
                for fact in facts {
                    writeln!(out, "- **{}:** {}", escaped(&fact.label), escaped(&fact.value))?;
                }
            }
            Body::Table(table) => write_table(table, out)?,
            Body::Map(_) | Body::Picture(_) => {}
            Body::Formula(formula) => {
                let steps = iter::once(formula.left.clone()).chain(formula.steps.iter().map(Step::in_line));
                writeln!(out, "{}", escaped(&steps.collect::<Vec<_>>().join(" ")))?;
            }
            // No text can end an indented block, as it could a fenced one.
            Body::Sketch(lines) => {
                lines.iter().try_for_each(|line| writeln!(out, "    {}", plain(line).trim_end()))?;
            }
            Body::Grid(grid) => {
                grid.tables(usize::MAX).iter().try_for_each(|table| write_table(table, out))?;
            }
            Body::Cycle(links) => {
                links.iter().try_for_each(|link| writeln!(out, "- {}", escaped(&link.text)))?;
            }
            Body::Names(groups) => write_names(groups, out)?,
            Body::Post(lines) => {
                writeln!(out, "{}", lines.iter().map(|line| escaped(line)).collect::<Vec<_>>().join("  \n"))?;
            }
            Body::Chart(chart) => write_chart(chart, out)?,
        }
    }
    Ok(())
}

fn write_table(table: &Table, out: &mut dyn Write) -> io::Result<()> {
    write_row(table.columns.iter().map(|column| escaped(&column.heading)), out)?;
    write_row(table.columns.iter().map(|column| rule(column.figures)), out)?;
    table
        .rows
        .read()
        .try_for_each(|row| write_row(row.iter().map(|cell| strong_if(cell.marked, &cell.text)), out))
}

fn write_chart(chart: &Chart, out: &mut dyn Write) -> io::Result<()> {
    let headings =
        if chart.series.len() == 1 { std::slice::from_ref(&chart.value_heading) } else { &chart.series };
    write_row(iter::once(&chart.label_heading).chain(headings).map(|heading| escaped(heading)), out)?;
    write_row(iter::once(rule(chart.ordered)).chain(headings.iter().map(|_| rule(true))), out)?;
    for row in chart.rows.read() {
        let figures = row.points.iter().map(|point| match point.exact.as_str() {
            "" => point.text.clone(),
            exact => format!("{} ({exact})", point.text),
        });
        let texts = iter::once(row.label.clone()).chain(figures);
        write_row(texts.map(|text| strong_if(row.mark == Mark::Whole, &text)), out)?;
    }
    Ok(())
}

fn write_names(groups: &[Group], out: &mut dyn Write) -> io::Result<()> {
    for (i, group) in groups.iter().enumerate() {
        writeln!(out, "{}| | {} |\n| ---: | --- |", if i > 0 { "\n" } else { "" }, escaped(&group.heading))?;
        super::names::labelled(group)
            .zip(1u64..)
            .try_for_each(|(name, number)| writeln!(out, "| {number} | {} |", escaped(&name)))?;
    }
    Ok(())
}

fn write_row(cells: impl Iterator<Item = String>, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "| {} |", cells.collect::<Vec<_>>().join(" | "))
}

fn rule(to_the_right: bool) -> String {
    if to_the_right { "---:" } else { "---" }.into()
}

fn strong_if(marked: bool, text: &str) -> String {
    if marked && !text.is_empty() { format!("**{}**", escaped(text)) } else { escaped(text) }
}

/// Text that Markdown shows as it is: no markup, link, formula or end of a cell.
fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in plain(text).chars() {
        if "\\`*_[]<>|&~#$@".contains(c) {
            safe.push('\\');
        }
        safe.push(if c == '\u{a0}' { ' ' } else { c });
    }
    safe.replace("://", "\\://").replace("www.", "www\\.")
}
