//! `best` and `worst`: the option with the greatest mean, or the least.
//!
//! Every name that an option reads has one case by then, or is a hand on a table, whose readings split the cases further.
//! So a choice knows all that is named and matters, and nothing that an option itself rolls.

use std::collections::BTreeMap;
use std::ops::Range;

use dashu_int::IBig;
use dashu_ratio::{RBig, Relaxed};

use super::blocks::Bindings;
use super::ledger::{Ledger, Made};
use super::spread::{Case, Spread};
use super::view::View;
use super::{Evaluator, Flow, Stop};
use crate::error::ErrorKind;
use crate::notation::analysis::Want;
use crate::notation::strategy::{self, Chosen, Decisions, Strategy};
use crate::notation::syntax::{Each, Expr, Goal, Node, Source};
use crate::odds::Outcomes;

/// One line of a strategy.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Choice {
    span: Range<usize>,
    /// Each name that the options depend on, with its value as it could be written.
    known: Vec<(usize, String)>,
    chosen: Chosen,
    /// The bits of the mean that it gives.
    mean: u64,
}

/// An option: the argument at a place, or one of what an each goes over.
#[derive(PartialEq)]
pub(super) enum Offer {
    Argument(usize),
    Item(Case),
}

/// The options of a choice, each with its mean, and the place of the one that is taken.
pub(super) struct Offers {
    pub(super) all: Vec<(Offer, f64)>,
    pub(super) best: usize,
}

struct Decision {
    /// Among the arguments, or among all that an each goes over.
    place: usize,
    /// Not reduced, since it is mostly just compared.
    mean: Relaxed,
    result: (Spread, Ledger),
    /// The place and the mean of every option so far, if the settings ask for those.
    all: Vec<(usize, f64)>,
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
                    mean: decision.mean.to_f64().value().to_bits(),
                };
                *this.ledger.choices.entry(Made::Choice(strategy.insert_full(choice).0)).or_default() += 1.0;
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

    fn known_names(&mut self, choice: &Expr) -> Flow<Vec<(usize, String)>> {
        let plan = self.plan;
        let read = plan.analysis.names.free(choice).iter().copied().filter(|&name| !plan.is_constant(name));
        read.map(|name| {
            Ok((name, self.with_hands_listed(&self.names[name].clone())?.into_case().to_string()))
        })
        .collect()
    }

    /// The tables of all the choices that were recorded, given how often each is made.
    pub(super) fn strategy(&mut self, times: BTreeMap<Made, f64>) -> Strategy {
        let (choices, mut games) =
            (self.strategy.take().unwrap_or_default(), std::mem::take(&mut self.games.strategies));
        let tables = |(made, times)| {
            let tables = match made {
                Made::Game(game) => std::mem::take(&mut games[game]),
                Made::Choice(choice) => {
                    let Choice { span, known, chosen, mean } = choices[choice].clone();
                    let names = known.iter().map(|(name, _)| self.plan.syntax.tables.names[*name].clone());
                    let mut table = Decisions::new(span, names.collect());
                    let cells: Vec<_> = known.into_iter().map(|(_, value)| table.cell(value)).collect();
                    let option = table.number_of(chosen);
                    table.push(&cells, strategy::Decision { option, mean: f64::from_bits(mean), times: 1.0 });
                    vec![table]
                }
            };
            tables.into_iter().map(move |table| (table, times))
        };
        self.settings.records_choices = false;
        Strategy::of(times.into_iter().flat_map(tables), self.games.has_unlisted_strategy)
    }

    fn among_arguments(&mut self, goal: Goal, options: &'a [Expr]) -> Flow<Decision> {
        let mut best = None;
        for (place, option) in options.iter().enumerate() {
            self.consider(goal, place, option, &mut best)?;
        }
        best.ok_or_else(|| ErrorKind::NothingToChoose.into())
    }

    fn among_items(&mut self, goal: Goal, each: &'a Each, items: &[(Case, u64)]) -> Flow<Decision> {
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
        let mut all = best.as_mut().map(|best| std::mem::take(&mut best.all)).unwrap_or_default();
        all.extend(self.settings.weighs_the_opening.then(|| (place, mean.to_f64().value())));
        match best {
            Some(best) if if goal == Goal::Best { mean <= best.mean } else { mean >= best.mean } => {
                best.all = all;
            }
            Some(_) | None => *best = Some(Decision { place, mean, result, all }),
        }
        Ok(())
    }

    /// The options of a choice whose names each have one value. An each is given the hand that it goes over. Unless the
    /// settings ask for all, it may give only the one that is taken.
    pub(super) fn offers(&mut self, choice: &'a Expr, source: Option<&View>) -> Flow<Offers> {
        let Node::Choose(goal, options) = &choice.node else { unreachable!("it is a choice") };
        self.offers_of_game(choice, source, |this| {
            let (decision, items) = match Each::among(options).zip(source) {
                None => (this.among_arguments(*goal, options)?, None),
                Some((each, view)) => {
                    let items = this.items(&each.source, view)?;
                    (this.among_items(*goal, each, &items)?, Some(items))
                }
            };
            let all = if decision.all.is_empty() { vec![(decision.place, 0.0)] } else { decision.all };
            let offer = |place| {
                items.as_ref().map_or(Offer::Argument(place), |items| Offer::Item(items[place].0.clone()))
            };
            Ok(Offers {
                best: all.iter().position(|&(place, _)| place == decision.place).unwrap_or(0),
                all: all.into_iter().map(|(place, mean)| (offer(place), mean)).collect(),
            })
        })
    }
}

impl Spread {
    pub(super) fn mean(&self) -> crate::error::Result<Relaxed> {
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
