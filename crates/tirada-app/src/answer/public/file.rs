//! The announcement and the receipt as JSON. `docs/receipts.md` specifies both.

use std::io::{self, Write};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::error::Category;
use serde_json::value::to_raw_value;

use super::Clock;
use super::roster::Roster;
use crate::list::decode;
use crate::{ListInput, Message, Refusal, Status};

pub(super) const VERSION: u64 = 1;

/// A file that the user brings, and the time where they are.
#[derive(Clone, Debug, Default)]
pub struct Document {
    pub bytes: Vec<u8>,
    pub clock: Clock,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Format {
    #[serde(rename = "tirada-announcement")]
    Announcement,
    #[serde(rename = "tirada-receipt")]
    Receipt,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct AnnouncementFile {
    pub(super) format: Format,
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
    pub(super) format: Format,
    pub(super) version: u64,
    #[serde(serialize_with = "a_line_each")]
    pub(super) winners: Vec<Winner>,
    #[serde(serialize_with = "a_line_each")]
    pub(super) reserves: Vec<Winner>,
    pub(super) signature: String,
    pub(super) announcement: A,
}

#[derive(PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Winner {
    pub(super) position: u64,
    pub(super) name: String,
}

/// Keeps a small object on one line of an indented file, so that a search for a name shows its weight too.
pub(super) struct OnOneLine<T>(pub(super) T);

impl<T: Serialize> Serialize for OnOneLine<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        to_raw_value(&self.0).map_err(serde::ser::Error::custom)?.serialize(serializer)
    }
}

fn a_line_each<S: Serializer>(winners: &[Winner], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(winners.iter().map(OnOneLine))
}

pub(super) fn write(file: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, file)?;
    writeln!(out)
}

impl Document {
    /// The longest file that is read. A front end need hand over only one byte more to have it refused.
    pub const MAX_BYTES: usize = ListInput::MAX_BYTES;

    pub(super) fn announcement(self) -> Result<AnnouncementFile, Refusal> {
        self.read(Format::Announcement)
    }

    pub(super) fn receipt(self) -> Result<ReceiptFile, Refusal> {
        let receipt: ReceiptFile = self.read(Format::Receipt)?;
        let AnnouncementFile { format, version, .. } = receipt.announcement;
        if (format, version) == (Format::Announcement, VERSION) {
            return Ok(receipt);
        }
        Err(refusal!("error-damaged-file", cause = message!("damage-inner-version")))
    }

    fn read<T: DeserializeOwned>(self, wanted: Format) -> Result<T, Refusal> {
        #[derive(Deserialize)]
        struct Label {
            format: Format,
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
            match wanted {
                Format::Announcement => refusal!("error-not-an-announcement", found = found),
                Format::Receipt => refusal!("error-not-a-receipt", found = found),
            }
        };
        let text = decode(self.bytes, &mut Vec::new()).map_err(|_| not_ours(false))?;
        let text = text.trim_start_matches('\u{feff}');
        let damaged = |error| refusal!("error-damaged-file", cause = damage(&error));
        let is_ours =
            || ["\"tirada-announcement\"", "\"tirada-receipt\""].iter().any(|mark| text.contains(mark));
        match serde_json::from_str(text) {
            Ok(Label { format, .. }) if format != wanted => Err(not_ours(true)),
            Ok(Label { version: VERSION, .. }) => serde_json::from_str(text).map_err(damaged),
            Ok(Label { version, .. }) => Err(refusal!("error-unknown-version", version = version)),
            Err(error) if is_ours() => Err(damaged(error)),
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
        _ => message!("damage-unreadable", line = line, column = error.column()),
    }
}
