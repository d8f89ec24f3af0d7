//! Single values and their arithmetic. Division keeps exact fractions.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_ratio::RBig;
use num_rational::Ratio;

use super::syntax::{Comparison, Counting, Math, Operator, Point, Tables, Target};
use crate::budget::{Cost, final_outcome};
use crate::error::{Error, ErrorKind, Result};
use crate::exact::Fraction;

/// Wide enough that no operation on two numbers overflows before it is checked.
type Wide = Ratio<i128>;

/// The most bits in the denominator of a fraction, which is about 4,900 digits.
const LONGEST_FRACTION: usize = 1 << 14;

/// The most digits in the whole part of a number, and as many bits. The factorial of 10,000 fits.
const MOST_DIGITS: usize = 40_000;
pub(super) const LONGEST_WHOLE: usize = 132_877;

pub(super) const TOO_MANY_DIGITS: ErrorKind = ErrorKind::TooManyDigits { limit: MOST_DIGITS };

/// Values are ordered as they are shown: numbers, then words as first written, then tuples.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Value {
    Whole(i64),
    /// In lowest terms, over 2 or more.
    Ratio(i64, i64),
    /// A number with a part that does not fit in 64 bits, such as `(35/36)^24` or `factorial(52)`.
    Long(Rc<RBig>),
    Word(Rc<Word>),
    Tuple(Rc<[Value]>),
}

#[derive(Debug)]
pub(super) struct Word {
    number: usize,
    pub(super) text: String,
}

impl PartialEq for Word {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number
    }
}

impl Eq for Word {}

impl Hash for Word {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.number.hash(state);
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Whole(a), Self::Whole(b)) => a.cmp(b),
            (Self::Word(a), Self::Word(b)) => a.number.cmp(&b.number),
            (Self::Tuple(a), Self::Tuple(b)) => a.cmp(b),
            (Self::Tuple(_), _) => Ordering::Greater,
            (_, Self::Tuple(_)) => Ordering::Less,
            (Self::Word(_), _) => Ordering::Greater,
            (_, Self::Word(_)) => Ordering::Less,
            (Self::Whole(_) | Self::Ratio(..), Self::Whole(_) | Self::Ratio(..)) => {
                self.wide().cmp(&other.wide())
            }
            (Self::Long(_), _) | (_, Self::Long(_)) => self.fraction().ok().cmp(&other.fraction().ok()),
        }
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// As it could be written in a question.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(number) => write!(f, "{number}"),
            Self::Ratio(above, below) => write!(f, "{above}/{below}"),
            Self::Long(number) => number.fmt(f),
            Self::Word(word) => write!(f, "\"{}\"", word.text),
            Self::Tuple(parts) => {
                write!(f, "({})", parts.iter().map(Self::to_string).collect::<Vec<_>>().join(", "))
            }
        }
    }
}

impl From<bool> for Value {
    fn from(holds: bool) -> Self {
        Self::Whole(holds.into())
    }
}

impl Value {
    pub(super) const ZERO: Self = Self::Whole(0);

    /// The words of a question, by their numbers.
    pub(super) fn words(tables: &Tables) -> Vec<Self> {
        let word =
            |(number, text): (usize, &String)| Self::Word(Rc::new(Word { number, text: text.clone() }));
        tables.words.iter().enumerate().map(word).collect()
    }

    /// `below` is above zero.
    pub(super) fn ratio(above: i64, below: i64) -> Result<Self> {
        Self::narrowed(Wide::new(above.into(), below.into()))
    }

    fn narrowed(number: Wide) -> Result<Self> {
        let part = |part: i128| i64::try_from(part).ok().filter(|&part| part != i64::MIN);
        match (part(*number.numer()), part(*number.denom())) {
            (Some(above), Some(1)) => Ok(Self::Whole(above)),
            (Some(above), Some(below)) => Ok(Self::Ratio(above, below)),
            _ => Self::of_number(Fraction::of(*number.numer(), number.denom().unsigned_abs()).0),
        }
    }

