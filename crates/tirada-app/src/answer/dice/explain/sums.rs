//! Where the count for a sum of dice comes from: the rolls themselves when they are few, or inclusion and exclusion.

use std::iter;

use itertools::Itertools;
use tirada::internal::syntax::Comparison;
use tirada::internal::{Counting, Dice, FairSum, Step, fair_sum, favourable, syntax_of};
use tirada::{Condition, Count, Roll};

use super::laws::raised;
use crate::answer::dice::Solved;
use crate::answer::dice::target::Target;
use crate::report::{Body, Cell, Report, Role, Table, cells};
use crate::style::Style;

const GRID_ROWS: u64 = 20;
const GRID_COLUMNS: u64 = 12;
const MOST_ROLLS: u64 = 40;
const MOST_DICE_LISTED: usize = 12;
const MOST_TERMS: usize = 8;
const MOST_TERMS_OF_ALL: usize = 200;

/// The total and the condition of a roll such as `2d6 = 7`.
pub(super) fn tested_sum(roll: &Roll) -> Option<(Solved, FairSum, Target)> {
    let (left, comparison, right) = syntax_of(roll).root.comparison()?;
    let (sum, target, text) = (fair_sum(left)?, right.literal()?, &roll.text()[left.span.clone()]);
    let condition = match comparison {
        Comparison::Equal => Target::Exactly(target.into()),
        Comparison::Less => Target::LessThan(target.into()),
        Comparison::AtMost => Target::AtMost(target.into()),
        Comparison::More => Target::MoreThan(target.into()),
        Comparison::AtLeast => Target::AtLeast(target.into()),
        Comparison::Unequal => return None,
    };
    let total = Roll::parse(text).ok()?;
    Some((
        Solved { roll: Some(total.clone()), ..Solved::new(text.into(), total.solve().ok()?) },
        sum,
        condition,
    ))
}

pub(super) fn of_a_sum(
    report: &mut Report,
    roll: &Solved,
    sum: &FairSum,
    (condition, event): (Condition, &str),
    style: Style,
) {
    let ways = roll.distribution.ways(condition);
    let heading = say!(style, "explain-heading", roll = &roll.title, condition = event);
    report.push(Role::Explanation, Body::Heading(heading));
    let total = style.short_count(roll.distribution.total());
    let factors = sum.dice.iter().filter(|dice| dice.count > 0).map(|dice| match dice.count {
        1 => dice.sides.to_string(),
        2 => format!("{0} × {0}", dice.sides),
        count => format!("{}{}", dice.sides, raised(count)),
    });
    let product = factors.collect_vec().join(" × ");
    let product = match total.chars().next() {
        _ if product.is_empty() || product == total => total.clone(),
        Some('≈') => format!("{product} {total}"),
        _ => format!("{product} = {total}"),
    };
    report.push(Role::Explanation, Body::Text(say!(style, "explain-total", product = product)));

    let dice: Vec<Dice> = sum.each_die().take(MOST_DICE_LISTED + 1).collect();
    let is_few = ways.to_u64().is_some_and(|ways| ways <= MOST_ROLLS) && dice.len() <= MOST_DICE_LISTED;
    if ways.is_zero() {
        let (low, high) = (roll.distribution.min(), roll.distribution.max());
        report.push(Role::Explanation, Body::Text(say!(style, "explain-none", low = low, high = high)));
    } else if is_few {
        let rolls = sum.favourable_rolls(condition).iter().map(|faces| written(sum, faces)).join(", ");
        report.push(
            Role::Explanation,
            Body::Text(say!(style, "explain-rolls", count = ways.to_u64().unwrap_or(0), rolls = rolls)),
        );
    }
    match dice[..] {
        [a, b] if a.sides.min(b.sides) <= GRID_COLUMNS && a.sides.max(b.sides) <= GRID_ROWS => {
            report.push(Role::Explanation, Body::Table(grid(sum, [a, b], condition)));
            report.push(Role::Explanation, Body::Caption(say!(style, "explain-grid")));
        }
        _ if is_few || favourable(condition).is_empty() => {}
        _ => formula(report, roll, sum, condition, &ways, style),
    }
    let percent = style.percent(&roll.distribution.chance(condition));
    report.push(
        Role::Explanation,
        Body::Text(say!(
            style,
            "explain-end",
            ways = style.short_count(&ways),
            total = total,
            percent = percent
        )),
    );
}

