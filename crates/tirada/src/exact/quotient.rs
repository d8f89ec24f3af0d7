//! Rounding for display, from the exact value. Halves round away from zero, and the decimal mark is a point.

use dashu_int::ops::{BitTest, SquareRoot};
use dashu_int::{IBig, Sign, UBig};
use dashu_ratio::Relaxed;

use super::{Count, Fraction};

/// Numbers with more whole digits than this are written with an exponent.
const MOST_WHOLE_DIGITS: usize = 15;

/// A fraction that is not reduced: rounding needs no common factor, and finding one is slow.
#[derive(Clone, Debug)]
pub struct Quotient {
    negative: bool,
    part: UBig,
    whole: UBig,
}

impl From<&Fraction> for Quotient {
    fn from(fraction: &Fraction) -> Self {
        Self {
            negative: fraction.is_negative(),
            part: fraction.numerator().0,
            whole: fraction.denominator().0,
        }
    }
}

impl From<&Self> for Quotient {
    fn from(quotient: &Self) -> Self {
        quotient.clone()
    }
}

/// As a [`Fraction`] is written, but not reduced.
impl std::fmt::Display for Quotient {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}", self.signed_part())?;
        if self.whole.is_one() { Ok(()) } else { write!(f, "/{}", self.whole) }
    }
}

impl Quotient {
    /// In lowest terms, where `primes` may be the product of all the primes of `whole`.
    pub(crate) fn lowest(part: IBig, whole: UBig, primes: Option<&UBig>) -> Self {
        let (sign, part) = part.into_parts();
        let (part, whole) = super::smooth::in_lowest_terms(part, whole, primes);
        Self { negative: sign == Sign::Negative, part, whole }
    }

    /// `part` over `whole`, which must not be zero.
    pub fn new(part: &Count, whole: &Count) -> Self {
        Self { negative: false, part: part.0.clone(), whole: whole.0.clone() }
    }

    /// One fraction over another, which must be above zero.
    pub fn between(a: &Fraction, b: &Fraction) -> Self {
        let (a, b) = (Self::from(a), Self::from(b));
        Self { negative: a.negative, part: a.part * b.whole, whole: a.whole * b.part }
    }

    /// In lowest terms.
    pub fn reduced(&self) -> Fraction {
        Fraction::of(self.signed_part(), self.whole.clone())
    }

    /// The nearest double.
    pub fn to_f64(&self) -> f64 {
        Relaxed::from_parts(self.signed_part(), self.whole.clone()).to_f64().value()
    }

    fn signed_part(&self) -> IBig {
        IBig::from_parts(Sign::from(self.negative), self.part.clone())
    }

    /// A chance as a percentage: `16.6667`, `1.0000e-22` or `> 99.9999`.
    pub fn percent(&self, places: usize) -> String {
        self.chance(2, places)
    }

    /// A percentage that is no less than this chance, which is above zero: `0.0772` or `3.7e-11`.
    pub fn percent_above(&self) -> String {
        if &self.part * ten_to(6) >= self.whole {
            return with_point(&((&self.part * ten_to(6) + &self.whole - 1u8) / &self.whole), 4);
        }
        // Rounding to two digits takes off at most a twentieth.
        let nearest = Self { negative: false, part: &self.part * 20u8, whole: &self.whole * 19u8 };
        nearest.scientific(2, 1)
    }

    /// A chance as a decimal: `0.166667`, `1.0000e-24` or `> 0.999999`.
    pub fn decimal(&self, places: usize) -> String {
        self.chance(0, places)
    }

    /// Any number: as it is if it is whole, and otherwise rounded, but never to 0 or 1.
    pub fn number(&self, places: usize) -> String {
        let sign = if self.negative { "-" } else { "" };
        let unit = ten_to(places);
        let is_large = self.part >= &self.whole * ten_to(MOST_WHOLE_DIGITS);
        let is_small = !self.part.is_zero() && &self.part * &unit < self.whole;
        if is_large || is_small {
            return format!("{sign}{}", self.scientific(0, places.max(4)));
        }
        if (&self.part % &self.whole).is_zero() {
            return format!("{sign}{}", &self.part / &self.whole);
        }
        match rounded(&self.part * &unit, &self.whole) {
            units if units != unit || self.negative => format!("{sign}{}", with_point(&units, places)),
            units if self.part < self.whole => format!("> {}", with_point(&(units - 1u8), places)),
            units => format!("< {}", with_point(&(units + 1u8), places)),
        }
    }

