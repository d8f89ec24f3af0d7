//! What an input may be, as the square brackets at the end of its label say.

use tirada::Fraction;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Rule {
    /// Any number. This is the rule of a label with no brackets.
    Free,
    /// `[1..deck]`.
    Whole(Ends),
    /// `[0.5..3]`: any number between ends of which one is not written as a whole number.
    Between(Ends),
    /// `[0..100 %]`.
    Percent(Ends),
    /// `[0: no, 1: yes]`.
    Choice(Vec<(i64, String)>),
    /// Any text. This is the rule of an input that is a word.
    Word,
    /// `[cards 2]` or `[cards 0..5]`, on a word: the names of so many cards, which no other such input has.
    Cards(usize, usize),
}

/// The least and the greatest value.
pub(crate) type Ends = [Sum; 2];

/// Numbers and inputs, each added or, if its flag is set, taken away.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sum(Vec<(bool, Term)>);

#[derive(Clone, Debug, PartialEq)]
enum Term {
    /// With the way that it is written.
    Number(Fraction, String),
    /// Its place among the inputs.
    Input(usize),
}

/// A comment's words, and what stands in the square brackets that end it.
pub(super) fn brackets(comment: &str) -> Option<(&str, &str)> {
    let (words, inside) = comment.strip_suffix(']')?.rsplit_once('[')?;
    Some((words.trim_end(), inside))
}

impl Rule {
    /// A comment's label and its rule. Brackets that hold no rule, as in `Weight [kg]`, are part of the label.
    pub(super) fn of_comment<'a>(comment: &'a str, names: &[String]) -> (&'a str, Self) {
        brackets(comment)
            .and_then(|(label, inside)| Some((label, Self::read(inside, names)?)))
            .unwrap_or((comment, Self::Free))
    }

    /// The same for an input that is a word.
    pub(super) fn of_word(comment: &str) -> (&str, Self) {
        let of_cards = || {
            let (label, inside) = brackets(comment)?;
            let count = inside.strip_prefix("cards ")?;
            let (least, most) = count.split_once("..").unwrap_or((count, count));
            Some((label, Self::Cards(least.trim().parse().ok()?, most.trim().parse().ok()?)))
        };
        of_cards().unwrap_or((comment, Self::Word))
    }

    pub(super) fn is_of_a_word(&self) -> bool {
        matches!(self, Self::Word | Self::Cards(..))
    }

    fn read(text: &str, names: &[String]) -> Option<Self> {
        if text.contains(':') {
            let option = |text: &str| {
                let (value, words) = text.split_once(':')?;
                Some((value.trim().parse().ok()?, words.trim().into()))
            };
            return text.split(',').map(option).collect::<Option<_>>().map(Self::Choice);
        }
        let percent = text.trim_end().strip_suffix('%');
        let (low, high) =
            percent.unwrap_or(text).split_once("..").filter(|(_, high)| !high.starts_with('.'))?;
        let ends = [Sum::read(low, names)?, Sum::read(high, names)?];
        Some(match percent {
            Some(_) => Self::Percent(ends),
            None if [low, high].concat().contains(['.', ',', '/']) => Self::Between(ends),
            None => Self::Whole(ends),
        })
    }

    /// The brackets that end a label, if they seem meant as a rule that could not be read.
    pub(super) fn unread_in(label: &str) -> Option<&str> {
        let is_option =
            |inside: &str| inside.split_once(':').is_some_and(|(value, _)| value.parse::<Fraction>().is_ok());
        brackets(label).map(|(_, inside)| inside).filter(|inside| inside.contains("..") || is_option(inside))
    }

    pub(super) fn ends(&self) -> Option<&Ends> {
        match self {
            Self::Whole(ends) | Self::Between(ends) | Self::Percent(ends) => Some(ends),
            Self::Free | Self::Choice(_) | Self::Word | Self::Cards(..) => None,
        }
    }

    pub(super) fn options(&self) -> &[(i64, String)] {
        if let Self::Choice(options) = self { options } else { &[] }
    }
}

impl Sum {
    fn read(text: &str, names: &[String]) -> Option<Self> {
        let term = |text: &str| {
            let negated = text.trim().strip_prefix('-');
            let word = negated.unwrap_or(text).trim().to_lowercase();
            let number = word.parse().ok().map(|number| Term::Number(number, word.clone()));
            let spelled_so = names.iter().position(|name| *name == negated.unwrap_or(text).trim());
            let input = || {
                spelled_so
                    .or_else(|| names.iter().position(|name| name.to_lowercase() == word))
                    .map(Term::Input)
            };
            Some((negated.is_some(), number.or_else(input)?))
        };
        let text = text.trim().replace('-', "+-");
        text.strip_prefix('+').unwrap_or(&text).split('+').map(term).collect::<Option<_>>().map(Self)
    }

    /// How it is written, if it is one number.
    pub(super) fn as_written(&self) -> Option<String> {
        let [(is_negated, Term::Number(_, text))] = &self.0[..] else { return None };
        Some(format!("{}{text}", if *is_negated { "-" } else { "" }))
    }

    /// The places of the inputs that it names.
    pub(super) fn inputs(&self) -> impl Iterator<Item = usize> {
        self.0.iter().filter_map(|(_, term)| if let Term::Input(place) = term { Some(*place) } else { None })
    }

    /// Its least or its greatest value, given those of each input. It has none if one of its inputs has none.
    pub(super) fn extreme(
        &self,
        is_greatest: bool,
        ends_of: impl Fn(usize) -> Option<[Fraction; 2]>,
    ) -> Option<Fraction> {
        self.0.iter().try_fold(Fraction::from(0), |sum, (is_negated, term)| {
            let value = match term {
                Term::Number(number, _) => number.clone(),
                Term::Input(place) => ends_of(*place)?[usize::from(is_greatest != *is_negated)].clone(),
            };
            Some(if *is_negated { sum - value } else { sum + value })
        })
    }
}
