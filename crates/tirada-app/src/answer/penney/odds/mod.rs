//! Who wins a race of patterns, or a game of cards.

mod data;
mod explain;
mod report;

use std::cell::OnceCell;
use std::io::{self, Write};
use std::rc::Rc;

use serde::Deserialize;
use tirada::internal::{LeadingNumbers, Played, leading_numbers, play};
use tirada::{Budget, CardGame, Fraction, Game, Race, RaceOdds};

use super::setting::{GameInput, Setting};
use crate::answer::Answer;
use crate::input::Simulation;
use crate::message::Key;
use crate::refusal::Refusal;
use crate::report::{Note, Report};
use crate::style::Style;
use crate::work::{Slot, Work};

/// Leading numbers are worked out for up to this many players.
const MOST_EXPLAINED: usize = 6;

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
    /// The same race under each meaning of green. Only a report has them, so the first one works them out.
    greens: OnceCell<Vec<(Key, RaceOdds)>>,
}

enum Details {
    Race(RaceOdds),
    MeanTricks(Fraction),
}

pub(crate) struct OddsAnswer {
    setting: Setting,
    patterns: Vec<String>,
    odds: Rc<Odds>,
    played: Option<Rc<(u64, Played)>>,
    explanation: Option<Rc<Explanation>>,
}

enum Explanation {
    Conway(LeadingNumbers),
    /// The reason why there are no leading numbers.
    Other(Key),
}

impl Odds {
    pub(super) fn of(game: &Game, patterns: &[String], work: &mut Work) -> Result<Rc<Self>, Refusal> {
        work.step(Slot::Solution, (game.clone(), patterns.to_vec()), |(game, patterns), budget| {
            Self::solve(&game, &patterns, budget)
        })
    }

    fn solve(game: &Game, patterns: &[String], budget: &mut Budget) -> Result<Self, Refusal> {
        match game {
            Game::Throws(source) => {
                let odds = Race::new(source, patterns)?.solve_within(budget)?;
                let wins = (0..patterns.len()).map(|player| odds.wins(player)).collect();
                Ok(Self { wins, tie: odds.tie(), details: Details::Race(odds), greens: OnceCell::new() })
            }
            Game::Cards(deck) => {
                let [first, second] = patterns else { return Err(refusal!("error-cards-need-two")) };
                let odds = CardGame::new(deck, first, second)?.solve_within(budget)?;
                Ok(Self {
                    wins: vec![odds.wins(0), odds.wins(1)],
                    tie: odds.tie(),
                    details: Details::MeanTricks(odds.mean_tricks()),
                    greens: OnceCell::new(),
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
    pub(crate) fn answer(&self, work: &mut Work) -> Result<OddsAnswer, Refusal> {
        let setting = self.game.read()?;
        let patterns = self.patterns.iter().map(|text| setting.read(text)).collect::<Result<Vec<_>, _>>()?;
        let odds = Odds::of(&setting.game, &patterns, work)?;
        let race = || (setting.game.clone(), patterns.clone());
        let explain = || {
            work.step(Slot::Aside, race(), |(game, patterns), budget| {
                Explanation::of(&game, &patterns, budget)
            })
        };
        let explanation = self.explain.then(explain).transpose()?;
        let played = self.simulation.run(
            work,
            (race(), odds.mean()),
            |(((game, patterns), mean), tries), budget| {
                Ok((
                    tries.times,
                    play(&game, &patterns, tries.times, mean.as_ref(), &mut tries.coin(0), budget)?,
                ))
            },
        )?;
        Ok(OddsAnswer { setting, patterns, odds, played, explanation })
    }
}

impl Explanation {
    fn of(game: &Game, patterns: &[String], budget: &mut Budget) -> Result<Self, Refusal> {
        Ok(match game {
            Game::Throws(_) if patterns.len() > MOST_EXPLAINED => Self::Other(key!("conway-too-many")),
            Game::Throws(source) => leading_numbers(&Race::new(source, patterns)?, budget)?
                .map_or(Self::Other(key!("conway-does-not-apply")), Self::Conway),
            Game::Cards(_) => Self::Other(key!("conway-not-for-cards")),
            _ => unreachable!("`GameInput` makes no other game"),
        })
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
