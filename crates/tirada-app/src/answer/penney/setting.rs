//! What a game is played with: reading it, naming it, and writing its patterns in the user's language.

use serde::Deserialize;
use tirada::{Deck, Fraction, Game, Green, Score, Source, Wheel};

use crate::input;
use crate::message::{Key, Message};
use crate::refusal::Refusal;
use crate::style::Style;

/// A pattern with more characters than this is cut in the middle.
const LONGEST_PATTERN: usize = 26;

pub(super) const GREENS: [(&str, Green, Key); 4] = [
    ("wildcard", Green::Wildcard, key!("green-wildcard")),
    ("restart", Green::Restart, key!("green-restart")),
    ("symbol", Green::Symbol, key!("green-symbol")),
    ("skip", Green::Skip, key!("green-skip")),
];

/// At most one kind of game is chosen. With none, it is a fair coin.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
pub struct GameInput {
    pub heads: Option<String>,
    pub sides: Option<String>,
    pub symbols: Vec<String>,
    pub roulette: Option<String>,
    pub green: Option<String>,
    pub cards: bool,
    pub red: Option<String>,
    pub black: Option<String>,
    pub score: Option<String>,
}

pub(super) struct Setting {
    pub(super) game: Game,
    pub(super) name: Message,
    /// The letters that results use, and the key of the ones to show in their place.
    letters: Option<(&'static str, Key)>,
    pub(super) wheel: Option<Wheel>,
    pub(super) is_green_chosen: bool,
    pub(super) score: Score,
}

impl GameInput {
    /// What the game is played with, and what its letters are.
    pub fn describe(&self) -> Result<Message, Refusal> {
        Ok(self.read()?.name)
    }

    pub(super) fn read(&self) -> Result<Setting, Refusal> {
        const COIN: Option<(&str, Key)> = Some(("HT", key!("coin-letters")));
        const COLOURS: Option<(&str, Key)> = Some(("RBG", key!("colour-letters")));
        let setting = |game, name, letters| Setting {
            game,
            name,
            letters,
            wheel: None,
            is_green_chosen: false,
            score: Score::Tricks,
        };
        let throws = |source, name, letters| setting(Game::Throws(source), name, letters);
        Ok(if let Some(text) = &self.heads {
            let heads = fraction(text)?;
            let source =
                Source::coin(&heads).map_err(|error| Refusal::from(error).at(text, 0..text.len()))?;
            throws(source, message!("game-biased-coin", heads = heads.to_string()), COIN)
        } else if let Some(text) = &self.sides {
            let sides = input::count(text, 2, message!("what-sides"))?;
            throws(
                Source::die(sides.try_into().unwrap_or(u32::MAX))?,
                message!("game-die", sides = sides),
                None,
            )
        } else if !self.symbols.is_empty() {
            let symbols = self.symbols.iter().flat_map(|text| text.split_whitespace()).map(symbol);
            let symbols = symbols.collect::<Result<Vec<_>, _>>()?;
            let name = message!("game-symbols", count = symbols.len());
            throws(Source::symbols(symbols)?, name, None)
        } else if let Some(text) = &self.roulette {
            let wheel = input::choice(text, &[("american", Wheel::American), ("european", Wheel::European)])?;
            let meaning = self.green.as_deref().unwrap_or("symbol");
            let green = input::choice(meaning, &GREENS.map(|(name, green, _)| (name, green)))?;
            let name = message!("game-roulette", wheel = text, green = meaning);
            Setting {
                wheel: Some(wheel),
                is_green_chosen: self.green.is_some(),
                ..throws(Source::roulette(wheel, green), name, COLOURS)
            }
        } else if self.cards {
            let cards = |text: &Option<String>| -> Result<u32, Refusal> {
                let text = text.as_deref().unwrap_or("26");
                input::count(text, 0, message!("what-cards"))?.try_into().map_err(|_| input::too_large(text))
            };
            let (red, black, scoring) =
                (cards(&self.red)?, cards(&self.black)?, self.score.as_deref().unwrap_or("tricks"));
            let score = input::choice(
                scoring,
                &[("tricks", Score::Tricks), ("first", Score::First), ("cards", Score::Cards)],
            )?;
            let name =
                message!("game-cards", red = u64::from(red), black = u64::from(black), score = scoring);
            Setting { score, ..setting(Game::Cards(Deck::new(red, black).with_score(score)), name, COLOURS) }
        } else {
            throws(Source::fair_coin(), message!("game-fair-coin"), COIN)
        })
    }
}

fn fraction(text: &str) -> Result<Fraction, Refusal> {
    text.parse().map_err(|error| Refusal::of_input(&error, text))
}

fn symbol(text: &str) -> Result<(&str, Fraction), Refusal> {
    let (name, weight) =
        text.rsplit_once('=').ok_or_else(|| refusal!("error-symbol-without-weight", text = text))?;
    Ok((name, fraction(weight)?))
}

impl Setting {
    /// A pattern as results write it.
    pub(super) fn read(&self, text: &str) -> Result<String, Refusal> {
        self.game.pattern(text).map_err(|error| Refusal::of_input(&error, text))
    }

    pub(super) fn is_cards(&self) -> bool {
        matches!(self.game, Game::Cards(_))
    }

    /// A pattern in the letters of the user's language.
    pub(super) fn shown(&self, pattern: &str, style: Style) -> String {
        let mut letters: Vec<char> = pattern.chars().collect();
        if letters.len() > LONGEST_PATTERN && !style.all {
            letters.splice(10..letters.len() - 10, ['…']);
        }
        let Some((usual, key)) = self.letters else { return letters.into_iter().collect() };
        let local: Vec<char> = say!(style, key).chars().collect();
        letters.into_iter().map(|letter| usual.find(letter).map_or(letter, |at| local[at])).collect()
    }

    /// Some patterns, or the first of many.
    pub(super) fn shown_list(&self, patterns: &[String], most: usize, style: Style) -> String {
        let most = if style.all { patterns.len() } else { most.min(patterns.len()) };
        let mut shown: Vec<String> =
            patterns[..most].iter().map(|pattern| self.shown(pattern, style)).collect();
        shown.extend((most < patterns.len()).then(|| say!(style, "and-more", count = patterns.len() - most)));
        shown.join(", ")
    }
}
