//! A tree drawn from left to right, with a row for each leaf: as a picture, or in the lines of a terminal.

use std::iter;

use itertools::Itertools;
use tirada::question::Leaf;

use super::reader::Reader;
use crate::picture::{LINE, Look, Panel, Picture, Stroke, letters, letters_in, padded, width, wrapped};
use crate::report::Body;
use crate::style::Medium;

/// A panel of more rows would not fit a sheet of paper, and with more than the second number its rows are set closer.
const MOST_ROWS: usize = 50;
const FEW_ROWS: usize = 16;

/// The letters in a line of a branch's label, and the most lines.
const LABEL: (usize, usize) = (14, 4);

/// The width over which the branches of a fork spread, and the space beside words.
const FAN: f32 = 18.0;
const GAP: f32 = 5.0;

/// The columns of a terminal.
const TEXT_WIDTH: usize = 78;

struct Row<'a> {
    leaf: &'a Leaf,
    /// The chance and the label of each branch.
    branches: Vec<(String, String)>,
    /// Its product, and its result where that is shown.
    end: Vec<String>,
    look: Look,
}

/// The drawing and its caption. Without `has_marks`, it shows nothing that is particular to the reader's answer.
pub(super) fn drawn(reader: &Reader, has_marks: bool, title: String) -> [Body<'static>; 2] {
    let (tree, style) = (reader.tree, reader.style);
    let is_a_stage = |stage| {
        tree.leaves.iter().all(|leaf| {
            leaf.result.as_ref()
                == leaf.path.get(stage).map(|branch: &tirada::question::Branch| &branch.value)
        })
    };
    let has_results = has_marks && !(0..tree.stages.len()).any(is_a_stage);
    let row = |leaf| {
        let &Leaf { ref path, ref chance, ref result, holds, .. } = leaf;
        let result =
            has_results.then(|| result.as_ref().map(|result| reader.result(result)).unwrap_or_default());
        Row {
            leaf,
            branches: path
                .iter()
                .enumerate()
                .map(|(stage, branch)| (reader.number(&branch.chance), reader.label(stage, branch)))
                .collect(),
            end: iter::once(reader.number(chance)).chain(result).collect(),
            look: match has_marks {
                true if !holds => Look::Struck,
                true if reader.is_favourable(leaf) => Look::Marked,
                _ => Look::Plain,
            },
        }
    };
    let rows = reader.leaves().into_iter().map(row).collect_vec();
    let ends = iter::once(key!("tree-product"))
        .chain(has_results.then_some(key!("result")))
        .map(|key| say!(style, key));
    let headings = tree.stages.iter().map(|stage| stage.name.clone()).chain(ends).collect_vec();
    let is_text = style.medium == Medium::Text;
    let remarks = [
        (Look::Marked, if is_text { key!("tree-marks-in-text") } else { key!("tree-marks") }),
        (Look::Struck, if is_text { key!("tree-struck-in-text") } else { key!("tree-struck") }),
    ];
    let remarks =
        remarks.into_iter().filter(|(look, _)| rows.iter().any(|row| row.look == *look)).map(|(_, key)| key);
    let caption =
        Body::Caption(iter::once(key!("tree-caption")).chain(remarks).map(|key| say!(style, key)).join(" "));
    if is_text {
        return [
            Body::Sketch(across(&rows, &headings).unwrap_or_else(|| outline(&rows, &headings))),
            caption,
        ];
    }
    let in_words = |row: &Row| {
        let path = row.branches.iter().map(|(chance, label)| format!("{label} ({chance})")).join(" → ");
        let remark = [(Look::Marked, key!("tree-leaf-counts")), (Look::Struck, key!("tree-leaf-ruled-out"))]
            .into_iter()
            .find(|own| own.0 == row.look);
        format!(
            "{path}: {}",
            row.end.iter().cloned().chain(remark.map(|(_, key)| say!(style, key))).join("; ")
        )
    };
    let parts = rows.chunks(rows.len().div_ceil(rows.len().div_ceil(MOST_ROWS)));
    let panels = parts.map(|part| panel(part, &rows, &headings)).collect();
    [Body::Picture(Picture { title, panels, in_words: rows.iter().map(in_words).collect() }), caption]
}

/// Whether two rows have the same path through so many stages.
fn share(a: &Row, b: &Row, stages: usize) -> bool {
    a.leaf.path.get(..stages).is_some_and(|path| b.leaf.path.starts_with(path))
}

