//! Strategy: the best replies and the best openings.

mod fair_coin;
mod packed;
mod searcher;

use std::collections::HashMap;

use super::alphabet::{Alphabet, Pattern};
use super::cards::{self, COLOURS, Deck};
use super::source::Source;
use crate::budget::{Budget, Cost};
use crate::error::{ErrorKind, Result};
use crate::exact::Fraction;
use searcher::{Search, Searcher};

/// What two players' patterns are played with.
///
/// Searches cover the patterns of one length, without green, and give them sorted. One that cannot finish within the
/// budget is refused at once with [`ErrorKind::SearchTooLong`].
///
/// ```
/// use tirada::{Game, Source};
///
/// let game = Game::Throws(Source::fair_coin());
/// let reply = game.reply("HTH")?;
/// assert_eq!((reply.replies, reply.wins.to_string()), (vec!["HHT".to_string()], "2/3".to_string()));
/// assert_eq!(game.openings(4)?.openings, ["HTHH", "THTT"]);
/// # Ok::<(), tirada::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Game {
    /// A race on independent throws.
    Throws(Source),
    /// Tricks from a deck.
    Cards(Deck),
}

/// The best replies to an opening.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reply {
    /// The opening.
    pub first: String,
    /// Every other pattern of its length with the greatest chance of winning alone.
    pub replies: Vec<String>,
    /// That chance.
    pub wins: Fraction,
    /// The opening's chance against the first of the replies.
    pub first_wins: Fraction,
    /// The chance of a tie with the first of the replies.
    pub tie: Fraction,
}

/// The first player's best choices.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Openings {
    /// The openings that hold the best reply to the least.
    pub openings: Vec<String>,
    /// The chance of that reply.
    pub second_wins: Fraction,
    /// Whether these are all of them. Past length 24 a fair coin gives only Csirik's opening and its mirror.
    pub complete: bool,
}

/// The best replies to every opening.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReplyTable {
    /// A row for each opening.
    pub rows: Vec<Reply>,
}

/// Every pattern against every other.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Matrix {
    /// The patterns.
    pub patterns: Vec<String>,
    /// `wins[i][j]` is the chance that pattern j wins alone against pattern i.
    pub wins: Vec<Vec<Fraction>>,
}

impl Game {
    /// A pattern as results write it: `h-t-h` and `CXC` are both `HTH`.
    pub fn pattern(&self, text: &str) -> Result<String> {
        Ok(self.alphabet().write(&self.alphabet().read(text)?))
    }

    /// The best replies to an opening.
    pub fn reply(&self, opening: &str) -> Result<Reply> {
        self.reply_within(opening, &mut Budget::new())
    }

    /// [`Self::reply`] under a budget.
    pub fn reply_within(&self, opening: &str, budget: &mut Budget) -> Result<Reply> {
        let opening = self.alphabet().read(opening)?;
        Searcher::new(self, opening.len(), Search::OneReply, budget)?.reply(&opening, budget)
    }

    /// The best openings of a length.
    pub fn openings(&self, length: usize) -> Result<Openings> {
        self.openings_within(length, &mut Budget::new())
    }

    /// [`Self::openings`] under a budget.
    pub fn openings_within(&self, length: usize, budget: &mut Budget) -> Result<Openings> {
        if matches!(self, Self::Throws(source) if source.is_fair() && source.alphabet.searched() == 2)
            && length >= 3
        {
            return fair_coin::openings(self.alphabet(), length, budget);
        }
        let searcher = Searcher::new(self, length, Search::Openings, budget)?;
        let mut best = Openings { openings: Vec::new(), second_wins: Fraction::from(1), complete: true };
        for opening in searcher.patterns() {
            if searcher.is_easily_beaten(&opening, &best.second_wins, budget)? {
                continue;
            }
            let reply = searcher.reply(&opening, budget)?;
            if reply.wins < best.second_wins {
                (best.second_wins, best.openings) = (reply.wins, vec![reply.first]);
            } else if reply.wins == best.second_wins {
                best.openings.push(reply.first);
            }
        }
        Ok(best)
    }

    /// The best replies to every opening of a length.
    pub fn table(&self, length: usize) -> Result<ReplyTable> {
        self.table_within(length, &mut Budget::new())
    }

    /// [`Self::table`] under a budget.
    pub fn table_within(&self, length: usize, budget: &mut Budget) -> Result<ReplyTable> {
        let searcher = Searcher::new(self, length, Search::Table, budget)?;
        Ok(ReplyTable {
            rows: searcher
                .patterns()
                .map(|opening| searcher.reply(&opening, budget))
                .collect::<Result<_>>()?,
        })
    }

