//! Times as people type them, and the machine's clock and zone.

use jiff::Timestamp;
use jiff::civil::{Date, DateTime, Time};
use jiff::fmt::temporal::Pieces;
use jiff::tz::{AmbiguousOffset, Offset, TimeZone};
use tirada_app::{Clock, Refusal, When, refusal};

pub(crate) fn clock() -> Clock {
    let offset_at =
        |time| TimeZone::system().to_offset(Timestamp::from_second(time).unwrap_or_default()).seconds();
    Clock { now: Timestamp::now().as_second(), offset_at }
}

/// A date and a time of day, then perhaps `Z`, `UTC`, an offset or `[Europe/Madrid]`. With none of those it is local.
pub(super) fn read(text: &str) -> Result<When, Refusal> {
    let unreadable = || with_guess(refusal!("error-bad-time", text = text), text);
    let tidy = tidied(text);
    let pieces = Pieces::parse(&tidy).map_err(|_| unreadable())?;
    let wall = pieces.date().to_datetime(pieces.time().ok_or_else(unreadable)?);
    let offset = match (pieces.to_numeric_offset(), pieces.to_time_zone().map_err(|_| unreadable())?) {
        (Some(offset), _) => offset,
        (None, Some(zone)) => offset_in(&zone, wall)?,
        (None, None) => offset_in(&local_zone()?, wall)?,
    };
    let time = offset.to_timestamp(wall).map_err(|_| unreadable())?;
    let time = time.as_second() + i64::from(time.subsec_nanosecond() > 0);
    Ok(When::At { time, offset: Some(offset.seconds()) })
}

/// `2026-12-31 9:00 UTC+01:00` becomes `2026-12-31T09:00+01:00`.
fn tidied(text: &str) -> String {
    let (date, rest) = text.trim().split_once([' ', 'T', 't']).unwrap_or((text.trim(), ""));
    let rest: String = rest.split_whitespace().collect();
    let rest = rest.replace("UTC+", "+").replace("UTC-", "-");
    let rest = rest.strip_suffix("UTC").map_or(rest.clone(), |time| format!("{time}Z"));
    format!("{date}T{}{rest}", if rest.find(':') == Some(1) { "0" } else { "" })
}

/// A date alone may mean either end of the day, and a time alone is likely today's.
fn with_guess(refusal: Refusal, text: &str) -> Refusal {
    let (text, today) = (text.trim(), TimeZone::system().to_datetime(Timestamp::now()).date());
    if text.contains(':') && text.len() <= 8 && text.parse::<Time>().is_ok() {
        refusal.or_try(format!("{today} {text}"))
    } else if let (Ok(date), 10) = (text.parse::<Date>(), text.len()) {
        refusal.or_try(format!("{date} 00:00")).or_try(format!("{date} 23:59"))
    } else {
        refusal
    }
}

/// A machine with no zone set keeps UTC, but a zone that is named and unknown must not pass for it.
fn local_zone() -> Result<TimeZone, Refusal> {
    TimeZone::try_system().or_else(|_| match std::env::var("TZ") {
        Ok(name) => Err(refusal!("error-unknown-zone", name = name)),
        Err(_) => Ok(TimeZone::UTC),
    })
}

fn offset_in(zone: &TimeZone, wall: DateTime) -> Result<Offset, Refusal> {
    match zone.to_ambiguous_timestamp(wall).offset() {
        AmbiguousOffset::Unambiguous { offset } => Ok(offset),
        AmbiguousOffset::Gap { before, after } | AmbiguousOffset::Fold { before, after } => {
            let fixes = [before, after].map(|offset| Pieces::from(wall).with_offset(offset).to_string());
            Err(fixes.into_iter().fold(refusal!("error-clocks-change"), Refusal::or_try))
        }
    }
}
