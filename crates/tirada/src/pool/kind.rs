//! Where the members of a pool come from.

use std::rc::Rc;

use dashu_int::UBig;

use crate::distribution::Distribution;
use crate::exact::binomial;

/// Some dice that are all alike, or some cards dealt from one pack.
///
/// A pool is a list of kinds. Of two members that show one face, the one of the earlier kind ranks higher.
#[derive(Clone)]
pub(crate) struct Kind {
    /// For a pack, the ways of a face are its copies, and the total fits in 64 bits.
    pub(crate) faces: Rc<Distribution>,
    pub(crate) count: usize,
    pub(crate) drawn: Drawn,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Drawn {
    /// Each member by itself, as dice are.
    Apart,
    /// Without replacement, from the whole pack.
    FromThePack,
    /// Without replacement, from what other deals have left of the pack. Only the walk's reader knows how many copies
    /// of a face that is, so it gives the ways to take some as their share.
    FromTheRest,
}

impl Kind {
    pub(crate) fn dice(faces: impl Into<Rc<Distribution>>, count: usize) -> Self {
        Self { faces: faces.into(), count, drawn: Drawn::Apart }
    }

    /// The pack must have that many cards.
    pub(crate) fn deal(pack: impl Into<Rc<Distribution>>, count: usize) -> Self {
        Self { faces: pack.into(), count, drawn: Drawn::FromThePack }
    }

    pub(super) fn is_dealt(&self) -> bool {
        self.drawn != Drawn::Apart
    }

    /// A lower bound on the number of different hands that it can show, which is exact unless they are very many.
    pub(super) fn fewest_hands(&self) -> f64 {
        const MOST_COUNTED: usize = 1000;
        if !self.is_dealt() {
            return sorted_rolls(self.count, self.faces.len());
        }
        // The cards that are left tell the hand too, and up to half the pack a larger hand has more forms.
        let as_count = |copies: &UBig| usize::try_from(copies).unwrap_or(usize::MAX);
        let cards = self.count.min(as_count(&self.faces.total().0) - self.count).min(MOST_COUNTED);
        let mut hands = vec![0.0; cards + 1];
        hands[0] = 1.0;
        let mut most: f64 = 1.0;
        for (_, copies) in self.faces.pairs() {
            // Multiplies by 1 + x + ... + x^copies.
            for size in 1..=cards {
                hands[size] += hands[size - 1];
            }
            for size in (as_count(copies).saturating_add(1)..=cards).rev() {
                hands[size] -= hands[size - as_count(copies) - 1];
            }
            most = hands.iter().copied().fold(most, f64::max);
            if most > 1e12 {
                break;
            }
        }
        most
    }

    /// The ways in which some members can fall on faces that have `among` ways, or copies, between them.
    pub(super) fn falls(&self, among: &UBig, members: usize) -> UBig {
        if self.is_dealt() {
            binomial(among.try_into().unwrap_or(u64::MAX), members as u64)
        } else {
            among.pow(members)
        }
    }
}

pub(crate) fn count_of(kinds: &[Kind]) -> usize {
    kinds.iter().map(|kind| kind.count).sum()
}

/// The ways in which the whole pool can fall.
pub(super) fn total_of(kinds: &[Kind]) -> UBig {
    kinds.iter().map(|kind| kind.falls(&kind.faces.total().0, kind.count)).product()
}

/// An upper bound on the length of [`total_of`], and of the ways for any part of the pool to fall.
pub(super) fn bits_of(kinds: &[Kind]) -> f64 {
    let bits = |kind: &Kind| {
        let (count, log_total) = (kind.count as f64, kind.faces.log_total());
        if kind.is_dealt() && kind.count > 0 {
            // C(n, k) is below both 2^n and (en/k)^k.
            log_total.exp2().min(count * (log_total + std::f64::consts::LOG2_E - count.log2()))
        } else {
            count * log_total
        }
    };
    kinds.iter().map(bits).sum::<f64>() + 1.0
}

/// The same pool with equal dice joined and empty kinds gone, for questions that do not tell kinds apart.
pub(super) fn merged(kinds: &[Kind]) -> Vec<Kind> {
    let mut merged: Vec<Kind> = Vec::new();
    for kind in kinds.iter().filter(|kind| kind.count > 0) {
        let is_alike =
            |other: &&mut Kind| !kind.is_dealt() && !other.is_dealt() && other.faces.is_same_as(&kind.faces);
        match merged.iter_mut().find(is_alike) {
            Some(other) => other.count += kind.count,
            None => merged.push(kind.clone()),
        }
    }
    merged
}

/// The number of different hands that some dice can show: C(dice + faces - 1, dice), or a number past every limit.
pub(crate) fn sorted_rolls(dice: usize, faces: usize) -> f64 {
    let (few, many) = (dice.min(faces - 1), dice.max(faces - 1) as f64);
    (1..=few.min(1000)).fold(1.0, |rolls, i| rolls * (many + i as f64) / i as f64)
}
