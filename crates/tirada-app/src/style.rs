//! How a report is to be written: its language, its front end, its digits and its room.

use tirada::internal::Quotient;
use tirada::{Count, Fraction};

use crate::language::Language;

/// The most decimals that can be asked for.
pub const MAX_DIGITS: usize = 1000;

/// Either side of a fraction is cut in the middle past this many digits, which is half a line.
const LONGEST_SIDE: usize = 28;

/// Where a report will be shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Medium {
    /// Lines of text, with a row for each bar of a chart.
    Text,
    /// A page or a picture, with room for finer charts.
    #[default]
    Graphic,
}

/// Who shows the words. Advice names the terminal's flags or the page's controls, and Python has neither.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FrontEnd {
    #[default]
    Terminal,
    Page,
    Python,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    pub language: Language,
    pub front_end: FrontEnd,
    /// Decimals for every rounded figure, in place of the usual ones.
    pub digits: Option<usize>,

    pub medium: Medium,
    /// Fold no rows and shorten no numbers.
    pub all: bool,
    /// Shorten no numbers, though rows may still be folded.
    pub every_digit: bool,
}

impl Style {
    /// `16.6667 %`, with spaces that do not break.
    pub(crate) fn percent(&self, chance: impl Into<Quotient>) -> String {
        self.local(&format!("{} %", chance.into().percent(self.places(4))))
    }

    /// The same for an area under a curve.
    pub(crate) fn rough_percent(&self, chance: f64) -> String {
        self.percent(
            &format!("{:.330}", chance.max(f64::MIN_POSITIVE)).parse::<Fraction>().unwrap_or_default(),
        )
    }

    /// `16.6…`. A chance that is written as a bound or with an exponent cannot be cut.
    pub(crate) fn brief_percent(&self, chance: &Fraction) -> String {
        let figure = Quotient::from(chance).percent(self.places(4));
        match figure.split_once('.') {
            Some((whole, decimals)) if !figure.contains(['<', '>', 'e']) => {
                self.local(&format!("{whole}.{}…", &decimals[..1]))
            }
            _ => self.percent(chance),
        }
    }

    /// An upper bound on a chance, as a percentage of two digits that is rounded up.
    pub(crate) fn bound(&self, most: &Fraction) -> String {
        self.local(&format!("{} %", Quotient::from(most).percent_above()))
    }

    /// A percentage with its fraction beside it.
    pub(crate) fn chance(&self, chance: &Fraction) -> String {
        format!("{} ({})", self.percent(chance), self.fraction(chance))
    }

    pub(crate) fn decimal(&self, chance: &Fraction) -> String {
        self.local(&Quotient::from(chance).decimal(self.places(6)))
    }

    /// A mean or a like figure.
    pub(crate) fn number(&self, number: impl Into<Quotient>) -> String {
        self.local(&number.into().number(self.places(4)))
    }

    /// A number that was written with decimals, with all of them.
    pub(crate) fn plain_decimal(&self, number: &Fraction) -> String {
        self.local(&number.to_f64().to_string())
    }

    /// An estimate with only the digits that are the same anywhere within its error, if there are any.
    pub(crate) fn estimate(&self, number: &Fraction, error: &Fraction) -> Option<String> {
        Some(self.local(&Quotient::between_bounds([&(number - error), &(number + error)], self.places(4))?))
    }

    /// The same for the square root of an estimated variance.
    pub(crate) fn estimated_deviation(&self, variance: &Fraction, error: &Fraction) -> Option<String> {
        Some(self.local(&Quotient::root_between_bounds(
            [&(variance - error), &(variance + error)],
            self.places(4),
        )?))
    }

    /// The N of "one in N", or a like ratio.
    pub(crate) fn ratio(&self, ratio: &Fraction) -> String {
        self.local(&Quotient::from(ratio).number(self.places(2)))
    }

    pub(crate) fn deviation(&self, variance: impl Into<Quotient>) -> String {
        self.local(&variance.into().square_root(self.places(4)))
    }

    pub(crate) fn fraction(&self, fraction: &impl std::fmt::Display) -> String {
        let sides: Vec<String> = fraction.to_string().split('/').map(|side| self.shortened(side)).collect();
        sides.join("/")
    }

    /// A rounded number, with its fraction beside it unless they are the same.
    pub(crate) fn with_fraction(&self, number: impl Into<Quotient>) -> String {
        let number = number.into();
        let (rounded, exact) = (self.number(&number), self.fraction(&number));
        if rounded == exact { exact } else { format!("{rounded} ({exact})") }
    }

    /// A count that shares its line: rounded if it is long, so that its size still shows.
    pub(crate) fn short_count(&self, count: &Count) -> String {
        let digits = count.to_string();
        if self.keeps_digits() || digits.len() <= LONGEST_SIDE {
            return digits;
        }
        self.local(&format!("≈ {}", Quotient::new(count, &Count::from(1)).number(self.places(4))))
    }

    /// Ways out of a total, not reduced.
    pub(crate) fn out_of(&self, ways: &Count, total: &Count) -> String {
        [ways, total].map(|count| self.shortened(&count.to_string())).join("/")
    }

    /// A number with all its decimals if they are no more than `places`, and otherwise as a fraction.
    pub(crate) fn exactly(&self, number: &Fraction, places: usize) -> String {
        let is_short =
            |text: &String| text.split_once('.').is_none_or(|(_, decimals)| decimals.len() <= places);
        let decimal = Quotient::from(number).exact_decimal(0).filter(is_short);
        decimal.map_or_else(|| self.fraction(number), |decimal| self.local(&decimal))
    }

    /// Numbers between brackets, parted by semicolons if they have decimal commas.
    pub(crate) fn arguments(&self, numbers: &[String]) -> String {
        numbers.join(if self.language.decimal_mark() == "," { ";\u{a0}" } else { ",\u{a0}" })
    }

    pub(crate) fn keeps_digits(&self) -> bool {
        self.all || self.every_digit
    }

    /// Whether some number in a text has been shortened.
    pub(crate) fn has_shortened(text: &str) -> bool {
        let is_digit = |letter: char| letter.is_ascii_digit();
        text.match_indices('…')
            .any(|(at, dots)| text[..at].ends_with(is_digit) && text[at + dots.len()..].starts_with(is_digit))
    }

    pub(crate) fn shortened(&self, digits: &str) -> String {
        if self.keeps_digits() || digits.len() <= LONGEST_SIDE {
            return digits.into();
        }
        format!("{}…{}", &digits[..8], &digits[digits.len() - 8..])
    }

    pub(crate) fn places(&self, usual: usize) -> usize {
        self.digits.map_or(usual, |digits| digits.min(MAX_DIGITS))
    }

    /// With the language's decimal mark, and spaces that do not break.
    pub(crate) fn local(&self, number: &str) -> String {
        number.replace(' ', "\u{a0}").replace('.', self.language.decimal_mark())
    }
}
