//! The exact distribution of a roll. A name, a condition or a random count is met by working out each of its cases.

use std::convert::identity;
use std::hash::Hash;
use std::rc::Rc;

use dashu_int::UBig;
use rustc_hash::FxHashMap;

use super::number::{self, Number};
use super::syntax::{Expr, Faces, Function, Members, Node, Operator, Pool, Shape};
use super::value::Value;
use super::{faces, sums};
use crate::accuracy::CutRisk;
use crate::budget::{Budget, Cost};
use crate::distribution::Distribution;
use crate::error::{Error, ErrorKind, Result};
use crate::odds::{Mixture, Odds, Outcomes, Pairing, crossed};
use crate::pool::recipe::{self, Context, Die, Part, Recipe};

/// The least work of one case.
const CASE_WORK: f64 = 1500.0;

/// Each recipe of a pool is a case.
const RECIPES: Pairing = Pairing { results: Some(f64::INFINITY), work: CASE_WORK, bytes: 600.0 };

pub(super) struct Evaluator<'a, 'b> {
    context: Context<'a, 'b>,
    names: Vec<Number>,
    /// The outermost `let` that has been read from.
    outermost: usize,
    /// How many times over the part at hand is being worked out.
    cases: f64,
    /// Pools that use no name, by where they start, so that each is worked out once for all cases.
    known: FxHashMap<(usize, usize), (Value, CutRisk)>,
}

impl<'a, 'b> Evaluator<'a, 'b> {
    pub(super) fn run(expr: &Expr, depth: usize, budget: &'a mut Budget<'b>) -> Result<(Value, CutRisk)> {
        let context = Context { depth, risk: CutRisk::default(), budget };
        let mut evaluator = Self {
            context,
            names: Vec::new(),
            outermost: usize::MAX,
            cases: 1.0,
            known: FxHashMap::default(),
        };
        Ok((evaluator.value(expr)?, evaluator.context.risk))
    }

    fn value(&mut self, expr: &Expr) -> Result<Value> {
        self.node(expr).map_err(|error| error.at(expr.span.clone()))
    }

    fn node(&mut self, expr: &Expr) -> Result<Value> {
        self.context.budget.spend(CASE_WORK / 5.0)?;
        match &expr.node {
            Node::Number(number) => Ok(Distribution::constant(*number).into()),
            Node::Name(_, level) => {
                self.outermost = self.outermost.min(*level);
                Ok(Value::certain(self.names[*level]))
            }
            Node::Let { value, body, .. } => {
                let value = self.value(value)?;
                self.by_cases(value.pairs().collect(), |this, case| {
                    this.names.push(case);
                    let result = this.value(body);
                    this.names.pop();
                    result
                })
            }
            Node::Pool(_) | Node::Negative(_) | Node::Chain(..) | Node::Call(..) | Node::Shape(..) => {
                if self.cases > 1.0 { self.remembered(expr) } else { self.operation(expr) }
            }
        }
    }

    fn remembered(&mut self, expr: &Expr) -> Result<Value> {
        let place = (expr.span.start, expr.span.end);
        let (value, risk) = if let Some(known) = self.known.get(&place) {
            known.clone()
        } else {
            let outermost = std::mem::replace(&mut self.outermost, usize::MAX);
            let (value, risk) = self.apart(|this| this.operation(expr))?;
            if self.outermost >= self.names.len() {
                self.known.insert(place, (value.clone(), risk.clone()));
            }
            self.outermost = self.outermost.min(outermost);
            (value, risk)
        };
        self.context.risk.add(risk, &UBig::ONE, &UBig::ONE);
        Ok(value)
    }

    /// Does some work, and gives its risk instead of counting them.
    fn apart<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<(T, CutRisk)> {
        let outer = std::mem::take(&mut self.context.risk);
        let result = work(self)?;
        Ok((result, std::mem::replace(&mut self.context.risk, outer)))
    }

