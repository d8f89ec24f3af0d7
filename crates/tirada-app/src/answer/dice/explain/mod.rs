//! Which worked explanation a roll gets. That of a `given` is favourable over possible.

mod draws;
mod laws;
mod sums;

use tirada::internal::{fair_sum, favourable, over_one_total, simple_draw, syntax_of};
use tirada::{Condition, Fraction};

use self::draws::of_a_draw;
use self::laws::Law;
pub(super) use self::laws::normal;
use self::sums::{of_a_sum, tested_sum};
use super::target::Target;
use super::{Solved, YES};
use crate::report::{Body, Report, Role};
use crate::style::Style;

/// Without a condition, it explains a test's yes, or the first of the most likely totals.
pub(super) fn add(report: &mut Report, roll: &Solved, asked: Option<&Target>, style: Style) {
    if roll.plan.is_some() {
        return super::strategy::explain(report, roll, style);
    } else if roll.is_void {
        return;
    }
    let (condition, event) = match asked {
        Some(target) => (roll.condition(target), target.in_words(style)),
        None if roll.is_test() => (YES, say!(style, "explain-yes")),
        None if roll.has_numbers() => (
            Condition::Exactly(roll.modes[0]),
            say!(style, "condition-exactly", target = roll.written(roll.modes[0], style)),
        ),
        None => (Condition::Exactly(roll.modes[0]), roll.written(roll.modes[0], style)),
    };
    let heading = Body::Heading(say!(style, "explain-heading", roll = &roll.title, condition = &event));
    let written = roll.roll.as_ref().filter(|_| roll.truncated.is_none());
    if let Some(sum) = written.and_then(|written| fair_sum(&syntax_of(written).root)) {
        of_a_sum(report, roll, &sum, (condition, &event), style);
        laws::beside_the_normal(report, roll, condition, style);
    } else if let Some((total, sum, test)) =
        written.and_then(tested_sum).filter(|_| favourable(condition) == (1..=1))
    {
        of_a_sum(report, &total, &sum, (test.whole(), &test.in_words(style)), style);
        laws::beside_the_normal(report, &total, test.whole(), style);
    } else if let Some(law) = Law::of(roll, condition) {
        let heading = if roll.is_test() { roll.title.clone() } else { format!("{}, {event}", roll.title) };
        report.push(Role::Explanation, Body::Heading(say!(style, "explain-working", what = heading)));
        law.add_to(report, style);
    } else if let Some(held) = written.and(roll.given.as_ref()) {
        report.push(Role::Explanation, heading);
        of_a_given(report, held, &roll.distribution.chance(condition), style);
    } else if let Some(draw) =
        written.and_then(simple_draw).filter(|draw| roll.values.is_none() && draw.gives(&roll.distribution))
    {
        report.push(Role::Explanation, heading);
        of_a_draw(report, &draw, condition, style);
    } else {
        report.push(Role::Explanation, Body::Text(say!(style, "explain-only-sums", roll = &roll.title)));
    }
}

fn of_a_given(report: &mut Report, held: &Fraction, chance: &Fraction, style: Style) {
    let ([possible, favourable], total) = over_one_total([held, &(held * chance)]);
    let [possible, favourable, total] =
        [&possible, &favourable, &total].map(|count| style.short_count(count));
    let words = say!(
        style,
        "explain-given",
        total = total,
        possible = possible,
        favourable = favourable,
        chance = style.chance(chance)
    );
    report.push(Role::Explanation, Body::Text(words));
}
