//! Times as people type them, and the machine's clock and zone.

use jiff::Timestamp;
use jiff::civil::{Date, DateTime, Time};
use jiff::fmt::temporal::Pieces;
use jiff::tz::{AmbiguousOffset, Offset, TimeZone};
use tirada_app::{Clock, Refusal, When, message, refusal};

pub fn clock() -> Clock {
    let offset_at =
        |time| TimeZone::system().to_offset(Timestamp::from_second(time).unwrap_or_default()).seconds();
    Clock { now: Timestamp::now().as_second(), offset_at }
}

/// A date and a time of day, then perhaps `Z`, `UTC`, an offset or a zone's name. With none of those it is local.
pub(super) fn read(text: &str) -> Result<When, Refusal> {
    const FURTHEST_OFFSET: i32 = 14 * 3600;
    let unreadable = || with_guess(refusal!("error-bad-time", text = text), text);
    let tidy = tidied(text).ok_or_else(unreadable)?;
    let pieces = Pieces::parse(&tidy).map_err(|_| unreadable())?;
    let wall = pieces.date().to_datetime(pieces.time().ok_or_else(unreadable)?);
    let zone = pieces.to_time_zone().map_err(|_| unreadable())?;
    let offset = match (pieces.to_numeric_offset(), &zone) {
        (Some(offset), _) => offset,
        (None, Some(zone)) => offset_in(zone, wall)?,
        (None, None) => offset_in(&local_zone()?, wall)?,
    };
    let time = offset.to_timestamp(wall).map_err(|_| unreadable())?;
    if offset.seconds().abs() > FURTHEST_OFFSET || zone.is_some_and(|zone| zone.to_offset(time) != offset) {
        return Err(unreadable());
    }
    let time = time.as_second() + i64::from(time.subsec_nanosecond() > 0);
    Ok(When::At { time, offset: Some(offset.seconds()) })
}

/// `2026-3-1 9:00 utc+1` becomes `2026-03-01T09:00+01`, and `Europe/Madrid` gets its brackets.
fn tidied(text: &str) -> Option<String> {
    let (date, rest) = text.trim().split_once([' ', 'T', 't'])?;
    let rest = rest.trim_start();
    let (time, zone) =
        rest.split_at(rest.find(|c: char| !c.is_ascii_digit() && !":.".contains(c)).unwrap_or(rest.len()));
    let zone = zone.trim();
    let zone =
        match zone.split_at_checked(3).filter(|(name, _)| ["UTC", "GMT"].contains(&&*name.to_uppercase())) {
            Some((_, "")) => "Z".into(),
            Some((_, offset)) => padded(offset),
            None if zone.contains('/') && !zone.contains('[') => format!("[{zone}]"),
            None => padded(zone),
        };
    Some(format!("{}T{}{zone}", padded(date), padded(time.split_once(':').map(|_| time)?)))
}

/// With a 0 before a lone digit that starts the text or follows a sign.
fn padded(text: &str) -> String {
    let is_lone = |part: &str| part.bytes().take_while(u8::is_ascii_digit).count() == 1;
    text.split_inclusive(['-', '+']).flat_map(|part| [if is_lone(part) { "0" } else { "" }, part]).collect()
}

/// A date alone may mean either end of the day, and a time alone is likely today's.
fn with_guess(refusal: Refusal, text: &str) -> Refusal {
    let (text, today) = (padded(text.trim()), TimeZone::system().to_datetime(Timestamp::now()).date());
    if text.contains(':') && text.len() <= 8 && text.parse::<Time>().is_ok() {
        refusal.reworded(message!("time-lacks-a-date", text = &text)).or_try(format!("{today} {text}"))
    } else if let (Ok(date), 10) = (text.parse::<Date>(), text.len()) {
        let refusal = refusal.reworded(message!("date-lacks-a-time", text = &text));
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
