//! What an entrant copied from a post, and how each of its facts compares with the receipt.
//!
//! A fact counts only after its label, since a chat's or a mail's own dates and numbers stand all around it.

use jiff::civil::{Date, Time};
use jiff::tz::Offset;
use serde::Serialize;

use super::announce::Announced;
use super::post::tickets;
use super::reply::lone_hex;
use super::wording::{Gap, Kind, Piece, after, is_decoration, pieces, rest_of_line, written};
use crate::{Language, Style};

const COMMITMENT_DIGITS: usize = 64;

/// The pieces after a label that can belong to its number or its time.
const LONGEST_VALUE: usize = 48;

/// The characters of a false title that are quoted.
const LONGEST_QUOTE: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Claim {
    Commitment,
    Title,
    EntryCount,
    Tickets,
    WinnerCount,
    ReserveCount,
    Time,
    Round,
}

/// The labels of the released text. They stand here and not only in the catalogues, so that a post is still read
/// after its wording has changed.
const LABELS: [(Claim, &[&str]); 7] = [
    (Claim::Title, &["Public draw:", "Sorteo público:"]),
    (Claim::EntryCount, &["Entries:", "Participantes:"]),
    (Claim::Tickets, &["Tickets:", "Papeletas:"]),
    (Claim::WinnerCount, &["Winners:", "Ganadores:"]),
    (Claim::ReserveCount, &["Reserves:", "Suplentes:"]),
    (Claim::Time, &["Time:", "Fecha y hora:"]),
    (Claim::Round, &["Decided by round", "Lo decide la ronda", "quicknet/rounds/"]),
];

/// From the best to the worst. Of a fact that is given twice, the worse finding stands.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Finding {
    NotFound,
    Agrees,
    /// With what the post says.
    Differs(String),
}

pub(super) struct Copied {
    pub(super) commitment: String,
    text: Vec<Piece>,
}

impl Copied {
    pub(super) fn read(text: &str) -> Option<Self> {
        let undecorated = || lone_hex(&text.replace(is_decoration, ""), COMMITMENT_DIGITS);
        Some(Self { commitment: lone_hex(text, COMMITMENT_DIGITS).or_else(undecorated)?, text: pieces(text) })
    }

    /// Whether there is nothing to it but the commitment, perhaps after its label.
    pub(super) fn is_bare(&self) -> bool {
        let words = self.text.iter().filter(|piece| piece.kind != Kind::Sign);
        let letters = words.map(|piece| piece.text.to_lowercase()).collect::<String>();
        letters
            .strip_suffix(&self.commitment)
            .is_some_and(|rest| ["", "commitment", "compromiso"].contains(&rest))
    }

    /// Every fact but the commitment. An organiser can post a true commitment to a round that is already public, under
    /// a time that is still to come.
    pub(super) fn findings(&self, announced: &Announced) -> Vec<(Claim, Finding)> {
        let labels = LABELS.map(|(_, labels)| labels.iter().map(|label| pieces(label)).collect::<Vec<_>>());
        let label_at = |text| {
            let mut each = labels.iter().enumerate();
            each.find_map(|(at, labels)| Some((at, labels.iter().find_map(|label| after(text, label))?)))
        };
        let title = pieces(&announced.file.title);
        let mut findings = LABELS.map(|(claim, _)| (claim, Finding::NotFound));
        let mut text = &self.text[..];
        while let [_, next @ ..] = text {
            let Some((at, rest)) = label_at(text) else {
                text = next;
                continue;
            };
            let (claim, so_far) = &mut findings[at];
            let finding;
            (finding, text) = if *claim == Claim::Title {
                read_title(rest, &title, |text| label_at(text).is_some())
            } else {
                (read_value(*claim, &rest[..rest.len().min(LONGEST_VALUE)], announced), rest)
            };
            *so_far = finding.max(so_far.clone());
        }
        // A draw with no title has none to be found.
        let is_moot =
            |found: &(Claim, Finding)| title.is_empty() && *found == (Claim::Title, Finding::NotFound);
        findings.into_iter().filter(|found| !is_moot(found)).collect()
    }
}

/// Also gives the text after the title, so that nothing in a true title passes for another fact.
fn read_title<'a>(
    text: &'a [Piece],
    title: &[Piece],
    is_label: impl Fn(&'a [Piece]) -> bool,
) -> (Finding, &'a [Piece]) {
    let up_to_a_label = |text: &'a [Piece]| {
        let end = (0..text.len()).find(|&at| text[at].gap == Gap::Line || is_label(&text[at..]));
        &text[..end.unwrap_or(text.len())]
    };
    let is_blank = |text: &[Piece]| text.iter().all(|piece| piece.kind == Kind::Sign);
    if let Some(rest) = after(text, title).filter(|rest| is_blank(up_to_a_label(rest))) {
        return (Finding::Agrees, rest);
    }
    let posted = up_to_a_label(text);
    let quoted = written(posted).chars().take(LONGEST_QUOTE).collect();
    (if is_blank(posted) { Finding::NotFound } else { Finding::Differs(quoted) }, &text[posted.len()..])
}

