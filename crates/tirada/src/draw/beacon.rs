//! The drand beacon `quicknet`: public randomness that can be checked offline.

use drand_verify::{G2PubkeyRfc, Pubkey, derive_randomness};
use hex_literal::hex;

use crate::error::{ErrorKind, Result};

/// Never taken from whoever supplies a signature.
const PUBLIC_KEY: [u8; 96] = hex!(
    "83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c8c4b450b6a0a6c3ac6a5776a2d106451"
    "0d1fec758c921cc22b0e17e63aaf4bcb5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a"
);
const GENESIS: i64 = 1_692_803_367;
const PERIOD: i64 = 3;

/// The start of the year 9999, so that every round's time can be written in every zone.
const END: i64 = 253_370_764_800;
const LAST_ROUND: u64 = ((END - GENESIS) / PERIOD + 1) as u64;

/// A round of the drand beacon `quicknet`, whose signature has been checked.
///
/// A group of organisations jointly signs a new round every three seconds. A round has one valid signature, which
/// none of them can know or choose alone. The caller fetches it: this library opens no connection.
///
/// ```
/// use tirada::Beacon;
///
/// assert_eq!(Beacon::round_at(1_692_806_363)?, 1000);
/// assert_eq!(Beacon::time_of(1000)?, 1_692_806_364);
/// assert!(Beacon::verify(1000, &[0; 48]).is_err());
/// # Ok::<(), tirada::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Beacon {
    round: u64,
    randomness: [u8; 32],
}

impl Beacon {
    /// The hash that names `quicknet` among drand's chains.
    pub const CHAIN_HASH: [u8; 32] = hex!("52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971");

    /// Checks the 48 bytes of a round's signature against the built-in key.
    pub fn verify(round: u64, signature: &[u8]) -> Result<Self> {
        Self::time_of(round)?;
        let holds = G2PubkeyRfc::from_fixed(PUBLIC_KEY)
            .is_ok_and(|key| key.verify(round, b"", signature).unwrap_or(false));
        if !holds {
            return Err(ErrorKind::WrongSignature { round }.into());
        }
        Ok(Self { round, randomness: derive_randomness(signature) })
    }

    /// The first round that is due at or after a time, in Unix seconds.
    pub fn round_at(time: i64) -> Result<u64> {
        let round = (time.clamp(0, END + PERIOD) - GENESIS + PERIOD - 1).div_euclid(PERIOD) + 1;
        let round = round.max(0) as u64;
        Self::time_of(round).map(|_| round)
    }

    /// When a round is due, in Unix seconds. Rounds count from 1, and those from the year 9999 on are refused.
    pub fn time_of(round: u64) -> Result<i64> {
        match round {
            0 => Err(ErrorKind::RoundTooEarly.into()),
            1..=LAST_ROUND => Ok(GENESIS + PERIOD * (round as i64 - 1)),
            _ => Err(ErrorKind::RoundTooLate { limit: LAST_ROUND }.into()),
        }
    }

    /// The round's number.
    pub fn round(&self) -> u64 {
        self.round
    }

    /// The SHA-256 of its signature.
    pub fn randomness(&self) -> [u8; 32] {
        self.randomness
    }
}

#[cfg(test)]
mod tests {
    use sha2::{Digest, Sha256};

    use super::*;

    #[test]
    fn the_constants_are_those_that_the_chain_hash_names() {
        let hash = Sha256::new_with_prefix((PERIOD as u32).to_be_bytes())
            .chain_update(GENESIS.to_be_bytes())
            .chain_update(PUBLIC_KEY)
            .chain_update(hex!("f477d5c89f21a17c863a7f937c6a6d15859414d2be09cd448d4279af331c5d3e"))
            .chain_update("quicknet");
        assert_eq!(hash.finalize()[..], Beacon::CHAIN_HASH);
    }
}
