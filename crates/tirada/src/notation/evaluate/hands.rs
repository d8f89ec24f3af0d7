//! Hands, and the fast methods of the built-in functions that make them.

use super::packing;
use super::reading::{Reading, What};
use super::spread::{Case, Spread};
use super::view::{Form, Owner, View};
use super::{Evaluator, Flow, Stop};
use crate::error::{ErrorKind, Result};
use crate::notation::analysis::Want;
use crate::notation::syntax::{Comparison, Expr, Function, Hand, Keep, Operator};
use crate::notation::value::{Value, common_denominator};
use crate::notation::{faces, packs};
use crate::odds::Outcomes;

pub(super) type WithView<'f, 'a, 'b> = &'f mut dyn FnMut(&mut Evaluator<'a, 'b>, View) -> Flow<Spread>;

pub(super) type WithOthers<'f, 'a, 'b> =
    &'f mut dyn FnMut(&mut Evaluator<'a, 'b>, View, &[View]) -> Flow<Spread>;

pub(super) fn is_number(face: &Value) -> Result<()> {
    if face.is_number() { Ok(()) } else { Err(face.not_a_number()) }
}

impl<'a, 'b> Evaluator<'a, 'b> {
    /// The odds of a part that must be a hand.
    pub(super) fn hands(&mut self, expr: &'a Expr) -> Flow<Spread> {
        let hands = self.wanted(expr, Want::Hand)?;
        match hands.pairs().find(|(case, _)| !matches!(case, Case::Hand(_))) {
            Some((case, _)) => {
                Err(Stop::from(ErrorKind::NotAHand { found: case.value().to_string() }).at(expr))
            }
            None => Ok(hands.clone()),
        }
    }

    pub(super) fn each_view(&mut self, hands: &Spread, work: WithView<'_, 'a, 'b>) -> Flow<Spread> {
        self.each_case(hands, &mut |this, case| work(this, case.into_hand()?))
    }

    /// Does some work with the members of a hand known, for each hand that it can be.
    pub(super) fn listed(&mut self, view: View, work: WithView<'_, 'a, 'b>) -> Flow<Spread> {
        let hands = self.read(Reading::of(What::Members, view))?;
        self.each_view(&hands, work)
    }

    /// Does some work with a hand whose members all pass a check. If only some faces fail it, the hand may never hold
    /// those, and is listed to find out.
    pub(super) fn checked(
        &mut self,
        view: View,
        check: &dyn Fn(&Value) -> Result<()>,
        work: WithView<'_, 'a, 'b>,
    ) -> Flow<Spread> {
        if view.is_whole() && check(&Value::Whole(1)).is_ok() {
            return work(self, view);
        }
        let faces = view.faces(self.budget)?;
        let Some(error) = faces.iter().find_map(|face| check(face).err()) else { return work(self, view) };
        let fails_if_held =
            |face: &Value| check(face).is_err() || matches!(error.kind(), ErrorKind::TupleAgainstPart { .. });
        if view.known().is_some() || faces.iter().all(fails_if_held) {
            return Err(error.into());
        }
        self.listed(view, &mut |this, view| this.checked(view, check, work))
    }

    /// With any hand in it turned into its total, if that is what is wanted.
    pub(super) fn as_wanted(&mut self, spread: Spread, want: Want) -> Flow<Spread> {
        let has_hands = || {
            !matches!(spread, Spread::Whole(_))
                && spread.pairs().any(|(case, _)| matches!(case, Case::Hand(_)))
        };
        if want == Want::Hand || !has_hands() {
            return Ok(spread);
        }
        self.each_case(&spread, &mut |this, case| {
            if let Case::Hand(view) = case { this.total(view) } else { Ok(Spread::Sure(case)) }
        })
    }

    fn total(&mut self, view: View) -> Flow<Spread> {
        if view.is_whole()
            || view.known().is_some()
            || matches!(view.form(), Form::Kept(_, Keep::Highest | Keep::Lowest, 1))
        {
            return self.read(Reading::of(What::Total, view));
        }
        let faces = view.faces(self.budget)?;
        if faces.iter().all(|face| face.as_whole().is_some()) || packing::ends(faces.iter()).is_some() {
            return self.read(Reading::of(What::Total, view));
        } else if let Some(member) = faces.iter().find(|face| !face.can_be_added()) {
            if view.size() > Some(1) && !faces.iter().any(Value::can_be_added) {
                return Err(ErrorKind::NoTotal { member: member.to_string() }.into());
            }
            // Words rank above numbers, so a hand that has no total shows it in its highest two.
            let highest = View::new(Form::Kept(view.clone(), Keep::Highest, 2))?;
            self.by_itself(|this| this.listed(highest, &mut |this, view| this.total(view)))?;
        } else if let Some(unit) = common_denominator(faces.iter()).filter(|&unit| unit > 1)
            && let Ok(in_units) = self.mapped(view.clone(), &mut |face| face.scaled(Operator::Multiply, unit))
        {
            // Fractions are added as whole numbers of one unit, which the kernels take.
            return Ok(self.total(in_units)?.scaled(Operator::Divide, unit, self.budget)?);
        }
        self.listed(view, &mut |this, view| this.total(view))
    }

