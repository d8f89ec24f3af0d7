//! Compiled games: against the plain evaluator, against trying every strategy, and against published values.

use dashu_ratio::RBig;
use itertools::Itertools;
use proptest::prelude::*;
use tirada::internal::{Cell, Chosen, answer_plainly, solved};
use tirada::markov::{Chain, Step, Turn};
use tirada::odds::Odds;
use tirada::question::{Answer, OddsOrMean};
use tirada::{Accuracy, Budget, Error, ErrorKind, Roll, Throws};

use crate::{over, ratio, seeded};

fn answer(text: &str) -> Result<Answer, Error> {
    Roll::parse(text)?.answer(&mut Budget::new())
}

/// The exact mean, of the odds or of the true roll.
fn mean(text: &str) -> RBig {
    let answer = answer(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    ratio(&answer.uncut.map_or(answer.results.mean(), |uncut| uncut.mean).unwrap())
}

fn code(text: &str) -> &'static str {
    answer(text).map(|answer| answer.results.mean()).unwrap_err().kind().code()
}

fn pig(goal: u32) -> String {
    format!(
        "let win(me, you, turn) = (let roll() = (let r = d6; if(r = 1, 1 - win(you, me, 0), win(me, you, turn + r)));
        if(me + turn >= {goal}, 1, turn = 0, roll(), best(roll(), 1 - win(you, me + turn, 0)))); win(0, 0, 0)"
    )
}

/// A value that reads the number `x` and the hand `h`.
fn value() -> impl Strategy<Value = String> {
    let leaves = [
        "x",
        "n",
        "1",
        "0",
        "-2",
        "1/2",
        "d3",
        "dc",
        "count(h)",
        "count(h = x)",
        "h + 0",
        "chance(1/3)",
        "twice(x)",
        "k",
    ];
    prop::sample::select(leaves.to_vec()).prop_map(String::from).prop_recursive(2, 6, 3, |inner| {
        let forms = [
            "(A + B)",
            "(A - B)",
            "(A * B)",
            "min(A, B)",
            "max(A, B, 1)",
            "(A > B)",
            "(A = B)",
            "floor((A) / 2)",
            "((A) % 3)",
            "if(A > 0, B, 2)",
            "(A > 1 or B < 1)",
            "(not A = 1)",
            "abs(A)",
            "(let y = A; y * y - (B))",
            "best(A, B)",
        ];
        (prop::sample::select(forms.to_vec()), inner.clone(), inner)
            .prop_map(|(form, a, b)| filled(form, &[('A', a), ('B', b)]))
    })
}

fn filled(form: &str, parts: &[(char, String)]) -> String {
    let part = |letter| {
        parts.iter().find(|(own, _)| *own == letter).map_or(String::from(letter), |(_, text)| text.clone())
    };
    form.chars().map(part).collect()
}

/// One step of a game that ends when `n` is 0.
fn step() -> impl Strategy<Value = String> {
    let calls = [
        "f(n - 1, V, h)",
        "g(n - 1, x, h)",
        "f(n - 1, x, without(h, x))",
        "g(n - 1, V, highest(pool(h, d2), 2))",
        "V",
    ];
    let call = (prop::sample::select(calls.to_vec()), value())
        .prop_map(|(form, value)| filled(form, &[('V', value)]));
    call.prop_recursive(3, 8, 2, |inner| {
        let forms = [
            "best(S, T)",
            "worst(S, T, V)",
            "if(V > 0, S, T)",
            "(V + S)",
            "(V - S)",
            "(S - V)",
            "-(S)",
            "(let x = V; S)",
            "(let h = 2d3; S)",
            "best(S for x in 0..2)",
            "worst(S for h in subsets(h))",
            "best(S for x in pool(h, 1) if x != 2)",
            "best(S for x in 2d2)",
            "(let (x, z) = (V, d2); z + S)",
            "(let z = d3; given z != 2; let x = z; S)",
            "(let local(y) = y + S; if(V > 1, local(1), local(x)))",
        ];
        let forms = prop::sample::select(forms.to_vec());
        (forms, inner.clone(), inner, value())
            .prop_map(|(form, s, t, v)| filled(form, &[('S', s), ('T', t), ('V', v)]))
    })
}

