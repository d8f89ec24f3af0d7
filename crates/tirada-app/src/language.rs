//! The two languages, and messages that can be said in either.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::Deserialize;

use crate::Style;

/// Builds a [`Message`] from a key and named values.
#[macro_export]
macro_rules! message {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::new($key, vec![$((stringify!($name), $crate::Value::from($value))),*])
    };
}

/// Says a message in the language of a [`Style`](crate::Style).
#[macro_export]
macro_rules! say {
    ($style:expr, $($message:tt)+) => {
        $crate::message!($($message)+).text($style.language)
    };
}

macro_rules! catalogue {
    ($language:literal) => {
        concat!(
            include_str!(concat!("../locales/", $language, "/anydice.ftl")),
            include_str!(concat!("../locales/", $language, "/common.ftl")),
            include_str!(concat!("../locales/", $language, "/dice.ftl")),
            include_str!(concat!("../locales/", $language, "/draws.ftl")),
            include_str!(concat!("../locales/", $language, "/lists.ftl")),
            include_str!(concat!("../locales/", $language, "/notation.ftl")),
            include_str!(concat!("../locales/", $language, "/penney.ftl")),
            include_str!(concat!("../locales/", $language, "/public.ftl")),
            include_str!(concat!("../locales/", $language, "/terminal.ftl")),
        )
    };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "es")]
    Spanish,
}

impl Language {
    /// The language of a tag such as `es`, `es-MX` or `es_CL.UTF-8`, if Tirada speaks it.
    pub fn of_tag(tag: &str) -> Option<Self> {
        match tag.split(['_', '-', '.', '@']).next()?.to_ascii_lowercase().as_str() {
            "en" => Some(Self::English),
            "es" => Some(Self::Spanish),
            _ => None,
        }
    }

    pub fn has(self, key: &str) -> bool {
        self.bundle().has_message(key)
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 2] = [OnceLock::new(), OnceLock::new()];
        BUNDLES[self as usize].get_or_init(|| {
            let (tag, source) = match self {
                Self::English => ("en", catalogue!("en")),
                Self::Spanish => ("es", catalogue!("es")),
            };
            let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect("a valid tag")]);
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(source.into()).expect("the catalogue parses");
            bundle.add_resource(resource).expect("no key is repeated");
            bundle
        })
    }
}

/// A value in a message. Only a `Number` can choose a plural.
#[derive(Clone, Debug)]
pub enum Value {
    Text(String),
    Number(u32),
    Message(Message),
    /// The most that a chance can be.
    Bound(tirada::Fraction),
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
        Self::Message(message)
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

/// Something to say, not yet in any language.
#[derive(Clone, Debug)]
pub struct Message {
    key: String,
    values: Vec<(&'static str, Value)>,
}

impl Message {
    pub fn new(key: impl Into<String>, values: Vec<(&'static str, Value)>) -> Self {
        Self { key: key.into(), values }
    }

    /// The key of an error or a note without its first word: its code for scripts.
    pub fn code(&self) -> &str {
        self.key.split_once('-').map_or(&self.key, |(_, code)| code)
    }

    pub fn text(&self, language: Language) -> String {
        let bundle = language.bundle();
        let Some(pattern) = bundle.get_message(&self.key).and_then(|message| message.value()) else {
            debug_assert!(false, "no message {}", self.key);
            return self.key.clone();
        };
        let values = self.values.iter().map(|(name, value)| {
            let value = match value {
                Value::Text(text) => FluentValue::from(text.as_str()),
                Value::Number(number) => FluentValue::from(number),
                Value::Bound(bound) => FluentValue::from(Style { language, ..Style::default() }.bound(bound)),
                Value::Message(message) => FluentValue::from(message.text(language)),
            };
            (*name, value)
        });
        let mut errors = Vec::new();
        let text =
            bundle.format_pattern(pattern, Some(&values.collect::<FluentArgs>()), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{}: {errors:?}", self.key);
        text
    }
}