    fn operation(&mut self, expr: &Expr) -> Result<Value> {
        if let Some(sum) = sums::fair(expr) {
            return Ok(sum.solve(self.context.budget)?.into());
        }
        match &expr.node {
            Node::Negative(inner) => {
                let inner = self.value(inner)?;
                Value::certain(number::of(0)).apply(Operator::Subtract, &inner, self.context.budget)
            }
            Node::Chain(first, rest) => self.chain(first, rest),
            Node::Call(function, arguments) => self.call(*function, arguments),
            Node::Pool(pool) => {
                let recipes = self.recipes(pool)?;
                self.by_cases(recipes.pairs().collect(), |this, recipe| {
                    let total = recipe.total(&mut this.context);
                    Ok(total.map_err(|error| this.blame(error, [(&**pool, recipe)]))?.into())
                })
            }
            Node::Shape(shape, pools) => self.shape(*shape, pools),
            Node::Number(_) | Node::Name(..) | Node::Let { .. } => self.node(expr),
        }
    }

    fn chain(&mut self, first: &Expr, rest: &[(Operator, Expr)]) -> Result<Value> {
        // The fair dice of a sum go together, which is far cheaper than adding them term by term.
        let (mut result, rest) = match sums::split(first, rest) {
            Some((fair, others)) => (fair.solve(self.context.budget)?.into(), others),
            None => (self.value(first)?, rest.iter().map(|(operator, term)| (*operator, term)).collect()),
        };
        for (operator, term) in rest {
            let operand = self.value(term)?;
            result = result.apply(operator, &operand, self.context.budget).map_err(|error| {
                let is_the_terms =
                    matches!(error.kind(), ErrorKind::DivisionByZero | ErrorKind::FractionalPower);
                if is_the_terms { error.at(term.span.clone()) } else { error }
            })?;
        }
        Ok(result)
    }

    fn call(&mut self, function: Function, arguments: &[Expr]) -> Result<Value> {
        let first = self.value(&arguments[0])?;
        match function {
            Function::If => {
                let no: UBig =
                    first.pairs().filter(|(value, _)| *value == number::of(0)).map(|(_, ways)| ways).sum();
                let yes = first.all_ways() - &no;
                let branches = [(&arguments[1], &yes), (&arguments[2], &no)]
                    .into_iter()
                    .filter(|(_, ways)| !ways.is_zero());
                self.by_cases(branches.collect(), Self::value)
            }
            Function::Min | Function::Max => arguments[1..].iter().try_fold(first, |extreme, argument| {
                let other = self.value(argument)?;
                extreme.extreme(function, &other, self.context.budget)
            }),
            Function::Abs | Function::Floor | Function::Ceil | Function::Round => {
                first.map(|value| number::call(function, value), self.context.budget)
            }
        }
    }

    fn shape(&mut self, shape: Shape, pools: &[Pool]) -> Result<Value> {
        let sides = pools.iter().map(|pool| self.recipes(pool)).collect::<Result<Vec<_>>>()?;
        let cases = self.one_of_each(&sides)?;
        self.by_cases(cases.pairs().collect(), |this, recipes| {
            let result = recipe::shape_of(shape, recipes, &mut this.context);
            Ok(result.map_err(|error| this.blame(error, pools.iter().zip(recipes)))?.into())
        })
    }

