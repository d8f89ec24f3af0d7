//! Tirada's own lines, wherever they stand in a copied text, true or changed.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::LazyLock;

use itertools::Itertools;
use serde::Serialize;

use super::letters::{Gap, Letter, after, compared, gist, letters};
use super::time;
use crate::answer::public::announce::Announced;
use crate::answer::public::post::tickets;
use crate::language::Language::{self, En, Es};
use crate::style::Style;

/// The most letters by which a title is looked at beyond the true one's length.
const TITLE_MARGIN: usize = 200;

/// In the order of the posted text.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Line {
    Title,
    Numbers,
    Time,
    Round,
    Address,
    Commitment,
    Promise,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Claim {
    Commitment,
    Title,
    EntryCount,
    Tickets,
    WinnerCount,
    ReserveCount,
    Time,
    Round,
}

/// Every wording that has been released, in the order of the lines, with `{}` for each claim and no last full stop.
/// They stand here and not only in the catalogues, so that a post is still read after its wording has changed.
const RELEASED: [(Line, Language, &str); 15] = [
    (Line::Title, En, "Public draw{}"),
    (Line::Title, Es, "Sorteo público{}"),
    (Line::Numbers, En, "Entries: {}. Tickets: {}. Winners: {}. Reserves: {}"),
    (Line::Numbers, Es, "Participantes: {}. Papeletas: {}. Ganadores: {}. Suplentes: {}"),
    (Line::Time, En, "Time: {}"),
    (Line::Time, Es, "Fecha y hora: {}"),
    (Line::Round, En, "Decided by round {} of drand, a public source of random numbers"),
    (Line::Round, Es, "Lo decide la ronda {} de drand, una fuente pública de números al azar"),
    (Line::Address, En, "https://api.drand.sh/v2/beacons/quicknet/rounds/{}"),
    // As a link is often shown.
    (Line::Address, En, "api.drand.sh/v2/beacons/quicknet/rounds/{}"),
    (Line::Commitment, En, "Commitment: {}"),
    (Line::Commitment, Es, "Compromiso: {}"),
    (Line::Commitment, En, "{}"),
    (Line::Promise, En, "Keep this text. With Tirada, anyone can check the result against it"),
    (Line::Promise, Es, "Guarda este texto: con él y con Tirada, cualquiera puede comprobar el resultado"),
];

/// The released wordings and those of today's catalogues, in the order of the lines. A bare claim is tried last.
static WORDINGS: LazyLock<Vec<(Line, Language, String)>> = LazyLock::new(|| {
    let released = RELEASED.map(|(line, language, wording)| (line, language, wording.to_string()));
    let all = released.into_iter().chain(Language::ALL.iter().copied().flat_map(wordings_in));
    all.unique_by(|(line, _, wording)| (*line, wording.clone()))
        .sorted_by_key(|(line, _, wording)| (*line as usize, wording == "{}"))
        .collect()
});

fn wordings_in(language: Language) -> [(Line, Language, String); 6] {
    let style = Style { language, ..Style::default() };
    let lines = [
        (Line::Title, say!(style, "public-draw") + "{}"),
        (
            Line::Numbers,
            say!(style, "post-numbers", entries = "{}", tickets = "{}", winners = "{}", reserves = "{}"),
        ),
        (Line::Time, say!(style, "post-time", time = "{}")),
        (Line::Round, say!(style, "post-round", round = "{}")),
        (Line::Commitment, say!(style, "post-commitment", commitment = "{}")),
        (Line::Promise, say!(style, "post-promise")),
    ];
    lines.map(|(line, wording)| (line, language, wording.trim_end_matches('.').into()))
}

impl Line {
    pub(super) const ALL: [Self; 7] =
        [Self::Title, Self::Numbers, Self::Time, Self::Round, Self::Address, Self::Commitment, Self::Promise];

    pub(super) fn claims(self) -> &'static [Claim] {
        match self {
            Self::Title => &[Claim::Title],
            Self::Numbers => &[Claim::EntryCount, Claim::Tickets, Claim::WinnerCount, Claim::ReserveCount],
            Self::Time => &[Claim::Time],
            Self::Round | Self::Address => &[Claim::Round],
            Self::Commitment => &[Claim::Commitment],
            Self::Promise => &[],
        }
    }
}