/// A game of a few states. Each is a choice between two options, and each of those has two equally likely moves.
#[derive(Debug)]
struct Cyclic(Vec<(bool, [[Move; 2]; 2])>);

/// What is added, whether the rest is subtracted, and the next state. Any past the last is the end.
type Move = (i64, bool, usize);

fn cyclic(subtracts: bool, may_stall: bool) -> impl Strategy<Value = Cyclic> {
    let one = move |targets: std::ops::Range<usize>| {
        (-2..3i64, any::<bool>().prop_map(move |flag| flag && subtracts), targets)
    };
    let option = move || [one(0..5), one(if may_stall { 0..5 } else { 4..5 })];
    prop::collection::vec((any::<bool>(), [option(), option()]), 4).prop_map(Cyclic)
}

impl Cyclic {
    fn text(&self) -> String {
        let step = |&(added, is_subtracted, to): &Move| {
            if to < self.0.len() {
                format!("{added} {} s{to}()", if is_subtracted { '-' } else { '+' })
            } else {
                added.to_string()
            }
        };
        let state = |(state, (is_best, options)): (usize, &(bool, [[Move; 2]; 2]))| {
            let options =
                options.iter().map(|[a, b]| format!("if(dc = 1, {}, {})", step(a), step(b))).join(", ");
            format!("let s{state}() = {}({options});", if *is_best { "best" } else { "worst" })
        };
        self.0.iter().enumerate().map(state).join(" ") + " s0()"
    }

    /// The mean from each state under one option for each, by elimination. `None` unless play surely ends.
    fn means(&self, strategy: usize) -> Option<Vec<RBig>> {
        let (size, moves) = (self.0.len(), |state: usize| self.0[state].1[strategy >> state & 1]);
        let ends = (0..size).fold(vec![false; size], |ends, _| {
            (0..size).map(|state| moves(state).iter().any(|one| one.2 >= size || ends[one.2])).collect()
        });
        let row = |state: usize| {
            let mut row: Vec<RBig> =
                (0..=size).map(|column| RBig::from(2 * i64::from(column == state))).collect();
            for (added, is_subtracted, to) in moves(state) {
                row[size] += RBig::from(added);
                row[to.min(size)] -= RBig::from(if to >= size {
                    0
                } else if is_subtracted {
                    -1
                } else {
                    1
                });
            }
            row
        };
        let mut rows: Vec<Vec<RBig>> = ends.iter().all(|&ends| ends).then(|| (0..size).map(row).collect())?;
        for pivot in 0..size {
            let own: Vec<RBig> = rows[pivot].iter().map(|entry| entry / &rows[pivot][pivot]).collect();
            for row in &mut rows {
                let times = row[pivot].clone();
                row.iter_mut().zip(&own).for_each(|(entry, own)| *entry -= own * &times);
            }
            rows[pivot] = own;
        }
        Some(rows.into_iter().map(|row| row[size].clone()).collect())
    }

    /// The means from the start of the strategies that end, and in which no option is better than the one taken.
    fn values(&self) -> Vec<RBig> {
        let is_unbeaten = |means: &Vec<RBig>| {
            let worth = |&(added, is_subtracted, to): &Move| {
                RBig::from(added)
                    + means
                        .get(to)
                        .map_or(RBig::ZERO, |mean| if is_subtracted { -mean } else { mean.clone() })
            };
            self.0.iter().zip(means).all(|((is_best, options), own)| {
                options
                    .iter()
                    .map(|[a, b]| (worth(a) + worth(b)) * over(1, 2))
                    .all(|mean| if *is_best { mean <= *own } else { mean >= *own })
            })
        };
        (0..1 << self.0.len())
            .filter_map(|strategy| self.means(strategy))
            .filter(is_unbeaten)
            .map(|means| means[0].clone())
            .collect()
    }
}

