//! Deals teams that keep one column exactly, however many values it has, and leaves the other rules to the judge.
//!
//! Every team gets the same share of each value, and what is over goes one each to some teams. Which teams those are is a
//! table of zeros and ones with known margins. Such tables are counted as Miller and Harrison do: value by value, knowing
//! only how many teams have each amount of room left. People with no value fill the room that is left at the end.

use std::cmp::Reverse;

use dashu_int::UBig;
use smallvec::SmallVec;

use super::rules::{Judge, Rules};
use crate::arrangement::effort::{Effort, STEP};
use crate::arrangement::outside;
use crate::arrangement::paths::{Hat, Moves, Paths, choose};
use crate::budget::{Budget, Cost};
use crate::error::Result;
use crate::exact::{binomial, factorial};
use crate::random::Throws;

pub(super) struct Dealer {
    /// The people of each value, with their number, and last those who are free.
    hats: Vec<(Hat<usize>, usize)>,
    /// The hats that every team takes from, once for each person.
    shares: Vec<usize>,
    /// Each team's room beyond those.
    rooms: Vec<u32>,
    /// The value that each step of a path deals. One more step follows, for the free.
    values: Vec<usize>,
    paths: Paths<State>,
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct State {
    /// Each amount of room above 0, rising, with the number of teams that have it.
    rooms: SmallVec<[(u32, u32); 6]>,
    /// Of the value at hand: how many are still to go, and the room up to which teams have had their chance of one.
    over: u32,
    passed: u32,
}

impl Dealer {
    pub(super) fn new(rules: &Rules, column: usize, effort: &mut Effort) -> Result<Self> {
        let (teams, mut sets) = (rules.teams, rules.columns[column].clone());
        effort.spend(STEP * rules.people as f64)?;
        sets.sort_by_key(|set| Reverse(set.len() % teams));
        let free = outside(&sets, rules.people);
        let shares = sets.iter().enumerate().flat_map(|(value, set)| vec![value; set.len() / teams]);
        let shares: Vec<usize> = shares.collect();
        let room =
            |team| (rules.people / teams + usize::from(team < rules.people % teams) - shares.len()) as u32;
        let rooms: Vec<u32> = (0..teams).map(room).collect();
        let overs: Vec<u32> =
            sets.iter().map(|set| (set.len() % teams) as u32).filter(|&over| over > 0).collect();
        // A value takes a step for each amount of room that there can be by then.
        let steps = |value: usize| vec![value; teams.min(value + 2).min(rooms[0] as usize)];
        effort.foresee(STEP * overs.len() as f64 * teams.min(overs.len()).min(rooms[0] as usize) as f64)?;
        let values: Vec<usize> = (0..overs.len()).flat_map(steps).collect();

        let mut start = State::default();
        rooms.iter().for_each(|&room| start.add(room, 1));
        let paths = Paths::new(start, values.len() + 1, effort, |step, state, moves| {
            let Some(&value) = values.get(step) else { return state.fill(overs.is_empty(), moves) };
            let is_first = step == 0 || values[step - 1] != value;
            let state = State { over: if is_first { overs[value] } else { state.over }, ..state.clone() };
            state.deal((overs.len() - value - 1 + free.len()) as u32, moves)
        })?;
        let hats = sets.into_iter().chain([free]).map(|set| (set.len(), Hat::new(set)));
        Ok(Self { hats: hats.map(|(size, hat)| (hat, size)).collect(), shares, rooms, values, paths })
    }

    /// How many arrangements keep the column.
    pub(super) fn arrangements(&self, budget: &mut Budget) -> Result<UBig> {
        let (teams, people) =
            (self.rooms.len(), self.hats.iter().map(|(_, size)| size).sum::<usize>() as f64);
        let bits = people * people.log2();
        // Writing such a number out in decimals takes longer than finding it.
        budget.admit(Cost::work(200.0 * Cost::of_product(bits, bits)))?;
        let larger = self.rooms.partition_point(|&room| room > self.rooms[teams - 1]);
        let evenly = |size: usize| {
            let share = size / teams;
            factorial(size) / (factorial(share).pow(teams) * UBig::from(share + 1).pow(size % teams))
        };
        // With nothing over, the free are shared out evenly too, and the path does not count them.
        let counted = self.hats.len() - usize::from(!self.values.is_empty());
        let ways: UBig = self.hats[..counted].iter().map(|&(_, size)| evenly(size)).product();
        Ok(ways * self.paths.total() / (factorial(larger) * factorial(teams - larger)))
    }

