//! The time stamps that chats and mail put before a message.

use itertools::Itertools;
use jiff::civil::{Date, DateTime, Time};

const MONTHS: [&str; 12] =
    ["jan ene", "feb", "mar", "apr abr", "may", "jun", "jul", "aug ago", "sep", "oct", "nov", "dec dic"];
const WEEKDAYS: &str = "mon tue wed thu fri sat sun lun mar mié jue vie sáb dom";
const SMALL_WORDS: &str = "at a la las de am pm p m utc gmt";

const OF_TIME: &str =
    "time date day now moved postponed delayed hora fecha día ahora aplazado retrasado cambio";

const MOST_WORDS_OF_A_NAME: usize = 4;

pub(super) struct Stamp {
    /// Those of the date, in the order written.
    numbers: Vec<i16>,
    /// If it is written as a word.
    month: Option<i16>,
    time: Time,
}

impl Stamp {
    /// The stamp that a line starts with, and the rest of the line. `is_label` tells what cannot be a sender's name.
    pub(super) fn read(line: &str, is_label: impl Fn(&str) -> bool) -> Option<(Self, &str)> {
        let after_sender = |text| {
            let ends = [": ", ":\u{a0}", "> "].into_iter().filter_map(|end| str::split_once(text, end));
            let ends = ends.chain(text.strip_suffix(':').map(|sender| (sender, "")));
            let (sender, rest) = ends.min_by_key(|(sender, _)| sender.len())?;
            (is_name(sender) && !is_label(sender)).then_some(rest)
        };
        // `[20/08/23, 10:15] Ana: …`, or `Ana, [20.08.2023 10:15]` on a line of its own.
        let in_brackets = || {
            let (before, rest) = line.split_once('[')?;
            let (when, rest) = rest.split_once(']')?;
            let stamp = Self::parse(when)?;
            if before.is_empty() {
                let message = after_sender(rest).unwrap_or(rest);
                return (!speaks_of_time(&rest[..rest.len() - message.len()])).then_some((stamp, message));
            }
            (is_name(before.strip_suffix(", ")?) && rest.is_empty()).then_some((stamp, rest))
        };
        // `20/8/23, 10:15 - Ana: …`
        let before_a_dash = || {
            let (when, rest) = line.split_once(" - ")?;
            let message =
                after_sender(rest).filter(|text| !speaks_of_time(&rest[..rest.len() - text.len()]))?;
            Some((Self::parse(when)?, message))
        };
        in_brackets().or_else(before_a_dash).or_else(|| Some((Self::of_mail(line)?, "")))
    }

    /// `On Sun, 20 Aug 2023 at 10:15, Ana <ana@example.org> wrote:`
    fn of_mail(line: &str) -> Option<Self> {
        let between = |(start, end)| line.strip_prefix(start)?.strip_suffix(end);
        let text = [("On ", "wrote:"), ("El ", "escribió:")].into_iter().find_map(between)?;
        let words = text.split_whitespace().filter(|word| !word.contains('@')).collect_vec();
        let clock = words.iter().position(|word| word.contains(':'))?;
        let is_small = |word: &&&str| is_among(SMALL_WORDS, &word.to_lowercase().replace(['.', ','], ""));
        let (when, sender) =
            words.split_at(clock + 1 + words[clock + 1..].iter().take_while(is_small).count());
        Self::parse(&when.join(" ")).filter(|_| is_name(&sender.join(" ")))
    }

    /// A time of day, perhaps with a date, and no other word.
    fn parse(text: &str) -> Option<Self> {
        let text = text.to_lowercase();
        let (mut numbers, mut month, mut clock, mut half) = (Vec::new(), None, None, None);
        for word in text.split(|c: char| !c.is_alphanumeric() && c != ':').filter(|word| !word.is_empty()) {
            let start: String = word.chars().take(3).collect();
            if let (Some((hour, rest)), None) = (word.split_once(':'), clock) {
                clock = Some((hour.parse::<i8>().ok()?, rest.get(..2)?.parse::<i8>().ok()?));
            } else if let Ok(number) = word.parse() {
                numbers.push(number);
            } else if let Some(at) = MONTHS.iter().position(|names| is_among(names, &start)) {
                month = Some(at as i16 + 1);
            } else if !is_among(WEEKDAYS, &start) && !is_among(SMALL_WORDS, word) {
                return None;
            }
            match word.trim_start_matches(|c: char| !c.is_alphabetic()) {
                "am" | "a" if clock.is_some() => half = Some(0),
                "pm" | "p" => half = Some(12),
                _ => {}
            }
        }
        let (hour, minute) = clock?;
        let time = Time::new(half.map_or(hour, |half| hour % 12 + half), minute, 0, 0).ok()?;
        Some(Self { numbers, month, time })
    }

    /// Whether it is no later than `due`, as far as it tells. Of 04/09 and 09/04, it is the one nearer to `due`.
    pub(super) fn is_by(&self, due: DateTime) -> bool {
        let (days_and_months, year) = match (&self.numbers[..], self.month) {
            ([], None) => return true,
            (&[day], Some(month)) => (vec![(day, month)], None),
            (&[day, year], Some(month)) | (&[year @ 1000..=9999, month, day], None) => {
                (vec![(day, month)], Some(year))
            }
            (&[a, b], None) => (vec![(a, b), (b, a)], None),
            (&[a, b, year], None) => (vec![(a, b), (b, a)], Some(year)),
            _ => return false,
        };
        let year = year.map(|year| if year < 100 { 2000 + year } else { year });
        let years = year.map_or(due.year() - 1..=due.year() + 1, |year| year..=year);
        let date = |(year, (day, month)): (i16, (i16, i16))| {
            Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok()
        };
        let times =
            years.cartesian_product(days_and_months).filter_map(date).map(|date| date.to_datetime(self.time));
        times.min_by_key(|time| time.duration_since(due).abs()).is_some_and(|time| time <= due)
    }
}

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|one| one == word)
}

/// `[20:00] New time:` has no sender, however much it looks like it.
fn speaks_of_time(sender: &str) -> bool {
    sender.to_lowercase().split(|c: char| !c.is_alphabetic()).any(|word| is_among(OF_TIME, word))
}

/// A few words with no room for a date, or a telephone number.
fn is_name(text: &str) -> bool {
    let runs = |is_in: fn(char) -> bool| text.split(|c| !is_in(c)).filter(|run| !run.is_empty()).count();
    match runs(char::is_alphabetic) {
        0 if text.contains('+') => !text.contains(['/', ':']),
        words => words <= MOST_WORDS_OF_A_NAME && runs(char::is_numeric) <= 1 && !text.contains(':'),
    }
}
