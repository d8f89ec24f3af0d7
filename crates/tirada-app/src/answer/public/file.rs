//! The announcement and the receipt as JSON. `docs/reference/receipts.md` specifies both.

use std::io::{self, Write};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::error::Category;

use super::Clock;
use super::json::{Line, object};
use super::roster::Roster;
use crate::list::{ListInput, decode};
use crate::message::Message;
use crate::refusal::{Refusal, Status};

pub(super) const ANNOUNCEMENT: &str = "tirada-announcement";
pub(super) const RECEIPT: &str = "tirada-receipt";
pub(super) const VERSION: u64 = 1;

/// A file that the user brings, and the time where they are.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Document {
    #[cfg_attr(test, ts(type = "Uint8Array"))]
    pub bytes: Vec<u8>,
    #[serde(skip)]
    pub clock: Clock,
}

/// The same file is the same question, however the clock has moved on.
impl PartialEq for Document {
    fn eq(&self, other: &Self) -> bool {
        self.bytes == other.bytes
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct AnnouncementFile {
    pub(super) format: String,
    pub(super) version: u64,
    pub(super) commitment: String,
    pub(super) chain_hash: String,
    pub(super) round: u64,
    pub(super) time: String,
    pub(super) terms_hash: String,
    pub(super) salt: String,
    pub(super) title: String,
    pub(super) winner_count: u64,
    pub(super) reserve_count: u64,
    pub(super) entries: Roster,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ReceiptFile<A = AnnouncementFile> {
    pub(super) format: String,
    pub(super) version: u64,
    pub(super) winners: Vec<Line<Winner>>,
    pub(super) reserves: Vec<Line<Winner>>,
    pub(super) signature: String,
    #[serde(deserialize_with = "object", bound(deserialize = "A: Deserialize<'de>"))]
    pub(super) announcement: A,
}

#[derive(PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Winner {
    pub(super) position: u64,
    pub(super) name: String,
}

pub(super) fn write(file: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, file)?;
    writeln!(out)
}

impl Document {
    /// The longest file that is read. A front end need hand over only one byte more to have it refused.
    pub const MAX_BYTES: usize = ListInput::MAX_BYTES;

    pub(super) fn announcement(self) -> Result<AnnouncementFile, Refusal> {
        self.read(ANNOUNCEMENT)
    }

    pub(super) fn receipt(self) -> Result<ReceiptFile, Refusal> {
        let receipt: ReceiptFile = self.read(RECEIPT)?;
        if receipt.announcement.format == ANNOUNCEMENT && receipt.announcement.version == VERSION {
            return Ok(receipt);
        }
        Err(refusal!("error-damaged-file", cause = message!("damage-inner-version")))
    }

    fn read<T: DeserializeOwned>(self, wanted: &str) -> Result<T, Refusal> {
        #[derive(Deserialize)]
        struct Label {
            format: String,
            version: u64,
        }
        if self.bytes.len() > Self::MAX_BYTES {
            let megabytes = Self::MAX_BYTES / 1_000_000;
            return Err(
                refusal!("error-file-too-large", megabytes = megabytes).with_status(Status::PastLimit)
            );
        }
        let not_ours = |is_the_other: bool| {
            let found = if is_the_other { "other" } else { "unknown" };
            if wanted == RECEIPT {
                refusal!("error-not-a-receipt", found = found)
            } else {
                refusal!("error-not-an-announcement", found = found)
            }
        };
        let text = decode(self.bytes).map_err(|_| not_ours(false))?;
        let text = text.trim_start_matches('\u{feff}');
        let damaged = |error| refusal!("error-damaged-file", cause = damage(&error));
        let names_a_format = |text: &str| text.contains(ANNOUNCEMENT) || text.contains(RECEIPT);
        match serde_json::from_str(text) {
            Ok(Line(Label { format, .. })) if format != wanted => Err(not_ours(names_a_format(&format))),
            Ok(Line(Label { version: VERSION, .. })) => serde_json::from_str(text).map_err(damaged),
            Ok(Line(Label { version, .. })) => Err(refusal!("error-unknown-version", version = version)),
            Err(error) if names_a_format(text) => Err(damaged(error)),
            Err(_) => Err(not_ours(false)),
        }
    }
}

/// The parser words its errors in English, so only their place and the name of the field are passed on.
fn damage(error: &serde_json::Error) -> Message {
    const LONGEST_FIELD: usize = 40;
    let (words, line) = (error.to_string(), error.line());
    let field: String = words.split('`').nth(1).unwrap_or_default().chars().take(LONGEST_FIELD).collect();
    match error.classify() {
        Category::Eof => message!("damage-cut-short", line = line),
        _ if words.starts_with("missing field") => {
            message!("damage-missing-field", field = field, line = line)
        }
        _ if words.starts_with("unknown field") || words.starts_with("duplicate field") => {
            message!("damage-extra-field", field = field, line = line)
        }
        Category::Io | Category::Syntax | Category::Data => {
            message!("damage-unreadable", line = line, column = error.column())
        }
    }
}