/// Some letters that have the wording of a line.
pub(super) struct Sighting {
    pub(super) line: Line,
    pub(super) language: Language,
    pub(super) span: Range<usize>,
    pub(super) is_true: bool,
}

/// Whether some words are what stands before a colon in one of the lines.
pub(super) fn is_label(words: &str) -> bool {
    let mut labels = WORDINGS.iter().flat_map(|(.., wording)| wording.split(['{', '}', ':', '.']));
    let words = words.trim_matches(|c: char| !c.is_alphabetic()).to_lowercase();
    !words.is_empty() && labels.any(|label| label.trim().to_lowercase() == words)
}

/// In the order of the lines.
pub(super) fn sightings(text: &[Letter], announced: &Announced) -> Vec<Sighting> {
    let truth = Truth::new(announced);
    let (mut found, mut ends) = (Vec::<Sighting>::new(), BTreeSet::new());
    // Nothing in a true title passes for another line.
    let mut is_in_title = vec![false; text.len()];
    for &(line, language, ref wording) in &*WORDINGS {
        let pieces = wording.split("{}").map(compared).collect_vec();
        for start in 0..text.len() {
            let Some((is_true, length)) = truth.read_line(line, &pieces, &text[start..]) else { continue };
            // “Our public draw: a hamper” and “Closing time: …” are somebody's own words.
            let is_own = || match line {
                Line::Title | Line::Time => starts_a_line(text, start, &ends),
                Line::Commitment => !pieces[0].is_empty(),
                Line::Numbers | Line::Round | Line::Address | Line::Promise => true,
            };
            if !is_in_title[start] && (is_true || is_own()) {
                let span = start..start + length;
                if is_true && line == Line::Title {
                    is_in_title[span.clone()].fill(true);
                }
                ends.insert(span.end);
                found.push(Sighting { line, language, span, is_true });
            }
        }
    }
    found
}

/// Whether only signs part a letter from a line break, or from one of the `ends` of other lines.
fn starts_a_line(text: &[Letter], at: usize, ends: &BTreeSet<usize>) -> bool {
    let signs = text[..at].iter().rev().take_while(|letter| !letter.c.is_alphanumeric()).count();
    (at - signs..=at).any(|at| text[at].gap == Gap::Line || ends.contains(&at))
}

/// What the claims should be, as they are compared.
struct Truth {
    /// With its colon, if there is a title.
    title: String,
    title_gist: String,
    /// The words that start the line after the title.
    after_title: Vec<String>,
    commitment: String,
    due: i64,
    /// Each way to write each number.
    numbers: Vec<(Claim, String)>,
}

impl Truth {
    fn new(Announced { file, announcement, due, .. }: &Announced) -> Self {
        let total = announcement.total_weight();
        let numbers = [
            (Claim::EntryCount, file.entries.names.len().to_string()),
            // The first release posted a fraction.
            (Claim::Tickets, Style::default().fraction(total)),
            (Claim::WinnerCount, file.winner_count.to_string()),
            (Claim::ReserveCount, file.reserve_count.to_string()),
            (Claim::Round, file.round.to_string()),
        ];
        let local_tickets = Language::ALL
            .iter()
            .map(|&language| (Claim::Tickets, tickets(total, Style { language, ..Style::default() })));
        let spellings = |(claim, number): (Claim, String)| {
            ["", ".", ","].map(|mark| (claim, in_thousands(&compared(&number), mark)))
        };
        let next_lines = WORDINGS.iter().filter(|(line, ..)| *line == Line::Numbers);
        Self {
            title: if file.title.is_empty() { String::new() } else { format!(":{}", compared(&file.title)) },
            title_gist: gist(&letters(&file.title, 0)),
            after_title: next_lines
                .filter_map(|(.., wording)| wording.split("{}").next())
                .map(compared)
                .collect(),
            commitment: file.commitment.clone(),
            due: due.time.as_second(),
            numbers: numbers.into_iter().chain(local_tickets).flat_map(spellings).collect(),
        }
    }

