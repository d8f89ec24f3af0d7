//! Plans as JSON and CSV.

use std::io::{self, Write};

use serde::Serialize;
use tirada::{Count, Fraction, Round};

use super::{PlanAnswer, Planned};
use crate::data::{Csv, Exact, Whole, write_json};
use crate::report::{Note, Rows};

#[derive(Serialize)]
struct PlanJson<'a> {
    options: u64,
    sides: u32,
    rule: RoundJson<'a>,
    best_round: RoundJson<'a>,
    optimal: OptimalJson<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chances: Option<Rows<'a, Exact<Fraction>>>,
}

#[derive(Serialize)]
struct RoundJson<'a> {
    throws_per_round: u32,
    combinations: Whole<'a>,
    per_option: Whole<'a>,
    leftover: Whole<'a>,
    repeat: Exact<&'a Fraction>,
    expected_throws: Exact<&'a Fraction>,
}

#[derive(Serialize)]
struct OptimalJson<'a> {
    expected_throws: Option<Exact<&'a Fraction>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<Exact<&'a Fraction>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_most: Option<Exact<&'a Fraction>>,
}

pub(super) fn json(answer: &PlanAnswer, notes: &[Note], out: &mut dyn Write) -> io::Result<()> {
    #[derive(Serialize)]
    struct Range<'a> {
        plans: Vec<PlanJson<'a>>,
    }
    let plans: Vec<PlanJson> = answer.plans.iter().map(|planned| plan_json(answer, planned)).collect();
    if answer.is_range { write_json(out, Range { plans }, notes) } else { write_json(out, &plans[0], notes) }
}

fn plan_json<'a>(answer: &PlanAnswer, Planned { weights, plan }: &'a Planned) -> PlanJson<'a> {
    let round = |round: &'a Round| RoundJson {
        throws_per_round: round.throws_per_round,
        combinations: Whole(&round.combinations),
        per_option: Whole(&round.per_option),
        leftover: Whole(&round.leftover),
        repeat: Exact(&round.repeat),
        expected_throws: Exact(&round.expected_throws),
    };
    let bound = |bound| plan.optimal.expected_throws.is_none().then_some(Exact(bound));
    PlanJson {
        options: weights.entries(),
        sides: answer.tool.sides(),
        rule: round(&plan.rule),
        best_round: round(&plan.best_round),
        optimal: OptimalJson {
            expected_throws: plan.optimal.expected_throws.as_ref().map(Exact),
            at_least: bound(&plan.optimal.at_least),
            at_most: bound(&plan.optimal.at_most),
        },
        chances: answer.is_weighted.then(|| Rows::new(|| weights.chances().map(Exact))),
    }
}

pub(super) fn csv(answer: &PlanAnswer, out: &mut dyn Write) -> io::Result<()> {
    let header =
        "options,method,throws_per_round,combinations,per_option,leftover,repeat,expected_throws,decimal";
    let mut csv = Csv::new(out, &header.split(',').collect::<Vec<_>>())?;
    for Planned { weights, plan } in &answer.plans {
        let mut row = |method: &str, round: Option<&Round>, exact: Option<&Fraction>, near: &Fraction| {
            let mut fields = vec![weights.entries().to_string(), method.into()];
            if let Some(round) = round {
                fields.push(round.throws_per_round.to_string());
                fields
                    .extend([&round.combinations, &round.per_option, &round.leftover].map(Count::to_string));
                fields.push(round.repeat.to_string());
            }
            fields.resize(7, String::new());
            fields.extend([exact.map(Fraction::to_string).unwrap_or_default(), near.to_f64().to_string()]);
            csv.row(fields)
        };
        for (method, round) in [("rule", &plan.rule), ("best_round", &plan.best_round)] {
            row(method, Some(round), Some(&round.expected_throws), &round.expected_throws)?;
        }
        row("optimal", None, plan.optimal.expected_throws.as_ref(), &plan.optimal.at_least)?;
    }
    csv.finish()
}
