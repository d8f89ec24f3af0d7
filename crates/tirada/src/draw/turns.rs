//! Calling on everyone once before anyone twice.

use super::pick::Draw;
use crate::budget::Budget;
use crate::error::{ErrorKind, Result};
use crate::exact::Weights;
use crate::random::Throws;

/// How the latest round of turns stands, among people who are numbered from 0.
#[derive(Clone, Debug)]
pub struct Turns {
    /// By person.
    pub has_had_turn: Vec<bool>,
    /// By person. They are passed over, as if they had left the list.
    pub is_absent: Vec<bool>,
    /// Who had the latest turn, unless they have left the list.
    pub last: Option<usize>,
}

/// One person who is called on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Their number.
    pub person: usize,
    /// Whether a new round starts with them.
    pub opens_round: bool,
}

impl Turns {
    /// `called` has the turns of the round so far, in order, with `None` for someone who has left the list.
    pub fn new(people: usize, called: &[Option<usize>], absent: &[usize]) -> Self {
        let (mut has_had_turn, mut is_absent) = (vec![false; people], vec![false; people]);
        called.iter().flatten().for_each(|&person| has_had_turn[person] = true);
        absent.iter().for_each(|&person| is_absent[person] = true);
        Self { has_had_turn, is_absent, last: called.last().copied().flatten() }
    }

    fn present(&self) -> impl Iterator<Item = usize> {
        (0..self.is_absent.len()).filter(|&person| !self.is_absent[person])
    }

    /// Those who are there and have not had a turn in this round.
    pub fn waiting(&self) -> impl Iterator<Item = usize> {
        self.present().filter(|&person| !self.has_had_turn[person])
    }

    /// Those who can have the next turn. If it starts a round, that is not who had the last, unless they are alone.
    pub fn next_in_line(&self) -> Vec<usize> {
        if self.waiting().next().is_some() {
            return self.waiting().collect();
        }
        let is_alone = self.present().count() == 1;
        self.present().filter(|&person| is_alone || Some(person) != self.last).collect()
    }

    /// Calls on some people, none of them twice, and starts a round if this one runs out.
    pub fn call(&mut self, count: usize, throws: &mut Throws, budget: &mut Budget) -> Result<Vec<Turn>> {
        let present = self.present().count();
        if count > present {
            return Err(ErrorKind::TooFewEntries { wanted: count, eligible: present as u64 }.into());
        }
        let (mut drawn, mut is_drawn) = (Vec::new(), vec![false; self.is_absent.len()]);
        while drawn.len() < count {
            let waiting: Vec<usize> =
                self.next_in_line().into_iter().filter(|&person| !is_drawn[person]).collect();
            let mut opens_round = self.waiting().next().is_none();
            if opens_round {
                self.has_had_turn.fill(false);
            }
            // Whoever closed the last round may have the second turn of this one.
            let turns =
                if opens_round && drawn.is_empty() { 1 } else { waiting.len().min(count - drawn.len()) };
            for place in
                Draw::new(&Weights::equal(waiting.len() as u64)?, turns)?.run_within(throws, budget)?
            {
                let person = waiting[place];
                (self.has_had_turn[person], is_drawn[person], self.last) = (true, true, Some(person));
                drawn.push(Turn { person, opens_round: std::mem::take(&mut opens_round) });
            }
        }
        Ok(drawn)
    }
}
