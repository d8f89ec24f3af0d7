use std::time::Duration;

use proptest::prelude::*;
use tirada::{Budget, Distribution, Error, Program, Roll};

use crate::seeded;

fn written(distribution: &Distribution) -> String {
    let one = |outcome: tirada::Outcome| {
        format!("{}:{}", outcome.value(), outcome.chance()).trim_end_matches(":1").to_string()
    };
    distribution.outcomes().map(one).collect::<Vec<_>>().join(" ")
}

/// Each output, parted by bars.
fn outputs(text: &str) -> String {
    let run = Program::parse(text)
        .and_then(|program| program.run())
        .unwrap_or_else(|error| panic!("{text}: {error}"));
    run.outputs
        .iter()
        .map(|output| output.distribution.as_ref().map(written).unwrap_or_default())
        .collect::<Vec<_>>()
        .join(" | ")
}

fn refusal(text: &str) -> Error {
    Program::parse(text).and_then(|program| program.run()).unwrap_err()
}

#[test]
fn programs_worked_out_by_the_rules() {
    for (text, expected) in [
        ("output 2^3^2 output -3^2 output -9/2 + 7/0 output 1|1&0", "64 | 9 | -4 | 0"),
        (
            "output {5,1,5} = 5 output {5,1,5} output {5,1,5} + 0 output {9} > {1,50}",
            "2 | 1:1/3 5:2/3 | 11 | 1",
        ),
        ("output {1,3}@-907 output #(2d(3d6)) output #{4..5:2, d3}", "-16 | 2 | 7"),
        ("output (d2)d2 output [middle 1 of 2d2]", "1:1/4 2:3/8 3:1/4 4:1/8 | 1:1/4 2:3/4"),
        ("output [explode d2] output d{} output 3 + d{} output 3 * d{}", "1:1/2 3:1/4 5:1/8 6:1/8 |  | 3 | "),
        ("function: big V:n { if V > 2 { result: V } } output [big d4]", "3:1/2 4:1/2"),
        ("function: down { result: 3 + [down] } output [down]", "30"),
        (
            "T: 0 function: tally V:n { T: T + V result: T } output [tally d3] output T",
            "1:1/3 3:1/3 6:1/3 | 0",
        ),
        ("function: peek { result: Q } function: wrap Q { result: [peek] } output [wrap 8]", "8"),
        (
            "set \"position order\" to \"lowest first\" output 1@2d2 output 1@[sort {2,1}] output 1@123",
            "1:3/4 2:1/4 | 1 | 3",
        ),
        ("\u{feff}output\u{a0}1\r\n\\ a comment \\ output 2\r\n", "1 | 2"),
    ] {
        assert_eq!(outputs(text), expected, "{text}");
    }
}

#[test]
fn the_sites_defects_are_not_copied() {
    assert_eq!(outputs("output d4 <= {1,2}"), "0:1/4 1:3/4");
    assert_eq!(outputs("function: f A:n B:n { B: B + A result: B } output [f (d2) (d1)]"), "2:1/2 3:1/2");
    assert_eq!(refusal("output 9223372036854775807 + 1").kind().code(), "number-too-large");
}

#[test]
fn a_random_count_of_empty_dice_is_one_die_with_no_faces() {
    assert_eq!(outputs("X: (d3)d{} output #X output 1@X output 5@X output #d{}"), "1 |  | 0 | 0");
    assert_eq!(outputs("output [highest 2 of d{}] output [highest 1 of d{} and d1]"), " | 1");
}

#[test]
fn remembered_calls_follow_outer_variables_and_depth() {
    let outer = "function: g { result: K } function: f S:s { result: 0 * 1@S + [g] } loop K over {1, 2, 1} { output [f 6d6] }";
    assert_eq!(outputs(outer), "1 | 2 | 1");
    let depth = "function: down S:s { result: 1 + [down 3d4] } function: late { result: [down 3d4] } output [down 3d4] output [late]";
    assert_eq!(outputs(depth), "10 | 9");
}

