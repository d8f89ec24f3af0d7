//! The exact distribution of a roll. A name, a condition or a random count is met by working out each of its cases.

use std::rc::Rc;

use dashu_int::UBig;
use rustc_hash::FxHashMap;

use super::hazard::Hazards;
use super::number::{self, Number};
use super::pool::{self, Context, Fixed, Part};
use super::sums;
use super::syntax::{Expr, Faces, Function, Members, Node, Operator, Pool, Shape};
use super::value::Value;
use crate::budget::{Budget, Cost};
use crate::dice::Distribution;
use crate::dice::combine::Mixture;
use crate::error::{ErrorKind, Result};

/// The least work of one case.
const CASE_WORK: f64 = 1500.0;

pub(super) struct Evaluator<'a, 'b> {
    context: Context<'a, 'b>,
    names: Vec<Number>,
    /// The outermost `let` that has been read from.
    outermost: usize,
    /// How many times over the part at hand is being worked out.
    cases: f64,
    /// Pools that use no name, by where they start, so that each is worked out once for all cases.
    known: FxHashMap<(usize, usize), (Value, Hazards)>,
}

/// The forms that a pool can take, each with its ways.
type Forms = Vec<(UBig, Fixed)>;

impl<'a, 'b> Evaluator<'a, 'b> {
    pub(super) fn run(expr: &Expr, depth: usize, budget: &'a mut Budget<'b>) -> Result<(Value, Hazards)> {
        let context = Context { depth, hazards: Hazards::default(), budget };
        let mut evaluator = Self {
            context,
            names: Vec::new(),
            outermost: usize::MAX,
            cases: 1.0,
            known: FxHashMap::default(),
        };
        Ok((evaluator.value(expr)?, evaluator.context.hazards))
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
            _ if self.cases > 1.0 => self.remembered(expr),
            _ => self.operation(expr),
        }
    }

    fn remembered(&mut self, expr: &Expr) -> Result<Value> {
        let place = (expr.span.start, expr.span.end);
        let (value, hazards) = if let Some(known) = self.known.get(&place) {
            known.clone()
        } else {
            let outermost = std::mem::replace(&mut self.outermost, usize::MAX);
            let (value, hazards) = self.apart(|this| this.operation(expr))?;
            if self.outermost >= self.names.len() {
                self.known.insert(place, (value.clone(), hazards.clone()));
            }
            self.outermost = self.outermost.min(outermost);
            (value, hazards)
        };
        self.context.hazards.add(hazards, &UBig::ONE, &UBig::ONE);
        Ok(value)
    }

    /// Does some work, and gives its hazards instead of counting them.
    fn apart<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<(T, Hazards)> {
        let outer = std::mem::take(&mut self.context.hazards);
        let result = work(self)?;
        Ok((result, std::mem::replace(&mut self.context.hazards, outer)))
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
                let forms = self.forms(pool)?;
                self.by_cases(forms.iter().map(|(ways, form)| (form, ways)).collect(), |this, form| {
                    Ok(pool::total(form, &mut this.context)?.into())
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
                match error.kind() {
                    ErrorKind::DivisionByZero | ErrorKind::FractionalPower => error.at(term.span.clone()),
                    _ => error,
                }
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
                let yes = first.total() - &no;
                let branches = [(&arguments[1], &yes), (&arguments[2], &no)]
                    .into_iter()
                    .filter(|(_, ways)| !ways.is_zero());
                self.by_cases(branches.collect(), Self::value)
            }
            Function::Min | Function::Max => arguments[1..].iter().try_fold(first, |extreme, argument| {
                let other = self.value(argument)?;
                extreme.extreme(function, &other, self.context.budget)
            }),
            _ => first.map(|value| number::call(function, value), self.context.budget),
        }
    }

    fn shape(&mut self, shape: Shape, pools: &[Pool]) -> Result<Value> {
        let sides = pools.iter().map(|pool| self.forms(pool)).collect::<Result<Vec<_>>>()?;
        let cases = self.product(sides)?;
        self.by_cases(cases.iter().map(|(ways, forms)| (forms, ways)).collect(), |this, forms| {
            Ok(pool::shape(shape, forms, &mut this.context)?.into())
        })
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
            let (value, hazards) = self.apart(|this| work(this, case))?;
            self.context.hazards.add(hazards, ways, &total);
            mixture.add_pairs(ways, value.pairs(), value.total(), self.context.budget)?;
        }
        self.cases = outer;
        let (ways, total) = mixture.into_parts();
        Ok(Value::gathered(ways, total))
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

    /// The pool for each value of its random counts and sides.
    fn forms(&mut self, pool: &Pool) -> Result<Forms> {
        let (steps, count) = pool.steps(|expr, counts_dice| {
            let value = if counts_dice { self.at_least(0, expr)? } else { self.whole(expr)? };
            value.certain().ok_or_else(|| ErrorKind::NotConstant.at(expr.span.clone()))
        })?;
        let choices: Vec<Vec<(UBig, Part)>> = match &pool.members {
            Members::Dice { count, faces } => {
                let (counts, dice) = (self.at_least(0, count)?, self.dice(faces)?);
                self.context.budget.admit(cost_of_forms(counts.len() as f64 * dice.len() as f64))?;
                let with = |(count, ways): (i64, &UBig)| -> Vec<_> {
                    dice.iter()
                        .map(|(share, die)| (ways * share, Part::Dice(count as u64, die.clone())))
                        .collect()
                };
                vec![counts.pairs().flat_map(with).collect()]
            }
            Members::Group(members) => {
                members.iter().map(|(times, member)| self.member(times, member)).collect::<Result<_>>()?
            }
            Members::Mixed(pools) => {
                let inner =
                    |forms: Forms| forms.into_iter().map(|(ways, form)| (ways, Part::Pool(form))).collect();
                pools.iter().map(|pool| self.forms(pool).map(inner)).collect::<Result<_>>()?
            }
        };
        let form = |(ways, parts)| (ways, Fixed { parts, steps: steps.clone(), count });
        Ok(self.product(choices)?.into_iter().map(form).collect())
    }

    fn dice(&mut self, faces: &Faces) -> Result<Vec<(UBig, pool::Die)>> {
        let Faces::Sides(sides) = faces else {
            return Ok(vec![(UBig::ONE, pool::Die::Any(Rc::new(pool::listed(faces, self.context.budget)?)))]);
        };
        Ok(self
            .at_least(1, sides)?
            .pairs()
            .map(|(sides, ways)| (ways.clone(), pool::Die::Fair(sides as u64)))
            .collect())
    }

    fn member(&mut self, times: &Expr, member: &Expr) -> Result<Vec<(UBig, Part)>> {
        let times = self.at_least(0, times)?;
        let (total, hazards) = self.apart(|this| this.whole(member))?;
        self.context.hazards.add(hazards, &UBig::from(times.max() as u64), &UBig::ONE);
        Ok(times
            .pairs()
            .map(|(times, ways)| (ways.clone(), Part::Dice(times as u64, pool::Die::Any(Rc::clone(&total)))))
            .collect())
    }

    /// Every way to take one of each.
    fn product<T: Clone>(&mut self, choices: Vec<Vec<(UBig, T)>>) -> Result<Vec<(UBig, Vec<T>)>> {
        self.context
            .budget
            .admit(cost_of_forms(choices.iter().map(|choice| choice.len() as f64).product()))?;
        let mut all = vec![(UBig::ONE, Vec::new())];
        for choice in choices {
            all = all
                .into_iter()
                .flat_map(|earlier| std::iter::repeat_n(earlier, choice.len()).zip(&choice))
                .map(|((ways, mut taken), (more, next))| {
                    taken.push(next.clone());
                    (ways * more, taken)
                })
                .collect();
        }
        Ok(all)
    }
}

fn cost_of_forms(forms: f64) -> Cost {
    Cost { outcomes: forms, bytes: 600.0 * forms, work: CASE_WORK * forms }
}
