//! A report in a terminal.

use std::io::{self, Write};

use tirada_app::Style;
use tirada_app::report::{Body, Fact, Report, Role};

use super::{Paint, WIDTH, bars, names, pad, plain, table, width_of, wrap};

pub(crate) fn write(report: &Report, style: Style, colour: bool, out: &mut dyn Write) -> io::Result<()> {
    let paint = Paint(colour);
    let paragraph = |out: &mut dyn Write, text: &str, look| {
        wrap(text, WIDTH).iter().try_for_each(|line| writeln!(out, "{}", paint.with(look, line)))
    };
    for (i, block) in report.blocks.iter().enumerate() {
        // A reading hangs from the lead above it.
        if i > 0 && block.role != Role::Reading {
            writeln!(out)?;
        }
        match &block.body {
            Body::Headline { question, answer } => {
                let (question, answer) = (format!("{question}:"), wrap(answer, WIDTH));
                let fits = answer.len() == 1 && width_of(&question) + width_of(&answer[0]) < WIDTH;
                write!(out, "{}{}", wrap(&question, WIDTH).join("\n"), if fits { ' ' } else { '\n' })?;
                writeln!(out, "{}", paint.with(Paint::STRONG, &answer.join("\n")))?;
            }
            Body::Heading(text) => paragraph(out, text, Paint::STRONG)?,
            Body::Text(text) => paragraph(out, text, anstyle::Style::new())?,
            Body::Caption(text) => paragraph(out, text, Paint::FAINT)?,
            Body::Facts(facts) => write_facts(facts, label_width(report), paint, out)?,
            Body::Table(table) => table::write(table, paint, out)?,
            Body::Map(_) => {}
            Body::Grid(grid) => {
                for (i, part) in grid.tables(WIDTH).iter().enumerate() {
                    write!(out, "{}", if i > 0 { "\n" } else { "" })?;
                    table::write(part, paint, out)?;
                }
            }
            Body::Cycle(links) => {
                links
                    .iter()
                    .try_for_each(|link| writeln!(out, "  {}", wrap(&link.text, WIDTH - 2).join("\n  ")))?;
            }
            Body::Names(groups) => names::numbered(groups, paint, out)?,
            Body::Post(lines) => {
                lines.iter().try_for_each(|line| writeln!(out, "{}", plain(line).replace('\u{a0}', " ")))?;
            }
            Body::Chart(chart) => bars::write(chart, style, paint, out)?,
        }
    }
    Ok(())
}

/// All the facts of a report line up.
fn label_width(report: &Report) -> usize {
    let facts = report
        .blocks
        .iter()
        .flat_map(|block| if let Body::Facts(facts) = &block.body { &facts[..] } else { &[] });
    facts.map(|fact| width_of(&fact.label)).max().unwrap_or(0).min(WIDTH / 2)
}

fn write_facts(facts: &[Fact], label_width: usize, paint: Paint, out: &mut dyn Write) -> io::Result<()> {
    for fact in facts {
        // A long word, such as a hash, is not broken for want of the label's room.
        let is_word = !fact.value.contains([' ', '/']);
        if is_word && (WIDTH - label_width - 3..=WIDTH - 4).contains(&width_of(&fact.value)) {
            writeln!(out, "  {}\n    {}", paint.with(Paint::FAINT, &plain(&fact.label)), plain(&fact.value))?;
            continue;
        }
        let (label, value) = (wrap(&fact.label, label_width), wrap(&fact.value, WIDTH - label_width - 4));
        for i in 0..label.len().max(value.len()) {
            let label =
                paint.with(Paint::FAINT, &pad(label.get(i).map_or("", String::as_str), label_width, false));
            writeln!(
                out,
                "{}",
                format!("  {label}  {}", value.get(i).map_or("", String::as_str)).trim_end()
            )?;
        }
    }
    Ok(())
}
