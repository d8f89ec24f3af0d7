//! A question asked backwards: the input at which an answer reaches a chance or a mean.

use std::cmp::Ordering;
use std::ops::{Bound, RangeBounds};

use dashu_int::UBig;
use dashu_ratio::RBig;

use super::Roll;
use super::answer::{OddsOrMean, Results};
use super::question::Question;
use crate::budget::Budget;
use crate::distribution::Condition;
use crate::error::{ErrorKind, Result};
use crate::exact::{Fraction, Quotient};

/// The most whole numbers that are tried.
const MOST_STEPS: u64 = 100_000;

/// A crossing is found to within its range over this.
const FINENESS: i64 = 1_000_000_000;

/// The work of reading a question again, for each byte of its text.
const READING_WORK: f64 = 400.0;

/// What [`Question::find`] looks for. The figure of an answer is its mean, which for a test is its chance.
#[derive(Clone, Debug)]
pub struct Search {
    input: String,
    ends: [Fraction; 2],
    is_whole: bool,
    reach: Fraction,
    answer: usize,
    condition: Option<(Bound<Fraction>, Bound<Fraction>)>,
}

/// What [`Question::find`] gives.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Found {
    /// The input's value.
    pub value: Fraction,
    /// The question with that value written in.
    pub question: Question,
    /// The same for the last whole number before it that has an answer, if the search was of whole numbers.
    pub before: Option<(Fraction, Question)>,
}

impl Search {
    /// For the first whole number from `low` to `high` at which the figure equals `reach` or has crossed it.
    pub fn whole(input: &str, low: i64, high: i64, reach: Fraction) -> Self {
        Self { is_whole: true, ..Self::crossing(input, low.into(), high.into(), reach) }
    }

    /// For any number between the ends at which the figure crosses `reach`, to within 10⁻⁹ of their distance.
    pub fn crossing(input: &str, low: Fraction, high: Fraction, reach: Fraction) -> Self {
        Self { input: input.into(), ends: [low, high], is_whole: false, reach, answer: 0, condition: None }
    }

    /// Takes the figure from another answer than the first, by its place from 0.
    pub fn of_answer(self, answer: usize) -> Self {
        Self { answer, ..self }
    }

    /// Makes the figure the chance of a result in this range.
    pub fn of_results_in(self, range: impl RangeBounds<Fraction>) -> Self {
        Self { condition: Some((range.start_bound().cloned(), range.end_bound().cloned())), ..self }
    }
}

/// The answer at one value.
struct Trial {
    value: Fraction,
    question: Question,
    figure: Fraction,
    /// Where the figure stands to the one that is looked for, unless it is an estimate that is too close to tell.
    side: Option<Ordering>,
}

impl Question {
    /// The value of an input at which an answer reaches a chance or a mean.
    ///
    /// ```
    /// use tirada::Budget;
    /// use tirada::question::{Question, Search};
    ///
    /// // How many dice give a six nine times in ten?
    /// let question = Question::parse("let n = 1; has((n)d6, 6)")?;
    /// let found = question.find(&Search::whole("n", 1, 100, "90%".parse()?), &mut Budget::new())?;
    /// assert_eq!(found.value, 13.into());
    /// # Ok::<(), tirada::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`ErrorKind::NotReached`] if the figure stays on one side. Also if the question has no such input or answer, has
    /// another range in it, or is refused at a value that is tried. A whole number at which a `given` cannot hold is passed over.
    pub fn find(&self, search: &Search, budget: &mut Budget) -> Result<Found> {
        let [low, high] = &search.ends;
        if low > high {
            let [low, high] = [low, high].map(|end| end.floor().unwrap_or_default());
            return Err(ErrorKind::BackwardRange { low, high }.into());
        }
        if search.is_whole { self.first_whole(search, budget) } else { self.bisected(search, budget) }
    }

    fn first_whole(&self, search: &Search, budget: &mut Budget) -> Result<Found> {
        let [low, high] = search.ends.each_ref().map(|end| end.floor().unwrap_or_default());
        let (mut first, mut last) = (None, None::<Trial>);
        for value in low..=high {
            if value.abs_diff(low) == MOST_STEPS {
                return Err(ErrorKind::TooManySteps { limit: MOST_STEPS }.into());
            }
            let trial = match self.tried(search, value.into(), budget) {
                Err(error) if *error.kind() == ErrorKind::NeverHolds => continue,
                trial => trial?,
            };
            let side = trial.side.ok_or_else(|| ErrorKind::TooCloseToTell { at: value.to_string() })?;
            if side.is_eq() || last.as_ref().is_some_and(|last| last.side != trial.side) {
                let before = last.map(|last| (last.value, last.question));
                return Ok(Found { value: trial.value, question: trial.question, before });
            }
            first.get_or_insert_with(|| trial.figure.clone());
            last = Some(trial);
        }
        Err(first
            .zip(last)
            .map_or(ErrorKind::NeverHolds, |(first, last)| not_reached(&first, &last.figure))
            .into())
    }

