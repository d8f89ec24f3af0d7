//! The true mean, variance and ends of a roll that is too long to list, from those of its parts.

use dashu_ratio::RBig;

use crate::distribution::Distribution;
use crate::exact::Fraction;

/// What is known exactly of the true roll, where the answer is only an estimate of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Uncut {
    /// Its mean.
    pub mean: Option<Fraction>,
    /// Its variance.
    pub variance: Option<Fraction>,
    /// Its least outcome, as a whole number.
    pub min: End,
    /// Its greatest outcome, as a whole number.
    pub max: End,
    /// Its least outcome, whole or not, if there is one and it is known.
    pub least: Option<Fraction>,
    /// The same for its greatest.
    pub greatest: Option<Fraction>,
}

/// One end of the outcomes of a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// This is the last outcome on that side.
    At(i64),
    /// There is no last one.
    Endless,
    /// It does not follow from the ends of the roll's parts, or it is not whole.
    Unknown,
}

/// A number, or one of the two infinities.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reach {
    Down,
    At(RBig),
    Up,
}

impl Reach {
    pub(crate) fn at(number: i64) -> Self {
        Self::At(number.into())
    }

    pub(crate) fn whole(&self) -> Option<i64> {
        let Self::At(number) = self else { return None };
        number.floor().try_into().ok()
    }

    /// The two are not opposite infinities, since they are ends on one side.
    fn plus(&self, other: &Self) -> Self {
        match (self, other) {
            (Self::At(a), Self::At(b)) => Self::At(a + b),
            (Self::At(_), endless) | (endless, _) => endless.clone(),
        }
    }

    fn times(&self, other: &Self) -> Self {
        let zero = Self::at(0);
        match (self, other) {
            (Self::At(a), Self::At(b)) => Self::At(a * b),
            _ if *self == zero || *other == zero => zero,
            _ if (*self > zero) == (*other > zero) => Self::Up,
            (Self::Down | Self::At(_) | Self::Up, _) => Self::Down,
        }
    }
}

/// What is not known is `None`.
#[derive(Clone)]
pub(crate) struct Figures {
    pub(crate) mean: Option<RBig>,
    pub(crate) variance: Option<RBig>,
    pub(crate) min: Option<Reach>,
    pub(crate) max: Option<Reach>,
    pub(crate) may_be_fractional: bool,
}

/// Nothing is known.
impl Default for Figures {
    fn default() -> Self {
        Self { mean: None, variance: None, min: None, max: None, may_be_fractional: true }
    }
}

fn both<T, U>(a: Option<&T>, b: Option<&T>, function: impl FnOnce(&T, &T) -> U) -> Option<U> {
    Some(function(a?, b?))
}

impl Figures {
    pub(crate) fn constant(number: RBig) -> Self {
        let end = Some(Reach::At(number.clone()));
        Self {
            may_be_fractional: !number.is_int(),
            mean: Some(number),
            variance: Some(RBig::ZERO),
            min: end.clone(),
            max: end,
        }
    }

    pub(crate) fn whole(number: i64) -> Self {
        Self::constant(number.into())
    }

    pub(crate) fn of(odds: &Distribution) -> Self {
        let (min, max) = (Some(Reach::at(odds.min())), Some(Reach::at(odds.max())));
        Self {
            mean: Some(odds.mean().0),
            variance: Some(odds.variance().0),
            min,
            max,
            may_be_fractional: false,
        }
    }

    pub(crate) fn fair_die(sides: u64) -> Self {
        let sides = RBig::from(sides);
        let (mean, variance) =
            ((&sides + RBig::ONE) / RBig::from(2), (sides.sqr() - RBig::ONE) / RBig::from(12));
        Self {
            mean: Some(mean),
            variance: Some(variance),
            min: Some(Reach::at(1)),
            max: Some(Reach::At(sides)),
            may_be_fractional: false,
        }
    }

    /// The number of times that something goes on, each time with this chance, before it stops.
    pub(crate) fn geometric(going_on: &RBig) -> Self {
        let stopping = RBig::ONE - going_on;
        let (mean, variance) = (going_on / &stopping, going_on / stopping.sqr());
        Self {
            mean: Some(mean),
            variance: Some(variance),
            min: Some(Reach::at(0)),
            max: Some(Reach::Up),
            may_be_fractional: false,
        }
    }

    /// The mean of its square.
    fn square(&self) -> Option<RBig> {
        both(self.mean.as_ref(), self.variance.as_ref(), |mean, variance| variance + mean.sqr())
    }