/// One roll as a sum, such as `6-2+3`.
fn written(sum: &FairSum, faces: &[u64]) -> String {
    let signed = sum
        .each_die()
        .zip(faces)
        .map(|(die, face)| format!("{}{face}", if die.negative { '-' } else { '+' }));
    let constant = (sum.constant != 0 || faces.is_empty()).then(|| format!("{:+}", sum.constant));
    signed.chain(constant).join("").trim_start_matches('+').into()
}

/// The total for each pair of faces. The first die runs down, unless only the second is too large to run across.
fn grid(sum: &FairSum, dice: [Dice; 2], condition: Condition) -> Table<'static> {
    let turned = dice[1].sides > GRID_COLUMNS;
    let [down, across] = if turned { [dice[1], dice[0]] } else { dice };
    let row = |row_face: u64| {
        let totals = (1..=across.sides).map(|face| {
            let total = sum.total_of(&if turned { [face, row_face] } else { [row_face, face] });
            Cell { text: total.to_string(), marked: favourable(condition).contains(&total) }
        });
        iter::once(Cell::from(row_face.to_string())).chain(totals).collect()
    };
    let headings = iter::once(format!("d{} ↓  d{} →", down.sides, across.sides))
        .chain((1..=across.sides).map(|face| face.to_string()));
    Table::of_figures(headings.collect(), (1..=down.sides).map(row).collect_vec())
}

fn formula(
    report: &mut Report,
    roll: &Solved,
    sum: &FairSum,
    condition: Condition,
    ways: &Count,
    style: Style,
) {
    let most_terms = if style.all { MOST_TERMS_OF_ALL } else { MOST_TERMS };
    let steps = sum.formula(&roll.distribution, condition, most_terms).steps;
    for (i, step) in steps.iter().enumerate() {
        let (key, target) = match step.counting {
            Counting::Exactly(target) => (key!("explain-exactly"), target),
            Counting::AtMost(target) => (key!("explain-at-most"), target),
            Counting::AtLeast(target) => (key!("explain-at-least"), target),
        };
        let sharing =
            say!(style, key, target = target, start = step.start, points = step.points, dice = step.dice);
        let method = (i == 0).then(|| say!(style, "explain-method"));
        report.push(Role::Explanation, Body::Text(iter::once(sharing).chain(method).join(" ")));
        report.push(Role::Explanation, Body::Table(terms(step, style)));
    }
    if let [upper, lower] = &steps[..] {
        let [upper, lower, ways] = [&upper.ways, &lower.ways, ways].map(|count| style.short_count(count));
        report.push(
            Role::Explanation,
            Body::Text(say!(style, "explain-difference", upper = upper, lower = lower, ways = ways)),
        );
    }
}

fn terms(step: &Step, style: Style) -> Table<'static> {
    let signed = |negative: bool, size| {
        format!("{}\u{a0}{}", if negative { '−' } else { '+' }, style.short_count(size))
    };
    let mut rows = Vec::new();
    for term in &step.terms {
        let product = term.factors.iter().map(|(n, k)| format!("C({n},\u{a0}{k})")).join(" × ");
        rows.push(cells([term.overfull.to_string(), product, signed(term.overfull % 2 == 1, &term.size)]));
    }
    if let Some((negative, size)) = &step.rest {
        rows.push(cells(["…".into(), say!(style, "explain-other-terms"), signed(*negative, size)]));
    }
    rows.push(cells([String::new(), say!(style, "total"), style.short_count(&step.ways)]));
    Table::of_figures(
        [key!("explain-overfull"), key!("explain-term"), key!("ways")].map(|key| say!(style, key)).into(),
        rows,
    )
}