    pub(super) fn try_once(
        &mut self,
        judge: &mut Judge,
        throws: &mut Throws,
        work: &mut f64,
    ) -> Result<Option<Vec<Vec<usize>>>> {
        let (mut rooms, mut extras) = (self.rooms.clone(), Vec::new());
        *work +=
            100.0 + rooms.len() as f64 * (1.0 + 20.0 * self.values.len() as f64) + self.hats.len() as f64;
        for (step, &value) in self.paths.draw(throws)?.zip(&self.values) {
            *work += 400.0;
            let Some((room, count)) = step.from.dealt(step.to) else { continue };
            let alike: Vec<usize> = (0..rooms.len()).filter(|&team| rooms[team] == room).collect();
            let [chosen, _] = choose(&alike, count as usize, step.way);
            chosen.iter().for_each(|&team| rooms[team] -= 1);
            extras.extend(chosen.into_iter().map(|team| (team, value)));
        }
        extras.sort_unstable();
        self.hats.iter_mut().for_each(|(hat, _)| hat.refill());
        judge.start();
        let (mut extras, mut teams) = (extras.into_iter().peekable(), Vec::new());
        for (team, room) in rooms.into_iter().enumerate() {
            let own =
                std::iter::from_fn(|| extras.next_if(|&(owner, _)| owner == team)).map(|(_, value)| value);
            let free = std::iter::repeat_n(self.hats.len() - 1, room as usize);
            let hats = self.shares.iter().copied().chain(own).chain(free);
            let members: Vec<usize> = hats.map(|hat| self.hats[hat].0.take(throws)).collect::<Result<_>>()?;
            *work += 60.0 + 1.5 * STEP * members.len() as f64;
            if !judge.accepts(&members) {
                return Ok(None);
            }
            teams.push(members);
        }
        Ok(Some(teams))
    }
}

impl State {
    fn add(&mut self, room: u32, teams: u32) {
        match self.rooms.binary_search_by_key(&room, |&(room, _)| room) {
            Ok(at) => self.rooms[at].1 += teams,
            Err(at) if room > 0 && teams > 0 => self.rooms.insert(at, (room, teams)),
            Err(_) => {}
        }
    }

    /// Gives one each to some of the teams with the next amount of room. No team can take more than `later` afterwards.
    fn deal(self, later: u32, moves: &mut Moves<Self>) -> Result<()> {
        let at = self.rooms.partition_point(|&(room, _)| room <= self.passed);
        let Some(&(room, teams)) = self.rooms.get(at).filter(|_| self.over > 0) else {
            return if self.over == 0 { moves.add(self, UBig::ONE) } else { Ok(()) };
        };
        let roomier = || self.rooms[at + 1..].iter();
        let needy: u32 = roomier().filter(|&&(room, _)| room > later).map(|&(_, teams)| teams).sum();
        let least = self.over.saturating_sub(roomier().map(|&(_, teams)| teams).sum());
        let Some(most) = self.over.checked_sub(needy) else { return Ok(()) };
        for count in least.max(if room > later { teams } else { 0 })..=most.min(teams) {
            let over = self.over - count;
            let mut next = Self { rooms: self.rooms.clone(), over, passed: if over > 0 { room } else { 0 } };
            next.rooms.remove(at);
            next.add(room, teams - count);
            next.add(room - 1, count);
            moves.effort.spend(100.0 + 15.0 * f64::from(count))?;
            moves.add(next, binomial(teams.into(), count.into()))?;
        }
        Ok(())
    }

    /// The room of the teams that got one in a move, and how many did, if any.
    fn dealt(&self, next: &Self) -> Option<(u32, u32)> {
        let after = |room| next.rooms.iter().find(|one| one.0 == room).map_or(0, |one| one.1);
        self.rooms
            .iter()
            .find(|&&(room, teams)| after(room) < teams)
            .map(|&(room, teams)| (room, teams - after(room)))
    }

    /// The free fill what is left. If this is the only state, its ways decide nothing, and may be very long.
    fn fill(&self, is_only: bool, moves: &mut Moves<Self>) -> Result<()> {
        if is_only {
            return moves.add(Self::default(), UBig::ONE);
        }
        let free: usize = self.rooms.iter().map(|&(room, teams)| room as usize * teams as usize).sum();
        let bits = free as f64 * (free as f64 + 1.0).log2();
        moves.effort.spend(20.0 * free as f64 + 6.0 * Cost::of_product(bits, bits))?;
        let orders = self.rooms.iter().map(|&(room, teams)| factorial(room as usize).pow(teams as usize));
        moves.add(Self::default(), factorial(free) / orders.product::<UBig>())
    }
}
