//! The catalogues, as Fluent parses them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

pub(crate) fn files() -> Vec<String> {
    let entries = fs::read_dir("locales/en").unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

/// What a message holds, in all of its variants.
#[derive(Default)]
struct Contents {
    variables: BTreeSet<String>,
}

impl Contents {
    fn add(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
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
        }
    }
}

pub(crate) struct Catalogue(BTreeMap<String, Contents>);

impl Catalogue {
    pub(crate) fn of(language: &str, files: impl IntoIterator<Item: AsRef<Path>>) -> Self {
        let read = |file| fs::read_to_string(Path::new("locales").join(language).join(file)).unwrap();
        let text: String = files.into_iter().map(read).collect();
        let mut messages = BTreeMap::new();
        for entry in fluent_syntax::parser::parse(text.as_str()).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            let mut contents = Contents::default();
            message.value.iter().for_each(|value| contents.add(value));
            assert!(
                messages.insert(message.id.name.into(), contents).is_none(),
                "{} is repeated",
                message.id.name
            );
        }
        Self(messages)
    }

    /// The messages that the Rust code names.
    pub(crate) fn of_answers(language: &str) -> Self {
        Self::of(language, files().into_iter().filter(|file| file != "page.ftl" && file != "help.ftl"))
    }

    pub(crate) fn keys(&self) -> BTreeSet<String> {
        self.0.keys().cloned().collect()
    }

    pub(crate) fn variables(&self, key: &str) -> BTreeSet<String> {
        self.0.get(key).map(|contents| contents.variables.clone()).unwrap_or_default()
    }
}
