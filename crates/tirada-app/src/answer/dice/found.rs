//! A question asked backwards: reading what to look for, and saying what was found.

use std::rc::Rc;

use itertools::Itertools;
use serde_json::json;
use tirada::internal::{analysis_of, syntax_of};
use tirada::question::{Question, Search};
use tirada::{Budget, ErrorKind, Fraction};

use super::Solved;
use super::data::ValueJson;
use super::question::{FindInput, Typed};
use super::solution::{Needs, Solution, answer_text, answers};
use super::target::{self, Target};
use crate::form::{Field, parted};
use crate::message::Value;
use crate::refusal::Refusal;
use crate::report::{Block, Body, Report, Role, Table, cells};
use crate::style::Style;
use crate::work::{Slot, Work};

pub(super) struct Found {
    value: Fraction,
    /// The question with that value written in.
    text: String,
    /// The input and the answer: at the whole number before, if there is one, and at the value.
    steps: Vec<(Field, Solved)>,
    /// What the answer is called.
    title: String,
    condition: Option<Target>,
    reach: Fraction,
    is_whole: bool,
}

impl Found {
    /// Leaves the question with the value that was found.
    pub(super) fn of(
        typed: &mut Typed,
        find: FindInput,
        condition: Option<Target>,
        work: &mut Work,
    ) -> Result<Rc<Self>, Refusal> {
        let (name, _) = ends_of(&find.range)?;
        let is_its = |setting: &String| {
            parted(setting).is_ok_and(|(own, _)| own.trim().to_lowercase() == name.to_lowercase())
        };
        typed.set.retain(|setting| !is_its(setting));
        let found = work.step(Slot::Search, (typed.clone(), find, condition), Self::search)?;
        (typed.texts, typed.set) = (vec![found.text.clone()], Vec::new());
        Ok(found)
    }

    fn search(
        (typed, find, condition): (Typed, FindInput, Option<Target>),
        budget: &mut Budget,
    ) -> Result<Self, Refusal> {
        let (name, ends) = ends_of(&find.range)?;
        // Each end must suit the input, and the others.
        let at = |end: &str| {
            Typed { set: [&typed.set[..], &[format!("{name}={end}")]].concat(), ..typed.clone() }.read()
        };
        let (_, [question]) = (at(ends[1])?, &at(ends[0])?[..]) else {
            return Err(refusal!("error-search-of-several"));
        };
        let field_of = |question: &Question| {
            let fields = Field::all_of(question).into_iter().filter(|field| field.is_named(name));
            fields
                .min_by_key(|field| field.name != name)
                .ok_or_else(|| refusal!("error-unknown-input", name = name))
        };
        let field = field_of(question)?;
        let slip = |slip| refusal!("error-bad-input").reworded(message!("slip-in", name = name, slip = slip));
        let ([low, high], is_whole) = field.read_search(ends).map_err(slip)?;
        let place = place_of_answer(question, find.of.as_deref())?;
        let roll = &question.rolls()[place];
        let is_a_chance = condition.is_some() || analysis_of(roll).is_test(&syntax_of(roll).root);
        let reach = read_reach(&find.reach, is_a_chance)?;
        let search = match (low.floor(), high.floor()) {
            (Some(low), Some(high)) if is_whole => Search::whole(&field.name, low, high, reach.clone()),
            _ => Search::crossing(&field.name, low, high, reach.clone()),
        };
        let search = condition
            .clone()
            .map(Target::bounds)
            .into_iter()
            .fold(search.of_answer(place), Search::of_results_in);
        let found = question.find(&search, budget).map_err(|error| {
            let ErrorKind::NotReached { first, last, .. } = error.kind() else {
                // Its place is in a text that nobody typed.
                return Refusal::from(error).without_fixes();
            };
            let figure = if is_a_chance { Value::Chance } else { Value::Figure };
            let [first, last] = [first, last].map(|text| figure(text.parse().unwrap_or_default()));
            let (reach, [low, high]) = (find.reach.trim(), ends);
            Refusal::from(error.clone()).reworded(message!(
                if is_whole { key!("search-fell-short") } else { key!("search-ends-fall-short") },
                reach = reach,
                first = first,
                last = last,
                low = low,
                high = high
            ))
        })?;
        let mut steps = Vec::new();
        for question in found.before.iter().map(|(_, question)| question).chain([&found.question]) {
            let typed = Typed { texts: vec![question.text().into()], set: Vec::new(), ..typed.clone() };
            let roll = Solution::of_questions(&typed, Needs::Everything, budget)?.rolls.swap_remove(place);
            steps.push((
                field_of(question)?,
                Solved { chance: condition.as_ref().map(|target| roll.chance_of(target)), ..roll },
            ));
        }
        let title = roll.label().unwrap_or_else(|| answer_text(roll)).split_whitespace().join(" ");
        Ok(Self {
            value: found.value,
            text: found.question.text().into(),
            steps,
            title,
            condition,
            reach,
            is_whole,
        })
    }

