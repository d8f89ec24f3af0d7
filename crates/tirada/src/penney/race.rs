//! Any number of patterns racing to appear first.

use std::collections::HashSet;

use dashu_ratio::RBig;

use super::alphabet::Pattern;
use super::source::Source;
use super::{chain, conway};
use crate::budget::{Budget, Cost};
use crate::error::{ErrorKind, Result};
use crate::exact::Fraction;

/// Players who each name a pattern. Whoever's comes up first wins.
///
/// ```
/// use tirada::{Race, Source};
///
/// let race = Race::new(&Source::fair_coin(), ["HHH", "THH"])?.solve()?;
/// assert_eq!(race.wins(1).to_string(), "7/8");
/// assert_eq!(race.waits_alone(0).unwrap().to_string(), "14");
/// # Ok::<(), tirada::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Race {
    pub(super) source: Source,
    pub(super) patterns: Vec<Pattern>,
}

/// How a [`Race`] ends. Players count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RaceOdds {
    wins: Vec<Fraction>,
    waits: Vec<Option<Fraction>>,
    tie: Fraction,
    /// The mean and the variance.
    length: Option<(Fraction, Fraction)>,
}

/// What either method finds for a race that is sure to end.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Ending {
    pub(super) wins: Vec<RBig>,
    pub(super) tie: RBig,
    pub(super) mean: RBig,
    pub(super) variance: RBig,
}

impl Race {
    /// Reads one pattern or more. The span of an error points into the first that cannot be read.
    pub fn new(source: &Source, patterns: impl IntoIterator<Item: AsRef<str>>) -> Result<Self> {
        let patterns: Vec<Pattern> =
            patterns.into_iter().map(|text| source.alphabet.read(text.as_ref())).collect::<Result<_>>()?;
        if patterns.is_empty() {
            return Err(ErrorKind::EmptyPattern.into());
        }
        Ok(Self { source: source.clone(), patterns })
    }

    /// The exact odds, under the default limits.
    pub fn solve(&self) -> Result<RaceOdds> {
        self.solve_within(&mut Budget::new())
    }

    /// [`Self::solve`] under a budget.
    pub fn solve_within(&self, budget: &mut Budget) -> Result<RaceOdds> {
        let count = self.patterns.len();
        let mut odds = RaceOdds {
            wins: vec![Fraction::from(0); count],
            waits: vec![None; count],
            tie: Fraction::from(0),
            length: None,
        };
        let (players, possible): (Vec<usize>, Vec<&Pattern>) =
            self.patterns.iter().enumerate().filter(|(_, pattern)| self.source.can_throw(pattern)).unzip();
        if possible.is_empty() {
            return Ok(odds);
        }
        let ending = end(&self.source, &possible, budget)?;
        for ((player, pattern), wins) in players.into_iter().zip(possible).zip(ending.wins) {
            odds.wins[player] = Fraction(wins);
            odds.waits[player] = Some(Fraction(if self.source.has_wildcard() {
                chain::solve(&self.source, &[pattern], budget)?.mean
            } else {
                conway::wait(&self.source, pattern, budget)?
            }));
        }
        Ok(RaceOdds {
            tie: Fraction(ending.tie),
            length: Some((Fraction(ending.mean), Fraction(ending.variance))),
            ..odds
        })
    }
}

/// By whichever method is cheaper. The chain wins when many short patterns share their prefixes.
pub(super) fn end(source: &Source, patterns: &[&Pattern], budget: &mut Budget) -> Result<Ending> {
    const FEW: usize = 16;
    let by_chain = || -> Cost {
        let prefixes =
            patterns.iter().flat_map(|pattern| (0..pattern.len()).map(|length| &pattern[..length]));
        chain::cost(source, prefixes.collect::<HashSet<_>>().len() as f64)
    };
    let are_many_and_short = patterns.len() > FEW && patterns.iter().all(|pattern| pattern.len() <= 4 * FEW);
    if source.has_wildcard() || (are_many_and_short && by_chain().work < conway::cost(source, patterns).work)
    {
        chain::solve(source, patterns, budget)
    } else {
        conway::solve(source, patterns, budget)
    }
}

impl RaceOdds {
    /// The chance that a player finishes first and alone. It is 0 for one who is not in the race.
    pub fn wins(&self, player: usize) -> Fraction {
        self.wins.get(player).cloned().unwrap_or_default()
    }

    /// The mean number of throws until a player's pattern appears with no rival, if it ever can.
    pub fn waits_alone(&self, player: usize) -> Option<Fraction> {
        self.waits.get(player)?.clone()
    }

    /// The chance that several players finish first together.
    pub fn tie(&self) -> Fraction {
        self.tie.clone()
    }

    /// The chance that nobody ever finishes.
    pub fn never(&self) -> Fraction {
        i64::from(self.length.is_none()).into()
    }

    /// The mean number of throws in a game, if it ends.
    pub fn mean(&self) -> Option<Fraction> {
        Some(self.length.as_ref()?.0.clone())
    }

    /// The variance of the number of throws in a game, if it ends.
    pub fn variance(&self) -> Option<Fraction> {
        Some(self.length.as_ref()?.1.clone())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::penney::{Green, Wheel};

    fn sources() -> Vec<Source> {
        let weighted = Source::symbols([("A", 3.into()), ("B", 1.into()), ("C", 2.into())]).unwrap();
        let wheels = [Green::Restart, Green::Symbol, Green::Skip]
            .map(|green| Source::roulette(Wheel::European, green));
        [Source::fair_coin(), Source::coin(&"3/5".parse().unwrap()).unwrap(), weighted]
            .into_iter()
            .chain(wheels)
            .collect()
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn leading_numbers_equal_the_chain(
            source in prop::sample::select(sources()),
            patterns in prop::collection::vec(prop::collection::vec(0..6u32, 1..8), 1..7),
        ) {
            let letters = source.weights.len() as u32;
            let patterns: Vec<Pattern> = patterns.iter().map(|pattern| pattern.iter().map(|n| n % letters).collect()).collect();
            let (patterns, budget): (Vec<&Pattern>, _) = (patterns.iter().collect(), &mut Budget::new());
            prop_assert_eq!(conway::solve(&source, &patterns, budget)?, chain::solve(&source, &patterns, budget)?);
            prop_assert_eq!(conway::wait(&source, patterns[0], budget)?, chain::solve(&source, &patterns[..1], budget)?.mean);
        }
    }
}
