//! `examples.ftl` has every comment and word of the calculators' files, and nothing that they lack.

use std::collections::BTreeSet;
use std::fs;

use tirada_app::{Example, Language};

use crate::messages::Catalogue;

#[test]
fn every_comment_and_word_is_in_the_catalogue() {
    let catalogue = Catalogue::of("en", ["examples.ftl"]);
    let key = |example: Example| format!("example-{}", example.name);
    assert_eq!(catalogue.keys(), Example::all().map(key).collect());
    for example in Example::all() {
        let (name, key) = (example.name, key(example));
        let file = fs::read_to_string(format!("examples/{name}.tirada")).unwrap();
        assert_eq!(example.text(Language::En), file.trim_end());
        let (mut words, mut comments) = (BTreeSet::new(), BTreeSet::new());
        for (attribute, text) in catalogue.attribute_words(&key) {
            match attribute.split('-').next() {
                Some("word") => assert!(words.insert(text), "{name}: {text}"),
                Some("name") => assert!(file.contains(text), "{name}: {text}"),
                _ => assert!(comments.insert(text), "{name}: {text}"),
            }
        }
        let in_file = file.lines().filter_map(|line| Some(line.split_once('#')?.1.trim()));
        let in_file = in_file.map(|comment| match comment.rsplit_once(" [") {
            Some((label, _)) if !comments.contains(comment) => label,
            _ => comment,
        });
        assert_eq!(in_file.collect::<BTreeSet<_>>(), comments, "{name}");
        // No language may replace the names of cards: what an input of cards starts with, and a suit of the Spanish pack.
        let lines = file.lines().filter(|line| !line.contains("[cards "));
        let quoted = lines.flat_map(|line| line.split('"').skip(1).step_by(2)).filter(|&word| word != "oros");
        assert_eq!(quoted.collect::<BTreeSet<_>>(), words, "{name}");
    }
}
