//! A draw that is fixed before its randomness exists.
//! `docs/reference/receipts.md` specifies every byte that is hashed.

use sha2::{Digest, Sha256};

use super::{Beacon, Draw};
use crate::budget::Budget;
use crate::error::{ErrorKind, Result};
use crate::exact::{Fraction, Weights};
use crate::random::Throws;

/// What an organiser chooses for a public draw, but for its entries. See [`Announcement`].
#[derive(Clone, Debug)]
pub struct Terms {
    round: u64,
    salt: [u8; 32],
    title: String,
    winners: usize,
    reserves: usize,
}

/// A draw fixed in advance, which a future round of the [`Beacon`] decides.
///
/// Post its commitment before that round is due, and the terms and entries after. Anyone can then make the same
/// announcement, compare its commitment, and repeat the draw. Both stay the same in every release.
///
/// ```
/// use hex_literal::hex;
/// use tirada::{Beacon, Terms};
///
/// let entries = [("Ana", 1), ("Eva", 3), ("Luis", 1)].map(|(name, tickets)| (name, tickets.into()));
/// let salt = [7; 32]; // In a real draw, 32 random bytes.
/// let announcement = Terms::new(1000, salt).with_title("Raffle").with_reserves(1).announce(entries)?;
/// let to_post = announcement.commitment();
///
/// let signature = hex!(
///     "b44679b9a59af2ec876b1a6b1ad52ea9b1615fc3982b1957"
///     "6350f93447cb1125e342b73a8dd2bacbe47e4b6b63ed5e39"
/// );
/// assert_eq!(announcement.draw(&Beacon::verify(1000, &signature)?)?, [1, 2]);
/// # Ok::<(), tirada::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Announcement {
    round: u64,
    terms_hash: [u8; 32],
    weights: Weights,
    total_weight: Fraction,
    count: usize,
}

impl Terms {
    /// One winner, no reserves and no title. The salt keeps the commitment from giving the entries away, so it must
    /// be random, and secret until the draw.
    pub fn new(round: u64, salt: [u8; 32]) -> Self {
        Self { round, salt, title: String::new(), winners: 1, reserves: 0 }
    }

    /// The same with a title.
    pub fn with_title(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// The same with this many winners.
    pub fn with_winners(self, winners: usize) -> Self {
        Self { winners, ..self }
    }

    /// The same with this many reserves.
    pub fn with_reserves(self, reserves: usize) -> Self {
        Self { reserves, ..self }
    }

    /// Fixes the draw among some names with their weights, in their order and exactly as they are written.
    pub fn announce<N: AsRef<str>>(
        &self,
        entries: impl IntoIterator<Item = (N, Fraction)>,
    ) -> Result<Announcement> {
        self.announce_within(entries, &mut Budget::new())
    }

    /// [`Self::announce`] under a budget.
    pub fn announce_within<N: AsRef<str>>(
        &self,
        entries: impl IntoIterator<Item = (N, Fraction)>,
        budget: &mut Budget,
    ) -> Result<Announcement> {
        Beacon::time_of(self.round)?;
        if self.winners == 0 {
            return Err(ErrorKind::NoWinners.into());
        }
        let mut hash = Sha256::new_with_prefix("tirada-terms-1").chain_update(self.salt);
        add_text(&mut hash, &self.title);
        hash.update((self.winners as u64).to_be_bytes());
        hash.update((self.reserves as u64).to_be_bytes());
        // Weights are held only from the first that is not 1.
        let (one, mut amounts, mut length) = (Fraction::from(1), Vec::new(), 0);
        for (name, weight) in entries {
            add_text(&mut hash, name.as_ref());
            if amounts.is_empty() && weight == one {
                add_text(&mut hash, "1");
            } else {
                add_text(&mut hash, &weight.to_string());
                amounts.resize(length, one.clone());
                amounts.push(weight);
            }
            length += 1;
            budget.spend(100.0)?;
        }
        let weights = if amounts.is_empty() {
            Weights::equal(length as u64)?
        } else {
            Weights::new_within(&amounts, budget)?
        };
        let count = self.winners.saturating_add(self.reserves);
        Draw::new(&weights, count)?;
        let total_weight = total(&amounts, &weights);
        Ok(Announcement {
            round: self.round,
            terms_hash: hash.finalize().into(),
            weights,
            total_weight,
            count,
        })
    }
}

fn add_text(hash: &mut Sha256, text: &str) {
    hash.update((text.len() as u64).to_be_bytes());
    hash.update(text);
}

/// Any weight above zero tells what one ticket is worth, which saves adding fractions.
fn total(amounts: &[Fraction], weights: &Weights) -> Fraction {
    let all = weights.total().0.clone();
    match amounts.iter().zip(weights.lowest_terms()).find(|(amount, _)| !amount.is_zero()) {
        Some((amount, tickets)) => Fraction(&amount.0 * Fraction::of(all, tickets.0).0),
        None => Fraction::of(all, 1u8),
    }
}

impl Announcement {
    /// What to post. It fixes the terms, the entries and the round, and gives away none of the names.
    pub fn commitment(&self) -> [u8; 32] {
        Sha256::new_with_prefix("tirada-commitment-1")
            .chain_update(self.terms_hash)
            .chain_update(Beacon::CHAIN_HASH)
            .chain_update(self.round.to_be_bytes())
            .finalize()
            .into()
    }

    /// The hash of all but the round, which tells a changed list from a changed round.
    pub fn terms_hash(&self) -> [u8; 32] {
        self.terms_hash
    }

    /// The sum of the weights as they were given: the number of tickets.
    pub fn total_weight(&self) -> &Fraction {
        &self.total_weight
    }

    /// The winners and then the reserves, as entries counted from 0.
    pub fn draw(&self, beacon: &Beacon) -> Result<Vec<usize>> {
        self.draw_within(beacon, &mut Budget::new())
    }

    /// [`Self::draw`] under a budget.
    pub fn draw_within(&self, beacon: &Beacon, budget: &mut Budget) -> Result<Vec<usize>> {
        if beacon.round() != self.round {
            return Err(ErrorKind::WrongRound { announced: self.round, given: beacon.round() }.into());
        }
        let seed = hex::encode([self.commitment(), beacon.randomness()].concat());
        Draw::new(&self.weights, self.count)?.run_within(&mut Throws::seeded(&seed), budget)
    }
}
