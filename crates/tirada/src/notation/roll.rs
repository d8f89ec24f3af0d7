//! One roll: solving it, and rolling it.

use std::ops::Range;
use std::str::FromStr;
use std::sync::Arc;

use super::analysis::Analysis;
use super::answer::{Answer, OddsOrMean, Results};
use super::edits::{edited, is_in_word};
use super::evaluate::{Advisor, Settings, Totals};
use super::parser::{self, Parsed};
use super::plan::Plan;
use super::rolled::{Played, Rolled};
use super::roller::{self, Chooser, Roller};
use super::solving::Solved;
use super::sweep::Variant;
use super::syntax::{Expr, Hint, HintKind, Node, Syntax, Tables, Written};
use super::value::Value;
use super::{fixes, question, solving, sums};
use crate::accuracy::Accuracy;
use crate::budget::{Budget, Claim};
use crate::distribution::fair::FairSum;
use crate::distribution::{Condition, Distribution};
use crate::error::{Error, ErrorKind, Result};
use crate::exact::Fraction;
use crate::odds::Mixture;
use crate::random::Throws;

/// The work that one exact chance of an endless roll may take.
const TRUE_CHANCE_WORK: f64 = 1e9;

/// A roll in dice notation, such as `2d6 + 3`, `4d6kh3`, `10d10!cs>=8` or `count(suits(draw(5, cards(52))) = "hearts")`.
///
/// ```
/// use tirada::{Condition, Roll, Throws};
///
/// let attack = Roll::parse("2d20kh1 + 5")?;
/// assert_eq!(attack.solve()?.chance(Condition::AtLeast(15)).to_string(), "319/400");
/// assert_eq!(attack.roll(&mut Throws::recorded(20, [4, 17])?)?.value, 22);
/// # Ok::<(), tirada::Error>(())
/// ```
///
/// [`Self::solve`] and [`Self::roll`] are for results that are whole numbers, and [`Self::answer`] and [`Self::play`] for any.
/// A text with several answers or a sweep is a [`Question`](crate::question::Question).
#[derive(Clone, Debug)]
pub struct Roll {
    variant: Arc<Variant>,
    label: Option<String>,
    pub(super) syntax: Syntax,
    pub(super) analysis: Arc<Analysis>,
    hints: Arc<[Hint]>,
    pub(super) depth: Option<usize>,
    pub(super) accuracy: Accuracy,
}

impl Roll {
    /// Reads a roll. The spans of its errors, now and later, point into `text`.
    ///
    /// # Errors
    ///
    /// If the text is no roll, or could be read in two ways. The error has the place, and often the text that was meant.
    pub fn parse(text: &str) -> Result<Self> {
        let mut rolls = Self::all_of(&Variant::whole(text), parser::parse(text).map_err(fixes::checked)?);
        match rolls.get(1) {
            Some(second) => Err(ErrorKind::SeveralAnswers.at(second.syntax.root.block().1.span.clone())),
            None => Ok(rolls.swap_remove(0)),
        }
    }

    /// One for each answer.
    pub(super) fn all_of(variant: &Variant, parsed: Parsed) -> Vec<Self> {
        let (variant, hints) = (Arc::new(variant.clone()), Arc::from(parsed.hints));
        let roll = |(label, syntax, analysis)| Self {
            variant: Arc::clone(&variant),
            label,
            syntax,
            analysis: Arc::new(analysis),
            hints: Arc::clone(&hints),
            depth: None,
            accuracy: Accuracy::default(),
        };
        parsed.answers.into_iter().map(roll).collect()
    }

    /// Stops every chain of explosions after this many extra rolls.
    ///
    /// Without it, an answer takes the least depth at which the chance of stopping any chain is under 10⁻¹², and
    /// rolling never stops one.
    pub fn with_depth(self, depth: usize) -> Self {
        Self { depth: Some(depth), ..self }
    }

    /// Says when its answer may be an estimate.
    ///
    /// ```
    /// use tirada::{Accuracy, Budget, Condition, Roll};
    ///
    /// let flips = Roll::parse("1000000dc")?.with_accuracy(Accuracy::EstimateIfTooLarge);
    /// let answer = flips.answer(&mut Budget::new())?;
    /// let chance = answer.results.as_numbers().unwrap().chance(Condition::AtLeast(500_500));
    /// assert_eq!(format!("{:.9}", chance.to_f64()), "0.158897346");
    /// assert!(answer.truncated.unwrap().bound.to_f64() < 1e-12);
    /// assert_eq!(answer.uncut.unwrap().variance.unwrap().to_string(), "250000");
    /// # Ok::<(), tirada::Error>(())
    /// ```
    pub fn with_accuracy(self, accuracy: Accuracy) -> Self {
        Self { accuracy, ..self }
    }

