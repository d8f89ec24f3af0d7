//! The calculators that come with Tirada: the files of `examples/`, by subject.

use itertools::Itertools;
use serde::Serialize;

use super::head::Head;
use super::search::{closest, has_all};
use super::translation::in_language;
use crate::language::Language;
use crate::list::folded;
use crate::message::Key;
use crate::refusal::Refusal;
use crate::style::Style;

/// Links and scripts name these, so a name is never changed, and nor is that of an input.
macro_rules! files {
    ($($name:literal),+) => {
        &[$(Example { name: $name, file: include_str!(concat!("../../examples/", $name, ".tirada")) }),+]
    };
}

#[rustfmt::skip]
const SUBJECTS: [(Key, &[Example]); 4] = [
    (key!("subject-school"), files![
        "two-stages", "three-chances", "binomial", "counting", "fair-price", "fair-die", "coin-flips", "run-of-heads",
        "two-events", "urn", "birthdays", "medical-test", "three-doors", "lottery", "wait-for-six", "stickers", "ruin"
    ]),
    (key!("subject-cards"), files!["poker", "opening-hand", "combo", "spanish-pack", "blackjack", "hit-or-stand", "holdem"]),
    (key!("subject-board"), files![
        "risk", "five-dice", "score-card", "pig", "shut-the-box", "monopoly", "snakes-and-ladders", "craps"
    ]),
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
            let titled =
                Self::all().filter(|example| !wanted.is_empty() && has_all(&example.own_words(), &wanted));
            let names = titled.chain(near).map(|example| example.name).unique().take(MOST_OFFERED);
            names.fold(refusal!("error-unknown-example", name = name), Refusal::or_try)
        })
    }

    /// The question, with its comments and words in one language.
    pub fn text(self, language: Language) -> String {
        in_language(self.name, self.file, language)
    }

    /// Those in which each word of `search` starts a word, in any language, or else the closest. A subject with
    /// none is left out.
    pub fn search(search: &str, style: Style) -> Vec<Subject> {
        let texts = Self::searched_texts();
        let mut places = texts.iter().positions(|text| has_all(text, search)).collect_vec();
        if places.is_empty() {
            places = closest(&texts, search);
        }
        let found = places.into_iter().filter_map(|place| Some(Self::all().nth(place)?.name)).collect_vec();
        let subject = |(key, examples): (Key, &[Self])| {
            let found = examples.iter().filter(|example| found.contains(&example.name));
            let examples = found.filter_map(|example| example.summary(style.language)).collect_vec();
            (!examples.is_empty()).then(|| Subject { title: say!(style, key), examples })
        };
        SUBJECTS.into_iter().filter_map(subject).collect()
    }

    /// Whether a search finds any without falling back on the closest.
    pub(crate) fn any_has_all(search: &str) -> bool {
        Self::searched_texts().iter().any(|text| has_all(text, search))
    }

    /// For each example, its subject in each language and its own words.
    fn searched_texts() -> Vec<String> {
        let of_subject = |(key, examples): (Key, &'static [Self])| {
            let titles = Language::ALL
                .iter()
                .map(|&language| say!(Style { language, ..Style::default() }, key))
                .join(" ");
            examples.iter().map(move |example| format!("{} {}", titles, example.own_words()))
        };
        SUBJECTS.into_iter().flat_map(of_subject).collect()
    }

    fn summary(self, language: Language) -> Option<Summary> {
        Head::of(&self.text(language)).map(|Head { title, about, .. }| Summary {
            name: self.name,
            title,
            about,
        })
    }

    /// Its name, the tag of each translation, and its title and sentence in each language.
    fn own_words(self) -> String {
        let tags = Language::ALL[1..].iter().map(|language| language.tag()).join(" ");
        let mut heads = Language::ALL
            .iter()
            .filter_map(|&language| self.summary(language))
            .map(|head| format!("{} {}", head.title, head.about));
        format!("{} {tags} {}", self.name, heads.join(" "))
    }
}
