//! Dice as JSON and CSV. Outcomes are streamed, because their digits can run to gigabytes.

use std::io::{self, Write};

use itertools::Itertools;
use serde::Serialize;
use serde_json::json;
use tirada::internal::{Quotient, syntax_of};
use tirada::question::Value;
use tirada::{Condition, Count, End, Fraction};

use super::strategy::opening_json;
use super::{Counted, DiceAnswer, Solved, explain, has_fractions, percentiles, tree};
use crate::answer::views::{View, viewed};
use crate::data::{Csv, Exact, Whole, decimal_field, text_field, write_json};
use crate::report::{Note, Rows};

#[derive(Serialize)]
struct Json<'a> {
    rolls: Vec<Either<RollJson<'a>, serde_json::Value>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    versus: Option<VersusJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    found: Option<serde_json::Value>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Either<A, B> {
    Left(A),
    Right(B),
}

#[derive(Serialize)]
struct RollJson<'a> {
    name: &'a str,
    total: Exact<&'a Count>,
    min: Option<ValueJson>,
    max: Option<ValueJson>,
    median: Option<ValueJson>,
    modes: Vec<ValueJson>,
    mean: Option<Exact<&'a Quotient>>,
    variance: Option<Exact<&'a Quotient>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    given: Option<Exact<&'a Fraction>>,
    #[serde(skip_serializing_if = "<[i64]>::is_empty")]
    swept: &'a [i64],
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<ChanceJson<'a>>,
    truncated: Option<TruncatedJson<'a>>,
    /// Left out unless the mean is an estimate, and `null` if nothing is proved of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    mean_bound: Option<serde_json::Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    uncut: Option<serde_json::Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    choice: Option<serde_json::Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    simulation: Option<SimulationJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    percentiles: Option<serde_json::Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tree: Option<serde_json::Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fit: Option<serde_json::Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcomes: Option<Rows<'a, OutcomeJson>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    parts: Vec<RollJson<'a>>,
}

/// A number, a string or an array.
pub(super) struct ValueJson(pub(super) Value);

impl Serialize for ValueJson {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0 {
            Value::Number(number) => serializer.serialize_i64(*number),
            Value::Fraction(number) => serializer.serialize_f64(number.to_f64()),
            Value::Tuple(parts) => serializer.collect_seq(parts.iter().cloned().map(Self)),
            word @ (Value::Word(_) | _) => serializer.collect_str(word),
        }
    }
}

/// The value with its fractions as strings, if it has any.
pub(super) fn exact_json(value: &Value) -> Option<serde_json::Value> {
    fn written(value: &Value) -> serde_json::Value {
        if let Value::Tuple(parts) = value {
            parts.iter().map(written).collect()
        } else {
            value.to_string().into()
        }
    }
    has_fractions(value).then(|| written(value))
}

/// A number is its decimal if that is exact, and otherwise its fraction.
pub(super) fn value_field(value: &Value) -> String {
    fn written(value: &Value) -> String {
        match value {
            Value::Fraction(number) => {
                Quotient::from(&**number).exact_decimal(0).unwrap_or_else(|| number.to_string())
            }
            Value::Tuple(parts) => format!("({})", parts.iter().map(written).join(", ")),
            Value::Number(_) | Value::Word(_) | _ => value.to_string(),
        }
    }
    if value.is_number() { written(value) } else { text_field(&written(value)) }
}

/// What tells a roll from the others in a table: its text, unless that has a label or several lines.
fn name_field(roll: &Solved) -> String {
    let has_own_text = roll
        .roll
        .as_ref()
        .is_none_or(|written| written.text() == roll.name && !roll.name.trim().contains('\n'));
    text_field(if has_own_text { &roll.name } else { &roll.title })
}

#[derive(Serialize)]
struct ChanceJson<'a> {
    favourable: Exact<&'a Count>,
    probability: Exact<&'a Fraction>,
    decimal: f64,
    one_in: Option<Exact<Fraction>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    normal: Option<f64>,
}

#[derive(Serialize)]
struct TruncatedJson<'a> {
    depth: Option<usize>,
    bound: Exact<&'a Fraction>,
    /// For a roll with choices.
    #[serde(skip_serializing_if = "Option::is_none")]
    regret: Option<Exact<&'a Fraction>>,
}

#[derive(Serialize)]
struct SimulationJson<'a> {
    times: Whole<'a>,
    mean: Option<Exact<&'a Fraction>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    favourable: Option<u64>,
}

#[derive(Serialize)]
struct OutcomeJson {
    value: ValueJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    exact: Option<serde_json::Value>,
    #[serde(flatten)]
    own: Share,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<Share>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_most: Option<Share>,
    #[serde(skip_serializing_if = "Option::is_none")]
    observed: Option<u64>,
}

#[derive(Serialize)]
struct Share {
    ways: Exact<Count>,
    decimal: f64,
}

#[derive(Serialize)]
struct VersusJson<'a> {
    first: Exact<&'a Fraction>,
    tie: Exact<&'a Fraction>,
    second: Exact<&'a Fraction>,
}

