//! Really rolls a question, die by die and card by card. It shares the grammar, the arithmetic of single values and the
//! plain meanings of functions with the exact methods, and none of their reasoning, so each is a test of the other. It
//! asks them only what a choice takes.

mod calls;
mod dice;
mod hands;
mod support;

use std::ops::Range;
use std::rc::Rc;

use dashu_int::UBig;
use rustc_hash::FxHashMap;

use super::analysis::Analysis;
use super::builtins::Member;
use super::evaluate::Advice;
use super::rolled::{Fate, Piece, Turn};
use super::syntax::{Expr, Function, Logic, Math, Node, Operator, Statement, Syntax, Target};
use super::value::Value;
use crate::budget::{Budget, Claim, Cost, Footprint};
use crate::error::{ErrorKind, Result};
use crate::pool::MOST_THROWN;
use crate::random::Throws;
use crate::stack::{MOST_FRAMES, with_stack};

const DIE_WORK: f64 = 60.0;

/// The most times that a block is thrown for its `given`s to hold.
const MOST_TRIES: u64 = 1_000_000;

/// The memory of one level on the stack.
const LEVEL_BYTES: f64 = 1200.0;

/// The frames of the stack that one level of a question takes.
const FRAMES_A_LEVEL: usize = 3;

/// Where the stack can grow, a game may take as many frames as its calls can need.
const MOST_ROLLED_FRAMES: usize = if cfg!(target_family = "wasm") { MOST_FRAMES } else { 10 * MOST_FRAMES };

/// Where a roller's choices come from.
pub trait Chooser {
    /// A number below `options`, each equally likely.
    fn choose(&mut self, options: &UBig) -> Result<UBig>;

    /// Hears that a block is to be thrown again, and whether it is the outermost.
    fn retry(&mut self, _is_outermost: bool) -> Result<()> {
        Ok(())
    }
}

impl Chooser for Throws {
    fn choose(&mut self, options: &UBig) -> Result<UBig> {
        self.below_any(options)
    }
}

/// A die that was thrown, or a card that was dealt.
pub(super) struct Logged {
    pub(super) term: Range<usize>,
    /// The place in the log of the first that came with it.
    pub(super) throw: usize,
    pub(super) face: Value,
    pub(super) value: Value,
    pub(super) fate: Fate,
    pub(super) extra: bool,
}

#[derive(Clone)]
enum Item {
    Value(Value),
    Hand(Rc<Vec<Member>>),
}

/// The faces of a die, each with its ways, and their total.
type Listed = (Vec<(Value, UBig)>, UBig);

pub(super) struct Roller<'a, 'b> {
    syntax: &'a Syntax,
    words: Vec<Value>,
    analysis: &'a Analysis,
    chooser: &'a mut dyn Chooser,
    advice: &'a mut dyn Advice,
    depth: Option<usize>,
    pub(super) budget: &'a mut Budget<'b>,
    names: Vec<Item>,
    pub(super) log: Vec<Logged>,
    /// How often the outermost block was thrown for the latest roll.
    pub(super) tries: u64,
    /// Dice and decks whose faces are all written out, by where they end in the text.
    dice: FxHashMap<usize, Rc<Listed>>,
    decks: FxHashMap<usize, Rc<Vec<Member>>>,
    /// If they are kept.
    pub(super) turns: Option<Vec<Turn>>,
    calls: u64,
    next_step: Option<calls::Step>,
    levels: usize,
    /// The memory of the stack and of the names at every depth, and that of the log.
    nested_claim: Claim,
    log_claim: Claim,
}

impl Item {
    /// Has the budget [track](Budget::track) it, and gives the bytes that it does not.
    fn tracked(&self, budget: &mut Budget) -> Result<f64> {
        match self {
            Self::Value(value) => Ok(value.heap_bytes()),
            Self::Hand(members) => budget.track(members, (members.capacity() * size_of::<Member>()) as f64),
        }
    }
}

impl<'a, 'b> Roller<'a, 'b> {
    pub(super) fn new(
        syntax: &'a Syntax,
        analysis: &'a Analysis,
        chooser: &'a mut dyn Chooser,
        advice: &'a mut dyn Advice,
        depth: Option<usize>,
        budget: &'a mut Budget<'b>,
    ) -> Self {
        Self {
            syntax,
            words: Value::words(&syntax.tables),
            analysis,
            chooser,
            advice,
            turns: None,
            calls: 0,
            next_step: None,
            depth,
            budget,
            names: vec![Item::Value(Value::ZERO); syntax.tables.names.len()],
            log: Vec::new(),
            tries: 1,
            dice: FxHashMap::default(),
            decks: FxHashMap::default(),
            levels: 0,
            nested_claim: Claim::default(),
            log_claim: Claim::default(),
        }
    }

