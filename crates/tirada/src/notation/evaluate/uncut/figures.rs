//! The true mean, variance and ends of a part.

use dashu_ratio::RBig;

use super::{Alias, PART_WORK};
use crate::accuracy::figures::{Figures, Reach};
use crate::exact::Fraction;
use crate::notation::analysis::{Calls, Want};
use crate::notation::evaluate::spread::{Case, Spread};
use crate::notation::evaluate::{Evaluator, Flow};
use crate::notation::syntax::{
    Counting, Expr, Math, Members, Modifier, Node, Operator, Pool, Statement, Target,
};
use crate::odds::Outcomes;
use crate::pool::recipe::{Part, Recipe};
use crate::pool::uncut::ranked_ends;

impl<'a> Evaluator<'a, '_> {
    pub(in crate::notation::evaluate) fn figures(&mut self, expr: &'a Expr) -> Flow<Figures> {
        // Its branches would list the hand, where its odds need only the readings.
        if let Node::Then(statement, _) = &expr.node
            && matches!(**statement, Statement::Let(Target::Name(name), _) if self.plan.analysis.usage.wants[name] == Want::Hand)
            && let Some(figures) = self.exact_figures(expr, None)?
        {
            return Ok(figures);
        } else if let Node::Name(name) = expr.node
            && let Some(Alias::Figures(figures)) = self.alias(name)
        {
            return Ok((**figures).clone());
        }
        if self.starts_a_game(expr)
            && let figures @ Figures { mean: Some(_), .. } = self.figures_of_wait(expr, None)?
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
            Node::Apply(function, _)
                if matches!(self.plan.analysis.recursion.calls[*function], Calls::Process { .. }) =>
            {
                self.figures_of_wait(expr, None)?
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
            | Node::Total(_)
            | Node::Call(..)
            | Node::Apply(..)
            | Node::Then(..)
            | Node::Retry(..)
            | Node::Choose(..) => self
                .branches(expr, &mut Self::figures)?
                .map(|parts| Figures::mixture(&parts))
                .unwrap_or_default(),
        };
        if figures.variance.is_some() {
            return Ok(figures);
        }
        Ok(self.exact_figures(expr, None)?.unwrap_or(figures))
    }

    /// Those of one place in a tuple.
    pub(in crate::notation::evaluate) fn figures_of_part(
        &mut self,
        expr: &'a Expr,
        place: usize,
    ) -> Flow<Figures> {
        let figures = if let Node::Tuple(parts) = &expr.node {
            parts.get(place).map(|part| self.figures(part)).transpose()?.unwrap_or_default()
        } else if let Node::Chain(first, rest) = &expr.node
            && matches!(rest[0].0, Operator::Add | Operator::Subtract)
        {
            let mut figures = self.figures_of_part(first, place)?;
            for (operator, term) in rest {
                figures = operated(&figures, *operator, &self.figures_of_part(term, place)?);
            }
            figures
        } else if let Some(branches) =
            self.branches(expr, &mut |this, branch| this.figures_of_part(branch, place))?
        {
            Figures::mixture(&branches)
        } else {
            self.figures_of_wait(expr, Some(place))?
        };
        if figures.variance.is_some() {
            return Ok(figures);
        }
        Ok(self.exact_figures(expr, Some(place))?.unwrap_or(figures))
    }

    /// From the odds of a part, or of one place in its tuples, if those are exact.
    fn exact_figures(&mut self, expr: &'a Expr, place: Option<usize>) -> Flow<Option<Figures>> {
        let exact = |spread: Spread| {
            let part = |(case, ways): (Case, &dashu_int::UBig)| {
                let place = place.filter(|_| !case.value().is_zero() || !case.value().is_number());
                let number = place.map_or_else(|| Ok(case.value().clone()), |place| case.value().part(place));
                Some((
                    Fraction::of(ways.clone(), spread.all_ways().clone()).0,
                    Figures::constant(number.ok()?.fraction().ok()?.0),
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
        let is_plain = pool.is_of_dice();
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
