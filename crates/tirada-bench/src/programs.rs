//! `AnyDice` workloads: programs of the kinds that designers write.

use anyhow::{Context, Result, ensure};
use tirada::Program;

use crate::{Measure, Workload, timed};

const ONES_CANCEL: &str =
    "function: net ROLL:s { result: (ROLL >= 7) + (ROLL = 10) - (ROLL = 1) } output [net 10d10]";

const OPPOSED: &str =
    "function: A:s beats B:s { WINS: 0 loop I over {1..#B} { WINS: WINS + (I@A > I@B) } result: WINS }
    output [5d6 beats 5d6]";

const RECURSIVE: &str = r#"set "maximum function depth" to 12
    function: open N:n { if N >= 19 { result: N + [open d20] } result: N } output [open d20] + [open d20]"#;

const BUILT_IN: &str =
    "loop N over {2..30} { output [highest 3 of Nd[explode d8]] } output [highest 50 of 100d10]";

/// Each is checked by the mean of its first output, to four decimals.
pub(crate) fn workloads() -> Vec<Workload> {
    vec![
        program("anydice: a function over 10d10", 4.0, &[("eurydice", ONES_CANCEL)]),
        program("anydice: a loop over two pools", 1.6898, &[("eurydice", OPPOSED)]),
        program("anydice: recursion", 23.3333, &[("eurydice", RECURSIVE)]),
        program("anydice: built-in functions", 10.2656, &[("eurydice", BUILT_IN)]),
    ]
}

fn program(name: &'static str, mean: f64, peers: &'static [(&str, &str)]) -> Workload {
    let run = move || {
        let (run, measure) = timed(|| Program::parse(peers[0].1)?.run());
        let found = run?.outputs[0].distribution.as_ref().context("no outcomes")?.mean().to_f64();
        ensure!((found - mean).abs() < 1e-4, "{name} has the mean {found}");
        Ok(measure)
    };
    Workload::new(name, run, peers)
}

/// Times any program, as the peers' driver does.
pub(crate) fn any(text: &str) -> Result<Measure> {
    let (run, measure) = timed(|| Program::parse(text)?.run());
    run?;
    Ok(measure)
}
