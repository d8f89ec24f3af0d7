//! A report in a terminal.

use std::io::{self, Write};

use tirada_app::Style;
use tirada_app::report::{Body, Fact, Formula, Report, Role};

use super::{Paint, WIDTH, bars, names, pad, plain, table, width_of, wrap};

/// With `colour`, it has the escapes of a terminal.
pub fn write(report: &Report, style: Style, colour: bool, out: &mut dyn Write) -> io::Result<()> {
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
            Body::Map(_) | Body::Picture(_) => {}
            Body::Formula(formula) => write_formula(formula, out)?,
            Body::Sketch(lines) => {
                lines.iter().try_for_each(|line| {
                    writeln!(out, "  {}", plain(line).replace('\u{a0}', " ").trim_end())
                })?;
            }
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

/// A step to a line, with the signs under one another. Short steps share a line.
fn write_formula(formula: &Formula, out: &mut dyn Write) -> io::Result<()> {
    const SHORT_STEP: usize = 16;
    let left = plain(&formula.left).replace('\u{a0}', " ");
    let indent = Some(width_of(&left) + 1).filter(|&width| width < WIDTH / 2).unwrap_or(2);
    let mut lines = vec![left];
    for (place, step) in formula.steps.iter().enumerate() {
        let mut own = wrap(&step.in_line(), WIDTH - indent - 4).into_iter();
        let (first, last) = (own.next().unwrap_or_default(), lines.len() - 1);
        if (place == 0 || width_of(&first) <= SHORT_STEP)
            && width_of(&lines[last]) + width_of(&first) < WIDTH - 2
        {
            lines[last].extend([" ", &first]);
        } else {
            lines.push(" ".repeat(indent) + &first);
        }
        lines.extend(own.map(|line| " ".repeat(indent + 2) + &line));
    }
    lines.iter().try_for_each(|line| writeln!(out, "  {line}"))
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