    pub(super) fn of_number(number: RBig) -> Result<Self> {
        if whole_bits(&number) > LONGEST_WHOLE {
            return Err(TOO_MANY_DIGITS.into());
        }
        let above = i64::try_from(number.numerator()).ok().filter(|&above| above != i64::MIN);
        match above.zip(i64::try_from(number.denominator()).ok()) {
            Some((above, 1)) => Ok(Self::Whole(above)),
            Some((above, below)) => Ok(Self::Ratio(above, below)),
            None if number.denominator().bit_len() > LONGEST_FRACTION => {
                Err(ErrorKind::FractionTooLong.into())
            }
            None => Ok(Self::Long(Rc::new(number))),
        }
    }

    /// Refuses a number that lies past 2^63. Those are too costly to have one for each of many outcomes.
    pub(super) fn of_usual_size(self) -> Result<Self> {
        let is_large = matches!(&self, Self::Long(number) if whole_bits(number) > 63);
        if is_large { Err(ErrorKind::NumberTooLarge.into()) } else { Ok(self) }
    }

    /// The work that it took to make, beyond that of a short number.
    pub(super) fn extra_work(&self) -> f64 {
        let Self::Long(number) = self else { return 0.0 };
        let bits = whole_bits(number) as f64;
        Cost::of_product_in_place(bits, bits)
    }

    /// The number, if machine words will do for its arithmetic.
    fn wide(&self) -> Option<Wide> {
        match *self {
            Self::Whole(number) => Some(Wide::from_integer(number.into())),
            Self::Ratio(above, below) => Some(Wide::new_raw(above.into(), below.into())),
            Self::Long(_) | Self::Word(_) | Self::Tuple(_) => None,
        }
    }

    pub(super) fn is_number(&self) -> bool {
        matches!(self, Self::Whole(_) | Self::Ratio(..) | Self::Long(_))
    }

    /// The numbers in it, through any tuples.
    pub(super) fn numbers(&self) -> Vec<&Self> {
        match self {
            Self::Whole(_) | Self::Ratio(..) | Self::Long(_) => vec![self],
            Self::Word(_) => Vec::new(),
            Self::Tuple(parts) => parts.iter().flat_map(Self::numbers).collect(),
        }
    }

    /// Whether it is 0, or a tuple that equals 0.
    pub(super) fn is_zero(&self) -> bool {
        if let Self::Tuple(parts) = self { parts.iter().all(Self::is_zero) } else { *self == Self::ZERO }
    }

    /// Itself, or the spelling of zero that some members use in its place: 0, or a tuple of zeros.
    pub(super) fn as_among<'a>(&'a self, mut members: impl Iterator<Item = &'a Self> + Clone) -> &'a Self {
        if !self.is_zero() || members.clone().any(|member| member == self) {
            return self;
        }
        members.find(|member| member.is_zero() && member.equals(self) == Ok(true)).unwrap_or(self)
    }

    /// The error for a word or a tuple where a number is needed, or for a fraction where a whole one is.
    pub(super) fn not_a_number(&self) -> Error {
        match self {
            Self::Word(word) => ErrorKind::WordNotNumber { word: word.text.clone() },
            Self::Tuple(_) => ErrorKind::TupleNotNumber { tuple: self.to_string() },
            Self::Long(number) if number.is_int() => ErrorKind::NumberTooLarge,
            Self::Whole(_) | Self::Ratio(..) | Self::Long(_) => ErrorKind::MayBeFractional,
        }
        .into()
    }

    pub(super) fn as_whole(&self) -> Option<i64> {
        if let Self::Whole(number) = self { Some(*number) } else { None }
    }

    pub(super) fn whole(&self) -> Result<i64> {
        self.as_whole().ok_or_else(|| self.not_a_number())
    }

    pub(super) fn fraction(&self) -> Result<Fraction> {
        match self {
            Self::Whole(number) => Ok((*number).into()),
            Self::Ratio(above, below) => Ok(Fraction::of(*above, below.unsigned_abs())),
            Self::Long(number) => Ok(Fraction((**number).clone())),
            Self::Word(_) | Self::Tuple(_) => Err(self.not_a_number()),
        }
    }

    /// A number as a test: anything but 0 is yes.
    pub(super) fn truth(&self) -> Result<bool> {
        if self.is_number() { Ok(*self != Self::ZERO) } else { Err(self.not_a_number()) }
    }