    /// The square root, written as by [`Self::number`].
    pub fn square_root(&self, places: usize) -> String {
        // √(p/w) = √(pw)/w. If that root is not whole, the half step keeps it from passing for an exact one.
        // Of counts with very many digits, those that follow the first thousands cannot show.
        let idle = self.part.bit_len().min(self.whole.bit_len()).saturating_sub(20_000 + 8 * places);
        if idle > 0 {
            return Self {
                negative: false,
                part: &self.part >> idle | UBig::ONE,
                whole: &self.whole >> idle,
            }
            .square_root(places);
        }
        let scale = ten_to(places + 20);
        let square = &self.part * &self.whole * scale.sqr();
        let root = square.sqrt();
        let inexact = u8::from(root.sqr() != square);
        Self { negative: false, part: root * 2u8 + inexact, whole: &self.whole * scale * 2u8 }.number(places)
    }

    /// A number that lies between two others, with as many of some places as they agree on. `None` if they share no digit.
    pub fn between_bounds(bounds: [&Fraction; 2], places: usize) -> Option<String> {
        let bounds = bounds.map(Self::from);
        let agreed = |write: &dyn Fn(&Self, usize) -> String, most: usize| {
            let signed = |end: &Self, places| {
                let digits = write(end, places);
                if end.negative && digits.contains(|digit| matches!(digit, '1'..='9')) {
                    format!("-{digits}")
                } else {
                    digits
                }
            };
            (0..=most)
                .rev()
                .map(|places| bounds.each_ref().map(|end| signed(end, places)))
                .find(|[low, high]| low == high)
        };
        let has_exponent = bounds.iter().all(|end| !end.part.is_zero());
        let scientific = || {
            has_exponent.then(|| agreed(&|end, places| end.scientific(0, places), places.max(4))).flatten()
        };
        let fixed = || {
            agreed(
                &|end, places| with_point(&rounded(&end.part * ten_to(places), &end.whole), places),
                places,
            )
        };
        let is_extreme = |end: &Self| {
            end.part >= &end.whole * ten_to(MOST_WHOLE_DIGITS) || &end.part * ten_to(places) < end.whole
        };
        let figure = if bounds.iter().all(is_extreme) {
            scientific().or_else(fixed)
        } else {
            fixed().or_else(scientific)
        };
        figure.map(|[low, _]| low)
    }

    /// The same for the square root of such a number.
    pub fn root_between_bounds([low, high]: [&Fraction; 2], places: usize) -> Option<String> {
        let scale = ten_to(places + 20);
        let root = |square: &Fraction, up: u8| {
            let Self { part, whole, negative } = Self::from(square);
            if negative {
                Fraction::default()
            } else {
                Fraction::of((part * scale.sqr() / whole).sqrt() + up, scale.clone())
            }
        };
        Self::between_bounds([&root(low, 0), &root(high, 1)], places)
    }

    /// All its decimals, if they come to an end: `-2.50` for at least two places.
    pub fn exact_decimal(&self, least_places: usize) -> Option<String> {
        let twos = self.whole.trailing_zeros().unwrap_or(0);
        let mut odd = &self.whole >> twos;
        let fives = odd.remove(&5u8.into()).unwrap_or(0);
        let places = twos.max(fives).max(least_places);
        let sign = if self.negative { "-" } else { "" };
        odd.is_one()
            .then(|| format!("{sign}{}", with_point(&(&self.part * ten_to(places) / &self.whole), places)))
    }

    fn chance(&self, shift: usize, places: usize) -> String {
        let certain = ten_to(shift + places);
        let scaled = &self.part * &certain;
        if !scaled.is_zero() && scaled < self.whole {
            // A decimal's six places and a percentage's four both give four places here.
            return self.scientific(shift, if places > 6 { places } else { places.min(4) });
        }
        match rounded(scaled, &self.whole) {
            units if units == certain && self.part < self.whole => {
                format!("> {}", with_point(&(units - 1u8), places))
            }
            units => with_point(&units, places),
        }
    }

