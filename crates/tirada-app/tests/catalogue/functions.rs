//! The editor's completion and the manual's list of functions are made from the library's table.
//! `TRYCMD=overwrite cargo test` writes them afresh.

use std::{env, fs};

use itertools::Itertools;
use tirada::internal::syntax::Function;
use tirada::internal::{Builtin, Parameter};
use tirada::{Budget, Roll};

use crate::messages::Catalogue;

fn entries() -> impl Iterator<Item = &'static Builtin> {
    Function::ALL.iter().map(|function| function.entry())
}

fn call(entry: &Builtin, argument: fn(&Parameter) -> String) -> String {
    format!("{}({})", entry.name, entry.parameters.iter().map(argument).join(", "))
}

fn example(entry: &Builtin) -> String {
    call(entry, |parameter| parameter.example.into())
}

fn help_key(entry: &Builtin) -> String {
    entry.key("about")
}

fn assert_is_written(path: &str, text: &str) {
    if env::var("TRYCMD").is_ok_and(|mode| mode == "overwrite") {
        fs::write(path, text).unwrap();
    }
    assert_eq!(fs::read_to_string(path).unwrap(), text, "{path} is out of date");
}

#[test]
fn every_example_has_an_answer() {
    for text in entries().map(example) {
        // A hand of cards has no total, but anything can be counted.
        let counted = format!("count(pool({text}, 0))");
        let answer = Roll::parse(&counted).and_then(|roll| roll.answer(&mut Budget::new()));
        assert!(answer.is_ok(), "{text}: {answer:?}");
    }
}

#[test]
fn the_editor_completes_every_function() {
    let line = |entry: &Builtin| {
        let template = call(entry, |parameter| format!("#{{{}|{}}}", parameter.name, parameter.example));
        format!("  {}: [{template:?}, key({:?})],", entry.name, help_key(entry))
    };
    let text = format!(
        "// Made from the library's table of built-in functions, by crates/tirada-app/tests/catalogue/functions.rs.\n\n\
         import {{ key }} from \"../words\";\nimport type {{ Entry }} from \"./dialect\";\n\n\
         export const FUNCTIONS: Record<string, Entry> = {{\n{}\n}};\n",
        entries().map(line).join("\n")
    );
    assert_is_written("../../web/src/editor/functions.ts", &text);
}

#[test]
fn the_manual_lists_every_function() {
    let words = Catalogue::of_page("en");
    let row = |entry: &Builtin| {
        let arguments = match (*entry.arguments.start(), *entry.arguments.end()) {
            (least, usize::MAX) => format!("{least} or more"),
            (least, most) => (least..=most).join(" or "),
        };
        let (form, help) =
            (call(entry, |parameter| parameter.name.into()), words.words_on_page(&help_key(entry)));
        format!("| `{form}` | {arguments} | {} | `{}` |", help.trim(), example(entry))
    };
    let text = format!(
        "# Functions\n\n<!-- Made by crates/tirada-app/tests/catalogue/functions.rs. -->\n\n\
         These are the built-in functions of the [notation](notation.md), which says more about those that need it. `subsets(H)` goes only after\n\
         `for … in`: see [Best play](games.md#best-play).\n\n\
         | Function | Arguments | Gives | Example |\n|---|---|---|---|\n{}\n",
        entries().sorted_by_key(|entry| entry.name).map(row).join("\n")
    );
    assert_is_written("../../docs/reference/functions.md", &text);
}
