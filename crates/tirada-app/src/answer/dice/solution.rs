//! Solves the rolls of some questions, and names them.

use itertools::Itertools;
use tirada::internal::{analysis_of, failed_check, fair_sum, release, room_to_show, syntax_of};
use tirada::question::{Answer, Mean, OddsOrMean, Question};
use tirada::{Accuracy, Budget, Condition, Distribution, ErrorKind, Roll, Versus};

use super::notes::{fraction_kept, hints};
use super::question::Typed;
use super::solved::{Kind, Solved};
use super::strategy::Plan;
use super::titled::Titled;
use crate::fix::Fix;
use crate::form::{Field, Head};
use crate::message::Value;
use crate::note::Remark;
use crate::refusal::Refusal;

/// A text that is no longer than this names its roll.
const LONGEST_TITLE: usize = 60;
/// One that is no longer than this can head a row or a series.
pub(super) const LONGEST_HEADING: usize = 24;

/// The part of an answer that no condition, view or simulation changes.
#[derive(Default)]
pub(super) struct Solution {
    pub(super) rolls: Vec<Solved>,
    /// The outputs of a program that have no outcomes, each with its place among all of them.
    pub(super) empty: Vec<(usize, String)>,
    /// If the rolls are those of one question with sweeps.
    pub(super) sweep: Option<Sweep>,
    /// If they are those of one calculator.
    pub(super) titled: Option<Titled>,
    pub(super) versus: Option<Versus>,
    pub(super) remarks: Vec<Remark>,
}

#[derive(Clone)]
pub(super) struct Sweep {
    /// What each sweep varies.
    pub(super) headings: Vec<String>,
    /// The title of each answer. The rolls go through these for each value of the sweeps.
    pub(super) answers: Vec<String>,
}

/// What is to be kept of each roll.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Needs {
    Everything,
    /// That, and the strategy of a roll with choices.
    Strategy {
        is_shown: bool,
    },
    /// For a long sweep of which no outcomes are shown.
    Summary(Option<Condition>),
}

/// The figures of a plain sum need no counting.
fn outline(question: &Question, roll: &Roll) -> Option<Solved> {
    let (stand_in, [mean, variance], modes) = fair_sum(&syntax_of(roll).root)
        .filter(|_| answers(question) == 1 && roll.label().is_none())?
        .outline()?;
    let figures = Solved::new(roll.text().into(), stand_in);
    Some(Solved {
        title: title(question, roll),
        roll: Some(roll.clone()),
        mean,
        variance,
        median: modes[0],
        modes: modes.into(),
        ..figures
    })
}