pub(super) fn json(answer: &DiceAnswer, notes: &[Note], out: &mut dyn Write) -> io::Result<()> {
    let versus = answer.versus.as_ref().map(|versus| VersusJson {
        first: Exact(&versus.first),
        tie: Exact(&versus.tie),
        second: Exact(&versus.second),
    });
    let void = |roll: &Solved| {
        let mut void = without_outcomes(answer, &roll.name);
        if let Some(regret) = &roll.regret_of_mean {
            void["mean"] = json!(Exact(&roll.mean));
            void["mean_bound"] = json!(roll.bounds[0].as_ref().map(Exact));
            void["truncated"] = json!({"depth": null, "bound": null, "regret": Exact(regret)});
            for figure in ["total", "modes", "outcomes", "chance"] {
                void.get_mut(figure).map(serde_json::Value::take);
            }
            opening_json(roll).into_iter().for_each(|choice| void["choice"] = choice);
        } else {
            void["given"] = json!("0");
        }
        if !roll.swept().is_empty() {
            void["swept"] = json!(roll.swept());
        }
        Either::Right(void)
    };
    let rolls = answer
        .rolls
        .iter()
        .map(|roll| if roll.is_void { void(roll) } else { Either::Left(roll_json(answer, roll)) });
    let mut rolls: Vec<_> = rolls.collect();
    for (place, name) in &answer.empty {
        rolls.insert(*place, Either::Right(without_outcomes(answer, name)));
    }
    write_json(out, Json { rolls, versus, found: answer.found.as_ref().map(|found| found.json()) }, notes)
}

fn without_outcomes(answer: &DiceAnswer, name: &str) -> serde_json::Value {
    let mut empty = json!({
        "name": name, "total": "0", "min": null, "max": null, "median": null, "modes": [], "mean": null,
        "variance": null, "truncated": null,
    });
    if answer.condition.is_some() {
        empty["chance"] = json!({"favourable": "0", "probability": null, "decimal": null, "one_in": null});
    }
    if !answer.summary {
        empty["outcomes"] = json!([]);
    }
    empty
}

fn roll_json<'a>(answer: &'a DiceAnswer, roll: &'a Solved) -> RollJson<'a> {
    let numbers = roll.has_numbers().then_some(roll);
    let is_exact = roll.truncated.is_none()
        || roll.cut_is_a_rule && roll.bounds[0].as_ref().is_some_and(Fraction::is_zero);
    RollJson {
        name: &roll.name,
        total: Exact(roll.distribution.total()),
        min: numbers.map(|roll| ValueJson(roll.value(roll.distribution.min()))),
        max: numbers.map(|roll| ValueJson(roll.value(roll.distribution.max()))),
        median: numbers.map(|roll| ValueJson(roll.value(roll.median))),
        modes: roll.modes.iter().map(|&mode| ValueJson(roll.value(mode))).collect(),
        mean: numbers.map(|roll| Exact(&roll.mean)),
        variance: numbers.map(|roll| Exact(&roll.variance)),
        given: roll.given.as_ref().map(Exact),
        swept: roll.swept(),
        parts: roll.parts.iter().map(|part| roll_json(answer, part)).collect(),
        chance: roll.chance.as_ref().map(|chance| ChanceJson {
            favourable: Exact(&chance.favourable),
            probability: Exact(&chance.probability),
            decimal: chance.probability.to_f64(),
            one_in: chance.probability.reciprocal().map(Exact),
            normal: answer
                .explain
                .then(|| explain::normal(roll, chance.condition))
                .flatten()
                .map(|normal| normal.chance),
        }),
        truncated: roll.truncated.as_ref().map(|cut| TruncatedJson {
            depth: cut.cuts_chains.then_some(cut.depth),
            bound: Exact(&cut.bound),
            regret: roll
                .roll
                .as_ref()
                .filter(|written| syntax_of(written).has_choices())
                .map(|_| Exact(&cut.regret)),
        }),
        mean_bound: numbers.filter(|_| !is_exact).map(|roll| json!(roll.bounds[0].as_ref().map(Exact))),
        uncut: uncut_json(roll),
        choice: opening_json(roll),
        simulation: roll.observed.as_ref().map(|observed| SimulationJson {
            times: Whole(observed.total()),
            mean: numbers.and(roll.observed_mean.as_ref()).map(Exact),
            favourable: roll.chance.as_ref().and_then(|chance| roll.times_observed(chance.condition)),
        }),
        percentiles: percentiles::json(roll, &answer.percentiles),
        tree: roll.tree.as_deref().map(tree::json),
        fit: answer.counted.as_ref().filter(|_| roll.roll.is_some()).and_then(Counted::json),
        outcomes: (!answer.summary).then(|| Rows::new(|| outcomes(answer, roll))),
    }
}

