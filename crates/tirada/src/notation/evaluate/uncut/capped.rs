//! The exact odds of an endless part under a cap, and the tests that those make exact.

use dashu_ratio::RBig;

use crate::accuracy::Precision;
use crate::distribution::{Distribution, mix};
use crate::exact::Fraction;
use crate::notation::evaluate::spread::Spread;
use crate::notation::evaluate::{Evaluator, Flow};
use crate::notation::syntax::{
    Comparison, Counting, Definition, Expr, Math, Members, Modifier, Node, Operator, Pool,
};
use crate::notation::value::Value;
use crate::odds::Outcomes;
use crate::pool::recipe::{Die, Part, Recipe};

/// The work that may go into making a test exact.
const TEST_WORK: f64 = 5e8;
/// No wait can be followed exactly for this many steps within that.
const MOST_CAPPED_STEPS: i64 = 1_000_000;

impl<'a> Evaluator<'a, '_> {
    /// The exact odds of a part, with everything from `top` up as `top`. They are known where explosions only raise it.
    pub(in crate::notation::evaluate) fn capped(
        &mut self,
        expr: &'a Expr,
        top: i64,
    ) -> Flow<Option<Distribution>> {
        let odds = if self.plan.analysis.recursion.is_endless(expr) {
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
            let is_plain = pool.is_of_dice();
            let Some(recipes) =
                is_plain.then(|| self.exactly(|this| this.recipes(pool))).transpose()?.flatten()
            else {
                return Ok(None);
            };
            let parts = recipes
                .chances()
                .map(|(recipe, chance)| Ok(recipe.capped(top, self.budget)?.map(|odds| (chance.0, odds))));
            return mixed(parts.collect::<Flow<_>>()?, self);
        } else if let Some(wait) = self.wait(expr)? {
            // Each unit up to the top takes states of its own.
            let steps = wait.graph.all_moves().iter().map(|one| top / one.added.max(1)).min().unwrap_or(0);
            let is_near = wait.amounts.is_whole() && steps < MOST_CAPPED_STEPS;
            return Ok(is_near.then(|| wait.graph.capped(top, self.budget)).transpose()?.flatten());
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
    pub(in crate::notation::evaluate) fn under_a_cap(
        &mut self,
        whole: &Expr,
        sides: &[&'a Expr],
    ) -> Flow<Option<Vec<Spread>>> {
        let is_endless = |side: &Expr| {
            (side.is_costly || matches!(side.node, Node::Name(name) if self.alias(name).is_some()))
                && self.plan.analysis.recursion.is_endless(side)
        };
        if self.settings.has_own_depth
            || self.strategy.is_some()
            || !self.plan.analysis.recursion.is_endless(whole)
            || !sides.iter().any(|side| is_endless(side))
        {
            return Ok(None);
        }
        let Some(bounded) = sides.iter().position(|side| !is_endless(side)) else { return Ok(None) };
        let capped = self.attempt(TEST_WORK, |this| {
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
        let capped = capped?.flatten();
        if capped.is_some()
            || whole.comparison().is_none()
            || !matches!(sides[1 - bounded].node, Node::Apply(..))
        {
            return Ok(capped);
        }
        let Some(exact) = self.exactly(|this| this.value(sides[bounded]))? else { return Ok(None) };
        let numbers: Vec<Value> = exact.pairs().map(|(case, _)| case.value().clone()).collect();
        let wait = self.among_numbers(sides[1 - bounded], &numbers)?;
        Ok(wait.map(|wait| if bounded == 0 { vec![exact, wait] } else { vec![wait, exact] }))
    }

    /// The exact odds of an endless argument of a function, if the function treats all its far values alike. So
    /// `rounds(hp - d6!)` has few states, where `rounds` stops at 0 or less.
    pub(in crate::notation::evaluate) fn up_to_the_end(
        &mut self,
        function: usize,
        place: usize,
        argument: &'a Expr,
    ) -> Flow<Option<Spread>> {
        if !self.settings.must_be_exact
            || self.settings.has_own_depth
            || !argument.is_costly
            || !self.plan.analysis.recursion.is_endless(argument)
        {
            return Ok(None);
        }
        let (argument, stop) = if let Node::Math(Math::Max, all) = &argument.node
            && let (2, Some(floor)) = (all.len(), all.iter().position(|side| side.literal().is_some()))
        {
            (&all[1 - floor], Some((Comparison::AtMost, &all[floor])))
        } else {
            (argument, stopping_test(&self.plan.syntax.tables.functions[function], place))
        };
        let Some((comparison, end)) = stop else { return Ok(None) };
        let Some(end) = self.exact_numbers(end)?.and_then(|end| end.certain()) else { return Ok(None) };
        let odds = match (comparison, &argument.node) {
            (Comparison::AtLeast | Comparison::More, _) => {
                self.capped(argument, end.saturating_add((comparison == Comparison::More).into()))?
            }
            (Comparison::AtMost | Comparison::Less, Node::Chain(from, rest))
                if matches!(rest[..], [(Operator::Subtract, _)]) =>
            {
                let Some(from) = self.exact_numbers(from)? else { return Ok(None) };
                let bottom = end.saturating_sub((comparison == Comparison::Less).into());
                let taken = self.capped(&rest[0].1, from.max().saturating_sub(bottom))?;
                taken
                    .map(|taken| from.minus(&taken, self.budget))
                    .transpose()?
                    .map(|left| left.map(|left| left.max(bottom)))
            }
            (Comparison::AtMost | Comparison::Less | Comparison::Equal | Comparison::Unequal, _) => None,
        };
        Ok(odds.map(Spread::from))
    }

    /// The exact odds of a name that is only ever compared with known numbers, capped past the greatest of them.
    pub(in crate::notation::evaluate) fn for_comparisons(
        &mut self,
        name: usize,
        value: &'a Expr,
    ) -> Flow<Option<Spread>> {
        if self.settings.has_own_depth
            || self.strategy.is_some()
            || !value.is_costly
            || !self.plan.analysis.recursion.is_endless(value)
        {
            return Ok(None);
        }
        let (mut uses, mut numbers) = (0, Vec::new());
        let number = |side: &Expr| match (&side.node, side.literal()) {
            (&Node::Name(other), _) if other < name && self.plan.syntax.is_outermost(other) => {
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
        self.plan.syntax.trees().for_each(|tree| tree.visit(&mut note));
        let Some(top) = numbers.iter().max().filter(|_| numbers.len() == uses) else { return Ok(None) };
        match self.attempt(TEST_WORK, |this| this.capped(value, top.saturating_add(1)))?.flatten() {
            Some(capped) => Ok(Some(capped.into())),
            None => self.among_numbers(value, &numbers.into_iter().map(Value::Whole).collect::<Vec<_>>()),
        }
    }
}

/// The sign and the other side of a function's first test, if that is of one parameter against no other, and what the
/// function then gives does not depend on that parameter.
fn stopping_test(function: &Definition, place: usize) -> Option<(Comparison, &Expr)> {
    let (Node::If(all), parameter) = (&function.body.node, function.parameters[place]) else { return None };
    let (left, comparison, right) = all[0].comparison()?;
    let is_fixed = !right.is_costly && !right.mentions(&function.parameters);
    (matches!(left.node, Node::Name(name) if name == parameter) && is_fixed && !all[1].mentions(&[parameter]))
        .then_some((comparison, right))
}
