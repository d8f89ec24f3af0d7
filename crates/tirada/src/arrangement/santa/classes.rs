//! Counts the assignments under any rules, gift by gift, for few people or few classes of them.

use dashu_int::UBig;

use super::SantaOdds;
use super::board::Board;
use crate::arrangement::effort::Effort;
use crate::arrangement::paths::{Hat, Paths, Tally};
use crate::error::Result;
use crate::random::Throws;

pub(super) struct Counted {
    /// Whether the gifts are followed round their rings. Otherwise each person is a class, and gives in turn.
    by_rings: bool,
    classes: Vec<Vec<usize>>,
    tally: Tally,
    paths: Paths<State>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct State {
    /// The receivers who are left, or by rings the people who are in none yet.
    left: u128,
    /// The classes of the open ring's first person and of its latest.
    first: u8,
    latest: u8,
    /// Its people so far, counted only up to the fewest that may close it.
    length: u8,
}

impl Counted {
    pub(super) fn new(board: &Board, effort: &mut Effort) -> Result<Self> {
        effort.spend(50.0 * board.len() as f64)?;
        let classes = board.roster.classes(0..board.len());
        let bits: f64 = classes.iter().map(|class| (class.len() as f64 + 1.0).log2()).sum();
        let rings_are_fewer = bits + (classes.len() as f64).log2() < board.len() as f64;
        if board.circle || board.no_swaps || rings_are_fewer {
            Self::by_rings(board, classes, effort)
        } else {
            Self::in_turn(board, effort)
        }
    }

    pub(super) fn in_turn(board: &Board, effort: &mut Effort) -> Result<Self> {
        let (people, tally) = (board.len(), Tally::new((0..board.len()).map(|_| 1))?);
        let allowed = |giver| (0..people).filter(|&to| board.allows(giver, to)).map(|to| tally.one(to)).sum();
        let allowed: Vec<u128> = (0..people).map(allowed).collect();
        let later: Vec<u128> =
            (1..=people).map(|next| allowed[next..].iter().fold(0, |all, one| all | one)).collect();
        let paths = Paths::new(
            State { left: tally.full, ..State::default() },
            people,
            effort,
            |giver, state, moves| {
                let receivers =
                    (0..people).map(|to| tally.one(to)).filter(|one| one & state.left & allowed[giver] != 0);
                // Nobody may be left whom no later giver can take.
                let mut rests =
                    receivers.map(|one| state.left - one).filter(|left| left & !later[giver] == 0);
                rests.try_for_each(|left| moves.add(State { left, ..*state }, UBig::ONE))
            },
        )?;
        Ok(Self { by_rings: false, classes: (0..people).map(|person| vec![person]).collect(), tally, paths })
    }

    /// Each ring starts at the first person who is in none, so that it is counted once.
    pub(super) fn by_rings(board: &Board, classes: Vec<Vec<usize>>, effort: &mut Effort) -> Result<Self> {
        let tally = Tally::new(classes.iter().map(Vec::len))?;
        let row =
            |from: &Vec<usize>| classes.iter().map(|to| board.allows(from[0], to[to.len() - 1])).collect();
        let allows: Vec<Vec<bool>> = classes.iter().map(row).collect();
        let shortest = if board.no_swaps { 3 } else { 2 };
        let opened = |left: u128| {
            let first = tally.first(left) as u8;
            let left = left.checked_sub(tally.one(first.into()));
            left.map_or(State::default(), |left| State { left, first, latest: first, length: 1 })
        };
        let paths = Paths::new(opened(tally.full), board.len(), effort, |_, state, moves| {
            let (allows, length) = (&allows[usize::from(state.latest)], shortest.min(state.length + 1));
            for class in (0..allows.len()).filter(|&class| allows[class] && tally.get(state.left, class) > 0)
            {
                let next =
                    State { left: state.left - tally.one(class), latest: class as u8, length, ..*state };
                moves.add(next, tally.get(state.left, class).into())?;
            }
            if state.length == shortest
                && allows[usize::from(state.first)]
                && !(board.circle && state.left > 0)
            {
                moves.add(opened(state.left), UBig::ONE)?;
            }
            Ok(())
        })?;
        Ok(Self { by_rings: true, classes, tally, paths })
    }

    /// The classes of the giver and the receiver of a move.
    fn gift(&self, step: usize, from: &State, to: &State) -> [usize; 2] {
        if self.by_rings {
            [from.latest, if to.length > 1 { to.latest } else { from.first }].map(usize::from)
        } else {
            [step, self.tally.first(from.left - to.left)]
        }
    }

    pub(super) fn draw(&self, throws: &mut Throws) -> Result<Vec<usize>> {
        let steps = self.paths.draw(throws)?;
        if !self.by_rings {
            return Ok(steps
                .enumerate()
                .map(|(giver, step)| self.gift(giver, step.from, step.to)[1])
                .collect());
        }
        // The path gives rings of classes, and anybody of a class is as likely to be in each of its places.
        let mut hats: Vec<Hat<usize>> = self.classes.iter().cloned().map(Hat::new).collect();
        let (mut receivers, mut ring) = (vec![0; self.classes.iter().map(Vec::len).sum()], Vec::new());
        for step in steps {
            ring.push(hats[usize::from(step.from.latest)].take(throws)?);
            if step.to.length <= 1 {
                ring.push(ring[0]);
                std::mem::take(&mut ring).windows(2).for_each(|gift| receivers[gift[0]] = gift[1]);
            }
        }
        Ok(receivers)
    }

    pub(super) fn odds(&self, effort: &mut Effort) -> Result<SantaOdds> {
        let mut gifts = vec![vec![UBig::ZERO; self.classes.len()]; self.classes.len()];
        self.paths.each_move(effort, |step, from, to, ways| {
            let [giver, receiver] = self.gift(step, from, to);
            gifts[giver][receiver] += ways;
        })?;
        Ok(SantaOdds::of_classes(self.paths.total(), &self.classes, gifts))
    }
}
