//! Humble and Nishiyama's game: two patterns of red and black take tricks from a shuffled deck.
//!
//! Every order of the colours is equally likely, so the orders are counted card by card, by the reds dealt, the
//! run on the table and the difference in score.

use std::ops::{AddAssign, Range};

use dashu_int::UBig;

use super::alphabet::{Alphabet, Pattern};
use super::tracker::{Finish, Next, Throw, Tracker};
use crate::budget::{Budget, Cost};
use crate::error::{ErrorKind, Result};
use crate::exact::Fraction;

pub(super) const COLOURS: Alphabet = Alphabet::Colours { green: false };

/// Up to this many cards, every count fits in 128 bits.
const MACHINE_CARDS: usize = 130;

/// Some red cards and some black ones, and how a game with them is scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deck {
    pub(super) red: u32,
    pub(super) black: u32,
    pub(super) score: Score,
}

/// What decides a card game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Score {
    /// The most tricks.
    #[default]
    Tricks,
    /// The first trick, at which the game stops.
    First,
    /// The most cards taken.
    Cards,
}

impl Deck {
    /// A deck that is scored by tricks. The usual one has 26 of each colour.
    pub fn new(red: u32, black: u32) -> Self {
        Self { red, black, score: Score::Tricks }
    }

    /// The same deck, scored in another way.
    pub fn with_score(self, score: Score) -> Self {
        Self { score, ..self }
    }

    pub(super) fn cards(self) -> u64 {
        u64::from(self.red) + u64::from(self.black)
    }

    /// The cost of one count, for patterns that make this many runs and of which the shorter has this length.
    pub(super) fn cost(self, runs: f64, shortest: usize) -> Cost {
        let cards = self.cards() as f64;
        let scores = match self.score {
            Score::Tricks => 2.0 * (cards / shortest as f64) + 1.0,
            Score::First => 3.0,
            Score::Cards => 3.0 * (2.0 * cards + 1.0),
        };
        let (bytes, add) = if cards <= MACHINE_CARDS as f64 {
            (16.0, 1.0)
        } else {
            (Cost::bytes_of_count(cards), 45.0 + cards / 30.0)
        };
        let (red, black) = (f64::from(self.red) + 1.0, f64::from(self.black) + 1.0);
        Cost {
            outcomes: 0.0,
            bytes: 2.0 * red * runs * scores * bytes,
            work: red * black * runs * (30.0 + scores * add),
        }
    }
}

/// Two players and a deck. A pattern that appears takes the trick and clears the table, and the cards left at the
/// end go to nobody. So does a trick that both patterns complete at once.
///
/// ```
/// use tirada::{CardGame, Deck, Score};
///
/// let odds = CardGame::new(&Deck::new(26, 26).with_score(Score::First), "BBB", "RBB")?.solve()?;
/// assert_eq!(odds.wins(0).to_string(), "2/17");
/// # Ok::<(), tirada::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct CardGame {
    deck: Deck,
    patterns: [Pattern; 2],
}

/// How a [`CardGame`] ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardOdds {
    ends: [Fraction; 3],
    mean_tricks: Fraction,
}

impl CardGame {
    /// Reads two patterns of R and B. The span of an error points into the first that cannot be read.
    pub fn new(deck: &Deck, first: &str, second: &str) -> Result<Self> {
        if deck.cards() == 0 {
            return Err(ErrorKind::EmptyDeck.into());
        }
        Ok(Self { deck: *deck, patterns: [COLOURS.read(first)?, COLOURS.read(second)?] })
    }

    /// The exact odds, under the default limits.
    pub fn solve(&self) -> Result<CardOdds> {
        self.solve_within(&mut Budget::new())
    }

    /// [`Self::solve`] under a budget.
    pub fn solve_within(&self, budget: &mut Budget) -> Result<CardOdds> {
        let [first, second] = &self.patterns;
        let ends = ends(self.deck, first, second, budget)?;
        let by_tricks =
            if self.deck.score == Score::Cards { self.deck.with_score(Score::Tricks) } else { self.deck };
        let ways = Count::new(by_tricks, [first, second], 1, budget)?.ways(budget)?;
        let tricks: UBig =
            ways[ways.len() / 2..].iter().enumerate().map(|(tricks, ways)| ways * tricks).sum();
        Ok(CardOdds { ends, mean_tricks: Fraction::of(tricks, ways.iter().sum::<UBig>()) })
    }
}

impl CardOdds {
    /// The chance that player 0 or player 1 wins. It is 0 for any other.
    pub fn wins(&self, player: usize) -> Fraction {
        self.ends[..2].get(player).cloned().unwrap_or_default()
    }

    /// The chance of equal scores.
    pub fn tie(&self) -> Fraction {
        self.ends[2].clone()
    }

    /// The mean number of tricks that the two players take between them.
    pub fn mean_tricks(&self) -> Fraction {
        self.mean_tricks.clone()
    }
}