    /// The result. What was thrown for it is left in the log.
    pub(super) fn roll(&mut self) -> Result<Value> {
        self.log.clear();
        self.turns.iter_mut().for_each(Vec::clear);
        self.calls = 0;
        let result = self.value(&self.syntax.root)?;
        if self.analysis.rolls(&self.syntax.root) {
            result.check_as_outcome().map_err(|error| error.at(self.syntax.root.span.clone()))?;
        }
        Ok(result)
    }

    fn value(&mut self, expr: &Expr) -> Result<Value> {
        self.item(expr)?.total().map_err(|error| error.at(expr.span.clone()))
    }

    fn item(&mut self, expr: &Expr) -> Result<Item> {
        self.budget.spend(DIE_WORK)?;
        if self.levels * FRAMES_A_LEVEL >= MOST_ROLLED_FRAMES {
            return Err(ErrorKind::RecursionTooDeep { depth: self.levels as u64 }.at(expr.span.clone()));
        }
        self.levels += 1;
        let item = if self.levels.is_multiple_of(16) {
            self.claiming(16.0 * LEVEL_BYTES, |this| with_stack(|| this.node(expr)))
        } else {
            self.node(expr)
        };
        self.levels -= 1;
        if let Ok(hand @ Item::Hand(_)) = &item {
            hand.tracked(self.budget)?;
        }
        item.map_err(|error| error.at(expr.span.clone()))
    }

    fn node(&mut self, expr: &Expr) -> Result<Item> {
        Ok(Item::Value(match &expr.node {
            Node::Number(number) => Value::Whole(*number),
            Node::Decimal(above, below) => Value::ratio(*above, *below)?,
            Node::Word(word) => self.words[*word].clone(),
            Node::Tuple(parts) => {
                Value::tuple(parts.iter().map(|part| self.value(part)).collect::<Result<_>>()?, self.budget)?
            }
            Node::Name(name) => return Ok(self.names[*name].clone()),
            Node::Negative(inner) => Value::ZERO.apply(Operator::Subtract, &self.value(inner)?)?,
            Node::Not(inner) => (!self.holds(inner)?).into(),
            Node::Chain(first, rest) => {
                let first = self.value(first)?;
                rest.iter()
                    .try_fold(first, |result, (operator, term)| result.apply(*operator, &self.value(term)?))?
            }
            Node::Logic(logic, tests) => {
                let settles = *logic == Logic::Or;
                (self.first_that(tests.iter(), settles)?.is_some() == settles).into()
            }
            Node::If(all) => {
                let held = self.first_that(all[..all.len() - 1].iter().step_by(2), true)?;
                return self.item(&all[held.map_or(all.len() - 1, |test| 2 * test + 1)]);
            }
            Node::Math(math @ (Math::Min | Math::Max), all) => {
                let first = self.value(&all[0])?;
                all[1..].iter().try_fold(first, |extreme, next| extreme.math(*math, &self.value(next)?))?
            }
            Node::Math(math, all) => self.value(&all[0])?.math(*math, &Value::ZERO)?,
            Node::Chance(chance) => {
                let (yes, all) = self.value(chance)?.fraction()?.as_chance()?;
                let held = Value::from(self.chooser.choose(&all)? < yes);
                self.note(&expr.span, self.log.len(), held.clone(), false)?;
                held
            }
            Node::Pool(pool) => return self.pool(pool),
            Node::Hand(hand) => return self.made(hand, &expr.span).map(Item::Hand),
            Node::Total(inner) => self.value(inner)?,
            Node::Call(Function::LongRun, _) => self.long_run(expr)?,
            Node::Call(function, arguments) => return self.built_in(*function, arguments, &expr.span),
            Node::Apply(function, arguments) => return self.call(expr, *function, arguments),
            Node::Choose(_, options) => return self.choose(expr, options),
            Node::Then(..) | Node::Retry(..) => return self.block(expr),
        }))
    }

    fn holds(&mut self, test: &Expr) -> Result<bool> {
        self.value(test)?.truth().map_err(|error| error.at(test.span.clone()))
    }

