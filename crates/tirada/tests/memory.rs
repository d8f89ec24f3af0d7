//! Memory is refused, and never runs out. Each piece of work is done under an allocator that gives a little more than
//! the budget's limit, and that aborts the program past that.
//!
//! The allocator is the whole program's, so this is a program of its own, with one test.

use std::alloc::System;
use std::io::Write;

use cap::Cap;
use tirada::markov::{Chain, Step};
use tirada::odds::Odds;
use tirada::pool::Pool;
use tirada::{Budget, Distribution, Error, ErrorKind, Program, Roll, Throws};

#[global_allocator]
static ALLOCATOR: Cap<System> = Cap::new(System, usize::MAX);

const LIMIT: usize = 4_000_000;
const CAP: usize = LIMIT + LIMIT / 4;

fn under_the_cap<T>(name: &str, work: impl FnOnce(&mut Budget) -> Result<T, Error>) -> Result<(), Error> {
    // An abort loses what the test harness has captured, so this goes round it.
    std::io::stderr().write_all(format!("under a cap: {name:.60}\n").as_bytes()).unwrap();
    let mut budget = Budget::new().with_memory_limit(LIMIT as u64);
    ALLOCATOR.set_limit(ALLOCATOR.allocated() + CAP).unwrap();
    let result = work(&mut budget).map(drop);
    ALLOCATOR.set_limit(usize::MAX).unwrap();
    result
}

fn is_refused<T>(name: &str, work: impl FnOnce(&mut Budget) -> Result<T, Error>) {
    let error = under_the_cap(name, work).expect_err(name);
    let is_of_memory =
        matches!(error.kind(), ErrorKind::TooMuchMemory { .. } | ErrorKind::TooManyStates { .. });
    assert!(is_of_memory, "{name}: {error}");
}

#[test]
fn memory_is_refused_before_it_runs_out() {
    questions();
    rolls();
    programs();
    callers_types();
    what_fits_is_answered();
}

fn questions() {
    let doubling = (1..30)
        .fold("let t0 = (1, 1);".to_owned(), |text, n| format!("{text} let t{n} = (t{0}, t{0});", n - 1));
    let nested = (1..20).fold("d2".to_owned(), |inner, n| format!("max(d{} * 2, {inner})", 15_000 + n));
    for text in [
        "sorted(draw(5, cards(52)))",
        "let h = draw(5, cards(52)); sorted(h)",
        "sorted(draw(3, cards(52))) = 0",
        "sorted(6d20)",
        "sorted(100000d1)",
        &format!("(d60, d60{})", ", 1".repeat(60)),
        &format!("(d100, d60, \"{}\")", "a".repeat(1000)),
        "(d200, 0, 0, 0, 0, 0) + (0, d200, 0, 0, 0, 0)",
        &format!("{doubling} t29"),
        &nested,
        "min(d60000, d60000)",
        "let a = d300; let b = d300; a * 1000 + b + a * b * 1000000",
        "let h = 6d20; ((x * d2 for x in h)) + highest(h)",
        "((x for x in 1..40000))",
        "(draw(2, deck{1..15000}))",
        "let f(n) = if(n = 0, 0, max(0, f(n - 1)) + 1); f(200000)",
        "let f(n, t) = if(n = 0, 0, max(0, f(n - 1, t + sorted(300d1)))); f(20000, 0)",
        "let f(n, t) = if(n = 0, 0, f(n - 1, t + sorted(300d1))); f(20000, 0)",
        "let f(a, b, c) = if(a + b + c > 150, a, f(a + d2, b + d2, c + d3)); f(0, 0, 0)",
    ] {
        is_refused(text, |budget| Roll::parse(text)?.answer(budget));
    }
}

fn rolls() {
    for text in ["d1000000000", "(d1000, d1000)", "sorted(100d20)"] {
        is_refused(text, |budget| Roll::parse(text)?.simulate(100_000, &mut Throws::seeded("1"), budget));
    }
    for text in [
        "sorted((x for x in 1..1000))",
        "count(900000d6 > 3)",
        "((x for x in 1..200000))",
        "let f(n) = if(n = 0, 0, let h = 300d6; max(f(n - 1), count(h)) + 1); f(2000)",
    ] {
        is_refused(text, |budget| Roll::parse(text)?.play(1000, &mut Throws::seeded("1"), budget));
    }
}

fn programs() {
    for text in [
        "output {1..9000000}",
        "output d{1..200000}",
        "output d150000 * 2",
        "output -d150000",
        "A: {1..200000} B: [reverse A] C: [sort A] output 1@B + 1@C",
        "output {1..200000} = ({1..200001} = ({1..200002} = {1..200003}))",
        "function: f A:n and B:n { result: A * 1000 + B } output [f d900 and d900]",
        "set \"maximum function depth\" to 1000
         function: f N:n { if N = 0 { result: 0 } result: {N:10000} = [f N - 1] } output [f 900]",
    ] {
        is_refused(text, |budget| Program::parse(text)?.run_within(budget));
    }
}

fn callers_types() {
    let die = Odds::uniform(0..300u32).unwrap();
    is_refused("combine", |budget| die.combine(&die, |&a, &b| vec![(a, b); 100], budget));
    is_refused("and_then", |budget| die.and_then(|&a, _| Ok(die.map(|b| format!("{a:500}{b}"))), budget));
    is_refused("deal", |budget| Pool::deal((0..52).map(|card| (card, 1)), 5)?.hands(budget));
    is_refused("kept", |budget| Pool::dice(Distribution::die(20)?, 7).highest(6).hands(budget));
    let step = |state: &Vec<u64>| Ok(Odds::certain(Step::Go(state.iter().map(|part| part + 1).collect())));
    is_refused("chain", |budget| Chain::<u8>::explore(vec![0; 1000], step, budget));
}

/// The last of these make many times the limit in all, and let go of it as they go.
fn what_fits_is_answered() {
    let in_turn = format!("max({})", ["d10000 * 2"; 40].map(|die| format!("{die} > 5")).join(", "));
    for text in
        ["1500d6", "sorted(draw(2, cards(52)))", "(d80, d80)", &in_turn, "let a = d500; (a * d2000 > a) + a"]
    {
        under_the_cap(text, |budget| Roll::parse(text)?.answer(budget)).expect(text);
    }
    let text = "X: 0 loop N over {1..100} { X: X + #{N..100000} } output X";
    under_the_cap(text, |budget| Program::parse(text)?.run_within(budget)).expect(text);
}
