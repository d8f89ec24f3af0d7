//! `given` says what is known, and `until` rolls again.

use tirada::question::Question;
use tirada::{Budget, Roll};

use crate::questions::refusal;

/// The mean of each answer, and after a bar the chance of what it was given.
fn means(text: &str) -> Vec<String> {
    let written = |roll: &Roll| {
        let answer = roll.answer(&mut Budget::new()).unwrap();
        let given = answer.given.map(|given| format!(" | {given}")).unwrap_or_default();
        format!("{}{given}", answer.results.mean().unwrap())
    };
    Question::parse(text)
        .unwrap_or_else(|error| panic!("{text}: {error}"))
        .rolls()
        .iter()
        .map(written)
        .collect()
}

/// Of 2,000 parts, 15, 28 and 16 are faulty.
#[test]
fn an_answer_can_be_given_something_by_itself() {
    let parts = r#"let machine = d{"A":500, "B":700, "C":800}; let faulty = chance(if(machine = "A", 3%, machine = "B", 4%, 2%));"#;
    assert_eq!(
        means(&format!(
            r#"{parts} faulty; machine = "A" given faulty; "b": (given faulty; machine = "B"); machine = "A""#
        )),
        ["59/2000", "15/59 | 59/2000", "28/59 | 59/2000", "1/4"]
    );
    assert_eq!(
        means(&format!(r#"{parts} given machine != "C"; faulty; machine = "A" given faulty"#)),
        ["43/1200 | 3/5", "15/43 | 43/2000"]
    );
}

#[test]
fn until_rolls_only_its_own_dice_again() {
    assert_eq!(means("let b = d3; let a = d4; b given a > b"), ["5/3 | 1/2"]);
    assert_eq!(means("let b = d3; let a = d4 until a > b; b"), ["2"]);
    assert_eq!(
        means("let b = d3; 0 + (let a = d4; given a > b; a)"),
        means("let b = d3; let a = d4 until a > b; a")
    );
    assert_eq!(means("let (a, b) = (d2, d2) until a != b; a * b"), ["2"]);
    assert_eq!(means("let until = d6; let given = d2 until given > 1; until + given"), ["11/2"]);
    assert_eq!(refusal("let b = d4; let a = d4 until a > b; a").unwrap().kind().code(), "never-holds");
}

#[test]
fn a_given_with_two_readings_is_offered_both() {
    for (text, fixes) in [
        ("given 2d6 >= 10; 2d6", &["let x = 2d6; given x >= 10; x"][..]),
        ("2d6 = 12 given 2d6 >= 10", &["let x = 2d6; x = 12 given x >= 10"]),
        (
            "let m = d3; 1 + (let t = chance(m/4); given t; m)",
            &[
                "let m = d3; 1 + (let t = chance(m/4) until t; m)",
                "let m = d3; let t = chance(m/4); 1 + (m) given t",
            ],
        ),
        ("let m = d3; let x = (given m > 1; m); x", &["let m = d3; given m > 1; let x = (m); x"]),
        (
            "let f() = (let r = d6; given r % 2 = 0; if(r = 6, 1, 1 + f())); f()",
            &["let f() = (let r = d6 until r % 2 = 0; if(r = 6, 1, 1 + f())); f()"],
        ),
    ] {
        let error = refusal(text).unwrap();
        assert_eq!(
            (error.kind().code(), error.fixes()),
            ("ambiguous-given", &fixes.iter().map(ToString::to_string).collect::<Vec<_>>()[..])
        );
    }
}

#[test]
fn a_choice_names_the_random_names_that_it_knows() {
    let roll = Roll::parse(
        "let n = 3; let hole = d10; let f() = hole; let mine = d10; let other = d4; best(mine, f() + n)",
    )
    .unwrap();
    let syntax = tirada::internal::syntax_of(&roll);
    let known: Vec<&str> = tirada::internal::analysis_of(&roll)
        .random_names(syntax.choices()[0])
        .map(|name| syntax.tables.names[name].as_str())
        .collect();
    assert_eq!(known, ["hole", "mine"]);
}
