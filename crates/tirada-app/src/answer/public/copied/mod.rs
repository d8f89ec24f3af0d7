//! What an entrant copied from a post, compared with a receipt.
//!
//! Only Tirada's own lines are compared, and they must come in order. Whatever else is there is never read for
//! facts: it is quoted, for a person to judge.

mod letters;
mod lines;
mod stamp;
mod time;

use std::collections::BTreeMap;
use std::ops::Range;

use itertools::Itertools;
use jiff::SignedDuration;
use jiff::tz::Offset;
use unicode_normalization::UnicodeNormalization;

use self::letters::{Gap, Letter, compared, is_decoration, letters};
use self::lines::Sighting;
pub(super) use self::lines::{Claim, Line};
use self::stamp::Stamp;
use super::announce::Announced;
use super::post;
use super::reply::lone_hex;

const COMMITMENT_DIGITS: usize = 64;

/// The bytes of a copied text that are read.
pub(super) const LONGEST_POST: usize = 1_000_000;

/// The characters of one line that are quoted.
const LONGEST_QUOTE: usize = 1200;

pub(super) struct Comparison {
    /// Tirada's lines that were changed: as they were posted, and as they should be.
    pub(super) changed: Vec<[String; 2]>,
    pub(super) missing: Vec<Line>,
    /// The lines, or parts of lines, that are not Tirada's.
    pub(super) others: Vec<String>,
    /// The time stamps that were passed over.
    pub(super) stamps: Vec<String>,
}

struct Copied {
    text: String,
    /// Without those of the stamps.
    letters: Vec<Letter>,
    /// Each with its bytes.
    stamps: Vec<(Stamp, Range<usize>)>,
}

/// The commitment in a text: `wanted` if it is there, or else the only one.
pub(super) fn commitment(text: &str, wanted: &str) -> Option<String> {
    let copied = Copied::read(text, "");
    if copied.letters.iter().map(|letter| letter.c).collect::<String>().contains(wanted) {
        return Some(wanted.into());
    }
    lone_hex(text, COMMITMENT_DIGITS)
        .or_else(|| lone_hex(&text.replace(is_decoration, ""), COMMITMENT_DIGITS))
}

impl Comparison {
    /// An organiser can post a true commitment to a round that is already public, under a time that is still to come.
    pub(super) fn new(text: &str, announced: &Announced) -> Self {
        let copied = Copied::read(text, &announced.file.title);
        let sightings = lines::sightings(&copied.letters, announced);
        let own = in_order(&sightings);
        let find = |line: Line| own.iter().find(|one| one.line == line);

        // A true line may be there twice, as when the text is posted in both languages.
        let repeated = sightings.iter().filter(|one| one.is_true && find(one.line).is_some());
        let mut is_own = vec![false; copied.letters.len()];
        repeated.chain(own.iter().copied()).for_each(|one| is_own[one.span.clone()].fill(true));

        // A stamp is in the zone of the organiser or of the reader. One that is later than the draw may be a false
        // time in disguise, or show that the post came too late.
        let posted_offset = find(Line::Time).and_then(|one| time::offset(&copied.letters[one.span.clone()]));
        let offset = posted_offset.into_iter().fold(announced.due.offset.seconds(), i32::max);
        // A posted offset may be any two digits of hours, which is more than an `Offset` holds.
        let due = Offset::UTC.to_datetime(announced.due.time + SignedDuration::from_secs(offset.into()));
        let (stamps, strays): (Vec<_>, Vec<_>) = copied.stamps.iter().partition(|(stamp, bytes)| {
            stamp.is_by(due) && copied.word_after(bytes.end).is_some_and(|at| is_own[at])
        });

        let others = copied.others(&is_own).chain(strays.into_iter().map(|(_, bytes)| bytes.clone()));
        let changed = own.iter().filter(|one| !one.is_true).map(|one| {
            let posted = copied.quote(copied.bytes(one.span.clone()));
            [posted, post::lines(announced, one.language).swap_remove(one.line as usize)]
        });
        Self {
            changed: changed.collect(),
            missing: Line::ALL.into_iter().filter(|&line| find(line).is_none()).collect(),
            others: copied.quotes(others),
            stamps: copied.quotes(stamps.into_iter().map(|(_, bytes)| bytes.clone())),
        }
    }

    /// Whether there is nothing to the text but the commitment, perhaps after its label.
    pub(super) fn is_bare(&self) -> bool {
        self.others.is_empty()
            && Line::ALL.iter().all(|line| self.missing.contains(line) != (*line == Line::Commitment))
    }