proptest! {
    #![proptest_config(seeded(crate::fuzz_cases() / 50))]

    #[test]
    fn a_compiled_game_has_the_odds_of_the_plain_one(f in step(), g in step(), last in value()) {
        let text = format!(
            "let k = 2; let twice(a) = 2 * a; let f(n, x, h) = if(n = 0, {last}, {f}); let g(n, x, h) = if(n = 0, x, {g}); f(2, d2, deck{{1, 2}})"
        );
        let Ok(roll) = Roll::parse(&text) else { return Ok(()) };
        let chances = |answer: Result<Answer, Error>| {
            answer.ok().map(|answer| answer.results.to_odds().chances().map(|(value, chance)| (value.clone(), chance)).collect_vec())
        };
        prop_assert_eq!(chances(roll.answer(&mut Budget::new())), chances(answer_plainly(&roll, &mut Budget::new())), "{}", text);
    }

    #[test]
    fn two_players_in_cycles_get_the_one_unbeaten_value(game in cyclic(true, false)) {
        prop_assert_eq!(mean(&game.text()), game.values().swap_remove(0), "{}", game.text());
    }

    #[test]
    fn where_play_can_stall_an_answer_is_the_value_of_unbeaten_play(game in cyclic(false, true)) {
        let values = game.values();
        match answer(&game.text()) {
            Ok(_) if !values.is_empty() => prop_assert!(values.contains(&mean(&game.text())), "{}", game.text()),
            Ok(_) => {}
            Err(error) => {
                prop_assert_eq!(error.kind().code(), "may-not-end", "{}", game.text());
                let is_alone = game.0.iter().map(|state| state.0).all_equal();
                prop_assert!(values.is_empty() || !is_alone, "{}", game.text());
            }
        }
    }

    #[test]
    fn a_chain_with_choices_plays_as_the_notation_does(game in cyclic(false, false)) {
        // Every step costs 1, and only a last move adds anything else.
        let costed = |(added, _, to): Move| (if to < 4 { -1 } else { added - 1 }, false, to);
        let same = Cyclic(game.0.iter().map(|(is_best, options)| (*is_best, options.map(|moves| moves.map(costed)))).collect());
        let turn = |&state: &usize| {
            let (is_best, options) = &game.0[state];
            let coin = Odds::from(tirada::Distribution::die(2)?);
            let step = |(added, _, to): Move| if to < 4 { Step::Go(to) } else { Step::End(added) };
            let options = options.iter().map(|moves| coin.map(|&face| step(moves[face as usize - 1]))).collect();
            Ok(if *is_best { Turn::Best(options) } else { Turn::Worst(options) })
        };
        let budget = &mut Budget::new();
        let (chain, play) = Chain::with_choices(0, turn, |&added| added.into(), &(-1).into(), budget).unwrap();
        let worth = tirada::Distribution::from(chain.endings(budget).unwrap()).mean() - chain.length(budget).unwrap().mean;
        prop_assert_eq!(ratio(&worth), same.values().swap_remove(0));
        prop_assert!((play.decimals(&0)[play.taken(&0).unwrap()].unwrap() - worth.to_f64()).abs() < 1e-9 && play.regret().is_zero());
    }
}

