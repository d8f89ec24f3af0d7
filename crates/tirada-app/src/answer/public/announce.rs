//! Fixing a draw in advance, and the text that makes it public.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};
use tirada::{Announcement, Beacon, Fraction, Terms};

use super::clock::{Clock, Moment};
use super::file::{self, ANNOUNCEMENT, AnnouncementFile, VERSION};
use super::post;
use super::reply::address;
use super::roster::{LONGEST_WEIGHT, Roster};
use crate::answer::Answer;
use crate::data::{Csv, Exact, write_json};
use crate::input;
use crate::list::{ListInput, Names, Repeats, clean, remarks_on, repeated};
use crate::note::Remark;
use crate::payload::{Awaited, Payload};
use crate::refusal::{Refusal, Status};
use crate::report::{Body, Note, Report};
use crate::style::Style;
use crate::work::Work;

const LONGEST_TITLE: usize = 1000;

/// With every entry a winner, the receipt is then still short enough to be read.
const LARGEST_FILE: usize = 400_000_000;

/// Sooner than this leaves no time to post the announcement, and later is likely a slip.
const USUAL_WAIT: std::ops::Range<i64> = 5 * 60..366 * 86_400;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AnnounceQuestion {
    pub list: ListInput,
    pub title: String,
    pub winners: String,
    pub reserves: String,
    pub when: When,
    #[serde(skip)]
    pub clock: Clock,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum When {
    Round(String),
    /// Unix seconds, with the offset that they were given in if it is not the clock's.
    At {
        time: i64,
        #[cfg_attr(test, ts(optional))]
        offset: Option<i32>,
    },
}

/// An announcement whose file agrees with its hashes.
pub(crate) struct Announced {
    pub(super) file: AnnouncementFile,
    pub(super) announcement: Announcement,
    pub(super) due: Moment,
    pub(super) remarks: Vec<Remark>,
}

/// What the posted text says, which every command about a draw gives again.
#[derive(Serialize)]
pub(super) struct Posted<'a> {
    commitment: &'a str,
    round: u64,
    time: &'a str,
    beacon_url: String,
    title: &'a str,
    entry_count: usize,
    tickets: Exact<&'a Fraction>,
    winner_count: u64,
    reserve_count: u64,
}

impl AnnounceQuestion {
    pub(crate) fn answer(self, work: &mut Work) -> Result<Announced, Refusal> {
        let (round, due) = self.when.read(self.clock)?;
        let title = title(&self.title)?;
        let (winners, reserves) = input::prizes(&self.winners, &self.reserves)?;
        let list = work.named_entrants(self.list, Repeats::Merge)?;
        let mut weights = Names::default();
        for entry in 0..list.names.len() {
            let weight = list.amount(entry).to_string();
            if weight.len() > LONGEST_WEIGHT {
                let refusal = refusal!("error-sum-too-long", position = entry + 1, limit = LONGEST_WEIGHT);
                return Err(refusal.with_status(Status::PastLimit));
            }
            weights.push(&weight)?;
        }
        let salt = input::random_bytes()?;
        let terms = Terms::new(round, salt).with_title(&title).with_winners(winners).with_reserves(reserves);
        let entries = (0..list.names.len()).map(|entry| (list.names.get(entry), list.amount(entry)));
        let announcement = terms.announce_within(entries, work.budget)?;

        let mut remarks = remarks_on(&list);
        if !list.namesakes.is_empty() {
            remarks.extend(namesakes(&list.names));
        }
        remarks.extend(match due.time.as_second() - self.clock.now {
            ..=0 => Some(note!("note-past-round", round = round, time = due.text())),
            wait if wait < USUAL_WAIT.start => Some(note!("note-near-round", seconds = wait)),
            wait if wait >= USUAL_WAIT.end => Some(note!("note-distant-round", days = wait / 86_400)),
            _ => None,
        });
        remarks.push(note!("note-names-visible"));
        let file = AnnouncementFile {
            format: ANNOUNCEMENT.into(),
            version: VERSION,
            commitment: hex::encode(announcement.commitment()),
            chain_hash: hex::encode(Beacon::CHAIN_HASH),
            round,
            time: due.in_utc(),
            terms_hash: hex::encode(announcement.terms_hash()),
            salt: hex::encode(salt),
            title,
            winner_count: winners as u64,
            reserve_count: reserves as u64,
            entries: Roster { names: list.names, weights },
        };
        file::write(&file, &mut Room(LARGEST_FILE)).map_err(|_| {
            refusal!("error-announcement-too-large", megabytes = LARGEST_FILE / 1_000_000)
                .with_status(Status::PastLimit)
        })?;
        Ok(Announced { file, announcement, due, remarks })
    }
}

