//! Who wins a race of patterns, or a game of cards.

mod data;
mod explain;
mod report;

use std::io::{self, Write};

use serde::Deserialize;
use tirada::internal::{LeadingNumbers, Played, leading_numbers, play};
use tirada::{Budget, CardGame, Fraction, Game, Race, RaceOdds};

use super::setting::{GameInput, Setting};
use crate::report::{Note, Report};
use crate::{Answer, Key, Refusal, Simulation, Style};

/// Leading numbers are worked out for up to this many players.
const MOST_EXPLAINED: usize = 6;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct OddsQuestion {
    pub patterns: Vec<String>,
    pub explain: bool,
    #[serde(flatten)]
    pub game: GameInput,
    #[serde(flatten)]
    pub simulation: Simulation,
}

/// The exact ending of either kind of game.
pub(super) struct Odds {
    pub(super) wins: Vec<Fraction>,
    pub(super) tie: Fraction,
    details: Details,
}

enum Details {
    Race(RaceOdds),
    MeanTricks(Fraction),
}

pub(crate) struct OddsAnswer {
    setting: Setting,
    patterns: Vec<String>,
    odds: Odds,
    played: Option<(u64, Played)>,
    explanation: Explanation,
}

enum Explanation {
    NotAsked,
    Conway(LeadingNumbers),
    /// The reason why there are no leading numbers.
    Other(Key),
}

impl Odds {
    pub(super) fn of(game: &Game, patterns: &[String], budget: &mut Budget) -> Result<Self, Refusal> {
        match game {
            Game::Throws(source) => {
                let odds = Race::new(source, patterns)?.solve_within(budget)?;
                let wins = (0..patterns.len()).map(|player| odds.wins(player)).collect();
                Ok(Self { wins, tie: odds.tie(), details: Details::Race(odds) })
            }
            Game::Cards(deck) => {
                let [first, second] = patterns else { return Err(refusal!("error-cards-need-two")) };
                let odds = CardGame::new(deck, first, second)?.solve_within(budget)?;
                Ok(Self {
                    wins: vec![odds.wins(0), odds.wins(1)],
                    tie: odds.tie(),
                    details: Details::MeanTricks(odds.mean_tricks()),
                })
            }
            _ => unreachable!("`GameInput` makes no other game"),
        }
    }

    fn race(&self) -> Option<&RaceOdds> {
        if let Details::Race(race) = &self.details { Some(race) } else { None }
    }

    /// The mean number of throws, for a race that ends.
    pub(super) fn mean(&self) -> Option<Fraction> {
        self.race()?.mean()
    }
}

impl OddsQuestion {
    pub(crate) fn answer(&self, budget: &mut Budget) -> Result<OddsAnswer, Refusal> {
        let setting = self.game.read()?;
        let patterns = self.patterns.iter().map(|text| setting.read(text)).collect::<Result<Vec<_>, _>>()?;
        let simulation = self.simulation.read(0)?;
        let odds = Odds::of(&setting.game, &patterns, budget)?;
        let explanation = match &setting.game {
            _ if !self.explain => Explanation::NotAsked,
            Game::Throws(_) if patterns.len() > MOST_EXPLAINED => Explanation::Other(key!("conway-too-many")),
            Game::Throws(source) => leading_numbers(&Race::new(source, &patterns)?, budget)?
                .map_or(Explanation::Other(key!("conway-does-not-apply")), Explanation::Conway),
            Game::Cards(_) => Explanation::Other(key!("conway-not-for-cards")),
            _ => unreachable!("`GameInput` makes no other game"),
        };
        let simulate = |(games, mut coin)| {
            play(&setting.game, &patterns, games, odds.mean().as_ref(), &mut coin, budget)
                .map(|played| (games, played))
        };
        let played = simulation.map(simulate).transpose()?;
        Ok(OddsAnswer { setting, patterns, odds, played, explanation })
    }
}

impl Answer for OddsAnswer {
    fn report(&self, style: Style) -> Report<'_> {
        let mut report = report::report(self, style);
        explain::add(&mut report, self, style);
        report
    }

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()> {
        data::json(self, notes, out)
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        data::csv(self, out)
    }
}