    /// Its parts, if it is a tuple of this length. 0 is the tuple of zeros.
    pub(super) fn parts(&self, length: usize) -> Result<Rc<[Self]>> {
        match self {
            Self::Tuple(parts) if parts.len() == length => Ok(Rc::clone(parts)),
            Self::Whole(0) => Ok(vec![Self::ZERO; length].into()),
            Self::Whole(_) | Self::Ratio(..) | Self::Long(_) | Self::Word(_) | Self::Tuple(_) => {
                Err(ErrorKind::NotATuple { found: self.to_string(), parts: length }.into())
            }
        }
    }

    /// The first or the second part of a card.
    pub(super) fn part(&self, place: usize) -> Result<Self> {
        let parts = if let Self::Tuple(parts) = self { &parts[..] } else { &[] };
        parts
            .get(place)
            .cloned()
            .ok_or_else(|| ErrorKind::NotATuple { found: self.to_string(), parts: 2 }.into())
    }

    /// Whether it has no word in it, and so can be added to its like.
    pub(super) fn can_be_added(&self) -> bool {
        match self {
            Self::Whole(_) | Self::Ratio(..) | Self::Long(_) => true,
            Self::Word(_) => false,
            Self::Tuple(parts) => parts.iter().all(Self::can_be_added),
        }
    }

    #[inline]
    pub(super) fn apply(&self, operator: Operator, other: &Self) -> Result<Self> {
        let (&Self::Whole(a), &Self::Whole(b)) = (self, other) else {
            return self.apply_slowly(operator, other);
        };
        let quick = match operator {
            Operator::Add => a.checked_add(b),
            Operator::Subtract => a.checked_sub(b),
            Operator::Multiply => a.checked_mul(b),
            Operator::Remainder => a.checked_rem(b),
            Operator::Compare(comparison) => Some(comparison.holds(a, b).into()),
            Operator::Divide | Operator::Power => None,
        };
        quick
            .filter(|&result| result != i64::MIN)
            .map_or_else(|| self.apply_slowly(operator, other), |result| Ok(Self::Whole(result)))
    }

    fn apply_slowly(&self, operator: Operator, other: &Self) -> Result<Self> {
        let tuple = [self, other]
            .into_iter()
            .find_map(|side| if let Self::Tuple(parts) = side { Some(parts) } else { None });
        match (operator, tuple) {
            (Operator::Compare(Comparison::Equal), _) => return self.equals(other).map(Self::from),
            (Operator::Compare(Comparison::Unequal), _) => return Ok((!self.equals(other)?).into()),
            (Operator::Add | Operator::Subtract, Some(tuple)) => {
                let (ours, theirs) = (self.parts(tuple.len())?, other.parts(tuple.len())?);
                return ours
                    .iter()
                    .zip(&*theirs)
                    .map(|(a, b)| a.apply(operator, b))
                    .collect::<Result<_>>()
                    .map(Self::Tuple);
            }
            (
                Operator::Add
                | Operator::Subtract
                | Operator::Multiply
                | Operator::Divide
                | Operator::Remainder
                | Operator::Power
                | Operator::Compare(_),
                _,
            ) => {}
        }
        match self.wide().zip(other.wide()).and_then(|(a, b)| in_words(operator, a, b)) {
            Some(result) => Self::narrowed(result),
            None => Self::of_number(on_numbers(operator, self.fraction()?.0, other.fraction()?.0)?),
        }
    }

    /// It is an error to compare a tuple with what can only be a part of one, such as a card with its suit.
    pub(super) fn equals(&self, other: &Self) -> Result<bool> {
        match (self, other) {
            (Self::Tuple(a), Self::Tuple(b)) => {
                Ok(a.len() == b.len() && a.iter().zip(&**b).all(|(a, b)| a.equals(b).unwrap_or(false)))
            }
            (tuple @ Self::Tuple(parts), one) | (one, tuple @ Self::Tuple(parts)) => {
                match (&parts[..], one) {
                    (_, Self::Whole(0)) => Ok(parts.iter().all(|part| part.equals(one).unwrap_or(false))),
                    ([only], _) => only.equals(one),
                    ([_, _, ..], _) if one.is_number() || parts.contains(one) => {
                        Err(ErrorKind::TupleAgainstPart { tuple: tuple.to_string(), other: one.to_string() }
                            .into())
                    }
                    ([..], _) => Ok(false),
                }
            }
            (
                Self::Whole(_) | Self::Ratio(..) | Self::Long(_) | Self::Word(_),
                Self::Whole(_) | Self::Ratio(..) | Self::Long(_) | Self::Word(_),
            ) => Ok(self == other),
        }
    }

