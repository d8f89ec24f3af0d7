//! The names that are near to one that was looked for: shorter, longer, abbreviated, run together or misspelt.

use itertools::Itertools;

const MOST_NEAR: usize = 10;

/// The bytes of a search that can be a name.
const LONGEST_NAME: usize = 200;

/// Words that one spelling of a name has and another lacks.
const PARTICLES: [&str; 12] = ["da", "de", "del", "di", "dos", "i", "la", "las", "los", "van", "von", "y"];

/// Gathers the entries whose names are near to some words. All of them are as `search::plain` gives them.
pub(super) struct Near<'a> {
    words: Vec<&'a str>,
    joined: String,
    /// Each with its distance.
    entries: Vec<(usize, usize)>,
}

impl<'a> Near<'a> {
    /// Nothing is near to a number, since the next ticket is somebody else's.
    pub(super) fn new(typed: &'a str) -> Option<Self> {
        let (words, joined) = (words(typed), typed.replace(' ', ""));
        (joined.len() <= LONGEST_NAME && joined.contains(char::is_alphabetic)).then(|| Self {
            words,
            joined,
            entries: Vec::new(),
        })
    }

    pub(super) fn consider(&mut self, entry: usize, name: &str) {
        let own = words(name);
        if are_within(&self.words, &own) || are_within(&own, &self.words) || self.is_run_together_in(name) {
            self.entries.push((strsim::levenshtein(&self.words.concat(), &own.concat()), entry));
        }
    }

    /// Whether some words in a row of a name are the search, whatever the spaces.
    fn is_run_together_in(&self, name: &str) -> bool {
        let words = name.split_whitespace().collect_vec();
        (0..words.len()).any(|first| {
            let mut run = String::new();
            words[first..]
                .iter()
                .map_while(|word| {
                    run.push_str(word);
                    (run.len() <= self.joined.len() + 2).then(|| is_a_slip_away(&run, &self.joined))
                })
                .any(|is_near| is_near)
        })
    }

    /// The nearest first.
    pub(super) fn nearest(self) -> Vec<usize> {
        self.entries.into_iter().k_smallest(MOST_NEAR).map(|(_, entry)| entry).collect()
    }
}

/// `Mª` is an initial.
fn words(name: &str) -> Vec<&str> {
    let words = name.split_whitespace().map(|word| word.trim_end_matches(['ª', 'º']));
    words.filter(|word| !word.is_empty() && !PARTICLES.contains(word)).collect()
}

/// Whether each of some words is like a different one of the `others`, and one at least by more than its initials.
fn are_within(words: &[&str], others: &[&str]) -> bool {
    const FEWEST_LETTERS: usize = 3;
    if words.len() > others.len() {
        return false;
    }
    let (mut left, mut is_telling) = (others.to_vec(), false);
    for word in words {
        let is_like = |other: &&str| {
            is_a_slip_away(word, other) || is_short_for(word, other) || is_short_for(other, word)
        };
        let same = left.iter().position(|other| other == word);
        let Some(at) = same.or_else(|| left.iter().position(is_like)) else { return false };
        is_telling |= word.len().min(left.remove(at).len()) >= FEWEST_LETTERS;
    }
    is_telling
}

fn is_short_for(short: &str, long: &str) -> bool {
    long.starts_with(short) && !short.contains(char::is_numeric)
}

/// The same, or a letter apart. Two short words that are a letter apart are two names, and so are two numbers.
fn is_a_slip_away(one: &str, other: &str) -> bool {
    const FEWEST_LETTERS: usize = 5;
    let digits = |word| str::chars(word).filter(|c| c.is_numeric());
    // One slip leaves an end as it was, which is quick to see in a list of millions.
    let shares_an_end =
        || one.chars().next() == other.chars().next() || one.chars().next_back() == other.chars().next_back();
    one == other
        || one.len().max(other.len()) >= FEWEST_LETTERS
            && one.len().abs_diff(other.len()) <= 2
            && shares_an_end()
            && digits(one).eq(digits(other))
            && strsim::osa_distance(one, other) <= 1
}
