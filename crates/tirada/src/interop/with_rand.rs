//! Lets any generator of `rand` sample a distribution: `generator.sample(&damage)`.

use rand::Rng;

use crate::distribution::Distribution;
use crate::odds::Odds;
use crate::random::Throws;

const NEVER_RUNS_OUT: &str = "throws that follow from a generator never run out";

impl rand::distr::Distribution<i64> for Distribution {
    fn sample<R: Rng + ?Sized>(&self, generator: &mut R) -> i64 {
        self.sample(&mut Throws::from_rng(generator)).expect(NEVER_RUNS_OUT)
    }
}

impl<T: Clone> rand::distr::Distribution<T> for Odds<T> {
    fn sample<R: Rng + ?Sized>(&self, generator: &mut R) -> T {
        self.sample(&mut Throws::from_rng(generator)).expect(NEVER_RUNS_OUT).clone()
    }
}
