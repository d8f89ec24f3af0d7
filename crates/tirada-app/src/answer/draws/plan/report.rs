//! Plans for a person: what to do, and the costs of the three methods.

use tirada::{Optimal, Plan, Round};

use super::{PlanAnswer, Planned};
use crate::message::Key;
use crate::report::{Body, Chart, ChartRow, Mark, Point, Report, Role, Rows, Table, cells};
use crate::style::{Medium, Style};

const METHODS: [Key; 3] = [key!("method-rule"), key!("method-best-round"), key!("method-optimal")];

pub(super) fn instructions<'a>(answer: &'a PlanAnswer, planned: &'a Planned, style: Style) -> Report<'a> {
    let (Planned { weights, plan }, tool) = (planned, answer.tool.kind());
    let question = say!(style, "plan-for", count = weights.entries(), tool = answer.tool.name());
    let throws = u64::from(plan.rule.throws_per_round);
    if throws == 0 {
        return Report::new(Body::Headline { question, answer: say!(style, "plan-nothing") });
    }
    let average = style.number(&plan.rule.expected_throws);
    let mut report =
        Report::new(Body::Headline { question, answer: say!(style, "plan-do", tool = tool, count = throws) });
    let name = move |entry: usize| match &answer.names {
        Some(names) => names.get(entry).to_string(),
        None => say!(style, "numbered-option", number = entry + 1),
    };
    report.extend(Role::Guide, answer.tool.combinations(weights, &[], name, &[], style));
    let order = say!(style, "plan-order", tool = tool);
    let repeat = if plan.rule.repeat.is_zero() {
        say!(style, "plan-never-repeats")
    } else {
        say!(style, "plan-repeats", chance = style.chance(&plan.rule.repeat), tool = tool, average = average)
    };
    report.push(Role::Guide, Body::Text(format!("{order} {repeat}")));

    let row = |key, round: &Round| {
        let (throws, average) =
            (round.throws_per_round.to_string(), style.with_fraction(&round.expected_throws));
        cells([say!(style, key), throws, style.percent(&round.repeat), average])
    };
    let optimal = match &plan.optimal {
        Optimal { expected_throws: Some(average), .. } => style.with_fraction(average),
        bounds => format!("≈\u{a0}{}", style.number(&bounds.at_least)),
    };
    let rows = vec![
        row(METHODS[0], &plan.rule),
        row(METHODS[1], &plan.best_round),
        cells([say!(style, METHODS[2]), String::new(), String::new(), optimal]),
    ];
    let headings = [key!("method"), key!("per-round"), key!("repeat"), key!("average-throws")]
        .map(|key| say!(style, key, tool = tool));
    report.push(Role::Details, Body::Table(Table::of_figures(headings.into(), rows)));
    report.push(Role::Details, Body::Caption(say!(style, "methods-explained")));
    report
}

pub(super) fn costs(answer: &PlanAnswer, style: Style) -> Report<'_> {
    let tool = answer.tool.kind();
    let title = say!(style, "costs-with", tool = tool, name = answer.tool.name());
    let averages = |plan: &Plan| {
        [&plan.rule.expected_throws, &plan.best_round.expected_throws, &plan.optimal.at_least].map(
            |average| Point {
                height: Some(average.to_f64()),
                text: style.number(average),
                exact: String::new(),
            },
        )
    };
    let row = |Planned { weights, plan }: &Planned| {
        let rule = [
            weights.entries().to_string(),
            plan.rule.throws_per_round.to_string(),
            style.percent(&plan.rule.repeat),
        ];
        cells(rule.into_iter().chain(averages(plan).map(|point| point.text)))
    };
    let headings = [key!("options"), key!("per-round"), key!("repeat")]
        .into_iter()
        .chain(METHODS)
        .map(|key| say!(style, key, tool = tool));
    let mut report = Report::new(Body::Heading(title.clone()));
    report.push(
        Role::Details,
        Body::Table(Table::of_figures(headings.collect(), answer.plans.iter().map(row).collect::<Vec<_>>())),
    );
    report.push(Role::Details, Body::Caption(say!(style, "methods-explained")));
    if style.medium == Medium::Graphic {
        let row = |planned: &Planned| ChartRow {
            label: planned.weights.entries().to_string(),
            value: Some(planned.weights.entries() as i64),
            mark: Mark::None,
            points: averages(&planned.plan).into(),
        };
        report.push(
            Role::Chart,
            Body::Chart(Chart {
                title,
                label_heading: say!(style, "options"),
                value_heading: say!(style, "average-throws", tool = tool),
                series: METHODS.map(|key| say!(style, key)).into(),
                observed: Vec::new(),
                of_chances: false,
                ordered: true,
                has_marks: false,
                rows: Rows::from(answer.plans.iter().map(row).collect::<Vec<_>>()),
            }),
        );
    }
    report
}
