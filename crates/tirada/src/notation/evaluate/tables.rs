//! Named hands, which are looked at only as far as the question reads them.
//!
//! A hand that gets a name is laid on a table, and the rest of the block is worked out without looking at it. When that
//! first reads something, such as a count, the work is dropped and done again for each value that the reading can
//! have. A second reading splits each of those cases by the joint odds of the two, and so on. So a question costs what
//! its readings do, however they are spread over names, functions and branches.
//!
//! A hand that is read in many ways is cheaper listed once. So when its walks have cost as much as listing it would, or
//! have told most of its hands apart, the work starts again with each of its hands known.
//!
//! A later hand joins the same table if it is thrown just once in each of its cases. Then one reading can take in both,
//! and a second deal can come from the rest of a pack. Otherwise it gets a table of its own, and a reading that takes in
//! both must list the members of the earlier one.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::cases::Weights;
use super::reading::{Reading, What};
use super::spread::{Case, Spread};
use super::view::{Form, Owner, View};
use super::{Evaluator, Flow, Stop, joint, poker};
use crate::accuracy::Precision;
use crate::error::{Error, Result};
use crate::notation::syntax::Operator;
use crate::notation::value::Value;
use crate::odds::{Odds, Outcomes};
use crate::pool::kind::sorted_rolls;

/// Reading so many listed hands costs about as much as one walk.
const FEW_HANDS: f64 = 300.0;

/// The memory of gathering the last reading for one value of the others, beyond the cases.
const GROUP_BYTES: f64 = 400.0;

/// The least work of going on with one listed hand, and of the walks that are worth giving up.
const HAND_WORK: f64 = 3e3;
const LEAST_WALKED: f64 = 2e6;

/// Readings that leave no more hands than this to a case, and go on, will hardly save anything.
const HANDS_A_CASE: f64 = 12.0;

pub(super) struct Table {
    /// The hand that opened it, as it lies there.
    first: Option<View>,
    /// The work of its walks of several readings.
    walked: f64,
    /// The most cases that its readings have told apart.
    cases: usize,
    /// What has been read in the case at hand.
    known: Vec<(Reading, Case)>,
    /// How many supplies have been laid on it in that case.
    supplies: u32,
}

/// The odds of the last of some readings, by what the others gave.
pub(super) type Conditional = FxHashMap<Vec<Case>, Spread>;

/// A reading that has no value yet in its table's case, and the odds of those that it can have.
pub(super) struct Unread {
    table: usize,
    reading: Reading,
    odds: Spread,
}

type WithView<'f, 'a, 'b> = &'f mut dyn FnMut(&mut Evaluator<'a, 'b>, &View) -> Flow<Spread>;

impl<'a, 'b> Evaluator<'a, 'b> {
    /// Does some work with a view whose supplies are all on tables.
    pub(super) fn laid(&mut self, view: &View, work: WithView<'_, 'a, 'b>) -> Flow<Spread> {
        if view.loose() == 0 {
            return work(self, view);
        } else if let Some(table) = self.open_table() {
            let view = self.listed_before(table, view)?;
            let view = self.lay(table, &view)?;
            return work(self, &view);
        }
        let (table, open) = (self.tables.len(), self.first_open);
        let view = self.listed_before(table, view)?;
        self.tables.push(Table { first: None, walked: 0.0, cases: 1, known: Vec::new(), supplies: 0 });
        let laid = self.lay(table, &view)?;
        self.tables[table].first = Some(laid.clone());
        let result = self.by_readings(table, &laid, work);
        self.tables.pop();
        self.first_open = open;
        match result {
            Err(Stop::BetterListed(own)) if own == table => {
                self.listed(view, &mut |this, hand| work(this, &hand))
            }
            result => result,
        }
    }

    /// The last table, if more can be laid on it.
    fn open_table(&self) -> Option<usize> {
        self.tables.len().checked_sub(1).filter(|&last| last >= self.first_open)
    }

    fn lay(&mut self, table: usize, view: &View) -> Result<View> {
        let first = self.tables[table].supplies;
        self.tables[table].supplies += view.loose();
        view.with_owners(&|owner| {
            if owner.table.is_none() {
                Owner { table: Some(table), number: first + owner.number }
            } else {
                owner
            }
        })
    }

    fn by_readings(&mut self, table: usize, view: &View, work: WithView<'_, 'a, 'b>) -> Flow<Spread> {
        let (supplies, known) = (self.tables[table].supplies, self.tables[table].known.len());
        self.first_open = table;
        let tried = self.weighing_apart(|this| {
            let result = work(this, view)?;
            this.taken_off(table, result)
        });
        self.tables[table].supplies = supplies;
        let result = match tried {
            Ok((result, ledger)) => {
                self.ledger.join(ledger);
                Ok(result)
            }
            Err(Stop::Unread(unread)) if unread.table == table => self.deeper(|this| {
                this.mixture(unread.odds.pairs(), Weights::OwnWays, |this, case| {
                    this.tables[table].known.push((unread.reading.clone(), case));
                    let result = this.by_readings(table, view, work);
                    this.tables[table].known.pop();
                    result
                })
            }),
            Err(other) => Err(other),
        };
        self.tables[table].known.truncate(known);
        result
    }

