//! Humble and Nishiyama's game: two patterns of red and black take tricks from a shuffled deck.
//!
//! Every order of the colours is equally likely. Each way of scoring is a machine, and `orders` counts what it makes of them.

use dashu_int::UBig;
use smallvec::smallvec;

use super::alphabet::{Alphabet, Pattern};
use super::orders::{self, Machine, Moves};
use super::tracker::{Finish, Next, Throw, Tracker};
use crate::budget::{Budget, Cost};
use crate::error::{ErrorKind, Result};
use crate::exact::Fraction;

pub(super) const COLOURS: Alphabet = Alphabet::Colours { green: false };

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
        let (states, scores) = match self.score {
            Score::Tricks => (runs, cards / (1.5 * shortest as f64) + 3.0),
            Score::First => (runs, 3.0),
            Score::Cards => (2.0 * runs, cards / 3.0 + 2.0),
        };
        orders::cost(self.red as usize, self.black as usize, states, scores)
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
        let tricks = Tricks::new(self.deck, [first, second], budget)?;
        let ends = tricks.ends(budget)?;
        let mean_tricks = match self.deck.score {
            Score::First => ends[2].complement(),
            Score::Tricks | Score::Cards => tricks.mean(budget)?,
        };
        Ok(CardOdds { ends, mean_tricks })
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
    Tricks::new(deck, [first, second], budget)?.ends(budget)
}

/// How the cards on the table become tricks.
struct Tricks {
    deck: Deck,
    /// By run and colour.
    table: Vec<Vec<Next>>,
    shortest: usize,
}

impl Tricks {
    fn new(deck: Deck, patterns: [&Pattern; 2], budget: &mut Budget) -> Result<Self> {
        let shortest = patterns[0].len().min(patterns[1].len());
        let colours = [Throw::Letter(0), Throw::Letter(1)];
        let table = Tracker::new(&patterns).automaton(&colours, budget, |runs| deck.cost(runs, shortest))?;
        Ok(Self { deck, table, shortest })
    }

    fn machine(&self, moves: impl IntoIterator<Item = [Moves; 2]>) -> Machine {
        Machine {
            moves: moves.into_iter().collect(),
            red: self.deck.red as usize,
            black: self.deck.black as usize,
        }
    }

    /// A state for each run, numbered from `first`. `finish` gives the moves at the end of a trick.
    fn runs(&self, first: usize, finish: impl Fn(Finish) -> Moves) -> impl Iterator<Item = [Moves; 2]> {
        self.table.iter().map(move |row| {
            [0, 1].map(|colour| match row[colour] {
                Next::Run(run) => smallvec![(first + run, 0)],
                Next::Finish(taker) => finish(taker),
            })
        })
    }

    fn ends(&self, budget: &mut Budget) -> Result<[Fraction; 3]> {
        let [second, tie, first] = match self.deck.score {
            Score::Tricks => self.by_tricks(budget)?,
            Score::First => self.by_the_first(budget)?,
            Score::Cards => self.by_cards(budget)?,
        };
        let total = &first + &second + &tie;
        Ok([first, second, tie].map(|ways| Fraction::of(ways, total.clone())))
    }

    /// The orders in which the first player is behind, level and ahead, as in the two methods that follow.
    fn by_tricks(&self, budget: &mut Budget) -> Result<[UBig; 3]> {
        let machine = self.machine(self.runs(0, |taker| smallvec![(0, points(taker))]));
        let scores = |dealt: usize| {
            // A lead of more tricks than are still to come is as good as any greater one.
            let to_come = (machine.red + machine.black - dealt).div_ceil(self.shortest);
            let lead = (dealt / self.shortest).min(to_come + 1) as isize;
            -lead..=lead
        };
        Ok(machine.deal(scores, budget, |_| ())?.about(machine.red, 0..self.table.len(), 0.0))
    }

    fn by_the_first(&self, budget: &mut Budget) -> Result<[UBig; 3]> {
        let stopped = self.table.len();
        let runs = self.runs(0, |taker| smallvec![(stopped, points(taker))]);
        let machine = self.machine(runs.chain([[smallvec![(stopped, 0)], smallvec![(stopped, 0)]]]));
        Ok(machine.deal(|_| -1..=1, budget, |_| ())?.about(machine.red, 0..=stopped, 0.0))
    }

