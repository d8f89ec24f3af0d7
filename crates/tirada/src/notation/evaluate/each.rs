//! `(BODY for TARGET in SOURCE if TEST)`: a hand of values, each rolled by itself.

use dashu_int::UBig;

use super::blocks::destructured;
use super::cases::{CASE_WORK, Weights};
use super::spread::{Case, Spread};
use super::view::{Form, View};
use super::{Evaluator, Flow, Stop};
use crate::accuracy::CutRisk;
use crate::budget::Cost;
use crate::notation::syntax::{Each, Modifier, Source};
use crate::notation::value::Value;

impl<'a> Evaluator<'a, '_> {
    pub(super) fn each(&mut self, each: &'a Each) -> Flow<Spread> {
        let hands = self.source(&each.source)?;
        self.each_view(&hands, &mut |this, view| {
            if view.known().is_none()
                && let Some(hand) = this.without_listing(each, &view)?
            {
                return Ok(hand.into());
            }
            this.listed(view, &mut |this, view| {
                let members = view.known().map_or(&[][..], |hand| hand.members());
                this.budget.admit(Cost::work(members.len() as f64 * CASE_WORK))?;
                let mut lots = Vec::with_capacity(members.len());
                for (member, copies) in members {
                    let (values, risk) = this.for_member(each, member)?;
                    this.risk.add(risk, &UBig::from(*copies), &UBig::ONE);
                    lots.push((values, *copies));
                }
                Ok(this.thrown(&lots)?.into())
            })
        })
    }

    /// The hands that an each goes over.
    pub(super) fn source(&mut self, source: &'a Source) -> Flow<Spread> {
        match source {
            Source::Members(hand) => self.hands(hand),
            Source::Numbers(low, high) => {
                let ends = [Spread::Whole(self.whole(low)?), Spread::Whole(self.whole(high)?)];
                self.across(&ends, &mut |this, ends| {
                    let (low, high) = (ends[0].value().whole()?, ends[1].value().whole()?);
                    let numbers = (high as f64 - low as f64 + 1.0).max(0.0);
                    this.budget.admit(Cost::of_table(numbers, CASE_WORK, 0.0))?;
                    Ok(View::of((low..=high).map(|number| (Value::Whole(number), 1)))?.into())
                })
            }
        }
    }

    /// The odds of the value for one member, which is rejected if it fails the test.
    fn for_member(&mut self, each: &'a Each, member: &Value) -> Flow<(Spread, CutRisk)> {
        let bindings = destructured(&each.target, member)
            .map_err(|error| Stop::from(error).at(each.source.parts()[0]))?;
        self.repeats.mixtures += 1;
        let values = self.with_names(bindings, |this| {
            this.by_itself(|this| {
                let Some(filter) = &each.filter else { return this.value(&each.body) };
                let ways = this.truth(filter)?;
                this.by_truth(ways, &mut |this, passes| {
                    if passes { this.value(&each.body) } else { Ok(Spread::REJECTED) }
                })
            })
        });
        self.repeats.mixtures -= 1;
        values
    }

    /// The hand, if it can be told from what each face would become: either that is sure, or the source is plain dice
    /// that nothing else shares, so that each is just a die with other faces.
    fn without_listing(&mut self, each: &'a Each, view: &View) -> Flow<Option<View>> {
        let plain = if let Form::Dice(owner, dice) = view.form()
            && owner.table.is_none()
            && dice.recipe.size().is_some()
            && !dice.recipe.has_modifier(Modifier::is_keep)
        {
            dice.lineups(self.budget)?.first()
        } else {
            None
        };
        let (faces, mut mapping) = (view.faces(self.budget)?, Vec::new());
        for face in faces.iter() {
            match self.for_member(each, face) {
                Ok((Spread::Sure(case), risk)) if risk.is_none() => {
                    mapping
                        .push((face.clone(), if let Case::Value(value) = case { Some(value) } else { None }));
                }
                Ok(_) => break,
                // The hand may never hold this face, but words or tuples taken for numbers are a slip with all faces.
                Err(Stop::Failed(error))
                    if !(error.is_of_the_budget() || mapping.is_empty() && error.mixes_kinds()) =>
                {
                    return Ok(None);
                }
                Err(other) => return Err(other),
            }
        }
        if mapping.len() == faces.len() {
            return Ok(Some(View::new(Form::Mapped(view.clone(), mapping.into()))?));
        }
        let Some((kinds, ..)) = plain else { return Ok(None) };
        let mut lots = Vec::new();
        for kind in kinds {
            let (values, risk) = self.by_itself(|this| {
                this.mixture(kind.faces.pairs(), Weights::Separate, |this, face| {
                    let (values, risk) = this.for_member(each, &Value::Whole(face))?;
                    this.risk.join(risk);
                    Ok(values)
                })
            })?;
            self.risk.add(risk, &UBig::from(kind.count), &UBig::ONE);
            lots.push((values, kind.count as u64));
        }
        Ok(Some(self.thrown(&lots)?))
    }
}
