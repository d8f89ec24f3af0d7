//! The fast methods of the built-in functions that take a value from a hand.

use smallvec::{SmallVec, smallvec};

use super::footprint::room_for_tuples;
use super::hands::{WithView, is_number, joined};
use super::reading::{Reading, What, fewest_deals};
use super::spread::{Case, Spread};
use super::view::{Form, View};
use super::{Evaluator, Flow};
use crate::budget::{Cost, MAX_OUTCOMES};
use crate::error::Result;
use crate::notation::analysis::Want;
use crate::notation::packs;
use crate::notation::syntax::{Comparison, Expr, Function, Hand, Node};
use crate::notation::value::Value;
use crate::odds::Outcomes;
use crate::pool::shapes::Shape;

impl<'a, 'b> Evaluator<'a, 'b> {
    #[expect(clippy::wildcard_enum_match_arm, reason = "a new function needs no method of its own")]
    pub(super) fn measured(
        &mut self,
        whole: &Expr,
        function: Function,
        arguments: &'a [Expr],
    ) -> Flow<Spread> {
        let first = &arguments[0];
        let with_first = |this: &mut Self, work: WithView<'_, 'a, 'b>| {
            let hands = this.hands(first)?;
            this.each_view(&hands, work)
        };
        if let Some(known) = self.of_a_known_hand(function, arguments)? {
            return Ok(Value::Whole(known).into());
        }
        match function {
            Function::Count => with_first(self, &mut |this, view| this.read(Reading::of(What::Size, view))),
            Function::Has => self.with_others(arguments, &mut |this, hand, others| {
                this.read(Reading::of(What::IsEmpty, View::new(Form::Without(joined(others)?, hand))?))
            }),
            Function::Sorted => with_first(self, &mut |this, view| {
                if this.repeats.mixtures == 0 && whole.id == this.plan.syntax.root.block().1.id {
                    this.room_for_deals(&view)?;
                }
                this.sorted(view)
            }),
            Function::LargestSet => with_first(self, &mut |this, view| {
                this.read(Reading::of(What::Shape(Shape::LargestSet), view))
            }),
            Function::LongestStraight => with_first(self, &mut |this, view| {
                let straight = &mut |this: &mut Self, view| {
                    this.read(Reading::of(What::Shape(Shape::LongestStraight), view))
                };
                this.checked(view, &is_number, straight).map_err(|stop| stop.about(first))
            }),
            Function::Duel => {
                let sides = [self.hands(first)?, self.hands(&arguments[1])?];
                self.across(&sides, &mut |this, sides| {
                    let (ours, theirs) = (sides[0].clone().into_hand()?, sides[1].clone().into_hand()?);
                    let against = &mut |this: &mut Self, ours: View| {
                        let duel = &mut |this: &mut Self, theirs| {
                            let mut views = smallvec![ours.clone(), theirs];
                            View::apart(&mut views)?;
                            this.read(Reading { what: What::Shape(Shape::Duel), views })
                        };
                        this.checked(theirs.clone(), &is_number, duel)
                            .map_err(|stop| stop.about(&arguments[1]))
                    };
                    this.checked(ours, &is_number, against).map_err(|stop| stop.about(first))
                })
            }
            Function::Poker | Function::PokerHand => {
                let strengths = with_first(self, &mut |this, view| {
                    view.size().map_or(Ok(()), packs::check_poker_size)?;
                    this.read(Reading::of(What::Poker, view))
                });
                let strengths = strengths.map_err(|stop| stop.at(first))?;
                let kind =
                    |strength: &Case| packs::poker_kind(strength.value(), &self.plan.words).map(Case::Value);
                Ok(if function == Function::Poker { strengths } else { strengths.map(kind, self.budget)? })
            }
            Function::LongRun => self.long_run(first),
            _ => self.by_meaning(function, arguments),
        }
    }

    /// A count or a search of a named hand of whole numbers whose members are known, by plain arithmetic. A listed hand is
    /// read so millions of times, and this makes no new hand for it.
    fn of_a_known_hand(&mut self, function: Function, arguments: &'a [Expr]) -> Flow<Option<i64>> {
        let (hand, comparison, others) = match (function, &arguments[0].node) {
            (Function::Has, _) => (&arguments[0], Comparison::Equal, &arguments[1..]),
            (Function::Count, Node::Hand(made)) => match &**made {
                Hand::Only(hand, comparison, other) => (hand, *comparison, std::slice::from_ref(other)),
                Hand::Deck(_) | Hand::Each(_) => return Ok(None),
            },
            _ => return Ok(None),
        };
        let Node::Name(name) = hand.node else { return Ok(None) };
        let Spread::Sure(Case::Hand(view)) = self.names[name].clone() else { return Ok(None) };
        let Some(known) = view.known().filter(|_| view.is_whole()) else { return Ok(None) };
        let mut numbers = SmallVec::<[i64; 8]>::new();
        for other in others {
            let value = if other.is_costly { None } else { Some(self.wanted(other, Want::Hand)?) };
            let Some(Spread::Sure(Case::Value(Value::Whole(number)))) = value else { return Ok(None) };
            numbers.push(number);
        }
        self.budget.spend((known.members().len() * numbers.len()) as f64)?;
        let count = |number: i64| {
            let passing = known.members().iter().filter(|(member, _)| {
                member.as_whole().is_some_and(|member| comparison.holds(member, number))
            });
            passing.map(|&(_, copies)| copies as i64).sum::<i64>()
        };
        let has_enough =
            |number: &i64| count(*number) >= numbers.iter().filter(|other| *other == number).count() as i64;
        Ok(Some(if function == Function::Has {
            numbers.iter().all(has_enough).into()
        } else {
            count(numbers[0])
        }))
    }

    /// Refuses at once the hands of a deal that are to be the results of the question, if those are sure not to fit.
    fn room_for_deals(&mut self, view: &View) -> Result<()> {
        let Form::Deal(_, from, count) = view.form() else { return Ok(()) };
        let Some(pack) = from.known() else { return Ok(()) };
        let hands = fewest_deals(pack, *count);
        // Any more are refused for their number.
        if hands > MAX_OUTCOMES as f64 {
            Ok(())
        } else {
            room_for_tuples(hands, *count, pack.members().iter().map(|(card, _)| card), self.budget)
        }
    }

    fn sorted(&mut self, view: View) -> Flow<Spread> {
        let hands = self.read(Reading::of(What::Members, view))?;
        let members =
            |case: &Case| if let Case::Hand(view) = case { view.size().unwrap_or(0) as f64 } else { 0.0 };
        let members: f64 = hands.pairs().map(|(case, _)| members(&case)).sum();
        self.budget.admit(Cost {
            outcomes: 0.0,
            bytes: members * size_of::<Value>() as f64,
            work: 20.0 * members,
        })?;
        let sorted = |case: &Case| {
            let view = case.clone().into_hand()?;
            let members = view.known().into_iter().flat_map(|hand| hand.members().iter().rev());
            let mut members =
                members.flat_map(|(member, copies)| std::iter::repeat_n(member, *copies as usize));
            // An iterator whose length is known is written straight into the tuple, and not copied there.
            let parts = (0..view.size().unwrap_or(0)).map(|_| members.next().cloned().unwrap_or(Value::ZERO));
            Ok(Case::Value(Value::Tuple(parts.collect())))
        };
        Ok(hands.map(sorted, self.budget)?)
    }
}
