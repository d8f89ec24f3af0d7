//! `(BODY for TARGET in SOURCE if TEST)`: a hand of values, each rolled by itself.

use dashu_int::UBig;

use super::blocks::{Bindings, destructured};
use super::cases::{CASE_WORK, Weights};
use super::ledger::Ledger;
use super::spread::{Absent, Case, Spread};
use super::view::{Form, View};
use super::{Evaluator, Flow, Stop};
use crate::budget::{Cost, Footprint};
use crate::notation::analysis::Want;
use crate::notation::syntax::{Each, Modifier, Source, Target};
use crate::notation::value::Value;

const MEMBER_BYTES: f64 = 130.0;

impl<'a> Evaluator<'a, '_> {
    pub(super) fn each(&mut self, each: &'a Each) -> Flow<Spread> {
        let hands = self.source(&each.source)?;
        self.each_view(&hands, &mut |this, view| {
            if view.known().is_none()
                && !matches!(each.source, Source::Subsets(_))
                && let Some(hand) = this.without_listing(each, &view)?
            {
                return Ok(hand.into());
            }
            this.listed(view, &mut |this, view| {
                let members = this.items(&each.source, &view)?;
                // The members, their lots, and the hand that is made of those.
                let mut claim = this.budget.claim(members.len() as f64 * MEMBER_BYTES)?;
                let mut lots = Vec::with_capacity(members.len());
                for (member, copies) in &members {
                    let (values, ledger) = this.for_member(each, member)?;
                    this.ledger.add(ledger, &UBig::from(*copies), &UBig::ONE);
                    claim.add(values.tracked(this.budget)? + member.heap_bytes(), this.budget)?;
                    lots.push((values, *copies));
                }
                Ok(this.thrown(&lots)?.into())
            })
        })
    }

    /// The hands that an each goes over.
    pub(super) fn source(&mut self, source: &'a Source) -> Flow<Spread> {
        match source {
            Source::Members(hand) | Source::Subsets(hand) => self.hands(hand),
            Source::Numbers(low, high) => {
                let ends = [Spread::Whole(self.whole(low)?), Spread::Whole(self.whole(high)?)];
                self.across(&ends, &mut |this, ends| {
                    let (low, high) = (ends[0].value().whole()?, ends[1].value().whole()?);
                    let numbers = (high as f64 - low as f64 + 1.0).max(0.0);
                    this.budget.admit(Cost::of_table(numbers, size_of::<Value>() as f64, 0.0))?;
                    Ok(View::of((low..=high).map(|number| (Value::Whole(number), 1)))?.into())
                })
            }
        }
    }

    /// What an each goes over in a listed hand, ascending, and how often.
    pub(super) fn items(&mut self, source: &Source, view: &View) -> Flow<Vec<(Case, u64)>> {
        let Some(hand) = view.known() else { unreachable!("the hand is listed") };
        if !matches!(source, Source::Subsets(_)) {
            self.budget.admit(Cost::work(hand.members().len() as f64 * CASE_WORK))?;
            return Ok(hand
                .members()
                .iter()
                .map(|(member, copies)| (Case::Value(member.clone()), *copies))
                .collect());
        }
        let subsets: f64 = hand.members().iter().map(|(_, copies)| *copies as f64 + 1.0).product();
        self.budget.admit(Cost {
            work: subsets * 10.0 * CASE_WORK,
            ..Cost::of_table(subsets, 200.0 + 32.0 * hand.members().len() as f64, 0.0)
        })?;
        self.budget.spend(subsets * 3.0 * CASE_WORK)?;
        hand.subsets()
            .into_iter()
            .map(|subset| Ok((Case::Hand(View::new(Form::Known(subset))?), 1)))
            .collect()
    }

    pub(super) fn bindings_for(&mut self, each: &Each, item: &Case) -> Flow<Bindings> {
        let value = match (item, &each.target) {
            (Case::Hand(_), Target::Name(name))
                if self.plan.analysis.usage.wants[*name] == Want::Hand
                    || self.plan.analysis.usage.is_unused(*name) =>
            {
                return Ok([(*name, Spread::Sure(item.clone()))].into_iter().collect());
            }
            (_, Target::Name(_) | Target::Parts(_)) => {
                self.as_wanted(Spread::Sure(item.clone()), Want::Total)?.into_case()
            }
        };
        destructured(&each.target, value.value())
            .map_err(|error| Stop::from(error).at(each.source.parts()[0]))
    }

    /// The odds of the value for one member, which is filtered out if it fails the test.
    pub(super) fn for_member(&mut self, each: &'a Each, member: &Case) -> Flow<(Spread, Ledger)> {
        let bindings = self.bindings_for(each, member)?;
        self.repeats.mixtures += 1;
        let values = self.with_names(bindings, |this| {
            this.by_itself(|this| {
                let Some(filter) = &each.filter else { return this.value(&each.body) };
                let ways = this.truth(filter)?;
                this.by_truth(ways, &mut |this, passes| {
                    if passes { this.value(&each.body) } else { Ok(Absent::Filtered.into()) }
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
            match self.for_member(each, &Case::Value(face.clone())) {
                Ok((Spread::Sure(case), ledger)) if ledger.is_exact() => {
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
            let (values, ledger) = self.by_itself(|this| {
                this.mixture(kind.faces.pairs(), Weights::Separate, |this, face| {
                    let (values, ledger) = this.for_member(each, &Case::Value(Value::Whole(face)))?;
                    this.ledger.join(ledger);
                    Ok(values)
                })
            })?;
            self.ledger.add(ledger, &UBig::from(kind.count), &UBig::ONE);
            lots.push((values, kind.count as u64));
        }
        Ok(Some(self.thrown(&lots)?))
    }
}