fn column<'a>(rows: &'a [Row], stage: usize) -> impl Iterator<Item = &'a (String, String)> {
    rows.iter().filter_map(move |row| row.branches.get(stage))
}

/// Some of the rows. Its columns are as wide as all of them need.
fn panel(rows: &[Row], all: &[Row], headings: &[String]) -> Panel {
    let (stages, lines) =
        (headings.len() - rows[0].end.len(), |label: &str| wrapped(label, LABEL.0, LABEL.1));
    let texts = all.iter().flat_map(|row| row.branches.iter().map(|(_, label)| label).chain(row.end.get(1)));
    let spacing = if all.len() > FEW_ROWS { 4.0 } else { 13.0 };
    let row_height = LINE * texts.map(|text| lines(text).len()).max().unwrap_or(1) as f32 + spacing;
    // For each stage: where its fork is, where its labels start, and where they end.
    let (mut columns, mut x) = (Vec::new(), GAP);
    for stage in 0..stages {
        let start = x + FAN + width(column(all, stage).map(|(chance, _)| chance)) + 2.0 * GAP;
        let end = start + width(&column(all, stage).flat_map(|(_, label)| lines(label)).collect_vec()) + GAP;
        columns.push([x, start, end]);
        x = end;
    }
    let mut spans = columns.iter().map(|&[fork, _, end]| (fork + FAN, end - fork)).collect_vec();
    let cell =
        |row: &Row, place: usize| if place == 0 { vec![row.end[0].clone()] } else { lines(&row.end[place]) };
    for (place, heading) in headings[stages..].iter().enumerate() {
        let room =
            width(all.iter().flat_map(|row| cell(row, place)).collect_vec().iter().chain([heading])) + GAP;
        spans.push((x + FAN, room));
        x += room + GAP;
    }
    let headings = headings
        .iter()
        .zip(&spans)
        .map(|(text, (_, room))| wrapped(text, letters_in(*room), LABEL.1))
        .collect_vec();
    let top = LINE * headings.iter().map(Vec::len).max().unwrap_or(1) as f32 + 12.0;
    let mut panel =
        Panel { width: x + FAN, height: top + row_height * rows.len() as f32, ..Panel::default() };
    for (lines, (x, _)) in headings.iter().zip(&spans) {
        panel.write(lines, (*x, LINE * lines.len() as f32 / 2.0), Look::Faint);
    }
    let middle = |row: &Row, stages: usize| {
        let (first, last) = rows
            .iter()
            .positions(|other| share(row, other, stages))
            .minmax()
            .into_option()
            .unwrap_or_default();
        top + row_height * (first + last + 1) as f32 / 2.0
    };
    for (stage, &[fork, start, end]) in columns.iter().enumerate() {
        for below in rows.chunk_by(|a, b| share(a, b, stage + 1)) {
            let Some((chance, label)) = below[0].branches.get(stage) else { continue };
            let is_marked = below.iter().any(|row| row.look == Look::Marked);
            let is_struck = below.iter().all(|row| row.look == Look::Struck);
            let look = if is_marked {
                Look::Marked
            } else if is_struck {
                Look::Struck
            } else {
                Look::Plain
            };
            let (y, label) = (middle(&below[0], stage + 1), lines(label));
            panel.strokes.push(Stroke {
                points: vec![(fork, middle(&below[0], stage)), (fork + FAN, y), (start - GAP, y)],
                look,
            });
            panel.write(
                std::slice::from_ref(chance),
                (fork + FAN + 2.0, y - 8.0),
                if is_struck { Look::Faint } else { Look::Plain },
            );
            panel.write(&label, (start, y), if is_struck { Look::Faint } else { look });
            // A short label is joined to the next fork.
            let after = start + width(&label) + GAP;
            if below[0].branches.len() > stage + 1 && after < end {
                panel.strokes.push(Stroke { points: vec![(after, y), (end, y)], look });
            }
        }
    }
    for (number, row) in rows.iter().enumerate() {
        for (place, (x, _)) in spans[stages..].iter().enumerate() {
            panel.write(&cell(row, place), (*x, top + row_height * (number as f32 + 0.5)), row.look);
        }
    }
    panel
}