    /// The hands that a deck, a selection or an each gives.
    pub(super) fn made(&mut self, hand: &'a Hand) -> Flow<Spread> {
        match hand {
            Hand::Deck(cards) => {
                let weights = self.values(faces::computed_weights(cards))?;
                self.across(&weights, &mut |this, weights| {
                    let weights: Vec<Value> = weights.iter().map(|weight| weight.value().clone()).collect();
                    Ok(View::of(faces::of_deck(cards, &weights, &this.plan.words, this.budget)?)?.into())
                })
            }
            Hand::Only(hand, comparison, other) => {
                let sides = [self.hands(hand)?, self.value(other)?];
                let only = self.across(&sides, &mut |this, sides| {
                    this.only(sides[0].clone().into_hand()?, *comparison, sides[1].value())
                });
                only.map_err(|stop| {
                    stop.at(if sides[1].odd_one_out(Value::is_number).is_some() && comparison.is_order() {
                        other
                    } else {
                        hand
                    })
                })
            }
            Hand::Each(each) => self.each(each),
        }
    }

    fn only(&mut self, view: View, comparison: Comparison, other: &Value) -> Flow<Spread> {
        let only =
            &mut |_: &mut Self, view| Ok(View::new(Form::Only(view, comparison, other.clone()))?.into());
        self.checked(view, &|face| face.passes(comparison, other).map(drop), only)
    }

    /// A call by its function's own method, which lists no hand unless it must, or else by its plain meaning.
    pub(super) fn built_in(
        &mut self,
        whole: &Expr,
        function: Function,
        arguments: &'a [Expr],
    ) -> Flow<Spread> {
        if function.gives().is_a_hand() {
            self.made_by(function, arguments)
        } else {
            self.measured(whole, function, arguments)
        }
    }

