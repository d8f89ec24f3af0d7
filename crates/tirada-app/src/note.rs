//! Remarks that go with an answer, each under a code that scripts may rely on.

use serde::Serialize;

use crate::fix::{Fix, Offer, Suggestion};
use crate::{Message, Style};

/// Builds a [`Remark`] from the key and values of its message. The key is `note-` and the code.
macro_rules! note {
    ($key:literal $($values:tt)*) => {{
        const CODE: &str = key!($key).code("note-");
        $crate::Remark::of_macro(CODE, message!($key $($values)*))
    }};
}

/// A note that is not yet in words.
#[derive(Clone, Debug)]
pub struct Remark {
    code: &'static str,
    message: Message,
    /// A text that a note offers to retype is a roll.
    fixes: Vec<Fix>,
}

/// A note in words, as the command line gives it.
#[derive(Clone, Debug, Serialize)]
pub struct Note {
    pub code: &'static str,
    pub text: String,
    /// The fixes that have a reading.
    #[serde(skip)]
    pub suggestions: Vec<Suggestion>,
}

impl Remark {
    pub(crate) fn of_macro(code: &'static str, message: Message) -> Self {
        Self { code, message, fixes: Vec::new() }
    }

    pub(crate) fn with_fix(mut self, fix: Fix) -> Self {
        self.fixes.push(fix);
        self
    }

    pub(crate) fn offers(&self, style: Style) -> Vec<Offer> {
        self.fixes.iter().map(|fix| fix.clone().offer(true, style)).collect()
    }

    pub fn code(&self) -> &'static str {
        self.code
    }

    pub(crate) fn message(&self) -> &Message {
        &self.message
    }

    pub(crate) fn worded(&self, style: Style) -> Note {
        let suggestions = self.fixes.iter().filter_map(|fix| fix.suggestion(true, style));
        let suggestions = suggestions.filter(|one| one.reading.is_some()).collect();
        Note { code: self.code, text: self.message.text(style), suggestions }
    }
}
