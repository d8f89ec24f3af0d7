//! Every public item of release 0.1.0, used as its documentation showed.
//!
//! Some lines lean on type inference, such as `1.into()` beside a `Fraction`. They are here because a new `impl` can
//! break such a line without removing anything.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::ControlFlow;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::time::Duration;

use tirada::{
    Budget, CardGame, CardOdds, Condition, Count, Deck, Distribution, Draw, Error, ErrorKind, Fate, Fraction,
    Game, Green, Matrix, Method, Openings, Optimal, Outcome, Output, Plan, Program, Progress, Race, RaceOdds,
    Reply, ReplyTable, Rfc3797, Roll, Rolled, RolledDie, Round, Run, Score, Shortcut, Source, Throws,
    Truncation, Versus, Weights, Wheel,
};

type Test = Result<(), Error>;

fn fraction(text: &str) -> Fraction {
    text.parse().unwrap()
}

/// Stops the build if one of the types lacks one of the traits.
macro_rules! implement {
    ([$($bounds:tt)+]: $($type:ty),+) => {
        const _: () = {
            const fn has<T: $($bounds)+>() {}
            $(has::<$type>();)+
        };
    };
}

implement!([Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe]:
    CardGame, CardOdds, Condition, Count, Deck, Distribution, Draw<'_>, Error, ErrorKind, Fate, Fraction, Game,
    Green, Matrix, Method, Openings, Optimal, Outcome<'_>, Output, Plan, Program, Progress, Race, RaceOdds, Reply,
    ReplyTable, Rfc3797, Roll, Rolled, RolledDie, Round, Run, Score, Shortcut, Source, Throws, Truncation, Versus,
    Weights, Wheel);
implement!([Clone]: CardGame, Distribution, Output, Program, Race, Roll, Run);
implement!([Clone + Eq]:
    CardOdds, Error, ErrorKind, Game, Matrix, Openings, Optimal, Plan, RaceOdds, Reply, ReplyTable, Rfc3797, Rolled,
    RolledDie, Round, Source, Truncation, Versus, Weights);