    /// The roll as it was written. For one of a question's rolls it is the whole question, with a value for each sweep.
    pub fn text(&self) -> &str {
        &self.variant.text
    }

    /// The word before its answer, as in `"advantage": 2d20kh1`.
    pub fn label(&self) -> Option<&str> {
        self.label.as_deref()
    }

    /// The value that each sweep of its question has in it.
    pub fn swept(&self) -> &[i64] {
        &self.variant.values
    }

    /// The exact distribution, under the default limits. A depth that you set is a rule of the game, and so exact.
    ///
    /// # Errors
    ///
    /// If the roll has no meaning for some throw, such as a division by zero, or is past the limits. Also if a result can be
    /// a fraction, a word or a tuple, as that of `d6/2` can, or if there is only an estimate, as for `d6!` and for a wait:
    /// [`Self::answer`] takes all of those.
    pub fn solve(&self) -> Result<Distribution> {
        self.solve_within(&mut Budget::new())
    }

    /// [`Self::solve`] under a budget.
    pub fn solve_within(&self, budget: &mut Budget) -> Result<Distribution> {
        let answer = solving::answer(self, Accuracy::Exact, budget).map_err(|error| {
            if *error.kind() == ErrorKind::NotExact {
                Error::from(ErrorKind::OnlyAnEstimate).moved(error.span())
            } else {
                error
            }
        });
        answer.and_then(|answer| answer.results.into_numbers()).map_err(|error| self.refusal(error))
    }

    /// The odds of its results, which may be fractions, words or tuples, with their bound if they are an estimate.
    ///
    /// # Errors
    ///
    /// If the roll has no meaning for some throw, or is past the limits.
    pub fn answer(&self, budget: &mut Budget) -> Result<Answer> {
        self.worked_out(budget).map_err(|error| self.refusal(error))
    }

    /// [`Self::answer`], or only the mean of a game whose odds do not fit. That needs an [`Accuracy`] that allows estimates
    /// of what is too large.
    ///
    /// # Errors
    ///
    /// As for [`Self::answer`].
    pub fn odds_or_mean(&self, budget: &mut Budget) -> Result<OddsOrMean> {
        let wanted = Settings { a_mean_will_do: true, ..Settings::first(self.depth) };
        solving::solved(self, self.accuracy, wanted, budget)
            .map(|solved| solved.answer)
            .map_err(|error| self.refusal(error))
    }

    /// With its place in the question, and the fixes that work.
    pub(super) fn refusal(&self, error: Error) -> Error {
        let error =
            fixes::with_what_was_meant(error.at(self.syntax.root.span.clone()), self.text(), &self.syntax);
        question::refusal(error, &self.variant)
    }

    /// Another tree over the same text.
    pub(super) fn with_root(&self, root: Expr, tables: &Arc<Tables>, shared: usize) -> Self {
        let syntax = Syntax::new(root, tables, shared, self.syntax.answer.clone());
        Self { analysis: Arc::new(Analysis::of(&syntax)), syntax, ..self.clone() }
    }

