//! The short reasons why gifts cannot be arranged, and the gifts that the rules force.

use super::board::Board;
use crate::arrangement::matching::{LOOK, Matching};
use crate::arrangement::{Obstacle, as_set, outside};
use crate::budget::Budget;
use crate::error::Result;

/// If everybody may give to, and get from, over half of the people, then there are many ways, and many circles.
pub(super) fn is_roomy(board: &Board) -> bool {
    2 * (board.most_barred() + 1) < board.len()
}

pub(super) fn obstacle(board: &Board, budget: &mut Budget) -> Result<Option<Obstacle>> {
    if is_roomy(board) {
        return Ok(None);
    } else if let Some(group) = board.roster.groups.iter().find(|group| 2 * group.len() > board.len()) {
        let receivers = outside(std::slice::from_ref(group), board.len());
        return Ok(Some(Obstacle::TooFewReceivers { givers: group.clone(), receivers }));
    }
    if let Some([givers, receivers]) = matching(board, &|from, to| board.allows(from, to)).complete(budget)? {
        // That nobody may give to Ana is shorter than that all the others have too few to give to.
        return Ok(Some(match matching(board, &|from, to| board.allows(to, from)).complete(budget)? {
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
    matching(board, &|from, to| board.allows(from, to)).forced(budget)
}

fn allows(board: &Board, is_reversed: bool, from: usize, to: usize) -> bool {
    if is_reversed { board.allows(to, from) } else { board.allows(from, to) }
}

/// With households side by side round a table, giving to the seat opposite keeps most rules.
fn matching<'a, F: Fn(usize, usize) -> bool>(board: &Board, allows: &'a F) -> Matching<'a, F> {
    let seats = board.households().concat();
    let opposite = seats.iter().copied().cycle().skip(seats.len() / 2);
    Matching::new(board.len(), seats.iter().copied().map(Some).zip(opposite).collect(), allows)
}
