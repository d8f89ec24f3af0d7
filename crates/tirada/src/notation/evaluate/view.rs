//! A hand that is not looked at until something is read from it.
//!
//! A view says how a hand comes from some dice and deals, its supplies. A supply starts loose: it belongs to this view
//! alone, and is numbered within it. Once the view has a name, its supplies lie on a table (see `tables`), and every view
//! made from that name shares them.

use std::cell::OnceCell;
use std::hash::{BuildHasher, Hash, Hasher};
use std::rc::Rc;

use rustc_hash::FxBuildHasher;

use super::footprint::shared_bytes;
use super::hand::Hand;
use crate::accuracy::Precision;
use crate::budget::{Budget, Cost, Footprint, MAX_NESTING, block_bytes};
use crate::error::{ErrorKind, Result};
use crate::notation::syntax::{Comparison, Keep};
use crate::notation::value::Value;
use crate::pool::kind::sorted_rolls;
use crate::pool::recipe::{Recipe, Thrown};

/// A view that is built from itself again and again doubles each time.
const MOST_NODES: u32 = 100_000;

#[derive(Clone)]
pub(super) struct View(Rc<Node>);

struct Node {
    form: Form,
    hash: u64,
    /// One more than the highest number of a loose supply in it.
    loose: u32,
    /// The first and the last table that it has a supply on.
    tables: Option<(usize, usize)>,
    /// A bit for each of its supplies that lie on tables. Some may share a bit.
    supplies: u64,
    size: Option<u64>,
    is_whole: bool,
    nodes: u32,
    depth: usize,
    faces: OnceCell<Rc<[Value]>>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Form {
    Known(Hand),
    Dice(Owner, Rc<Dice>),
    /// So many cards from a view that is a [`View::rest_of_pack`].
    Deal(Owner, View, u64),
    Mapped(View, Rc<Mapping>),
    Only(View, Comparison, Value),
    Union(Vec<View>),
    Without(View, View),
    Common(View, View),
    Unique(View),
    Sets(View),
    Kept(View, Keep, u64),
}

/// Each face that a hand may hold, ascending, with what takes its place, if anything does.
pub(super) type Mapping = [(Value, Option<Value>)];

/// What tells one supply from another that is just like it.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Owner {
    pub(super) table: Option<usize>,
    pub(super) number: u32,
}

pub(super) struct Dice {
    pub(super) recipe: Recipe,
    /// With a fineness, its lineups leave out those that are lost in one slack.
    precision: Precision,
    lineups: OnceCell<Vec<Thrown>>,
}

impl Dice {
    pub(super) fn lineups(&self, budget: &mut Budget) -> Result<&[Thrown]> {
        if let Some(lineups) = self.lineups.get() {
            return Ok(lineups);
        }
        let lineups = self.recipe.lineups(self.precision, budget)?;
        Ok(self.lineups.get_or_init(|| lineups))
    }
}

impl PartialEq for Dice {
    fn eq(&self, other: &Self) -> bool {
        self.recipe == other.recipe && self.precision.fineness == other.precision.fineness
    }
}

impl Eq for Dice {}

impl Hash for Dice {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.recipe.hash(state);
    }
}

impl PartialEq for View {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0) || self.0.hash == other.0.hash && self.0.form == other.0.form
    }
}

impl Eq for View {}

impl Hash for View {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash.hash(state);
    }
}

/// What it shares with other views, as a deal does its pack, is divided among them.
impl Footprint for View {
    fn heap_bytes(&self) -> f64 {
        let own = match self.form() {
            Form::Known(hand) => hand.heap_bytes(),
            Form::Dice(_, dice) => {
                (shared_bytes(dice) + dice.recipe.heap_bytes()) / Rc::strong_count(dice) as f64
            }
            Form::Mapped(_, mapping) => shared_bytes(mapping) / Rc::strong_count(mapping) as f64,
            Form::Union(all) => block_bytes(size_of_val(&all[..])),
            Form::Deal(..)
            | Form::Only(..)
            | Form::Without(..)
            | Form::Common(..)
            | Form::Unique(_)
            | Form::Sets(_)
            | Form::Kept(..) => 0.0,
        };
        // Going through a pack for each deal from it would be slow, so only what is hardly shared is measured.
        let share = |inner: &Self| match Rc::strong_count(&inner.0) {
            owners @ ..=3 => inner.heap_bytes() / owners as f64,
            _ => 0.0,
        };
        shared_bytes(&self.0) + own + self.form().inner().map(share).sum::<f64>()
    }
}

