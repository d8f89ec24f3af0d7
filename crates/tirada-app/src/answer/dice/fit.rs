//! Real throws beside the odds that they should have: is this die fair?

use std::rc::Rc;

use itertools::Itertools;
use serde_json::json;
use tirada::internal::Quotient;
use tirada::{Count, Fit, Fraction};

use super::Solved;
use super::rolling::yes_or_no;
use crate::data::Exact;
use crate::input;
use crate::refusal::{Refusal, Status};
use crate::report::{Body, Chart, ChartRow, Fact, Mark, Point, Report, Role, Table, cells};
use crate::style::Style;
use crate::work::{Slot, Work};

const MOST_OUTCOMES: usize = 1000;

/// With fewer throws than this to expect of an outcome, the chi-squared curve is not to be trusted.
const FEWEST_EXPECTED: i64 = 5;

#[derive(Clone)]
pub(super) struct Counted {
    pub(super) counts: Vec<u64>,
    /// There is none before there are counts.
    fit: Option<Rc<Fit>>,
}

impl Counted {
    pub(super) fn of(rolls: &[Solved], texts: &[String], work: &mut Work) -> Result<Self, Refusal> {
        let [roll] = rolls else { return Err(refusal!("error-fit-of-several")) };
        if roll.is_void || roll.truncated.is_some() && !roll.cut_is_a_rule {
            return Err(refusal!("error-fit-of-an-estimate"));
        } else if roll.distribution.outcomes().len() > MOST_OUTCOMES {
            return Err(refusal!("error-fit-too-wide", limit = MOST_OUTCOMES).with_status(Status::PastLimit));
        }
        let counts: Vec<u64> =
            texts.iter().map(|text| input::count(text, 0, message!("what-count"))).try_collect()?;
        let mut fit = || {
            work.step(Slot::Fit, (Rc::clone(&roll.distribution), counts.clone()), |(odds, counts), budget| {
                Ok(odds.fit(&counts, budget)?)
            })
        };
        Ok(Self { fit: (!counts.is_empty()).then(&mut fit).transpose()?, counts })
    }

    pub(super) fn json(&self) -> Option<serde_json::Value> {
        let fit = self.fit.as_ref()?;
        Some(
            json!({"statistic": Exact(&fit.statistic), "p": fit.p.as_ref().map(Exact), "approximate_p": fit.approximate_p}),
        )
    }

    pub(super) fn report(&self, roll: &Solved, style: Style) -> Option<Report<'static>> {
        let (fit, throws) = (self.fit.as_deref()?, self.counts.iter().sum::<u64>());
        let chance = fit.p.as_ref().map_or(fit.approximate_p, Fraction::to_f64);
        let (verdict, meaning) = match chance {
            ..0.01 => (key!("fit-very-unusual"), key!("fit-means-doubt")),
            ..0.05 => (key!("fit-unusual"), key!("fit-means-some-doubt")),
            _ if throws < 2 * self.counts.len() as u64 => (key!("fit-too-soon"), key!("fit-means-too-soon")),
            _ => (key!("fit-usual"), key!("fit-means-no-doubt")),
        };
        let approximate = style.rough_percent(fit.approximate_p);
        let percent = fit.p.as_ref().map_or_else(|| format!("≈\u{a0}{approximate}"), |p| style.percent(p));
        let brief = if fit.p.is_some() { format!("=\u{a0}{percent}") } else { percent.clone() };
        let question = say!(style, "fit-question", roll = &roll.title, count = throws);
        let mut report = Report::new(Body::Headline {
            question: question.clone(),
            answer: format!("{} (p {})", say!(style, verdict), brief),
        });
        report.push(
            Role::Main,
            Body::Text(say!(style, "fit-sentence", chance = &percent, meaning = message!(meaning))),
        );
        let exact = fit.p.as_ref().map(|_| Fact::new(say!(style, "fit-exact"), percent));
        let facts = [Fact::new(say!(style, "fit-statistic"), style.with_fraction(&fit.statistic))]
            .into_iter()
            .chain(exact)
            .chain([
                Fact::new(say!(style, "fit-approximate"), approximate),
                Fact::new(say!(style, "fit-freedom"), (self.counts.len() - 1).to_string()),
            ]);
        report.push(Role::Main, Body::Facts(facts.collect()));
        let are_few = fit.expected.iter().any(|expected| *expected < FEWEST_EXPECTED.into());
        let captions = [(fit.p.is_none(), key!("fit-only-approximate")), (are_few, key!("fit-few-throws"))];
        report.extend(
            Role::Main,
            captions.into_iter().filter(|caption| caption.0).map(|(_, key)| Body::Caption(say!(style, key))),
        );
        let labels = outcomes(roll, style);
        report.push(Role::Chart, Body::Chart(self.chart(roll, &labels, question, style)));
        let row = |(place, label): (usize, &String)| {
            cells([
                label.clone(),
                self.counts[place].to_string(),
                style.number(&fit.expected[place]),
                style.number(&fit.terms[place]),
            ])
        };
        let total = cells([
            say!(style, "total"),
            throws.to_string(),
            throws.to_string(),
            style.number(&fit.statistic),
        ]);
        let headings =
            [key!("result"), key!("fit-observed"), key!("fit-expected")].map(|key| say!(style, key));
        let headings = headings.into_iter().chain(["(O\u{a0}−\u{a0}E)²\u{a0}/\u{a0}E".into()]).collect();
        report.push(
            Role::Details,
            Body::Table(Table::of_figures(
                headings,
                labels.iter().enumerate().map(row).chain([total]).collect_vec(),
            )),
        );
        Some(report)
    }

    fn chart(&self, roll: &Solved, labels: &[String], title: String, style: Style) -> Chart<'static> {
        let throws = Count::from(self.counts.iter().sum::<u64>());
        let row = |((outcome, label), &count): ((tirada::Outcome, &String), &u64)| {
            let count = Count::from(count);
            let seen = Point::of_chance(Quotient::new(&count, &throws), style.out_of(&count, &throws), style);
            ChartRow {
                label: label.clone(),
                value: None,
                mark: Mark::None,
                points: vec![roll.point(&outcome.chance(), style), seen],
            }
        };
        Chart {
            title,
            label_heading: say!(style, "result"),
            value_heading: say!(style, "fit-share"),
            series: vec![say!(style, "chance"), say!(style, "observed")],
            observed: vec![1],
            of_chances: true,
            ordered: roll.has_numbers() && !roll.is_test(),
            has_marks: false,
            rows: roll.distribution.outcomes().zip(labels).zip(&self.counts).map(row).collect_vec().into(),
        }
    }
}

/// What each count is of.
pub(super) fn outcomes(roll: &Solved, style: Style) -> Vec<String> {
    let label = |outcome: i64| {
        if roll.is_test() { yes_or_no(&outcome.into(), style) } else { roll.written(outcome, style) }
    };
    roll.distribution.outcomes().map(|outcome| label(outcome.value())).collect()
}