    pub(super) fn plan(&self) -> Plan<'_> {
        Plan::new(&self.syntax, &self.analysis)
    }

    pub(super) fn worked_out(&self, budget: &mut Budget) -> Result<Answer> {
        solving::answer(self, self.accuracy, budget)
    }

    /// The exact chance of a condition in a roll that has no last outcome, with no chain cut.
    ///
    /// It is known where explosions and waits only raise the result: everything past the target is then one outcome. It
    /// is `None` for other rolls, under a depth of your own, and where it would take more than about a second.
    ///
    /// ```
    /// use tirada::{Budget, Condition, Roll};
    ///
    /// let chance = Roll::parse("{d8!, d6!}kh1")?.uncut_chance(Condition::AtLeast(8), &mut Budget::new())?;
    /// assert_eq!(chance.unwrap().to_string(), "71/288");
    /// # Ok::<(), tirada::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the budget's watcher stops it.
    pub fn uncut_chance(&self, condition: Condition, budget: &mut Budget) -> Result<Option<Fraction>> {
        if self.depth.is_some() {
            Ok(None)
        } else {
            solving::true_chance(self, condition, TRUE_CHANCE_WORK, budget)
        }
    }

    /// Rolls the dice.
    ///
    /// # Errors
    ///
    /// If this throw has no meaning or takes over a million dice, if its result is no whole number, or if recorded throws run out.
    pub fn roll(&self, throws: &mut Throws) -> Result<Rolled> {
        self.roll_within(throws, &mut Budget::new())
    }

    /// [`Self::roll`] under a budget.
    pub fn roll_within(&self, throws: &mut Throws, budget: &mut Budget) -> Result<Rolled> {
        self.play(1, throws, budget)?.swap_remove(0).into_rolled().map_err(|error| self.refusal(error))
    }

    /// Rolls the dice and deals the cards, so many times, and keeps all that came up.
    ///
    /// # Errors
    ///
    /// At once if `times` is too many for the budget. Otherwise if a throw has no meaning or takes over a million dice, if
    /// a `given` does not hold in a million tries, or if recorded throws run out.
    pub fn play(&self, times: u64, throws: &mut Throws, budget: &mut Budget) -> Result<Vec<Played>> {
        let (mut all, mut claim) = (Vec::new(), Claim::default());
        self.roll_often(times, true, throws, budget, |result, roller| {
            result.claim_a_copy(&mut claim, roller.budget)?;
            claim.add(roller::cost_of_rolls(1, roller.log.len(), true).bytes, roller.budget)?;
            all.push(Played::new(&result, roller));
            Ok(())
        })?;
        Ok(all)
    }

    /// Rolls it many times, and gives how often each result came up: the ways are counts, and their total is `times`.
    ///
    /// It throws every die and uses none of the exact methods, so it is a check on them.
    ///
    /// # Errors
    ///
    /// If `times` is 0, or as for [`Self::play`].
    pub fn simulate(&self, times: u64, throws: &mut Throws, budget: &mut Budget) -> Result<Results> {
        let mut counts = Mixture::new();
        self.roll_often(times, false, throws, budget, |result, roller| {
            counts.add_certain_within(result, 1u8.into(), roller.budget)
        })?;
        let totals = Totals::Mixed(counts.finish().ok_or(ErrorKind::NoTries)?);
        totals.room_for_results(budget)?;
        Results::of(totals)
    }

    /// The first roll tells what the others will cost.
    fn roll_often(
        &self,
        times: u64,
        are_kept: bool,
        chooser: &mut dyn Chooser,
        budget: &mut Budget,
        mut take: impl FnMut(Value, &mut Roller) -> Result<()>,
    ) -> Result<()> {
        let (plan, mut for_advice) = (self.plan(), budget.alike());
        let mut advisor = Advisor::new(&plan, self.depth, &mut for_advice);
        let mut roller = Roller::new(&self.syntax, &self.analysis, chooser, &mut advisor, self.depth, budget);
        roller.turns = are_kept.then(Vec::new);
        let rolled = (0..times).try_for_each(|done| {
            take(roller.roll()?, &mut roller)?;
            if done == 0 {
                roller.budget.admit(roller::cost_of_rolls(times, roller.log.len(), are_kept))
            } else {
                Ok(())
            }
        });
        rolled.map_err(|error| {
            // Only the exact method can tell what never holds or ends from what seldom does.
            let is_endless = matches!(
                error.kind(),
                ErrorKind::TooManyTries { .. }
                    | ErrorKind::TooManyCalls { .. }
                    | ErrorKind::TooManyDice { .. }
            );
            let never = is_endless.then(|| self.worked_out(budget).err()).flatten();
            let is_sure =
                |never: &Error| matches!(never.kind(), ErrorKind::NeverHolds | ErrorKind::MayNotEnd { .. });
            self.refusal(never.filter(is_sure).unwrap_or(error))
        })
    }
}

impl FromStr for Roll {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text)
    }
}

/// The syntax tree of a roll. Its spans point into [`Roll::text`].
pub fn syntax_of(roll: &Roll) -> &Syntax {
    &roll.syntax
}

/// What the text of a roll tells of the parts of its syntax tree.
pub fn analysis_of(roll: &Roll) -> &Analysis {
    &roll.analysis
}

/// What in a roll is often not what was meant, one of each kind. Another text for its question is given only if that
/// has an answer.
pub fn hints(roll: &Roll) -> Vec<Hint> {
    let words = &roll.syntax.tables.words;
    let unknown = |tested: &Expr| {
        let written = roll.text()[tested.span.clone()].trim_matches(super::lexical::QUOTES);
        let likeness = |word: &&String| strsim::jaro(&word.to_lowercase(), &written.to_lowercase());
        let others = words.iter().filter(|word| (0.8..1.0).contains(&likeness(word)));
        let nearest = others.max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        let other = nearest.map(|word| {
            format!("{}\"{word}\"{}", &roll.text()[..tested.span.start], &roll.text()[tested.span.end..])
        });
        Hint { kind: HintKind::UnknownWord(written.into()), other }
    };
    let mut hints: Vec<Hint> = Vec::new();
    let unknown_words = roll.syntax.unknown_words().into_iter().take(3).map(unknown);
    for Hint { kind, other } in roll.hints.iter().cloned().chain(unknown_words) {
        if hints.iter().all(|earlier| earlier.kind != kind) {
            let other = other
                .and_then(|other| roll.variant.restored(other))
                .filter(|other| fixes::tried(other).is_ok());
            hints.push(Hint { kind, other });
        }
    }
    hints
}

