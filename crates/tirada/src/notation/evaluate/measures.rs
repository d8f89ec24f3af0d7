//! The fast methods of the built-in functions that take a value from a hand.

use smallvec::smallvec;

use super::footprint::room_for_tuples;
use super::hands::{WithView, is_number, joined};
use super::reading::{Reading, What, fewest_deals};
use super::spread::{Case, Spread};
use super::view::{Form, View};
use super::{Evaluator, Flow};
use crate::budget::{Cost, MAX_OUTCOMES};
use crate::error::Result;
use crate::notation::syntax::{Expr, Function};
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
            _ => self.by_meaning(function, arguments),
        }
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
