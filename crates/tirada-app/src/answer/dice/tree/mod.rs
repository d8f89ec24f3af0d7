//! The tree of a question, and the working that a pupil would write from it.

mod drawing;
mod reader;
mod working;

use std::iter;
use std::rc::Rc;

use itertools::Itertools;
use serde_json::json;
use tirada::Budget;
use tirada::question::{Branch, Leaf, Tree};

use self::reader::Reader;
use super::data::ValueJson;
use super::question::Typed;
use super::{DiceAnswer, Solved};
use crate::data::Exact;
use crate::refusal::{Refusal, Status};
use crate::report::{Body, Report, Role, Table, cells};
use crate::style::{Medium, Style};

const MOST_TREES: usize = 12;

/// The most outcomes of either stage for which there is a two-way table.
const LONGEST_SIDE: usize = 20;

/// One of more columns would not fit across a terminal.
const MOST_IN_TEXT: usize = 10;

/// A table of more cells would not fit on a sheet with its tree.
const MOST_CELLS: usize = 80;

/// One for each roll. A calculator that has them unasked has none while a value is a range.
pub(super) fn all_of(typed: &Typed, is_asked: bool, budget: &mut Budget) -> Result<Vec<Rc<Tree>>, Refusal> {
    let questions = typed.read()?;
    let rolls = questions
        .iter()
        .flat_map(|question| question.rolls().iter().map(move |roll| (question, roll)))
        .collect_vec();
    if !is_asked && !questions[0].sweeps().is_empty() {
        return Ok(Vec::new());
    } else if rolls.len() > MOST_TREES {
        return Err(refusal!("error-too-many-trees", limit = MOST_TREES).with_status(Status::PastLimit));
    }
    let tree = |(question, roll): (&tirada::question::Question, &tirada::Roll)| {
        roll.tree(budget).map(Rc::new).map_err(|error| Refusal::of_input(&error, question.text()))
    };
    rolls.into_iter().map(tree).collect()
}

pub(super) fn json(tree: &Tree) -> serde_json::Value {
    let leaf = |leaf: &Leaf| {
        let path = leaf.path.iter().map(|branch| ValueJson(branch.value.clone())).collect_vec();
        json!({"path": path, "chance": Exact(&leaf.chance), "result": leaf.result.clone().map(ValueJson), "holds": leaf.holds})
    };
    json!({"stages": tree.stages.iter().map(|stage| &stage.name).collect_vec(), "leaves": tree.leaves.iter().map(leaf).collect_vec()})
}

/// The trees take the place of the charts. Answers that have the same branches share one.
pub(super) fn add(report: &mut Report, answer: &DiceAnswer, style: Style) {
    let read = |roll| Reader::of(roll, answer.condition.as_ref(), style);
    let readers = answer.rolls.iter().filter(|roll: &&Solved| !roll.is_void).filter_map(read).collect_vec();
    let is_alike = |a: &Reader, b: &Reader| {
        a.tree.stages == b.tree.stages
            && a.tree.leaves.iter().map(|leaf| &leaf.path).eq(b.tree.leaves.iter().map(|leaf| &leaf.path))
    };
    let (groups, mut bodies) = (readers.chunk_by(is_alike).collect_vec(), Vec::new());
    for group in &groups {
        let titles = group.iter().map(|reader| reader.roll.title.clone()).collect_vec();
        if group[0].tree.stages.is_empty() {
            bodies.push(Body::Caption(say!(style, "tree-no-stages", roll = style.list(&titles))));
            continue;
        }
        let heading = if groups.len() > 1 {
            say!(style, "tree-of", roll = style.list(&titles))
        } else {
            say!(style, "tree")
        };
        // A picture has room for the marks of one answer.
        let marked = group
            .iter()
            .exactly_one()
            .ok()
            .or_else(|| group.iter().filter(|reader| reader.is_given()).exactly_one().ok());
        bodies.push(Body::Heading(heading.clone()));
        bodies.extend(drawing::drawn(marked.unwrap_or(&group[0]), marked.is_some(), heading));
        bodies.extend(working::of_all(group));
        bodies.extend(two_ways(&group[0]));
    }
    if readers.iter().any(|reader| !reader.tree.stages.is_empty()) {
        report.blocks.retain(|block| block.role != Role::Chart);
    }
    report.insert_before(Role::Explanation, Role::Working, bodies);
}

/// For two stages: the chance of each pair of outcomes, with margins, and whether the stages are independent.
fn two_ways(reader: &Reader) -> Vec<Body<'static>> {
    let (tree, style) = (reader.tree, reader.style);
    if tree.stages.len() != 2 || tree.leaves.iter().any(|leaf| leaf.path.len() != 2) {
        return Vec::new();
    }
    let [rows, columns] = [0, 1].map(|stage| reader.outcomes(stage));
    let chance = |wanted: [Option<&Branch>; 2]| {
        tree.chance(|leaf| {
            leaf.path
                .iter()
                .zip(wanted)
                .all(|(own, wanted)| wanted.is_none_or(|wanted| wanted.value == own.value))
        })
    };
    let label = |stage, branch: Option<&Branch>| {
        branch.map_or_else(|| say!(style, "total"), |branch| reader.label(stage, branch))
    };
    let row = |first: Option<&Branch>| {
        let figures = columns
            .iter()
            .copied()
            .map(Some)
            .chain([None])
            .map(|second| reader.number(&chance([first, second])));
        cells(iter::once(label(0, first)).chain(figures))
    };
    let mut bodies = vec![Body::Heading(say!(style, "tree-table"))];
    let fits = if style.medium == Medium::Text {
        columns.len() <= MOST_IN_TEXT
    } else {
        rows.len() * columns.len() <= MOST_CELLS
    };
    if fits && rows.len().max(columns.len()) <= LONGEST_SIDE {
        let headings = iter::once(String::new())
            .chain(columns.iter().copied().map(Some).chain([None]).map(|second| label(1, second)));
        bodies.push(Body::Table(Table::of_figures(
            headings.collect(),
            rows.iter().copied().map(Some).chain([None]).map(row).collect_vec(),
        )));
    }
    let pairs = rows.iter().copied().cartesian_product(columns.iter().copied());
    let sides = pairs
        .map(|(a, b)| (a, b, chance([Some(a), Some(b)]), chance([Some(a), None]) * chance([None, Some(b)])));
    let [first, second] = [0, 1].map(|stage| &tree.stages[stage].name);
    bodies.push(Body::Text(match { sides }.find(|(.., both, product)| both != product) {
        None if first == second => say!(style, "tree-stages-independent"),
        None => say!(style, "tree-independent", first = first, second = second),
        Some((a, b, both, product)) => {
            let [a, b] = [reader.event(0, a), reader.event(1, b)];
            let both = format!("P({a}\u{a0}∩\u{a0}{b}) = {}", reader.number(&both));
            let product = format!("P({a})\u{a0}×\u{a0}P({b}) = {}", reader.number(&product));
            say!(style, "tree-dependent", first = first, second = second, both = both, product = product)
        }
    }));
    bodies
}
