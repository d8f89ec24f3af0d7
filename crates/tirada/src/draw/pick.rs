//! Drawing entries one after another from a stream of throws.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::optimal::Descent;
use super::replay::{Pending, Replay, Step};
use super::urn::Urn;
use crate::budget::{Budget, Cost};
use crate::error::{ErrorKind, Result};
use crate::exact::Weights;
use crate::random::{Rule, Throws};

/// How throws become a choice. Both are exactly fair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Rounds of a fixed length, thrown again when they fall on a leftover. See [`Plan`](super::Plan).
    #[default]
    Rule,
    /// Knuth and Yao's method, which takes the fewest throws on average for each entry drawn.
    Optimal,
}

/// A draw of some entries, none of them twice, each in turn with a chance in proportion to its weight.
///
/// From the same throws, asking for more entries never changes the earlier ones. From the same seed, every
/// release gives the same draw.
///
/// ```
/// use tirada::{Draw, Throws, Weights};
///
/// let three = Weights::equal(3)?;
/// let mut coin = Throws::recorded(2, [2, 2, 1, 2])?; // tails tails: again. Heads tails: the second.
/// assert_eq!(Draw::new(&three, 1)?.run(&mut coin)?, [1]);
///
/// let order = Draw::new(&Weights::equal(5)?, 5)?.run(&mut Throws::seeded("2026"))?;
/// assert_eq!(order, [0, 4, 1, 2, 3]);
/// # Ok::<(), tirada::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Draw<'a> {
    pub(super) weights: &'a Weights,
    pub(super) count: usize,
    pub(super) method: Method,
}

impl<'a> Draw<'a> {
    /// A draw of `count` entries by the rule.
    pub fn new(weights: &'a Weights, count: usize) -> Result<Self> {
        let eligible = weights.eligible();
        if count as u64 > eligible {
            return Err(ErrorKind::TooFewEntries { wanted: count, eligible }.into());
        }
        Ok(Self { weights, count, method: Method::Rule })
    }

    /// The same draw by another method.
    pub fn with_method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// The entries in the order drawn, counted from 0.
    pub fn run(&self, throws: &mut Throws) -> Result<Vec<usize>> {
        self.run_within(throws, &mut Budget::new())
    }

    /// [`Self::run`] under a budget.
    pub fn run_within(&self, throws: &mut Throws, budget: &mut Budget) -> Result<Vec<usize>> {
        let replay = self.replay(throws, budget)?;
        match replay.pending {
            None => Ok(replay.drawn),
            Some(pending) => Err(ErrorKind::TooFewThrows { at_least: pending.at_least }.into()),
        }
    }

    pub(super) fn replay(&self, throws: &mut Throws, budget: &mut Budget) -> Result<Replay> {
        let (entries, count) = (self.weights.entries() as f64, self.count as f64);
        if throws.are_private() && self.weights.are_equal() && count > entries / 16.0 {
            budget.admit(Cost { outcomes: 0.0, bytes: 8.0 * entries, work: 30.0 * count })?;
            let drawn = by_swaps(self.weights.entries() as usize, self.count, throws, budget)?;
            return Ok(Replay { drawn, steps: Vec::new(), pending: None });
        }
        let bits = self.weights.total().0.bit_len() as f64;
        let each = if self.weights.are_equal() { 0.25 } else { 2.0 * Cost::bytes_of_count(bits) };
        let step = 60.0 + entries.log2() * (10.0 + each / 4.0);
        budget.admit(Cost {
            outcomes: 0.0,
            bytes: entries * each + 8.0 * count,
            work: entries * each + count * step,
        })?;

        let mut drawing = Drawing {
            urn: Urn::new(self.weights),
            rule: Rule::new(throws.sides(), self.weights.total().0.clone()),
            replay: Replay { drawn: Vec::with_capacity(self.count), steps: Vec::new(), pending: None },
        };
        while drawing.replay.drawn.len() < self.count && drawing.replay.pending.is_none() {
            drawing.attempt(self, throws, budget)?;
            budget.spend(step)?;
        }
        Ok(drawing.replay)
    }
}

/// A draw under way.
struct Drawing {
    urn: Urn,
    rule: Rule,
    replay: Replay,
}