fn read_value(claim: Claim, text: &[Piece], announced: &Announced) -> Finding {
    let (file, total) = (&announced.file, announced.announcement.total_weight());
    let spellings = match claim {
        Claim::Commitment | Claim::Title => return Finding::NotFound,
        Claim::Time => return read_time(text, announced.due.time).unwrap_or(Finding::NotFound),
        Claim::EntryCount => vec![file.entries.names.len().to_string()],
        Claim::WinnerCount => vec![file.winner_count.to_string()],
        Claim::ReserveCount => vec![file.reserve_count.to_string()],
        Claim::Round => vec![file.round.to_string()],
        // The first release posted a fraction.
        Claim::Tickets => [Language::English, Language::Spanish]
            .map(|language| tickets(total, Style { language, ..Style::default() }))
            .into_iter()
            .chain([Style::default().fraction(total)])
            .collect(),
    };
    let Some(posted) = number(text) else { return Finding::NotFound };
    // A narrow window breaks the round's address anywhere.
    if let (Claim::Round, [head, tail @ Piece { gap: Gap::Line, .. }, ..]) = (claim, text)
        && spellings.contains(&format!("{}{}", head.text, tail.text))
    {
        return Finding::Agrees;
    }
    let groups: Vec<&str> = posted.split(['.', ',', ' ']).collect();
    let whole = groups[1..].iter().all(|group| group.len() == 3).then(|| groups.concat());
    let is_posted = |spelling: &String| {
        whole.as_ref() == Some(spelling) || number(&pieces(spelling)).as_ref() == Some(&posted)
    };
    if spellings.iter().any(is_posted) { Finding::Agrees } else { Finding::Differs(posted) }
}

/// The number that a text starts with, with its marks of decimals, thousands or a fraction.
fn number(text: &[Piece]) -> Option<String> {
    let goes_on = |piece: &&Piece| match (piece.gap, piece.kind) {
        (Gap::None, Kind::Number) => true,
        (Gap::None, Kind::Sign) => ".,/".contains(&piece.text),
        (Gap::Space, Kind::Number) => piece.text.len() == 3,
        (Gap::None, Kind::Word) | (Gap::Space, Kind::Word | Kind::Sign) | (Gap::Line, _) => false,
    };
    let (_, rest) = text.split_first().filter(|(first, _)| first.kind == Kind::Number)?;
    let posted = written(&text[..=rest.iter().take_while(goes_on).count()]);
    // A full stop and a space end it, whatever comes next.
    Some(posted.split(". ").next()?.trim_end_matches(['.', ',', '/']).into())
}

/// `2026-12-31 20:00:00 UTC+01:00`, and then perhaps `(19:00:00 UTC)`, with or without its date. A time in another
/// form, or with no zone, cannot be compared.
fn read_time(text: &[Piece], due: i64) -> Option<Finding> {
    let (first, rest) = Stamp::read(text)?;
    let second = after(rest, &pieces("(")).and_then(Stamp::read);
    let agrees =
        first.date.is_some() && first.is(due) && second.as_ref().is_none_or(|(stamp, _)| stamp.is(due));
    let end = second.map_or(rest, |(_, rest)| rest.get(1..).unwrap_or(rest));
    let posted = written(&text[..text.len() - end.len()]);
    first.date.map(|_| if agrees { Finding::Agrees } else { Finding::Differs(posted) })
}

struct Stamp {
    date: Option<Date>,
    time: Time,
    has_seconds: bool,
    offset: Offset,
}

impl Stamp {
    fn read(text: &[Piece]) -> Option<(Self, &[Piece])> {
        let (date, text) = match figures(text, "-") {
            (date, rest) if date.len() == 3 => (Some(date.join("-").parse().ok()?), rest),
            _ => (None, text),
        };
        let (time, text) = figures(text, ":");
        let mut text = after(text, &pieces("UTC"))?;
        let mut offset = Offset::UTC;
        if let [sign, rest @ ..] = rest_of_line(text)
            && ["+", "-"].contains(&sign.text.as_str())
            && let (parts, end) = figures(rest, ":")
            && !parts.is_empty()
        {
            let part =
                |at: usize| parts.get(at).map_or(Some(0), |part| part.parse::<u8>().ok()).map(i32::from);
            let seconds = 3600 * part(0)? + 60 * part(1)?;
            offset = Offset::from_seconds(if sign.text == "-" { -seconds } else { seconds }).ok()?;
            text = &text[1 + rest.len() - end.len()..];
        }
        Some((Self { date, time: time.join(":").parse().ok()?, has_seconds: time.len() > 2, offset }, text))
    }

    fn is(&self, due: i64) -> bool {
        let Ok(due) = jiff::Timestamp::from_second(due).map(|due| self.offset.to_datetime(due)) else {
            return false;
        };
        let second = if self.has_seconds { due.second() } else { 0 };
        self.date.is_none_or(|date| date == due.date())
            && Time::new(due.hour(), due.minute(), second, 0).is_ok_and(|time| time == self.time)
    }
}

/// The numbers that a text starts with, each with `sign` before the next, and what follows them.
fn figures<'a>(mut text: &'a [Piece], sign: &str) -> (Vec<&'a str>, &'a [Piece]) {
    let mut figures = Vec::new();
    while let [number @ Piece { kind: Kind::Number, .. }, rest @ ..] = text {
        figures.push(number.text.as_str());
        match rest {
            [next, rest @ ..] if next.text == sign && next.gap == Gap::None => text = rest,
            _ => return (figures, rest),
        }
    }
    (figures, text)
}
