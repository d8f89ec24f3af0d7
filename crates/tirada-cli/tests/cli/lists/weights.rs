//! Weights: exact, relative, and never guessed.

use super::{assert_file_refused, read, summary};
use crate::{assert_refused, json};

const LINE: &str = "a.csv --column n --weight-column w";

fn table(weights: &[&str]) -> String {
    let rows: Vec<String> =
        weights.iter().zip('A'..).map(|(weight, name)| format!("{name};{weight}")).collect();
    format!("n;w\n{}", rows.join("\n"))
}

#[test]
fn weights_need_not_make_a_hundred() {
    assert_eq!(read(LINE, table(&["33.3333"; 3])), "A 1/3 | B 1/3 | C 1/3");
}

#[test]
fn exponents_are_exact() {
    assert_eq!(read(LINE, table(&["1,5E+01", "2.5e-1", "475e-2"])), "A 3/4 | B 1/80 | C 19/80");
}

#[test]
fn a_weight_of_zero_takes_no_chance() {
    assert_eq!(read(LINE, table(&["1", "0", "1/3"])), "A 3/4 | B 0 | C 1/4");
    assert_eq!(read(LINE, table(&["0", "2"])), "A 0 | B 1 | note:one-entry");
}

#[test]
fn a_person_has_their_weights_added() {
    assert_eq!(summary(&json("list A B A --weights 1/2 1 1,5")), "A 2/3 | B 1/3 | note:duplicates");
    assert_eq!(summary(&json("list A B A --weights 1/2 1 1,5 --unique")), "A 1/3 | B 2/3 | note:duplicates");
}

#[test]
fn thousands_are_read_where_something_settles_them() {
    for (weights, chances) in [
        (["1,500", "0,5"], "A 3/4 | B 1/4"),
        (["1.000", "500,00"], "A 2/3 | B 1/3"),
        (["1.000", "3.000"], "A 1/4 | B 3/4"),
        (["0.125", "1"], "A 1/9 | B 8/9"),
        (["1.000,50", "2001"], "A 1/3 | B 2/3"),
        (["1,000,000", "500,000"], "A 2/3 | B 1/3"),
        (["1 000", "2\u{202f}000,0"], "A 1/3 | B 2/3"),
        (["12.500%", "50%"], "A 1/5 | B 4/5"),
    ] {
        assert_eq!(read(LINE, table(&weights)), chances, "{weights:?}");
    }
}

#[test]
fn thousands_are_never_guessed() {
    for weights in [&["500", "1.000"][..], &["2,500", "1.000"], &["0.5", "1.000", "0,5"]] {
        assert_file_refused(LINE, table(weights), (2, "ambiguous-weight"), "“1.000” on line 3");
    }
}

#[test]
fn a_wrong_weight_is_refused_with_its_line() {
    for (weight, code) in [
        ("-1", "weight-below-zero"),
        ("", "missing-weight"),
        ("two", "unreadable-weight"),
        ("1/0", "unreadable-weight"),
        ("1.00.0", "unreadable-weight"),
        ("1 2", "unreadable-weight"),
        ("1e999999999", "unreadable-weight"),
    ] {
        assert_file_refused(LINE, table(&["1", weight]), (2, code), "line 3");
    }
    assert_file_refused(LINE, table(&["1", &"9".repeat(401)]), (3, "weight-too-long"), "line 3");
    assert_file_refused(LINE, "sep=;\r\nn;w\r\n\"A\r\nB\";1\r\n\r\nC;x", (2, "unreadable-weight"), "line 6");
    assert_refused(&[
        ("list A B --weights 2,500 3", 2, "ambiguous-weight"),
        ("list A B --weights 1 2 3", 2, "weights-miscounted"),
        ("list A B --weights 0 0", 2, "all-weights-zero"),
    ]);
}

#[test]
fn percentages_among_plain_weights_are_in_doubt() {
    assert_file_refused(LINE, table(&["60%", "40"]), (2, "in-doubt"), "“40” on line 3");
    assert_refused(&[("list A B --weights 1 100%", 2, "in-doubt")]);
    assert_eq!(read(&format!("{LINE} --as-is"), table(&["60%", "40"])), "A 3/203 | B 200/203");
    assert_eq!(read(LINE, table(&["60%", "0", "40%"])), "A 3/5 | B 0 | C 2/5");
}

#[test]
fn money_is_its_amount_and_a_block_of_tickets_its_size() {
    for weights in [["5 €", "10€", "0"], ["$1,000.50", "$2,001", "$0"], ["2,5 EUR", "5 EUR", "0"]] {
        assert_eq!(read(LINE, table(&weights)), "A 1/3 | B 2/3 | C 0", "{weights:?}");
    }
    assert_eq!(read(LINE, table(&["1-10", "11-14, 20", "16"])), "A 5/8 | B 5/16 | C 1/16");
    assert_file_refused(LINE, table(&["1-10", "5"]), (2, "blocks-overlap"), "ticket 5");
    for weights in [["5 €", "$10"], ["5 €", "10"]] {
        assert_file_refused(LINE, table(&weights), (2, "unreadable-weight"), "line 2");
    }
}

#[test]
fn names_go_before_the_weights() {
    assert_refused(&[
        ("list --weights 1 2 A B", 2, "names-among-weights"),
        ("pick --weights 1 2 1..2 --lang es", 2, "names-among-weights"),
        ("list --weights 1,5 60% 1/2 1.000", 2, "no-entries"),
    ]);
}