    /// This number times `10^shift`, as `d.dddde-n`.
    fn scientific(&self, shift: usize, places: usize) -> String {
        let bits = self.part.bit_len() as f64 - self.whole.bit_len() as f64;
        let mut exponent = ((bits - 1.0) * std::f64::consts::LOG10_2).floor() as i64 - 1;
        let too_long = ten_to(places + 1);
        loop {
            let up = places as i64 - exponent;
            let power = ten_to(up.unsigned_abs() as usize);
            let digits = if up >= 0 {
                rounded(&self.part * power, &self.whole)
            } else {
                rounded(self.part.clone(), &(&self.whole * power))
            };
            if digits < too_long {
                return format!("{}e{}", with_point(&digits, places), exponent + shift as i64);
            }
            exponent += 1;
        }
    }
}

fn ten_to(power: usize) -> UBig {
    UBig::from(10u8).pow(power)
}

fn rounded(part: UBig, whole: &UBig) -> UBig {
    ((part << 1) + whole) / (whole << 1)
}

fn with_point(units: &UBig, places: usize) -> String {
    let mut digits = format!("{:0>width$}", units.to_string(), width = places + 1);
    if places > 0 {
        digits.insert(digits.len() - places, '.');
    }
    digits
}

#[cfg(test)]
mod tests {
    use super::*;

    fn exact(text: &str) -> Quotient {
        Quotient::from(&text.parse::<Fraction>().unwrap())
    }

    #[test]
    fn chances_round_from_the_exact_value() {
        assert_eq!(exact("1/6").percent(4), "16.6667");
        assert_eq!(exact("1/6").decimal(6), "0.166667");
        assert_eq!(exact("1/128").percent(4), "0.7813");
        assert_eq!(exact("1/3").percent(20), "33.33333333333333333333");
        assert_eq!(exact("2/3").percent(0), "67");
    }

    #[test]
    fn only_zero_and_one_print_as_zero_and_one() {
        assert_eq!(exact("0").percent(4), "0.0000");
        assert_eq!(exact("1").percent(4), "100.0000");
        assert_eq!(exact("1/1000000000000000000000000").decimal(6), "1.0000e-24");
        assert_eq!(exact("0.000000099999999").percent(4), "1.0000e-5");
        assert_eq!(exact("0.99999999").percent(4), "> 99.9999");
        assert_eq!(exact("0.99999999").decimal(6), "> 0.999999");
        assert_eq!(exact("1.0001").number(2), "< 1.01");
        assert_eq!(exact("0.9999").number(2), "> 0.99");
        assert_eq!(exact("-1/3000").number(2), "-3.3333e-4");
    }

    #[test]
    fn numbers_are_whole_rounded_or_scientific() {
        assert_eq!(exact("7").number(2), "7");
        assert_eq!(exact("0").number(2), "0");
        assert_eq!(exact("-21/2").number(4), "-10.5000");
        assert_eq!(exact("123456789012345678").number(2), "1.2346e17");
    }

    #[test]
    fn a_number_between_bounds_has_only_the_digits_that_they_share() {
        let shown = |low: &str, high: &str| {
            Quotient::between_bounds([&low.parse().unwrap(), &high.parse().unwrap()], 4).unwrap_or_default()
        };
        assert_eq!(shown("4.199999", "4.200001"), "4.2000");
        assert_eq!(shown("0.781249", "0.781251"), "0.781");
        assert_eq!(shown("-0.0000001", "0.0000001"), "0.0000");
        assert_eq!(shown("-122.4", "-121.9"), "-122");
        assert_eq!(shown("343000", "344000"), "3.4e5");
        assert_eq!(shown("0.00000012341", "0.00000012344"), "1.234e-7");
        assert_eq!(shown("-100", "100"), "");
    }

    #[test]
    fn square_roots() {
        assert_eq!(exact("35/6").square_root(4), "2.4152");
        assert_eq!(exact("2").square_root(30), "1.414213562373095048801688724210");
        assert_eq!(exact("25").square_root(4), "5");
        assert_eq!(exact("1/4").square_root(4), "0.5000");
        assert_eq!(exact("0").square_root(4), "0");
    }
}