    #[expect(clippy::wildcard_enum_match_arm, reason = "a new function needs no method of its own")]
    fn made_by(&mut self, function: Function, arguments: &'a [Expr]) -> Flow<Spread> {
        let first = &arguments[0];
        let with_first = |this: &mut Self, work: WithView<'_, 'a, 'b>| {
            let hands = this.hands(first)?;
            this.each_view(&hands, work).map_err(|stop| stop.at(first))
        };
        match function {
            Function::Cards => {
                let counts = self.value(first)?;
                let pack = &mut |this: &mut Self, count: Case| {
                    Ok(View::of(
                        packs::cards(count.value(), &this.plan.words)?.into_iter().map(|card| (card, 1)),
                    )?
                    .into())
                };
                self.each_case(&counts, pack).map_err(|stop| stop.at(first))
            }
            Function::Ranks | Function::Suits => with_first(self, &mut |this, view| {
                let part = |card: &Value| card.part(usize::from(function == Function::Suits));
                this.checked(view, &|card| part(card).map(drop), &mut |this, view| {
                    Ok(this.mapped(view, &mut |card| part(card))?.into())
                })
            }),
            Function::Draw => {
                let sides = [Spread::Whole(self.count(first)?), self.hands(&arguments[1])?];
                self.across(&sides, &mut |this, sides| {
                    this.drawn(sides[0].value().whole()? as u64, sides[1].clone().into_hand()?)
                })
            }
            Function::Highest | Function::Lowest => {
                let sizes = arguments.get(1).map(|size| self.count(size)).transpose()?;
                let (sizes, keep) = (
                    sizes.map_or(Value::Whole(1).into(), Spread::Whole),
                    if function == Function::Highest { Keep::Highest } else { Keep::Lowest },
                );
                with_first(self, &mut |this, view| {
                    this.each_case(&sizes, &mut |this, size| {
                        this.kept(view.clone(), keep, size.value().whole()? as u64, &mut |_, view| {
                            Ok(view.into())
                        })
                    })
                })
            }
            Function::Without => self.with_others(arguments, &mut |_, hand, others| {
                // Taking deals out one by one shows when the rest of a pack is what is left.
                let parts = others.iter().flat_map(|other| {
                    if let Form::Union(all) = other.form() { &all[..] } else { std::slice::from_ref(other) }
                });
                Ok({ parts }
                    .try_fold(hand, |rest, other| View::new(Form::Without(rest, other.clone())))?
                    .into())
            }),
            Function::Common => self.with_others(arguments, &mut |_, hand, others| {
                Ok(View::new(Form::Common(hand, joined(others)?))?.into())
            }),
            Function::Unique => with_first(self, &mut |_, view| Ok(View::new(Form::Unique(view))?.into())),
            Function::Sets => with_first(self, &mut |_, view| Ok(View::new(Form::Sets(view))?.into())),
            _ => self.by_meaning(function, arguments),
        }
    }

    /// Does some work with the first of some arguments as a hand, and the others as hands or single values.
    pub(super) fn with_others(
        &mut self,
        arguments: &'a [Expr],
        work: WithOthers<'_, 'a, 'b>,
    ) -> Flow<Spread> {
        let mut all = vec![self.hands(&arguments[0])?];
        for other in &arguments[1..] {
            all.push(self.wanted(other, Want::Hand)?);
        }
        self.across(&all, &mut |this, cases| {
            let views = apart(cases)?;
            for other in &views[1..] {
                this.refuse_parts_of_cards(&views[0], other)
                    .map_err(|error| Stop::from(error).at(&arguments[0]))?;
            }
            this.with_zeros_alike(views[0].clone(), &views[1..], work)
        })
    }

    /// Among tuples, 0 is the tuple of zeros, so the others are given the hand's own spelling of it.
    fn with_zeros_alike(
        &mut self,
        hand: View,
        others: &[View],
        work: WithOthers<'_, 'a, 'b>,
    ) -> Flow<Spread> {
        let may_be_zero = |view: &View| {
            view.known().is_none_or(|known| known.members().iter().any(|(one, _)| one.is_zero()))
        };
        if others.iter().all(|other| !may_be_zero(other) || other.is_whole() && hand.is_whole()) {
            return work(self, hand, others);
        }
        let zeros: Vec<Value> =
            hand.faces(self.budget)?.iter().filter(|face| face.is_zero()).cloned().collect();
        if zeros.is_empty() {
            return work(self, hand, others);
        } else if zeros.len() > 1 && hand.known().is_none() {
            return self.listed(hand, &mut |this, hand| this.with_zeros_alike(hand, others, work));
        }
        let mut respelled = |other: &View| {
            if other.faces(self.budget)?.iter().all(|face| face.as_among(zeros.iter()) == face) {
                return Ok(other.clone());
            }
            self.mapped(other.clone(), &mut |face| Ok(face.as_among(zeros.iter()).clone()))
        };
        let others = others.iter().map(&mut respelled).collect::<Result<Vec<_>>>()?;
        work(self, hand, &others)
    }

    /// `has(hand, 1)`, where the hand is of cards and 1 is a rank, would quietly never hold.
    fn refuse_parts_of_cards(&mut self, hand: &View, other: &View) -> Result<()> {
        let Some([(one, _)]) = other.known().filter(|_| !hand.is_whole()).map(super::hand::Hand::members)
        else {
            return Ok(());
        };
        let faces = hand.faces(self.budget)?;
        if matches!(one, Value::Tuple(_))
            || faces.binary_search(one).is_ok()
            || faces.first().is_some_and(Value::is_number)
        {
            return Ok(());
        }
        faces.iter().try_for_each(|face| face.equals(one).map(drop))
    }

    /// Each member replaced by a function of it.
    pub(super) fn mapped(
        &mut self,
        view: View,
        function: &mut dyn FnMut(&Value) -> Result<Value>,
    ) -> Result<View> {
        let faces = view.faces(self.budget)?;
        self.budget.spend(30.0 * faces.len() as f64)?;
        let mapping =
            faces.iter().map(|face| Ok((face.clone(), Some(function(face)?)))).collect::<Result<_>>()?;
        View::new(Form::Mapped(view, mapping))
    }

    /// Does some work with the members that a keep leaves, which must be numbers.
    pub(super) fn kept(
        &mut self,
        view: View,
        keep: Keep,
        number: u64,
        work: WithView<'_, 'a, 'b>,
    ) -> Flow<Spread> {
        self.checked(view, &is_number, &mut |this, view| {
            let mut kept = |this: &mut Self, view| work(this, View::new(Form::Kept(view, keep, number))?);
            if keep == Keep::Middle && view.size().is_none() {
                this.listed(view, &mut kept)
            } else {
                kept(this, view)
            }
        })
    }

    fn drawn(&mut self, count: u64, from: View) -> Flow<Spread> {
        let Some(cards) = from.size().filter(|_| from.rest_of_pack().is_some()) else {
            return self.listed(from, &mut |this, from| this.drawn(count, from));
        };
        Ok(match count {
            _ if count > cards => return Err(ErrorKind::TooFewCards { wanted: count, cards }.into()),
            0 => View::of([])?,
            _ if count == cards => from,
            _ => View::new(Form::Deal(Owner { table: None, number: from.loose() }, from, count))?,
        }
        .into())
    }
}

/// Hands or single values that came about separately, ready to go into one view.
fn apart(cases: &[Case]) -> Result<Vec<View>> {
    let mut views = cases.iter().cloned().map(Case::into_hand).collect::<Result<Vec<_>>>()?;
    View::apart(&mut views).map(|()| views)
}

pub(super) fn union(cases: &[Case]) -> Result<View> {
    joined(&apart(cases)?)
}

/// The union of views whose loose supplies are numbered as in one.
pub(super) fn joined(views: &[View]) -> Result<View> {
    let mut parts: Vec<View> = views.iter().filter(|view| view.known().is_none()).cloned().collect();
    let known =
        View::new(Form::Union(views.iter().filter(|view| view.known().is_some()).cloned().collect()))?;
    if known.size() > Some(0) || parts.is_empty() {
        parts.push(known);
    }
    if parts.len() == 1 { Ok(parts.swap_remove(0)) } else { View::new(Form::Union(parts)) }
}