    /// Whether a member of a hand passes a comparison. A word passes no `<` or `>`.
    pub(super) fn passes(&self, comparison: Comparison, other: &Self) -> Result<bool> {
        if comparison.is_order() && matches!(self, Self::Word(_)) && other.is_number() {
            return Ok(false);
        }
        Ok(self.apply(Operator::Compare(comparison), other)? != Self::ZERO)
    }

    /// What a member adds to a count. A word is neither even nor odd.
    pub(super) fn score(&self, counting: Counting) -> Result<i64> {
        let passes =
            |Point(comparison, number): Point| self.passes(comparison, &Self::Whole(number)).map(i64::from);
        match counting {
            Counting::Successes { hit, miss } => Ok(passes(hit)? - miss.map_or(Ok(0), passes)?),
            Counting::Even | Counting::Odd if matches!(self, Self::Word(_)) => Ok(0),
            Counting::Even | Counting::Odd => Ok(counting.score(self.whole()?)),
        }
    }

    /// Refuses a result with a number in it that is too large to be one.
    pub(super) fn check_as_outcome(&self) -> Result<()> {
        match self {
            Self::Whole(number) => final_outcome(*number).map(drop),
            Self::Ratio(..) | Self::Long(_) => {
                final_outcome(self.math(Math::Floor, self)?.whole()?).map(drop)
            }
            Self::Tuple(parts) => parts.iter().try_for_each(Self::check_as_outcome),
            Self::Word(_) => Ok(()),
        }
    }

    /// The sum of so many copies of a value that [`Self::can_be_added`].
    pub(super) fn times(&self, copies: u64) -> Result<Self> {
        self.scaled(Operator::Multiply, copies.try_into().map_err(|_| ErrorKind::NumberTooLarge)?)
    }

    /// With each number in it multiplied or divided by a whole one.
    pub(super) fn scaled(&self, operator: Operator, by: i64) -> Result<Self> {
        if let Self::Tuple(parts) = self {
            return parts
                .iter()
                .map(|part| part.scaled(operator, by))
                .collect::<Result<_>>()
                .map(Self::Tuple);
        }
        self.apply(operator, &Self::Whole(by))
    }

    /// A function of this number and, for `min` and `max`, another.
    pub(super) fn math(&self, math: Math, other: &Self) -> Result<Self> {
        if let (&Self::Whole(a), &Self::Whole(b), Math::Min | Math::Max) = (self, other, math) {
            return Ok(Self::Whole(if math == Math::Min { a.min(b) } else { a.max(b) }));
        } else if let Some(odd) = [self, other].into_iter().find(|side| !side.is_number()) {
            return Err(odd.not_a_number());
        }
        match (math, self) {
            (Math::Min, _) => Ok(self.min(other).clone()),
            (Math::Max, _) => Ok(self.max(other).clone()),
            (Math::Abs, _) => Ok(Self::ZERO.apply(Operator::Subtract, self)?.max(self.clone())),
            (Math::Floor | Math::Ceil | Math::Round, Self::Whole(_)) => Ok(self.clone()),
            (Math::Ceil, Self::Long(number)) if number.is_int() => Ok(self.clone()),
            (Math::Floor, Self::Ratio(above, below)) => Ok(Self::Whole(above.div_euclid(*below))),
            (Math::Floor, _) => Self::of_number(self.fraction()?.0.floor().into()),
            (Math::Ceil, _) => self.math(Math::Floor, other)?.apply(Operator::Add, &Self::Whole(1)),
            (Math::Round, _) => self.apply(Operator::Add, &Self::Ratio(1, 2))?.math(Math::Floor, other),
        }
    }

    /// A number raised to the least of some whole ones, and capped at the greatest.
    pub(super) fn clamped(&self, (least, most): (i64, i64)) -> Result<Self> {
        self.math(Math::Max, &Self::Whole(least))?.math(Math::Min, &Self::Whole(most))
    }
}

