//! Remarks that go with an answer, each under a code that scripts may rely on.

use itertools::Itertools;
use serde::Serialize;

use crate::fix::{Fix, Offer, Suggestion, changed_line};
use crate::message::Message;
use crate::style::Style;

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
    /// A last sentence that gives the fix, for where no button or suggestion does.
    spelling: Option<Message>,
    /// A text that a note offers to retype is a roll.
    fixes: Vec<Fix>,
}

/// A note in words, as the command line gives it.
#[derive(Clone, Debug, Serialize)]
pub struct Note {
    pub code: &'static str,
    pub text: String,
    /// The text without what its suggestions say.
    #[serde(skip)]
    pub lead: String,
    /// The fixes that fit a command line, and have a reading.
    #[serde(skip)]
    pub suggestions: Vec<Suggestion>,
}

impl Remark {
    pub(crate) fn of_macro(code: &'static str, message: Message) -> Self {
        Self { code, message, spelling: None, fixes: Vec::new() }
    }

    pub(crate) fn with_spelling(self, spelling: Message) -> Self {
        Self { spelling: Some(spelling), ..self }
    }

    pub(crate) fn with_fix(mut self, fix: Fix) -> Self {
        self.fixes.push(fix);
        self
    }

    pub(crate) fn offers(&self, style: Style) -> Vec<Offer> {
        let offer = |fix: &Fix| {
            let mut offer = fix.clone().offer(true, style);
            if let Fix::Retype { old: Some(old), new } = fix {
                offer.label = changed_line(old, new);
            }
            offer
        };
        self.fixes.iter().map(offer).collect()
    }

    pub fn code(&self) -> &'static str {
        self.code
    }

    pub(crate) fn message(&self) -> &Message {
        &self.message
    }

    pub(crate) fn text(&self, style: Style) -> String {
        [&self.message].into_iter().chain(&self.spelling).map(|message| message.text(style)).join(" ")
    }

    pub fn worded(&self, style: Style) -> Note {
        // A note on a list names its flag itself.
        let of_rolls = self.fixes.iter().filter(|fix| !matches!(fix, Fix::List(_)));
        let suggestions = of_rolls.filter_map(|fix| fix.suggestion(true, style));
        let fits =
            |one: &Suggestion| one.reading.is_some() && !one.words.iter().any(|word| word.contains('\n'));
        let (text, suggestions) = (self.text(style), suggestions.filter(fits).collect_vec());
        let lead = if suggestions.is_empty() { text.clone() } else { self.message.text(style) };
        Note { code: self.code, text, lead, suggestions }
    }
}