#[test]
fn small_games_have_their_known_values() {
    for (text, wanted) in [
        (&*pig(8), over(324, 439)),
        ("let win() = if(d6 = 6, 1, 1 - win()); win()", over(6, 11)),
        ("let mine() = if(d6 = 6, 1, yours()); let yours() = if(d6 = 6, 0, mine()); mine()", over(6, 11)),
        ("let mine() = d6! >= 6 or not mine(); mine()", over(6, 11)),
        ("let f() = best(f(), d6); f()", over(7, 2)),
        ("let f() = (let r = d6; best(f(), r)); f()", over(6, 1)),
        ("let f() = (let r = d20; best(r, f() - 1)); f()", over(91, 6)),
        ("let stuck() = stuck(); let f() = best(stuck(), 1, f()); f()", over(1, 1)),
        ("let f() = best(0, 1 + g()); let g() = worst(10, f()); f()", over(11, 1)),
        (
            "let p(c) = if(c = 0 or c = 10, c > 0, best(p(c + if(chance(1/2), b, -b)) for b in 0..min(c, 10 - c))); p(3)",
            over(3, 10),
        ),
        ("let f() = (let h = 9d10; best(count(h = 1) > 0, f() - 1)); f()", RBig::ONE - over(9, 10).pow(9)),
    ] {
        assert_eq!(mean(text), wanted, "{text}");
    }
}

#[test]
fn a_game_with_no_best_play_is_refused_with_its_cause() {
    for (text, wanted) in [
        ("let f() = best(0, 1 + f()); f()", "may-not-end"),
        ("let f() = best(0, g()); let g() = worst(1, f()); f()", "may-not-end"),
        ("let f() = best(0, 1 - f()); f()", "may-not-end"),
        ("let turn(t) = best(t, let r = d6; if(r = 1, 0, turn(t + r))); turn(0)", "endless-game"),
        ("let f() = (let r = d6!; best(r, f() - 1)); f()", "inexact-game"),
        ("let f() = best(\"a\", f()); f()", "word-not-number"),
        ("let f() = best(1, 2 * f()); f()", "not-a-process"),
        ("let a() = b(); let x = a(); let b() = x; x", "read-too-soon"),
        ("long_run(3)", "no-long-run"),
        ("let go(at) = if(at = 3, 0, go(at + 1)); long_run(go(0))", "no-long-run"),
    ] {
        assert_eq!(code(text), wanted, "{text}");
    }
    let error =
        Roll::parse(&pig(100)).unwrap().answer(&mut Budget::new().with_memory_limit(5_000_000)).unwrap_err();
    assert!(matches!(error.kind(), ErrorKind::TooManyStates { limit: 5, .. }), "{error}");
}

#[test]
fn an_estimate_is_within_its_bounds_of_the_exact_answer() {
    let risk = "let war(a, b) = if(a = 0 or b = 0, b = 0, let w = duel((min(a, 3))d6, (min(b, 2))d6); war(a - min(a, b, 2) + w, b - w));
        war(600, 690)";
    for text in [&pig(50), risk] {
        let roll = Roll::parse(text).unwrap();
        let exact = roll.solve().unwrap().mean();
        let estimate = roll.with_accuracy(Accuracy::Estimate).answer(&mut Budget::new()).unwrap();
        let (cut, error) =
            (estimate.truncated.expect(text), (estimate.results.mean().unwrap() - exact).abs());
        assert!(error <= cut.bound && error <= estimate.mean_bound.unwrap(), "{text}");
        assert!(cut.bound.to_f64() < 1e-12 && cut.regret.to_f64() < 1e-9, "{text}");
    }
}