impl Solution {
    pub(super) fn of_questions(typed: &Typed, needs: Needs, budget: &mut Budget) -> Result<Self, Refusal> {
        let (questions, mut solution) = (&typed.read()?[..], Self::default());
        let mut was_rounded_to_fit = false;
        for question in questions {
            solution.remarks.extend(hints(question));
            let (first, mut void) = (solution.rolls.len(), None);
            for roll in question.rolls() {
                if needs == Needs::Summary(None)
                    && let Some(outline) = outline(question, roll)
                {
                    solution.rolls.push(outline);
                    continue;
                }
                let refusal = |error| refusal_of(&error, question, roll);
                let with_strategy = matches!(needs, Needs::Strategy { .. })
                    && analysis_of(roll).chooses(&syntax_of(roll).root);
                let found = match tirada::internal::solved(roll, with_strategy, budget) {
                    // One impossible value of a range, or of a form, leaves the other answers standing.
                    Err(error) if *error.kind() == ErrorKind::NeverHolds && has_values_to_try(question) => {
                        void = void.or(Some(refusal(error)));
                        solution.rolls.push(Solved {
                            is_void: true,
                            ..named(question, roll, Solved::new(String::new(), Distribution::constant(0)))
                        });
                        continue;
                    }
                    answer => answer.map_err(refusal)?,
                };
                let odds = match found.answer {
                    OddsOrMean::Odds(answer) => {
                        // A report finds the likeliest results in a list and a hash table of them all.
                        room_to_show(&answer.results, 3.0, budget).map_err(refusal)?;
                        was_rounded_to_fit |= answer.is_rounded_to_fit;
                        solved(question, roll, answer, typed.depth.is_some())
                    }
                    OddsOrMean::Mean(mean) => only_a_mean(question, roll, mean),
                };
                let plan = with_strategy
                    .then(|| Plan::of(found.strategy, needs == Needs::Strategy { is_shown: true }).into());
                solution.rolls.push(Solved { plan, opening: found.opening.map(Into::into), ..odds });
                if let (Needs::Summary(condition), Some(solved)) = (needs, solution.rolls.last_mut())
                    && solved.truncated.is_none()
                    && solved.values.is_none()
                {
                    solved.summarise(condition);
                    release(budget);
                }
            }
            let own = &solution.rolls[first..];
            if let Some(refusal) = void {
                if own.iter().all(Solved::never_holds) {
                    return Err(refusal);
                }
                solution.remarks.push(note!("note-never-holds"));
            }
            let has_fractions =
                |roll: &&Solved| roll.values.iter().flat_map(|values| &**values).any(super::has_fractions);
            solution.remarks.extend(
                own.iter()
                    .filter(has_fractions)
                    .flat_map(|roll| &roll.roll)
                    .take(answers(question))
                    .find_map(|roll| fraction_kept(question, roll)),
            );
        }
        let cuts = || solution.rolls.iter().filter_map(|roll| roll.truncated.as_ref());
        if let Some(bound) = cuts().map(|cut| &cut.bound).max().cloned().map(Value::Bound) {
            let depth = cuts().filter(|cut| cut.cuts_chains).map(|cut| cut.depth).max();
            let cut = depth.map(|depth| {
                note!(
                    "note-depth-reached",
                    cut = message!("explosions-cut", depth = depth, bound = bound.clone())
                )
            });
            let why = match typed.accuracy {
                Accuracy::Estimate => message!("estimate-asked"),
                Accuracy::EstimateIfSlow => message!("estimate-slow"),
                Accuracy::Exact | Accuracy::EstimateIfEndless | Accuracy::EstimateIfTooLarge | _ => {
                    message!("estimate-large")
                }
            };
            let estimated =
                was_rounded_to_fit.then(|| note!("note-estimated", why = why, bound = bound.clone()));
            let is_offered = typed.accuracy == Accuracy::EstimateIfSlow && cut.is_none();
            let estimated =
                estimated.map(|note| if is_offered { note.with_fix(Fix::WorkOutExactly) } else { note });
            let wait =
                (cut.is_none() && estimated.is_none()).then(|| note!("note-tail-dropped", bound = bound));
            solution.remarks.extend(cut.into_iter().chain(estimated).chain(wait));
        }
        solution.remarks.extend(notes_on_games(&solution.rolls));
        let words = |remark: &Remark| remark.text(crate::style::Style::default());
        solution.remarks = solution.remarks.into_iter().unique_by(words).collect();
        let [question] = questions else { return solution.compared(budget) };
        solution.sweep = Sweep::of(question);
        solution.titled = Titled::of(question, answers(question));
        match question.rolls() {
            [first, second] if answers(question) == 2 && are_bound(first, second) => Ok(solution),
            _ => solution.compared(budget),
        }
    }

    pub(super) fn compared(mut self, budget: &mut Budget) -> Result<Self, Refusal> {
        if let [first, second] = &self.rolls[..]
            && self.rolls.iter().all(|roll| roll.has_numbers() && !roll.is_void)
        {
            self.versus = Some(match Solved::axis(self.rolls.iter()) {
                Some(axis) => first
                    .along(&axis, &first.distribution)
                    .versus_within(&second.along(&axis, &second.distribution), budget)?,
                None => first.distribution.versus_within(&second.distribution, budget)?,
            });
        }
        Ok(self)
    }
}

