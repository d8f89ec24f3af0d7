//! The manual's cookbook is made from the examples. `TRYCMD=overwrite cargo test` brings it up to date.

use std::fmt::Write;
use std::{env, fs};

use tirada_app::{Example, Language, Style};

const PATH: &str = "../../docs/guide/cookbook.md";
const OPENING: &str = "# Cookbook

These are the [calculators](calculators.md) that come with Tirada, each a whole [question](../reference/notation.md) to learn from or to copy.
A test writes this page from the files in `crates/tirada-app/examples`, so change those.
";

#[test]
fn the_cookbook_has_every_example_as_it_is() {
    let mut page = String::from(OPENING);
    for subject in Example::search("", Style::default()) {
        writeln!(page, "\n## {}", subject.title).unwrap();
        for example in subject.examples {
            let text = Example::named(example.name).unwrap().text(Language::En);
            let (_, body) = text.split_once("\n\n").unwrap();
            let (title, about, name) = (example.title, example.about, example.name);
            writeln!(
                page,
                "\n### {title}\n\n{about}\n`tirada odds --example {name}`\n\n```text\n{body}\n```"
            )
            .unwrap();
        }
    }
    if env::var("TRYCMD").is_ok_and(|mode| mode == "overwrite") {
        fs::write(PATH, &page).unwrap();
    }
    assert!(fs::read_to_string(PATH).unwrap() == page, "docs/guide/cookbook.md is out of date");
}
