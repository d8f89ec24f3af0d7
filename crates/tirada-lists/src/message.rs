//! Notes and refusals as data. A key names a message in the catalogues of `tirada-app`, whose tests read these macros.

use std::borrow::Cow;

use crate::Fix;

macro_rules! message {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message { key: $key.into(), values: vec![$((stringify!($name), $crate::Value::from($value))),*] }
    };
}

/// The key is `error-` and the code.
macro_rules! refusal {
    ($key:literal $($values:tt)*) => {
        $crate::Refusal::new(&$key["error-".len()..], message!($key $($values)*))
    };
}

/// The key is `note-` and the code.
macro_rules! note {
    ($key:literal $($values:tt)*) => {
        $crate::Note { code: &$key["note-".len()..], message: message!($key $($values)*), fixes: Vec::new() }
    };
}

#[derive(Clone, Debug)]
pub struct Message {
    pub key: Cow<'static, str>,
    pub values: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug)]
pub enum Value {
    Text(String),
    Number(usize),
    /// One after another.
    Messages(Vec<Message>),
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

impl From<Message> for Value {
    fn from(message: Message) -> Self {
        Self::Messages(vec![message])
    }
}

#[derive(Clone, Debug)]
pub struct Note {
    pub code: &'static str,
    pub message: Message,
    pub fixes: Vec<Fix>,
}

#[derive(Clone, Debug)]
pub struct Refusal {
    pub code: &'static str,
    pub message: Message,
    pub is_past_limit: bool,
    pub fixes: Vec<Fix>,
}

impl Note {
    pub(crate) fn with_fix(mut self, fix: Fix) -> Self {
        self.fixes.push(fix);
        self
    }
}

impl Refusal {
    pub(crate) fn new(code: &'static str, message: Message) -> Self {
        Self { code, message, is_past_limit: false, fixes: Vec::new() }
    }

    /// Two readings give different chances, and the list does not settle which. Each fix is a reading.
    pub(crate) fn in_doubt(doubt: Message, readings: impl IntoIterator<Item = Fix>) -> Self {
        Self { fixes: readings.into_iter().collect(), ..refusal!("error-in-doubt", doubt = doubt) }
    }

    pub(crate) fn past_limit(self) -> Self {
        Self { is_past_limit: true, ..self }
    }

    pub(crate) fn with_fix(mut self, fix: Fix) -> Self {
        self.fixes.push(fix);
        self
    }

    /// Offers what can be done about a row in a table on screen.
    pub(crate) fn in_row(self, line: usize) -> Self {
        self.with_fix(Fix::EditRow { line }).with_fix(Fix::LeaveOut { lines: vec![line], names: Vec::new() })
    }
}

impl From<tirada::Error> for Refusal {
    fn from(error: tirada::Error) -> Self {
        let kind = error.kind();
        let values = kind.details().into_iter().map(|(name, value)| (name, value.into())).collect();
        let message = Message { key: format!("error-{}", kind.code()).into(), values };
        Self { is_past_limit: kind.is_limit(), ..Self::new(kind.code(), message) }
    }
}