impl Drawing {
    /// One round of the rule, or one descent of the optimal tree.
    fn attempt(&mut self, draw: &Draw, throws: &mut Throws, budget: &mut Budget) -> Result<()> {
        let start = throws.position();
        self.rule.shrink(self.urn.total());
        let mut descent = None;
        let option = match draw.method {
            Method::Rule => self.rule.round(throws),
            Method::Optimal if self.urn.left() == 1 => Ok(Some(UBig::ZERO)),
            Method::Optimal => {
                let fresh = Descent::new(self.urn.classes(), self.urn.total().clone(), throws.sides());
                descend(descent.insert(fresh), throws, budget).map(Some)
            }
        };
        let faces = start.map(|start| throws.faces_since(start));
        let option = match option {
            Err(error) if matches!(error.kind(), ErrorKind::TooFewThrows { .. }) => {
                if self.urn.left() > 1 {
                    let (faces, later) =
                        (faces.unwrap_or_default(), draw.count - self.replay.drawn.len() - 1);
                    self.replay.pending =
                        Some(Pending::new(&self.urn, &self.rule, descent, faces, later, throws));
                    return Ok(());
                }
                // Whatever its weight, nobody need throw for the last entry.
                Some(UBig::ZERO)
            }
            other => other?,
        };
        let entry = option.map(|option| self.urn.find(option));
        self.replay.steps.extend(faces.map(|faces| Step { faces, made: throws.used(), entry }));
        if let Some(entry) = entry {
            self.urn.remove(entry);
            self.replay.drawn.push(entry);
        }
        Ok(())
    }
}

fn descend(descent: &mut Descent, throws: &mut Throws, budget: &mut Budget) -> Result<UBig> {
    loop {
        budget.spend(descent.work())?;
        if let Some(option) = descent.step(throws.digit()?) {
            return Ok(option);
        }
    }
}

/// Fisher and Yates's shuffle, stopped after `count`. It needs no search, but its order is not the rule's, so it
/// serves only throws that nobody can repeat.
fn by_swaps(entries: usize, count: usize, throws: &mut Throws, budget: &mut Budget) -> Result<Vec<usize>> {
    // With a batch of places chosen before any is touched, the waits for memory overlap.
    const BATCH: usize = 256;
    let mut order: Vec<usize> = (0..entries).collect();
    let mut others = [0; BATCH];
    for first in (0..count).step_by(BATCH) {
        let places = first..count.min(first + BATCH);
        for (place, other) in places.clone().zip(&mut others) {
            *other = place + throws.below((entries - place) as u64)? as usize;
        }
        places.zip(others).for_each(|(place, other)| order.swap(place, other));
        budget.spend(30.0 * BATCH as f64)?;
    }
    order.truncate(count);
    Ok(order)
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    /// The system's throws cannot be fed from outside, so the shuffle that they use is proved here.
    #[test]
    fn swaps_give_every_order_equally_often_over_every_sequence_of_flips() {
        for (entries, count, orders) in [(3, 3, 6), (4, 4, 24), (5, 2, 20), (5, 5, 120)] {
            let mut seen: HashMap<Vec<usize>, u32> = HashMap::new();
            for sequence in 0..1u32 << 14 {
                let mut flips = Throws::recorded(2, (0..14).map(|i| 1 + (sequence >> i & 1))).unwrap();
                if let Ok(order) = by_swaps(entries, count, &mut flips, &mut Budget::new()) {
                    *seen.entry(order).or_default() += 1;
                }
            }
            assert_eq!((seen.len(), seen.values().min()), (orders, seen.values().max()));
        }
    }

    #[test]
    fn a_stream_of_bits_follows_the_rule_as_a_real_coin_does() {
        let mut source = Throws::seeded("bits");
        let mut coin = Throws::recorded(2, (0..40_000).map(|_| source.throw().unwrap())).unwrap();
        let mut bits = Throws::seeded("bits");
        for options in (1..400).chain((2..63).map(|power| (1 << power) + 1)).chain([1 << 63]) {
            assert_eq!((bits.below(options), bits.used()), (coin.below(options), coin.used()));
        }
    }
}
