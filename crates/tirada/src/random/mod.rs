//! Where throws come from. The system, a seed and a person's coin are three streams into the same code.

mod rule;
pub(crate) mod spelling;

use std::fmt;

use dashu_int::UBig;
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use crate::error::{ErrorKind, Result};
pub(crate) use rule::Rule;

/// A stream of throws of a fair coin or die.
///
/// Faces count from 1, and a coin is a die of two sides whose face 1 is heads.
///
/// ```
/// use tirada::Throws;
///
/// let mut coin = Throws::seeded("2026");
/// assert_eq!([coin.throw()?, coin.throw()?, coin.throw()?], [2, 1, 2]);
///
/// let mut die = Throws::recorded(6, [6, 2])?;
/// assert_eq!((die.throw()?, die.used()), (6, 1));
/// # Ok::<(), tirada::Error>(())
/// ```
pub struct Throws(Stream);

enum Stream {
    Bits(Bits),
    Recorded(Recorded),
}

struct Recorded {
    sides: u32,
    /// Each fair throw as a digit from 0, with the number of real throws made by then.
    digits: Vec<(u32, u64)>,
    next: usize,
    /// For a bent coin: whether the last flip still waits for its pair.
    half_pair: Option<bool>,
}

struct Bits {
    source: BitSource,
    block: Vec<u8>,
    /// The next byte of `block`.
    at: usize,
    /// The next `held` bits, at the top.
    word: u64,
    held: u32,
    used: u64,
}

enum BitSource {
    #[cfg(feature = "system-random")]
    System,
    Seed {
        prefix: Sha256,
        counter: u64,
    },
}

impl Throws {
    /// A coin flipped by the operating system's generator.
    #[cfg(feature = "system-random")]
    pub fn system() -> Self {
        Self::of_bits(BitSource::System)
    }

    /// A coin whose flips follow from a text, in the same way on every platform and in every release.
    ///
    /// They are the bits, most significant first and 0 for heads, of SHA-256(`tirada-seed-1` ‖ length ‖ seed ‖
    /// counter) for counter = 0, 1, …. The seed is in NFC and UTF-8, and its length in bytes and the counter take
    /// 8 bytes each, big-endian.
    pub fn seeded(seed: &str) -> Self {
        let seed: String = seed.nfc().collect();
        let prefix = Sha256::new_with_prefix("tirada-seed-1").chain_update((seed.len() as u64).to_be_bytes());
        Self::of_bits(BitSource::Seed { prefix: prefix.chain_update(seed), counter: 0 })
    }

    /// A coin whose flips follow from 32 bytes of your own generator, stretched by SHA-256 as a seed is.
    ///
    /// ```
    /// use rand::{SeedableRng, rngs::SmallRng};
    /// use tirada::{Roll, Throws};
    ///
    /// let mut generator = SmallRng::seed_from_u64(7);
    /// let strength = Roll::parse("4d6kh3")?.roll(&mut Throws::from_rng(&mut generator))?;
    /// assert!((3..=18).contains(&strength.value));
    /// # Ok::<(), tirada::Error>(())
    /// ```
    #[cfg(feature = "rand")]
    pub fn from_rng(generator: &mut (impl rand::Rng + ?Sized)) -> Self {
        let mut seed = [0; 32];
        generator.fill_bytes(&mut seed);
        Self::of_bits(BitSource::Seed { prefix: Sha256::new_with_prefix(seed), counter: 0 })
    }

    /// The faces that a real die showed. When they run out, a draw ends with [`ErrorKind::TooFewThrows`].
    pub fn recorded(sides: u32, faces: impl IntoIterator<Item = u32>) -> Result<Self> {
        let digits = digits_of(sides, faces)?.into_iter().zip(1..).collect();
        Ok(Self(Stream::Recorded(Recorded { sides, digits, next: 0, half_pair: None })))
    }

    /// Fair flips made from those of any coin, as von Neumann did: heads then tails is heads, tails then heads is
    /// tails, and an equal pair is discarded.
    pub fn recorded_bent(flips: impl IntoIterator<Item = u32>) -> Result<Self> {
        let flips = digits_of(2, flips)?;
        let pairs = flips.chunks_exact(2).zip((2..).step_by(2));
        let digits = pairs.filter_map(|(pair, made)| Some((unbent(pair[0], pair[1])?, made))).collect();
        Ok(Self(Stream::Recorded(Recorded {
            sides: 2,
            digits,
            next: 0,
            half_pair: Some(flips.len() % 2 == 1),
        })))
    }

    fn of_bits(source: BitSource) -> Self {
        Self(Stream::Bits(Bits { source, block: Vec::new(), at: 0, word: 0, held: 0, used: 0 }))
    }

    /// The sides of the die: 2 for a coin.
    pub fn sides(&self) -> u32 {
        match &self.0 {
            Stream::Bits(_) => 2,
            Stream::Recorded(recorded) => recorded.sides,
        }
    }

    /// The throws read so far, discarded ones included.
    pub fn used(&self) -> u64 {
        match &self.0 {
            Stream::Bits(bits) => bits.used,
            Stream::Recorded(recorded) => {
                recorded.digits[..recorded.next].last().map_or(0, |&(_, made)| made)
            }
        }
    }

    /// The next face.
    pub fn throw(&mut self) -> Result<u32> {
        Ok(self.digit()? + 1)
    }

