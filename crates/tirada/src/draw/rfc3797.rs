//! The IETF's selection from public numbers, by D. Eastlake.

use md5::{Digest, Md5};

use super::Draw;
use super::urn::Urn;
use crate::budget::{Budget, Cost};
use crate::error::{Error, ErrorKind, Result};
use crate::exact::Weights;

/// The RFC counts its steps in two bytes.
const LARGEST_POOL: usize = 65_535;

/// The selection of RFC 3797, from numbers that will be published, such as a lottery's.
///
/// It keeps the leftovers of a 128-bit hash, so an entry's chance can be off by up to 2^-128 at each step.
///
/// ```
/// use tirada::Rfc3797;
///
/// let selection = Rfc3797::from_sources(["9319", "2 5 12 8 10", "9 18 26 34 41 45"])?;
/// assert_eq!(selection.key(), "9319./2.5.8.10.12./9.18.26.34.41.45./");
/// assert_eq!(selection.draw(25, 3)?, [16, 6, 1]);
/// # Ok::<(), tirada::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rfc3797 {
    key: String,
}

impl Rfc3797 {
    /// From the sources in their announced order, each of them whole numbers with spaces between.
    ///
    /// The span of an error lies in the first source that is wrong.
    pub fn from_sources(sources: impl IntoIterator<Item: AsRef<str>>) -> Result<Self> {
        let mut key = String::new();
        for source in sources {
            let mut numbers = numbers(source.as_ref())?;
            numbers.sort_unstable_by_key(|&digits| (digits.len(), digits));
            key.extend(numbers.into_iter().flat_map(|digits| [digits, "."]).chain(["/"]));
        }
        Self::from_key(key)
    }

    /// From a key that is already written out.
    pub fn from_key(key: impl Into<String>) -> Result<Self> {
        let key = key.into();
        if key.trim().is_empty() { Err(ErrorKind::EmptySource.into()) } else { Ok(Self { key }) }
    }

    /// The text that is hashed.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// The first `count` selected from a pool of up to 65,535 entries, counted from 0. The RFC counts from 1.
    pub fn draw(&self, pool: usize, count: usize) -> Result<Vec<usize>> {
        self.draw_within(pool, count, &mut Budget::new())
    }

    /// [`Self::draw`] under a budget.
    pub fn draw_within(&self, pool: usize, count: usize, budget: &mut Budget) -> Result<Vec<usize>> {
        if pool > LARGEST_POOL {
            return Err(ErrorKind::PoolTooLarge { limit: LARGEST_POOL }.into());
        }
        let weights = Weights::equal(pool as u64)?;
        Draw::new(&weights, count)?;
        let work = 300.0 + 2.0 * self.key.len() as f64;
        budget.admit(Cost::work(work * count as f64))?;
        let mut urn = Urn::new(&weights);
        let select = |step: u16| {
            let counter = step.to_be_bytes();
            let hash = Md5::new_with_prefix(counter).chain_update(&self.key).chain_update(counter).finalize();
            let entry = urn.find((u128::from_be_bytes(hash.into()) % u128::from(urn.left())).into());
            urn.remove(entry);
            budget.spend(work).map(|()| entry)
        };
        (0..count as u16).map(select).collect()
    }
}

/// The digits of each number, without leading zeros. A comma may end a number, but inside one it could mark decimals
/// or thousands. A semicolon may end only the last, since before another it could end a source.
fn numbers(source: &str) -> Result<Vec<&str>> {
    let mut numbers = Vec::new();
    let mut end = 0;
    for word in source.split_whitespace() {
        let start = end + source[end..].find(word).unwrap_or(0);
        end = start + word.len();
        let endings: &[char] = if source[end..].trim_start().is_empty() { &[',', ';'] } else { &[','] };
        let digits = word.strip_suffix(endings).unwrap_or(word);
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(with_fixes(ErrorKind::BadSource { found: word.into() }.at(start..end), source));
        }
        numbers.push(&digits[digits.find(|c| c != '0').unwrap_or(digits.len() - 1)..]);
    }
    if numbers.is_empty() { Err(ErrorKind::EmptySource.into()) } else { Ok(numbers) }
}

/// Offers the signs as gaps between numbers, and as marks of thousands where they could be. Signs that could part
/// sources get no fix, since a fix is one source.
fn with_fixes(error: Error, source: &str) -> Error {
    let groups: Vec<&str> =
        source.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).collect();
    let parts_sources = source.trim().trim_end_matches(';').contains([';', '/', '|', '\n', '\r']);
    if groups.len() < 2 || parts_sources || source.contains(char::is_alphabetic) {
        return error;
    }
    let error = error.or_try(groups.join(" "));
    let are_thousands = groups[0].len() <= 3 && groups[1..].iter().all(|group| group.len() == 3);
    if are_thousands { error.or_try(groups.concat()) } else { error }
}
