//! Numbers, sequences and dice.

use std::cell::OnceCell;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use dashu_int::UBig;

use crate::accuracy::rounded_if_too_long;
use crate::budget::Budget;
use crate::distribution::Distribution;
use crate::error::{ErrorKind, Result};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Value {
    Number(i64),
    Sequence(Rc<Vec<i64>>),
    Dice(Rc<Dice>),
    /// A die with no faces. Its count is 0, or 1 if it came from a random count of dice; only `#`, `@` and names tell.
    Empty {
        count: u64,
    },
}

/// One die or more, all alike.
pub(super) struct Dice {
    pub(super) count: u64,
    pub(super) faces: Rc<Distribution>,
    /// The number of sides that it was made from, negative if its faces are negated. Names show it.
    pub(super) sides: Option<i64>,
    /// The sum of a pool, once something has needed it.
    total: OnceCell<Rc<Distribution>>,
}

impl PartialEq for Dice {
    fn eq(&self, other: &Self) -> bool {
        (self.count, self.sides) == (other.count, other.sides)
            && (Rc::ptr_eq(&self.faces, &other.faces) || self.faces.is_same_as(&other.faces))
    }
}

impl Eq for Dice {}

impl Hash for Dice {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let faces = &self.faces;
        (self.count, faces.min(), faces.max(), faces.len(), faces.ways_at(0), faces.ways_at(faces.len() / 2))
            .hash(state);
    }
}

impl Dice {
    pub(super) fn total(&self, budget: &mut Budget) -> Result<&Rc<Distribution>> {
        if self.count == 1 {
            return Ok(&self.faces);
        } else if let Some(total) = self.total.get() {
            return Ok(total);
        }
        let total = Rc::new(self.faces.power(self.count, budget)?);
        budget.track(&total, total.bytes())?;
        Ok(self.total.get_or_init(|| total))
    }

    /// The total, with the work of going through it counted: it may be known already, and far longer than the faces.
    pub(super) fn total_to_read(&self, budget: &mut Budget) -> Result<&Rc<Distribution>> {
        let total = self.total(budget)?;
        total.room_for_a_pass(budget)?;
        budget.spend(total.bytes()).map(|()| total)
    }

    /// Its rounded copy, if its counts are too long to carry on with.
    pub(super) fn rounded(&self) -> Option<Value> {
        rounded_if_too_long(&self.faces).map(|faces| Value::pool(self.count, Rc::new(faces), self.sides))
    }
}

impl From<Distribution> for Value {
    fn from(faces: Distribution) -> Self {
        Self::pool(1, Rc::new(faces), None)
    }
}

impl From<Vec<i64>> for Value {
    fn from(entries: Vec<i64>) -> Self {
        Self::Sequence(Rc::new(entries))
    }
}

pub(super) fn sum(entries: impl IntoIterator<Item = i64>) -> Result<i64> {
    entries.into_iter().try_fold(0, i64::checked_add).ok_or_else(|| ErrorKind::NumberTooLarge.into())
}

/// The die whose faces are a sequence's entries.
pub(super) fn die_of(entries: &[i64], budget: &mut Budget) -> Result<Option<Distribution>> {
    budget.spend(30.0 * entries.len() as f64)?;
    budget.claim((2 * size_of::<(i64, UBig)>()) as f64 * entries.len() as f64)?;
    Ok((!entries.is_empty()).then(|| {
        Distribution::from_pairs(entries.iter().map(|&entry| (entry, UBig::ONE)), entries.len().into())
    }))
}

impl Value {
    pub(super) const EMPTY: Self = Self::Empty { count: 0 };

    pub(super) fn pool(count: u64, faces: Rc<Distribution>, sides: Option<i64>) -> Self {
        Self::Dice(Rc::new(Dice { count, faces, sides, total: OnceCell::new() }))
    }

    pub(super) fn is_dice(&self) -> bool {
        matches!(self, Self::Dice(_) | Self::Empty { .. })
    }

