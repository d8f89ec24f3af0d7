//! Draws how many people each thing gets, in proportion to the ways to assign people with no other rule.

use dashu_int::UBig;

use super::board::Board;
use crate::arrangement::effort::{Effort, STEP};
use crate::arrangement::paths::{Hat, Paths};
use crate::budget::Cost;
use crate::error::Result;
use crate::exact::binomial;
use crate::random::Throws;

pub(super) enum Sizes {
    /// Each thing has a size, and so many of the `open` ones have one more. Any choice of those has as many ways.
    ByLot { sizes: Vec<usize>, open: Vec<usize>, more: usize },
    /// Thing by thing, by the people who are left.
    Counted(Paths<usize>),
}

impl Sizes {
    pub(super) fn new(board: &Board, effort: &mut Effort) -> Result<Self> {
        let loads = &board.loads;
        let (least, most): (Vec<usize>, Vec<usize>) =
            loads.iter().map(|load| (*load.start(), *load.end())).unzip();
        if most.iter().sum::<usize>() == board.people {
            return Ok(Self::ByLot { sizes: most, open: Vec::new(), more: 0 });
        } else if loads.iter().all(|load| load.end() - load.start() <= 1) {
            let open = (0..loads.len()).filter(|&thing| least[thing] < most[thing]).collect();
            return Ok(Self::ByLot { more: board.people - least.iter().sum::<usize>(), sizes: least, open });
        }
        let later = later_sums(&most);
        let paths = Paths::new(board.people, loads.len(), effort, |thing, &left, moves| {
            let (first, mut ways) = (left.saturating_sub(later[thing]), UBig::ZERO);
            for size in first..=most[thing].min(left) {
                moves
                    .effort
                    .spend(Cost::of_product(left as f64, if size == first { left as f64 } else { 64.0 }))?;
                ways = if size == first {
                    binomial(left as u64, size as u64)
                } else {
                    ways * (left + 1 - size) / size
                };
                moves.add(left - size, ways.clone())?;
            }
            Ok(())
        })?;
        Ok(Self::Counted(paths))
    }

    pub(super) fn draw(&self, throws: &mut Throws, work: &mut f64) -> Result<Vec<usize>> {
        match self {
            Self::ByLot { sizes, open, more } => {
                *work += 100.0 + 3.0 * sizes.len() as f64 + STEP * *more as f64;
                let (mut sizes, mut hat) = (sizes.clone(), Hat::new(open.clone()));
                for _ in 0..*more {
                    sizes[hat.take(throws)?] += 1;
                }
                Ok(sizes)
            }
            Self::Counted(paths) => {
                let sizes: Vec<usize> = paths.draw(throws)?.map(|step| step.from - step.to).collect();
                let people = sizes.iter().sum::<usize>() as f64;
                *work += 300.0 * sizes.len() as f64 + people * (100.0 + people / 2.0);
                Ok(sizes)
            }
        }
    }
}

/// For each of some numbers, the sum of those after it.
pub(super) fn later_sums(numbers: &[usize]) -> Vec<usize> {
    let mut rest: usize = numbers.iter().sum();
    let after = |number: &usize| {
        rest -= number;
        rest
    };
    numbers.iter().map(after).collect()
}
