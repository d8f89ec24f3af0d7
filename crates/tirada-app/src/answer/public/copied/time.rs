//! The time in a posted text, which may be in any zone.

use jiff::Timestamp;
use jiff::tz::Offset;

use super::letters::{Gap, Letter, after};

/// No time that can be read has more letters.
const LONGEST: usize = 64;

/// As much of `2026-12-31 20:00:00 UTC+01:00` as is there.
struct Written {
    date: Option<[i32; 3]>,
    /// The hour and the minute, and perhaps the second.
    clock: Vec<i32>,
    /// Seconds east of UTC.
    offset: Option<i32>,
}

/// Whether the time that a text starts with is `due`, and its length. It is neither true nor false if it is in other
/// words, or if it lacks its zone and could be true in one.
pub(super) fn read(text: &[Letter], due: i64) -> Option<(bool, usize)> {
    let text = &text[..text.len().min(LONGEST)];
    // The next line may be the rest of the time, or only start like it.
    let line_ends = (0..text.len()).rev().filter(|&end| text[end].gap == Gap::Line);
    let mut readings = [text.len()].into_iter().chain(line_ends).map(|end| read_all(&text[..end], due));
    readings.find(|reading| matches!(reading, Some((true, _)))).unwrap_or_else(|| read_all(text, due))
}

/// The zone of the first time in a text.
pub(super) fn offset(text: &[Letter]) -> Option<i32> {
    let start = text.iter().position(|letter| letter.c.is_ascii_digit())?;
    Written::read(&mut &text[start..]).offset
}

fn read_all(text: &[Letter], due: i64) -> Option<(bool, usize)> {
    let mut rest = text;
    let first = Some(Written::read(&mut rest)).filter(|first| first.date.is_some())?;
    let mut could_be = first.could_be(due);
    if let Some(mut inside) = after(rest, "(")
        && let second = Written::read(&mut inside)
        && second.is_whole()
        && let Some(end) = after(inside, ")")
    {
        (could_be, rest) = (could_be && second.could_be(due), end);
    }
    (first.is_whole() || !could_be).then_some((could_be, text.len() - rest.len()))
}

impl Written {
    fn read(text: &mut &[Letter]) -> Self {
        let date = numbers(text, "-", &[4, 2, 2], 3).try_into().ok();
        let clock = numbers(text, ":", &[2, 2, 2], 2);
        let offset = after(text, "utc").and_then(|rest| {
            *text = rest;
            let [sign @ Letter { c: '+' | '-', .. }, digit @ Letter { c: '0'..='9', .. }, ..] = rest else {
                return Some(0);
            };
            *text = &rest[1..];
            let parts = numbers(text, ":", &[2, 2], 1);
            let seconds: i32 = parts.iter().zip([3600, 60]).map(|(part, unit)| part * unit).sum();
            // With a space in it, it may be a dash and some other number.
            (sign.gap != Gap::Space && digit.gap != Gap::Space).then_some(if sign.c == '-' {
                -seconds
            } else {
                seconds
            })
        });
        Self { date, clock, offset }
    }

    fn is_whole(&self) -> bool {
        !self.clock.is_empty() && self.offset.is_some()
    }

    fn could_be(&self, due: i64) -> bool {
        let fits = |offset: i32| {
            let Ok(time) = Timestamp::from_second(due + i64::from(offset)) else { return false };
            let wall = Offset::UTC.to_datetime(time);
            self.date.is_none_or(|date| {
                date == [wall.year(), wall.month().into(), wall.day().into()].map(i32::from)
            }) && [wall.hour(), wall.minute(), wall.second()].map(i32::from).starts_with(&self.clock)
        };
        // Zones are whole quarters of an hour, from 12 hours behind UTC to 14 ahead.
        self.offset.map_or_else(|| (-48..=56).any(|quarters| fits(900 * quarters)), fits)
    }
}

/// Takes numbers of up to some `widths`, with `sign` between them. It takes none unless there are `fewest` or more.
fn numbers(text: &mut &[Letter], sign: &str, widths: &[usize], fewest: usize) -> Vec<i32> {
    let (mut numbers, mut rest) = (Vec::new(), *text);
    for &width in widths {
        let Some(start) = after(rest, if numbers.is_empty() { "" } else { sign }) else { break };
        let digit = |(at, letter): (usize, &Letter)| {
            letter.c.to_digit(10).filter(|_| at == 0 || letter.gap != Gap::Space)
        };
        let digits: Vec<u32> = start.iter().take(width).enumerate().map_while(digit).collect();
        if digits.is_empty() {
            break;
        }
        numbers.push(digits.iter().fold(0, |number, digit| 10 * number + digit) as i32);
        rest = &start[digits.len()..];
    }
    if numbers.len() < fewest {
        return Vec::new();
    }
    *text = rest;
    numbers
}