    /// The next throw, counted from 0.
    pub(crate) fn digit(&mut self) -> Result<u32> {
        match &mut self.0 {
            Stream::Bits(bits) => Ok(bits.take(1)? as u32),
            Stream::Recorded(recorded) => {
                let &(digit, _) =
                    recorded.digits.get(recorded.next).ok_or(ErrorKind::TooFewThrows { at_least: 1 })?;
                recorded.next += 1;
                Ok(digit)
            }
        }
    }

    /// Several throws read as one number, the first most significant.
    pub(crate) fn number(&mut self, throws: u32) -> Result<UBig> {
        if let Stream::Bits(bits) = &mut self.0 {
            let first = bits.take(throws % 63)?.into();
            return (0..throws / 63)
                .try_fold(first, |number: UBig, _| Ok(number << 63 | UBig::from(bits.take(63)?)));
        }
        let sides = self.sides();
        (0..throws).try_fold(UBig::ZERO, |number, _| Ok(number * sides + self.digit()?))
    }

    /// A number from 0 up to `options`, which is left out and must be from 1 to 2^63, by the rule.
    #[inline]
    pub(crate) fn below(&mut self, options: u64) -> Result<u64> {
        if let Stream::Bits(bits) = &mut self.0 {
            // With a coin each option owns one number, so the rule is only this.
            let flips = u64::BITS - (options - 1).leading_zeros();
            loop {
                let number = bits.take(flips)?;
                if number < options {
                    return Ok(number);
                }
            }
        }
        Ok(u64::try_from(Rule::new(self.sides(), options.into()).choose(self)?).unwrap_or_default())
    }

    /// [`Self::below`] for any number of options.
    pub(crate) fn below_any(&mut self, options: &UBig) -> Result<UBig> {
        match u32::try_from(options) {
            Ok(options) => Ok(self.below(options.into())?.into()),
            Err(_) => Rule::new(self.sides(), options.clone()).choose(self),
        }
    }

    /// Whether nobody can ever see these throws or ask for them again.
    pub(crate) fn are_private(&self) -> bool {
        matches!(&self.0, Stream::Bits(bits) if !matches!(bits.source, BitSource::Seed { .. }))
    }

    /// The fair throws read so far, if they were recorded.
    pub(crate) fn position(&self) -> Option<usize> {
        if let Stream::Recorded(recorded) = &self.0 { Some(recorded.next) } else { None }
    }

    /// The faces of the recorded fair throws read since a position.
    pub(crate) fn faces_since(&self, position: usize) -> Vec<u32> {
        let Stream::Recorded(recorded) = &self.0 else { return Vec::new() };
        recorded.digits[position..recorded.next].iter().map(|&(digit, _)| digit + 1).collect()
    }

    /// The fewest real throws that can give this many more fair ones.
    pub(crate) fn real_throws_for(&self, fair: u64) -> u64 {
        match &self.0 {
            Stream::Recorded(Recorded { half_pair: Some(half), .. }) => 2 * fair - u64::from(*half),
            Stream::Bits(_) | Stream::Recorded(_) => fair,
        }
    }
}

/// What a pair of flips of a bent coin counts as.
pub fn unbent(first: u32, second: u32) -> Option<u32> {
    (first != second).then_some(first)
}

fn digits_of(sides: u32, faces: impl IntoIterator<Item = u32>) -> Result<Vec<u32>> {
    if sides < 2 {
        return Err(ErrorKind::TooFewSides.into());
    }
    let digit = |face: u32| match face.checked_sub(1) {
        Some(digit) if face <= sides => Ok(digit),
        _ => Err(ErrorKind::NoSuchFace { face: face.to_string(), sides }.into()),
    };
    faces.into_iter().map(digit).collect()
}

impl Bits {
    /// The next bits, fewer than 64, as a number.
    #[inline]
    fn take(&mut self, count: u32) -> Result<u64> {
        let top = |word: u64, count: u32| word >> 1 >> (63 - count);
        let mut number = top(self.word, count);
        if count > self.held {
            let (word, missing) = (self.next_word()?, count - self.held);
            number |= top(word, missing);
            (self.word, self.held) = (word << missing, 64 - missing);
        } else {
            (self.word, self.held) = (self.word << count, self.held - count);
        }
        self.used += u64::from(count);
        Ok(number)
    }

    fn next_word(&mut self) -> Result<u64> {
        if self.at == self.block.len() {
            self.block = self.source.block(self.block.len())?;
            self.at = 0;
        }
        self.at += 8;
        Ok(self.block[self.at - 8..self.at].iter().fold(0, |word, &byte| word << 8 | u64::from(byte)))
    }
}

impl BitSource {
    #[cfg_attr(not(feature = "system-random"), allow(unused_variables, clippy::unnecessary_wraps))]
    fn block(&mut self, last_length: usize) -> Result<Vec<u8>> {
        match self {
            // Blocks grow, so that one flip costs little and millions cost few calls.
            #[cfg(feature = "system-random")]
            Self::System => {
                let mut block = vec![0; (2 * last_length).clamp(64, 1 << 16)];
                getrandom::fill(&mut block).map_err(|_| ErrorKind::NoRandomness)?;
                Ok(block)
            }
            Self::Seed { prefix, counter } => {
                *counter += 1;
                Ok(prefix.clone().chain_update((*counter - 1).to_be_bytes()).finalize().to_vec())
            }
        }
    }
}

impl fmt::Debug for Throws {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Throws")
            .field("sides", &self.sides())
            .field("used", &self.used())
            .finish_non_exhaustive()
    }
}
