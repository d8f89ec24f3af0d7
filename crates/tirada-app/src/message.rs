//! Things to say, not yet in any language.
//!
//! The code names a message only by a literal in one of five macros: `key!`, `message!`, `say!`, `note!` and `refusal!`.
//! So `tests/catalogue` can tell exactly which messages are used, and which codes can be given.

use std::borrow::Cow;

use fluent_bundle::{FluentArgs, FluentValue};
use itertools::Itertools;
use tirada::ErrorKind;

use crate::language::Language;
use crate::style::{FrontEnd, Style};

/// Builds a [`Key`], for a message that is chosen in one place and said in another.
#[macro_export]
macro_rules! key {
    ($key:literal) => {
        const { $crate::Key::of_macro($key) }
    };
}

/// Builds a [`Message`] from a literal or a [`Key`], and named values.
#[macro_export]
macro_rules! message {
    ($key:literal $($values:tt)*) => {
        $crate::message!($crate::key!($key) $($values)*)
    };
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::new($key, vec![$((stringify!($name), $crate::Value::from($value))),*])
    };
}

/// Says a message in the language, and for the front end, of a [`Style`](crate::Style).
#[macro_export]
macro_rules! say {
    ($style:expr, $($message:tt)+) => {
        $crate::message!($($message)+).text($style)
    };
}

/// The name of a message in the catalogues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(&'static str);

impl Key {
    #[doc(hidden)]
    pub const fn of_macro(key: &'static str) -> Self {
        Self(key)
    }

    /// What follows `family` in the key: the code of a note or a refusal. The macros call this while compiling, so a
    /// key of another family does not build.
    #[doc(hidden)]
    pub const fn code(self, family: &str) -> &'static str {
        let (start, code) = self.0.split_at(family.len());
        // `==` cannot yet compare texts while compiling.
        assert!(start.eq_ignore_ascii_case(family), "this key is of another family");
        code
    }
}

/// A value in a message. Only a `Number` can choose a plural.
#[derive(Clone, Debug)]
pub enum Value {
    Text(String),
    Number(u32),
    /// One after another.
    Messages(Vec<Message>),
    /// The most that a chance can be.
    Bound(tirada::Fraction),
    Chance(tirada::Fraction),
    /// A mean or a like figure.
    Figure(tirada::Fraction),
    /// A number such as a list holds, with all its decimals.
    Plain(tirada::Fraction),
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&String> for Value {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<Message> for Value {
    fn from(message: Message) -> Self {
        Self::Messages(vec![message])
    }
}

macro_rules! whole_values {
    ($($type:ty),+) => {$(
        impl From<$type> for Value {
            /// Fluent holds numbers as floats, so large ones go as text.
            fn from(number: $type) -> Self {
                u32::try_from(number).map_or_else(|_| Self::Text(number.to_string()), Self::Number)
            }
        }
    )+};
}
whole_values!(i64, u64, usize);

#[derive(Clone, Debug)]
pub struct Message {
    key: Cow<'static, str>,
    values: Vec<(&'static str, Value)>,
}

impl Message {
    pub fn new(key: Key, values: Vec<(&'static str, Value)>) -> Self {
        Self { key: key.0.into(), values }
    }

    pub(crate) fn of_parts(key: Cow<'static, str>, values: Vec<(&'static str, Value)>) -> Self {
        Self { key, values }
    }

    /// The message of one of the library's errors.
    pub(crate) fn of_error(kind: &ErrorKind) -> Self {
        let values = kind.details().into_iter().map(|(name, value)| (name, Value::Text(value))).collect();
        Self { key: format!("error-{}", kind.code()).into(), values }
    }

    /// A part of the command line's help, if there is one of this name. Those keys are put together from the names of
    /// commands and flags, and the command line's own test holds them to `help.ftl`. Any part may list the
    /// languages, as `$other_tags` and `$last_tag`.
    pub fn of_help(key: &str) -> Option<Self> {
        let (last, others) = Language::ALL.split_last()?;
        let others = others.iter().map(|language| language.tag()).join(", ");
        let values = vec![("other_tags", others.into()), ("last_tag", last.tag().into())];
        Language::En.bundle().has_message(key).then(|| Self { key: key.to_string().into(), values })
    }

    /// What every front end says, and then the message's `.terminal` or `.page`, which only that one does.
    pub fn text(&self, style: Style) -> String {
        let bundle = style.language.bundle();
        let Some(message) = bundle.get_message(&self.key) else {
            debug_assert!(false, "no message {}", self.key);
            return self.key.to_string();
        };
        let own = match style.front_end {
            FrontEnd::Page => message.get_attribute("page"),
            // A message with no common part has no advice to leave out.
            FrontEnd::Python if message.value().is_some() => None,
            FrontEnd::Terminal | FrontEnd::Python => message.get_attribute("terminal"),
        };
        let values = self.values.iter().map(|(name, value)| {
            let value = match value {
                Value::Text(text) => FluentValue::from(text.as_str()),
                Value::Number(number) => FluentValue::from(number),
                Value::Bound(bound) => FluentValue::from(style.bound(bound)),
                Value::Chance(chance) => FluentValue::from(style.percent(chance)),
                Value::Figure(figure) => FluentValue::from(style.number(figure)),
                Value::Plain(number) => FluentValue::from(style.plain_decimal(number)),
                Value::Messages(all) => FluentValue::from(all.iter().map(|one| one.text(style)).join(" ")),
            };
            (*name, value)
        });
        let (values, mut errors) = (values.collect::<FluentArgs>(), Vec::new());
        let patterns = message.value().into_iter().chain(own.map(|own| own.value()));
        let parts = patterns.map(|pattern| bundle.format_pattern(pattern, Some(&values), &mut errors));
        let text = parts.filter(|part| !part.is_empty()).join(" ");
        debug_assert!(errors.is_empty(), "{}: {errors:?}", self.key);
        text
    }
}
