//! A whole question: its inputs, its sweeps and its answers.

use std::ops::Range;
use std::str::FromStr;

use super::lexical::QUOTES;
use super::sweep::{self, Sweep, Variant};
use super::{Roll, fixes, parser};
use crate::accuracy::Accuracy;
use crate::error::{Error, ErrorKind, Result};
use crate::exact::Fraction;

/// A text in dice notation that may have several answers, inputs to set, and ranges to sweep.
///
/// It stands for some [`Roll`]s: one for each answer at each value of its sweeps.
///
/// ```
/// use tirada::question::Question;
///
/// let text = r#"
///     let target = 15;  # Armour class
///     "plain": d20 >= target;
///     "advantage": 2d20kh1 >= target
/// "#;
/// let question = Question::parse(text)?.with_input("target", "10..11")?;
/// assert_eq!(question.inputs()[0].label.as_deref(), Some("Armour class"));
///
/// let last = &question.rolls()[3];
/// assert_eq!((last.label(), last.swept()), (Some("advantage"), &[11][..]));
/// assert_eq!(last.solve()?.mean().to_string(), "3/4");
/// # Ok::<(), tirada::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Question {
    text: String,
    inputs: Vec<Input>,
    sweeps: Vec<Range<usize>>,
    rolls: Vec<Roll>,
}

/// A `let` of the outermost block whose value is a plain number, a sweep of such, or a word.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Input {
    /// Its name, as written.
    pub name: String,
    /// The comment on its line.
    pub label: Option<String>,
    /// The bytes of the question's text that hold its value.
    pub span: Range<usize>,
    /// Its value without the quotes, if that is a word.
    pub word: Option<String>,
}

impl Question {
    /// Reads a question. The spans of its errors, now and when its rolls are solved, point into `text`.
    ///
    /// # Errors
    ///
    /// If the text is no question, could be read in two ways, or makes more than 1,000 rolls by sweeping.
    pub fn parse(text: &str) -> Result<Self> {
        let sweeps = sweep::sweeps(text).map_err(|error| fixes::checked_or_respelled(error, text))?;
        let (mut inputs, mut rolls) = (Vec::new(), Vec::new());
        for variant in sweep::variants(text, &sweeps) {
            let parsed = parser::parse(&variant.text).map_err(|error| refusal(error, &variant))?;
            if rolls.is_empty() {
                let input = |input: &parser::WrittenInput| Input {
                    name: input.name.clone(),
                    label: input.label.clone(),
                    word: input.word.clone(),
                    span: variant.place(&input.value),
                };
                inputs = parsed.inputs.iter().map(input).collect();
            }
            rolls.extend(Roll::all_of(&variant, parsed));
        }
        Ok(Self {
            text: text.into(),
            inputs,
            sweeps: sweeps.into_iter().map(|sweep| sweep.span).collect(),
            rolls,
        })
    }

    /// The question with another value for an input: a number such as `3`, `0.25`, `1/6` or `40%`, or a range such as
    /// `1..10`. An input that is a word takes any text without quotes. The value is written into its text.
    ///
    /// # Errors
    ///
    /// If it has no such input, if the value is neither, or if the question is then refused.
    pub fn with_input(self, name: &str, value: &str) -> Result<Self> {
        let is_named = |input: &&Input| input.name.to_lowercase() == name.trim().to_lowercase();
        let input = self
            .inputs
            .iter()
            .find(|input| input.name == name.trim())
            .or_else(|| self.inputs.iter().find(is_named));
        let input = input.ok_or_else(|| ErrorKind::UnknownInput { name: name.into() })?;
        let value = if input.word.is_some() { quoted(value) } else { written(value) }?;
        let text = [&self.text[..input.span.start], &value, &self.text[input.span.end..]].concat();
        let question = Self::parse(&text)?;
        Ok(self.rolls[0]
            .depth
            .into_iter()
            .fold(question.with_accuracy(self.rolls[0].accuracy), Self::with_depth))
    }

    /// [`Roll::with_depth`] for all its rolls.
    pub fn with_depth(self, depth: usize) -> Self {
        Self { rolls: self.rolls.into_iter().map(|roll| roll.with_depth(depth)).collect(), ..self }
    }

    /// [`Roll::with_accuracy`] for all its rolls.
    pub fn with_accuracy(self, accuracy: Accuracy) -> Self {
        Self { rolls: self.rolls.into_iter().map(|roll| roll.with_accuracy(accuracy)).collect(), ..self }
    }

    /// The question as it was written, with any inputs that were set.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Its inputs, in the order written.
    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    /// The bytes of its text that hold each sweep: none, one or two.
    pub fn sweeps(&self) -> &[Range<usize>] {
        &self.sweeps
    }

    /// A roll for each answer, for each value of the second sweep, for each value of the first.
    pub fn rolls(&self) -> &[Roll] {
        &self.rolls
    }
}

impl FromStr for Question {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text)
    }
}

fn quoted(value: &str) -> Result<String> {
    let word = value.trim().trim_matches(QUOTES);
    if word.contains(|letter: char| QUOTES.contains(&letter) || letter.is_control()) {
        return Err(ErrorKind::NotAWord { text: value.into() }.into());
    }
    Ok(format!("\"{word}\""))
}

/// An input's value as it goes into the text.
fn written(value: &str) -> Result<String> {
    let not_a_number = || Error::from(ErrorKind::NotANumber { text: value.into() });
    let bare = value.trim().trim_start_matches('(').trim_end_matches(')');
    if let Some((low, high)) = bare.split_once("..") {
        let [low, high] =
            [low, high].map(|end| end.trim().replace('−', "-").parse::<i64>().map_err(|_| not_a_number()));
        return Ok(format!("({}..{})", low?, high?));
    }
    let number: Fraction = bare.parse().map_err(|_| not_a_number())?;
    // A decimal stays one, so that the question reads as it was typed, and `1,000` is refused as it would be there.
    let is_decimal = bare.split_once(['.', ',']).is_some_and(|(whole, decimals)| {
        [whole.trim_start_matches('-'), decimals]
            .iter()
            .all(|digits| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
    });
    Ok(if is_decimal { bare.replace(',', ".") } else { number.to_string() })
}

/// An error about one variant of a question, as one about the question, with the fixes that work.
pub(super) fn refusal(error: Error, variant: &Variant) -> Error {
    let error = variant.error(error);
    // The fault may be only that the sweep starts too low, as in `d(0..4)`.
    let sweeps = sweep::sweeps(&variant.question).unwrap_or_default();
    let starts_too_low = |&(sweep, &value): &(&Sweep, &i64)| {
        value == sweep.low
            && value < sweep.high
            && error.span().is_some_and(|span| span.contains(&sweep.span.start))
    };
    let later = |(sweep, _): (&Sweep, _)| {
        sweep.rewritten(&variant.question, (sweep.low + 1).max(1).min(sweep.high), sweep.high)
    };
    let fixes: Vec<String> = sweeps.iter().zip(&variant.values).filter(starts_too_low).map(later).collect();
    fixes::checked_or_respelled(fixes.into_iter().fold(error, Error::or_try), &variant.question)
}