pub(super) fn image<'a>(mapping: &'a Mapping, face: &Value) -> Option<&'a Value> {
    mapping[mapping.binary_search_by(|(from, _)| from.cmp(face)).ok()?].1.as_ref()
}

impl Form {
    pub(super) fn inner(&self) -> impl Iterator<Item = &View> {
        let (some, another) = match self {
            Self::Known(_) | Self::Dice(..) => (&[][..], None),
            Self::Union(all) => (&all[..], None),
            Self::Without(first, second) | Self::Common(first, second) => {
                (std::slice::from_ref(first), Some(second))
            }
            Self::Deal(_, one, _)
            | Self::Mapped(one, _)
            | Self::Only(one, ..)
            | Self::Unique(one)
            | Self::Sets(one)
            | Self::Kept(one, ..) => (&[][..], Some(one)),
        };
        some.iter().chain(another)
    }

    fn owner(&self) -> Option<Owner> {
        if let Self::Dice(owner, _) | Self::Deal(owner, ..) = self { Some(*owner) } else { None }
    }

    /// The hand, if all that it is made from is known.
    fn worked_out(&self) -> Result<Option<Hand>> {
        if self.owner().is_some() || !self.inner().all(|inner| inner.known().is_some()) {
            return Ok(None);
        }
        let hands: Vec<&Hand> = self.inner().filter_map(View::known).collect();
        let members = || hands.iter().flat_map(|hand| hand.members());
        Ok(Some(match self {
            Self::Known(_) | Self::Dice(..) | Self::Deal(..) => return Ok(None),
            Self::Mapped(_, mapping) => Hand::of(
                members().filter_map(|(face, copies)| Some((image(mapping, face)?.clone(), *copies))),
            )?,
            Self::Only(_, comparison, other) => {
                hands[0].thinned(
                    |face, copies| if face.passes(*comparison, other).unwrap_or(false) { copies } else { 0 },
                )
            }
            Self::Union(_) => Hand::of(members().cloned())?,
            Self::Without(..) => hands[0].without(hands[1]),
            Self::Common(..) => hands[0].common(hands[1]),
            Self::Unique(_) => hands[0].thinned(|_, _| 1),
            Self::Sets(_) => Hand::of(members().map(|&(_, copies)| (Value::Whole(copies as i64), 1)))?,
            Self::Kept(_, keep, number) => hands[0].kept(*keep, *number),
        }))
    }

    fn size(&self) -> Option<u64> {
        match self {
            Self::Known(hand) => Some(hand.size()),
            Self::Dice(_, dice) => dice.recipe.size(),
            Self::Deal(_, _, count) => Some(*count),
            Self::Mapped(inner, mapping) => {
                inner.size().filter(|_| mapping.iter().all(|(_, image)| image.is_some()))
            }
            Self::Union(all) => all.iter().try_fold(0u64, |size, view| size.checked_add(view.size()?)),
            Self::Kept(inner, keep, number) => {
                inner.size().map(|size| keep.of_many(size, *number)).map(|kept| kept.end - kept.start)
            }
            Self::Without(..) => {
                let (pack, deals) = self.rest_of_pack()?;
                deals.iter().try_fold(pack.size(), |size, deal| size.checked_sub(deal.size()?))
            }
            Self::Only(..) | Self::Common(..) | Self::Unique(_) | Self::Sets(_) => None,
        }
    }

    fn is_whole(&self) -> bool {
        match self {
            Self::Known(hand) => hand.members().iter().all(|(face, _)| face.as_whole().is_some()),
            Self::Dice(..) | Self::Sets(_) => true,
            Self::Mapped(_, mapping) => {
                mapping.iter().flat_map(|(_, image)| image).all(|face| face.as_whole().is_some())
            }
            Self::Without(first, _) => first.is_whole(),
            Self::Deal(..)
            | Self::Only(..)
            | Self::Union(_)
            | Self::Common(..)
            | Self::Unique(_)
            | Self::Kept(..) => self.inner().all(View::is_whole),
        }
    }

    /// See [`View::rest_of_pack`].
    fn rest_of_pack(&self) -> Option<(&Hand, Vec<&View>)> {
        let (mut form, mut deals) = (self, Vec::new());
        while let Self::Without(rest, deal) = form {
            let Self::Deal(_, from, _) = deal.form() else { return None };
            deals.push((from.rest_of_pack()?, deal));
            form = rest.form();
        }
        let Self::Known(pack) = form else { return None };
        deals.sort_by_key(|((_, earlier), _)| earlier.len());
        let in_order: Vec<&View> = deals.iter().map(|&(_, deal)| deal).collect();
        let follow = deals.iter().enumerate().all(|(place, ((own, earlier), _))| {
            (std::ptr::eq(*own, pack) || *own == pack) && *earlier == in_order[..place]
        });
        follow.then_some((pack, in_order))
    }
}

