//! The numbers or the bullets before the lines of a list, which are no part of its names.

use crate::limits;

const BULLETS: [char; 16] =
    ['•', '◦', '▪', '▫', '■', '□', '●', '○', '·', '‣', '☐', '☑', '✓', '✔', '➤', '\u{f0b7}'];

/// These are bullets only before a space, since they also start numbers and emphasis.
const DASHES: [char; 5] = ['-', '–', '—', '*', '+'];

/// The last two make a key of a digit, as in `1️⃣`.
const AFTER_A_NUMBER: [&str; 9] = [".-", ".)", ".", ")", "、", "．", "）", "\u{fe0f}\u{20e3}", "\u{20e3}"];

/// The zeros of Western, Arabic, Persian, Devanagari and full-width digits.
const ZEROS: [char; 5] = ['0', '\u{660}', '\u{6f0}', '\u{966}', '\u{ff10}'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Marks {
    Numbers,
    Bullets,
}

impl Marks {
    /// The marks that most lines have. Numbers must run in order, or `1. FC Köln` and `1. FC Nürnberg` would lose theirs.
    pub(crate) fn of<'a>(lines: impl Iterator<Item = &'a str>) -> Option<Self> {
        let (mut all, mut in_order, mut bulleted, mut last, mut has_names) = (0, 0, 0, 0, false);
        for line in lines.take(limits::SAMPLE_ROWS).map(str::trim) {
            all += 1;
            if let Some((number, name)) = numbered(line) {
                // A second part, such as the reserves, starts again from 1.
                in_order += usize::from(number > last || number == 1 && last > 1);
                (last, has_names) = (number, has_names || !name.is_empty());
            } else if let Some(name) = bulleted_name(line) {
                (bulleted, has_names) = (bulleted + 1, has_names || name.contains(char::is_alphanumeric));
            }
        }
        let are_most = |count: usize| has_names && count > 1 && 2 * count > all;
        are_most(in_order).then_some(Self::Numbers).or(are_most(bulleted).then_some(Self::Bullets))
    }

    /// What follows the mark of a line that has one.
    pub(crate) fn after(self, line: &str) -> Option<&str> {
        match self {
            Self::Numbers => numbered(line).map(|(_, name)| name),
            Self::Bullets => bulleted_name(line),
        }
    }
}

/// `1. Ana`, `2) Bea`, `3.- Cruz`, `(4) Dani`, `5- Eva` or `6、王伟`. `1.5`, `1..9` and `1-A` have no mark.
fn numbered(line: &str) -> Option<(u64, &str)> {
    if let Some(name) = line.strip_prefix('🔟') {
        return Some((10, name.trim_start()));
    }
    let open = line.strip_prefix('(').unwrap_or(line);
    let (number, rest) = open.split_at(open.find(|c| digit(c).is_none()).filter(|&end| end > 0)?);
    let is_word = |name: &str| name.chars().take_while(|c| c.is_alphabetic()).nth(1).is_some();
    let name = AFTER_A_NUMBER.iter().find_map(|mark| rest.strip_prefix(mark));
    let name = name.or(rest.strip_prefix('-').filter(|name| is_apart(name) || is_word(name)))?;
    let number =
        number.chars().try_fold(0_u64, |number, c| number.checked_mul(10)?.checked_add(digit(c)?))?;
    (!name.starts_with(|c| digit(c).is_some() || c == '.')).then_some((number, name.trim_start()))
}

fn digit(c: char) -> Option<u64> {
    ZEROS.into_iter().find_map(|zero| u64::from(c).checked_sub(zero.into()).filter(|&value| value < 10))
}

fn bulleted_name(line: &str) -> Option<&str> {
    let is_name =
        |name: &&str| is_apart(name) || line.starts_with('-') && name.starts_with(char::is_alphabetic);
    line.strip_prefix(BULLETS).or(line.strip_prefix(DASHES).filter(is_name)).map(str::trim_start)
}

fn is_apart(name: &str) -> bool {
    name.is_empty() || name.starts_with(char::is_whitespace)
}
