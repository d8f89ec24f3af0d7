//! The catalogues, as Fluent parses them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use tirada_app::Language;

pub(crate) fn tags() -> impl Iterator<Item = &'static str> {
    Language::ALL.iter().map(|language| language.tag())
}

pub(crate) fn files() -> Vec<String> {
    let entries = fs::read_dir("locales/en").unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

/// What a message or one of its attributes holds, in all of its variants.
#[derive(Default)]
struct Contents {
    words: String,
    variables: BTreeSet<String>,
    /// The messages that it quotes.
    quoted: BTreeSet<String>,
}

impl Contents {
    fn add(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.words.extend([value, " "]),
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.add_inline(inline);
                }
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    self.add_inline(selector);
                    variants.iter().for_each(|variant| self.add(&variant.value));
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        if let InlineExpression::VariableReference { id } = inline {
            self.variables.insert(id.name.into());
        } else if let InlineExpression::MessageReference { id, .. } = inline {
            self.quoted.insert(id.name.into());
        }
    }
}

/// The contents of a message's value, under "", and of each of its attributes.
type Message = BTreeMap<String, Contents>;

pub(crate) struct Catalogue(BTreeMap<String, Message>);

impl Catalogue {
    pub(crate) fn of(language: &str, files: impl IntoIterator<Item: AsRef<Path>>) -> Self {
        let read = |file| fs::read_to_string(Path::new("locales").join(language).join(file)).unwrap();
        let text: String = files.into_iter().map(read).collect();
        let mut messages = BTreeMap::new();
        for entry in fluent_syntax::parser::parse(text.as_str()).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            let mut contents = Message::new();
            let attributes = message.attributes.iter().map(|attribute| (attribute.id.name, &attribute.value));
            for (name, pattern) in message.value.iter().map(|value| ("", value)).chain(attributes) {
                contents.entry(name.into()).or_default().add(pattern);
            }
            assert!(
                messages.insert(message.id.name.into(), contents).is_none(),
                "{} is repeated",
                message.id.name
            );
        }
        Self(messages)
    }

    /// The messages that the Rust code can name in its macros.
    pub(crate) fn of_answers(language: &str) -> Self {
        let apart = ["page.ftl", "help.ftl", "examples.ftl", "language.ftl"];
        Self::of(language, files().into_iter().filter(|file| !apart.contains(&file.as_str())))
    }

    /// The messages that the page's own code can name.
    pub(crate) fn of_page(language: &str) -> Self {
        Self::of(language, ["page.ftl", "controls.ftl", "language.ftl"])
    }

    pub(crate) fn keys(&self) -> BTreeSet<String> {
        self.0.keys().cloned().collect()
    }

    fn parts(&self, key: &str) -> impl Iterator<Item = (&String, &Contents)> {
        self.0.get(key).into_iter().flatten()
    }

    pub(crate) fn attributes(&self, key: &str) -> Vec<&str> {
        self.parts(key).map(|(name, _)| name.as_str()).filter(|name| !name.is_empty()).collect()
    }

    /// The name and the words of each attribute.
    pub(crate) fn attribute_words(&self, key: &str) -> impl Iterator<Item = (&str, &str)> {
        self.parts(key).map(|(name, contents)| (name.as_str(), contents.words.trim_end()))
    }

    pub(crate) fn variables(&self, key: &str) -> BTreeSet<String> {
        self.parts(key).flat_map(|(_, contents)| contents.variables.clone()).collect()
    }

    pub(crate) fn quoted(&self) -> BTreeSet<String> {
        self.0.values().flat_map(Message::values).flat_map(|contents| contents.quoted.clone()).collect()
    }

    pub(crate) fn words_on_page(&self, key: &str) -> String {
        self.parts(key)
            .filter(|(name, _)| *name != "terminal")
            .map(|(_, contents)| &*contents.words)
            .collect()
    }
}
