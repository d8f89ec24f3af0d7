//! The languages say the same things, and the code and the catalogues agree.

mod codes;
mod examples;
mod functions;
mod messages;
mod source;
mod wording;

use std::collections::BTreeSet;

use messages::{Catalogue, tags};
use tirada_app::{Language, Style, say};

/// What is in `some` and not in `others`.
fn without(some: &BTreeSet<String>, others: &BTreeSet<String>) -> Vec<String> {
    some.difference(others).cloned().collect()
}

const NONE: [&str; 0] = [];

fn assert_uses_all_and_no_others(catalogue: &Catalogue, named: &BTreeSet<String>) {
    assert_eq!(without(named, &catalogue.keys()), NONE, "named, and not in the catalogue");
    assert_eq!(without(&catalogue.keys(), named), NONE, "in the catalogue, and never named");
}

#[test]
fn every_language_has_the_same_messages_and_variables() {
    for (file, language) in messages::files().iter().flat_map(|file| tags().map(move |tag| (file, tag))) {
        let [english, other] = ["en", language].map(|language| Catalogue::of(language, [file]));
        assert_eq!(english.keys(), other.keys(), "{language}/{file}");
        for key in english.keys() {
            assert_eq!(english.variables(&key), other.variables(&key), "{language}: {key}");
            assert_eq!(english.attributes(&key), other.attributes(&key), "{language}: {key}");
        }
    }
}

/// Figures are read back from reports and posts, and those readers know only these two marks.
#[test]
fn every_decimal_mark_is_a_full_stop_or_a_comma() {
    for language in Language::ALL {
        assert!([".", ","].contains(&language.decimal_mark()), "{}", language.tag());
    }
}

/// The reader of a posted text takes its claims by their order, and its title from after a colon.
#[test]
fn every_posted_text_can_be_read_back() {
    for &language in Language::ALL {
        let style = Style { language, ..Style::default() };
        let numbers =
            say!(style, "post-numbers", entries = "1", tickets = "2", winners = "3", reserves = "4");
        assert_eq!(numbers.matches(char::is_numeric).collect::<String>(), "1234", "{numbers}");
        let title = say!(style, "post-title", title = "Hamper").replace(&say!(style, "public-draw"), "");
        assert_eq!(title.trim_start(), ": Hamper");
    }
}

/// The keys of `help.ftl` are made from the commands and flags, so the command line has the like test for them.
#[test]
fn the_rust_code_uses_every_message_and_no_others() {
    let named = source::rust_uses().into_iter().map(|used| used.key).chain(source::library_keys());
    let named: BTreeSet<String> = named.collect();
    for language in tags() {
        let catalogue = Catalogue::of_answers(language);
        assert_uses_all_and_no_others(&catalogue, &(&named | &catalogue.quoted()));
    }
}

#[test]
fn the_page_uses_every_message_and_no_others() {
    assert_uses_all_and_no_others(&Catalogue::of_page("en"), &source::page_keys());
}

#[test]
fn a_message_that_is_said_where_it_is_named_gets_all_its_variables() {
    let catalogue = Catalogue::of_answers("en");
    for used in source::rust_uses().into_iter().filter(|used| used.by != "key") {
        assert_eq!(without(&catalogue.variables(&used.key), &used.values), NONE, "{}", used.key);
    }
}