/// A `given` that only checks the inputs says what is wrong with them in the comment on its line.
fn refusal_of(error: &tirada::Error, question: &Question, roll: &Roll) -> Refusal {
    let comment = || {
        let rest_of_line = roll.text()[failed_check(roll)?.end..].lines().next()?;
        Some(rest_of_line.split_once('#')?.1.trim()).filter(|comment| !comment.is_empty())
    };
    let refusal = Refusal::of_input(error, question.text());
    match (*error.kind() == ErrorKind::NeverHolds).then(comment).flatten() {
        Some(why) => refusal!("error-values-clash", why = why),
        None => refusal,
    }
}

fn has_values_to_try(question: &Question) -> bool {
    !question.sweeps().is_empty() || Head::of(question.text()).is_some()
}

fn named(question: &Question, roll: &Roll, odds: Solved) -> Solved {
    let (syntax, own_text) =
        (syntax_of(roll), if answers(question) > 1 { answer_text(roll) } else { roll.text() });
    let name = roll.label().unwrap_or(own_text).into();
    Solved { name, title: title(question, roll), roll: Some(roll.clone()), ..odds }
        .into_test_if(analysis_of(roll).is_test(&syntax.root))
}

fn only_a_mean(question: &Question, roll: &Roll, mean: Mean) -> Solved {
    Solved {
        kind: Kind::Numbers,
        is_void: true,
        mean: (&mean.mean).into(),
        bounds: [Some(mean.bound), None],
        regret_of_mean: Some(mean.regret),
        ..named(question, roll, Solved::new(String::new(), Distribution::constant(0)))
    }
}

fn notes_on_games(rolls: &[Solved]) -> Vec<Remark> {
    let regrets = rolls
        .iter()
        .flat_map(|roll| roll.truncated.iter().map(|cut| &cut.regret).chain(&roll.regret_of_mean));
    // A power of ten is bound enough, and reads the same in every language.
    let regret = regrets
        .max()
        .filter(|regret| !regret.is_zero())
        .map(|regret| format!("1e{}", regret.to_f64().log10().ceil()));
    let only_mean =
        rolls.iter().any(|roll| roll.regret_of_mean.is_some()).then(|| note!("note-only-the-mean"));
    only_mean.into_iter().chain(regret.map(|regret| note!("note-regret", regret = regret))).collect()
}

fn solved(question: &Question, roll: &Roll, mut answer: Answer, has_own_depth: bool) -> Solved {
    let cut_is_a_rule = has_own_depth && answer.truncated.as_ref().is_some_and(|cut| cut.cuts_chains);
    let with_figures = |answer: Answer| Solved {
        truncated: answer.truncated,
        cut_is_a_rule,
        uncut: answer.uncut,
        bounds: [answer.mean_bound, answer.variance_bound],
        ..Solved::of_results(String::new(), answer.results)
    };
    let mut parts = std::mem::take(&mut answer.parts).into_iter().map(with_figures).collect_vec();
    if parts.is_empty() {
        let exact = |results| Solved {
            truncated: answer.truncated.clone(),
            cut_is_a_rule,
            ..Solved::of_results(String::new(), results)
        };
        parts.extend(answer.results.parts().into_iter().flatten().map(exact));
    }
    let (syntax, given) = (syntax_of(roll), answer.given.take());
    let written = syntax.written_parts();
    let part = |(place, odds): (usize, Solved)| {
        let own = written.get(place);
        let title = own.map(|(part, name)| name.map_or_else(|| one_line(text_of(roll, part)), String::from));
        let name = title
            .clone()
            .filter(|name| name.chars().count() <= LONGEST_TITLE)
            .unwrap_or_else(|| format!("#{}", place + 1));
        Solved { name, title: title.unwrap_or_default(), ..odds }
            .into_test_if(own.is_some_and(|(part, _)| analysis_of(roll).is_test(part)))
    };
    Solved {
        parts: parts.into_iter().enumerate().map(part).collect(),
        given,
        ..named(question, roll, with_figures(answer))
    }
}