/// The chances of the first player, of the second, and of a tie.
pub(super) fn ends(
    deck: Deck,
    first: &Pattern,
    second: &Pattern,
    budget: &mut Budget,
) -> Result<[Fraction; 3]> {
    let ways = Count::new(deck, [first, second], -1, budget)?.ways(budget)?;
    let (level, total) = (ways.len() / 2, ways.iter().sum::<UBig>());
    let ends = [&ways[level + 1..], &ways[..level], &ways[level..=level]];
    Ok(ends.map(|ways| Fraction::of(ways.iter().sum::<UBig>(), total.clone())))
}

/// A machine that reads the colours and keeps a score.
struct Count {
    deck: Deck,
    /// For each state and colour, the states that follow, each with its change in the score.
    moves: Vec<[Vec<(usize, isize)>; 2]>,
    starts: Vec<usize>,
    /// The states in which the deck may end.
    ends: Range<usize>,
    /// The most that the score can be, either way, for each card dealt.
    pace: f64,
    work: f64,
}

impl Count {
    /// The first player's tricks count 1, and the second's `worth`.
    ///
    /// When cards are scored, the machine guesses who will take the cards on the table, scores each as it falls, and
    /// drops the guesses that prove wrong. That triples its states, where remembering the run's length would cost far more.
    fn new(deck: Deck, patterns: [&Pattern; 2], worth: isize, budget: &mut Budget) -> Result<Self> {
        let shortest = patterns[0].len().min(patterns[1].len());
        let colours = [Throw::Letter(0), Throw::Letter(1)];
        let table = Tracker::new(&patterns).automaton(&colours, budget, |runs| deck.cost(runs, shortest))?;
        let runs = table.len();
        let points = |finish: Finish| finish.map_or(0, |player| [1, worth][player]);
        let guesses: &[Finish] = if deck.score == Score::Cards { &[None, Some(0), Some(1)] } else { &[None] };
        let starts: Vec<usize> = (0..guesses.len()).map(|guess| guess * runs).collect();
        let stopped = guesses.len() * runs;
        let follow = |start: usize, guess: Finish, next: Next| match (next, deck.score) {
            (Next::Run(run), _) => vec![(start + run, points(guess))],
            (Next::Finish(finish), Score::First) => vec![(stopped, points(finish))],
            (Next::Finish(finish), Score::Cards) if finish != guess => Vec::new(),
            (Next::Finish(finish), _) => starts.iter().map(|&start| (start, points(finish))).collect(),
        };
        let mut moves = Vec::new();
        for (&start, &guess) in starts.iter().zip(guesses) {
            moves.extend(table.iter().map(|row| [0, 1].map(|colour| follow(start, guess, row[colour]))));
        }
        moves.extend((deck.score == Score::First).then(|| [vec![(stopped, 0)], vec![(stopped, 0)]]));
        let (ends, pace) = match deck.score {
            Score::Tricks => (0..runs, 1.0 / shortest as f64),
            Score::First => (0..runs + 1, 0.0),
            Score::Cards => (0..runs, 1.0),
        };
        Ok(Self { deck, moves, starts, ends, pace, work: deck.cost(runs as f64, shortest).work })
    }

    /// The orders of the deck that give each score, from the least; a score of 0 is in the middle.
    fn ways(&self, budget: &mut Budget) -> Result<Vec<UBig>> {
        if self.deck.cards() as usize <= MACHINE_CARDS {
            self.ways_as::<u128>(budget)
        } else {
            self.ways_as::<UBig>(budget)
        }
    }

    fn ways_as<T>(&self, budget: &mut Budget) -> Result<Vec<UBig>>
    where
        T: Clone + From<u8> + Into<UBig> + for<'a> AddAssign<&'a T>,
    {
        let (red, black) = (self.deck.red as usize, self.deck.black as usize);
        let reach = |dealt: usize| (dealt as f64 * self.pace) as usize + 1;
        let level = reach(red + black) + 1;
        let (scores, states) = (2 * level + 1, self.moves.len());
        let row = |reds: usize, state: usize| (reds * states + state) * scores;
        let step = self.work / ((red + 1) * (black + 1)) as f64;

        let mut now = vec![T::from(0); row(red + 1, 0)];
        let mut next = now.clone();
        self.starts.iter().for_each(|&start| now[row(0, start) + level] = T::from(1));
        for dealt in 0..red + black {
            let held = level - reach(dealt)..level + reach(dealt) + 1;
            for reds in dealt.saturating_sub(black)..=dealt.min(red) {
                let colours = [(dealt - reds < black, reds), (reds < red, reds + 1)];
                for (state, moves) in self.moves.iter().enumerate() {
                    let from = &mut now[row(reds, state)..][held.clone()];
                    for (moves, &(_, reds)) in moves.iter().zip(&colours).filter(|(_, colour)| colour.0) {
                        for &(to, points) in moves {
                            let to = &mut next[row(reds, to) + held.start.wrapping_add_signed(points)..];
                            to.iter_mut().zip(&*from).for_each(|(sum, ways)| *sum += ways);
                        }
                    }
                    from.fill(T::from(0));
                }
                budget.spend(step)?;
            }
            std::mem::swap(&mut now, &mut next);
        }
        let ways =
            |score: usize| self.ends.clone().map(|state| now[row(red, state) + score].clone().into()).sum();
        Ok((0..scores).map(ways).collect())
    }
}
