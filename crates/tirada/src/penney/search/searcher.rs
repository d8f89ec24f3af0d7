//! Finds the best replies among the patterns of one length, by the cheapest way that the game allows.

use super::packed::Packed;
use super::{Game, Reply, check_length};
use crate::budget::{Budget, Cost};
use crate::error::{ErrorKind, Result};
use crate::exact::Fraction;
use crate::penney::alphabet::Pattern;

/// What a search is for, which sets its cost.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Search {
    OneReply,
    Openings,
    Table,
    Matrix,
}

pub(super) struct Searcher<'a> {
    game: &'a Game,
    length: usize,
    /// With equally likely letters, Guibas and Odlyzko showed that a best reply is a letter followed by the opening
    /// without its last.
    only_leads: bool,
    packed: Option<Packed<'a>>,
}

/// A letter, then the opening without its last.
pub(super) fn led_by(letter: u32, opening: &[u32]) -> Pattern {
    [&[letter], &opening[..opening.len() - 1]].concat()
}

impl<'a> Searcher<'a> {
    pub(super) fn new(game: &'a Game, length: usize, search: Search, budget: &mut Budget) -> Result<Self> {
        check_length(length)?;
        if matches!(game, Game::Cards(deck) if deck.cards() == 0) {
            return Err(ErrorKind::EmptyDeck.into());
        }
        let only_leads = matches!(game, Game::Throws(source) if source.is_fair());
        let source = match game {
            Game::Throws(_) if search == Search::Matrix || (search == Search::OneReply && only_leads) => None,
            Game::Throws(source) => Some(source).filter(|source| !source.has_wildcard()),
            Game::Cards(_) => None,
        };
        let cost = |length: usize| {
            let letters = f64::from(game.alphabet().searched());
            let patterns = letters.powf(length as f64);
            let openings = if search == Search::OneReply { 1.0 } else { patterns };
            let (replies, kept) = match search {
                Search::Matrix => (patterns / 2.0, patterns * patterns),
                _ if only_leads => (letters, openings * (letters - 1.0)),
                Search::OneReply | Search::Openings | Search::Table => (patterns, openings),
            };
            let (duel, tables) = source
                .map_or((game.duel_cost(length), Cost::default()), |source| Packed::cost(source, length));
            Cost {
                outcomes: kept,
                bytes: duel.bytes + patterns.min(1e300) * tables.bytes + kept * (200.0 + 2.0 * length as f64),
                work: openings * (replies * duel.work + 1500.0) + patterns.min(1e300) * tables.work,
            }
        };
        if !budget.surely_fits(cost(length)) {
            let largest = (1..length).take_while(|&shorter| budget.surely_fits(cost(shorter))).count();
            if largest > 0 {
                return Err(ErrorKind::SearchTooLong { largest }.into());
            }
        }
        budget.admit(cost(length))?;
        let packed = source.map(|source| Packed::new(source, length, budget)).transpose()?;
        Ok(Self { game, length, only_leads, packed })
    }

    /// Every pattern, in order.
    pub(super) fn patterns(&self) -> impl Iterator<Item = Pattern> + use<> {
        let letters = self.game.alphabet().searched();
        std::iter::successors(Some(vec![0; self.length]), move |pattern| {
            let place = pattern.iter().rposition(|&letter| letter + 1 < letters)?;
            let mut next = pattern.clone();
            next[place] += 1;
            next[place + 1..].fill(0);
            Some(next)
        })
    }

    fn leads(&self, opening: &Pattern) -> impl Iterator<Item = Pattern> {
        (0..self.game.alphabet().searched()).map(|letter| led_by(letter, opening))
    }

    /// Whether one of the likeliest replies already does better than `bar`.
    pub(super) fn is_easily_beaten(
        &self,
        opening: &Pattern,
        bar: &Fraction,
        budget: &mut Budget,
    ) -> Result<bool> {
        Ok(!self.only_leads && self.best_of(opening, self.leads(opening), budget)?.1[1] > *bar)
    }

    pub(super) fn reply(&self, opening: &Pattern, budget: &mut Budget) -> Result<Reply> {
        let (replies, [first_wins, wins, tie]) = match &self.packed {
            Some(packed) => packed.best(opening, self.only_leads, budget)?,
            None if self.only_leads => self.best_of(opening, self.leads(opening), budget)?,
            None => self.best_of(opening, self.patterns(), budget)?,
        };
        let write = |pattern: &Pattern| self.game.alphabet().write(pattern);
        Ok(Reply {
            first: write(opening),
            replies: replies.iter().map(write).collect(),
            wins,
            first_wins,
            tie,
        })
    }

    /// The best of some replies, and how the first of them fares.
    fn best_of(
        &self,
        opening: &Pattern,
        replies: impl Iterator<Item = Pattern>,
        budget: &mut Budget,
    ) -> Result<(Vec<Pattern>, [Fraction; 3])> {
        let (mut best, mut ends) = (Vec::new(), <[Fraction; 3]>::default());
        for reply in replies.filter(|reply| reply != opening) {
            let duel = self.game.duel(opening, &reply, budget)?;
            if best.is_empty() || duel[1] > ends[1] {
                (best, ends) = (vec![reply], duel);
            } else if duel[1] == ends[1] {
                best.push(reply);
            }
        }
        Ok((best, ends))
    }
}
