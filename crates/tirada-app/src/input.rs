//! Readers of the small things that users type, which several questions share.

use std::num::IntErrorKind;
use std::rc::Rc;

use itertools::Itertools;
use serde::Deserialize;
use tirada::{Budget, Throws};

use crate::message::Message;
use crate::refusal::{Refusal, Status};
use crate::work::{Slot, Work};

/// A whole number that is at least `least`. `what` says what it counts.
pub(crate) fn count(text: &str, least: u64, what: Message) -> Result<u64, Refusal> {
    match text.trim().parse::<i64>() {
        Ok(number) if number >= least as i64 => Ok(number as u64),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Err(too_large(text)),
        _ => Err(refusal!("error-bad-count", what = what, least = least, text = text)),
    }
}

/// [`count`], as a length in memory. One that cannot be is larger than any list.
pub(crate) fn length(text: &str, least: u64, what: Message) -> Result<usize, Refusal> {
    count(text, least, what)?.try_into().map_err(|_| too_large(text))
}

/// The numbers of winners and of reserves.
pub(crate) fn prizes(winners: &str, reserves: &str) -> Result<(usize, usize), Refusal> {
    Ok((length(winners, 1, message!("what-winners"))?, length(reserves, 0, message!("what-reserves"))?))
}

/// One of a few named things.
pub(crate) fn choice<T: Copy>(text: &str, choices: &[(&str, T)]) -> Result<T, Refusal> {
    let found = choices.iter().find(|(name, _)| *name == text).map(|&(_, choice)| choice);
    found.ok_or_else(|| {
        refusal!("error-bad-choice", text = text, choices = choices.iter().map(|(name, _)| name).join(", "))
    })
}

pub(crate) fn too_large(text: &str) -> Refusal {
    refusal!("error-number-too-large").with_status(Status::PastLimit).at(text, 0..text.len())
}

/// The computer's coin: a seed's if there is one, or else the system's.
pub(crate) fn coin(seed: Option<&str>) -> Throws {
    seed.map_or_else(Throws::system, Throws::seeded)
}

/// Bytes that nobody chose, from the system's coin.
pub(crate) fn random_bytes<const N: usize>() -> Result<[u8; N], Refusal> {
    let (mut coin, mut bytes) = (Throws::system(), [0; N]);
    for bit in 0..8 * N {
        bytes[bit / 8] |= u8::from(coin.throw()? == 2) << (bit % 8);
    }
    Ok(bytes)
}

pub(crate) fn fresh_seed() -> Result<String, Refusal> {
    random_bytes::<16>().map(hex::encode)
}

/// A request to try a roll, a shortcut or a game many times.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
pub struct Simulation {
    pub simulate: Option<String>,
    pub seed: Option<String>,
}

impl Simulation {
    /// Tries `subject` with `run`, if that was asked for.
    pub(crate) fn run<I: Clone + PartialEq + 'static, T: 'static>(
        &self,
        work: &mut Work,
        subject: I,
        run: fn((I, Tries), &mut Budget) -> Result<T, Refusal>,
    ) -> Result<Option<Rc<T>>, Refusal> {
        let Some(text) = &self.simulate else { return Ok(None) };
        let tries = Tries { times: count(text, 1, message!("what-tries"))?, seed: self.seed.clone() };
        work.thrown_step(Slot::Trials, self.seed.is_some(), (subject, tries), run).map(Some)
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct Tries {
    pub(crate) times: u64,
    seed: Option<String>,
}

impl Tries {
    /// Each of several things tried has a coin of its own, so that more tries from one seed only add to the earlier ones.
    pub(crate) fn coin(&self, thing: usize) -> Throws {
        let seed =
            self.seed.as_ref().map(|seed| if thing == 0 { seed.clone() } else { format!("{seed} {thing}") });
        coin(seed.as_deref())
    }
}
