//! Dice for a person: the headline, the figures and the comparison.

use std::iter;

use tirada::internal::View;
use tirada::{Condition, Fraction, Versus};

use super::{Chance, DiceAnswer, Solved, explain};
use crate::answer::chart::{self, Series};
use crate::report::{Block, Fact, Report, Table, cells};
use crate::{Medium, Style};

/// More rolls than this get a row each, and in text no chart.
const SIDE_BY_SIDE: usize = 3;

/// More runs of most likely outcomes than this are only counted.
const MOST_RUNS: usize = 6;

pub(super) fn report(answer: &DiceAnswer, style: Style) -> Report<'_> {
    let mut report = Report::default();
    match &answer.rolls[..] {
        [roll] => one_roll(&mut report, roll, answer.condition, style),
        rolls => {
            if let Some(versus) = &answer.versus {
                contest(&mut report, rolls, versus, style);
            }
            if let Some(condition) = answer.condition {
                report.push(Block::Heading(say!(style, "chance-of", condition = in_words(condition, style))));
            }
            let table = if rolls.len() <= SIDE_BY_SIDE {
                a_column_each(rolls, style)
            } else {
                a_row_each(rolls, style)
            };
            report.push(Block::Table(table));
        }
    }
    report.blocks.extend(simulation(answer, style).map(Block::Table));
    let fits_text = !answer.summary && (style.all || answer.rolls.len() <= SIDE_BY_SIDE);
    if style.medium == Medium::Graphic || fits_text {
        chart::add(&mut report, subject(answer, style), style);
    }
    if answer.explain {
        answer.rolls.iter().for_each(|roll| explain::add(&mut report, roll, answer.condition, style));
    }
    report
}

fn subject(answer: &DiceAnswer, style: Style) -> chart::Subject<'_> {
    let names: Vec<String> = answer.rolls.iter().map(|roll| roll.name().trim().into()).collect();
    let mut title =
        if names.len() > 4 { say!(style, "many-rolls", count = names.len()) } else { style.list(&names) };
    if let Some(condition) = answer.condition {
        title = format!("{title}, {}", in_words(condition, style));
    }
    let series = answer.rolls.iter().zip(names);
    let series = series.flat_map(|(roll, name)| {
        Series::with_observed(name, &roll.distribution, roll.observed.as_ref(), style)
    });
    // A cumulative row is favourable only if it runs the same way as the condition.
    let view = answer.view;
    let condition = answer.condition.filter(|condition| match view {
        View::Exact => true,
        View::AtLeast => *condition.range().end() == i64::MAX,
        View::AtMost => *condition.range().start() == i64::MIN,
    });
    chart::Subject { title, heading: say!(style, "total"), series: series.collect(), view, condition }
}

/// What each roll's simulation gave, beside the exact figure.
fn simulation(answer: &DiceAnswer, style: Style) -> Option<Table<'static>> {
    let row = |roll: &Solved| {
        let observed = roll.observed.as_ref()?;
        let mut texts = vec![roll.name().trim().into(), observed.total().to_string()];
        texts.extend(match answer.condition.zip(roll.chance.as_ref()) {
            Some((condition, exact)) => {
                let seen =
                    format!("{} ({})", style.percent(&observed.chance(condition)), observed.ways(condition));
                [seen, style.percent(&exact.probability)]
            }
            None => [style.number(&observed.mean()), style.number(&roll.mean)],
        });
        Some(cells(texts))
    };
    let rows = answer.rolls.iter().map(row).collect::<Option<Vec<_>>>()?;
    let figures =
        if answer.condition.is_some() { ["observed", "exact"] } else { ["observed-mean", "exact-mean"] };
    Some(Table::of_figures(
        ["roll", "tries"].into_iter().chain(figures).map(|key| say!(style, key)).collect(),
        rows,
    ))
}

pub(super) fn in_words(condition: Condition, style: Style) -> String {
    match condition {
        Condition::Exactly(target) => say!(style, "condition-exactly", target = target),
        Condition::AtLeast(target) => say!(style, "condition-at-least", target = target),
        Condition::AtMost(target) => say!(style, "condition-at-most", target = target),
        Condition::MoreThan(target) => say!(style, "condition-more-than", target = target),
        Condition::LessThan(target) => say!(style, "condition-less-than", target = target),
        _ => say!(
            style,
            "condition-between",
            low = *condition.range().start(),
            high = *condition.range().end()
        ),
    }
}

fn one_roll(report: &mut Report, roll: &Solved, condition: Option<Condition>, style: Style) {
    if let Some((condition, chance)) = condition.zip(roll.chance.as_ref()) {
        let question = format!("{}, {}", roll.name().trim(), in_words(condition, style));
        let answer =
            format!("{}, {}", style.percent(&chance.probability), one_in(&chance.probability, style));
        report.push(Block::Headline { question, answer });
        report.push(Block::Facts(chance_facts(roll, chance, style, Style::count)));
        report.push(Block::Facts(statistics(roll, style)));
    } else {
        let answer = say!(style, "on-average", mean = style.number(&roll.mean), range = range(roll, style));
        report.push(Block::Headline { question: roll.name().trim().into(), answer });
        let total = Fact::new(say!(style, "total-ways"), style.count(roll.distribution.total()));
        report.push(Block::Facts(statistics(roll, style).into_iter().chain([total]).collect()));
    }
}