#[test]
fn names() {
    let run = Program::parse(r#"A: 3 B: -3d8 C: {} output 1 named "[A] [B] [C] [A + 1] [[A]]" output 2"#)
        .unwrap()
        .run()
        .unwrap();
    assert_eq!([&run.outputs[0].name, &run.outputs[1].name], ["3 -3d8 {?} [A + 1] [3]", "output 2"]);
}

#[test]
fn a_die_fed_into_itself_is_rounded_and_says_so() {
    let run = |steps: u32| {
        let text = format!("X: d3 = 1 loop I over {{1..{steps}}} {{ X: X + X + (d3 = 1) = 1 }} output X");
        Program::parse(&text).unwrap().run().unwrap()
    };
    assert!(!run(8).rounded);
    let long = run(60);
    let chance = (0..60).fold(1.0 / 3.0, |p: f64, _| (4.0 * p * (1.0 - p) + (1.0 - p) * (1.0 - p)) / 3.0);
    let found = long.outputs[0].distribution.as_ref().unwrap().outcomes().last().unwrap().decimal();
    assert!(long.rounded && (found - chance).abs() < 1e-12);
}

proptest! {
    #![proptest_config(seeded(80))]

    /// A function over a pool lists its sorted rolls, which is a second method for everything built in.
    #[test]
    fn built_ins_equal_listing_every_roll(count in 1..7usize, die in "[2-6]|\\{1,1,4,9\\}", keep in -1..8i64, far in 1..8usize) {
        let pool = format!("{count}d{die}");
        for (fast, listed) in [
            (format!("[highest {keep} of {pool}]"), format!("{{1..{keep}}}@S")),
            (format!("[lowest {keep} of {pool}]"), format!("{{1..{keep}}}@[reverse S]")),
            (format!("{{1,{far},{far}}}@{pool}"), format!("{{1,{far},{far}}}@S")),
            (format!("[count {{1,4,4}} in {pool}]"), "(S = 1) + 2 * (S = 4)".into()),
            (format!("[{pool} contains 4]"), "(S = 4) > 0".into()),
            (pool.clone(), "S".into()),
        ] {
            prop_assert_eq!(outputs(&format!("output {fast}")), outputs(&format!("function: f S:s {{ result: {listed} }} output [f {pool}]")));
        }
    }
}

#[test]
fn long_counts_equal_the_notation() {
    let notation = |text: &str| written(&Roll::parse(text).unwrap().with_depth(2).solve().unwrap());
    assert_eq!(outputs("function: f S:s { result: {1..3}@S } output [f 50d3]"), notation("50d3kh3"));
    assert_eq!(outputs("output [highest 2 of 3d[explode d6] and 2d8]"), notation("pool(3d6!!, 2d8)kh2"));
}

#[test]
fn slips_come_with_the_corrected_text() {
    for (text, fixed) in [
        ("d8+2", "output d8+2"),
        ("Output 2d6", "output 2d6"),
        ("output 2D6", "output 2d6"),
        ("output D6", "output d6"),
        ("output [Highest 3 of 4d6]", "output [highest 3 of 4d6]"),
        ("output [highest 3 of 4D6]", "output [highest 3 of 4d6]"),
        ("output highest 3 of 4d6 named \"x\"", "output [highest 3 of 4d6] named \"x\""),
        ("output [2d6+3]*2", "output (2d6+3)*2"),
        ("output [highest of 2d20]", "output [highest 1 of 2d20]"),
        ("output d6*1.5", "output d6*15/10"),
        ("output d6 named “my roll”", "output d6 named \"my roll\""),
        ("output d6 named my roll\noutput 1", "output d6 named \"my roll\"\noutput 1"),
        ("output 4d6kh3", "output [highest 3 of 4d6]"),
        ("output 4d6dl1 + 2", "output [highest 3 of 4d6] + 2"),
        ("output 2d6!", "output 2d[explode d6]"),
        ("output 4dF", "output 4d{-1..1}"),
        ("X = 3", "X: 3"),
        ("Output 2D6", "output 2d6"),
        ("output d{1...6}", "output d{1..6}"),
        ("output d{1 2 3}", "output d{1, 2, 3}"),
        ("X: 1 X += 1", "X: 1 X: X + 1"),
        ("loop N over 1..5 { output N }", "loop N over {1..5} { output N }"),
        ("loop N over 5 { output N }", "loop N over {1..5} { output N }"),
        ("loop N in {1} { output N }", "loop N over {1} { output N }"),
        ("DAÑO: 2d6\noutput DAÑO", "DANO: 2d6\noutput DANO"),
        ("function: daño { return 1 }", "function: dano { result: 1 }"),
        ("function: Hit X { result: X } output [Hit 1]", "function: hit X { result: X } output [hit 1]"),
        ("output [highest 3 of 4d6 named \"x\"", "output [highest 3 of 4d6] named \"x\""),
        ("output d6 // damage", r"output d6 \ damage \"),
        ("/* a */ output d6", r"\ a \ output d6"),
        ("# a\noutput d6", "\\ a \\\noutput d6"),
        ("\\\\ a note\noutput d6", "\\ a note \\\noutput d6"),
        ("ouput d6", "output d6"),
        ("output (d6", "output (d6)"),
        ("function: f { 3 }", "function: f { result: 3 }"),
    ] {
        assert_eq!(refusal(text).fixes(), [fixed], "{text}");
        outputs(fixed);
    }
}

#[test]
fn no_fix_is_offered_that_would_mean_something_else() {
    for (text, code) in [
        ("output 0.5 * 3d6", "decimal-in-program"),
        ("output d20 >= 10.5", "decimal-in-program"),
        ("output 2 * 1.5 ^ 2", "decimal-in-program"),
        ("D1: d6", "bad-letter"),
        ("function: roll2 X:n { result: X }", "bad-letter"),
        ("output (2+2)d6dl1", "roller-notation"),
    ] {
        let error = refusal(text);
        assert_eq!((error.kind().code(), error.fixes()), (code, &[][..]), "{text}");
    }
}

#[test]
fn equal_questions_get_equal_answers() {
    assert_eq!(outputs("output [highest 1 of -1d(3d6)]"), outputs("output [highest 1 of -(3d6)]"));
    assert_eq!(outputs("output [count 20d20 in 1d20]"), outputs("output 20d(d20 = 1)"));
}

#[test]
fn the_time_limit_stops_loops_without_a_watcher() {
    let loops = "loop A over {1..9999} { loop B over {1..9999} { loop C over {1..9999} { X: C } } }";
    let mut budget = Budget::new().with_time_limit(Some(Duration::from_millis(5)));
    assert_eq!(
        Program::parse(loops).unwrap().run_within(&mut budget).unwrap_err().kind().code(),
        "too-much-work"
    );
}

/// Only counted work can stop a program, so a loop over a large value must count for far more than over a small one.
#[test]
fn every_pass_over_a_large_value_is_counted() {
    for (value, step) in [
        ("dN", "-X"),
        ("dN", "!X"),
        ("dN", "[absolute X]"),
        ("dN", "[count 1 in X]"),
        ("{1..N}", "-X"),
        ("{1..N}", "[absolute X]"),
        ("{1..N}", "{X:0}"),
        ("{1:N}", "dX"),
    ] {
        let looks = |size: u32, rounds: u32| {
            let text = format!("N: {size} X: {value} loop I over {{1..{rounds}}} {{ Y: {step} }}");
            let mut looks = 0;
            let watcher = |_| {
                looks += 1;
                std::ops::ControlFlow::Continue(())
            };
            Program::parse(&text).unwrap().run_within(&mut Budget::new().with_watcher(watcher)).unwrap();
            looks
        };
        let before_the_loop = looks(50_000, 0);
        let rounds =
            (0..16).map(|power| 1 << power).find(|&rounds| looks(50_000, rounds) >= before_the_loop + 4);
        assert_eq!(rounds.map(|rounds| looks(5, rounds)), Some(0), "{step} of {value}");
    }
}

#[test]
fn variables_and_names_count_against_memory_but_a_shared_value_only_once() {
    let run = |text: &str| {
        Program::parse(text).unwrap().run_within(&mut Budget::new().with_memory_limit(5_000_000))
    };
    let recursion = |body: &str| {
        format!(
            "function: f S:s N:n {{ {body} if N = 0 {{ result: 0 }} result: [f S N-1] }} output [f {{1..100000}} 9]"
        )
    };
    assert!(run(&recursion("A: S")).is_ok());
    assert!(run("loop I over {1..50} { A: {1..100000, I} }").is_ok());
    for text in
        [recursion("A: {S}"), format!("loop I over {{1..999}} {{ output 1 named \"{}\" }}", "x".repeat(9999))]
    {
        assert_eq!(run(&text).unwrap_err().kind().code(), "too-much-memory");
    }
}

#[test]
fn limits_name_their_place() {
    for (text, code, place) in [
        (
            "set \"maximum function depth\" to 999999999 function: f { result: 1 + [f] } output [f]",
            "recursion-too-deep",
            "[f]",
        ),
        ("set \"explode depth\" to 999999999 output [explode d6]", "too-many-outcomes", "[explode d6]"),
        ("output {1..99999999999}", "sequence-too-long", "99999999999"),
        ("function: f S:s { result: 1@S } output [f 50d50]", "too-many-rolls", "[f 50d50]"),
    ] {
        let error = refusal(text);
        assert_eq!(
            (error.kind().code(), &text[error.span().unwrap()], error.kind().is_limit()),
            (code, place, true)
        );
    }
    assert_eq!(refusal("output legacy \"4d6h3\"").kind().code(), "legacy-notation");
}

proptest! {
    #![proptest_config(seeded(crate::fuzz_cases()))]

    #[test]
    fn token_soup_runs_or_is_refused_at_a_real_place(text in r#"(output |X: |function: f X:[nsd] \{ result: [-X1#]X? \} output )([0-9]|d[0-6]|X|\[f |\[explode |\[highest 2 of |\[count 1 in |\{1\.\.|\{\}|\]|\}| named "|if |loop X over |D|kh|[-+*/^@#!&|=<>(){},:. “\\\n]|9223372036854775807|99999){1,8}"#) {
        let mut small = Budget::new().with_memory_limit(2_000_000).with_time_limit(Some(Duration::from_millis(2)));
        if let Err(error) = Program::parse(&text).and_then(|program| program.run_within(&mut small)) {
            prop_assert!(error.span().is_none_or(|span| text.get(span).is_some()));
        }
    }
}

/// Programs of the kinds that people save, one statement to a line.
const PROGRAMS: [&str; 6] = [
    "output [highest 3 of 4d6] named \"ability\"\noutput 2d6 + d8",
    "loop N over {2..4} {\n  output [count {5, 6} in Nd6] named \"[N] dice\"\n}",
    "function: attack ROLL:n {\n  if ROLL = 20 { result: 2d8 }\n  result: ROLL >= 11\n}\noutput [attack d20]",
    "\\ damage \\\nBONUS: 2\nHIT: d8 + BONUS\noutput HIT * 3 / 2",
    "set \"explode depth\" to 1\noutput [lowest of [explode d6] and d{1, 2, 2}]",
    "function: A:s beats B:s {\n  result: 1@A > 1@B\n}\noutput [2d4 beats 2d4]",
];

fn fault(text: &str) -> Option<Error> {
    let mut small = Budget::new().with_time_limit(Some(Duration::from_millis(5)));
    let error = Program::parse(text).and_then(|program| program.run_within(&mut small)).err();
    error.filter(|error| !error.kind().is_limit())
}

/// The text with some letters lost at a place, and others typed there.
fn slipped(text: &str, place: prop::sample::Index, lost: usize, typed: &str) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    let start = place.index(letters.len() + 1);
    letters.splice(start..letters.len().min(start + lost), typed.chars());
    String::from_iter(letters)
}

proptest! {
    #![proptest_config(seeded(crate::fuzz_cases()))]

    #[test]
    fn every_fix_of_a_slipped_program_runs(
        program in prop::sample::select(&PROGRAMS[..]),
        place: prop::sample::Index,
        lost in 0..4usize,
        typed in r#"|[-+*/(){}\[\],;:#<>=!."“\\ DNOxñ−]|kh3|dl1|dF|d%|1\.5|// |\+= |==|\.\.\.|return |named |highest "#,
    ) {
        let text = slipped(program, place, lost, &typed);
        for fix in fault(&text).iter().flat_map(Error::fixes) {
            prop_assert!(fault(fix).is_none(), "{text:?} is offered {fix:?}");
        }
    }
}

#[test]
fn slips_on_several_lines_are_all_mended() {
    assert_eq!(refusal("Output 2d6\noutput 4d6kh3").fixes(), ["output 2d6\noutput [highest 3 of 4d6]"]);
}
