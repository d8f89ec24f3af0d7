//! Figures and lists that need words from the catalogue. They are apart from `style` because a message needs a `Style`.

use std::cmp::Ordering;

use tirada::internal::Quotient;
use tirada::{Count, Fraction};

use crate::style::Style;

/// A count is cut in the middle past this many digits, which is three lines.
const LONGEST_COUNT: usize = 210;

impl Style {
    /// `7 to 1` or `1 to 7`, for one chance against another.
    pub(crate) fn odds(&self, first: &Fraction, second: &Fraction) -> String {
        let ratio = |a, b| self.local(&Quotient::between(a, b).number(self.places(2)));
        let whole = |side: &Fraction| u8::from(!side.is_zero()).to_string();
        let (first, second) = match first.cmp(second) {
            _ if first.is_zero() && second.is_zero() => return "—".into(),
            _ if first.is_zero() || second.is_zero() => (whole(first), whole(second)),
            Ordering::Less => (whole(first), ratio(second, first)),
            Ordering::Equal | Ordering::Greater => (ratio(first, second), whole(second)),
        };
        say!(*self, "odds-to", first = first, second = second).replace(' ', "\u{a0}")
    }

    /// The odds of a chance against its not happening.
    pub(crate) fn odds_of(&self, chance: &Fraction) -> String {
        let [first, second] = sides(chance);
        self.odds(&first, &second)
    }

    /// A count with a line or three to itself.
    pub(crate) fn count(&self, count: &Count) -> String {
        let digits = count.to_string();
        if self.keeps_digits() || digits.len() <= LONGEST_COUNT {
            return digits;
        }
        say!(*self, "long-count", digits = self.shortened(&digits), length = digits.len())
    }

    /// `a, b and c`.
    pub(crate) fn list(&self, items: &[String]) -> String {
        match items {
            [] => String::new(),
            [only] => only.clone(),
            [first @ .., last] => say!(*self, "list-and", first = first.join(", "), last = last),
        }
    }
}

/// The two sides of the odds of a chance: for it, and against it.
pub(crate) fn sides(chance: &Fraction) -> [Fraction; 2] {
    [chance.clone(), Fraction::from(1) - chance]
}