    pub(super) fn json(&self) -> serde_json::Value {
        json!({"name": self.steps[0].0.name, "value": ValueJson(self.value.clone().into())})
    }

    /// Opens a report of the answer at the value that was found.
    pub(super) fn lead(&self, report: &mut Report, style: Style) {
        let (field, roll) = &self.steps[self.steps.len() - 1];
        let title = [self.title.clone()]
            .into_iter()
            .chain(self.condition.as_ref().map(|target| target.in_words(style)))
            .join(", ");
        let (sentence, reach, heading) = if roll.asked().is_some() {
            (
                key!("search-chance"),
                format!("{}\u{a0}%", style.exactly(&(&self.reach * 100), 6)),
                key!("chance"),
            )
        } else {
            (key!("search-mean"), style.exactly(&self.reach, 6), key!("mean"))
        };
        let how = if self.is_whole { key!("search-first-whole") } else { key!("search-crossing") };
        let heights = self.steps.iter().map(|(_, roll)| roll.figure(style).height).collect_vec();
        let way = if matches!(heights[..], [before, after] if after < before) { "down" } else { "up" };
        let row =
            |(field, roll): &(Field, Solved)| cells([field.shown(style.language), roll.figure(style).text]);
        let table = Table::of_figures(
            vec![field.label.clone(), say!(style, heading)],
            self.steps.iter().map(row).collect_vec(),
        );
        let blocks = [
            Body::Headline { question: field.label.clone(), answer: field.shown(style.language) },
            Body::Text(say!(style, sentence, how = message!(how), title = title, reach = reach, way = way)),
            Body::Table(table),
        ];
        report.blocks.splice(..0, blocks.map(|body| Block { role: Role::Sought, body }));
    }
}

/// `NAME=LOW..HIGH` in its parts.
fn ends_of(range: &str) -> Result<(&str, [&str; 2]), Refusal> {
    let parts = range.split_once('=').and_then(|(name, ends)| Some((name, ends.split_once("..")?)));
    let (name, (low, high)) = parts.ok_or_else(|| refusal!("error-bad-search", text = range))?;
    Ok((name.trim(), [low.trim(), high.trim()]))
}

fn place_of_answer(question: &Question, of: Option<&str>) -> Result<usize, Refusal> {
    let (Some(of), rolls) = (of.map(str::trim), &question.rolls()[..answers(question)]) else { return Ok(0) };
    let by_label = rolls
        .iter()
        .position(|roll| roll.label().is_some_and(|label| label.to_lowercase() == of.to_lowercase()));
    let by_number = || of.parse::<usize>().ok()?.checked_sub(1).filter(|&place| place < rolls.len());
    by_label
        .or_else(by_number)
        .ok_or_else(|| refusal!("error-unknown-answer", text = of, count = rolls.len()))
}

fn read_reach(text: &str, is_a_chance: bool) -> Result<Fraction, Refusal> {
    if !is_a_chance {
        return if text.contains('%') {
            Err(refusal!("error-reach-is-a-mean"))
        } else {
            target::number(text)
        };
    }
    let chance = text.parse::<Fraction>().ok().filter(|chance| !chance.is_negative() && *chance <= 1.into());
    chance.ok_or_else(|| refusal!("error-reach-is-a-chance", text = text.trim()))
}
