//! One value read from a hand, and its odds where a kernel gives them faster than the joint walk.

use dashu_int::UBig;
use smallvec::SmallVec;

use super::hand::Hand;
use super::packing::{self, Packing};
use super::spread::{Case, Spread};
use super::view::{Form, Owner, View, image};
use crate::accuracy::Precision;
use crate::budget::{Budget, MAX_OUTCOMES};
use crate::distribution::Distribution;
use crate::error::{ErrorKind, Result};
use crate::notation::packs;
use crate::notation::syntax::{Counting, Modifier, Point};
use crate::notation::value::Value;
use crate::pool::kind::{Kind, sorted_rolls};
use crate::pool::recipe::{self, Die, Part, Recipe, Thrown};
use crate::pool::shapes::Shape;
use crate::pool::{hands, keep};

/// The memory of a listed hand, beside its members.
const VIEW_BYTES: f64 = 200.0;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Reading {
    pub(super) what: What,
    /// Two for a duel or a score, and otherwise one.
    pub(super) views: SmallVec<[View; 2]>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum What {
    /// Of a hand that has one member at most, or whose members are whole numbers or tuples of them.
    Total,
    Counted(Counting),
    Size,
    IsEmpty,
    Shape(Shape),
    /// The sum over its faces of a score for their copies. The second view has a tuple of a face, its copies and their
    /// score, for each that is not 0.
    Scored,
    /// Its strength as a poker hand.
    Poker,
    /// The hand itself.
    Members,
}

impl Reading {
    pub(super) fn of(what: What, view: View) -> Self {
        Self { what, views: [view].into_iter().collect() }
    }

    /// For [`What::Scored`].
    pub(super) fn score(&self, face: &Value, copies: u64) -> i64 {
        let (scores, wanted) = (
            self.views[1].known().map_or(&[][..], Hand::members),
            [face.clone(), Value::Whole(copies as i64)],
        );
        let parts = |entry: &(Value, u64)| entry.0.parts(3).unwrap_or_default();
        let place = scores.binary_search_by(|entry| parts(entry)[..2].cmp(&wanted));
        place.ok().and_then(|place| parts(&scores[place])[2].as_whole()).unwrap_or(0)
    }

    /// What it reads, if that does not depend on any throw.
    pub(super) fn known(&self) -> Result<Option<Case>> {
        let view = &self.views[0];
        let number = match (self.what, view.known(), view.size()) {
            (What::Size, _, Some(size)) => size as i64,
            (What::IsEmpty, _, Some(size)) => (size == 0).into(),
            (What::Members, Some(_), _) => return Ok(Some(Case::Hand(view.clone()))),
            (What::Total, Some(hand), _) => return hand.total().map(|total| Some(Case::Value(total))),
            (What::Scored, Some(hand), _) => {
                hand.members().iter().map(|(face, copies)| self.score(face, *copies)).sum()
            }
            (What::Poker, Some(hand), _) => {
                packs::poker_strength(hand.members().iter().map(|(card, copies)| (card, *copies)))?.whole()?
            }
            (What::Counted(counting), Some(hand), _) => hand
                .members()
                .iter()
                .map(|(member, copies)| Ok(member.score(counting)? * *copies as i64))
                .sum::<Result<_>>()?,
            (What::Shape(Shape::LargestSet), Some(hand), _) => {
                hand.members().iter().map(|&(_, copies)| copies).max().unwrap_or(0) as i64
            }
            (What::Shape(Shape::LongestStraight), Some(hand), _) => hand.longest_straight() as i64,
            (What::Shape(Shape::Duel), Some(hand), _) => match self.views[1].known() {
                Some(other) => hand.duel(other) as i64,
                None => return Ok(None),
            },
            (_, None, _) | (What::Size | What::IsEmpty, _, None) => return Ok(None),
        };
        Ok(Some(Case::Value(Value::Whole(number))))
    }

    /// Its odds by itself, if a kernel suits it.
    pub(super) fn by_kernel(&self, precision: Precision, budget: &mut Budget) -> Result<Option<Spread>> {
        let (view, mut owners) = (&self.views[0], Vec::new());
        let counted = |view: &View, counting| {
            Some(Recipe {
                counting,
                ..as_recipe(view, &mut Vec::new()).filter(|recipe| !recipe.is_ranked_by_the_walk())?
            })
        };
        let recipe = match (self.what, view.form()) {
            (What::Total, _) => counted(view, None),
            (What::Counted(counting), _) => counted(view, Some(counting)),
            (What::Size, Form::Only(inner, comparison, Value::Whole(number))) => {
                counted(inner, Some(Counting::Successes { hit: Point(*comparison, *number), miss: None }))
            }
            (What::Shape(shape), _) => {
                let recipes =
                    self.views.iter().map(|view| as_recipe(view, &mut owners)).collect::<Option<Vec<_>>>();
                return recipes
                    .filter(|recipes| recipes.iter().all(|recipe| recipe.inner_pools_to_walk().is_none()))
                    .map(|recipes| Ok(recipe::shape_of(shape, &recipes, precision, budget)?.into()))
                    .transpose();
            }
            (What::Size, _) => None,
            (What::Members, Form::Deal(_, from, count))
                if from.known().is_some_and(|pack| fewest_deals(pack, *count) > MAX_OUTCOMES as f64) =>
            {
                return Err(ErrorKind::TooManyHands { limit: MAX_OUTCOMES }.into());
            }
            (What::Members, Form::Dice(_, dice)) if dice.recipe.size().is_some() => {
                return alike_hands(dice.lineups(budget)?, budget);
            }
            (What::IsEmpty | What::Members | What::Poker | What::Scored, _) => return Ok(None),
        };
        if let Some(recipe) = recipe {
            return Ok(Some(recipe.total(precision, budget)?.into()));
        } else if let (What::Total, Form::Kept(deal, keep, number)) = (self.what, view.form())
            && let Form::Deal(_, from, count) = deal.form()
            && let Some(pack) = from.known().filter(|_| from.is_whole())
        {
            let (pack, kept) =
                (numbered(pack, |_, face| face.as_whole().unwrap_or(0)), keep.of_many(*count, *number));
            return Ok(Some(
                keep::sum(&[dealt(pack, *count)?], kept.start as usize..kept.end as usize, budget)?.into(),
            ));
        }
        self.die_by_die(budget)
    }

    /// A sum over dice that all count, of something that each is worth by itself, is a sum of separate rolls.
    fn die_by_die(&self, budget: &mut Budget) -> Result<Option<Spread>> {
        let (mut view, mut changes) = (&self.views[0], Vec::new());
        while let Form::Mapped(inner, _) | Form::Only(inner, ..) = view.form() {
            changes.push(view.form());
            view = inner;
        }
        let Form::Dice(_, dice) = view.form() else { return Ok(None) };
        let Some(size) = dice.recipe.size().filter(|_| !dice.recipe.has_modifier(Modifier::is_keep)) else {
            return Ok(None);
        };
        let member = |face: i64| {
            changes.iter().rev().try_fold(Value::Whole(face), |face, change| {
                if let Form::Mapped(_, mapping) = change {
                    return image(mapping, &face).cloned();
                }
                let Form::Only(_, comparison, value) = change else { return None };
                face.passes(*comparison, value).unwrap_or(false).then_some(face)
            })
        };
        let faces = self.views[0].faces(budget)?;
        let mut packing = None;
        if self.what == What::Total && !faces.iter().all(|face| face.as_whole().is_some()) {
            // Only a hand that always has a tuple in it is sure to add up to one.
            let ends = packing::ends(faces.iter())
                .filter(|_| self.views[0].size() > Some(0) && !faces.contains(&Value::ZERO));
            let times =
                |(low, high)| (i128::from(low) * i128::from(size), i128::from(high) * i128::from(size));
            packing = ends.and_then(|ends| Packing::new(ends.into_iter().map(times)));
            if packing.is_none() {
                return Ok(None);
            }
        }
        let worth = |face: i64| match (member(face), self.what, &packing) {
            (None, ..) => Some(0),
            (Some(member), _, Some(packing)) => packing.packed(&member),
            (Some(member), What::Counted(counting), _) => member.score(counting).ok(),
            (Some(member), What::Total, _) => member.as_whole(),
            (
                Some(_),
                What::Size | What::IsEmpty | What::Shape(_) | What::Poker | What::Scored | What::Members,
                _,
            ) => Some(1),
        };
        let [(kinds, kept, _)] = dice.lineups(budget)? else { return Ok(None) };
        let kinds = kinds
            .iter()
            .map(|kind| Ok(Kind::dice(kind.faces.checked_map(worth)?, kind.count)))
            .collect::<Result<Vec<_>>>()?;
        let sums = keep::sum(&kinds, kept.clone(), budget)?;
        Ok(Some(match packing {
            Some(packing) => packing.unpacked(&sums, budget)?,
            None => sums.into(),
        }))
    }
}

/// A lower bound on the hands that a pack can deal: those in which no card comes twice.
pub(super) fn fewest_deals(pack: &Hand, count: u64) -> f64 {
    let different = pack.members().len();
    let cards = count.min(pack.size() - count).min(different as u64 / 2) as usize;
    sorted_rolls(cards, different - cards + 1)
}

/// A pack as a distribution, with a number in place of each card, which `number` is given with its place.
pub(super) fn numbered(pack: &Hand, number: impl Fn(usize, &Value) -> i64) -> Distribution {
    let cards = pack
        .members()
        .iter()
        .enumerate()
        .map(|(place, (card, copies))| (number(place, card), UBig::from(*copies)));
    Distribution::from_sorted(cards, pack.size().into())
}

pub(super) fn dealt(pack: impl Into<std::rc::Rc<Distribution>>, count: u64) -> Result<Kind> {
    let count = u32::try_from(count).map_err(|_| ErrorKind::TooManyDice { limit: u32::MAX })?;
    Ok(Kind::deal(pack, count as usize))
}

/// The view as a recipe, if it is only dice and whole numbers, joined and kept. `owners` gathers its supplies, of which
/// none may come twice.
pub(super) fn as_recipe(view: &View, owners: &mut Vec<Owner>) -> Option<Recipe> {
    let plain = |parts| Some(Recipe { parts, modifiers: Vec::new(), counting: None });
    match view.form() {
        Form::Dice(owner, _) if owners.contains(owner) => None,
        Form::Dice(owner, dice) => {
            owners.push(*owner);
            Some(dice.recipe.clone())
        }
        // The kernels take time for each kind of die.
        Form::Known(hand) if view.is_whole() && (1..=3).contains(&hand.members().len()) => {
            let sure = |(face, copies): &(Value, u64)| {
                Some(Part::Dice(*copies, Die::Any(Distribution::constant(face.as_whole()?).into())))
            };
            plain(hand.members().iter().map(sure).collect::<Option<_>>()?)
        }
        Form::Union(all) => {
            plain(all.iter().map(|view| as_recipe(view, owners).map(Part::Pool)).collect::<Option<_>>()?)
        }
        Form::Kept(inner, keep, number) => {
            let mut recipe = as_recipe(inner, owners)?;
            recipe.modifiers.push(Modifier::Keep(*keep, *number as i64));
            Some(recipe)
        }
        Form::Known(_)
        | Form::Deal(..)
        | Form::Mapped(..)
        | Form::Only(..)
        | Form::Without(..)
        | Form::Common(..)
        | Form::Unique(_)
        | Form::Sets(_) => None,
    }
}

/// The hands of dice that are all alike and all kept, which need no walk.
fn alike_hands(lineups: &[Thrown], budget: &mut Budget) -> Result<Option<Spread>> {
    let [(kinds, kept, _)] = lineups else { return Ok(None) };
    let [kind] = &kinds[..] else { return Ok(None) };
    if kept.len() != kind.count {
        return Ok(None);
    }
    let faces: Vec<i64> = kind.faces.pairs().map(|(face, _)| face).collect();
    let hand = |members: &mut dyn Iterator<Item = (usize, usize)>| {
        let members = members.map(|(face, copies)| (Value::Whole(faces[face]), copies as u64));
        Ok(Case::Hand(View::new(Form::Known(Hand::of(members)?))?))
    };
    let bytes = VIEW_BYTES + (faces.len().min(kind.count) * size_of::<(Value, u64)>()) as f64;
    Ok(Some(hands::listed(kind, hand, bytes, budget)?.into()))
}
