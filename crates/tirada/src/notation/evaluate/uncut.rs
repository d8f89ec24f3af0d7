//! What is exactly true of a part that has no last outcome, or too many: its figures, and its odds under a cap.
//!
//! Both follow the structure of the question as far as they can, and take the parts that are exact from the evaluator.

use dashu_ratio::RBig;

use super::blocks::destructured;
use super::spread::{Case, Spread};
use super::{Evaluator, Flow, Stop};
use crate::accuracy::Precision;
use crate::accuracy::figures::{Figures, Reach};
use crate::distribution::{Distribution, mix};
use crate::error::ErrorKind;
use crate::exact::Fraction;
use crate::notation::recursion::Calls;
use crate::notation::syntax::{
    Counting, Expr, Math, Measure, Members, Modifier, Node, Operator, Pool, Statement, Target,
};
use crate::notation::usage::Want;
use crate::odds::Outcomes;
use crate::pool::recipe::{Die, Part, Recipe};
use crate::pool::uncut::ranked_ends;

/// The work that one exact part may take before it is given up as unknown.
const PART_WORK: f64 = 5e8;
/// The work that may go into making a test exact.
const TEST_WORK: f64 = 5e8;

/// What some work gave for each branch of a part, with its chance. `None` if the chances are not exact.
type Branches<T> = Option<Vec<(RBig, T)>>;
type Leaf<'f, 'a, 'b, T> = &'f mut dyn FnMut(&mut Evaluator<'a, 'b>, &'a Expr) -> Flow<T>;

impl<'a, 'b> Evaluator<'a, 'b> {
    /// Does some work that the answer can do without. `None` if it fails, or would take longer than is allowed.
    pub(super) fn attempt<T>(
        &mut self,
        most_work: f64,
        work: impl FnOnce(&mut Self) -> Flow<T>,
    ) -> Flow<Option<T>> {
        let allowance = self.budget.allow(most_work);
        let result = work(self);
        self.budget.restore(allowance);
        match result {
            Ok(result) => Ok(Some(result)),
            Err(Stop::Failed(error)) if *error.kind() != ErrorKind::Stopped => Ok(None),
            Err(Stop::TooShallow(_)) => Ok(None),
            Err(other) => Err(other),
        }
    }

    /// An [`Self::attempt`] that is given up as soon as anything in it is not exact.
    fn exactly<T>(&mut self, work: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<Option<T>> {
        let outer = std::mem::replace(&mut self.must_be_exact, true);
        let result = self.attempt(PART_WORK, |this| this.by_itself(work));
        self.must_be_exact = outer;
        Ok(result?.filter(|(_, ledger)| ledger.is_exact()).map(|(result, _)| result))
    }

    fn exact_numbers(&mut self, expr: &'a Expr) -> Flow<Option<std::rc::Rc<Distribution>>> {
        self.exactly(|this| this.whole(expr))
    }

    /// The part that a name stands for, unless it has been given a value since.
    pub(super) fn alias(&self, name: usize) -> Option<&'a Expr> {
        self.aliases[name].filter(|_| self.names[name] == Spread::REJECTED)
    }

    /// Does some work on what an `if`, a statement or a call comes to, in each of its cases.
    fn branches<T>(&mut self, expr: &'a Expr, leaf: Leaf<'_, 'a, 'b, T>) -> Flow<Branches<T>> {
        match &expr.node {
            Node::If(all) => {
                let (mut branches, mut left) = (Vec::new(), RBig::ONE);
                for pair in all.chunks(2) {
                    let holds = match pair {
                        [test, _] => self
                            .exactly(|this| this.truth(test))?
                            .map(|[yes, no]| Fraction::of(yes.clone(), yes + no).0),
                        _ => Some(RBig::ONE),
                    };
                    let Some(chance) = holds.map(|holds| holds * &left) else { return Ok(None) };
                    if !chance.is_zero() {
                        left -= &chance;
                        branches.push((chance, leaf(self, &pair[pair.len() - 1])?));
                    }
                    if left.is_zero() {
                        break;
                    }
                }
                Ok(Some(branches))
            }
            Node::Then(statement, rest) => match &**statement {
                Statement::Let(target, value) => self.with_each_case(&[(target.clone(), value)], rest, leaf),
                Statement::Define(_) => self.with_each_case(&[], rest, leaf),
                Statement::Given(_) => Ok(None),
            },
            Node::Apply(function, arguments) if self.usage.recursion.calls[*function] == Calls::Plain => {
                let definition = &self.syntax.tables.functions[*function];
                let given: Vec<_> =
                    definition.parameters.iter().map(|&name| Target::Name(name)).zip(arguments).collect();
                self.with_each_case(&given, &definition.body, leaf)
            }
            Node::Read(Measure::Total, all) => self.with_each_case(&[], &all[0], leaf),
            Node::Name(name) => {
                self.alias(*name).map_or(Ok(None), |value| self.with_each_case(&[], value, leaf))
            }
            Node::Number(_)
            | Node::Decimal(..)
            | Node::Word(_)
            | Node::Tuple(_)
            | Node::Negative(_)
            | Node::Not(_)
            | Node::Chain(..)
            | Node::Logic(..)
            | Node::Math(..)
            | Node::Chance(_)
            | Node::Pool(_)
            | Node::Hand(_)
            | Node::Read(..)
            | Node::Apply(..)
            | Node::Retry(_)
            | Node::Choose(..) => Ok(None),
        }
    }

    /// A name that is read once stands for the part that gives it. Any other must be exact, and is taken case by case.
    fn with_each_case<T>(
        &mut self,
        given: &[(Target, &'a Expr)],
        rest: &'a Expr,
        leaf: Leaf<'_, 'a, 'b, T>,
    ) -> Flow<Branches<T>> {
        let Some(((target, value), later)) = given.split_first() else {
            return Ok(Some(vec![(RBig::ONE, self.deeper(|this| leaf(this, rest))?)]));
        };
        let name = if let Target::Name(name) = *target { Some(name) } else { None };
        if let Some(name) = name.filter(|&name| self.usage.is_read_once(name) && value.literal().is_none()) {
            let earlier = self.aliases[name].replace(value);
            let branches = self.with_names([(name, Spread::REJECTED)].into_iter().collect(), |this| {
                this.with_each_case(later, rest, leaf)
            });
            self.aliases[name] = earlier;
            return branches;
        }
        let cases = self.exactly(|this| {
            let cases = match name {
                Some(name) => this.value_for(name, value)?,
                None => this.value(value)?,
            };
            this.with_hands_listed(&cases)
        });
        let (Some(cases), mut branches) = (cases?, Vec::new()) else { return Ok(None) };
        for (case, ways) in cases.pairs() {
            self.budget.spend(2000.0)?;
            let bindings = match name {
                Some(name) => [(name, Spread::Sure(case))].into_iter().collect(),
                None => destructured(target, case.value())?,
            };
            let Some(inner) = self.with_names(bindings, |this| this.with_each_case(later, rest, leaf))?
            else {
                return Ok(None);
            };
            let chance = Fraction::of(ways.clone(), cases.all_ways().clone()).0;
            branches.extend(inner.into_iter().map(|(share, result)| (share * &chance, result)));
        }
        Ok(Some(branches))
    }

    pub(super) fn figures(&mut self, expr: &'a Expr) -> Flow<Figures> {
        // Its branches would list the hand, where its odds need only the readings.
        if let Node::Then(statement, _) = &expr.node
            && matches!(**statement, Statement::Let(Target::Name(name), _) if self.usage.wants[name] == Want::Hand)
            && let Some(figures) = self.exact_figures(expr)?
        {
            return Ok(figures);
        }
        let figures = match &expr.node {
            Node::Negative(inner) => self.figures(inner)?.times(&Figures::whole(-1)),
            Node::Chain(first, rest) if expr.comparison().is_none() => {
                let mut figures = self.figures(first)?;
                for (operator, term) in rest {
                    figures = operated(&figures, *operator, &self.figures(term)?);
                }
                figures
            }
            Node::Math(math, all) => {
                let all = all.iter().map(|part| self.figures(part)).collect::<Flow<Vec<_>>>()?;
                let extreme =
                    |pick| all[1..].iter().fold(all[0].clone(), |figures, next| figures.extreme(next, pick));
                match math {
                    Math::Min => extreme(Ord::min),
                    Math::Max => extreme(Ord::max),
                    Math::Floor => all[0].clone().rounded(RBig::floor),
                    Math::Ceil => all[0].clone().rounded(RBig::ceil),
                    Math::Round => {
                        all[0].clone().rounded(|number| (number + RBig::ONE / RBig::from(2)).floor())
                    }
                    Math::Abs if all[0].min >= Some(Reach::at(0)) => all[0].clone(),
                    Math::Abs => {
                        Figures { min: None, ..all[0].extreme(&all[0].times(&Figures::whole(-1)), Ord::max) }
                    }
                }
            }
            Node::Pool(pool) => {
                self.attempt(PART_WORK, |this| this.figures_of_pool(pool))?.unwrap_or_default()
            }
            Node::Apply(function, arguments)
                if matches!(self.usage.recursion.calls[*function], Calls::Process { .. }) =>
            {
                match self
                    .exactly(|this| this.explored(*function, arguments, Want::Total))?
                    .filter(|explored| explored.is_exact_sum())
                {
                    Some(explored) => {
                        let [mean, variance] = self
                            .attempt(f64::INFINITY, |this| Ok(explored.graph.moments(this.budget)?))?
                            .map_or([None, None], |both| both.map(Some));
                        Figures {
                            mean,
                            variance,
                            min: explored.graph.extreme(1),
                            max: explored.graph.extreme(-1),
                            may_be_fractional: false,
                        }
                    }
                    None => Figures::default(),
                }
            }
            Node::Number(_)
            | Node::Decimal(..)
            | Node::Word(_)
            | Node::Tuple(_)
            | Node::Name(_)
            | Node::Not(_)
            | Node::Chain(..)
            | Node::Logic(..)
            | Node::If(_)
            | Node::Chance(_)
            | Node::Hand(_)
            | Node::Read(..)
            | Node::Apply(..)
            | Node::Then(..)
            | Node::Retry(_)
            | Node::Choose(..) => self
                .branches(expr, &mut Self::figures)?
                .map(|parts| Figures::mixture(&parts))
                .unwrap_or_default(),
        };
        if figures.variance.is_some() {
            return Ok(figures);
        }
        Ok(self.exact_figures(expr)?.unwrap_or(figures))
    }

    /// From the part's own odds, if those are exact.
    fn exact_figures(&mut self, expr: &'a Expr) -> Flow<Option<Figures>> {
        let exact = |spread: Spread| {
            let part = |(case, ways): (Case, &dashu_int::UBig)| {
                Some((
                    Fraction::of(ways.clone(), spread.all_ways().clone()).0,
                    Figures::constant(case.value().fraction().ok()?.0),
                ))
            };
            spread
                .whole()
                .map(|whole| Figures::of(&whole))
                .or_else(|| Some(Figures::mixture(&spread.pairs().map(part).collect::<Option<Vec<_>>>()?)))
        };
        Ok(self.exactly(|this| this.value(expr))?.and_then(exact))
    }

    fn figures_of_pool(&mut self, pool: &'a Pool) -> Flow<Figures> {
        let Some((modifiers, counting)) = self.exactly(|this| this.modifiers(pool))? else {
            return Ok(Figures::default());
        };
        let is_plain =
            !pool.has_members(|members| members.are_no_dice() || matches!(members, Members::Group(_)));
        let mut parts = Vec::new();
        match &pool.members {
            Members::Group(members) => return self.figures_of_group(members, &modifiers, counting),
            Members::Dice { count, die } if is_plain && !modifiers.iter().any(Modifier::is_keep) => {
                let count = self.figures(count)?;
                let Some(dice) = self.exactly(|this| this.dice(die, true))? else {
                    return Ok(Figures::default());
                };
                for (die, chance) in dice.chances() {
                    let one = Recipe {
                        parts: vec![Part::Dice(1, die.clone())],
                        modifiers: modifiers.clone(),
                        counting,
                    };
                    parts.push((chance.0, one.figures(self.budget)?.repeated(&count)));
                }
            }
            Members::Dice { .. } | Members::Mixed(_) if is_plain => {
                let Some(recipes) = self.exactly(|this| this.recipes(pool))? else {
                    return Ok(Figures::default());
                };
                for (recipe, chance) in recipes.chances() {
                    parts.push((chance.0, recipe.figures(self.budget)?));
                }
            }
            Members::Dice { .. } | Members::Mixed(_) | Members::Of(_) => return Ok(Figures::default()),
        }
        Ok(Figures::mixture(&parts))
    }

    fn figures_of_group(
        &mut self,
        members: &'a [(Expr, Expr)],
        modifiers: &[Modifier],
        counting: Option<Counting>,
    ) -> Flow<Figures> {
        let lots = members
            .iter()
            .map(|(times, member)| Ok((self.figures(member)?, self.figures(times)?)))
            .collect::<Flow<Vec<_>>>()?;
        if modifiers.is_empty() && counting.is_none() {
            return Ok(lots
                .iter()
                .fold(Figures::whole(0), |sum, (member, times)| sum.plus(&member.repeated(times))));
        }
        let keep = |modifier: &Modifier| {
            if let Modifier::Keep(keep, number) = *modifier { Some((keep, number as u64)) } else { None }
        };
        let fixed = |(member, times): (Figures, Figures)| {
            Some((member, times.min.filter(|min| Some(min) == times.max.as_ref())?.whole()? as u64))
        };
        let (lots, keeps): (Option<Vec<_>>, Option<Vec<_>>) =
            (lots.into_iter().map(fixed).collect(), modifiers.iter().map(keep).collect());
        Ok(lots
            .zip(keeps)
            .filter(|_| counting.is_none())
            .map(|(lots, keeps)| ranked_ends(&lots, &keeps))
            .unwrap_or_default())
    }

    /// The exact odds of a part, with everything from `top` up as `top`. They are known where explosions only raise it.
    pub(super) fn capped(&mut self, expr: &'a Expr, top: i64) -> Flow<Option<Distribution>> {
        let odds = if self.usage.recursion.is_endless(expr) {
            self.deeper(|this| this.capped_by_parts(expr, top))?
        } else {
            None
        };
        let odds =
            if odds.is_some() { odds } else { self.exact_numbers(expr)?.map(std::rc::Rc::unwrap_or_clone) };
        Ok(odds.map(|odds| if odds.max() > top { odds.map(|value| value.min(top)) } else { odds }))
    }

    /// [`Self::capped`], though it may still tell apart some outcomes past the top.
    fn capped_by_parts(&mut self, expr: &'a Expr, top: i64) -> Flow<Option<Distribution>> {
        let mixed = |parts: Option<Vec<(RBig, Distribution)>>,
                     this: &mut Self|
         -> Flow<Option<Distribution>> {
            let Some((chances, parts)): Option<(Vec<Fraction>, Vec<_>)> =
                parts.map(|parts| parts.into_iter().map(|(chance, part)| (Fraction(chance), part)).unzip())
            else {
                return Ok(None);
            };
            let unit = chances.iter().fold(dashu_int::UBig::ONE, |unit, chance| {
                (RBig::from(unit.clone()) * &chance.0).denominator() * unit
            });
            Ok(Some(mix(
                chances.iter().map(|chance| &unit / chance.denominator().0 * chance.numerator().0).zip(parts),
                this.budget,
            )?))
        };
        if let Node::Chain(first, rest) = &expr.node {
            return self.capped_chain(first, rest, top);
        } else if let Node::Math(math @ (Math::Min | Math::Max), all) = &expr.node {
            let Some(all) =
                all.iter().map(|part| self.capped(part, top)).collect::<Flow<Option<Vec<_>>>>()?
            else {
                return Ok(None);
            };
            let extreme = if *math == Math::Min { Distribution::lower_of } else { Distribution::higher_of };
            return Ok(Some(
                all[1..]
                    .iter()
                    .try_fold(all[0].clone(), |so_far, next| extreme(&so_far, next, self.budget))?,
            ));
        } else if let Node::Pool(pool) = &expr.node {
            if let Members::Group(members) = &pool.members {
                return self.capped_group(pool, members, top);
            }
            let is_plain =
                !pool.has_members(|members| members.are_no_dice() || matches!(members, Members::Group(_)));
            let Some(recipes) =
                is_plain.then(|| self.exactly(|this| this.recipes(pool))).transpose()?.flatten()
            else {
                return Ok(None);
            };
            let parts = recipes
                .chances()
                .map(|(recipe, chance)| Ok(recipe.capped(top, self.budget)?.map(|odds| (chance.0, odds))));
            return mixed(parts.collect::<Flow<_>>()?, self);
        } else if let Node::Apply(function, arguments) = &expr.node
            && matches!(self.usage.recursion.calls[*function], Calls::Process { .. })
        {
            let explored = self.exactly(|this| this.explored(*function, arguments, Want::Total))?;
            let wait =
                explored.filter(|explored| explored.is_exact_sum() && explored.graph.heights().is_none());
            return Ok(wait.map(|wait| wait.graph.capped(top, self.budget)).transpose()?.flatten());
        }
        let branches = self.branches(expr, &mut |this, branch| this.capped(branch, top))?;
        mixed(
            branches.and_then(|branches| {
                branches.into_iter().map(|(chance, odds)| Some((chance, odds?))).collect()
            }),
            self,
        )
    }

    fn least(&mut self, expr: &'a Expr) -> Flow<Option<i64>> {
        let figures = self.figures(expr)?;
        Ok(figures.min.filter(|_| !figures.may_be_fractional).and_then(|min| min.whole()))
    }

    /// Each term is capped where the least that the others can be brings the sum to the top.
    fn capped_chain(
        &mut self,
        first: &'a Expr,
        rest: &'a [(Operator, Expr)],
        top: i64,
    ) -> Flow<Option<Distribution>> {
        if let [(Operator::Multiply, second)] = rest {
            let factors = [self.capped(first, top.max(1))?, self.capped(second, top.max(1))?];
            let [Some(a), Some(b)] = factors.map(|factor| factor.filter(|factor| factor.min() >= 0)) else {
                return Ok(None);
            };
            return Ok(Some(a.times(&b, self.budget)?));
        } else if !matches!(rest[0].0, Operator::Add | Operator::Subtract) {
            return Ok(None);
        }
        let (mut sum, mut rising) = (Distribution::constant(0), Vec::new());
        for (operator, term) in
            [(Operator::Add, first)].into_iter().chain(rest.iter().map(|(operator, term)| (*operator, term)))
        {
            match (self.exact_numbers(term)?, operator == Operator::Add) {
                (Some(odds), true) => sum = sum.plus(&odds, self.budget)?,
                (Some(odds), false) => sum = sum.minus(&odds, self.budget)?,
                (None, true) => rising.push((term, self.least(term)?)),
                (None, false) => return Ok(None),
            }
        }
        let least = rising.iter().try_fold(sum.min(), |least, &(_, low)| least.checked_add(low?));
        let Some(room) = least.and_then(|least| top.checked_sub(least)).map(|room| room.max(0)) else {
            return Ok(None);
        };
        for (term, low) in rising {
            let Some(odds) = self.capped(term, low.unwrap_or(0).saturating_add(room))? else {
                return Ok(None);
            };
            let (more, enough) =
                (sum.plus(&odds, self.budget)?, (sum.min() + odds.min()).saturating_add(room));
            sum = more.map(|value| value.min(enough)).reduced();
        }
        Ok(Some(sum))
    }

    fn capped_group(
        &mut self,
        pool: &'a Pool,
        members: &'a [(Expr, Expr)],
        top: i64,
    ) -> Flow<Option<Distribution>> {
        let Some((modifiers, counting)) = self.exactly(|this| this.modifiers(pool))? else { return Ok(None) };
        let cap = match counting {
            _ if !modifiers.iter().all(Modifier::is_keep) => return Ok(None),
            None => top.max(0),
            Some(Counting::Successes { hit, miss }) => {
                miss.map_or(hit.1, |miss| miss.1.max(hit.1)).saturating_add(1)
            }
            Some(Counting::Even | Counting::Odd) => return Ok(None),
        };
        let mut parts = Vec::new();
        for (times, member) in members {
            let times = self.exactly(|this| this.count(times))?.and_then(|times| times.certain());
            let Some((times, odds)) =
                times.zip(self.capped(member, cap)?.filter(|odds| odds.min() >= 0 || counting.is_some()))
            else {
                return Ok(None);
            };
            parts.push(Part::Dice(times as u64, Die::Any(odds.into())));
        }
        Ok(Some(Recipe { parts, modifiers, counting }.total(Precision::unrounded(0), self.budget)?))
    }

    /// Two sides that are to be compared, or some of which the least is wanted. If one is exact, whatever the others show
    /// past its greatest makes no difference, and so they may be exact too.
    pub(super) fn under_a_cap(&mut self, whole: &Expr, sides: &[&'a Expr]) -> Flow<Option<Vec<Spread>>> {
        let is_endless = |side: &Expr| {
            (side.is_costly || matches!(side.node, Node::Name(name) if self.alias(name).is_some()))
                && self.usage.recursion.is_endless(side)
        };
        if self.has_own_depth
            || self.strategy.is_some()
            || !self.usage.recursion.is_endless(whole)
            || !sides.iter().any(|side| is_endless(side))
        {
            return Ok(None);
        }
        let Some(bounded) = sides.iter().position(|side| !is_endless(side)) else { return Ok(None) };
        let sides = self.attempt(TEST_WORK, |this| {
            let Some(exact) = this.exact_numbers(sides[bounded])? else { return Ok(None) };
            let capped = |(place, side): (usize, &&'a Expr)| {
                Ok(if place == bounded {
                    Some((*exact).clone())
                } else {
                    this.capped(side, exact.max().saturating_add(1))?
                }
                .map(Spread::from))
            };
            sides.iter().enumerate().map(capped).collect()
        });
        Ok(sides?.flatten())
    }

    /// The exact odds of a name that is only ever compared with known numbers, capped past the greatest of them.
    pub(super) fn for_comparisons(&mut self, name: usize, value: &'a Expr) -> Flow<Option<Spread>> {
        if self.has_own_depth
            || self.strategy.is_some()
            || !value.is_costly
            || !self.usage.recursion.is_endless(value)
        {
            return Ok(None);
        }
        let (mut uses, mut numbers) = (0, Vec::new());
        let number = |side: &Expr| match (&side.node, side.literal()) {
            (&Node::Name(other), _) if other < name && self.usage.is_outermost(other) => {
                self.names[other].whole()?.certain()
            }
            (_, literal) => literal,
        };
        let is_it = |side: &Expr| matches!(side.node, Node::Name(own) if own == name);
        let mut note = |expr: &Expr| {
            uses += usize::from(is_it(expr));
            numbers.extend(expr.comparison().and_then(|(left, _, right)| {
                if is_it(left) { number(right) } else { number(left).filter(|_| is_it(right)) }
            }));
        };
        self.syntax.trees().for_each(|tree| tree.visit(&mut note));
        let Some(top) = numbers.iter().max().filter(|_| numbers.len() == uses) else { return Ok(None) };
        Ok(self
            .attempt(TEST_WORK, |this| this.capped(value, top.saturating_add(1)))?
            .flatten()
            .map(Spread::from))
    }
}

fn operated(left: &Figures, operator: Operator, right: &Figures) -> Figures {
    let constant = right.mean.as_ref().filter(|_| right.variance == Some(RBig::ZERO));
    match (operator, constant) {
        (Operator::Add, _) => left.plus(right),
        (Operator::Subtract, _) => left.plus(&right.times(&Figures::whole(-1))),
        (Operator::Multiply, _) => left.times(right),
        (Operator::Divide, Some(divisor)) if !divisor.is_zero() => {
            left.times(&Figures::constant(RBig::ONE / divisor))
        }
        (Operator::Divide | Operator::Remainder | Operator::Power | Operator::Compare(_), _) => {
            Figures { may_be_fractional: true, ..Figures::default() }
        }
    }
}