impl View {
    /// Any loose supplies of the form's inner views must already be numbered as in one view. See [`Self::apart`].
    pub(super) fn new(form: Form) -> Result<Self> {
        let form = form.worked_out()?.map_or(form, Form::Known);
        let (own, inner) = (form.owner(), || form.inner().map(|inner| &inner.0));
        let tables = inner()
            .filter_map(|inner| inner.tables)
            .chain(own.and_then(|own| Some((own.table?, own.table?))));
        let own_loose = own.filter(|own| own.table.is_none()).map(|own| own.number + 1);
        let own_bit = own.filter(|own| own.table.is_some()).map_or(0, |own| 1 << (own.number % u64::BITS));
        let node = Node {
            hash: FxBuildHasher.hash_one(&form),
            loose: inner().map(|inner| inner.loose).chain(own_loose).max().unwrap_or(0),
            tables: tables.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))),
            supplies: inner().fold(own_bit, |supplies, inner| supplies | inner.supplies),
            size: form.size(),
            is_whole: form.is_whole(),
            nodes: inner().fold(1, |nodes: u32, inner| nodes.saturating_add(inner.nodes)),
            depth: inner().map(|inner| inner.depth + 1).max().unwrap_or(0),
            faces: OnceCell::new(),
            form,
        };
        if node.nodes > MOST_NODES || node.depth > MAX_NESTING {
            return Err(ErrorKind::TooDeep { limit: MAX_NESTING }.into());
        }
        Ok(Self(Rc::new(node)))
    }

    pub(super) fn of(members: impl IntoIterator<Item = (Value, u64)>) -> Result<Self> {
        Self::new(Form::Known(Hand::of(members)?))
    }

    pub(super) fn dice(recipe: Recipe, precision: Precision) -> Result<Self> {
        Self::new(Form::Dice(Owner::default(), Rc::new(Dice { recipe, precision, lineups: OnceCell::new() })))
    }

    /// Renumbers the loose supplies of views that came about separately, so that they can go into one.
    pub(super) fn apart(views: &mut [Self]) -> Result<()> {
        let mut used = 0;
        for view in views.iter_mut().filter(|view| view.loose() > 0) {
            if used > 0 {
                *view = view.with_owners(&|owner| Owner {
                    number: owner.number + if owner.table.is_none() { used } else { 0 },
                    ..owner
                })?;
            }
            used = view.loose();
        }
        Ok(())
    }

    pub(super) fn with_owners(&self, change: &dyn Fn(Owner) -> Owner) -> Result<Self> {
        if self.known().is_some() {
            return Ok(self.clone());
        }
        let mut form = self.with_inner(|inner| inner.with_owners(change))?;
        if let Form::Dice(owner, _) | Form::Deal(owner, ..) = &mut form {
            *owner = change(*owner);
        }
        Self::new(form)
    }

    /// Its form, with something else in place of each inner view.
    pub(super) fn with_inner<E>(&self, mut change: impl FnMut(&Self) -> Result<Self, E>) -> Result<Form, E> {
        let mut form = self.0.form.clone();
        match &mut form {
            Form::Known(_) | Form::Dice(..) => {}
            Form::Union(all) => {
                all.iter_mut().try_for_each(|one| change(one).map(|changed| *one = changed))?;
            }
            Form::Without(first, second) | Form::Common(first, second) => {
                (*first, *second) = (change(first)?, change(second)?);
            }
            Form::Deal(_, one, _)
            | Form::Mapped(one, _)
            | Form::Only(one, ..)
            | Form::Unique(one)
            | Form::Sets(one)
            | Form::Kept(one, ..) => {
                *one = change(one)?;
            }
        }
        Ok(form)
    }

    /// Has the budget [track](Budget::track) it, and gives the bytes that it does not.
    pub(super) fn tracked(&self, budget: &mut Budget) -> Result<f64> {
        if budget.is_tracking(&self.0) { Ok(0.0) } else { budget.track(&self.0, self.heap_bytes()) }
    }

    pub(super) fn form(&self) -> &Form {
        &self.0.form
    }

    pub(super) fn known(&self) -> Option<&Hand> {
        if let Form::Known(hand) = self.form() { Some(hand) } else { None }
    }

    /// How many numbers its loose supplies take up.
    pub(super) fn loose(&self) -> u32 {
        self.0.loose
    }

    /// The first and the last table that it has a supply on.
    pub(super) fn tables(&self) -> Option<(usize, usize)> {
        self.0.tables
    }

    /// Two views of one table share no supply if they share none of these bits.
    pub(super) fn supply_bits(&self) -> u64 {
        self.0.supplies
    }

    /// Its number of members, if that is always the same.
    pub(super) fn size(&self) -> Option<u64> {
        self.0.size
    }

    /// Whether its members are sure to be whole numbers, which is known without working out its faces.
    pub(super) fn is_whole(&self) -> bool {
        self.0.is_whole
    }

    /// Whether any of its dice leave their unlikeliest lineups out.
    pub(super) fn drops_unlikely_hands(&self) -> bool {
        matches!(self.form(), Form::Dice(_, dice) if dice.precision.fineness.is_some())
            || self.form().inner().any(Self::drops_unlikely_hands)
    }

    /// If it is a known pack less some deals, of which each was made from what the ones before it left: the pack, and
    /// those deals in order.
    pub(super) fn rest_of_pack(&self) -> Option<(&Hand, Vec<&Self>)> {
        self.form().rest_of_pack()
    }

    /// Every member that it can have, ascending, and perhaps some that it cannot.
    pub(super) fn faces(&self, budget: &mut Budget) -> Result<Rc<[Value]>> {
        if let Some(faces) = self.0.faces.get() {
            return Ok(Rc::clone(faces));
        }
        let mut faces: Vec<Value> = Vec::new();
        match self.form() {
            Form::Known(hand) => faces.extend(hand.members().iter().map(|(face, _)| face.clone())),
            Form::Dice(_, dice) => {
                let kinds = dice.lineups(budget)?.iter().flat_map(|(kinds, ..)| kinds);
                faces.extend(kinds.flat_map(|kind| kind.faces.pairs()).map(|(face, _)| Value::Whole(face)));
            }
            Form::Mapped(_, mapping) => faces.extend(mapping.iter().filter_map(|(_, image)| image.clone())),
            Form::Only(inner, comparison, other) => {
                faces.extend(
                    inner
                        .faces(budget)?
                        .iter()
                        .filter(|face| face.passes(*comparison, other).unwrap_or(false))
                        .cloned(),
                );
            }
            Form::Union(all) => all
                .iter()
                .try_for_each(|view| view.faces(budget).map(|more| faces.extend_from_slice(&more)))?,
            Form::Common(first, second) => {
                let theirs = second.faces(budget)?;
                faces.extend(
                    first.faces(budget)?.iter().filter(|face| theirs.binary_search(face).is_ok()).cloned(),
                );
            }
            Form::Sets(inner) => {
                let most = inner.most(budget)?;
                budget.admit(Cost::of_table(most as f64, 0.0, 0.0))?;
                faces.extend((1..=most as i64).map(Value::Whole));
            }
            Form::Deal(_, inner, _)
            | Form::Without(inner, _)
            | Form::Unique(inner)
            | Form::Kept(inner, ..) => return inner.faces(budget),
        }
        budget.spend(20.0 * faces.len() as f64)?;
        faces.sort();
        faces.dedup();
        Ok(Rc::clone(self.0.faces.get_or_init(|| faces.into())))
    }

    /// About the most different hands that it can be.
    #[expect(clippy::wildcard_enum_match_arm, reason = "only supplies make hands differ")]
    pub(super) fn most_hands(&self, budget: &mut Budget) -> Result<f64> {
        let own = match self.form() {
            Form::Dice(..) | Form::Deal(..) => match self.size() {
                Some(size) => sorted_rolls(size as usize, self.faces(budget)?.len().max(1)),
                None => f64::INFINITY,
            },
            _ => 1.0,
        };
        self.form().inner().try_fold(own, |hands, inner| Ok(hands * inner.most_hands(budget)?))
    }

    /// An upper bound on its number of members.
    fn most(&self, budget: &mut Budget) -> Result<u64> {
        match (self.size(), self.form()) {
            (Some(size), _) => Ok(size),
            (None, Form::Dice(_, dice)) => {
                Ok(dice.lineups(budget)?.iter().map(|(_, kept, _)| kept.len() as u64).max().unwrap_or(0))
            }
            (None, Form::Without(first, _)) => first.most(budget),
            (None, form) => {
                form.inner().try_fold(0u64, |most, inner| Ok(most.saturating_add(inner.most(budget)?)))
            }
        }
    }
}