    /// Here and below, the two are rolled apart.
    pub(crate) fn plus(&self, other: &Self) -> Self {
        Self {
            mean: both(self.mean.as_ref(), other.mean.as_ref(), |a, b| a + b),
            variance: both(self.variance.as_ref(), other.variance.as_ref(), |a, b| a + b),
            min: both(self.min.as_ref(), other.min.as_ref(), Reach::plus),
            max: both(self.max.as_ref(), other.max.as_ref(), Reach::plus),
            may_be_fractional: self.may_be_fractional || other.may_be_fractional,
        }
    }

    pub(crate) fn times(&self, other: &Self) -> Self {
        let mean = both(self.mean.as_ref(), other.mean.as_ref(), |a, b| a * b);
        let square = both(self.square().as_ref(), other.square().as_ref(), |a, b| a * b);
        let corners = [
            (&self.min, &other.min),
            (&self.min, &other.max),
            (&self.max, &other.min),
            (&self.max, &other.max),
        ];
        let corners: Option<Vec<Reach>> =
            corners.iter().map(|(a, b)| both(a.as_ref(), b.as_ref(), Reach::times)).collect();
        Self {
            variance: both(square.as_ref(), mean.as_ref(), |square, mean| square - mean.sqr()),
            mean,
            min: corners.iter().flatten().min().cloned(),
            max: corners.iter().flatten().max().cloned(),
            may_be_fractional: self.may_be_fractional || other.may_be_fractional,
        }
    }

    /// The sum of `count` separate rolls of it, by Wald's identities.
    pub(crate) fn repeated(&self, count: &Self) -> Self {
        let spread = || {
            Some(
                count.mean.as_ref()? * self.variance.as_ref()?
                    + count.variance.as_ref()? * self.mean.as_ref()?.sqr(),
            )
        };
        Self { variance: spread(), may_be_fractional: self.may_be_fractional, ..self.times(count) }
    }

    /// The greater of two, or the lesser.
    pub(crate) fn extreme(&self, other: &Self, pick: fn(Reach, Reach) -> Reach) -> Self {
        let end = |a: &Option<Reach>, b: &Option<Reach>| Some(pick(a.clone()?, b.clone()?));
        let may_be_fractional = self.may_be_fractional || other.may_be_fractional;
        Self {
            min: end(&self.min, &other.min),
            max: end(&self.max, &other.max),
            may_be_fractional,
            ..Self::default()
        }
    }

    /// Under a rounding that never falls as its number rises.
    pub(crate) fn rounded(self, round: impl Fn(&RBig) -> dashu_int::IBig) -> Self {
        let end =
            |end: Reach| if let Reach::At(number) = &end { Reach::At(round(number).into()) } else { end };
        if self.may_be_fractional {
            Self {
                min: self.min.map(end),
                max: self.max.map(end),
                may_be_fractional: false,
                ..Self::default()
            }
        } else {
            self
        }
    }

    /// One of some rolls, each with its chance, which is above zero.
    pub(crate) fn mixture(parts: &[(RBig, Self)]) -> Self {
        let weighed = |figure: fn(&Self) -> Option<RBig>| {
            parts.iter().try_fold(RBig::ZERO, |sum, (chance, part)| Some(sum + chance * figure(part)?))
        };
        let (mean, square) = (weighed(|part| part.mean.clone()), weighed(Self::square));
        let end = |end: fn(&Self) -> Option<Reach>, endless: Reach, pick: fn(Reach, Reach) -> Reach| {
            let ends = || parts.iter().map(|(_, part)| end(part));
            if ends().any(|end| end.as_ref() == Some(&endless)) {
                Some(endless)
            } else {
                ends().reduce(|a, b| Some(pick(a?, b?)))?
            }
        };
        Self {
            variance: both(square.as_ref(), mean.as_ref(), |square, mean| square - mean.sqr()),
            mean,
            min: end(|part| part.min.clone(), Reach::Down, Ord::min),
            max: end(|part| part.max.clone(), Reach::Up, Ord::max),
            may_be_fractional: parts.iter().any(|(_, part)| part.may_be_fractional),
        }
    }

    pub(crate) fn into_uncut(self) -> Uncut {
        let end = |end: Option<Reach>| match end {
            Some(Reach::Down | Reach::Up) => (End::Endless, None),
            Some(Reach::At(number)) => {
                let whole = i64::try_from(number.numerator()).ok().filter(|_| number.is_int());
                (whole.map_or(End::Unknown, End::At), Some(Fraction(number)))
            }
            None => (End::Unknown, None),
        };
        let ((min, least), (max, greatest)) = (end(self.min), end(self.max));
        Uncut {
            mean: self.mean.map(Fraction),
            variance: self.variance.map(Fraction),
            min,
            max,
            least,
            greatest,
        }
    }
}