fn one_in(chance: &Fraction, style: Style) -> String {
    match chance.reciprocal() {
        None => say!(style, "impossible"),
        Some(one_in) if one_in == Fraction::from(1) => say!(style, "certain"),
        Some(one_in) => say!(style, "one-in", number = style.ratio(&one_in)),
    }
}

fn chance_facts(
    roll: &Solved,
    chance: &Chance,
    style: Style,
    count: fn(&Style, &tirada::Count) -> String,
) -> Vec<Fact> {
    vec![
        Fact::new(say!(style, "decimal"), style.decimal(&chance.probability)),
        Fact::new(say!(style, "fraction"), style.fraction(&chance.probability)),
        Fact::new(say!(style, "favourable-ways"), count(&style, &chance.favourable)),
        Fact::new(say!(style, "total-ways"), count(&style, roll.distribution.total())),
    ]
}

fn statistics(roll: &Solved, style: Style) -> Vec<Fact> {
    vec![
        Fact::new(say!(style, "mean"), style.with_fraction(&roll.mean)),
        Fact::new(say!(style, "standard-deviation"), style.deviation(&roll.variance)),
        Fact::new(say!(style, "median"), roll.median.to_string()),
        Fact::new(say!(style, "most-likely"), modes(&roll.modes, style)),
        Fact::new(say!(style, "range"), range(roll, style)),
    ]
}

fn range(roll: &Solved, style: Style) -> String {
    say!(style, "from-to", low = roll.distribution.min(), high = roll.distribution.max())
}

fn modes(modes: &[i64], style: Style) -> String {
    let runs = || modes.chunk_by(|a, b| a + 1 == *b);
    if runs().count() > MOST_RUNS && !style.all {
        return say!(style, "many-modes", count = modes.len(), low = modes[0], high = modes[modes.len() - 1]);
    }
    let words = |run: &[i64]| match *run {
        [low, _, .., high] => vec![say!(style, "from-to", low = low, high = high)],
        _ => run.iter().map(i64::to_string).collect(),
    };
    style.list(&runs().flat_map(words).collect::<Vec<_>>())
}

fn contest(report: &mut Report, rolls: &[Solved], versus: &Versus, style: Style) {
    let (first, second) = (rolls[0].name().trim(), rolls[1].name().trim());
    let answer = match versus.first.cmp(&versus.second) {
        std::cmp::Ordering::Equal => say!(style, "evenly-matched"),
        std::cmp::Ordering::Greater => say!(style, "more-often-higher", roll = first),
        std::cmp::Ordering::Less => say!(style, "more-often-higher", roll = second),
    };
    report.push(Block::Headline { question: say!(style, "against", first = first, second = second), answer });
    let row = |label, chance| cells([label, style.percent(chance), style.fraction(chance)]);
    let rows = vec![
        row(say!(style, "is-higher", roll = first), &versus.first),
        row(say!(style, "tie"), &versus.tie),
        row(say!(style, "is-higher", roll = second), &versus.second),
    ];
    let headings = vec![String::new(), say!(style, "chance"), say!(style, "fraction")];
    report.push(Block::Table(Table::of_figures(headings, rows)));
}

fn a_column_each(rolls: &[Solved], style: Style) -> Table<'static> {
    let facts = |roll: &Solved| {
        let chance = roll.chance.iter().flat_map(|chance| {
            let percent = Fact::new(say!(style, "chance"), style.percent(&chance.probability));
            let one_in = Fact::new(String::new(), one_in(&chance.probability, style));
            [percent, one_in].into_iter().chain(chance_facts(roll, chance, style, Style::short_count))
        });
        chance.chain(statistics(roll, style)).collect::<Vec<_>>()
    };
    let columns: Vec<Vec<Fact>> = rolls.iter().map(facts).collect();
    let row = |(i, fact): (usize, &Fact)| {
        cells(iter::once(fact.label.clone()).chain(columns.iter().map(|column| column[i].value.clone())))
    };
    let headings =
        iter::once(String::new()).chain(rolls.iter().map(|roll| roll.name().trim().into())).collect();
    Table::of_figures(headings, columns[0].iter().enumerate().map(row).collect::<Vec<_>>())
}

fn a_row_each(rolls: &[Solved], style: Style) -> Table<'static> {
    let has_chance = rolls[0].chance.is_some();
    let headings: &[&str] = if has_chance {
        &["roll", "chance", "fraction", "mean", "deviation", "range"]
    } else {
        &["roll", "mean", "deviation", "median", "range"]
    };
    let row = |roll: &Solved| {
        let mut texts = vec![roll.name().trim().to_string()];
        if let Some(chance) = &roll.chance {
            texts.extend([style.percent(&chance.probability), style.fraction(&chance.probability)]);
        }
        texts.extend([style.number(&roll.mean), style.deviation(&roll.variance)]);
        texts.extend((!has_chance).then(|| roll.median.to_string()));
        texts.push(range(roll, style));
        cells(texts)
    };
    Table::of_figures(
        headings.iter().map(|&key| say!(style, key)).collect(),
        rolls.iter().map(row).collect::<Vec<_>>(),
    )
}