    /// An order is some whole tricks, and then cards that make none. The two parts are counted apart.
    fn by_cards(&self, budget: &mut Budget) -> Result<[UBig; 3]> {
        let leftovers = self.machine(self.runs(0, |_| Moves::new()));
        let (red, black) = (leftovers.red, leftovers.black);
        let places = (red + 1) as f64 * (black + 1) as f64;
        budget.admit(Cost::bytes(places * Cost::bytes_of_count((red + black) as f64 / 2.0)))?;
        let mut left = vec![vec![UBig::ZERO; black + 1]; red + 1];
        leftovers.deal(
            |_| 0..=0,
            budget,
            |layer| {
                for reds in layer.reds.clone() {
                    [_, left[reds][layer.dealt - reds], _] = layer.about(reds, 0..self.table.len(), 0.0);
                }
            },
        )?;

        let (machine, worth) = self.guessing();
        // The first player has won with more than half of all the points, and lost if the second has.
        let decisive = ((red + black) * worth / 2 + 1) as isize;
        let scores = |dealt: usize| {
            let given = (dealt * worth) as isize;
            (given - decisive).max(0)..=given.min(decisive)
        };
        let mut ends = [UBig::ZERO; 3];
        machine.deal(scores, budget, |layer| {
            for reds in layer.reds.clone() {
                let whole_tricks = layer.about(reds, 0..1, (layer.dealt * worth) as f64 / 2.0);
                let left = &left[red - reds][black - (layer.dealt - reds)];
                ends.iter_mut().zip(whole_tricks).for_each(|(end, ways)| *end += ways * left);
            }
        })?;
        Ok(ends)
    }

    /// A machine that guesses who will take the cards on the table, scores each for the first player as it falls, and
    /// drops the guesses that prove wrong. Remembering the run's length would cost far more. State 0 is between tricks.
    ///
    /// With it comes the worth of a card: 2 if a trick can go to nobody, which gives each player half, and otherwise 1.
    fn guessing(&self) -> (Machine, usize) {
        let is_shared = |next: &Next| *next == Next::Finish(None);
        let worth = 1 + isize::from(self.table.iter().flatten().any(is_shared));
        let mut moves = vec![[Moves::new(), Moves::new()]];
        for (guess, points) in [(Some(0), worth), (Some(1), 0), (None, 1)] {
            // Only a run from which the guess can come true gets a state.
            let (mut states, mut runs) = (vec![None; self.table.len()], Vec::new());
            let follow = |next: Next, states: &[Option<usize>]| match next {
                Next::Run(run) => states[run],
                Next::Finish(taker) => (taker == guess).then_some(0),
            };
            let mut found = None;
            while found.replace(runs.len()) != Some(runs.len()) {
                for (run, row) in self.table.iter().enumerate().rev() {
                    if states[run].is_none() && row.iter().any(|&next| follow(next, &states).is_some()) {
                        states[run] = Some(moves.len() + runs.len());
                        runs.push(run);
                    }
                }
            }
            let from = |run: usize| -> [Moves; 2] {
                [0, 1].map(|colour| {
                    follow(self.table[run][colour], &states).map(|to| (to, points)).into_iter().collect()
                })
            };
            moves[0].iter_mut().zip(from(0)).for_each(|(moves, more)| moves.extend(more));
            moves.extend(runs.into_iter().map(from));
        }
        (self.machine(moves), worth as usize)
    }

    /// Counts each order once for each of its tricks: the machine marks any one, and goes on in a second set of states.
    fn mean(&self, budget: &mut Budget) -> Result<Fraction> {
        let marked = self.table.len();
        let marking = |taker: Finish| [(0, 0)].into_iter().chain(taker.map(|_| (marked, 0))).collect();
        let machine =
            self.machine(self.runs(0, marking).chain(self.runs(marked, |_| smallvec![(marked, 0)])));
        let last = machine.deal(|_| 0..=0, budget, |_| ())?;
        let [[_, orders, _], [_, tricks, _]] =
            [0, marked].map(|first| last.about(machine.red, first..first + marked, 0.0));
        Ok(Fraction::of(tricks, orders))
    }
}

/// What a trick adds to the first player's lead.
fn points(taker: Finish) -> isize {
    taker.map_or(0, |player| [1, -1][player])
}
