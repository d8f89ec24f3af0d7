//! No module imports one beside or above it.

mod imports;

/// From the bottom. The modules of one layer stand side by side.
const LAYERS: [&[&str]; 11] = [
    &["error"],
    &["budget", "stack"],
    &["exact"],
    &["random"],
    &["odds"],
    &["distribution"],
    &["accuracy"],
    &["pool", "markov"],
    &["notation", "anydice", "penney", "draw", "arrangement", "interop"],
    &["question"],
    &["lib"],
];

#[test]
fn imports_only_point_down() {
    assert!(imports::assert_point_down(&[], &LAYERS) > 100);
}