    /// Every pair of patterns of a length.
    pub fn matrix(&self, length: usize) -> Result<Matrix> {
        self.matrix_within(length, &mut Budget::new())
    }

    /// [`Self::matrix`] under a budget.
    pub fn matrix_within(&self, length: usize, budget: &mut Budget) -> Result<Matrix> {
        let patterns: Vec<Pattern> =
            Searcher::new(self, length, Search::Matrix, budget)?.patterns().collect();
        let mut wins = vec![vec![Fraction::from(0); patterns.len()]; patterns.len()];
        for (i, first) in patterns.iter().enumerate() {
            for (j, second) in patterns.iter().enumerate().skip(i + 1) {
                [wins[j][i], wins[i][j], _] = self.duel(first, second, budget)?;
            }
        }
        Ok(Matrix { patterns: patterns.iter().map(|pattern| self.alphabet().write(pattern)).collect(), wins })
    }

    pub(super) fn alphabet(&self) -> &Alphabet {
        match self {
            Self::Throws(source) => &source.alphabet,
            Self::Cards(_) => const { &COLOURS },
        }
    }

    /// For two different patterns of one length: the chances of the first, of the second, and of a tie.
    fn duel(&self, first: &Pattern, second: &Pattern, budget: &mut Budget) -> Result<[Fraction; 3]> {
        match self {
            Self::Cards(deck) => cards::ends(*deck, first, second, budget),
            Self::Throws(source) if source.has_wildcard() => {
                let ending = super::chain::solve(source, &[first, second], budget)?;
                Ok([ending.wins[0].clone(), ending.wins[1].clone(), ending.tie].map(Fraction))
            }
            Self::Throws(source) if source.can_throw(first) && source.can_throw(second) => {
                let wins = Fraction(super::conway::beats(source, first, second, budget)?);
                Ok([wins.complement(), wins, Fraction::from(0)])
            }
            Self::Throws(source) => {
                Ok([source.can_throw(first), source.can_throw(second), false]
                    .map(|wins| i64::from(wins).into()))
            }
        }
    }

    /// The cost of one [`Self::duel`].
    fn duel_cost(&self, length: usize) -> Cost {
        match self {
            Self::Cards(deck) => deck.cost(2.0 * length as f64, length),
            Self::Throws(source) if source.has_wildcard() => {
                // Wildcards multiply the runs: by about this much a letter, over all pairs of patterns.
                let chain = super::chain::cost(source, 1.6 * 1.55f64.powf(length as f64));
                Cost { work: 30_000.0 + 1.5 * chain.work, ..chain }
            }
            Self::Throws(_) => Cost::work(1500.0 + length as f64 * (100.0 + length as f64 / 8.0)),
        }
    }
}

impl ReplyTable {
    /// Rows that go round in a circle: each one's first reply beats it, and is the opening of the next.
    ///
    /// It is empty if following the best replies from the first row reaches one that does not beat its opening.
    pub fn cycle(&self) -> Vec<&Reply> {
        let by_opening: HashMap<&str, &Reply> =
            self.rows.iter().map(|row| (row.first.as_str(), row)).collect();
        let mut path: Vec<&Reply> = Vec::new();
        let mut next = self.rows.first();
        while let Some(row) = next.filter(|row| row.wins > row.first_wins) {
            if let Some(start) = path.iter().position(|earlier| earlier.first == row.first) {
                return path.split_off(start);
            }
            path.push(row);
            next = row.replies.first().and_then(|reply| by_opening.get(reply.as_str())).copied();
        }
        Vec::new()
    }
}

/// The reply that the rule of thumb gives, with its chance: the opposite of the second letter, then the opening
/// without its last. It is for two letters and a length of three or more.
pub fn rule_of_thumb(game: &Game, opening: &str, budget: &mut Budget) -> Result<Option<(String, Fraction)>> {
    let opening = game.alphabet().read(opening)?;
    if game.alphabet().searched() != 2 || opening.len() < 3 || opening.iter().any(|&letter| letter > 1) {
        return Ok(None);
    }
    let reply = searcher::led_by(1 - opening[1], &opening);
    let [_, wins, _] = game.duel(&opening, &reply, budget)?;
    Ok(Some((game.alphabet().write(&reply), wins)))
}

/// Each letter of a pattern, as results write it. None, if the pattern cannot be read.
pub fn pattern_letters(game: &Game, pattern: &str) -> Vec<String> {
    game.alphabet()
        .read(pattern)
        .unwrap_or_default()
        .chunks(1)
        .map(|letter| game.alphabet().write(letter))
        .collect()
}

fn check_length(length: usize) -> Result<()> {
    if length == 0 { Err(ErrorKind::EmptyPattern.into()) } else { Ok(()) }
}
