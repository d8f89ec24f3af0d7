//! A reply of the beacon: where it is, and how people paste it.

use itertools::Itertools;
use serde::Deserialize;

use crate::list::decode;

/// A reply is about 200 bytes, and a browser may save a page around it.
pub(super) const LONGEST_REPLY: usize = 1_000_000;

const SIGNATURE_DIGITS: usize = 96;

/// What a relay claims. Its `randomness` is never read, but computed from the signature.
#[derive(Deserialize)]
pub(super) struct Reply {
    pub(super) round: Option<u64>,
    pub(super) signature: String,
}

/// The JSON of any relay. Browsers put words around it or show it as a tree, and then a lone signature will do: it
/// is checked all the same.
pub(super) fn reply(bytes: Vec<u8>) -> Option<Reply> {
    let text = decode(Some(bytes).filter(|bytes| bytes.len() <= LONGEST_REPLY)?).ok()?;
    let joined = text.replace(['\r', '\n'], "");
    let json = || serde_json::from_str(joined.get(joined.find('{')?..=joined.rfind('}')?)?).ok();
    json().or_else(|| Some(Reply { round: None, signature: lone_hex(&text, SIGNATURE_DIGITS)? }))
}

/// The run of this many hexadecimal digits, in lower case, unless there are different ones. It may be broken over lines.
pub(super) fn lone_hex(text: &str, digits: usize) -> Option<String> {
    let pieces = text.split(|c: char| !c.is_ascii_hexdigit() && !c.is_whitespace());
    let runs = pieces.flat_map(|piece| {
        let words: Vec<&str> = piece.split_whitespace().collect();
        let whole: Vec<String> =
            words.iter().filter(|word| word.len() == digits).map(|&word| word.into()).collect();
        if whole.is_empty() { joined_run(&words, digits).into_iter().collect() } else { whole }
    });
    runs.map(|run| run.to_ascii_lowercase()).all_equal_value().ok()
}

/// The words next to a run may end or start with letters from a to f, so the first and the last may be left out.
fn joined_run(words: &[&str], digits: usize) -> Option<String> {
    let trimmed =
        |(first, last): (usize, usize)| Some(words.get(first..words.len().checked_sub(last)?)?.concat());
    [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().filter_map(trimmed).find(|run| run.len() == digits)
}

/// Where a person can fetch a round. The product never does.
pub(super) fn address(round: u64) -> String {
    format!("https://api.drand.sh/v2/beacons/quicknet/rounds/{round}")
}