implement!([Copy]: Draw<'_>, Outcome<'_>, Progress);
implement!([Copy + Eq + Hash]: Condition, Deck, Fate, Green, Score, Shortcut, Wheel);
implement!([Copy + Eq + Default]: Green, Method, Score);
implement!([Clone + Default + Ord + Hash + Display]: Count, Fraction);
implement!([Debug + Default + Unpin]: Budget<'_>);
implement!([std::error::Error + From<ErrorKind> + 'static]: Error);

#[test]
fn numbers() -> Test {
    let count = Count::from(5_000_000_000);
    assert_eq!(
        (count.to_u64(), count.is_zero(), Count::default().is_zero()),
        (Some(5_000_000_000), false, true)
    );
    let bytes: Vec<u8> = Count::from(258).to_le_bytes();
    assert_eq!((bytes, format!("{count} {count:?}")), (vec![2, 1], "5000000000 5000000000".into()));
    assert!(count > 1.into());

    let mut share: Fraction = "-0,25".parse()?;
    assert_eq!((share.numerator(), share.denominator()), (1.into(), 4.into()));
    assert!(share.is_negative() && !share.is_zero() && Fraction::default().is_zero());
    assert_eq!(share.reciprocal(), Some((-4).into()));
    share += &1.into();
    share += &"50%".parse()?;
    assert_eq!(share, "5/4".parse()?);
    assert_eq!(
        (share.to_f64().to_bits(), format!("{share} {share:?}")),
        (1.25f64.to_bits(), "5/4 5/4".into())
    );
    assert!(Fraction::from(1 << 40) > 1.into());
    Ok(())
}

#[test]
fn distributions() -> Test {
    let two: Distribution = Distribution::die(6u64)?.sum_of(2u64)?;
    let total: &Count = two.total();
    assert_eq!((total.to_u64(), two.min(), two.max(), two.median()), (Some(36), 2i64, 12i64, 7i64));
    assert_eq!((two.mean(), two.variance(), two.modes()), (7.into(), fraction("35/6"), vec![7i64]));
    for (condition, ways) in [
        (Condition::Exactly(7i64), 6),
        (Condition::AtLeast(11), 3),
        (Condition::AtMost(4), 6),
        (Condition::MoreThan(11), 1),
        (Condition::LessThan(4), 3),
        (Condition::Between(6, 8), 16),
    ] {
        assert_eq!(
            (two.ways(condition), two.chance(condition)),
            (ways.into(), fraction(&format!("{ways}/36")))
        );
    }
    let outcomes = two.outcomes();
    let last: Outcome = outcomes.clone().next_back().unwrap();
    assert_eq!(
        (outcomes.len(), last.value(), last.ways(), last.chance()),
        (11, 12, 1.into(), fraction("1/36"))
    );
    assert_eq!(last.decimal().to_bits(), (1.0f64 / 36.0).to_bits());

    let Versus { first, tie, second, .. } = two.versus(&Distribution::constant(7i64))?;
    assert_eq!([first, tie, second], ["5/12", "1/6", "5/12"].map(fraction));
    let budget = &mut Budget::new();
    assert_eq!(two.sum_of_within(2, budget)?.versus_within(&two, budget)?.tie, fraction("43/1728"));
    Ok(())
}

#[test]
fn budgets_and_errors() -> Test {
    let mut shares: Vec<f64> = Vec::new();
    let watcher = |progress: Progress| {
        shares.push(progress.share_done());
        ControlFlow::Break(())
    };
    let mut budget = Budget::new()
        .with_memory_limit(1_000_000_000u64)
        .with_time_limit(Some(Duration::from_secs(60)))
        .with_time_limit(None)
        .with_watcher(watcher);
    assert_eq!(Roll::parse("5000d6")?.solve_within(&mut budget).unwrap_err(), {
        let error = Roll::parse("5000d6")?.solve_within(&mut budget).unwrap_err();
        assert!(error.kind() == &ErrorKind::Stopped && error.kind().is_limit());
        error
    });
    drop(budget);
    assert!(shares.len() == 2 && shares.iter().all(|share| (0.0..=1.0).contains(share)));

    let error = Roll::parse("2d6 d8").unwrap_err();
    let (code, fixes): (&'static str, &[String]) = (error.kind().code(), error.fixes());
    assert_eq!((code, error.span(), fixes), ("missing-operator", Some(4..6), &["2d6 + d8".into()][..]));
    Ok(())
}

#[test]
fn rolls() -> Test {
    let (roll, budget): (Roll, _) = ("floor(d6! / 2)".parse()?, &mut Budget::default());
    let roll = roll.with_depth(1usize);
    assert_eq!(
        (roll.text(), roll.solve()?.max(), roll.solve_within(budget)?.min()),
        ("floor(d6! / 2)", 6, 0)
    );
    let Some(Truncation { depth, bound, .. }) = roll.answer(budget)?.truncated else { panic!("it is cut") };
    assert_eq!((depth, bound), (1usize, fraction("1/36")));

    let (roll, faces) = (Roll::parse("3d6ro1!!kh2")?, [1, 6, 2, 3, 4]);
    let rolled = roll.roll(&mut Throws::recorded(6, faces)?)?;
    assert_eq!(rolled, roll.roll_within(&mut Throws::recorded(6, faces)?, budget)?);
    let Rolled { value, dice, .. } = rolled;
    let fates: Vec<Fate> = dice.iter().map(|die| die.fate).collect();
    assert_eq!(fates, [Fate::Rerolled, Fate::Kept, Fate::Dropped, Fate::Kept, Fate::Compounded]);
    let RolledDie { term, face, value: worth, extra, .. } = dice[1].clone();
    assert_eq!((value, term, face, worth, extra), (13i64, 0..11, 6i64, 10i64, false));
    Ok(())
}

#[test]
fn programs() -> Test {
    let program: Program = r#"output 2d6 named "two" output d{}"#.parse()?;
    for Run { outputs, depth_reached, rounded, .. } in
        [program.run()?, program.run_within(&mut Budget::new())?]
    {
        let [Output { name, distribution, .. }, empty] = &outputs[..] else { panic!("there are two") };
        assert_eq!((name, distribution.as_ref().map(Distribution::max)), (&"two".to_string(), Some(12)));
        assert_eq!((empty.distribution.is_none(), depth_reached, rounded), (true, None::<u64>, false));
    }
    assert_eq!(Program::parse("function: f { result: [f] } output [f]")?.run()?.depth_reached, Some(10));
    Ok(())
}

#[test]
fn throws_and_draws() -> Test {
    let mut coin = Throws::seeded("2026");
    assert_eq!(([coin.throw()?, coin.throw()?], coin.sides(), coin.used()), ([2u32, 1], 2u32, 2u64));
    assert_eq!(Throws::recorded_bent([1, 1, 2, 1])?.throw()?, 2);
    #[cfg(feature = "system-random")]
    assert!(Throws::system().throw()? <= 2);

    let (amounts, budget) = ([fraction("1.5"), 0.into(), 1.into()], &mut Budget::new());
    let weights = Weights::new(&amounts)?;
    assert_eq!(weights, Weights::new_within(&amounts, budget)?);
    assert_eq!((weights.entries(), weights.eligible(), weights.are_equal()), (3u64, 2u64, false));
    assert_eq!((weights.total(), weights.lowest_terms().next()), (&5.into(), Some(3.into())));
    assert_eq!(weights.chances().collect::<Vec<_>>(), ["3/5", "0", "2/5"].map(fraction));

    let five = Weights::equal(5u64)?;
    let draw = Draw::new(&five, 5usize)?.with_method(Method::Rule);
    assert_eq!(draw.run(&mut Throws::seeded("2026"))?, [0usize, 4, 1, 2, 3]);
    let by_tree = Draw::new(&five, 1)?.with_method(Method::Optimal);
    assert_eq!(by_tree.run_within(&mut Throws::recorded(2, [1, 2, 1])?, budget)?, [2]);

    assert_eq!(Plan::new(&five, 2u32)?, Plan::new_within(&five, 2, budget)?);
    let Plan { rule, best_round, optimal, .. } = Plan::new(&five, 2)?;
    let Round { throws_per_round, combinations, per_option, leftover, repeat, expected_throws, .. } = rule;
    assert_eq!((throws_per_round, [combinations, per_option, leftover]), (3u32, [8, 1, 3].map(Count::from)));
    assert_eq!([repeat, expected_throws, best_round.expected_throws], ["3/8", "24/5", "64/15"].map(fraction));
    let Optimal { expected_throws, at_least, at_most, .. } = optimal;
    assert_eq!([expected_throws.unwrap(), at_least, at_most], ["18/5"; 3].map(fraction));

    for (shortcut, first) in [
        (Shortcut::Ladder, "1/4"),
        (Shortcut::Bracket, "1/2"),
        (Shortcut::Leftovers, "1/2"),
        (Shortcut::Count, "1/4"),
    ] {
        for solved in [shortcut.solve(3u64)?, shortcut.solve_within(3, budget)?] {
            assert_eq!(solved.chance(Condition::Exactly(1)), fraction(first));
        }
    }

    let selection = Rfc3797::from_sources(["9319", "2 5 12 8 10", "9 18 26 34 41 45"])?;
    assert_eq!(selection, Rfc3797::from_key(selection.key())?);
    assert_eq!([selection.draw(25usize, 2usize)?, selection.draw_within(25, 2, budget)?], [[16usize, 6]; 2]);
    Ok(())
}

#[cfg(feature = "beacon")]
#[test]
fn public_draws() -> Test {
    use tirada::{Announcement, Beacon, Terms};
    implement!([Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe]: Announcement, Beacon, Terms);
    implement!([Eq]: Beacon);

    let signature = hex_literal::hex!(
        "b44679b9a59af2ec876b1a6b1ad52ea9b1615fc3982b19576350f93447cb1125e342b73a8dd2bacbe47e4b6b63ed5e39"
    );
    let (beacon, budget) = (Beacon::verify(1000u64, &signature)?, &mut Budget::new());
    assert_eq!(
        (Beacon::time_of(beacon.round())?, Beacon::round_at(1_692_806_363i64)?),
        (1_692_806_364, 1000)
    );

    let entries = || [("Ana", 1), ("Eva", 3), ("Luis", 1)].map(|(name, tickets)| (name, tickets.into()));
    let terms = Terms::new(1000, [7; 32]).with_title("Raffle").with_winners(1usize).with_reserves(1usize);
    let (announced, again) = (terms.announce(entries())?, terms.announce_within(entries(), budget)?);
    assert_eq!([announced.draw(&beacon)?, again.draw_within(&beacon, budget)?], [[1usize, 2]; 2]);
    assert_eq!(announced.total_weight(), &5.into());
    let hashes: [[u8; 32]; 4] =
        [Beacon::CHAIN_HASH, beacon.randomness(), announced.terms_hash(), announced.commitment()];
    assert_eq!(hashes.map(|hash| hex::encode(&hash[..4])), ["52db9ba7", "fe290bec", "3dc43ff5", "4f6a01f1"]);
    Ok(())
}

#[test]
fn races() -> Test {
    let (race, budget) = (Race::new(&Source::fair_coin(), ["HHH", "THH"])?, &mut Budget::new());
    let odds: RaceOdds = race.solve()?;
    assert_eq!(odds, race.solve_within(budget)?);
    assert_eq!([odds.wins(1usize), odds.tie(), odds.never()], ["7/8", "0", "0"].map(fraction));
    assert_eq!([odds.waits_alone(0usize), odds.mean(), odds.variance()], [14, 7, 22].map(|n| Some(n.into())));

    let wait = |source: Source, pattern| Ok::<_, Error>(Race::new(&source, [pattern])?.solve()?.mean());
    assert_eq!(wait(Source::coin(&fraction("1/3"))?, "H")?, Some(3.into()));
    assert_eq!(wait(Source::die(6u32)?, "66")?, Some(42.into()));
    assert_eq!(wait(Source::symbols([("a", 3.into()), ("b", 1.into())])?, "b")?, Some(4.into()));
    for (wheel, green, mean) in [
        (Wheel::American, Green::Wildcard, "19/10"),
        (Wheel::American, Green::Restart, "19/9"),
        (Wheel::European, Green::Symbol, "37/18"),
        (Wheel::European, Green::Skip, "37/18"),
    ] {
        assert_eq!(wait(Source::roulette(wheel, green), "R")?, Some(fraction(mean)));
    }

    for (score, figures) in
        [(Score::Tricks, "53/70 8/35 88/35"), (Score::First, "11/14 0 1"), (Score::Cards, "67/70 1/35 88/35")]
    {
        let game = CardGame::new(&Deck::new(4u32, 4u32).with_score(score), "BB", "RB")?;
        let odds: CardOdds = game.solve()?;
        assert_eq!(odds, game.solve_within(budget)?);
        assert_eq!(format!("{} {} {}", odds.wins(1usize), odds.tie(), odds.mean_tricks()), figures);
    }
    Ok(())
}

#[test]
fn strategies() -> Test {
    let (game, budget) = (Game::Throws(Source::fair_coin()), &mut Budget::new());
    assert_eq!(
        (game.pattern("cara cruz")?, Game::Cards(Deck::new(2, 2)).pattern("rb")?),
        ("HT".into(), "RB".into())
    );

    assert_eq!(game.reply("HHH")?, game.reply_within("HHH", budget)?);
    let Reply { first, replies, wins, first_wins, tie, .. } = game.reply("HHH")?;
    assert_eq!((first, replies), ("HHH".to_string(), vec!["THH".to_string()]));
    assert_eq!([wins, first_wins, tie], ["7/8", "1/8", "0"].map(fraction));

    assert_eq!(game.openings(3usize)?, game.openings_within(3, budget)?);
    let Openings { openings, second_wins, complete, .. } = game.openings(3)?;
    assert_eq!(
        (openings.join(" "), second_wins, complete),
        ("HTH HTT THH THT".into(), fraction("2/3"), true)
    );

    let table: ReplyTable = game.table(3usize)?;
    assert_eq!(table, game.table_within(3, budget)?);
    let cycle: Vec<&Reply> = table.cycle();
    assert_eq!((table.rows.len(), cycle.len()), (8, 4));

    assert_eq!(game.matrix(2usize)?, game.matrix_within(2, budget)?);
    let Matrix { patterns, wins, .. } = game.matrix(2)?;
    assert_eq!((patterns.join(" "), &wins[0][2]), ("HH HT TH TT".into(), &fraction("3/4")));
    Ok(())
}