    /// Whether each claim was found in one of Tirada's lines. The commitment always is.
    pub(super) fn claims(&self) -> BTreeMap<Claim, bool> {
        let mut claims = BTreeMap::from([(Claim::Commitment, true)]);
        for line in Line::ALL {
            line.claims()
                .iter()
                .for_each(|&claim| *claims.entry(claim).or_default() |= !self.missing.contains(&line));
        }
        claims
    }
}

/// One sighting at most of each line, in order, with as many lines as can be and true ones before changed ones.
fn in_order(sightings: &[Sighting]) -> Vec<&Sighting> {
    let worth = |chain: &[&Sighting]| {
        let lines: usize = chain.iter().map(|one| if one.is_true { 3 } else { 2 }).sum();
        (lines, chain.iter().map(|one| one.span.len()).sum::<usize>())
    };
    let end = |chain: &[&Sighting]| chain.last().map_or(0, |last| last.span.end);
    // Each ends later than the one before, and is worth more.
    let mut chains: Vec<Vec<&Sighting>> = vec![Vec::new()];
    for of_a_line in sightings.chunk_by(|one, other| one.line == other.line) {
        let longer = of_a_line.iter().map(|one| {
            [&chains[chains.partition_point(|chain| end(chain) <= one.span.start) - 1][..], &[one]].concat()
        });
        chains.extend(longer.collect_vec());
        chains.sort_by_key(|chain| end(chain));
        chains.dedup_by(|later, earlier| worth(later) <= worth(earlier));
    }
    let best = chains.pop().unwrap_or_default();
    // Without the line before it or the one after, a changed line may be somebody's own words.
    let has_neighbour = |line: Line| best.iter().any(|one| (one.line as usize).abs_diff(line as usize) == 1);
    best.iter().copied().filter(|one| one.is_true || has_neighbour(one.line)).collect()
}

impl Copied {
    /// What looks like a stamp in the `title` is left in it.
    fn read(text: &str, title: &str) -> Self {
        let (text, title) = (text.nfc().collect::<String>(), compared(title));
        let (mut all, mut stamps, mut start) = (Vec::new(), Vec::new(), 0);
        for line in text.split_inclusive(['\n', '\r', '\u{2028}']) {
            let end = start + line.trim_end().len();
            let mut rest =
                line.trim_end().trim_start_matches(|c: char| c.is_whitespace() || is_decoration(c));
            if let Some((stamp, message)) = Stamp::read(rest, lines::is_label)
                && let bytes = (end - rest.len()..end - message.len())
                && !title.contains(&compared(&text[bytes.clone()]))
            {
                stamps.push((stamp, bytes));
                rest = message;
            }
            all.extend(letters(rest, end - rest.len()));
            start += line.len();
        }
        Self { text, letters: all, stamps }
    }

    /// The first letter or digit after a byte, unless many signs come before it.
    fn word_after(&self, byte: usize) -> Option<usize> {
        const MOST_SIGNS: usize = 16;
        let start = self.letters.partition_point(|letter| letter.at < byte);
        (start..self.letters.len()).take(MOST_SIGNS).find(|&at| self.letters[at].c.is_alphanumeric())
    }

    /// The bytes of each part of a line that is not Tirada's, and says something. Tildes do: they strike text out.
    fn others(&self, is_own: &[bool]) -> impl Iterator<Item = Range<usize>> {
        let starts_a_part = |&at: &usize| self.letters[at].gap == Gap::Line || is_own[at] != is_own[at - 1];
        let parts = (0..is_own.len()).filter(starts_a_part).chain([is_own.len()]).tuple_windows();
        let says_something =
            |letter: &Letter| letter.c.is_alphanumeric() || matches!(letter.c, '~' | '\u{202e}');
        parts
            .filter(move |&(start, end)| {
                !is_own[start] && self.letters[start..end].iter().any(says_something)
            })
            .map(|(start, end)| self.bytes(start..end))
    }

    fn bytes(&self, letters: Range<usize>) -> Range<usize> {
        let last = self.letters[letters.end - 1].at;
        self.letters[letters.start].at..last + self.text[last..].chars().next().map_or(0, char::len_utf8)
    }

    /// In the order of the text, and each once.
    fn quotes(&self, parts: impl Iterator<Item = Range<usize>>) -> Vec<String> {
        parts.sorted_by_key(|bytes| bytes.start).map(|bytes| self.quote(bytes)).unique().collect()
    }

    /// On one line.
    fn quote(&self, bytes: Range<usize>) -> String {
        let words = self.text[bytes].split_whitespace().filter(|word| !word.chars().all(is_decoration));
        shortened(&words.collect_vec().join(" ").replace('\u{202e}', "\u{fffd}"), LONGEST_QUOTE)
    }
}

pub(super) fn shortened(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or_else(|| text.into(), |(end, _)| format!("{}…", &text[..end]))
}
