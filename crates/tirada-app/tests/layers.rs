//! No module imports one beside or above it.

#[path = "../../tirada/tests/library/layers/imports.rs"]
mod imports;

/// From the bottom. The modules of one layer stand side by side.
const LAYERS: &[&[&str]] = &[
    &["language"],
    &["style"],
    &["message"],
    &["phrases"],
    &["reading"],
    &["fix"],
    &["note", "refusal"],
    &["work"],
    &["input", "list"],
    &["drawn", "form", "payload", "picture"],
    &["report"],
    &["data"],
    &["answer"],
    &["question"],
    &["page"],
    &["lib"],
];

/// The same for the modules under `answer`, whose own file has the trait.
const ANSWER_LAYERS: &[&[&str]] = &[
    &["mod"],
    &["blur", "numerals", "views"],
    &["axis"],
    &["chart", "entries"],
    &["arrangements"],
    &["dice", "draws", "examples", "penney", "public"],
];

#[test]
fn imports_only_point_down() {
    assert!(imports::assert_point_down(&[], LAYERS) > 100);
}

#[test]
fn imports_among_answers_only_point_down() {
    assert!(imports::assert_point_down(&["answer"], ANSWER_LAYERS) > 100);
}
