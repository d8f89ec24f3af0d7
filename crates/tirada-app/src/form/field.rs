//! One input of a question, and the reading of a value for it.

use itertools::Itertools;
use tirada::Fraction;
use tirada::question::Question;

use super::rule::Rule;
use crate::language::Language;
use crate::message::Message;

#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub(crate) name: String,
    pub(crate) label: String,
    pub(super) rule: Rule,
    /// What the question's text gives it, as a person would type that.
    pub(super) written: String,
}

#[derive(Clone, Debug)]
pub(super) enum Given {
    /// A number, and the way to write it into the question.
    One(Fraction, String),
    Range(i64, i64),
    Word(String),
}

impl Given {
    pub(super) fn ends(&self) -> Option<[Fraction; 2]> {
        match self {
            Self::One(number, _) => Some([number.clone(), number.clone()]),
            Self::Range(low, high) => Some([(*low).into(), (*high).into()]),
            Self::Word(_) => None,
        }
    }

    pub(super) fn text(&self) -> String {
        match self {
            Self::One(_, text) | Self::Word(text) => text.clone(),
            Self::Range(low, high) => format!("{low}..{high}"),
        }
    }
}

impl Field {
    /// One for each input, in the order written.
    pub(crate) fn all_of(question: &Question) -> Vec<Self> {
        let names = question.inputs().iter().map(|input| input.name.clone()).collect_vec();
        let field = |input: &tirada::question::Input| {
            let comment = input.label.as_deref().unwrap_or_default();
            let (label, rule) =
                if input.word.is_some() { Rule::of_word(comment) } else { Rule::of_comment(comment, &names) };
            let (name, label) =
                (input.name.clone(), if label.is_empty() { &input.name } else { label }.into());
            if let Some(written) = input.word.clone() {
                return Self { name, label, rule, written };
            }
            let written = question.text()[input.span.clone()].replace(['(', ')', ' '], "");
            // In a field for a percentage, a fraction is the chance itself.
            let is_share = matches!(rule, Rule::Percent(_)) && written.contains('/');
            let share = written.parse::<Fraction>().ok().filter(|_| is_share);
            let share = share.map(|percent| (percent * hundredth()).to_string());
            Self {
                name,
                label,
                rule,
                written: share
                    .map_or(written, |share| if share.contains('/') { share } else { share + "/1" }),
            }
        };
        question.inputs().iter().map(field).collect()
    }

    pub(crate) fn is_named(&self, name: &str) -> bool {
        self.name.to_lowercase() == name.trim().to_lowercase()
    }

    pub(crate) fn is_range(&self) -> bool {
        !self.rule.is_of_a_word() && self.written.contains("..")
    }

    /// Its written value, with the language's decimal mark.
    pub(super) fn local(&self, language: Language) -> String {
        if self.is_range() || self.rule.is_of_a_word() {
            self.written.clone()
        } else {
            self.written.replace('.', language.decimal_mark())
        }
    }

    /// Its written value for a reader: an option's words, or a number with its unit.
    pub(crate) fn shown(&self, language: Language) -> String {
        let unit = if self.has_percent_sign() { "\u{a0}%" } else { "" };
        self.written_option().map_or_else(|| self.local(language).replace("..", "–") + unit, String::from)
    }

    /// Its name and its written value, as `--set` takes them, and the words of an option.
    pub(crate) fn setting(&self) -> String {
        let unit = if self.has_percent_sign() { "%" } else { "" };
        let option = self.written_option().map(|words| format!(" ({words})"));
        format!("{}={}{unit}{}", self.name, self.written, option.unwrap_or_default())
    }

    fn has_percent_sign(&self) -> bool {
        matches!(self.rule, Rule::Percent(_)) && !self.written.contains('/')
    }

    fn written_option(&self) -> Option<&str> {
        self.option(self.written.parse().ok()?)
    }

    /// Its label over a column or along an axis, where the values have no unit of their own.
    pub(crate) fn heading(&self) -> String {
        if matches!(self.rule, Rule::Percent(_)) { format!("{} (%)", self.label) } else { self.label.clone() }
    }

    /// The words of a value, if it is one of a choice.
    pub(crate) fn option(&self, value: i64) -> Option<&str> {
        self.rule.options().iter().find(|option| option.0 == value).map(|option| option.1.as_str())
    }

    /// The ends of a search, and whether it is of whole numbers only.
    pub(crate) fn read_search(&self, ends: [&str; 2]) -> Result<([Fraction; 2], bool), Message> {
        let end = |typed: &str| match self.read(typed)? {
            Given::One(number, _) => Ok(number),
            Given::Range(..) | Given::Word(_) => Err(message!("slip-not-a-number")),
        };
        let [low, high] = [end(ends[0])?, end(ends[1])?];
        let are_whole = !ends.iter().any(|end| self.without_unit(end).contains(['.', ',', '/', '%']));
        if low > high {
            return Err(message!("slip-backward-range"));
        }
        Ok(([low, high], are_whole || matches!(self.rule, Rule::Whole(_) | Rule::Choice(_))))
    }