/// Whether the row opens a branch at some stage, whether that is the first of its fork, and whether another follows it.
fn fork_at(rows: &[Row], number: usize, stage: usize) -> (bool, bool, bool) {
    let (row, above) = (&rows[number], number.checked_sub(1).map(|above| &rows[above]));
    let is_new = |stages| above.is_none_or(|above| !share(row, above, stages));
    let has_more =
        rows[number..].iter().any(|later| share(row, later, stage) && !share(row, later, stage + 1));
    (is_new(stage + 1), is_new(stage), has_more)
}

fn ending(row: &Row, widths: &[usize]) -> String {
    let sign = match row.look {
        Look::Marked => "►",
        Look::Struck => "✗",
        Look::Plain | Look::Faint => " ",
    };
    format!("{sign} {}", row.end.iter().zip(widths).map(|(text, &width)| padded(text, width, " ")).join("  "))
}

fn widths_of_ends(rows: &[Row], headings: &[String]) -> Vec<usize> {
    let headings = &headings[headings.len() - rows[0].end.len()..];
    headings
        .iter()
        .enumerate()
        .map(|(place, heading)| letters(rows.iter().map(|row| &row.end[place]).chain([heading])))
        .collect()
}

/// A column for each stage, if they fit.
fn across(rows: &[Row], headings: &[String]) -> Option<Vec<String>> {
    let (ends, stages) = (widths_of_ends(rows, headings), headings.len() - rows[0].end.len());
    let text = |stage: usize, (chance, label): &(String, String)| {
        format!(
            "─ {} ─ {label} ",
            padded(chance, letters(column(rows, stage).map(|(chance, _)| chance)), " ")
        )
    };
    let width_of = |stage| {
        letters(&column(rows, stage).map(|branch| text(stage, branch)).collect_vec())
            .max(letters([&headings[stage]]) + 3)
            + 1
    };
    let widths = (0..stages).map(width_of).collect_vec();
    let line = |(number, row): (usize, &Row)| {
        let part = |(stage, &width): (usize, &usize)| {
            let Some(branch) = row.branches.get(stage) else { return " ".repeat(width) };
            let sign = match fork_at(rows, number, stage) {
                (false, _, has_more) => return padded(if has_more { "│" } else { "" }, width, " "),
                (true, true, true) => '┬',
                (true, true, false) => '─',
                (true, false, true) => '├',
                (true, false, false) => '└',
            };
            padded(
                &format!("{sign}{}", text(stage, branch)),
                width,
                if stage + 1 < row.branches.len() { "─" } else { " " },
            )
        };
        format!("{} {}", widths.iter().enumerate().map(part).join(""), ending(row, &ends))
    };
    let names =
        headings.iter().zip(&widths).map(|(name, &width)| padded(&format!("   {name}"), width, " ")).join("");
    let top = format!(
        "{names}   {}",
        headings[stages..].iter().zip(&ends).map(|(text, &width)| padded(text, width, " ")).join("  ")
    );
    let lines = iter::once(top).chain(rows.iter().enumerate().map(line)).collect_vec();
    (letters(&lines) <= TEXT_WIDTH).then_some(lines)
}

/// A line for each branch, indented by its stage.
fn outline(rows: &[Row], headings: &[String]) -> Vec<String> {
    let mut lines: Vec<(String, Option<&Row>)> = Vec::new();
    for (number, row) in rows.iter().enumerate() {
        let mut indent = String::new();
        for (stage, (chance, label)) in row.branches.iter().enumerate() {
            let (is_new, _, has_more) = fork_at(rows, number, stage);
            let line = format!(
                "{indent}{}─ {chance} ─ {}: {label}",
                if has_more { '├' } else { '└' },
                wrapped(&headings[stage], 2 * LABEL.0, 1)[0]
            );
            lines.extend(is_new.then(|| (line, (stage + 1 == row.branches.len()).then_some(row))));
            indent += if has_more { "│  " } else { "   " };
        }
    }
    let (ends, width) = (widths_of_ends(rows, headings), letters(lines.iter().map(|(line, _)| line)));
    let names = headings[headings.len() - ends.len()..]
        .iter()
        .zip(&ends)
        .map(|(text, &width)| padded(text, width, " "))
        .join("  ");
    let line = |(line, row): (String, Option<&Row>)| {
        format!("{}  {}", padded(&line, width, " "), row.map(|row| ending(row, &ends)).unwrap_or_default())
    };
    iter::once(format!("{}    {names}", " ".repeat(width))).chain(lines.into_iter().map(line)).collect()
}
