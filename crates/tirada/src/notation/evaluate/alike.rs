//! Has one card stand for all those that a process never tells apart.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::spread::{Absent, Case, Spread};
use super::view::View;
use super::{Evaluator, Flow};
use crate::notation::analysis::{Look, Want};
use crate::notation::value::Value;

const LOOK_WORK: f64 = 1e7;

/// By parameter, once it has been given a hand. `None` for one that is no such pack.
pub(super) type Alike<'a> = FxHashMap<usize, Option<Pack<'a>>>;

pub(super) struct Pack<'a> {
    looks: Rc<[Look<'a>]>,
    /// The card that stands for each card, and for each list of what the looks give.
    by_card: FxHashMap<Value, Value>,
    by_looks: FxHashMap<Vec<Case>, Value>,
}

impl<'a> Evaluator<'a, '_> {
    /// What a name is given, with like cards merged if it is a known hand.
    pub(super) fn with_like_cards_merged(&mut self, name: usize, given: Spread) -> Flow<Spread> {
        // A strategy shows the cards themselves.
        let (plan, is_hidden) = (self.plan, self.settings.compiles && !self.settings.records_choices);
        let Spread::Sure(Case::Hand(view)) = &given else { return Ok(given) };
        let Some(hand) = view.known().filter(|_| is_hidden) else { return Ok(given) };
        let new = |looks: Vec<Look<'a>>| Pack {
            looks: looks.into(),
            by_card: FxHashMap::default(),
            by_looks: FxHashMap::default(),
        };
        let pack =
            self.alike.entry(name).or_insert_with(|| plan.analysis.looks_at(name, plan.syntax).map(new));
        if pack
            .as_ref()
            .is_none_or(|pack| hand.members().iter().all(|(card, _)| pack.by_card.get(card) == Some(card)))
        {
            return Ok(given);
        }
        let merged = hand.members().iter().map(|(card, copies)| Ok((self.stand_in(name, card)?, *copies)));
        Ok(View::of(merged.collect::<Flow<Vec<_>>>()?)?.into())
    }

    /// A card that some look fails on stands for itself.
    fn stand_in(&mut self, name: usize, card: &Value) -> Flow<Value> {
        let Some(pack) = &self.alike[&name] else { return Ok(card.clone()) };
        if let Some(known) = pack.by_card.get(card) {
            return Ok(known.clone());
        }
        let looks = Rc::clone(&pack.looks);
        let seen = looks.iter().map(|&look| self.look(look, card)).collect::<Flow<Option<Vec<_>>>>()?;
        let Some(Some(pack)) = self.alike.get_mut(&name) else { return Ok(card.clone()) };
        let stand_in =
            seen.map_or(card, |seen| pack.by_looks.entry(seen).or_insert_with(|| card.clone())).clone();
        pack.by_card.insert(card.clone(), stand_in.clone());
        Ok(stand_in)
    }

    fn look(&mut self, (name, part): Look<'a>, card: &Value) -> Flow<Option<Case>> {
        let is_ready = |&other: &usize| {
            other == name
                || !matches!(self.names[other], Spread::Sure(Case::Absent(Absent::Unbound | Absent::Aliased)))
        };
        if !self.plan.analysis.names.free(part).iter().all(is_ready) {
            return Ok(None);
        }
        let seen = self.attempt(LOOK_WORK, |this| {
            let held =
                this.as_wanted(View::of([(card.clone(), 1)])?.into(), this.plan.analysis.usage.wants[name])?;
            this.with_names([(name, held)].into_iter().collect(), |this| {
                this.by_itself(|this| this.wanted(part, Want::Hand))
            })
        })?;
        Ok(seen.and_then(|(seen, _)| if let Spread::Sure(case) = seen { Some(case) } else { None }))
    }
}