impl Sweep {
    fn of(question: &Question) -> Option<Self> {
        let fields = Field::all_of(question);
        let heading = |span: &std::ops::Range<usize>| {
            let input = input_at(question, span);
            let place = question.inputs().iter().position(|one| Some(one) == input);
            place.map_or_else(|| question.text()[span.clone()].into(), |place| fields[place].heading())
        };
        let count = answers(question);
        let answer = |roll: &Roll| {
            let is_short = count == 1 && is_short(question.text(), LONGEST_TITLE);
            // The text of the first roll has numbers where the sweeps are.
            let has_sweep = question.sweeps().iter().any(|span| input_at(question, span).is_none());
            let text = if is_short {
                question.text()
            } else if has_sweep && count == 1 {
                &question.text()[answer_start(question, roll)..]
            } else {
                answer_text(roll)
            };
            roll.label().map_or_else(|| shortened(text), String::from)
        };
        let headings: Vec<String> = question.sweeps().iter().map(heading).collect();
        (!headings.is_empty())
            .then(|| Self { headings, answers: question.rolls()[..count].iter().map(answer).collect() })
    }
}

/// Where the last answer starts in a question's own text: after the last `;` that its roll has before it.
fn answer_start(question: &Question, roll: &Roll) -> usize {
    let syntax = syntax_of(roll);
    let start = if syntax.has_own_given() { syntax.answer.start } else { syntax.root.block().1.span.start };
    let before = roll.text()[..start].matches(';').count();
    before
        .checked_sub(1)
        .and_then(|last| question.text().match_indices(';').nth(last))
        .map_or(0, |(at, _)| at + 1)
}

fn input_at<'a>(
    question: &'a Question,
    sweep: &std::ops::Range<usize>,
) -> Option<&'a tirada::question::Input> {
    question.inputs().iter().find(|input| input.span.start <= sweep.end && sweep.start <= input.span.end)
}

/// How many answers a question has.
pub(super) fn answers(question: &Question) -> usize {
    question.rolls().iter().take_while(|roll| roll.swept() == question.rolls()[0].swept()).count()
}

/// Whether two answers of one question depend on the same throw, and so cannot be compared as separate rolls.
fn are_bound(first: &Roll, second: &Roll) -> bool {
    let rolls = |roll| analysis_of(roll).outermost_rolls(syntax_of(roll));
    !rolls(first).is_disjoint(&rolls(second))
}

fn text_of<'a>(roll: &'a Roll, part: &tirada::internal::syntax::Expr) -> &'a str {
    &roll.text()[part.span.clone()]
}

pub(super) fn answer_text(roll: &Roll) -> &str {
    let syntax = syntax_of(roll);
    if syntax.has_own_given() {
        &roll.text()[syntax.answer.clone()]
    } else {
        text_of(roll, syntax.root.block().1)
    }
}

fn is_short(text: &str, longest: usize) -> bool {
    !text.trim().contains('\n') && text.trim().chars().count() <= longest
}

fn one_line(text: &str) -> String {
    text.split_whitespace().join(" ")
}

fn shortened(text: &str) -> String {
    let line = one_line(text);
    if is_short(&line, 2 * LONGEST_TITLE) {
        line
    } else {
        line.chars().take(2 * LONGEST_TITLE).chain(['…']).collect()
    }
}

/// Its label, or its text if that is short, or else its last part; and in a sweep, the values that it has there.
pub(super) fn title(question: &Question, roll: &Roll) -> String {
    let is_alone = answers(question) == 1 && roll.label().is_none();
    let has_statements = !syntax_of(roll).root.block().0.is_empty();
    let own = match roll.label() {
        Some(label) => label.into(),
        None if is_alone
            && (is_short(roll.text(), LONGEST_TITLE) || !has_statements && !roll.text().contains('\n')) =>
        {
            roll.text().trim().into()
        }
        None => shortened(answer_text(roll)),
    };
    if roll.swept().is_empty() || is_alone && !has_statements && is_short(roll.text(), LONGEST_HEADING) {
        return own;
    }
    let value = |(span, value): (_, &i64)| {
        input_at(question, span)
            .map_or_else(|| value.to_string(), |input| format!("{} = {value}", input.name))
    };
    let values = question.sweeps().iter().zip(roll.swept()).map(value).join(", ");
    if answers(question) == 1 { values } else { format!("{own}, {values}") }
}
