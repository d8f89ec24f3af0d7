//! The general method for a built-in function: its plain meaning, for each case of its arguments and each way to deal.

use dashu_int::UBig;

use super::spread::{Case, Spread};
use super::view::View;
use super::{Evaluator, Flow};
use crate::budget::Budget;
use crate::error::{ErrorKind, Result};
use crate::notation::analysis::Want;
use crate::notation::builtins::{Dealer, Member, Operands, Takes, Yield};
use crate::notation::syntax::{Expr, Function};
use crate::notation::value::Value;
use crate::odds::Mixture;
use crate::pool::MOST_THROWN;

/// The most different orders that one call may deal.
const MOST_ORDERS: u64 = 1_000_000;

/// The work of copying or comparing one member.
const MEMBER_WORK: f64 = 20.0;

impl<'a> Evaluator<'a, '_> {
    pub(super) fn by_meaning(&mut self, function: Function, written: &'a [Expr]) -> Flow<Spread> {
        let mut arguments = Vec::with_capacity(written.len());
        for (place, argument) in written.iter().enumerate() {
            let cases = match function.takes(place) {
                Takes::Value => self.value(argument)?,
                Takes::Hand => self.hands(argument)?,
                Takes::Sought => self.wanted(argument, Want::Hand)?,
            };
            let is_a_value = function.takes(place) == Takes::Value;
            arguments.push(if is_a_value { cases } else { self.with_hands_listed(&cases)? });
        }
        self.across(&arguments, &mut |this, cases| {
            let known = cases.iter().map(members).collect::<Result<Vec<_>>>()?;
            let mut dealer = EveryDeal::new(&this.plan.words, this.budget);
            let mut results = Mixture::new();
            loop {
                dealer.budget.spend(MEMBER_WORK * known.iter().map(Vec::len).sum::<usize>() as f64)?;
                let case = match function.apply(&mut Operands {
                    written,
                    known: known.iter().cloned().collect(),
                    dealer: &mut dealer,
                })? {
                    Yield::Value(value) => {
                        dealer.budget.spend(value.extra_work())?;
                        Case::Value(value)
                    }
                    Yield::Hand(hand, _) => Case::Hand(View::of(hand.into_iter().map(|one| (one.value, 1)))?),
                };
                if dealer.path.is_empty() {
                    return Ok(Spread::Sure(case));
                }
                results.add_certain_within(case, dealer.ways.clone(), dealer.budget)?;
                if !dealer.advance() {
                    return Ok(results.into_odds().into());
                }
            }
        })
    }
}

/// Those of a listed hand, or one value.
fn members(case: &Case) -> Result<Vec<Member>> {
    let Case::Hand(view) = case else { return Ok(vec![Member::unlogged(case.value().clone())]) };
    if view.size() > Some(MOST_THROWN.into()) {
        return Err(ErrorKind::TooManyDice { limit: MOST_THROWN }.into());
    }
    let sets = view.known().into_iter().flat_map(super::hand::Hand::members);
    Ok(sets.flat_map(|(value, copies)| vec![Member::unlogged(value.clone()); *copies as usize]).collect())
}

/// Deals one way after another. Equal members are one option, with as many ways as they have copies.
struct EveryDeal<'a, 'b> {
    words: &'a [Value],
    budget: &'a mut Budget<'b>,
    /// For each member that is dealt: the option that is taken, and how many there are.
    path: Vec<(usize, usize)>,
    /// How many have been dealt on this path, in how many ways, and one over the chance of that.
    dealt: usize,
    ways: UBig,
    rarity: f64,
}

impl<'a, 'b> EveryDeal<'a, 'b> {
    fn new(words: &'a [Value], budget: &'a mut Budget<'b>) -> Self {
        Self { words, budget, path: Vec::new(), dealt: 0, ways: UBig::ONE, rarity: 1.0 }
    }

    /// Goes on to the next path, if there is one.
    fn advance(&mut self) -> bool {
        (self.dealt, self.ways, self.rarity) = (0, UBig::ONE, 1.0);
        while self.path.pop_if(|(taken, options)| *taken + 1 == *options).is_some() {}
        self.path.last_mut().map(|(taken, _)| *taken += 1).is_some()
    }
}

impl Dealer for EveryDeal<'_, '_> {
    fn deal(&mut self, pack: &mut Vec<Member>) -> Result<Member> {
        self.budget.spend(MEMBER_WORK * pack.len() as f64)?;
        let sets = || pack.chunk_by(|a, b| a.value == b.value).map(<[_]>::len);
        if self.dealt == self.path.len() {
            self.path.push((0, sets().count()));
        }
        let taken = self.path[self.dealt].0;
        let (place, copies) =
            sets().take(taken + 1).fold((0, 0), |(place, last), copies| (place + last, copies));
        self.dealt += 1;
        self.ways *= copies;
        // The orders of a shuffle are equally likely, so the first already tells how many there are.
        self.rarity *= pack.len() as f64 / copies as f64;
        if self.rarity > MOST_ORDERS as f64 + 0.5 {
            return Err(ErrorKind::TooManyOrders { limit: MOST_ORDERS }.into());
        }
        Ok(pack.remove(place))
    }

    fn words(&self) -> &[Value] {
        self.words
    }
}
