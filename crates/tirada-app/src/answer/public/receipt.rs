//! Revealing a draw and verifying its receipt, which are the same checks and the same draw.

use std::rc::Rc;

use itertools::izip;
use serde::Deserialize;
use tirada::{Announcement, Beacon, Budget, Terms};

use super::announce::Announced;
use super::clock::{Clock, Moment};
use super::copied::{self, LONGEST_POST};
use super::file::{AnnouncementFile, Document, ReceiptFile, Winner};
use super::json::Line;
use super::outcome::Outcome;
use super::prizes::ROLES;
use super::reply::{self, LONGEST_REPLY, address};
use super::verdict::Verdict;
use crate::answer::Answer;
use crate::refusal::{Refusal, Status};
use crate::work::{Slot, Work};

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct RevealQuestion {
    pub announcement: Document,
    /// With none, the answer is the announcement again, which tells where to fetch it.
    pub beacon: Option<Vec<u8>>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct VerifyQuestion {
    pub receipt: Document,
    /// The commitment that was posted, or the whole text that holds it.
    pub commitment: Option<String>,
    /// Words to look for among the names. With no words, every name is found.
    pub find: Option<String>,
}

impl RevealQuestion {
    /// The longest reply of the beacon that is read.
    pub const MAX_REPLY_BYTES: usize = LONGEST_REPLY;

    /// Whether what has been pasted so far is all of a reply, true or not.
    pub fn is_whole_reply(pasted: &[u8]) -> bool {
        pasted.contains(&b'}') || (!pasted.contains(&b'{') && reply::reply(pasted.into()).is_some())
    }

    pub(crate) fn answer(self, work: &mut Work) -> Result<Rc<dyn Answer>, Refusal> {
        Ok(match self.beacon {
            None => work.step(Slot::File, self.announcement, opened)?,
            Some(reply) => work.step(Slot::Solution, (self.announcement, reply), revealed)?,
        })
    }
}

impl VerifyQuestion {
    pub(crate) fn answer(self, work: &mut Work) -> Result<Rc<dyn Answer>, Refusal> {
        let posted = self.commitment.as_deref();
        if posted.is_some_and(|text| text.len() > LONGEST_POST) {
            return Err(refusal!("error-post-too-long", megabytes = LONGEST_POST / 1_000_000)
                .with_status(Status::PastLimit));
        }
        let Examined { commitment: found, due, outcome } =
            &*work.step(Slot::Solution, self.receipt, examined)?;
        match posted.map(|text| copied::commitment(text, found)) {
            Some(None) => Err(refusal!("error-not-a-commitment")),
            Some(Some(posted)) if posted != *found => Err(failed(refusal!(
                "error-wrong-commitment",
                time = due.text_for_all(),
                posted = posted,
                found = found
            ))),
            _ => Ok(Rc::new(Verdict::new(outcome.clone()?, posted, self.find.as_deref())?)),
        }
    }
}

fn opened(announcement: Document, budget: &mut Budget) -> Result<Announced, Refusal> {
    let clock = announcement.clock;
    checked(announcement.announcement()?, clock, budget)
}

fn revealed((announcement, bytes): (Document, Vec<u8>), budget: &mut Budget) -> Result<Outcome, Refusal> {
    let clock = announcement.clock;
    let announced = opened(announcement, budget)?;
    let round = announced.file.round;
    let time = announced.due.text();
    let advice = if clock.now < announced.due.time.as_second() {
        message!("fetch-later", time = time, address = address(round))
    } else {
        message!("fetch-now", address = address(round))
    };
    let reply = reply::reply(bytes).ok_or_else(|| refusal!("error-not-a-beacon", advice = advice.clone()))?;
    if let Some(given) = reply.round.filter(|&given| given != round) {
        return Err(failed(refusal!("error-wrong-round", given = given, announced = round, advice = advice)));
    }
    let signature = reply.signature.to_ascii_lowercase();
    let beacon = beacon(round, &signature)
        .ok_or_else(|| failed(refusal!("error-wrong-beacon", round = round, advice = advice)))?;
    Outcome::draw(announced, &beacon, signature, budget)
}

/// A receipt whose announcement agrees with its commitment. That it is of another draw than the posted one is said
/// before whatever else is wrong with it.
struct Examined {
    commitment: String,
    due: Moment,
    outcome: Result<Rc<Outcome>, Refusal>,
}

fn examined(receipt: Document, budget: &mut Budget) -> Result<Examined, Refusal> {
    let clock = receipt.clock;
    let ReceiptFile { winners, reserves, signature, announcement, .. } = receipt.receipt()?;
    let announced = checked(announcement, clock, budget)?;
    let commitment = announced.file.commitment.clone();
    Ok(Examined {
        commitment,
        due: announced.due,
        outcome: redrawn(announced, signature, [winners, reserves], budget).map(Rc::new),
    })
}

fn redrawn(
    announced: Announced,
    signature: String,
    claimed: [Vec<Line<Winner>>; 2],
    budget: &mut Budget,
) -> Result<Outcome, Refusal> {
    let round = announced.file.round;
    let beacon =
        beacon(round, &signature).ok_or_else(|| failed(refusal!("error-wrong-signature", round = round)))?;
    let outcome = Outcome::draw(announced, &beacon, signature, budget)?;
    for (role, claimed, drawn) in izip!(ROLES, claimed, outcome.winners()) {
        if claimed != drawn {
            let place =
                claimed.iter().zip(&drawn).take_while(|(claimed, drawn)| claimed == drawn).count() + 1;
            return Err(failed(refusal!("error-wrong-winners", role = role, place = place)));
        }
    }
    Ok(outcome)
}

fn failed(refusal: Refusal) -> Refusal {
    refusal.with_status(Status::CheckFailed)
}

/// Makes the announcement again from what its file says, and holds the two together.
fn checked(file: AnnouncementFile, clock: Clock, budget: &mut Budget) -> Result<Announced, Refusal> {
    let changed_round = || failed(refusal!("error-changed-round"));
    let due = clock.local(Beacon::time_of(file.round).map_err(|_| changed_round())?);
    let announcement = remade(&file, budget)?
        .filter(|announcement| hex::encode(announcement.terms_hash()) == file.terms_hash)
        .ok_or_else(|| failed(refusal!("error-changed-list")))?;
    if file.commitment != hex::encode(announcement.commitment())
        || file.chain_hash != hex::encode(Beacon::CHAIN_HASH)
        || file.time != due.in_utc()
    {
        return Err(changed_round());
    }
    Ok(Announced { file, announcement, due, remarks: Vec::new() })
}

/// `None` if no draw could have been announced so.
fn remade(file: &AnnouncementFile, budget: &mut Budget) -> Result<Option<Announcement>, Refusal> {
    let (Some(salt), Ok(winners), Ok(reserves)) =
        (bytes_of(&file.salt), file.winner_count.try_into(), file.reserve_count.try_into())
    else {
        return Ok(None);
    };
    let terms =
        Terms::new(file.round, salt).with_title(&file.title).with_winners(winners).with_reserves(reserves);
    let (roster, mut read) = (&file.entries, 0);
    let entries = (0..roster.names.len()).map_while(|at| Some((roster.names.get(at), roster.weight(at)?)));
    match terms.announce_within(entries.inspect(|_| read += 1), budget) {
        Err(error) if error.kind().is_limit() => Err(error.into()),
        made => Ok(made.ok().filter(|_| read == roster.names.len())),
    }
}

fn beacon(round: u64, signature: &str) -> Option<Beacon> {
    Beacon::verify(round, &bytes_of::<48>(signature)?).ok()
}

/// Only lower case, so that a file has one spelling.
fn bytes_of<const N: usize>(digits: &str) -> Option<[u8; N]> {
    let mut bytes = [0; N];
    (hex::decode_to_slice(digits, &mut bytes).is_ok() && hex::encode(bytes) == digits).then_some(bytes)
}
