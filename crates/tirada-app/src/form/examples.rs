//! The calculators that come with Tirada: the files of `examples/`, by subject.

use itertools::Itertools;
use serde::Serialize;

use super::head::Head;
use super::translation::in_language;
use crate::list::folded;
use crate::{Key, Language, Refusal, Style};

/// Links and scripts name these, so a name is never changed, and nor is that of an input.
macro_rules! files {
    ($($name:literal),+) => {
        &[$(Example { name: $name, file: include_str!(concat!("../../examples/", $name, ".tirada")) }),+]
    };
}

#[rustfmt::skip]
const SUBJECTS: [(Key, &[Example]); 4] = [
    (key!("subject-school"), files![
        "coin-flips", "run-of-heads", "two-events", "urn", "birthdays", "medical-test", "three-doors", "lottery",
        "wait-for-six", "stickers", "ruin"
    ]),
    (key!("subject-cards"), files!["poker", "opening-hand", "combo", "spanish-pack", "blackjack"]),
    (key!("subject-board"), files!["risk", "five-dice", "snakes-and-ladders", "craps"]),
    (key!("subject-role"), files![
        "damage", "rounds-to-win", "ability-scores", "bands", "success-pool", "symbol-dice", "hit-wound-save", "pity"
    ]),
];

/// How like a name a slip must be for that name to be offered, and how many are.
const LEAST_LIKENESS: f64 = 0.75;
const MOST_OFFERED: usize = 3;

#[derive(Clone, Copy)]
pub struct Example {
    pub name: &'static str,
    file: &'static str,
}

/// The examples of one subject that a search found.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Subject {
    pub title: String,
    pub examples: Vec<Summary>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Summary {
    pub name: &'static str,
    pub title: String,
    pub about: String,
}

impl Example {
    pub fn all() -> impl Iterator<Item = Self> {
        SUBJECTS.into_iter().flat_map(|(_, examples)| examples).copied()
    }

    pub fn named(name: &str) -> Result<Self, Refusal> {
        let wanted = folded(name.trim().trim_end_matches(".tirada"));
        Self::all().find(|example| example.name == wanted).ok_or_else(|| {
            let likeness = |example: &Self| strsim::jaro_winkler(example.name, &wanted);
            let near = Self::all().filter(|example| likeness(example) >= LEAST_LIKENESS);
            let near = near.sorted_by(|a, b| likeness(b).total_cmp(&likeness(a)));
            let titled = Self::all().filter(|example| !wanted.is_empty() && example.is_found_by(&wanted, ""));
            let names = titled.chain(near).map(|example| example.name).unique().take(MOST_OFFERED);
            names.fold(refusal!("error-unknown-example", name = name), Refusal::or_try)
        })
    }

    /// The question, with its comments and words in one language.
    pub fn text(self, language: Language) -> String {
        in_language(self.file, language)
    }

    /// Those in which each word of `search` starts a word, in either language. A subject with none is left out.
    pub fn search(search: &str, style: Style) -> Vec<Subject> {
        let search = folded(search);
        let subject = |(key, examples): (Key, &[Self])| {
            let titles =
                [Language::English, Language::Spanish].map(|language| say!(Style { language, ..style }, key));
            let found = examples.iter().filter(|example| example.is_found_by(&search, &titles.join(" ")));
            let examples = found.filter_map(|example| example.summary(style.language)).collect_vec();
            (!examples.is_empty()).then(|| Subject { title: say!(style, key), examples })
        };
        SUBJECTS.into_iter().filter_map(subject).collect()
    }

    fn summary(self, language: Language) -> Option<Summary> {
        Head::of(&self.text(language)).map(|Head { title, about }| Summary { name: self.name, title, about })
    }

    fn is_found_by(self, search: &str, subject: &str) -> bool {
        let head = self.file.split("\n\n").next().unwrap_or_default();
        let known = folded(&[self.name, subject, head].join(" "));
        // Someone who looks for “birthdays” wants “birthday” too.
        let stem =
            |word: &'_ str| word.strip_suffix('s').filter(|stem| stem.len() > 2).unwrap_or(word).to_string();
        words(search).map(stem).all(|wanted| words(&known).any(|word| word.starts_with(&wanted)))
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '&').filter(|word| !word.is_empty())
}
