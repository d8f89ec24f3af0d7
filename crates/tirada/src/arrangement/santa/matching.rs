//! Whether everybody can have a receiver, by augmenting paths, and if not, who cannot (Hall's condition).

use super::board::Board;
use crate::arrangement::{Obstacle, as_set, outside};
use crate::budget::Budget;
use crate::error::Result;

/// The work of looking at one pair.
const LOOK: f64 = 6.0;

/// Some pairs of a giver and a receiver. Seen from the other side, the two words change places.
struct Matching<'a> {
    board: &'a Board,
    is_reversed: bool,
    receiver_of: Vec<Option<usize>>,
    giver_of: Vec<Option<usize>>,
    /// The receivers who have no giver.
    free: Vec<usize>,
}

/// Some givers, and all the receivers that they may have, who are fewer.
type Shortage = [Vec<usize>; 2];

/// If everybody may give to, and get from, over half of the people, then there are many ways, and many circles.
pub(super) fn is_roomy(board: &Board) -> bool {
    2 * (board.most_barred() + 1) < board.len()
}

pub(super) fn obstacle(board: &Board, budget: &mut Budget) -> Result<Option<Obstacle>> {
    if is_roomy(board) {
        return Ok(None);
    } else if let Some(group) = board.groups.iter().find(|group| 2 * group.len() > board.len()) {
        let receivers = outside(std::slice::from_ref(group), board.len());
        return Ok(Some(Obstacle::TooFewReceivers { givers: group.clone(), receivers }));
    }
    if let Some([givers, receivers]) = Matching::new(board, false).complete(budget)? {
        // That nobody may give to Ana is shorter than that all the others have too few to give to.
        return Ok(Some(match Matching::new(board, true).complete(budget)? {
            Some([few, their_givers]) if few.len() < givers.len() => {
                Obstacle::TooFewGivers { receivers: few, givers: their_givers }
            }
            _ => Obstacle::TooFewReceivers { givers, receivers },
        }));
    } else if board.no_swaps && board.len() == 2 {
        return Ok(Some(Obstacle::OnlyASwap));
    }
    if board.circle { cut_off(board, budget) } else { Ok(None) }
}

/// The smaller side, if gifts cannot lead from the first person to everybody and back.
fn cut_off(board: &Board, budget: &mut Budget) -> Result<Option<Obstacle>> {
    for is_reversed in [false, true] {
        let (mut reached, mut rest, mut next) = (vec![0], (1..board.len()).collect::<Vec<_>>(), 0);
        while let Some(&from) = reached.get(next).filter(|_| !rest.is_empty()) {
            budget.spend(LOOK * rest.len() as f64)?;
            reached.extend(rest.extract_if(.., |&mut to| allows(board, is_reversed, from, to)));
            next += 1;
        }
        if !rest.is_empty() {
            let people = if rest.len() < reached.len() { rest } else { as_set(reached) };
            return Ok(Some(Obstacle::CutOff { people }));
        }
    }
    Ok(None)
}

/// The givers who have the same receiver in every matching. There must be a matching.
pub(super) fn forced(board: &Board, budget: &mut Budget) -> Result<Vec<usize>> {
    if is_roomy(board) {
        return Ok(Vec::new());
    }
    let mut matching = Matching::new(board, false);
    matching.complete(budget)?;
    let (first, mut forced) = (matching.receiver_of.clone(), Vec::new());
    for (giver, receiver) in first.into_iter().enumerate() {
        // One who has been moved on the way has already shown a second receiver.
        let Some(receiver) = receiver.filter(|_| matching.receiver_of[giver] == receiver) else { continue };
        (matching.receiver_of[giver], matching.giver_of[receiver], matching.free) =
            (None, None, vec![receiver]);
        if matching.augment(giver, Some(receiver), budget)?.is_some() {
            matching.join(giver, receiver);
            forced.push(giver);
        }
    }
    Ok(forced)
}

fn allows(board: &Board, is_reversed: bool, from: usize, to: usize) -> bool {
    if is_reversed { board.allows(to, from) } else { board.allows(from, to) }
}

impl<'a> Matching<'a> {
    /// With households side by side round a table, giving to the seat opposite keeps most rules.
    fn new(board: &'a Board, is_reversed: bool) -> Self {
        let (seats, nobody) = (board.households().concat(), vec![None; board.len()]);
        let mut matching =
            Self { board, is_reversed, receiver_of: nobody.clone(), giver_of: nobody, free: Vec::new() };
        for (&giver, &receiver) in seats.iter().zip(seats.iter().cycle().skip(seats.len() / 2)) {
            if allows(board, is_reversed, giver, receiver) {
                matching.join(giver, receiver);
            } else {
                matching.free.push(receiver);
            }
        }
        matching
    }

    fn join(&mut self, giver: usize, receiver: usize) {
        (self.receiver_of[giver], self.giver_of[receiver]) = (Some(receiver), Some(giver));
    }

    fn complete(&mut self, budget: &mut Budget) -> Result<Option<Shortage>> {
        for giver in 0..self.board.len() {
            if self.receiver_of[giver].is_none()
                && let Some(shortage) = self.augment(giver, None, budget)?
            {
                return Ok(Some(shortage));
            }
        }
        Ok(None)
    }

    /// Finds a receiver for `start`, other than `barred`, by moving others along.
    fn augment(
        &mut self,
        start: usize,
        barred: Option<usize>,
        budget: &mut Budget,
    ) -> Result<Option<Shortage>> {
        let (board, is_reversed) = (self.board, self.is_reversed);
        let may = |from, to| allows(board, is_reversed, from, to) && (from, Some(to)) != (start, barred);
        // Each giver who could be moved, with the place here of the one who would take their receiver.
        let mut movable = vec![(start, 0)];
        let mut unseen: Vec<usize> = (0..board.len()).collect();
        budget.spend(board.len() as f64 / 2.0)?;
        let mut end = self.free.iter().position(|&free| may(start, free));
        let mut next = 0;
        while end.is_none() {
            let Some(&(giver, _)) = movable.get(next) else {
                let receivers = as_set(movable.iter().filter_map(|&(giver, _)| self.receiver_of[giver]));
                return Ok(Some([as_set(movable.iter().map(|&(giver, _)| giver)), receivers]));
            };
            let mut at = unseen.len();
            while at > 0 && end.is_none() {
                at -= 1;
                budget.spend(LOOK)?;
                if let Some(holder) = self.giver_of[unseen[at]].filter(|_| may(giver, unseen[at])) {
                    unseen.swap_remove(at);
                    movable.push((holder, next));
                    budget.spend(LOOK * self.free.len() as f64)?;
                    end = self.free.iter().position(|&free| may(holder, free));
                }
            }
            next += 1;
        }
        let (mut receiver, mut at) = (end.map(|end| self.free.swap_remove(end)), movable.len() - 1);
        while let Some(taken) = receiver {
            let (giver, before) = movable[at];
            (receiver, at) = (self.receiver_of[giver], before);
            self.join(giver, taken);
        }
        Ok(None)
    }
}