/// A figure that is not known is left out, and an end that there is not is `null`.
fn uncut_json(roll: &Solved) -> Option<serde_json::Value> {
    let uncut = roll.uncut.as_ref()?;
    let probability = roll.chance.as_ref().and_then(|chance| chance.uncut.as_ref());
    let figures =
        [("mean", uncut.mean.as_ref()), ("variance", uncut.variance.as_ref()), ("probability", probability)];
    let figures = figures.into_iter().filter_map(|(name, figure)| Some((name, json!(figure?.to_string()))));
    let ends = [("min", uncut.min, &uncut.least), ("max", uncut.max, &uncut.greatest)];
    let ends = ends.into_iter().filter(|(_, end, number)| *end == End::Endless || number.is_some());
    let ends =
        ends.map(|(name, _, number)| (name, json!(number.clone().map(|number| ValueJson(number.into())))));
    Some(figures.chain(ends).collect())
}

fn outcomes<'a>(answer: &'a DiceAnswer, roll: &'a Solved) -> impl Iterator<Item = OutcomeJson> + use<'a> {
    let mut counts =
        answer.counted.iter().filter(|_| roll.roll.is_some()).flat_map(|counted| &counted.counts).copied();
    // Words and tuples have no order to count up in.
    let view = if roll.has_numbers() { answer.view } else { View::Exact };
    let share = |ways: Count| {
        let decimal = Quotient::new(&ways, roll.distribution.total()).to_f64();
        Share { ways: Exact(ways), decimal }
    };
    viewed(&roll.distribution, view).map(move |(outcome, ways)| OutcomeJson {
        value: ValueJson(roll.value(outcome.value())),
        exact: roll.values.as_ref().and_then(|values| exact_json(&values[outcome.value() as usize])),
        own: share(outcome.ways()),
        at_least: (view == View::AtLeast).then(|| share(ways.clone())),
        at_most: (view == View::AtMost).then(|| share(ways)),
        observed: counts.next().or_else(|| roll.times_observed(Condition::Exactly(outcome.value()))),
    })
}

pub(super) fn outcomes_csv(answer: &DiceAnswer, out: &mut dyn Write) -> io::Result<()> {
    let cumulative: &[&str] = match answer.view {
        View::Exact => &[],
        View::AtLeast => &["at_least_ways", "at_least_decimal"],
        View::AtMost => &["at_most_ways", "at_most_decimal"],
    };
    let observed: &[&str] =
        if answer.counted.is_some() || answer.rolls.iter().any(|roll| roll.observed.is_some()) {
            &["observed"]
        } else {
            &[]
        };
    let mut csv =
        Csv::new(out, &[&["roll", "value", "ways", "total", "decimal"], cumulative, observed].concat())?;
    for roll in answer.rolls.iter().filter(|roll| !roll.is_void) {
        let (name, total) = (name_field(roll), roll.distribution.total().to_string());
        for OutcomeJson { value, own, at_least, at_most, observed, .. } in outcomes(answer, roll) {
            let fields = [
                name.clone(),
                value_field(&value.0),
                own.ways.0.to_string(),
                total.clone(),
                decimal_field(own.decimal),
            ];
            let more =
                at_least.or(at_most).map(|share| [share.ways.0.to_string(), decimal_field(share.decimal)]);
            csv.row(
                fields
                    .into_iter()
                    .chain(more.unwrap_or_default().into_iter().take(cumulative.len()))
                    .chain(observed.map(|times| times.to_string())),
            )?;
        }
    }
    csv.finish()
}

pub(super) fn summary_csv(answer: &DiceAnswer, out: &mut dyn Write) -> io::Result<()> {
    let chance: &[&str] =
        if answer.condition.is_some() { &["favourable", "probability", "decimal"] } else { &[] };
    let shares = answer
        .percentiles
        .iter()
        .map(|percent| format!("p{}", value_field(&percent.clone().into())))
        .collect_vec();
    let figures = ["roll", "total", "min", "max", "median", "mean", "variance"];
    let mut csv =
        Csv::new(out, &[&figures, chance, &shares.iter().map(String::as_str).collect_vec()].concat())?;
    for roll in &answer.rolls {
        let mut fields = vec![name_field(roll), roll.distribution.total().to_string()];
        fields.extend(
            [roll.distribution.min(), roll.distribution.max(), roll.median]
                .map(|outcome| value_field(&roll.value(outcome))),
        );
        fields.extend([&roll.mean, &roll.variance].map(Quotient::to_string));
        if !roll.has_numbers() {
            fields[2..].fill(String::new());
        }
        if let Some(chance) = &roll.chance {
            let probability = &chance.probability;
            fields.extend([
                chance.favourable.to_string(),
                probability.to_string(),
                decimal_field(probability.to_f64()),
            ]);
        }
        let outcome =
            |percent| percentiles::outcome(roll, percent).map(|outcome| value_field(&roll.value(outcome)));
        fields.extend(answer.percentiles.iter().map(|percent| outcome(percent).unwrap_or_default()));
        if roll.is_void {
            let mean = roll.regret_of_mean.as_ref().map(|_| fields[5].clone());
            fields[1..].fill(String::new());
            fields[5] = mean.unwrap_or_default();
        }
        csv.row(fields)?;
    }
    csv.finish()
}
