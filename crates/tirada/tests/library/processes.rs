//! Functions that call themselves, choices, and chains over states of one's own.

use proptest::prelude::*;
use tirada::markov::{Chain, Step};
use tirada::odds::Odds;
use tirada::question::Answer;
use tirada::{Budget, Condition, Distribution, End, ErrorKind, Fraction, Race, Roll, Source, Throws};

use crate::enumeration::{Checked, check_against_the_roller};
use crate::seeded;

fn answer(text: &str) -> Answer {
    Roll::parse(text)
        .and_then(|roll| roll.answer(&mut Budget::new()))
        .unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn solve(text: &str) -> Distribution {
    answer(text).results.as_numbers().unwrap().clone()
}

/// A process of up to seven states, each with three moves to a state or to the end, 7.
fn moves() -> impl Strategy<Value = Vec<Vec<(i64, i64)>>> {
    let added = prop_oneof![Just(0..1i64), Just(0..3), Just(-1..3)];
    added.prop_flat_map(|added| prop::collection::vec(prop::collection::vec((0..8i64, added), 3), 7))
}

proptest! {
    #![proptest_config(seeded(crate::fuzz_cases() / 100))]

    #[test]
    fn a_process_equals_its_unrolling(moves in moves(), target in 0..8i64) {
        let state = |(at, moves): (usize, &Vec<(i64, i64)>)| {
            let [a, b, c] = [0, 1, 2].map(|one| format!("f({}) + ({})", moves[one].0, moves[one].1));
            format!("s = {at}, (let r = d6; if(r = 1, {a}, r <= 3, {b}, r = 4, {c}, r - 5 + s))")
        };
        let text = format!("let f(s) = if({}, 0); f(d2 - 1)", moves.iter().enumerate().map(state).collect::<Vec<_>>().join(", "));
        // Every step ends the game with a chance of a third, so 90 steps leave under 10^-15.
        let (mut running, mut ended) = (std::collections::BTreeMap::from([((0, 0), 0.5), ((1, 0), 0.5)]), std::collections::BTreeMap::<i64, f64>::new());
        for _ in 0..90 {
            for ((at, sum), chance) in std::mem::take(&mut running) {
                let Some(moves) = moves.get(at as usize) else { *ended.entry(sum).or_default() += chance; continue };
                for (&(to, added), ways) in moves.iter().zip([1.0, 2.0, 1.0]) {
                    *running.entry((to, sum + added)).or_default() += chance * ways / 6.0;
                }
                (0..2).for_each(|last| *ended.entry(sum + at + last).or_default() += chance / 6.0);
            }
        }
        let (answer, roll) = (answer(&text), Roll::parse(&text).unwrap());
        let odds = answer.results.as_numbers().unwrap();
        prop_assert!(ended.iter().all(|(&sum, chance)| (odds.chance(Condition::Exactly(sum)).to_f64() - chance).abs() < 1e-12));
        if let Some(uncut) = answer.uncut {
            let mean: f64 = ended.iter().map(|(&sum, chance)| sum as f64 * chance).sum();
            let variance: f64 = ended.iter().map(|(&sum, chance)| (sum as f64 - mean).powi(2) * chance).sum();
            prop_assert!((uncut.mean.unwrap().to_f64() - mean).abs() < 1e-9 && (uncut.variance.unwrap().to_f64() - variance).abs() < 1e-8);
            let least = *ended.keys().next().unwrap();
            prop_assert!(uncut.min == End::At(least) || uncut.min == End::Endless && least < -8);
            let within: f64 = ended.range(..=target).map(|(_, chance)| chance).sum();
            let exact = roll.uncut_chance(Condition::AtMost(target), &mut Budget::new()).unwrap();
            prop_assert!(exact.is_some() || moves.iter().flatten().any(|&(_, added)| added < 0));
            prop_assert!(exact.is_none_or(|exact| (exact.to_f64() - within).abs() < 1e-12));
        }
    }

    /// Three throws of a loaded die, and one may stop after any. A strategy is the set of faces to stop on, at each throw.
    #[test]
    fn best_play_equals_trying_every_strategy(faces in prop::collection::vec(-5..12i64, 4), cost in 0..3i64) {
        let listed = faces.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
        let after = |stops: u32, later: &Fraction| {
            let worth = |(place, &face): (usize, &i64)| if stops >> place & 1 == 1 { Fraction::from(face) } else { later - Fraction::from(cost) };
            faces.iter().enumerate().map(worth).sum::<Fraction>() * Fraction::new(1, 4).unwrap()
        };
        let means: Vec<Fraction> = (0..256).map(|stops| after(stops % 16, &after(stops / 16, &after(15, &0.into())))).collect();
        for (goal, wanted) in [("best", means.iter().max()), ("worst", means.iter().min())] {
            let text = format!("let game(n) = (let r = d{{{listed}}}; if(n = 1, r, {goal}(r, game(n - 1) - {cost}))); game(3)");
            prop_assert_eq!(&solve(&text).mean(), wanted.unwrap());
        }
    }

    #[test]
    fn a_race_written_as_a_process_equals_conways_formula(first in 0..16u32, second in 0..16u32) {
        prop_assume!(first != second);
        // The last four flips, after a 1 that marks where they start.
        let text = format!("let race(s) = if(s = {}, 1, s = {}, 0, let t = 2*s + dc; race(if(t >= 32, 16 + t % 16, t))); race(1)", 16 + first, 16 + second);
        let patterns = [first, second].map(|bits| format!("{bits:04b}").replace('1', "H").replace('0', "T"));
        let odds = Race::new(&Source::coin(&Fraction::new(1, 2).unwrap()).unwrap(), &patterns).unwrap().solve().unwrap();
        prop_assert_eq!(&solve(&text).mean(), &odds.wins(0));
    }
}

#[test]
fn games_have_their_published_values() {
    let craps = "let point(p) = (let t = 2d6; if(t = p, 1, t = 7, 0, point(p))); let t = 2d6; if(t = 7 or t = 11, 1, t <= 3 or t = 12, 0, point(t))";
    let straight = "let turn(kept, throws) = (let h = pool(kept, (5 - count(kept))d6);
        if(throws = 1, largest_set(h) = 5, best(turn(k, throws - 1) for k in subsets(h)))); turn(0d6, 3)";
    for (text, mean) in [
        (craps, "244/495"),
        (straight, "347897/7558272"),
        ("let play(c) = if(c = 0 or c = 40, c = 40, play(c + d{1, -1})); play(13)", "13/40"),
        (
            r#"let wait(pack) = (let c = draw(1, pack); if(c = "ace", 1, 1 + wait(without(pack, c)))); wait(deck{"ace":4, "other":48})"#,
            "53/5",
        ),
        ("let first() = d6 = 6 or d6 < 6 and first(); first()", "6/11"),
        ("let up(n) = if(n = 0, 0, max(0, up(n - 1)) + 1); up(30000)", "30000"),
    ] {
        assert_eq!((solve(text).mean().to_string().as_str(), answer(text).truncated), (mean, None), "{text}");
    }
    let wait =
        answer("let wait(run) = if(run = 2, 0, 1 + wait(if(d6 = 6, run + 1, 0))); wait(0)").uncut.unwrap();
    assert_eq!(
        (wait.mean, wait.variance, wait.min, wait.max),
        (Some(42.into()), Some(1650.into()), End::At(2), End::Endless)
    );
    let counted = solve("let tries(n) = if(d4 = 4, n, tries(n + 1)); tries(1)");
    assert!((counted.chance(Condition::AtMost(3)).to_f64() - 37.0 / 64.0).abs() < 1e-12);
}

