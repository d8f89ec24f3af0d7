//! The user's time, which a front end supplies, and the writing of times.

use jiff::Timestamp;
use jiff::civil::DateTime;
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
    pub(super) time: i64,
    pub(super) offset: i32,
}

impl Clock {
    pub(super) fn local(self, time: i64) -> Moment {
        Moment { time, offset: (self.offset_at)(time) }
    }
}

impl Moment {
    /// `2026-12-31T19:00:00Z`.
    pub(super) fn in_utc(self) -> String {
        format!("{}Z", Self { offset: 0, ..self }.written('T'))
    }

    /// `2026-12-31T20:00:00+01:00`.
    pub(super) fn with_offset(self) -> String {
        self.written('T') + &self.zone()
    }

    /// `2026-12-31 20:00:00 UTC+01:00`.
    pub(super) fn text(self) -> String {
        let zone = if self.offset == 0 { String::new() } else { self.zone() };
        format!("{}\u{a0}UTC{zone}", self.written(' '))
    }

    /// The same and `(19:00:00 UTC)`, with its date if that is another, for readers in any country.
    pub(super) fn text_for_all(self) -> String {
        let (local, utc) = (self.text(), Self { offset: 0, ..self }.text());
        let date = local.split_inclusive(' ').next().unwrap_or_default();
        if self.offset == 0 { local } else { format!("{local} ({})", utc.trim_start_matches(date)) }
    }

    pub(super) fn on_the_wall(self) -> DateTime {
        let time = Timestamp::from_second(self.time + i64::from(self.offset / 60 * 60));
        Offset::UTC.to_datetime(time.unwrap_or_default())
    }

    fn written(self, separator: char) -> String {
        let wall = self.on_the_wall();
        format!("{}{separator}{}", wall.date(), wall.time())
    }

    fn zone(self) -> String {
        let minutes = self.offset.abs() / 60;
        format!("{}{:02}:{:02}", if self.offset < 0 { '-' } else { '+' }, minutes / 60, minutes % 60)
    }
}