    /// Whether the line that a text starts with is true, and its length. `pieces` are the words around its claims.
    fn read_line(&self, line: Line, pieces: &[String], text: &[Letter]) -> Option<(bool, usize)> {
        let (mut all_true, mut rest) = (true, after(text, &pieces[0])?);
        for (&claim, piece) in line.claims().iter().zip(&pieces[1..]) {
            let (is_true, length) = match claim {
                Claim::Title => self.read_title(rest),
                Claim::Time => time::read(rest, self.due),
                Claim::Commitment => self.read_commitment(rest),
                Claim::EntryCount
                | Claim::Tickets
                | Claim::WinnerCount
                | Claim::ReserveCount
                | Claim::Round => self.read_number(claim, rest),
            }?;
            // What an app has cut short is not false.
            let is_cut = |at: usize| after(&rest[at..], "...").is_some();
            if !is_true && (is_cut(length) || is_cut(length.saturating_sub(3))) {
                return None;
            }
            (all_true, rest) = (all_true && is_true, after(&rest[length..], piece)?);
        }
        Some((all_true, text.len() - after(rest, ".").unwrap_or(rest).len()))
    }

    fn read_title(&self, text: &[Letter]) -> Option<(bool, usize)> {
        let length = self.title.chars().count();
        let text = &text[..text.len().min(length + TITLE_MARGIN)];
        // Where line breaks were lost, the title runs into the next line.
        let runs_on = |at: usize| self.after_title.iter().any(|start| after(&text[at..], start).is_some());
        let is_break = |at: usize| text.get(at).is_none_or(|letter| letter.gap == Gap::Line);
        let end_from =
            |start: usize| (start..text.len()).find(|&at| is_break(at) || runs_on(at)).unwrap_or(text.len());
        let end = if after(text, &self.title).is_some() {
            let end = end_from(length);
            if !is_break(end) || gist(&text[length..end]).is_empty() {
                return Some((true, length));
            }
            end
        } else if gist(text).starts_with(&self.title_gist) {
            // Only accents, signs or emoji differ, which apps change too.
            return None;
        } else {
            end_from(1)
        };
        (after(text, ":").is_some() && !gist(&text[..end]).is_empty()).then_some((false, end))
    }

    fn read_commitment(&self, text: &[Letter]) -> Option<(bool, usize)> {
        let digits = text.get(..self.commitment.len())?;
        let is_one = digits.iter().all(|letter| letter.c.is_ascii_hexdigit());
        is_one.then(|| (after(text, &self.commitment).is_some(), digits.len()))
    }

    fn read_number(&self, claim: Claim, text: &[Letter]) -> Option<(bool, usize)> {
        let is_there =
            |number: &&String| after(text, number).is_some() && !goes_on(text, number.chars().count());
        let spellings = self.numbers.iter().filter(|(of, _)| *of == claim).map(|(_, number)| number);
        if let Some(length) = spellings.filter(is_there).map(|number| number.chars().count()).max() {
            return Some((true, length));
        }
        text.first().filter(|first| first.c.is_ascii_digit())?;
        let mut length = (1..=text.len()).find(|&end| !goes_on(text, end))?;
        // The fraction beside a rounded number of tickets.
        if let Some(inside) = after(&text[length..], "(") {
            let fraction =
                inside.iter().take_while(|letter| letter.c.is_ascii_digit() || letter.c == '/').count();
            length += after(&inside[fraction..], ")").map_or(0, |_| fraction + 2);
        }
        Some((false, length))
    }
}

/// Whether a number goes on at some letter of its line: with digits, decimals, a fraction or more thousands.
fn goes_on(text: &[Letter], at: usize) -> bool {
    let is_joined = |letter: &&Letter| letter.c.is_ascii_digit() && letter.gap == Gap::None;
    let digits_after = || text[at + 1..].iter().take(3).take_while(is_joined).count();
    match text.get(at) {
        Some(Letter { c: '0'..='9', gap: Gap::None, .. }) => true,
        Some(Letter { c: '0'..='9', gap: Gap::Space, .. }) => digits_after() == 2,
        Some(Letter { c: '.' | ',' | '/', gap: Gap::None, .. }) => digits_after() > 0,
        _ => false,
    }
}

fn in_thousands(number: &str, mark: &str) -> String {
    if !number.bytes().all(|byte| byte.is_ascii_digit()) {
        return number.into();
    }
    number.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(mark)
}
