//! Scripts rely on the codes of refusals and notes, so `codes.txt` lists them all, and a line leaves it only with an
//! upgrade step in the changelog.

use std::collections::BTreeSet;

use tirada::internal::ERROR_CODES;

use crate::{NONE, source, without};

fn listed() -> BTreeSet<String> {
    include_str!("codes.txt").lines().map(String::from).collect()
}

/// A refusal comes only from `refusal!` or from an error of the library, and a note only from `note!`.
fn given() -> BTreeSet<String> {
    let own = source::rust_uses().into_iter().filter(|used| used.by == "refusal" || used.by == "note");
    let own = own.map(|used| used.key.replacen('-', " ", 1));
    own.chain(ERROR_CODES.iter().map(|code| format!("error {code}"))).collect()
}

#[test]
fn every_released_code_can_still_be_given() {
    assert_eq!(without(&listed(), &given()), NONE, "gone or renamed, which breaks scripts");
}

#[test]
fn every_code_is_listed() {
    assert_eq!(without(&given(), &listed()), NONE, "to be added to codes.txt, for good");
}