    /// What was typed for it, before its ends are looked at.
    pub(super) fn read(&self, typed: &str) -> Result<Given, Message> {
        if self.rule.is_of_a_word() {
            return Ok(Given::Word(typed.into()));
        }
        let is_typed = |words: &str| words.to_lowercase() == typed.trim().to_lowercase();
        // An option whose words are a number is still chosen by its value.
        let by_words = self
            .rule
            .options()
            .iter()
            .find(|(_, words)| is_typed(words) && words.parse::<Fraction>().is_err());
        if let Some((value, _)) = by_words {
            return Ok(Given::One((*value).into(), value.to_string()));
        }
        let typed = typed.trim().trim_start_matches('(').trim_end_matches(')');
        let given = match typed.split_once("..") {
            Some((low, high)) => self.read_range(low, high)?,
            None => self.read_number(typed)?,
        };
        let Rule::Choice(options) = &self.rule else { return Ok(given) };
        let are_options = match &given {
            Given::One(_, text) | Given::Word(text) => {
                text.parse().is_ok_and(|value| self.option(value).is_some())
            }
            Given::Range(low, high) => (*low..=*high).all(|value| self.option(value).is_some()),
        };
        if are_options { Ok(given) } else { Err(not_an_option(options)) }
    }

    fn read_range(&self, low: &str, high: &str) -> Result<Given, Message> {
        let end = |text: &str| self.without_unit(text).replace('−', "-").parse::<i64>();
        match (end(low), end(high)) {
            (Ok(low), Ok(high)) if low <= high => Ok(Given::Range(low, high)),
            (Ok(_), Ok(_)) => Err(message!("slip-backward-range")),
            _ => Err(message!("slip-range-not-whole")),
        }
    }

    fn read_number(&self, typed: &str) -> Result<Given, Message> {
        let text = self.without_unit(typed);
        let Ok(number) = text.parse::<Fraction>() else { return Err(self.wanted()) };
        let has_separator = could_part_thousands(text);
        let is_whole = !number.to_string().contains('/') && !has_separator && !text.contains('%');
        let exactly = |number: Fraction| Given::One(number.clone(), number.to_string());
        match self.rule {
            Rule::Whole(_) | Rule::Choice(_) if is_whole => Ok(exactly(number)),
            Rule::Whole(_) | Rule::Choice(_) => Err(self.wanted()),
            Rule::Percent(_) if text.contains('%') || typed.contains('/') && typed.contains('%') => {
                Err(self.wanted())
            }
            Rule::Percent(_) if text.contains('/') => Ok(exactly(number * Fraction::from(100))),
            // A percentage has no thousands, and a fourth decimal tells the notation so.
            Rule::Percent(_) if has_separator => Ok(Given::One(number, format!("{text}0"))),
            Rule::Free | Rule::Between(_) if has_separator => Err(message!(
                "slip-separator",
                whole = text.replace(['.', ','], ""),
                decimal = if text.ends_with('0') {
                    text.trim_end_matches('0').trim_end_matches(['.', ',']).into()
                } else {
                    format!("{text}0")
                }
            )),
            Rule::Free | Rule::Between(_) | Rule::Percent(_) | Rule::Word | Rule::Cards(..) => {
                Ok(Given::One(number, text.into()))
            }
        }
    }

    fn without_unit<'a>(&self, text: &'a str) -> &'a str {
        let text = text.trim();
        text.strip_suffix('%').filter(|_| matches!(self.rule, Rule::Percent(_))).map_or(text, str::trim_end)
    }

    fn wanted(&self) -> Message {
        match &self.rule {
            Rule::Free | Rule::Between(_) | Rule::Word | Rule::Cards(..) => message!("slip-not-a-number"),
            Rule::Whole(_) => message!("slip-not-whole"),
            Rule::Percent(_) => message!("slip-not-a-percentage"),
            Rule::Choice(options) => not_an_option(options),
        }
    }
}

fn hundredth() -> Fraction {
    Fraction::from(100).reciprocal().unwrap_or_default()
}

fn not_an_option(options: &[(i64, String)]) -> Message {
    let options = options.iter().map(|(value, words)| format!("{value} ({words})")).join(", ");
    message!("slip-not-an-option", options = options)
}

/// Whether it is like `1,500` or `1.500`.
fn could_part_thousands(text: &str) -> bool {
    text.trim_start_matches(['-', '−', '+']).split_once(['.', ',']).is_some_and(|(whole, decimals)| {
        whole.parse::<u16>().is_ok_and(|whole| (1..1000).contains(&whole))
            && decimals.len() == 3
            && decimals.bytes().all(|byte| byte.is_ascii_digit())
    })
}
