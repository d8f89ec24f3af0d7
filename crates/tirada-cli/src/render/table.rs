//! A table in a terminal. Its rows are read twice, to measure and to print, and are never held.

use std::io::{self, Write};

use tirada_app::report::{Cell, Table};

use super::{Paint, WIDTH, pad, width_of, wrap};

/// A column is never squeezed below this.
const NARROWEST: usize = 6;

pub(super) fn write(table: &Table, paint: Paint, out: &mut dyn Write) -> io::Result<()> {
    let mut widths: Vec<usize> = table.columns.iter().map(|column| width_of(&column.heading)).collect();
    let mut has_marks = false;
    for row in table.rows.read() {
        has_marks |= row.iter().any(|cell| cell.marked);
        for (width, cell) in widths.iter_mut().zip(&row) {
            *width = width_of(&cell.text).max(*width);
        }
    }
    if has_marks {
        // A grid's columns are alike, with a gap between neighbouring brackets.
        let widest = widths[1..].iter().max().map_or(0, |widest| widest + 1);
        widths[1..].fill(widest);
    }
    squeeze(&mut widths);
    if table.columns.iter().any(|column| !column.heading.is_empty()) {
        let headings: Vec<Cell> = table.columns.iter().map(|column| column.heading.clone().into()).collect();
        for line in lines(table, &headings, &widths, paint) {
            writeln!(out, "{}", paint.with(Paint::FAINT, &line))?;
        }
        let rule = "─".repeat(widths.iter().map(|width| width + 2).sum::<usize>() - 2);
        writeln!(out, "  {}", paint.with(Paint::FAINT, &rule))?;
    }
    for row in table.rows.read() {
        writeln!(out, "{}", lines(table, &row, &widths, paint).join("\n"))?;
    }
    Ok(())
}

/// Narrows the widest columns until the table fits, with two spaces around each.
fn squeeze(widths: &mut [usize]) {
    let fits = |most: usize| widths.iter().map(|&width| width.min(most) + 2).sum::<usize>() < WIDTH;
    let most = (NARROWEST..WIDTH).rev().find(|&most| fits(most)).unwrap_or(NARROWEST);
    for width in widths {
        *width = most.min(*width);
    }
}

/// A marked cell stands in brackets, which take the place of the spaces around it.
fn lines(table: &Table, row: &[Cell], widths: &[usize], paint: Paint) -> Vec<String> {
    let wrapped: Vec<Vec<String>> =
        row.iter().zip(widths).map(|(cell, &width)| wrap(&cell.text, width)).collect();
    let line = |i: usize| {
        let mut line = String::from(" ");
        for (((cell, parts), &width), column) in row.iter().zip(&wrapped).zip(widths).zip(&table.columns) {
            let part = parts.get(i).map_or("", String::as_str);
            line += &if cell.marked && !part.is_empty() {
                paint.with(Paint::MARKED, &pad(&format!("[{part}]"), width + 2, column.figures))
            } else {
                [" ", &pad(part, width, column.figures), " "].concat()
            };
        }
        line.trim_end().to_string()
    };
    (0..wrapped.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect()
}
