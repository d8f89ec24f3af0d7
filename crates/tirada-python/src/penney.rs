//! Penney's game.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use tirada::{CardGame, Deck, Green, Race, Reply, Score, Source, Wheel};

use crate::exact::Exact;
use crate::work::{Failure, quick, run};

#[pyclass(frozen, module = "tirada._native")]
pub(crate) struct Game(tirada::Game);

/// Each player's chance, those of a tie and of no end, and the mean number of throws.
type Ending = (Vec<Exact>, Exact, Exact, Option<Exact>);

/// The opening, the best replies, and the chances of the reply, of the opening and of a tie.
type Replies = (String, Vec<String>, [Exact; 3]);

fn replies(reply: Reply) -> Replies {
    (reply.first, reply.replies, [reply.wins, reply.first_wins, reply.tie].map(Exact))
}

fn chosen<T: Copy>(what: &str, name: &str, choices: &[(&str, T)]) -> PyResult<T> {
    let found = choices.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    found.map(|&(_, choice)| choice).ok_or_else(|| {
        let names: Vec<&str> = choices.iter().map(|&(known, _)| known).collect();
        PyValueError::new_err(format!("{what} must be one of {names:?}, not {name:?}"))
    })
}

impl Game {
    fn thrown(source: Result<Source, tirada::Error>) -> PyResult<Self> {
        quick(source).map(|source| Self(tirada::Game::Throws(source)))
    }
}

#[pymethods]
impl Game {
    #[staticmethod]
    fn coin(heads: Exact) -> PyResult<Self> {
        Self::thrown(Source::coin(&heads.0))
    }

    #[staticmethod]
    fn die(sides: u32) -> PyResult<Self> {
        Self::thrown(Source::die(sides))
    }

    #[staticmethod]
    fn symbols(symbols: Vec<(String, Exact)>) -> PyResult<Self> {
        Self::thrown(Source::symbols(symbols.into_iter().map(|(name, weight)| (name, weight.0))))
    }

    #[staticmethod]
    fn roulette(wheel: &str, green: &str) -> PyResult<Self> {
        let wheel = chosen("wheel", wheel, &[("american", Wheel::American), ("european", Wheel::European)])?;
        let rules = [
            ("symbol", Green::Symbol),
            ("wildcard", Green::Wildcard),
            ("restart", Green::Restart),
            ("skip", Green::Skip),
        ];
        Self::thrown(Ok(Source::roulette(wheel, chosen("green", green, &rules)?)))
    }

    #[staticmethod]
    fn deck(red: u32, black: u32, score: &str) -> PyResult<Self> {
        let score = chosen(
            "score",
            score,
            &[("tricks", Score::Tricks), ("first", Score::First), ("cards", Score::Cards)],
        )?;
        Ok(Self(tirada::Game::Cards(Deck::new(red, black).with_score(score))))
    }

    fn pattern(&self, text: &str) -> PyResult<String> {
        Ok(self.0.pattern(text).map_err(|error| Failure::in_text(error, text))?)
    }

    fn race(&self, py: Python, patterns: Vec<String>) -> PyResult<Ending> {
        match (&self.0, &patterns[..]) {
            (tirada::Game::Throws(source), _) => run(py, |budget| {
                let odds = Race::new(source, &patterns)?.solve_within(budget)?;
                let wins = (0..patterns.len()).map(|player| Exact(odds.wins(player))).collect();
                Ok((wins, Exact(odds.tie()), Exact(odds.never()), odds.mean().map(Exact)))
            }),
            (tirada::Game::Cards(deck), [first, second]) => run(py, |budget| {
                let odds = CardGame::new(deck, first, second)?.solve_within(budget)?;
                Ok((vec![Exact(odds.wins(0)), Exact(odds.wins(1))], Exact(odds.tie()), Exact(0.into()), None))
            }),
            _ => Err(PyValueError::new_err("a game of cards has exactly two patterns")),
        }
    }

    fn reply(&self, py: Python, opening: &str) -> PyResult<Replies> {
        run(py, |budget| Ok(replies(self.0.reply_within(opening, budget)?)))
    }

    fn table(&self, py: Python, length: usize) -> PyResult<Vec<Replies>> {
        run(py, |budget| Ok(self.0.table_within(length, budget)?.rows.into_iter().map(replies).collect()))
    }

    fn openings(&self, py: Python, length: usize) -> PyResult<(Vec<String>, Exact, bool)> {
        let best = run(py, |budget| Ok(self.0.openings_within(length, budget)?))?;
        Ok((best.openings, Exact(best.second_wins), best.complete))
    }
}