/// For a roll whose results can be fractions: the hint that offers `floor`, if they come from dividing dice.
pub fn floored(roll: &Roll) -> Option<Hint> {
    let rounded = |division: &Expr| {
        let Range { start, end } = division.span;
        let is_in_brackets = roll.text()[..start].ends_with('(') && roll.text()[end..].starts_with(')');
        let is_an_argument = roll.text()[..start].trim_end_matches('(').ends_with(is_in_word);
        if is_in_brackets && !is_an_argument && !roll.text()[end + 1..].starts_with(is_in_word) {
            vec![(start - 1..start - 1, "floor".to_string())]
        } else {
            vec![(start..start, "floor(".into()), (end..end, ")".into())]
        }
    };
    let divisions = roll.syntax.trees().flat_map(|tree| roll.analysis.divisions(tree));
    let edits: Vec<_> = divisions.flat_map(rounded).collect();
    let other = (!edits.is_empty()).then(|| edited(roll.text(), edits))?;
    let other = roll.variant.restored(other).filter(|other| fixes::tried(other).is_ok());
    Some(Hint { kind: HintKind::FractionKept, other })
}

/// Some answers of one question as one roll, whose result is the tuple of theirs, so that they see the same throws. Of
/// several, none may have a `given` of its own.
pub fn together(answers: &[&Roll]) -> Roll {
    fn joined(all: &[&Expr], shared: usize) -> Expr {
        let span = all[0].span.start..all[all.len() - 1].span.end;
        let rests: Vec<&Expr> = all.iter().filter_map(|one| one.parts().pop()).collect();
        let node = if shared == 0 {
            Node::Tuple(all.iter().map(|&one| one.clone()).collect())
        } else if let Node::Then(statement, _) = &all[0].node {
            Node::Then(statement.clone(), Box::new(joined(&rests, shared - 1)))
        } else {
            Node::Retry(Written::Given, Box::new(joined(&rests, shared)))
        };
        Expr::new(node, span)
    }
    if let [only] = answers {
        return (*only).clone();
    }
    let roots: Vec<&Expr> = answers.iter().map(|answer| &answer.syntax.root).collect();
    let Syntax { tables, shared, .. } = &answers[0].syntax;
    answers[0].with_root(joined(&roots, *shared), tables, *shared)
}

/// The dice and the constant that some part of a roll adds up, if that is all it does.
pub fn fair_sum(expr: &Expr) -> Option<FairSum> {
    sums::fair(expr)
}

/// Rolls with any way of choosing faces, so that a test can follow every one.
pub fn play_with(roll: &Roll, chooser: &mut dyn Chooser) -> Result<Played> {
    let mut played = None;
    roll.roll_often(1, true, chooser, &mut Budget::new(), |result, roller| {
        played = Some(Played::new(&result, roller));
        Ok(())
    })?;
    played.ok_or_else(|| ErrorKind::NoTries.into())
}

/// [`Roll::odds_or_mean`], with the choice that the roll starts with, and if it is asked for, its whole strategy.
pub fn solved(roll: &Roll, with_strategy: bool, budget: &mut Budget) -> Result<Solved> {
    let has_choices = roll.syntax.has_choices();
    let wanted =
        Settings { a_mean_will_do: true, weighs_the_opening: has_choices, ..Settings::first(roll.depth) };
    let mut find =
        |wanted| solving::solved(roll, roll.accuracy, wanted, budget).map_err(|error| roll.refusal(error));
    let solved = find(Settings { records_choices: with_strategy && has_choices, ..wanted })?;
    // Some ways of making an endless roll exact cannot count choices, so an estimate may be needless.
    let may_be_needless = matches!(&solved.answer, OddsOrMean::Odds(answer) if answer.truncated.is_some() && !answer.is_rounded_to_fit);
    if with_strategy && has_choices && may_be_needless {
        return Ok(Solved { strategy: solved.strategy, ..find(wanted)? });
    }
    Ok(solved)
}
