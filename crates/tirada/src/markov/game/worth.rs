//! What one node is worth, given those that it leads to, in floats with a proved error.

use super::arena::{Edge, NEGLIGIBLE, Turn};
use super::numbers::Numbers;

/// The most by which one operation on floats is off, as a share of its result.
pub(crate) const ROUNDING: f64 = f64::EPSILON / 2.0;
/// Options that differ by no more than this share of their size may well be equal.
pub(super) const TIE: f64 = 16.0 * ROUNDING;
/// Covers the rounding of the errors themselves.
pub(super) const MARGIN: f64 = 1.0 + 1e-9;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Worth {
    /// It is not a number where no play is sure to end.
    pub(crate) mean: f64,
    /// The mean of the best play is within this of `mean`, and so is that of the play that was found.
    pub(crate) error: f64,
}

impl Worth {
    #[inline]
    pub(crate) fn of_edge(edge: Edge, numbers: &Numbers, worths: &[Self]) -> Self {
        let next = worths[edge.to as usize];
        if edge.effect == 0 {
            return next;
        }
        let amount = numbers.float_amount(edge.amount());
        let mean = amount + edge.sign() * next.mean;
        let is_exact = edge.amount() == 0 || next.mean == 0.0 && numbers.is_a_float(edge.amount());
        Self { mean, error: next.error + if is_exact { 0.0 } else { ROUNDING * (amount.abs() + mean.abs()) } }
    }

    /// With the place of the option that is taken, for a choice.
    #[inline]
    pub(crate) fn of_node(turn: Turn, edges: &[Edge], numbers: &Numbers, worths: &[Self]) -> (Self, u32) {
        let each = edges.iter().map(|&edge| Self::of_edge(edge, numbers, worths));
        if turn == Turn::Chance {
            (Self::mixed(each.zip(edges).map(|(worth, edge)| (numbers.float_chance(edge.label), worth))), 0)
        } else {
            Self::chosen(each, turn.sign())
        }
    }

    /// The true chances add up to 1, so a first sum can be corrected by the differences from it. The error is then one
    /// rounding of the result, and hardly more, which lets a game be thousands of steps long.
    #[inline]
    fn mixed(each: impl ExactSizeIterator<Item = (f64, Self)> + Clone) -> Self {
        let (mut rough, mut inherited, mut low, mut high) = (0.0, 0.0, f64::INFINITY, f64::NEG_INFINITY);
        for (chance, worth) in each.clone() {
            rough += chance * worth.mean;
            inherited += chance * worth.error;
            low = if worth.mean < low { worth.mean } else { low };
            high = if worth.mean > high { worth.mean } else { high };
        }
        if low >= high && !rough.is_nan() {
            return Self { mean: low, error: inherited * MARGIN };
        }
        let (operations, mut correction, mut spread) = (each.len() as f64 + 3.0, 0.0, 0.0);
        for (chance, worth) in each {
            let difference = chance * (worth.mean - rough);
            correction += difference;
            spread += difference.abs();
        }
        let mean = rough + correction;
        let mean = if mean.abs() < NEGLIGIBLE { 0.0 } else { mean };
        let rounding = ROUNDING * (mean.abs() + operations * spread) + 2.0 * NEGLIGIBLE;
        Self { mean, error: (inherited + rounding) * MARGIN }
    }

    /// An option that is clearly worse adds nothing to the error.
    #[inline]
    fn chosen(each: impl Iterator<Item = Self>, sign: f64) -> (Self, u32) {
        let (mut best, mut taken, mut reach) = (Self { mean: f64::NAN, error: 0.0 }, 0, f64::NEG_INFINITY);
        // `reach` is the most by which any option so far can truly pass `best`.
        for (worth, place) in each.zip(0..).filter(|(worth, _)| !worth.mean.is_nan()) {
            let gain = sign * (worth.mean - best.mean);
            if gain.is_nan() {
                (best, taken, reach) = (worth, place, worth.error);
            } else if gain > TIE * worth.mean.abs() {
                (best, taken, reach) = (worth, place, worth.error.max(reach - gain));
            } else {
                reach = reach.max(gain + worth.error);
            }
        }
        (Self { error: reach.max(0.0) * MARGIN, ..best }, taken)
    }

    /// A bound on how far the mean of the play that was found is from that of the best.
    pub(crate) fn regret(self) -> f64 {
        2.0 * self.error
    }

    /// Whether that bound is small enough to be promised.
    pub(crate) fn is_close(self) -> bool {
        self.regret() < 1e-9 * self.mean.abs().max(1.0)
    }
}
