//! Dates in an `.xlsx` workbook, which are numbers of days that only a cell's format tells from others.

use std::collections::HashSet;

use super::package::Package;
use crate::Refusal;

/// From 1 March of the year 0 to 30 December 1899, Excel's day 0.
const EPOCH: u64 = 693_899;

/// What a workbook that counts from 1904 must add.
pub(super) const DAYS_TO_1904: f64 = 1462.0;

/// Whether each style of cell shows a date or a time.
pub(super) fn styles(package: &mut Package, path: &str) -> Result<Vec<bool>, Refusal> {
    let (mut xml, root) = package.part(path)?;
    let mut dated: HashSet<usize> = (14..=22).chain(45..=47).collect();
    let mut styles = Vec::new();
    while let Some(group) = xml.child(&root)? {
        while let Some(item) = xml.child(&group)? {
            match (group.name(), item.number("numFmtId")?.unwrap_or(0)) {
                ("numFmts", id) if item.attribute("formatCode").is_some_and(|code| shows_date(&code)) => {
                    dated.insert(id);
                }
                ("cellXfs", id) => styles.push(dated.contains(&id)),
                _ => {}
            }
        }
    }
    Ok(styles)
}

fn shows_date(code: &str) -> bool {
    let mut characters = code.chars();
    while let Some(c) = characters.next() {
        match c.to_ascii_lowercase() {
            '"' => _ = characters.find(|&c| c == '"'),
            '[' => _ = characters.find(|&c| c == ']'),
            '\\' | '_' | '*' => _ = characters.next(),
            'd' | 'm' | 'y' | 'h' | 's' => return true,
            ';' | '0' | '#' => return false,
            _ => {}
        }
    }
    false
}

/// `2026-12-01`, `20:30` or both.
pub(super) fn text(days: f64, offset: f64) -> String {
    let seconds = ((days.min(3e6) + offset) * 86_400.0).round() as u64;
    let time = match (seconds / 3600 % 24, seconds / 60 % 60, seconds % 60) {
        (hour, minute, 0) if days < 1.0 => format!("{hour:02}:{minute:02}"),
        (hour, minute, second) => format!("{hour:02}:{minute:02}:{second:02}"),
    };
    if days < 1.0 {
        return time;
    }
    // Years start in March here, so that a leap day is the last. 400 years have 146,097 days.
    let day = seconds / 86_400 + EPOCH;
    let (era, day) = (day / 146_097, day % 146_097);
    let year = (day - day / 1460 + day / 36_524 - day / 146_096) / 365;
    let day = day - (365 * year + year / 4 - year / 100);
    let month = (5 * day + 2) / 153;
    let day = day - (153 * month + 2) / 5 + 1;
    let date = format!("{}-{:02}-{day:02}", 400 * era + year + u64::from(month >= 10), (month + 2) % 12 + 1);
    if seconds.is_multiple_of(86_400) { date } else { format!("{date} {time}") }
}
