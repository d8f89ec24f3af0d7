//! The deepest texts that the limits allow, on a thread with the stack that macOS gives one.

use std::thread;

use tirada::{Budget, Program, Roll, Throws};

fn on_a_small_stack(work: impl FnOnce() + Send + 'static) {
    thread::Builder::new().stack_size(512 << 10).spawn(work).unwrap().join().unwrap();
}

fn nested(before: &str, inside: &str, after: &str, levels: usize) -> String {
    [before.repeat(levels), inside.into(), after.repeat(levels)].concat()
}

#[test]
fn deep_questions_are_solved_and_rolled() {
    on_a_small_stack(|| {
        for (text, mean) in [
            (nested("(", "d6", ")", 39), "7/2"),
            (nested("(", "d6", ")", 190), "7/2"),
            (nested("max(1, ", "d6", ")", 190), "7/2"),
            (nested("if(d1 = 2, 0, ", "d6", ")", 90), "7/2"),
            (nested("let a = 1; ", "a + d6", "", 190), "9/2"),
            ("let up(n) = if(n = 0, 0, max(0, up(n - 1)) + 1); up(4000)".into(), "4000"),
        ] {
            let roll = Roll::parse(&text).unwrap();
            assert_eq!(roll.solve().unwrap().mean().to_string(), mean);
            assert_eq!(roll.play(1, &mut Throws::seeded("deep"), &mut Budget::new()).unwrap().len(), 1);
        }
    });
}

#[test]
fn a_deep_program_runs() {
    on_a_small_stack(|| {
        for (before, after) in [("(1 + ", ")"), ("[absolute ", "]"), ("-", "")] {
            let program =
                |levels| Program::parse(&format!("output {}", nested(before, "d6", after, levels))).ok();
            let deepest = (90..=200).rev().find_map(program).unwrap();
            assert_eq!(deepest.run().unwrap().outputs.len(), 1);
        }
    });
}