    /// A sequence becomes its total.
    pub(super) fn totalled(self) -> Result<Self> {
        if let Self::Sequence(entries) = &self {
            sum(entries.iter().copied()).map(Self::Number)
        } else {
            Ok(self)
        }
    }

    /// The distribution of its total, unless it is the empty die.
    pub(super) fn distribution(&self, budget: &mut Budget) -> Result<Option<Rc<Distribution>>> {
        Ok(match self {
            Self::Number(number) => Some(Rc::new(Distribution::constant(*number))),
            Self::Sequence(entries) => Some(Rc::new(Distribution::constant(sum(entries.iter().copied())?))),
            Self::Dice(dice) => Some(Rc::clone(dice.total(budget)?)),
            Self::Empty { .. } => None,
        })
    }

    /// About the memory that it keeps alive.
    pub(super) fn bytes(&self) -> f64 {
        match self {
            Self::Sequence(entries) => 50.0 + 8.0 * entries.capacity() as f64,
            Self::Dice(dice) => 200.0 + dice.faces.bytes(),
            Self::Number(_) | Self::Empty { .. } => 16.0,
        }
    }

    /// The same, if nothing else shares it.
    #[inline]
    pub(super) fn own_bytes(&self) -> f64 {
        match self {
            Self::Sequence(entries) if Rc::strong_count(entries) == 1 => self.bytes(),
            Self::Dice(dice) if Rc::strong_count(dice) + Rc::strong_count(&dice.faces) == 2 => self.bytes(),
            Self::Number(_) | Self::Sequence(_) | Self::Dice(_) | Self::Empty { .. } => 0.0,
        }
    }

    /// Has the budget [track](Budget::track) it, and gives the bytes that it does not.
    #[inline]
    pub(super) fn tracked(&self, budget: &mut Budget) -> Result<f64> {
        match self {
            Self::Sequence(entries) => budget.track(entries, self.bytes()),
            Self::Dice(dice) => budget.track(&dice.faces, self.bytes()),
            Self::Number(_) | Self::Empty { .. } => Ok(self.bytes()),
        }
    }

    /// The same, if nothing else shares it.
    #[inline]
    pub(super) fn own_untracked_bytes(&self, budget: &mut Budget) -> Result<f64> {
        if self.own_bytes() == 0.0 { Ok(0.0) } else { self.tracked(budget) }
    }

    /// Refuses if a pass that makes another like it, and counts no memory itself, would not fit.
    pub(super) fn room_for_a_pass(&self, budget: &mut Budget) -> Result<()> {
        match self {
            Self::Sequence(_) => budget.claim(self.bytes()).map(drop),
            Self::Dice(dice) => dice.faces.room_for_a_pass(budget),
            Self::Number(_) | Self::Empty { .. } => Ok(()),
        }
    }

    /// The work of going through it once.
    #[inline]
    pub(super) fn work(&self) -> f64 {
        match self {
            Self::Sequence(entries) => entries.len() as f64,
            Self::Dice(dice) => dice.faces.bytes(),
            Self::Number(_) | Self::Empty { .. } => 1.0,
        }
    }

    /// As it stands in the name of an output.
    pub(super) fn text(&self) -> String {
        let Self::Dice(dice) = self else {
            return match self {
                Self::Number(number) => number.to_string(),
                Self::Sequence(_) => "{?}".into(),
                Self::Empty { count: 0 } => "d{}".into(),
                Self::Dice(_) | Self::Empty { .. } => "d{?}".into(),
            };
        };
        let count = if dice.count == 1 { String::new() } else { dice.count.to_string() };
        match dice.sides {
            None => format!("{count}d{{?}}"),
            Some(0) => format!("{count}d{{0..0}}"),
            Some(sides) => format!("{}{count}d{}", if sides < 0 { "-" } else { "" }, sides.unsigned_abs()),
        }
    }
}
