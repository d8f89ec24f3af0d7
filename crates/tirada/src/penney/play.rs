//! Games really played, from a stream of throws.

use std::collections::VecDeque;

use dashu_int::UBig;

use super::alphabet::{GREEN, Pattern};
use super::cards::{Deck, Score};
use super::search::Game;
use super::source::Source;
use super::tracker::{Finish, Throw, Tracker};
use crate::budget::{Budget, Cost};
use crate::error::{ErrorKind, Result};
use crate::exact::Fraction;
use crate::random::Throws;

/// The most throws of the last game that are kept to be shown.
const MOST_SHOWN: usize = 600;

const WORK_A_THROW: f64 = 60.0;

/// The results of some games.
#[derive(Clone, Debug, Default)]
pub struct Played {
    /// The games that each player won.
    pub wins: Vec<u64>,
    /// The games that nobody won.
    pub ties: u64,
    /// The throws in all the games.
    pub throws: u64,
    /// The last game.
    pub last: LastGame,
}

/// One game, throw by throw.
#[derive(Clone, Debug, Default)]
pub struct LastGame {
    /// Its last throws.
    pub shown: Vec<Shown>,
    /// The throws before those.
    pub hidden: u64,
    /// Who won it.
    pub winner: Option<usize>,
    /// With cards, the tricks or cards that each player took.
    pub points: [u64; 2],
}

/// One throw or card.
#[derive(Clone, Debug)]
pub struct Shown {
    /// As a pattern would write it.
    pub letter: String,
    /// Whether it completed any pattern.
    pub completes: bool,
    /// The player whose pattern it completed, if there was only one.
    pub player: Option<usize>,
}

/// Plays some games. `mean` is the mean length of a race, or `None` if it never ends; cards ignore it.
pub fn play(
    game: &Game,
    patterns: &[String],
    games: u64,
    mean: Option<&Fraction>,
    coin: &mut Throws,
    budget: &mut Budget,
) -> Result<Played> {
    let patterns: Vec<Pattern> =
        patterns.iter().map(|text| game.alphabet().read(text)).collect::<Result<_>>()?;
    let (length, running_totals) = match game {
        Game::Cards(deck) => (deck.cards() as f64, Vec::new()),
        Game::Throws(source) => (mean.ok_or(ErrorKind::NeverEnds)?.to_f64(), running_totals(source)),
    };
    budget.admit(Cost::work(games as f64 * length * WORK_A_THROW))?;
    let tracker = Tracker::new(&patterns.iter().collect::<Vec<_>>());
    let mut table = Table { tracker, run: Vec::new(), spare: Vec::new(), seen: VecDeque::new(), throws: 0 };
    let mut played = Played { wins: vec![0; patterns.len()], ..Played::default() };
    for _ in 0..games {
        table.clear();
        (played.last.winner, played.last.points) = match game {
            Game::Cards(deck) => table.deal(*deck, coin, budget)?,
            Game::Throws(_) => (table.race(&running_totals, coin, budget)?, [0; 2]),
        };
        *played.last.winner.map_or(&mut played.ties, |winner| &mut played.wins[winner]) += 1;
        played.throws += table.throws;
    }
    let show = |&(throw, finish): &(Throw, Option<Finish>)| Shown {
        letter: game.alphabet().write(&[if let Throw::Letter(letter) = throw { letter } else { GREEN }]),
        completes: finish.is_some(),
        player: finish.flatten(),
    };
    played.last.shown = table.seen.iter().map(show).collect();
    played.last.hidden = table.throws - table.seen.len() as u64;
    Ok(played)
}

fn running_totals(source: &Source) -> Vec<(Throw, UBig)> {
    let mut sum = UBig::ZERO;
    let add = |(throw, weight)| {
        sum += weight;
        (throw, sum.clone())
    };
    source.throws().map(add).collect()
}

/// A game under way.
struct Table {
    tracker: Tracker,
    run: Vec<u32>,
    spare: Vec<u32>,
    seen: VecDeque<(Throw, Option<Finish>)>,
    throws: u64,
}

impl Table {
    fn clear(&mut self) {
        self.run.clear();
        self.seen.clear();
        self.throws = 0;
    }

    fn take(&mut self, throw: Throw, budget: &mut Budget) -> Result<Option<Finish>> {
        let finish = self.tracker.step(&self.run, throw, &mut self.spare);
        std::mem::swap(&mut self.run, &mut self.spare);
        if self.seen.len() == MOST_SHOWN {
            self.seen.pop_front();
        }
        self.seen.push_back((throw, finish));
        self.throws += 1;
        budget.spend(WORK_A_THROW + self.run.len() as f64)?;
        Ok(finish)
    }

    fn race(
        &mut self,
        running_totals: &[(Throw, UBig)],
        coin: &mut Throws,
        budget: &mut Budget,
    ) -> Result<Finish> {
        loop {
            let ticket = coin.below_any(&running_totals[running_totals.len() - 1].1)?;
            let throw = running_totals[running_totals.partition_point(|(_, sum)| *sum <= ticket)].0;
            if let Some(finish) = self.take(throw, budget)? {
                return Ok(finish);
            }
        }
    }

    fn deal(&mut self, deck: Deck, coin: &mut Throws, budget: &mut Budget) -> Result<(Finish, [u64; 2])> {
        let (mut reds, mut on_table, mut points) = (u64::from(deck.red), 0, [0; 2]);
        for left in (1..=deck.cards()).rev() {
            let is_red = coin.below(left)? < reds;
            reds -= u64::from(is_red);
            on_table += 1;
            let Some(finish) = self.take(Throw::Letter(is_red.into()), budget)? else { continue };
            if let Some(player) = finish {
                points[player] += if deck.score == Score::Cards { on_table } else { 1 };
            }
            if deck.score == Score::First {
                break;
            }
            self.run.clear();
            on_table = 0;
        }
        Ok(((points[0] != points[1]).then_some(usize::from(points[1] > points[0])), points))
    }
}
