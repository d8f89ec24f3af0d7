//! The two languages say the same things, and the code and the catalogues agree.

mod codes;
mod functions;
mod messages;
mod source;
mod wording;

use std::collections::BTreeSet;

use messages::Catalogue;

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
fn both_languages_have_the_same_messages_and_variables() {
    for file in messages::files() {
        let [english, spanish] = ["en", "es"].map(|language| Catalogue::of(language, [&file]));
        assert_eq!(english.keys(), spanish.keys(), "{file}");
        for key in english.keys() {
            assert_eq!(english.variables(&key), spanish.variables(&key), "{key}");
            assert_eq!(english.attributes(&key), spanish.attributes(&key), "{key}");
        }
    }
}

/// The keys of `help.ftl` are made from the commands and flags, so the command line has the like test for them.
#[test]
fn the_rust_code_uses_every_message_and_no_others() {
    let named = source::rust_uses().into_iter().map(|used| used.key).chain(source::library_keys());
    let named: BTreeSet<String> = named.collect();
    for language in ["en", "es"] {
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