    /// Only short decimals are tried, so a crossing at one, such as 0.25, is found exactly.
    fn bisected(&self, search: &Search, budget: &mut Budget) -> Result<Found> {
        let found = |trial: Trial| Ok(Found { value: trial.value, question: trial.question, before: None });
        let is_there = |trial: &Trial| trial.side.is_none_or(Ordering::is_eq);
        let mut low = self.tried(search, search.ends[0].clone(), budget)?;
        if is_there(&low) {
            return found(low);
        }
        let mut high = self.tried(search, search.ends[1].clone(), budget)?;
        if high.side == low.side {
            return Err(not_reached(&low.figure, &high.figure).into());
        }
        let (width, mut steps_in_one) = (&high.value - &low.value, UBig::ONE);
        while width.0.clone() * &steps_in_one < RBig::from(FINENESS) {
            steps_in_one *= 10u8;
        }
        while !is_there(&high) {
            let middle = ((&low.value + &high.value).0 * &steps_in_one / RBig::from(2)).round();
            let middle = Fraction::of(middle, steps_in_one.clone());
            if middle <= low.value || middle >= high.value {
                break;
            }
            let trial = self.tried(search, middle, budget)?;
            (low, high) = if trial.side == low.side { (trial, high) } else { (low, trial) };
        }
        found(high)
    }

    fn tried(&self, search: &Search, value: Fraction, budget: &mut Budget) -> Result<Trial> {
        budget.spend(READING_WORK * self.text().len() as f64)?;
        let question = self.clone().with_input(&search.input, &written(&value))?;
        if !question.sweeps().is_empty() {
            return Err(ErrorKind::SearchInSweep.into());
        }
        let roll = question.rolls().get(search.answer).ok_or(ErrorKind::NoFigure)?;
        let (figure, bound) = budget.briefly(|budget| figure_of(roll, search, budget))?;
        let is_clear = bound.is_zero() || (&figure - &search.reach).abs() > bound;
        Ok(Trial { value, side: is_clear.then(|| figure.cmp(&search.reach)), question, figure })
    }
}

/// As a decimal where it is one. With three decimals it could be a number of thousands, so it gets a fourth.
fn written(value: &Fraction) -> String {
    let decimal = Quotient::from(value).exact_decimal(0).filter(|decimal| decimal.len() < 18);
    let has_three =
        |decimal: &String| decimal.split_once('.').is_some_and(|(_, decimals)| decimals.len() == 3);
    decimal.map_or_else(
        || value.to_string(),
        |decimal| if has_three(&decimal) { decimal + "0" } else { decimal },
    )
}

fn not_reached(first: &Fraction, last: &Fraction) -> ErrorKind {
    let [first, last] = [first, last].map(|figure| figure.to_f64().to_string());
    ErrorKind::NotReached { first, last }
}

/// The figure, and the most that it can be off by.
fn figure_of(roll: &Roll, search: &Search, budget: &mut Budget) -> Result<(Fraction, Fraction)> {
    let exactly = |figure| (figure, Fraction::default());
    let answer = match (roll.odds_or_mean(budget)?, &search.condition) {
        (OddsOrMean::Odds(answer), _) => answer,
        (OddsOrMean::Mean(mean), None) => return Ok((mean.mean, mean.bound)),
        (OddsOrMean::Mean(_), Some(_)) => return Err(ErrorKind::NoFigure.into()),
    };
    let Some(range) = &search.condition else {
        let true_mean = answer.uncut.and_then(|uncut| uncut.mean).map(exactly);
        return true_mean
            .or_else(|| answer.results.mean().zip(answer.mean_bound))
            .ok_or_else(|| ErrorKind::NoFigure.into());
    };
    let is_a_rule = |cuts_chains: bool| cuts_chains && roll.depth.is_some();
    let bound =
        answer.truncated.filter(|cut| !is_a_rule(cut.cuts_chains)).map(|cut| cut.bound).unwrap_or_default();
    match &answer.results {
        Results::Numbers(numbers) => {
            let condition = whole_numbers(range);
            let chance = numbers.chance(condition);
            let is_in_doubt = !bound.is_zero() && (&chance - &search.reach).abs() <= bound;
            let exact = if is_in_doubt { roll.uncut_chance(condition, budget)? } else { None };
            Ok(exact.map_or((chance, bound), exactly))
        }
        Results::Values(odds) if answer.results.ends().is_some() => Ok((
            odds.chance(|value| value.to_fraction().is_some_and(|number| range.contains(&number))),
            bound,
        )),
        Results::Values(_) => Err(ErrorKind::NoFigure.into()),
    }
}

fn whole_numbers((low, high): &(Bound<Fraction>, Bound<Fraction>)) -> Condition {
    let floor = |end: &Fraction| end.floor().unwrap_or(if end.is_negative() { i64::MIN } else { i64::MAX });
    let ceiling = |end: &Fraction| floor(end).saturating_add((!end.0.is_int()).into());
    let first = match low {
        Bound::Included(low) => ceiling(low),
        Bound::Excluded(low) => floor(low).saturating_add(1),
        Bound::Unbounded => i64::MIN,
    };
    let last = match high {
        Bound::Included(high) => floor(high),
        Bound::Excluded(high) => ceiling(high).saturating_sub(1),
        Bound::Unbounded => i64::MAX,
    };
    Condition::Between(first, last)
}
