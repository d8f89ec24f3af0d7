//! Tempting ways to choose with a coin, and the chances that they really give.

use dashu_int::UBig;

use crate::budget::{Budget, Cost};
use crate::distribution::Distribution;
use crate::distribution::fair::{Dice, FairSum};
use crate::error::{ErrorKind, Result};
use crate::random::Throws;

/// The most options where each one adds a flip, and so a bit to every count.
const MOST_IN_TURN: u64 = 10_000;

/// A way to choose among options with a coin that is seldom fair.
///
/// ```
/// use tirada::Shortcut;
///
/// let ladder = Shortcut::Ladder.solve(3)?;
/// assert_eq!(ladder.outcomes().map(|option| option.chance().to_string()).collect::<Vec<_>>(), ["1/4", "1/4", "1/2"]);
/// # Ok::<(), tirada::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shortcut {
    /// The first two meet, the winner meets the third, and so on.
    Ladder,
    /// A balanced knockout, whose byes go to the first options.
    Bracket,
    /// One round of the rule, with every spare combination given to the first option.
    Leftovers,
    /// The number of heads in one flip fewer than there are options.
    Count,
}

impl Shortcut {
    /// The chance of each option, numbered from 1.
    pub fn solve(self, options: u64) -> Result<Distribution> {
        self.solve_within(options, &mut Budget::new())
    }

    /// [`Self::solve`] under a budget.
    pub fn solve_within(self, options: u64, budget: &mut Budget) -> Result<Distribution> {
        self.check(options)?;
        budget.admit(Cost {
            outcomes: options as f64,
            bytes: 24.0 * options as f64,
            work: 5.0 * options as f64,
        })?;
        let spare = options.next_power_of_two() - options;
        let ways: Vec<UBig> = match self {
            Self::Ladder => {
                (0..options as usize).map(|option| UBig::ONE << option.saturating_sub(1)).collect()
            }
            Self::Bracket => (0..options).map(|option| if option < spare { 2u8 } else { 1 }.into()).collect(),
            Self::Leftovers => {
                (0..options).map(|option| if option == 0 { 1 + spare } else { 1 }.into()).collect()
            }
            Self::Count => {
                let flips = Dice::new(options - 1, 2)?;
                return FairSum { dice: vec![flips], constant: 2 - options as i64 }.solve(budget);
            }
        };
        let total = ways.iter().sum();
        Ok(Distribution::consecutive(1, ways, total))
    }

    /// Carries it out `times` times with a coin, and gives how often each option was chosen.
    ///
    /// # Errors
    ///
    /// If there are no options or no tries, if either is past the limits, or if recorded throws run out.
    pub fn simulate(
        self,
        options: u64,
        times: u64,
        coin: &mut Throws,
        budget: &mut Budget,
    ) -> Result<Distribution> {
        self.check(options)?;
        let work = 20.0 + 4.0 * if self.takes_turns() { options as f64 } else { 1.0 };
        budget.admit(Cost { outcomes: options as f64, bytes: 0.0, work: times as f64 * work })?;
        Distribution::observed(
            (0..times).map(|_| budget.spend(work).and_then(|()| Ok(self.play(options, coin)? as i64))),
        )
    }

    /// Whether each option adds a flip.
    fn takes_turns(self) -> bool {
        match self {
            Self::Ladder | Self::Count => true,
            Self::Bracket | Self::Leftovers => false,
        }
    }

    fn check(self, options: u64) -> Result<()> {
        if options == 0 {
            Err(ErrorKind::NoEntries.into())
        } else if self.takes_turns() && options > MOST_IN_TURN {
            Err(ErrorKind::TooManyOptions { limit: MOST_IN_TURN }.into())
        } else {
            Ok(())
        }
    }

    /// Carries the shortcut out with a coin, and gives the option chosen.
    fn play(self, options: u64, coin: &mut Throws) -> Result<u64> {
        let spare = options.next_power_of_two() - options;
        match self {
            Self::Ladder => {
                (2..=options).try_fold(1, |holder, next| Ok(if coin.below(2)? == 0 { holder } else { next }))
            }
            Self::Count => (1..options).try_fold(1, |heads, _| Ok(heads + 1 - coin.below(2)?)),
            // Read from the final down, each flip halves the places of the bracket, and a bye fills two of them.
            Self::Bracket => {
                let place = coin.below(options + spare)?;
                Ok(1 + if place < 2 * spare { place / 2 } else { place - spare })
            }
            Self::Leftovers => {
                Ok(Some(1 + coin.below(options + spare)?).filter(|&option| option <= options).unwrap_or(1))
            }
        }
    }
}
