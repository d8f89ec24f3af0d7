//! Gives a question's inputs the values that were typed for them, and finds the slips among those.

use itertools::Itertools;
use tirada::internal::cards_in;
use tirada::question::Question;
use tirada::{ErrorKind, Fraction};

use super::field::{Field, Given};
use super::rule::{Rule, Sum};
use crate::language::Language;
use crate::message::Message;
use crate::refusal::Refusal;

/// A range that is offered for a field reaches this far to each side, or to twice a small value.
const REACH: i64 = 10;
const SMALL: i64 = 30;

/// One that is offered for a search reaches this far.
const SEARCH_REACH: i64 = 1000;

pub(super) struct Filling {
    pub(super) fields: Vec<Field>,
    /// For each field, its value or what is wrong with it.
    pub(super) values: Vec<Result<Given, Refusal>>,
    /// With every value that could be written in.
    pub(super) question: Question,
}

/// `NAME=VALUE` in its two parts.
pub(crate) fn parted(setting: &str) -> Result<(&str, &str), Refusal> {
    setting.split_once('=').ok_or_else(|| refusal!("error-bad-setting", text = setting))
}

/// The questions with some settings. Every question that has an input takes its value.
pub(crate) fn with_settings(questions: Vec<Question>, settings: &[String]) -> Result<Vec<Question>, Refusal> {
    let parts = settings.iter().map(|setting| parted(setting)).collect::<Result<Vec<_>, _>>()?;
    let fields = questions.iter().flat_map(Field::all_of).collect_vec();
    if let Some((name, _)) = parts.iter().find(|(name, _)| !fields.iter().any(|field| field.is_named(name))) {
        let names = fields.iter().map(|field| &field.name).join(", ");
        let others = message!("inputs-are", name = name.trim(), count = fields.len(), names = names);
        return Err(refusal!("error-unknown-input", name = name.trim()).reworded(others));
    }
    let filled = |question| {
        if parts.is_empty() {
            return Ok(question);
        }
        let Filling { fields, values, question } = Filling::new(question, &parts);
        let slip = fields.iter().zip(values).find_map(|(field, value)| Some((field, value.err()?)));
        slip.map_or(Ok(question), |(field, slip)| {
            let (name, cause) = (&field.name, slip.message().clone());
            let words = if parts.iter().any(|(typed, _)| field.is_named(typed)) {
                message!("slip-in", name = name, slip = cause)
            } else {
                message!("slip-in-unset", name = name, value = &field.written, slip = cause)
            };
            Err(slip.reworded(words))
        })
    };
    questions.into_iter().map(filled).collect()
}

pub(super) fn slip(message: Message) -> Refusal {
    refusal!("error-bad-input").reworded(message)
}

impl Filling {
    pub(super) fn new(question: Question, settings: &[(&str, &str)]) -> Self {
        let fields = Field::all_of(&question);
        // Of two inputs of one name, the first takes the value, unless letter case tells them apart.
        let typed = |place: usize| {
            let is_its = |name: &str| {
                let spelled_so = fields.iter().position(|field| field.name == name.trim());
                spelled_so.or_else(|| fields.iter().position(|field| field.is_named(name))) == Some(place)
            };
            settings.iter().rfind(|(name, _)| is_its(name)).map(|&(_, value)| value)
        };
        let typed = (0..fields.len()).map(typed).collect_vec();
        let read = |(field, typed): (&Field, Option<&str>)| {
            field.read(typed.unwrap_or(&field.written)).map_err(slip).or_else(|slip| {
                // A text means what it says, whatever its comments are.
                let as_written = Field { rule: Rule::Free, ..field.clone() }.read(&field.written);
                as_written.ok().filter(|_| typed.is_none()).ok_or(slip)
            })
        };
        let values = fields.iter().zip(typed.iter().copied()).map(read).collect();
        let mut filling = Self { fields, values, question };
        if typed.iter().any(Option::is_some) {
            filling.hold_to_ends();
            filling.hold_to_one_pack(&typed);
            filling.write_in(&typed);
        }
        filling
    }

    /// Ends that name no input are looked at first, so that one wild value is not blamed on its neighbours.
    fn hold_to_ends(&mut self) {
        for are_fixed in [true, false] {
            for place in 0..self.fields.len() {
                if let Some(message) = self.outside(place, &self.ends_of_values(), are_fixed) {
                    self.values[place] = Err(slip(message));
                }
            }
        }
    }

    /// Of two inputs that name one card, one that was typed is at fault before one that was not.
    fn hold_to_one_pack(&mut self, typed: &[Option<&str>]) {
        let mut holders = Vec::new();
        for place in (0..typed.len()).sorted_by_key(|&place| typed[place].is_some()) {
            let field = &self.fields[place];
            let (Rule::Cards(least, most), Ok(Given::Word(text))) = (&field.rule, &self.values[place]) else {
                continue;
            };
            let mut check = || {
                let cards = cards_in(text).map_err(|error| {
                    if let ErrorKind::RepeatedCard { card, .. } = error.kind() {
                        message!("slip-card-twice", card = card)
                    } else {
                        Refusal::from(error).message().clone()
                    }
                })?;
                for &(card, written) in &cards {
                    if let Some(&(_, label)) = holders.iter().find(|(held, _)| *held == card) {
                        return Err(message!("slip-card-elsewhere", card = written, label = label));
                    }
                    holders.push((card, field.label.as_str()));
                }
                match cards.len() {
                    count if (*least..=*most).contains(&count) => Ok(()),
                    count if least == most => {
                        Err(message!("slip-card-count", wanted = *least, count = count))
                    }
                    count => Err(message!("slip-card-range", least = *least, most = *most, count = count)),
                }
            };
            if let Err(message) = check() {
                self.values[place] = Err(slip(message));
            }
        }
    }

