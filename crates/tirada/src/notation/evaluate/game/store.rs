//! What all the code of one question shares: its words, its arena, and the tables of the parts that are not compiled.
//!
//! A table has a row for each set of values that its part is met with. The plain evaluator works a row out, once.

use std::ops::Range;

use dashu_ratio::RBig;
use rustc_hash::FxHashMap;

use super::keys::Keys;
use super::words::{Word, Words};
use super::{Halt, Run};
use crate::budget::list_bytes;
use crate::error::{Error, ErrorKind};
use crate::markov::game::arena::Arena;
use crate::markov::game::numbers::CERTAIN;
use crate::notation::analysis::Want;
use crate::notation::evaluate::blocks::{Bindings, destructured};
use crate::notation::evaluate::cases::Repeats;
use crate::notation::evaluate::ledger::Ledger;
use crate::notation::evaluate::spread::{Case, Spread};
use crate::notation::evaluate::{Evaluator, Flow, Stop};
use crate::notation::syntax::{Each, Expr, Target};
use crate::odds::Outcomes;

/// How much listing is worth while. Beyond it the plain evaluator, which reads hands without listing them, is quicker.
#[derive(Clone, Copy)]
pub(super) struct Patience {
    pub(super) hands: usize,
    /// The ways through the dice of one step.
    pub(super) paths: usize,
}

impl Patience {
    pub(super) const OF_A_PROCESS: Self = Self { hands: 300, paths: 5_000 };
    pub(super) const OF_A_GAME: Self = Self { hands: 10_000, paths: 200_000 };
    pub(super) const ENDLESS: Self = Self { hands: usize::MAX, paths: usize::MAX };
}

#[derive(Clone, Copy)]
pub(super) enum Part<'a> {
    Value(&'a Expr),
    /// What a `let` or an argument gives a name.
    Named {
        name: usize,
        value: &'a Expr,
        is_a_let: bool,
    },
    Destructured(&'a Target, &'a Expr),
    /// The hand that a choice goes over, and the options in such a hand.
    Source(&'a Each),
    Items(&'a Each),
}

impl Part<'_> {
    /// What tells its table from all others.
    fn identity(self) -> (usize, u8) {
        match self {
            Self::Value(expr) => (expr.id, 0),
            Self::Named { value, .. } | Self::Destructured(_, value) => (value.id, 1),
            Self::Source(each) => (each.body.id, 2),
            Self::Items(each) => (each.body.id, 3),
        }
    }
}

pub(super) struct Table<'a> {
    part: Part<'a>,
    /// The words of one outcome.
    pub(super) outputs: usize,
    pub(super) keys: Keys,
    /// By row: its outcomes. Each has a label, which is its chance or its option, and its words.
    pub(super) rows: Vec<Range<u32>>,
    pub(super) labels: Vec<u32>,
    pub(super) words: Vec<Word>,
    pub(super) ledgers: FxHashMap<u32, Ledger>,
}

pub(super) struct Store<'a> {
    pub(super) words: Words,
    pub(super) arena: Arena,
    pub(super) tables: Vec<Table<'a>>,
    table_numbers: FxHashMap<(usize, u8), u32>,
    /// By name: its word, if it is the same throughout the question.
    pub(super) constants: Vec<Option<Word>>,
    /// The words of amounts, and of the options of eaches, by their numbers.
    pub(super) amounts: Keys,
    pub(super) options: Keys,
    /// The error of taking the mean of the first amount that is no number.
    pub(super) odd_amount: Option<Error>,
    pub(super) patience: Patience,
}

impl<'a> Store<'a> {
    pub(super) fn new(evaluator: &Evaluator<'a, '_>) -> Self {
        let (mut words, mut amounts) = (Words::default(), Keys::new(1));
        amounts.insert([0].into_iter(), 0);
        let constant = |(name, spread): (usize, &Spread)| {
            let Spread::Sure(case) = spread else { return None };
            let is_known =
                matches!(case, Case::Value(_)) || matches!(case, Case::Hand(view) if view.known().is_some());
            (is_known && evaluator.plan.is_constant(name)).then(|| words.word(case.clone()))
        };
        Self {
            constants: evaluator.names.iter().enumerate().map(constant).collect(),
            words,
            arena: Arena::default(),
            tables: Vec::new(),
            table_numbers: FxHashMap::default(),
            amounts,
            options: Keys::new(1),
            odd_amount: None,
            patience: Patience::OF_A_PROCESS,
        }
    }

    pub(super) fn table(&mut self, part: Part<'a>, width: usize, outputs: usize) -> u32 {
        *self.table_numbers.entry(part.identity()).or_insert_with(|| {
            let (rows, labels, words, ledgers) = Default::default();
            self.tables.push(Table { part, outputs, keys: Keys::new(width), rows, labels, words, ledgers });
            self.tables.len() as u32 - 1
        })
    }

    #[inline]
    pub(super) fn amount(&mut self, word: Word) -> u32 {
        if word == 0 {
            0
        } else {
            self.amounts.find([word].into_iter()).unwrap_or_else(|| self.new_amount(word))
        }
    }

    /// One that is no number has 0 in the arena, where it only serves a game of chance as an ending.
    #[cold]
    fn new_amount(&mut self, word: Word) -> u32 {
        let exact = self.words.value(word).fraction().map_err(|error| self.odd_amount.get_or_insert(error));
        let number = self.arena.numbers.new_amount(exact.map_or(RBig::ZERO, |exact| exact.0));
        self.amounts.insert([word].into_iter(), number);
        number
    }

