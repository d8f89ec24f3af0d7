//! The user's time, which a front end supplies, and the writing of times.

use jiff::Timestamp;
use jiff::tz::Offset;

/// Times are Unix seconds, and offsets are seconds east of UTC.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    pub now: i64,
    pub offset_at: fn(i64) -> i32,
}

impl Default for Clock {
    fn default() -> Self {
        Self { now: 0, offset_at: |_| 0 }
    }
}

/// A time, with the offset that it is shown in.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    pub(super) time: Timestamp,
    pub(super) offset: Offset,
}

impl Clock {
    pub(super) fn local(self, time: i64) -> Moment {
        Moment::new(time, (self.offset_at)(time))
    }
}

impl Moment {
    /// From Unix seconds and seconds east of UTC. The offset is cut to whole minutes, since only those are written.
    pub(super) fn new(time: i64, offset: i32) -> Self {
        Self {
            time: Timestamp::from_second(time).unwrap_or_default(),
            offset: Offset::from_seconds(offset / 60 * 60).unwrap_or(Offset::UTC),
        }
    }

    /// `2026-12-31T19:00:00Z`.
    pub(super) fn in_utc(self) -> String {
        self.time.to_string()
    }

    /// `2026-12-31T20:00:00+01:00`.
    pub(super) fn with_offset(self) -> String {
        self.time.display_with_offset(self.offset).to_string()
    }

    /// `2026-12-31 20:00:00 UTC+01:00`.
    pub(super) fn text(self) -> String {
        // This is cut from the form above, because `strftime` would add its whole formatter to the page.
        let written = self.with_offset().replace('T', " ");
        let (wall, zone) = written.split_at(written.len() - "+00:00".len());
        format!("{wall}\u{a0}UTC{}", if self.offset.is_zero() { "" } else { zone })
    }

    /// The same and `(19:00:00 UTC)`, with its date if that is another, for readers in any country.
    pub(super) fn text_for_all(self) -> String {
        let (local, utc) = (self.text(), Self { offset: Offset::UTC, ..self }.text());
        let date = local.split_inclusive(' ').next().unwrap_or_default();
        if self.offset.is_zero() { local } else { format!("{local} ({})", utc.trim_start_matches(date)) }
    }
}