#[test]
fn small_games_equal_the_roller() {
    for text in [
        "let war(a, b) = if(a = 0 or b = 0, (a, b), let w = duel((min(a, 2))d2, d2); war(a - 1 + w, b - w)); war(2, 2)",
        "let f(n) = if(n = 0, 0, (d2, 1) + f(n - d2*(n > 1) - (n = 1))); f(3)",
        "let f(p) = if(count(p) = 1, p, f(without(p, draw(1, p)))); let h = f(3d3); (h, count(h))",
        "let p = 2d3; let f(n) = if(n = 0, 0, count(p = n) * d2 + f(n - 1)); f(3) + highest(p)",
        "let tree(n) = if(n = 0, dc, max(tree(n - 1), tree(n - 1)) * dc); tree(2)",
        "let f(n) = (let g(m) = if(m = 0, d2, f(m - 1)); g(n) + dc); f(3)",
        "let f(n) = if(n = 0, 0, let a = d3 until a != n; a + f(n - 1)); f(1)",
        "let p = 3d3; best(pool(k, (3 - count(k))d3)kh2 - count(k) for k in subsets(p) if count(k) > 0)",
        "let a = d3; let b = d3; worst(a + d2, 2*b, 4) + best(x*d2 - x*x for x in 1..a)",
        "let p = 2d3; largest_set(best(pool(k, (2 - count(k))d3) for k in subsets(p)))",
        "(count(k) * dc for k in subsets(2d2))",
    ] {
        assert_eq!(check_against_the_roller(&Roll::parse(text).unwrap(), 100_000), Checked::InFull, "{text}");
    }
}