    fn ends_of_values(&self) -> Vec<Option<[Fraction; 2]>> {
        self.values.iter().map(|value| value.as_ref().ok().and_then(Given::ends)).collect()
    }

    /// What to say if an input can pass one of its ends, among those that name no input or those that do.
    fn outside(&self, place: usize, values: &[Option<[Fraction; 2]>], are_fixed: bool) -> Option<Message> {
        let ([least, greatest], [low, high]) = (values[place].as_ref()?, self.fields[place].rule.ends()?);
        let unit = if matches!(self.fields[place].rule, Rule::Percent(_)) { "\u{a0}%" } else { "" };
        let end = |sum: &Sum, is_low| {
            sum.extreme(is_low, |other| values[other].clone())
                .filter(|_| sum.inputs().next().is_none() == are_fixed)
        };
        let shown = |sum: &Sum, end: Fraction| sum.as_written().unwrap_or_else(|| end.to_string()) + unit;
        let (message, sum) = match (end(low, true), end(high, false)) {
            (Some(end), _) if *least < end => (message!("slip-too-low", end = shown(low, end)), low),
            (_, Some(end)) if *greatest > end => (message!("slip-too-high", end = shown(high, end)), high),
            _ => return None,
        };
        let quoted = |other: usize| message!("slip-quoted", label = &self.fields[other].label);
        let others =
            sum.inputs().map(quoted).reduce(|first, last| message!("list-and", first = first, last = last));
        Some(match others {
            Some(others) => message!("slip-depends", slip = message, others = others),
            None => message,
        })
    }

    /// Ranges go last, since a number may be what makes room for one.
    fn write_in(&mut self, typed: &[Option<&str>]) {
        let is_range = |place: &usize| matches!(self.values[*place], Ok(Given::Range(..)));
        for place in (0..typed.len()).filter(|&place| typed[place].is_some()).sorted_by_key(is_range) {
            let Ok(given) = &self.values[place] else { continue };
            match self.question.clone().with_input(&self.fields[place].name, &given.text()) {
                Ok(question) => self.question = question,
                Err(error) => {
                    // A fix would be the whole question with the value written in, which nobody typed.
                    let refusal = Refusal::from(error).without_fixes();
                    self.values[place] = Err(match refusal.code() {
                        "stray-range" => refusal.reworded(message!("slip-third-range")),
                        "sweep-too-long" => refusal.reworded(message!("slip-long-range")),
                        _ => refusal,
                    });
                }
            }
        }
    }

    /// A range around an input's value, all of which suits the other inputs. That of a choice is all its options.
    pub(super) fn offered_range(&self, place: usize) -> Option<(i64, i64)> {
        let field = &self.fields[place];
        if let Some((low, high)) = field.rule.options().iter().map(|option| option.0).minmax().into_option() {
            return field.read(&format!("{low}..{high}")).is_ok().then_some((low, high));
        }
        let middle = self.middle(place)?.to_f64().round().clamp(-1e15, 1e15) as i64;
        let (low, high) = if (0..=SMALL).contains(&middle) {
            (middle.min(1), (2 * middle).max(REACH))
        } else {
            (middle - REACH, middle + REACH)
        };
        self.suitable(place, low, high)
    }

    /// A range to search an input in: of decimals if it is a percentage or its value is not whole.
    pub(super) fn offered_search(&self, place: usize, language: Language) -> Option<String> {
        let (rule, middle) = (&self.fields[place].rule, self.middle(place)?);
        let floor = middle.floor().filter(|floor| floor.abs() < 1 << 50 && rule.options().is_empty())?;
        let has_decimals = matches!(rule, Rule::Percent(_) | Rule::Between(_)) || middle != floor.into();
        let (low, high) = match rule {
            Rule::Free if has_decimals => (floor.min(0), floor.max(0) + 1),
            Rule::Free => (floor.min(1), (2 * floor).max(SEARCH_REACH / 10)),
            Rule::Whole(_)
            | Rule::Between(_)
            | Rule::Percent(_)
            | Rule::Choice(_)
            | Rule::Word
            | Rule::Cards(..) => self.suitable(place, floor - SEARCH_REACH, floor + SEARCH_REACH)?,
        };
        let decimal = if has_decimals { format!("{}0", language.decimal_mark()) } else { String::new() };
        Some(format!("{low}{decimal}..{high}{decimal}"))
    }

    /// An input's value, or the start of its range.
    fn middle(&self, place: usize) -> Option<Fraction> {
        let field = &self.fields[place];
        let [start, _] =
            self.values[place].clone().ok().or_else(|| field.read(&field.written).ok())?.ends()?;
        Some(start)
    }

    /// The part of a range that suits an input's rule, and those of the others.
    fn suitable(&self, place: usize, low: i64, high: i64) -> Option<(i64, i64)> {
        let mut values = self.ends_of_values();
        let mut suits = |value: &i64| {
            values[place] = Some([(*value).into(), (*value).into()]);
            let is_inside =
                |other| [true, false].iter().all(|&kind| self.outside(other, &values, kind).is_none());
            (0..values.len()).all(is_inside)
        };
        // The values that suit are one stretch, so its ends are found by halving from one of them.
        let own = self.middle(place)?.floor()?.clamp(low, high);
        let inside =
            [own].into_iter().chain((low..=high).take(SEARCH_REACH as usize / 10)).find(&mut suits)?;
        let all = (low..=high).collect_vec();
        let first = all.partition_point(|value| *value < inside && !suits(value));
        Some((all[first], all[all.partition_point(|value| *value <= inside || suits(value)) - 1]))
    }
}
