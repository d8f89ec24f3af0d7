//! `best` and `worst`: the option with the greatest mean, or the least.
//!
//! Every name that an option reads has one case by then, or is a hand on a table, whose readings split the cases further.
//! So a choice knows all that is named and matters, and nothing that an option itself rolls.

use std::ops::Range;

use dashu_int::IBig;
use dashu_ratio::{RBig, Relaxed};

use super::blocks::Bindings;
use super::ledger::Ledger;
use super::spread::{Case, Spread};
use super::{Evaluator, Flow, Stop};
use crate::error::ErrorKind;
use crate::exact::Fraction;
use crate::notation::analysis::Want;
use crate::notation::syntax::{Each, Expr, Goal, Node, Source};
use crate::odds::Outcomes;

/// One line of a strategy.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Choice {
    /// The bytes of the roll's text that hold the `best` or the `worst`.
    pub span: Range<usize>,
    /// Each name that the options read, with its value as it could be written.
    pub known: Vec<(String, String)>,
    /// What is chosen.
    pub chosen: Chosen,
    /// The mean that it gives.
    pub mean: Fraction,
}

/// An option.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Chosen {
    /// The argument at these bytes of the text.
    Argument(Range<usize>),
    /// This value, for the target of an each.
    Value(String),
}

pub(super) struct Decision {
    /// Among the arguments, or among all that an each goes over.
    pub(super) place: usize,
    /// Not reduced, since it is mostly just compared.
    mean: Relaxed,
    result: (Spread, Ledger),
}

impl<'a> Evaluator<'a, '_> {
    pub(super) fn choose(
        &mut self,
        whole: &'a Expr,
        goal: Goal,
        options: &'a [Expr],
        want: Want,
    ) -> Flow<Spread> {
        if let Some(Source::Members(hand) | Source::Subsets(hand)) =
            Each::among(options).map(|each| &each.source)
            && let Node::Name(name) = hand.node
            && let Spread::Sure(Case::Hand(view)) = &self.names[name]
            && view.tables().is_some()
        {
            // However a hand came about, the choice is the same, so it is remembered by the hand's members.
            return self.listed(view.clone(), &mut |this, hand| {
                this.with_names([(name, hand.into())].into_iter().collect(), |this| {
                    this.remembered(whole, want)
                })
            });
        }
        // A strategy shows whole hands.
        let known = if self.strategy.is_some() { self.known_names(whole)? } else { Vec::new() };
        let settle = |this: &mut Self, decision: Decision, chosen: &dyn Fn() -> Chosen| {
            if let Some(strategy) = &mut this.strategy {
                let choice = Choice {
                    span: whole.span.clone(),
                    known: known.clone(),
                    chosen: chosen(),
                    mean: Fraction(decision.mean.canonicalize()),
                };
                *this.ledger.choices.entry(strategy.insert_full(choice).0).or_default() += 1.0;
            }
            (want == Want::Total).then(|| {
                this.ledger.join(decision.result.1);
                decision.result.0
            })
        };
        let Some(each) = Each::among(options) else {
            let decision = self.among_arguments(goal, options)?;
            let option = &options[decision.place];
            return settle(self, decision, &|| Chosen::Argument(option.span.clone()))
                .map_or_else(|| self.wanted(option, want), Ok);
        };
        let hands = self.source(&each.source)?;
        self.each_view(&hands, &mut |this, view| {
            this.listed(view, &mut |this, view| {
                let items = this.items(&each.source, &view)?;
                let decision = this.among_items(goal, each, &items)?;
                let item = &items[decision.place].0;
                if let Some(result) = settle(this, decision, &|| Chosen::Value(item.to_string())) {
                    return Ok(result);
                }
                let bindings = this.bindings_for(each, item)?;
                this.with_names(bindings, |this| this.wanted(&each.body, want))
            })
        })
    }

    fn known_names(&mut self, choice: &Expr) -> Flow<Vec<(String, String)>> {
        let read =
            self.plan.analysis.names.free(choice).iter().copied().filter(|&name| choice.mentions(&[name]));
        let known = |name: usize| {
            Ok((
                self.plan.syntax.tables.names[name].clone(),
                self.with_hands_listed(&self.names[name].clone())?.into_case().to_string(),
            ))
        };
        read.map(known).collect()
    }

    pub(super) fn among_arguments(&mut self, goal: Goal, options: &'a [Expr]) -> Flow<Decision> {
        let mut best = None;
        for (place, option) in options.iter().enumerate() {
            self.consider(goal, place, option, &mut best)?;
        }
        best.ok_or_else(|| ErrorKind::NothingToChoose.into())
    }

    pub(super) fn among_items(
        &mut self,
        goal: Goal,
        each: &'a Each,
        items: &[(Case, u64)],
    ) -> Flow<Decision> {
        let mut best = None;
        for (place, (item, _)) in items.iter().enumerate() {
            let bindings: Bindings = self.bindings_for(each, item)?;
            self.with_names(bindings, |this| {
                let passes = match &each.filter {
                    Some(filter) => match this.truth(filter)? {
                        [yes, no] if yes.is_zero() || no.is_zero() => no.is_zero(),
                        _ => return Err(Stop::from(ErrorKind::RandomOptions).at(filter)),
                    },
                    None => true,
                };
                if passes { this.consider(goal, place, &each.body, &mut best) } else { Ok(()) }
            })?;
        }
        best.ok_or_else(|| ErrorKind::NothingToChoose.into())
    }

    fn consider(
        &mut self,
        goal: Goal,
        place: usize,
        option: &'a Expr,
        best: &mut Option<Decision>,
    ) -> Flow<()> {
        self.repeats.mixtures += 1;
        let result = self.by_itself(|this| this.value(option));
        self.repeats.mixtures -= 1;
        let result = result?;
        let mean = if self.is_exact(&result.1) {
            result.0.mean().map_err(|error| Stop::from(error).at(option))?
        } else {
            let known = if self.settings.has_own_depth { None } else { self.figures(option)?.mean };
            known.ok_or_else(|| Stop::from(ErrorKind::UnknownMean).at(option))?.relax()
        };
        if best
            .as_ref()
            .is_none_or(|best| if goal == Goal::Best { mean > best.mean } else { mean < best.mean })
        {
            *best = Some(Decision { place, mean, result });
        }
        Ok(())
    }

    /// The place of the option that is chosen. An each is given the hand that it goes over.
    pub(super) fn decide(
        &mut self,
        goal: Goal,
        options: &'a [Expr],
        source: Option<super::view::View>,
    ) -> Flow<usize> {
        let Some((each, view)) = Each::among(options).zip(source) else {
            return Ok(self.among_arguments(goal, options)?.place);
        };
        let items = self.items(&each.source, &view)?;
        Ok(self.among_items(goal, each, &items)?.place)
    }
}

impl Spread {
    fn mean(&self) -> crate::error::Result<Relaxed> {
        if let Self::Whole(whole) = self {
            let terms =
                whole.pairs().filter(|&(value, _)| value != 0).map(|(value, ways)| ways * IBig::from(value));
            return Ok(Relaxed::from_parts(terms.sum(), self.all_ways().clone()));
        }
        let mut sum = RBig::ZERO;
        for (case, ways) in self.pairs() {
            sum += case.value().fraction()?.0 * ways;
        }
        Ok((sum / self.all_ways()).relax())
    }
}
