//! Each front end has its own wording where they differ.

use regex::Regex;

use crate::messages::{Catalogue, tags};
use crate::source;

/// Flags, commands, the shell's quotes and arguments, and the time limit, which the page does not have.
const TERMINAL_WORDS: &str = "--[a-z]|tirada (dice|odds|pick|reveal|verify)|Ctrl-|sep=|[Aa]rgument|in quotes|va entre comillas\\.|\
    standard input|entrada estándar|time limit|límite de tiempo|[Rr]aise the limit|[Ss]ube el límite";

/// These speak of the arguments of a function, such as `max()`.
const OF_FUNCTIONS: [&str; 5] = [
    "error-not-a-process",
    "error-no-long-run",
    "error-wrong-arguments",
    "error-too-few-arguments",
    "error-dice-as-size",
];

#[test]
fn no_word_of_the_command_line_reaches_the_page() {
    let terminal = Regex::new(TERMINAL_WORDS).unwrap();
    let named = source::WORKER.into_iter().flat_map(source::uses_under).map(|used| used.key);
    let keys: Vec<String> = named.chain(source::library_keys()).chain(source::page_keys()).collect();
    for language in tags() {
        for catalogue in [Catalogue::of_answers(language), Catalogue::of_page(language)] {
            for key in keys.iter().filter(|key| !OF_FUNCTIONS.contains(&key.as_str())) {
                let words = catalogue.words_on_page(key);
                assert!(!terminal.is_match(&words), "{key} needs a .terminal: {words}");
            }
        }
    }
}

#[test]
fn every_attribute_is_for_a_front_end() {
    let catalogue = Catalogue::of_answers("en");
    for key in catalogue.keys() {
        assert!(catalogue.attributes(&key).iter().all(|name| ["page", "terminal"].contains(name)), "{key}");
    }
}
