//! Dice, groups and their modifiers.

use std::hash::Hash;
use std::rc::Rc;

use dashu_int::UBig;

use super::cases::{CASE_WORK, Weights};
use super::hands::union;
use super::ledger::Ledger;
use super::reading::{Reading, What, as_recipe};
use super::spread::{Case, Spread};
use super::view::{Form, View};
use super::{Evaluator, Flow, Stop};
use crate::accuracy::Precision;
use crate::budget::{Cost, Footprint};
use crate::distribution::Distribution;
use crate::error::{ErrorKind, Result};
use crate::notation::analysis::Want;
use crate::notation::faces;
use crate::notation::syntax::{self, Counting, Expr, Members, Modifier, Pool};
use crate::notation::value::Value;
use crate::odds::{Mixture, Odds, Outcomes, Pairing, crossed};
use crate::pool::recipe::{Die, Part, Recipe};

/// Each recipe of a pool is a case, and a costly one.
const RECIPES: Pairing = Pairing { results: Some(f64::INFINITY), work: 15.0 * CASE_WORK, bytes: 600.0 };

/// For no more counts than this, each is quicker by itself.
const FEW_COUNTS: usize = 8;

impl<'a> Evaluator<'a, '_> {
    pub(super) fn pool(&mut self, pool: &'a Pool, want: Want) -> Flow<Spread> {
        if !pool.is_of_dice() {
            return self.pool_of_any(pool, want);
        }
        let (modifiers, counting) = self.modifiers(pool)?;
        let recipes = match &pool.members {
            Members::Dice { count, die }
                if (want == Want::Total || counting.is_some())
                    && !modifiers.iter().any(Modifier::is_keep) =>
            {
                let counts = self.count(count)?;
                let dice = self.dice(die, counts.max() > 0)?;
                let recipe = |count: i64, die: &Die| Recipe {
                    parts: vec![Part::Dice(count as u64, die.clone())],
                    modifiers: modifiers.clone(),
                    counting,
                };
                if counts.len() > FEW_COUNTS && counts.span() < 4.0 * counts.len() as f64 {
                    return self.mixture(dice.pairs(), Weights::Separate, |this, die| {
                        this.random_count(pool, &counts, &recipe(1, die))
                    });
                }
                crossed(&*counts, &dice, RECIPES, |count, die| Ok(recipe(count, die)), self.budget)?
            }
            Members::Dice { .. } | Members::Mixed(_) | Members::Group(_) | Members::Of(_) => {
                self.recipes_with(pool, &modifiers, counting)?
            }
        };
        self.mixture(recipes.pairs(), Weights::Separate, |this, recipe| {
            let ledger = this.chains_of(pool, recipe)?;
            this.ledger.join(ledger);
            if recipe.counting.is_some() || want == Want::Total && !recipe.is_ranked_by_the_walk() {
                return Ok(recipe.total(this.precision(), this.budget)?.into());
            }
            let hand = this.hand_of(recipe.clone())?;
            this.as_wanted(hand.into(), want)
        })
    }

    fn hand_of(&mut self, recipe: Recipe) -> Result<View> {
        if let Some(inner) = recipe.inner_pools_to_walk() {
            let hands = inner.into_iter().map(|pool| self.hand_of(pool.clone()).map(Case::Hand));
            return recipe.modifiers.iter().try_fold(
                union(&hands.collect::<Result<Vec<_>>>()?)?,
                |hand, modifier| {
                    let Modifier::Keep(keep, number) = *modifier else { unreachable!("it only keeps") };
                    View::new(Form::Kept(hand, keep, number as u64))
                },
            );
        }
        // Explosions that add dice make many lineups, of which an estimate needs only the likelier.
        let precision = self.precision();
        if precision.fineness.is_none()
            || !recipe.has_modifier(Modifier::adds_dice)
            || recipe.has_modifier(Modifier::compounds)
        {
            return View::dice(recipe, Precision::unrounded(self.settings.depth));
        }
        self.ledger.risk.lose(1, self.settings.fineness);
        View::dice(recipe, precision)
    }

    /// The risk that a recipe's chains of explosions are cut.
    fn chains_of(&mut self, pool: &Pool, recipe: &Recipe) -> Flow<Ledger> {
        let risk = recipe.risk(self.budget).map_err(|(error, modifier)| {
            let is_the_modifiers = *error.kind() == ErrorKind::EveryFaceMatches;
            if is_the_modifiers { error.at(pool.modifier_spans().swap_remove(modifier)) } else { error }
        })?;
        // A depth of the user's is a rule of the game, so the answer under it is exact.
        if risk.cuts_chains() && !self.settings.has_own_depth {
            self.become_an_estimate()?;
        }
        Ok(Ledger { risk, ..Ledger::default() })
    }

    /// The sum of a random number of dice that each go their own way.
    fn random_count(&mut self, pool: &Pool, counts: &Distribution, one: &Recipe) -> Flow<Spread> {
        let (ledger, mean) = (self.chains_of(pool, one)?, counts.mean());
        self.ledger.add(ledger, &mean.numerator().0, &mean.denominator().0);
        let precision = self.precision();
        let die = one.total(precision.finer(counts.max() as f64), self.budget)?;
        Ok(precision.compound(counts, &die, self.budget)?.into())
    }

    pub(super) fn whole(&mut self, expr: &'a Expr) -> Flow<Rc<Distribution>> {
        let value = self.value(expr)?;
        let odd = || value.odd_one_out(Value::is_number).unwrap_or(&Value::ZERO).not_a_number();
        value.whole().ok_or_else(|| Stop::from(odd()).at(expr))
    }

    /// A number of dice or of members.
    pub(super) fn count(&mut self, expr: &'a Expr) -> Flow<Rc<Distribution>> {
        Some(self.whole(expr)?)
            .filter(|count| count.min() >= 0)
            .ok_or_else(|| Stop::from(ErrorKind::NegativeCount).at(expr))
    }

    pub(super) fn modifiers(&mut self, pool: &'a Pool) -> Flow<(Vec<Modifier>, Option<Counting>)> {
        pool.worked_out(|expr, counts_dice| {
            let value = if counts_dice { self.count(expr)? } else { self.whole(expr)? };
            value.certain().ok_or_else(|| Stop::from(ErrorKind::NotConstant).at(expr))
        })
    }

    /// The recipe of a pool of plain dice, for each value of its random counts and sides.
    pub(super) fn recipes(&mut self, pool: &'a Pool) -> Flow<Odds<Recipe>> {
        let (modifiers, counting) = self.modifiers(pool)?;
        self.recipes_with(pool, &modifiers, counting)
    }

    fn recipes_with(
        &mut self,
        pool: &'a Pool,
        modifiers: &[Modifier],
        counting: Option<Counting>,
    ) -> Flow<Odds<Recipe>> {
        let parts: Vec<Odds<Part>> = match &pool.members {
            Members::Dice { count, die } => {
                let counts = self.count(count)?;
                let dice = self.dice(die, counts.max() > 0)?;
                let part = |count, die: &Die| Ok(Part::Dice(count as u64, die.clone()));
                vec![crossed(&*counts, &dice, RECIPES, part, self.budget)?]
            }
            Members::Mixed(pools) => pools
                .iter()
                .map(|pool| Ok(self.recipes(pool)?.relabelled(Part::Pool)))
                .collect::<Flow<_>>()?,
            Members::Group(_) | Members::Of(_) => unreachable!("these are not plain dice"),
        };
        Ok(self.one_of_each(&parts)?.relabelled(|parts| Recipe {
            parts,
            modifiers: modifiers.to_vec(),
            counting,
        }))
    }

    /// The odds of which die of numbers is thrown. If none is, it may have no sides.
    pub(super) fn dice(&mut self, die: &'a syntax::Die, is_thrown: bool) -> Flow<Odds<Die>> {
        let syntax::Die::Sides(sides) = die else {
            let numbers = |faces: &Spread| {
                Die::Any(faces.whole().unwrap_or_else(|| unreachable!("the faces are numbers")))
            };
            return Ok(self.listed_dice(die)?.map(numbers));
        };
        let all = self.whole(sides)?;
        if all.min() < i64::from(is_thrown) {
            return Err(Stop::from(ErrorKind::NoSides).at(sides));
        }
        Ok(Odds::from(&*all).map(|&sides| Die::Fair(sides.max(1) as u64)))
    }

    /// The faces of a die for each value of its computed weights.
    fn listed_dice(&mut self, die: &'a syntax::Die) -> Flow<Odds<Spread>> {
        let listed = if let syntax::Die::Listed(faces) = die { &faces[..] } else { &[] };
        let weights = self.values(faces::computed_weights(listed))?;
        let as_odds = |weight: &Spread| {
            Odds::gathered(weight.pairs().map(|(case, ways)| (case.value().clone(), ways.clone())))
        };
        let (cases, _) =
            self.one_of_each(&weights.iter().filter_map(as_odds).collect::<Vec<_>>())?.into_parts();
        let mut dice = Mixture::new();
        for (weights, ways) in cases {
            let faces = faces::of_die(die, &weights, &self.plan.words, self.budget)?;
            let faces = match faces
                .iter()
                .map(|(face, ways)| Some((face.as_whole()?, ways.clone())))
                .collect::<Option<Vec<_>>>()
            {
                Some(numbers) => {
                    Distribution::from_pairs(numbers, faces.iter().map(|(_, ways)| ways).sum()).into()
                }
                None => Odds::gathered(faces.into_iter().map(|(face, ways)| (Case::Value(face), ways)))
                    .ok_or(ErrorKind::NoSides)?
                    .into(),
            };
            dice.add_certain(faces, ways);
        }
        Ok(dice.into_odds())
    }

    /// Every way to take one of each.
    fn one_of_each<T: Clone + Eq + Hash + Footprint>(&mut self, choices: &[Odds<T>]) -> Result<Odds<Vec<T>>> {
        let ways: f64 = choices.iter().map(|choice| choice.len() as f64).product();
        self.budget.admit(Cost { outcomes: ways, bytes: ways * RECIPES.bytes, work: ways * RECIPES.work })?;
        let mut all = Odds::certain(Vec::new());
        for choice in choices {
            all = match choice.only() {
                // A long list has many of these, and copying it for each would take quadratic time.
                Some(only) if choice.all_ways().is_one() => all.relabelled(|mut taken| {
                    taken.push(only.clone());
                    taken
                }),
                _ => {
                    let longer =
                        |taken: &Vec<T>, next: &T| Ok([&taken[..], std::slice::from_ref(next)].concat());
                    crossed(&all, choice, RECIPES, longer, self.budget)?
                }
            };
        }
        Ok(all)
    }

    /// A pool with totals, words, tuples or other hands in it.
    fn pool_of_any(&mut self, pool: &'a Pool, want: Want) -> Flow<Spread> {
        if let (Members::Dice { count, die }, [], None, Want::Total) =
            (&pool.members, &pool.modifiers[..], &pool.count, want)
            && count.literal() == Some(1)
        {
            let dice = self.listed_dice(die)?;
            return self.mixture(dice.pairs(), Weights::Separate, |_, faces| Ok(faces.clone()));
        }
        let (modifiers, counting) = self.modifiers(pool)?;
        let hands = self.members(&pool.members)?;
        self.each_case(&hands, &mut |this, case| {
            let hands = this.modified(case.into_hand()?, &modifiers)?;
            let Some(counting) = counting else { return this.as_wanted(hands, want) };
            this.each_view(&hands, &mut |this, view| {
                this.checked(view, &|face| face.score(counting).map(drop), &mut |this, view| {
                    this.read(Reading::of(What::Counted(counting), view))
                })
            })
        })
    }

    fn members(&mut self, members: &'a Members) -> Flow<Spread> {
        match members {
            Members::Dice { count, die } => {
                let (counts, dice) = (Spread::Whole(self.count(count)?), self.listed_dice(die)?);
                self.mixture(dice.pairs(), Weights::Separate, |this, faces| {
                    this.each_case(&counts, &mut |this, count| {
                        Ok(this.thrown(&[(faces.clone(), count.value().whole()? as u64)])?.into())
                    })
                })
            }
            Members::Group(members) => {
                let (mut counts, mut totals) = (Vec::new(), Vec::new());
                for (times, member) in members {
                    let count = self.count(times)?;
                    let (total, ledger) = self.by_itself(|this| this.value(member))?;
                    self.ledger.add(ledger, &UBig::from(count.max() as u64), &UBig::ONE);
                    counts.push(Spread::from(Rc::unwrap_or_clone(count)));
                    totals.push(total);
                }
                self.across(&counts, &mut |this, counts| {
                    let lots = totals
                        .iter()
                        .zip(counts)
                        .map(|(total, count)| Ok((total.clone(), count.value().whole()? as u64)));
                    Ok(this.thrown(&lots.collect::<Result<Vec<_>>>()?)?.into())
                })
            }
            Members::Mixed(pools) => {
                let hands = pools
                    .iter()
                    .map(|pool| self.pool(pool, Want::Hand).map_err(|stop| stop.within(&pool.span)))
                    .collect::<Flow<Vec<_>>>()?;
                self.across(&hands, &mut |_, cases| Ok(union(cases)?.into()))
            }
            Members::Of(hand) => self.wanted(hand, Want::Hand),
        }
    }

    /// The hands that some keeps and caps leave of one.
    fn modified(&mut self, view: View, modifiers: &[Modifier]) -> Flow<Spread> {
        let Some((&modifier, later)) = modifiers.split_first() else { return Ok(view.into()) };
        if let Modifier::Keep(keep, number) = modifier {
            return self.kept(view, keep, number as u64, &mut |this, view| this.modified(view, later));
        }
        // Only a group's totals come here to be raised or capped.
        let bounds = modifier.bounds().unwrap_or((i64::MIN, i64::MAX));
        let changed = match as_recipe(&view, &mut Vec::new()) {
            Some(recipe) => {
                self.hand_of(Recipe { modifiers: [&recipe.modifiers[..], &[modifier]].concat(), ..recipe })?
            }
            None => self.mapped(view, &mut |face| face.clamped(bounds))?,
        };
        self.modified(changed, later)
    }

    /// The hand of so many separate throws of each spread. One that is rejected adds no member.
    pub(super) fn thrown(&mut self, lots: &[(Spread, u64)]) -> Result<View> {
        // Dice that are alike are added far quicker together than one at a time.
        let mut lots = lots.to_vec();
        lots.dedup_by(|(later, more), (earlier, count)| {
            let is_alike =
                later == earlier || later.whole().is_some_and(|later| Some(later) == earlier.whole());
            is_alike && count.checked_add(*more).map(|both| *count = both).is_some()
        });
        let recipe = |parts| Recipe { parts, modifiers: Vec::new(), counting: None };
        let member = |case: &Case| if let Case::Value(value) = case { Some(value.clone()) } else { None };
        if lots.iter().all(|(spread, _)| matches!(spread, Spread::Sure(_))) {
            return View::of(lots.iter().flat_map(|(spread, count)| {
                spread.pairs().filter_map(move |(case, _)| Some((member(&case)?, *count)))
            }));
        } else if let Some(parts) =
            lots.iter().map(|(spread, count)| Some(Part::Dice(*count, Die::Any(spread.whole()?)))).collect()
        {
            return self.hand_of(recipe(parts));
        }
        // Other faces are thrown as their places in a table.
        let mut faces: Vec<Option<Value>> =
            lots.iter().flat_map(|(spread, _)| spread.pairs()).map(|(case, _)| member(&case)).collect();
        self.budget.spend(CASE_WORK * faces.len() as f64)?;
        faces.sort();
        faces.dedup();
        let part = |(spread, count): &(Spread, u64)| {
            let place = |case: Case| faces.partition_point(|face| *face < member(&case)) as i64;
            let die = Distribution::from_pairs(
                spread.pairs().map(|(case, ways)| (place(case), ways.clone())),
                spread.all_ways().clone(),
            );
            Part::Dice(*count, Die::Any(Rc::new(die)))
        };
        let dice = self.hand_of(recipe(lots.iter().map(part).collect()))?;
        View::new(Form::Mapped(dice, (0..).map(Value::Whole).zip(faces).collect()))
    }
}