    /// A result that is to outlive its table. A hand of which nothing was read is loose again, and any other is listed.
    fn taken_off(&mut self, table: usize, result: Spread) -> Flow<Spread> {
        let is_on_it = |case: &Case| matches!(case, Case::Hand(view) if view.tables().is_some_and(|(_, last)| last == table));
        if matches!(result, Spread::Whole(_)) || !result.pairs().any(|(case, _)| is_on_it(&case)) {
            return Ok(result);
        }
        self.each_case(&result, &mut |this, case| match &case {
            Case::Hand(view) if is_on_it(&case) && this.tables[table].known.is_empty() => {
                let loosened = |owner: Owner| Owner { table: None, number: view.loose() + owner.number };
                Ok(view
                    .with_owners(&|owner| if owner.table == Some(table) { loosened(owner) } else { owner })?
                    .into())
            }
            Case::Hand(view) => Ok(this.listed_before(table + 1, view)?.into()),
            Case::Value(_) | Case::Again(_) | Case::Absent(_) => Ok(Spread::Sure(case)),
        })
    }

    /// The view with every part that lies on tables before this one replaced by its members.
    fn listed_before(&mut self, table: usize, view: &View) -> Flow<View> {
        match view.tables() {
            Some((_, last)) if last < table && view.loose() == 0 => {
                match self.read(Reading::of(What::Members, view.clone()))? {
                    Spread::Sure(Case::Hand(listed)) => Ok(listed),
                    Spread::Sure(_) | Spread::Whole(_) | Spread::Mixed(_) => {
                        unreachable!("a hand on a table has one value in each case")
                    }
                }
            }
            Some((first, _)) if first < table => {
                Ok(View::new(view.with_inner(|inner| self.listed_before(table, inner))?)?)
            }
            Some(_) | None => Ok(view.clone()),
        }
    }

    /// The odds of a reading in the case at hand. They are sure unless it has loose supplies.
    pub(super) fn read(&mut self, mut reading: Reading) -> Flow<Spread> {
        if let Some(case) = reading.known()? {
            return Ok(Spread::Sure(case));
        }
        let tables =
            reading.views.iter().filter_map(View::tables).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
        let Some((first, last)) = tables else {
            return self.read_loose(reading);
        };
        let is_loose = reading.views.iter().any(|view| view.loose() > 0);
        if !is_loose && first == last {
            return self.read_from(last, reading);
        } else if let Some(sum) = self.part_by_part(&reading)? {
            return Ok(sum);
        } else if is_loose && self.open_table() == Some(last) {
            // The views of one reading are numbered together, so all take their places from the same start.
            let first = self.tables[last].supplies;
            for view in &mut reading.views {
                let listed = self.listed_before(last, view)?;
                let used = std::mem::replace(&mut self.tables[last].supplies, first);
                *view = self.lay(last, &listed)?;
                self.tables[last].supplies = self.tables[last].supplies.max(used);
            }
        } else {
            for view in &mut reading.views {
                *view = self.listed_before(last + usize::from(is_loose), view)?;
            }
        }
        self.read(reading)
    }

    /// Nothing else reads its supplies, so it may be rounded. Readings on a table must agree to the last way.
    fn read_loose(&mut self, reading: Reading) -> Flow<Spread> {
        let precision = self.precision();
        if precision.fineness.is_some()
            && let Some(odds) = reading.by_kernel(precision, self.budget)?
        {
            return Ok(odds);
        }
        Ok(self.conditional(vec![reading])?[&[][..]].clone())
    }

    /// A count or a total of a union is the sum of its parts', so they need not meet in one walk.
    fn part_by_part(&mut self, reading: &Reading) -> Flow<Option<Spread>> {
        let is_a_sum = matches!(reading.what, What::Size | What::Counted(_))
            || reading.what == What::Total && reading.views[0].is_whole();
        let parts = if is_a_sum { parts_of(&reading.views[0])? } else { Vec::new() };
        if parts.len() < 2 || parts.iter().filter(|part| part.loose() > 0).count() > 1 {
            return Ok(None);
        }
        let mut sum = Spread::from(Value::ZERO);
        for part in parts {
            let more = self.read(Reading::of(reading.what, part))?;
            sum = sum.apply(Operator::Add, &more, self.budget)?;
        }
        Ok(Some(sum))
    }