    /// Works out a new row of a table, where the names that its part reads have these words.
    #[cold]
    pub(super) fn fill(
        &mut self,
        table: usize,
        key: &[Word],
        names: impl Iterator<Item = (usize, Word)>,
        evaluator: &mut Evaluator<'a, '_>,
    ) -> Run<u32> {
        let (part, start) = (self.tables[table].part, self.tables[table].labels.len() as u32);
        if let Part::Items(each) = part {
            for (item, _) in evaluator.items(&each.source, &self.words.case(key[0]).into_hand()?)? {
                let (bindings, word) = (evaluator.bindings_for(each, &item)?, self.words.word(item));
                let known = self.options.find([word].into_iter());
                let label = known.unwrap_or_else(|| {
                    self.options.insert([word].into_iter(), self.options.len() as u32) as u32
                });
                self.push(table, label, bindings.into_iter().map(|(_, value)| value.into_case()));
            }
        } else {
            let bindings = names.map(|(name, word)| (name, Spread::Sure(self.words.case(word)))).collect();
            let (outcomes, ledger) = evaluator.exact_row(part, bindings, self.patience)?;
            let mut last = (&dashu_int::UBig::ZERO, CERTAIN);
            for (case, ways) in outcomes.pairs() {
                if outcomes.len() > 1 && ways != last.0 {
                    let chance = RBig::from_parts(ways.clone().into(), outcomes.all_ways().clone());
                    last = (ways, self.arena.numbers.chance(chance));
                }
                if let Part::Destructured(target, value) = part {
                    let parts =
                        destructured(target, case.value()).map_err(|error| Stop::from(error).at(value))?;
                    self.push(table, last.1, parts.into_iter().map(|(_, value)| value.into_case()));
                } else {
                    self.push(table, last.1, [case]);
                }
            }
            let table = &mut self.tables[table];
            table.ledgers.extend((!ledger.is_empty()).then_some((table.rows.len() as u32, ledger)));
        }
        let table = &mut self.tables[table];
        table.rows.push(start..table.labels.len() as u32);
        evaluator.budget.spend(100.0 * f64::from(table.labels.len() as u32 - start))?;
        Ok(table.keys.insert(key.iter().copied(), table.rows.len() as u32 - 1) as u32)
    }

    fn push(&mut self, table: usize, label: u32, cases: impl IntoIterator<Item = Case>) {
        let table = &mut self.tables[table];
        table.labels.push(label);
        table.words.extend(cases.into_iter().map(|case| self.words.word(case)));
    }

    pub(super) fn bytes_soon(&self) -> f64 {
        let of_table = |table: &Table| {
            table.keys.bytes_soon()
                + list_bytes(&table.rows)
                + list_bytes(&table.labels)
                + list_bytes(&table.words)
        };
        let tables: f64 = self.tables.iter().map(of_table).sum();
        tables
            + self.words.bytes()
            + self.arena.bytes_soon()
            + self.amounts.bytes_soon()
            + self.options.bytes_soon()
    }
}

impl<'a> Evaluator<'a, '_> {
    fn exact_row(&mut self, part: Part<'a>, bindings: Bindings, patience: Patience) -> Run<(Spread, Ledger)> {
        let must_be_exact = std::mem::replace(&mut self.settings.must_be_exact, true);
        let repeats = std::mem::replace(&mut self.repeats, Repeats { cases: 1.0, mixtures: 1 });
        let row = self.with_names(bindings, |this| this.by_itself(|this| this.outcomes(part, patience)));
        (self.settings.must_be_exact, self.repeats) = (must_be_exact, repeats);
        match row {
            Ok((None, _)) => Err(Halt::TooLarge),
            Ok((Some(outcomes), ledger)) if self.is_exact(&ledger) => Ok((outcomes, ledger)),
            Err(Stop::Failed(error)) if *error.kind() != ErrorKind::NotExact => Err(error.into()),
            Ok(_) | Err(Stop::Failed(_) | Stop::TooShallow(_)) => {
                Err(Halt::Unfit(ErrorKind::InexactGame.into()))
            }
            Err(other) => Err(other.into()),
        }
    }

    /// `None` if they are too many hands.
    fn outcomes(&mut self, part: Part<'a>, patience: Patience) -> Flow<Option<Spread>> {
        match part {
            Part::Value(value) | Part::Destructured(_, value) => self.value(value).map(Some),
            Part::Named { name, value, is_a_let } => {
                let cases = self.value_for(name, value)?;
                let is_a_hand = self.plan.analysis.usage.wants[name] == Want::Hand;
                if is_a_hand {
                    self.if_few_hands(&cases, if is_a_let { patience } else { Patience::ENDLESS })
                } else {
                    Ok(Some(cases))
                }
            }
            Part::Source(each) => {
                let hands = self.source(&each.source)?;
                self.with_hands_listed(&hands).map(Some)
            }
            Part::Items(_) => unreachable!("options are no odds"),
        }
    }

    pub(super) fn if_few_hands(&mut self, cases: &Spread, patience: Patience) -> Flow<Option<Spread>> {
        if patience.hands == usize::MAX {
            return self.with_hands_listed(cases).map(Some);
        }
        let listed = self.attempt(1e4 * patience.hands as f64, |this| this.with_hands_listed(cases))?;
        Ok(listed.filter(|listed| listed.len() <= patience.hands.max(cases.len())))
    }
}