    /// The place of the first test that comes out so. The later ones are not rolled.
    fn first_that<'e>(
        &mut self,
        tests: impl Iterator<Item = &'e Expr>,
        holds: bool,
    ) -> Result<Option<usize>> {
        for (place, test) in tests.enumerate() {
            if self.holds(test)? == holds {
                return Ok(Some(place));
            }
        }
        Ok(None)
    }

    fn with_names<T>(
        &mut self,
        mut given: Vec<(usize, Item)>,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let bytes = given.iter().map(|(_, item)| item.tracked(self.budget)).sum::<Result<f64>>()?;
        given.iter_mut().for_each(|(name, item)| std::mem::swap(&mut self.names[*name], item));
        let result = self.claiming(bytes, work);
        given.into_iter().for_each(|(name, earlier)| self.names[name] = earlier);
        result
    }

    /// Does some work while so many bytes are in use.
    fn claiming<T>(&mut self, bytes: f64, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let result = self.nested_claim.add(bytes, self.budget).and_then(|()| work(self));
        self.nested_claim.subtract(bytes);
        result
    }

    /// Throws the statements until every `given` holds. Only the last try stays in the log.
    fn block(&mut self, block: &Expr) -> Result<Item> {
        let ((statements, result), logged) = (block.block(), self.log.len());
        let turns = self.turns.as_ref().map_or(0, Vec::len);
        let is_outermost = block.id == self.syntax.root.id;
        for tries in 1..=MOST_TRIES {
            let mut displaced = Vec::new();
            let item =
                self.statements(&statements, &mut displaced)?.then(|| self.item(result)).transpose()?;
            displaced.into_iter().rev().for_each(|(name, earlier)| self.names[name] = earlier);
            if let Some(item) = item {
                self.tries = if is_outermost { tries } else { self.tries };
                return Ok(item);
            }
            self.log.truncate(logged);
            self.turns.iter_mut().for_each(|kept| kept.truncate(turns));
            self.chooser.retry(is_outermost)?;
        }
        Err(ErrorKind::TooManyTries { limit: MOST_TRIES }.into())
    }

    /// Whether every `given` held. What the names stood for before goes into `displaced`.
    fn statements(&mut self, statements: &[&Statement], displaced: &mut Vec<(usize, Item)>) -> Result<bool> {
        for statement in statements {
            let given = match statement {
                Statement::Let(Target::Name(name), value) => vec![(*name, self.item(value)?)],
                Statement::Let(target, value) => {
                    parts(target, &self.value(value)?).map_err(|error| error.at(value.span.clone()))?
                }
                Statement::Given(test) if !self.holds(test)? => return Ok(false),
                Statement::Given(_) | Statement::Define(_) => continue,
            };
            displaced.extend(
                given.into_iter().map(|(name, item)| (name, std::mem::replace(&mut self.names[name], item))),
            );
        }
        Ok(true)
    }

    /// Adds a die or a card to the log, and gives its place there.
    fn note(&mut self, term: &Range<usize>, throw: usize, face: Value, extra: bool) -> Result<Range<usize>> {
        if self.log.len() >= MOST_THROWN as usize {
            return Err(ErrorKind::TooManyDice { limit: MOST_THROWN }.into());
        }
        self.budget.spend(DIE_WORK)?;
        if self.log.len() == self.log.capacity() {
            // The log doubles, and the hands that are made from it take as much again.
            self.log_claim.set((4 * size_of_val(&self.log[..])) as f64, self.budget)?;
        }
        self.log.push(Logged {
            term: term.clone(),
            throw,
            value: face.clone(),
            face,
            fate: Fate::Kept,
            extra,
        });
        Ok(self.log.len() - 1..self.log.len())
    }

    fn mark(&mut self, logged: &Range<usize>, fate: Fate) {
        let still_kept =
            self.log.get_mut(logged.clone()).into_iter().flatten().filter(|logged| logged.fate == Fate::Kept);
        still_kept.for_each(|logged| logged.fate = fate);
    }
}

fn parts(target: &Target, value: &Value) -> Result<Vec<(usize, Item)>> {
    let mut given = Vec::new();
    target.destructure(value, &mut |name, part| given.push((name, Item::Value(part))))?;
    Ok(given)
}

/// The cost of rolling `times` more, each like one that threw so many dice.
pub(super) fn cost_of_rolls(times: u64, dice: usize, are_kept: bool) -> Cost {
    let (times, dice) = (times as f64, dice as f64 + 2.0);
    let bytes = if are_kept { times * dice * size_of::<Piece>() as f64 } else { 0.0 };
    Cost { outcomes: 0.0, bytes, work: times * dice * 2.0 * DIE_WORK }
}