impl Target {
    /// Gives each of its names its part of a value.
    pub(super) fn destructure(&self, value: &Value, give: &mut impl FnMut(usize, Value)) -> Result<()> {
        match self {
            Self::Name(name) => give(*name, value.clone()),
            Self::Parts(targets) => {
                let parts = value.parts(targets.len())?;
                targets.iter().zip(&*parts).try_for_each(|(target, part)| target.destructure(part, give))?;
            }
        }
        Ok(())
    }
}

/// `{1, 1, 5}`, from each different member and its copies. Many copies are written as in a deck: `{"ace":4}`.
pub(super) fn written_hand(members: impl Iterator<Item = (Value, u64)>) -> String {
    let copies = |(member, copies): (Value, u64)| {
        if copies > 6 || copies > 2 && !member.is_number() {
            format!("{member}:{copies}")
        } else {
            vec![member.to_string(); copies as usize].join(", ")
        }
    };
    format!("{{{}}}", members.map(copies).collect::<Vec<_>>().join(", "))
}

fn whole_bits(number: &RBig) -> usize {
    number.trunc().unsigned_abs().bit_len()
}

/// `None` where it takes long numbers, or has no meaning.
fn in_words(operator: Operator, a: Wide, b: Wide) -> Option<Wide> {
    let is_divisor = *b.numer() != 0;
    match operator {
        Operator::Add => Some(a + b),
        Operator::Subtract => Some(a - b),
        Operator::Multiply => Some(a * b),
        Operator::Divide => is_divisor.then(|| a / b),
        Operator::Remainder => is_divisor.then(|| a % b),
        Operator::Power => {
            let exponent = u32::try_from(*b.numer()).ok().filter(|_| b.is_integer())?;
            Some(Wide::new_raw(a.numer().checked_pow(exponent)?, a.denom().checked_pow(exponent)?))
        }
        Operator::Compare(comparison) => Some(Wide::from_integer(comparison.holds(a, b).into())),
    }
}

fn on_numbers(operator: Operator, a: RBig, b: RBig) -> Result<RBig> {
    Ok(match operator {
        Operator::Add => a + b,
        Operator::Subtract => a - b,
        Operator::Multiply => a * b,
        Operator::Divide | Operator::Remainder if b.is_zero() => return Err(ErrorKind::DivisionByZero.into()),
        Operator::Divide => a / b,
        Operator::Remainder => &a - RBig::from((&a / &b).trunc()) * b,
        Operator::Power if !b.is_int() => return Err(ErrorKind::FractionalPower.into()),
        Operator::Power if b < RBig::ZERO => {
            on_numbers(operator, on_numbers(Operator::Divide, RBig::ONE, a)?, -b)?
        }
        Operator::Power => {
            let exponent = u64::try_from(b.numerator()).unwrap_or(u64::MAX);
            let bits = a.numerator().unsigned_abs().bit_len().max(a.denominator().bit_len()) as u64;
            let longest = if a.is_int() { LONGEST_WHOLE } else { LONGEST_FRACTION };
            if bits == 1 {
                // Only the exponent's parity matters to 0, 1 and -1.
                a.pow(exponent.min(2 + exponent % 2) as isize)
            } else if exponent.saturating_mul(bits - 1) <= longest as u64 + 64 {
                a.pow(exponent as isize)
            } else if a.is_int() {
                return Err(TOO_MANY_DIGITS.into());
            } else {
                return Err(ErrorKind::FractionTooLong.into());
            }
        }
        Operator::Compare(comparison) => u8::from(comparison.holds(&a, &b)).into(),
    })
}

/// The least whole number that makes all the numbers in some values whole, if it is small enough to work with.
pub(super) fn common_denominator<'a>(values: impl IntoIterator<Item = &'a Value>) -> Option<i64> {
    let with = |unit: i64, number: &Value| match number {
        Value::Ratio(_, below) => {
            unit.checked_mul(*Ratio::new(unit, *below).denom()).filter(|&unit| unit < 1 << 40)
        }
        Value::Long(_) => None,
        Value::Whole(_) | Value::Word(_) | Value::Tuple(_) => Some(unit),
    };
    values.into_iter().flat_map(Value::numbers).try_fold(1, with)
}