    fn read_from(&mut self, table: usize, reading: Reading) -> Flow<Spread> {
        let known = &self.tables[table].known;
        if let Some((_, case)) = known.iter().find(|(earlier, _)| *earlier == reading) {
            return Ok(Spread::Sure(case.clone()));
        }
        let Table { first, walked, cases, .. } = &self.tables[table];
        if let Some(first) = first.as_ref().filter(|first| !first.drops_unlikely_hands()) {
            let is_listed_anyway =
                known.is_empty() && reading.what == What::Members && reading.views[0] == *first;
            let worth_listing = (walked / HAND_WORK).max(*cases as f64 * HANDS_A_CASE);
            if is_listed_anyway || *walked > LEAST_WALKED && worth_listing > first.most_hands(self.budget)? {
                return Err(Stop::BetterListed(table));
            }
        }
        // Only the readings that share a supply with it, directly or through others, tell anything about it.
        let bits = |reading: &Reading| reading.views.iter().fold(0, |bits, view| bits | view.supply_bits());
        let widened = |shared: &u64| {
            let wider = known
                .iter()
                .map(|(earlier, _)| bits(earlier))
                .filter(|bits| bits & shared != 0)
                .fold(*shared, |all, bits| all | bits);
            (wider != *shared).then_some(wider)
        };
        let shared = std::iter::successors(Some(bits(&reading)), widened).last().unwrap_or_default();
        let (mut readings, cases): (Vec<_>, Vec<_>) =
            known.iter().filter(|(earlier, _)| bits(earlier) & shared != 0).cloned().unzip();
        readings.push(reading.clone());
        let (before, conditional) = (self.budget.done(), self.conditional(readings)?);
        let (odds, own) = (conditional[&cases].clone(), &mut self.tables[table]);
        own.walked += if cases.is_empty() { 0.0 } else { self.budget.done() - before };
        own.cases = own.cases.max(conditional.len());
        if odds.len() > 1 {
            return Err(Stop::Unread(Box::new(Unread { table, reading, odds })));
        }
        let case = odds.into_case();
        self.tables[table].known.push((reading, case.clone()));
        Ok(Spread::Sure(case))
    }

    /// A few dice beside some kept members are listed once, whatever those are. Each would need a walk of its own.
    fn by_listing(&mut self, reading: &Reading) -> Result<Option<Spread>> {
        let [view] = &reading.views[..] else { return Ok(None) };
        let Form::Union(all) = view.form() else { return Ok(None) };
        let [thrown, kept] = &all[..] else { return Ok(None) };
        let Some(dice) = thrown.size().filter(|&dice| dice < 10 && kept.known().is_some() && view.is_whole())
        else {
            return Ok(None);
        };
        if !matches!(thrown.form(), Form::Dice(..))
            || sorted_rolls(dice as usize, thrown.faces(self.budget)?.len().max(1)) > FEW_HANDS
        {
            return Ok(None);
        }
        let hands = self.conditional(vec![Reading::of(What::Members, thrown.clone())])?;
        let read = |hand: &Case| {
            let hand = View::new(Form::Union(vec![hand.clone().into_hand()?, kept.clone()]))?;
            Ok(Reading::of(reading.what, hand).known()?.unwrap_or_else(|| unreachable!("the hand is known")))
        };
        hands[&[][..]].map(read, self.budget).map(Some)
    }

    fn conditional(&mut self, readings: Vec<Reading>) -> Result<Rc<Conditional>> {
        if let Some(known) = self.memory.readings.get(&readings) {
            return Ok(Rc::clone(known));
        }
        let alone = match &readings[..] {
            // A kernel would count hands that the joint walk of a later reading leaves out.
            [only] if only.views.iter().any(View::drops_unlikely_hands) => None,
            [only] => match self.by_listing(only)? {
                None => only.by_kernel(Precision::unrounded(self.settings.depth), self.budget)?,
                listed => listed,
            },
            _ => None,
        };
        let conditional: Conditional = if let Some(odds) = alone {
            [(Vec::new(), odds)].into_iter().collect()
        } else {
            let has_poker = readings.iter().any(|reading| reading.what == What::Poker);
            let joint = if has_poker { poker::solve } else { joint::solve }(&readings, self.budget)?;
            // The cases move from one table to the next, and that is copied once more if they are whole numbers.
            let mut claim = self.budget.claim(joint.bytes() + 2.0 * joint.table_bytes())?;
            let mut groups: FxHashMap<Vec<Case>, Vec<_>> = FxHashMap::default();
            for (mut cases, ways) in joint.into_parts().0 {
                let (last, known) = (cases.pop(), groups.len());
                groups.entry(cases).or_default().extend(last.map(|last| (last, ways)));
                claim.add((groups.len() - known) as f64 * GROUP_BYTES, self.budget)?;
            }
            let odds = |mut ways: Vec<_>| {
                ways.shrink_to_fit();
                let total = ways.iter().map(|(_, ways)| ways).sum();
                Odds::distinct(ways, total).into()
            };
            groups.into_iter().map(|(cases, ways)| (cases, odds(ways))).collect()
        };
        let conditional = Rc::new(conditional);
        self.memory.keep_reading(readings, Rc::clone(&conditional), self.budget)?;
        Ok(conditional)
    }
}

/// The parts of a union, each filtered and mapped as the whole is. Any other view is its own only part.
fn parts_of(view: &View) -> Result<Vec<View>> {
    if let Form::Union(all) = view.form() {
        return Ok(all.iter().map(parts_of).collect::<Result<Vec<_>>>()?.concat());
    }
    let (Form::Only(inner, ..) | Form::Mapped(inner, _)) = view.form() else { return Ok(vec![view.clone()]) };
    parts_of(inner)?
        .into_iter()
        .map(|part| View::new(view.with_inner(|_| Ok::<_, Error>(part.clone()))?))
        .collect()
}
