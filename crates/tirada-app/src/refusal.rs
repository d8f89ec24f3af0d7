//! Why a question got no answer.

use std::ops::Range;

use serde::Serialize;

use crate::fix::{Fix, Offer, Suggestion, changed_line};
use crate::message::Message;
use crate::style::Style;

/// Builds a [`Refusal`] of wrong input from the key and values of its message. The key is `error-` and the code.
#[macro_export]
macro_rules! refusal {
    ($key:literal $($values:tt)*) => {{
        const CODE: &str = $crate::key!($key).code("error-");
        $crate::Refusal::of_macro(CODE, $crate::message!($key $($values)*))
    }};
}

/// The kind of refusal, numbered as the command line's exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    CheckFailed = 1,
    WrongInput = 2,
    PastLimit = 3,
    File = 4,
}

#[derive(Clone, Debug)]
pub struct Refusal {
    pub status: Status,
    code: &'static str,
    message: Message,
    place: Option<Box<(String, Range<usize>)>>,
    fixes: Vec<Fix>,
    input_kind: InputKind,
}

/// What was refused, which decides how its place and its fixes are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum InputKind {
    Roll,
    Program,
    Other,
}

/// A refusal in words, as the command line gives it. Its span counts characters of `input`, from 0, and leaves out `end`.
#[derive(Clone, Debug, Serialize)]
pub struct WordedRefusal {
    pub code: &'static str,
    pub text: String,
    pub input: Option<String>,
    pub span: Option<Range<usize>>,
    pub fixes: Vec<String>,
    /// For a program, the line that each fix changes, as it would be.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<String>,
    /// The fixes again, for a person.
    #[serde(skip)]
    pub suggestions: Vec<Suggestion>,
}

impl Refusal {
    #[doc(hidden)]
    pub fn of_macro(code: &'static str, message: Message) -> Self {
        Self {
            status: Status::WrongInput,
            code,
            message,
            place: None,
            fixes: Vec::new(),
            input_kind: InputKind::Other,
        }
    }

    /// An error of the library whose span points into `input`.
    pub fn of_input(error: &tirada::Error, input: &str) -> Self {
        let mut refusal = Self::from(error.clone());
        let name = error.span().and_then(|span| input.get(span)).filter(|_| refusal.code == "bad-name");
        // Such a name looks like any other to whoever has not met that die.
        if let Some(name) =
            name.filter(|name| name.starts_with(['d', 'D']) && !name.eq_ignore_ascii_case("duel"))
        {
            refusal = refusal.reworded(message!("name-is-a-die", name = name, die = name.to_lowercase()));
        }
        error.span().into_iter().fold(refusal, |refusal, span| refusal.at(input, span))
    }

    pub fn with_status(self, status: Status) -> Self {
        Self { status, ..self }
    }

    /// Points at some bytes of what the user typed.
    pub fn at(self, input: &str, span: Range<usize>) -> Self {
        Self { place: Some(Box::new((input.into(), span))), ..self }
    }

    /// Marks the input as a program, whose places are lines and columns.
    pub(crate) fn in_program(self) -> Self {
        Self { input_kind: InputKind::Program, ..self }
    }

    /// Marks the input as a roll, so that each fix is shown with its reading.
    pub fn in_roll(self) -> Self {
        Self { input_kind: InputKind::Roll, ..self }
    }

    /// The same place, for another reason.
    pub fn because(self, Self { code, message, .. }: Self) -> Self {
        Self { code, message, ..self }
    }

    /// The same refusal, in words that know more of the case.
    pub fn reworded(self, message: Message) -> Self {
        Self { message, ..self }
    }

    pub fn message(&self) -> &Message {
        &self.message
    }

    /// Offers a text in place of the one that was refused.
    pub fn or_try(self, text: impl Into<String>) -> Self {
        self.with_fix(Fix::Retype { old: None, new: text.into() })
    }

    pub(crate) fn with_fix(mut self, fix: Fix) -> Self {
        self.fixes.push(fix);
        self
    }

    pub(crate) fn without_fixes(self) -> Self {
        Self { fixes: Vec::new(), ..self }
    }

    pub fn code(&self) -> &'static str {
        self.code
    }

    pub fn worded(&self, style: Style) -> WordedRefusal {
        let span = self.place.as_deref().map(|(input, span)| {
            let characters = |end| input.char_indices().take_while(|&(at, _)| at < end).count();
            characters(span.start)..characters(span.end)
        });
        let mut text = self.message.text(style);
        if let Some((input, span)) = self.place.as_deref().filter(|_| self.has_lines()) {
            let before = input[..span.start].replace("\r\n", "\n");
            let lines: Vec<&str> = before.split(['\n', '\r']).collect();
            let column = lines.last().map_or(0, |line| line.chars().count()) + 1;
            text = say!(style, "at-line", line = lines.len(), column = column, text = text);
        }
        let fixes: Vec<String> = self.fixes.iter().filter_map(|fix| fix.typed(style)).collect();
        let changes = fixes.iter().filter_map(|fix| self.changed_line(fix)).collect();
        let suggest = |fix: &Fix| fix.suggestion(self.input_kind == InputKind::Roll, style);
        let (input, suggestions) =
            (self.input().map(String::from), self.fixes.iter().filter_map(suggest).collect());
        WordedRefusal { code: self.code, text, input, span, fixes, changes, suggestions }
    }

    pub(crate) fn offers(&self, style: Style) -> Vec<Offer> {
        let offer = |mut fix: Fix| {
            let mut line = None;
            if let Fix::Retype { old, new } = &mut fix {
                (*old, line) = (self.input().map(String::from), self.changed_line(new));
            }
            let mut offer = fix.offer(self.input_kind == InputKind::Roll, style);
            offer.label = line.unwrap_or(offer.label);
            offer
        };
        self.fixes.iter().cloned().map(offer).collect()
    }

    fn input(&self) -> Option<&str> {
        self.place.as_deref().map(|(input, _)| input.as_str())
    }

    /// Whether places in the input are lines and columns.
    fn has_lines(&self) -> bool {
        self.input_kind == InputKind::Program
            || self.input_kind == InputKind::Roll
                && self.input().is_some_and(|input| input.trim().contains('\n'))
    }

    fn changed_line(&self, fix: &str) -> Option<String> {
        Some(changed_line(self.input().filter(|_| self.has_lines())?, fix))
    }
}

impl From<tirada::Error> for Refusal {
    fn from(error: tirada::Error) -> Self {
        let kind = error.kind();
        let status = if kind.is_limit() { Status::PastLimit } else { Status::WrongInput };
        error
            .fixes()
            .iter()
            .fold(Self::of_macro(kind.code(), Message::of_error(kind)).with_status(status), Self::or_try)
    }
}