    /// Points an error of the engine's at the modifier that caused it, if one did.
    fn blame<'p>(&mut self, error: Error, pools: impl IntoIterator<Item = (&'p Pool, &'p Recipe)>) -> Error {
        if *error.kind() != ErrorKind::EveryFaceMatches {
            return error;
        }
        let spans = pools.into_iter().filter_map(|(pool, recipe)| {
            Some(pool.modifier_spans().swap_remove(recipe.endless_modifier(self.context.budget)?))
        });
        spans.fold(error, Error::at)
    }

    /// The mixture of what `work` gives for each case.
    fn by_cases<T>(
        &mut self,
        mut cases: Vec<(T, &UBig)>,
        work: impl Fn(&mut Self, T) -> Result<Value>,
    ) -> Result<Value> {
        if let [_] = cases[..] {
            return work(self, cases.swap_remove(0).0);
        }
        let (outer, total) = (self.cases, cases.iter().map(|(_, ways)| *ways).sum::<UBig>());
        self.cases *= cases.len() as f64;
        self.context.budget.admit(Cost::work(self.cases * CASE_WORK))?;
        let mut mixture = Mixture::new();
        for (case, ways) in cases {
            let (value, risk) = self.apart(|this| work(this, case))?;
            self.context.risk.add(risk, ways, &total);
            mixture.add(ways, &value, identity, self.context.budget)?;
        }
        self.cases = outer;
        Ok(mixture.into_odds().into())
    }

    fn whole(&mut self, expr: &Expr) -> Result<Rc<Distribution>> {
        match self.value(expr)? {
            Value::Whole(whole) => Ok(whole),
            Value::Fractional(_) => Err(ErrorKind::MayBeFractional.at(expr.span.clone())),
        }
    }

    /// A count of dice, or with `least` 1 a number of sides.
    fn at_least(&mut self, least: i64, expr: &Expr) -> Result<Rc<Distribution>> {
        let too_few = if least == 0 { ErrorKind::NegativeCount } else { ErrorKind::NoSides };
        Some(self.whole(expr)?)
            .filter(|whole| whole.min() >= least)
            .ok_or_else(|| too_few.at(expr.span.clone()))
    }

    /// The recipe of a pool for each value of its random counts and sides.
    fn recipes(&mut self, pool: &Pool) -> Result<Odds<Recipe>> {
        let (modifiers, counting) = pool.worked_out(|expr, counts_dice| {
            let value = if counts_dice { self.at_least(0, expr)? } else { self.whole(expr)? };
            value.certain().ok_or_else(|| ErrorKind::NotConstant.at(expr.span.clone()))
        })?;
        let parts: Vec<Odds<Part>> = match &pool.members {
            Members::Dice { count, faces } => {
                let (counts, dice) = (self.at_least(0, count)?, self.dice(faces)?);
                let part = |count, die: &Die| Ok(Part::Dice(count as u64, die.clone()));
                vec![crossed(&*counts, &dice, RECIPES, part, self.context.budget)?]
            }
            Members::Group(members) => {
                members.iter().map(|(times, member)| self.member(times, member)).collect::<Result<_>>()?
            }
            Members::Mixed(pools) => pools
                .iter()
                .map(|pool| Ok(self.recipes(pool)?.relabelled(Part::Pool)))
                .collect::<Result<_>>()?,
        };
        Ok(self.one_of_each(&parts)?.relabelled(|parts| Recipe {
            parts,
            modifiers: modifiers.clone(),
            counting,
        }))
    }

    fn dice(&mut self, faces: &Faces) -> Result<Odds<Die>> {
        let Faces::Sides(sides) = faces else {
            return Ok(Odds::certain(Die::Any(Rc::new(faces::listed(faces, self.context.budget)?))));
        };
        Ok(Odds::from(&*self.at_least(1, sides)?).relabelled(|sides| Die::Fair(sides as u64)))
    }

    fn member(&mut self, times: &Expr, member: &Expr) -> Result<Odds<Part>> {
        let times = self.at_least(0, times)?;
        let (total, risk) = self.apart(|this| this.whole(member))?;
        self.context.risk.add(risk, &UBig::from(times.max() as u64), &UBig::ONE);
        Ok(Odds::from(&*times).relabelled(|times| Part::Dice(times as u64, Die::Any(Rc::clone(&total)))))
    }

    /// Every way to take one of each.
    fn one_of_each<T: Clone + Eq + Hash>(&mut self, choices: &[Odds<T>]) -> Result<Odds<Vec<T>>> {
        let ways: f64 = choices.iter().map(|choice| choice.len() as f64).product();
        self.context.budget.admit(Cost {
            outcomes: ways,
            bytes: ways * RECIPES.bytes,
            work: ways * RECIPES.work,
        })?;
        let mut all = Odds::certain(Vec::new());
        for choice in choices {
            all = match choice.only() {
                // A long group has many of these, and copying the list for each would take quadratic time.
                Some(only) if choice.all_ways().is_one() => all.relabelled(|mut taken| {
                    taken.push(only.clone());
                    taken
                }),
                _ => {
                    let longer =
                        |taken: &Vec<T>, next: &T| Ok([&taken[..], std::slice::from_ref(next)].concat());
                    crossed(&all, choice, RECIPES, longer, self.context.budget)?
                }
            };
        }
        Ok(all)
    }
}
