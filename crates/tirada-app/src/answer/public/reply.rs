//! What people paste: a reply of the beacon, and a commitment.

use itertools::Itertools;
use serde::Deserialize;

use crate::list::decode;

/// A reply is about 200 bytes, and a browser may save a page around it.
pub(super) const LONGEST_REPLY: usize = 1_000_000;

const RELAY: &str = "https://api.drand.sh/v2/beacons/quicknet/rounds/";
const SIGNATURE_DIGITS: usize = 96;
const COMMITMENT_DIGITS: usize = 64;

/// What a relay claims. Its `randomness` is never read, but computed from the signature.
#[derive(Deserialize)]
pub(super) struct Reply {
    pub(super) round: Option<u64>,
    pub(super) signature: String,
}

/// The JSON of any relay. Browsers put words around it or show it as a tree, and then a lone signature will do: it
/// is checked all the same.
pub(super) fn reply(bytes: Vec<u8>) -> Option<Reply> {
    let text = decode(Some(bytes).filter(|bytes| bytes.len() <= LONGEST_REPLY)?, &mut Vec::new()).ok()?;
    let json = || serde_json::from_str(text.get(text.find('{')?..=text.rfind('}')?)?).ok();
    json().or_else(|| Some(Reply { round: None, signature: lone_hex(&text, SIGNATURE_DIGITS)? }))
}

/// A commitment alone, perhaps broken over lines, or the whole announcement that holds it.
pub(super) fn commitment(text: &str) -> Option<String> {
    lone_hex(text, COMMITMENT_DIGITS)
        .or_else(|| lone_hex(&text.split_whitespace().join(""), COMMITMENT_DIGITS))
}

/// The run of this many hexadecimal digits, in lower case, unless there are different ones.
fn lone_hex(text: &str, digits: usize) -> Option<String> {
    let runs = text.split(|c: char| !c.is_ascii_hexdigit()).filter(|run| run.len() == digits);
    runs.map(str::to_ascii_lowercase).all_equal_value().ok()
}

/// Where a person can fetch a round. The product never does.
pub(super) fn address(round: u64) -> String {
    format!("{RELAY}{round}")
}

/// The round in the address of a whole announcement.
pub(super) fn round_in(text: &str) -> Option<u64> {
    text.split_once(RELAY)?.1.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}