impl When {
    fn read(&self, clock: Clock) -> Result<(u64, Moment), Refusal> {
        let (round, offset) = match self {
            Self::Round(text) => (input::count(text, 1, message!("what-round"))?, None),
            Self::At { time, offset } => (Beacon::round_at(*time)?, *offset),
        };
        let time = Beacon::time_of(round)?;
        let due = offset.map_or_else(|| clock.local(time), |offset| Moment::new(time, offset));
        match *self {
            Self::At { time, .. } if time <= clock.now => {
                let [time, now] =
                    [time, clock.now].map(|time| Moment::new(time, due.offset.seconds()).text());
                Err(refusal!("error-past-time", time = time, now = now, round = round))
            }
            Self::At { .. } | Self::Round(_) => Ok((round, due)),
        }
    }
}

/// A second line could pass for another part of the posted text.
fn title(text: &str) -> Result<String, Refusal> {
    let title = clean(text);
    if title.chars().count() > LONGEST_TITLE {
        return Err(refusal!("error-title-too-long", limit = LONGEST_TITLE).with_status(Status::PastLimit));
    }
    if title.contains(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}')) {
        return Err(refusal!("error-title-not-one-line"));
    }
    Ok(title.into())
}

/// Ids keep namesakes apart, and are then left out of the files.
pub(super) fn namesakes(names: &Names) -> Option<Remark> {
    repeated(names).map(|(count, names)| note!("note-namesakes", count = count, names = names))
}

/// Takes this many more bytes, and keeps none.
struct Room(usize);

impl Write for Room {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 = self.0.checked_sub(bytes.len()).ok_or(io::ErrorKind::FileTooLarge)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Announced {
    pub(super) fn posted(&self) -> Posted<'_> {
        let file = &self.file;
        Posted {
            commitment: &file.commitment,
            round: file.round,
            time: &file.time,
            beacon_url: address(file.round),
            title: &file.title,
            entry_count: file.entries.names.len(),
            tickets: Exact(self.announcement.total_weight()),
            winner_count: file.winner_count,
            reserve_count: file.reserve_count,
        }
    }
}

impl Answer for Announced {
    fn report(&self, style: Style) -> Report<'_> {
        Report::new(Body::Post(post::lines(self, style.language)))
    }

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Json<'a> {
            #[serde(flatten)]
            posted: Posted<'a>,
            local_time: String,
        }
        write_json(out, Json { posted: self.posted(), local_time: self.due.with_offset() }, notes)
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut csv = Csv::new(out, &["commitment", "round", "time"])?;
        csv.row([&self.file.commitment, &self.file.round.to_string(), &self.file.time])?;
        csv.finish()
    }

    fn write_file(&self, out: &mut dyn Write) -> io::Result<()> {
        file::write(&self.file, out)
    }

    fn payload(&self, _: Style) -> Option<Payload> {
        Some(Payload::Awaited(Awaited {
            commitment: self.file.commitment.clone(),
            address: address(self.file.round),
            time: self.due.text(),
        }))
    }

    fn remarks(&self) -> &[Remark] {
        &self.remarks
    }
}