#[test]
fn a_game_that_cannot_be_solved_says_why() {
    let refusal = |text: &str| {
        Roll::parse(text)
            .unwrap()
            .answer(&mut Budget::new().with_time_limit(Some(std::time::Duration::from_millis(20))))
            .unwrap_err()
    };
    let stuck = refusal("let f(n) = if(n = 3, f(3), n = 1, 0, f(n + d{1, -1})); f(2)");
    assert!(matches!(stuck.kind(), ErrorKind::MayNotEnd { state, .. } if state == "f(3)"));
    assert_eq!(refusal("let f() = if(d6 = 6, f() + f(), 1); f()").kind().code(), "not-a-process");
    assert_eq!(refusal("let f(n) = 2 * f((n + 1) % 1000); f(0)").kind().code(), "not-a-process");
    assert_eq!(refusal("best(4d6!!kh3, 15)").kind().code(), "unknown-mean");
    for endless in ["let f(n) = if(n = 0, 1, f(n + d{1:2, -1})); f(1)", "let f(n) = 2 * f(n + 1); f(0)"] {
        assert!(refusal(endless).kind().is_limit());
    }
}

#[test]
fn a_wait_that_is_too_long_to_list_gives_its_mean() {
    let eight_sixes = "let wait(n) = if(n = 8, 0, 1 + wait(if(d6 = 6, n + 1, 0))); wait(0)";
    let error = Roll::parse(eight_sixes).unwrap().answer(&mut Budget::new()).unwrap_err();
    let known: u64 = (1..=8).map(|power| 6u64.pow(power)).sum();
    assert!(
        matches!(error.kind(), ErrorKind::WaitTooLong { mean, .. } if *mean == known.to_string()),
        "{error}"
    );
}

#[test]
fn a_played_game_shows_its_steps() {
    let roll = Roll::parse("let rounds(hp) = if(hp <= 0, 0, 1 + rounds(hp - d6)); rounds(7)").unwrap();
    let played =
        roll.play(1, &mut Throws::recorded(6, [4, 2, 5]).unwrap(), &mut Budget::new()).unwrap().remove(0);
    let turns: Vec<_> = played.turns.iter().map(|turn| (turn.text.as_str(), turn.first_piece)).collect();
    assert_eq!(
        (played.value, &turns[..]),
        (3.into(), &[("rounds(7)", 0), ("rounds(3)", 1), ("rounds(1)", 2), ("rounds(-4)", 3)][..])
    );
}

#[test]
fn a_chain_of_ones_own_has_the_collectors_closed_forms() {
    let buy = |&owned: &u32| {
        Odds::weighted([
            (Step::Go(owned), owned),
            (if owned == 5 { Step::End(()) } else { Step::Go(owned + 1) }, 6 - owned),
        ])
    };
    let budget = &mut Budget::new();
    let album = Chain::explore(0, buy, budget).unwrap();
    let length = album.length(budget).unwrap();
    assert_eq!([length.mean, length.variance].map(|figure| figure.to_string()), ["147/10", "3899/100"]);
    assert_eq!(album.length_up_to(7, budget).unwrap().chance(Condition::Exactly(6)).to_string(), "5/324");
    let stuck =
        Chain::explore(0, |&at: &u8| Odds::uniform([Step::<_, ()>::Go(at.max(1))]), budget).unwrap_err();
    assert_eq!(stuck.to_string(), "this may never end, since it can stick at 1");
}

/// By Kac's lemma, a walk that visits all its states equally comes back after as many steps as it has states.
#[test]
fn a_walk_on_a_cube_returns_after_as_many_steps_as_it_has_corners() {
    // Large weights take the solver out of machine words.
    for scale in [1u64, 1 << 40] {
        let flip = |&corner: &u32| {
            let to =
                |axis: u32| if corner == 1 << axis { Step::End(()) } else { Step::Go(corner ^ (1 << axis)) };
            Odds::weighted((0..7).map(|axis| (to(axis), scale + u64::from(axis))))
        };
        let budget = &mut Budget::new();
        assert_eq!(Chain::explore(0, flip, budget).unwrap().length(budget).unwrap().mean.to_string(), "128");
    }
}