/// One graph serves every card, where the exact answer lists them all. In the first, each hand goes on in its own way.
/// In the others the boxes are gated, and in the last they come back, so that no one template has them all.
#[test]
fn a_game_that_shares_its_turns_has_the_mean_of_the_whole_one() {
    for choice in [
        "best(count(h = c % 4 + 1) * c + turn(without(open, c), min(3, got + (c < 3) * count(h = c)), 0d4, 3) for c in open)",
        "best(let s = count(h = c % 4 + 1); s * c + turn(without(open, c), min(3, got + (c < 3) * s), 0d4, 3) for c in open)",
        "worst(let s = count(h = c % 4 + 1); if(s = 4, c, s - turn(without(open, c), min(3, got + s), 0d4, 3)) for c in open)",
        "best(let s = count(h = c % 4 + 1); s + turn(without(open, highest(open)), (got + s) % 40, 0d4, 3) for c in got..got + 3)",
    ] {
        let text = format!(
            "let turn(open, got, kept, left) = if(count(open) = 0, 9 * (got = 3), let h = pool(kept, (4 - count(kept))d4);
            if(left = 1, {choice}, best(turn(open, got, k, left - 1) for k in subsets(h))));
            turn(deck{{1..{}}}, 0, 0d4, 3)",
            if choice.contains("% 40") { 60 } else { 9 }
        );
        let roll = Roll::parse(&text).unwrap();
        let rough = roll.clone().with_accuracy(Accuracy::Estimate).odds_or_mean(&mut Budget::new()).unwrap();
        let OddsOrMean::Mean(rough) = rough else { panic!("all the odds were found with {choice}") };
        assert!((rough.mean - roll.solve().unwrap().mean()).abs() <= rough.bound, "{choice}");
        assert!(rough.regret.to_f64() < 1e-9);
    }
}

#[test]
fn a_strategy_has_every_situation_and_how_often_it_comes() {
    let roll =
        Roll::parse("let game(n) = (let r = d6; if(n = 1, r, best(r, game(n - 1)))); game(3)").unwrap();
    let table = solved(&roll, true, &mut Budget::new()).unwrap().strategy.tables.swap_remove(0);
    assert_eq!(table.names, ["n", "r"]);
    for (situation, decision) in table.rows() {
        let [Cell::Number(n), Cell::Number(r)] = *situation else { panic!("they are numbers") };
        let stops =
            matches!(table.options().nth(decision.option), Some(Chosen::Argument(span)) if span.len() == 1);
        assert_eq!(stops, r > n + 1);
        assert!((decision.times - if n == 3 { 1.0 / 6.0 } else { 1.0 / 9.0 }).abs() < 1e-9);
    }
    assert_eq!(table.rows().len(), 12);
}

#[test]
fn played_games_follow_the_best_play() {
    for text in [
        &*pig(12),
        "let f() = best(f(), d6); f()",
        "let go(at) = go(if(dc = 1, 0, min(3, at + 1))); long_run(go(0))",
    ] {
        let played = Roll::parse(text)
            .unwrap()
            .simulate(4000, &mut Throws::seeded("games"), &mut Budget::new())
            .unwrap();
        let exact = answer(text).unwrap().results;
        let gap = (played.mean().unwrap() - exact.mean().unwrap()).abs().to_f64();
        assert!(gap < 4.0 * (exact.variance().unwrap().to_f64() / 4000.0).sqrt(), "{text}");
    }
}

#[test]
fn the_long_run_balances_and_counts_each_closed_set_by_its_chance() {
    let shares = |text: &str| {
        answer(text)
            .unwrap()
            .results
            .to_odds()
            .chances()
            .map(|(state, share)| format!("{state}: {share}"))
            .join(", ")
    };
    assert_eq!(shares("let go(at) = go((at + 1) % 3); long_run(go(0))"), "0: 1/3, 1: 1/3, 2: 1/3");
    assert_eq!(shares("let go(wet) = go(chance(if(wet, 1/2, 1/4))); long_run(go(0))"), "0: 2/3, 1: 1/3");
    assert_eq!(
        shares("let go(at) = go(if(at = 0, d{1, 5:2}, at = 5, 5, 3 - at)); long_run(go(0))"),
        "1: 1/6, 2: 1/6, 5: 2/3"
    );
    assert_eq!(
        shares("let go(a, b) = (let on(x) = go(x, a); on(1 - a)); long_run(go(0, 0))"),
        "(0, 1): 1/2, (1, 0): 1/2"
    );
    let error = answer("let go(at) = go((at + d2) % 3); go(0)").unwrap_err();
    assert_eq!(error.fixes(), ["let go(at) = go((at + d2) % 3); long_run(go(0))"]);
}
