use std::collections::HashMap;

use dashu_ratio::RBig;
use proptest::prelude::*;
use tirada::internal::{leading_numbers, play};
use tirada::{Budget, CardGame, Deck, ErrorKind, Fraction, Game, Green, Race, Score, Source, Throws, Wheel};

use crate::{over, ratio, seeded};

fn coin(heads: &str) -> Source {
    Source::coin(&heads.parse().unwrap()).unwrap()
}

fn all_patterns(letters: &str, length: usize) -> Vec<String> {
    let longer = |patterns: Vec<String>| {
        patterns.iter().flat_map(|p| letters.chars().map(move |c| format!("{p}{c}"))).collect()
    };
    (0..length).fold(vec![String::new()], |patterns, _| longer(patterns))
}

/// Who has just finished, where `?` in the run matches any letter.
fn finishers(run: &str, patterns: &[String]) -> Vec<usize> {
    let ends = |pattern: &String| {
        run.len() >= pattern.len()
            && run.bytes().rev().zip(pattern.bytes().rev()).all(|(a, b)| a == b || a == b'?')
    };
    (0..patterns.len()).filter(|&player| ends(&patterns[player])).collect()
}

/// Follows every sequence of throws, as text, until next to nothing is undecided. Gives the wins, the tie, and the
/// first two moments of the length. A `.` is thrown and forgotten.
fn enumerate(throws: &[(char, f64)], patterns: &[String]) -> (Vec<f64>, [f64; 2]) {
    let longest = patterns.iter().map(String::len).max().unwrap();
    let (mut ends, mut moments) = (vec![0.0; patterns.len() + 1], [0.0; 2]);
    let mut runs = HashMap::from([(String::new(), 1.0)]);
    let mut length = 0.0;
    while runs.values().sum::<f64>() > 1e-15 {
        length += 1.0;
        let mut next = HashMap::new();
        for ((run, so_far), (letter, chance)) in
            runs.iter().flat_map(|run| throws.iter().map(move |throw| (run, throw)))
        {
            let (run, chance) = (format!("{run}{letter}").replace('.', ""), so_far * chance);
            let finished = finishers(&run, patterns);
            if finished.is_empty() {
                *next.entry(run[run.len().saturating_sub(longest - 1)..].to_string()).or_default() += chance;
            } else {
                ends[if finished.len() == 1 { finished[0] } else { patterns.len() }] += chance;
                moments = [moments[0] + chance * length, moments[1] + chance * length * length];
            }
        }
        runs = next;
    }
    (ends, moments)
}

fn sources() -> Vec<(Source, Vec<(char, f64)>)> {
    let wheel = |green, letter| {
        (
            Source::roulette(Wheel::American, green),
            vec![('B', 9.0 / 19.0), ('R', 9.0 / 19.0), (letter, 1.0 / 19.0)],
        )
    };
    let loaded = Source::symbols([("r", 3.into()), ("b", 2.into()), ("z", 0.into())]).unwrap();
    let wheels = [(Green::Wildcard, '?'), (Green::Restart, 'G'), (Green::Symbol, 'G'), (Green::Skip, '.')];
    wheels
        .map(|(green, letter)| wheel(green, letter))
        .into_iter()
        .chain([(loaded, vec![('B', 0.4), ('R', 0.6)])])
        .collect()
}

fn is_near(exact: &Fraction, counted: f64) -> bool {
    (exact.to_f64() - counted).abs() < 1e-8 * counted.max(1.0)
}

/// The winner and the tricks taken, for one order of the colours.
fn deal(order: &str, patterns: &[String], score: Score) -> (usize, i64) {
    let (mut table, mut points, mut tricks) = (String::new(), [0; 2], 0);
    for card in order.chars() {
        table.push(card);
        let finished = finishers(&table, patterns);
        if let [player] = finished[..] {
            points[player] += if score == Score::Cards { table.len() } else { 1 };
            tricks += 1;
        }
        if !finished.is_empty() {
            table.clear();
            if score == Score::First {
                break;
            }
        }
    }
    (if points[0] == points[1] { 2 } else { usize::from(points[1] > points[0]) }, tricks)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn races_equal_enumeration(
        (source, throws) in prop::sample::select(sources()),
        patterns in prop::collection::vec("[RB]{1,4}", 1..5),
    ) {
        let odds = Race::new(&source, &patterns)?.solve()?;
        let (ends, [mean, square]) = enumerate(&throws, &patterns);
        for (player, &wins) in ends[..patterns.len()].iter().enumerate() {
            prop_assert!(is_near(&odds.wins(player), wins));
        }
        prop_assert!(is_near(&odds.tie(), ends[patterns.len()]));
        prop_assert!(is_near(&odds.mean().unwrap(), mean) && is_near(&odds.variance().unwrap(), square - mean * mean));
        prop_assert!(is_near(&odds.waits_alone(0).unwrap(), enumerate(&throws, &patterns[..1]).1[0]));
    }

    #[test]
    fn cards_equal_every_order_of_a_small_deck(
        (red, black) in (1..7u32, 0..7u32),
        patterns in prop::collection::vec("[RB]{1,4}", 2),
        score in prop::sample::select(vec![Score::Tricks, Score::First, Score::Cards]),
    ) {
        let mut orders = all_patterns("RB", (red + black) as usize);
        orders.retain(|order| order.matches('R').count() == red as usize);
        let deals: Vec<_> = orders.iter().map(|order| deal(order, &patterns, score)).collect();
        let share = |end| over(deals.iter().filter(|deal| deal.0 == end).count() as i64, deals.len() as i64);
        let odds = CardGame::new(&Deck::new(red, black).with_score(score), &patterns[0], &patterns[1])?.solve()?;
        prop_assert_eq!([odds.wins(0), odds.wins(1), odds.tie()].each_ref().map(ratio), [0, 1, 2].map(share));
        prop_assert_eq!(ratio(&odds.mean_tricks()), over(deals.iter().map(|deal| deal.1).sum(), deals.len() as i64));
    }
}

#[test]
fn searches_equal_racing_every_pair() {
    let third = |weights: [i64; 3]| {
        Source::symbols(["A", "B", "C"].into_iter().zip(weights.map(Fraction::from))).unwrap()
    };
    let wheel = |green| (Source::roulette(Wheel::European, green), "BR", 3);
    let coins = [(Source::fair_coin(), "HT", 5), (coin("3/5"), "HT", 4), (coin("1"), "HT", 2)];
    let others =
        [(third([1, 1, 1]), "ABC", 3), (third([2, 0, 3]), "ABC", 2), (Source::die(4).unwrap(), "1234", 2)];
    let wheels = [Green::Wildcard, Green::Restart, Green::Symbol, Green::Skip].map(wheel);
    for (source, letters, longest) in coins.into_iter().chain(others).chain(wheels) {
        for length in 1..=longest {
            let (game, patterns) = (Game::Throws(source.clone()), all_patterns(letters, length));
            let race = |a: &String, b: &String| Race::new(&source, [a, b]).unwrap().solve().unwrap();
            let (table, matrix) = (game.table(length).unwrap(), game.matrix(length).unwrap());
            for ((first, row), line) in patterns.iter().zip(&table.rows).zip(&matrix.wins) {
                assert_eq!(
                    *line,
                    patterns.iter().map(|second| race(first, second).wins(1)).collect::<Vec<_>>()
                );
                let best =
                    patterns.iter().zip(line).filter(|&(second, wins)| second != first && *wins == row.wins);
                assert_eq!((&row.first, Some(&row.wins)), (first, line.iter().max()));
                assert_eq!(row.replies, best.map(|(second, _)| second.clone()).collect::<Vec<_>>());
                let duel = race(first, &row.replies[0]);
                assert_eq!((duel.wins(0), duel.tie()), (row.first_wins.clone(), row.tie.clone()));
                assert_eq!(game.reply(first).unwrap(), *row);
            }
            let openings = game.openings(length).unwrap();
            let best =
                table.rows.iter().filter(|row| row.wins == openings.second_wins).map(|row| row.first.clone());
            assert_eq!(table.rows.iter().map(|row| &row.wins).min(), Some(&openings.second_wins));
            assert_eq!(openings.openings, best.collect::<Vec<_>>());
        }
    }
}

#[test]
fn the_classic_table_and_its_cycle() {
    let table = Game::Throws(Source::fair_coin()).table(3).unwrap();
    let rows: Vec<String> =
        table.rows[..4].iter().map(|row| format!("{} {} {}", row.first, row.replies[0], row.wins)).collect();
    assert_eq!(rows, ["HHH THH 7/8", "HHT THH 3/4", "HTH HHT 2/3", "HTT HHT 2/3"]);
    assert_eq!(table.cycle().iter().map(|row| &row.first).collect::<Vec<_>>(), ["THH", "TTH", "HTT", "HHT"]);
    assert!(Game::Throws(Source::fair_coin()).table(2).unwrap().cycle().is_empty());
}

#[test]
fn best_openings_are_counted_by_oeis_a344903_and_include_csiriks() {
    let game = Game::Throws(Source::fair_coin());
    assert_eq!(
        (3..=9).map(|length| game.openings(length).unwrap().openings.len()).collect::<Vec<_>>(),
        [4, 2, 2, 2, 6, 10, 22]
    );
    for length in (4..=14).chain([25, 300]) {
        let (best, csirik) = (game.openings(length).unwrap(), format!("H{}HH", "T".repeat(length - 3)));
        assert!(best.openings.contains(&csirik) && best.complete == (length <= 24));
        assert_eq!(game.reply(&csirik).unwrap().wins, best.second_wins);
    }
}

#[test]
fn a_biased_coin_breaks_the_two_candidates() {
    assert_eq!(Game::Throws(coin("3/5")).reply("THTH").unwrap().replies, ["HHHT", "HHTH"]);
}

#[test]
fn conways_numbers_for_the_classic_pair() {
    let race = Race::new(&Source::fair_coin(), ["HHH", "THH"]).unwrap();
    let numbers = leading_numbers(&race, &mut Budget::new()).unwrap().unwrap();
    assert_eq!(
        numbers.table.iter().flatten().map(|number| number.value.to_string()).collect::<Vec<_>>(),
        ["7", "0", "3", "4"]
    );
    assert_eq!(numbers.odds, Some([1.into(), 7.into()]));
}

#[test]
fn a_letter_of_chance_zero() {
    let odds = Race::new(&coin("1"), ["HHT", "THH"]).unwrap().solve().unwrap();
    assert_eq!((odds.never(), odds.mean(), odds.waits_alone(0)), (1.into(), None, None));
    let odds = Race::new(&coin("1"), ["HHH", "THH"]).unwrap().solve().unwrap();
    assert_eq!((odds.wins(0), odds.mean(), odds.variance()), (1.into(), Some(3.into()), Some(0.into())));
}

#[test]
fn long_patterns_and_many_players() {
    // A run of heads wins only if it comes at once.
    let odds = Race::new(&Source::fair_coin(), ["H".repeat(3000), format!("T{}", "H".repeat(2999))])
        .unwrap()
        .solve()
        .unwrap();
    assert_eq!(ratio(&odds.wins(0)), over(1, 2).pow(3000));
    assert_eq!(ratio(&odds.waits_alone(0).unwrap()), RBig::from(2).pow(3001) - RBig::from(2));
    let odds = Race::new(&Source::fair_coin(), all_patterns("HT", 8)).unwrap().solve().unwrap();
    assert_eq!((ratio(&odds.wins(77)), odds.mean()), (over(1, 256), Some(8.into())));
}

#[test]
fn the_full_deck_and_a_long_one() {
    let odds = CardGame::new(&Deck::new(26, 26), "BBB", "RBB").unwrap().solve().unwrap();
    assert_eq!(
        [odds.wins(0), odds.wins(1), odds.tie()].map(|chance| (chance.to_f64() * 1e4).round() as i64),
        [11, 9949, 40]
    );
    // BBB takes the first trick only from the top of the deck.
    let odds =
        CardGame::new(&Deck::new(1, 140).with_score(Score::First), "BBB", "RBB").unwrap().solve().unwrap();
    assert_eq!(ratio(&odds.wins(0)), over(138, 141));
}

/// Follows the cards on the table and both scores, in floats, for a deck whose counts take several words.
#[test]
fn a_long_deck_equals_following_the_table() {
    for (patterns, score) in
        [(["RRB", "BRB"], Score::Cards), (["RB", "BRB"], Score::Cards), (["RBR", "BB"], Score::Tricks)]
    {
        let (patterns, red, black) = (patterns.map(String::from), 36, 33);
        // The reds left, the last two cards on the table, what the table is worth, and the first player's lead.
        let mut games = HashMap::from([((red, String::new(), 0, 0i32), 1.0)]);
        for left in (1..=red + black).rev() {
            let mut next = HashMap::new();
            for ((reds, run, worth, lead), chance) in games {
                for (card, copies, reds) in [('R', reds, reds - 1), ('B', left - reds, reds)] {
                    let (run, worth) =
                        (format!("{run}{card}"), if score == Score::Cards { worth + 1 } else { 1 });
                    let game = match finishers(&run, &patterns)[..] {
                        _ if copies == 0 => continue,
                        [] => (reds, run[run.len().saturating_sub(2)..].to_string(), worth, lead),
                        [player] => (reds, String::new(), 0, lead + [worth, -worth][player]),
                        _ => (reds, String::new(), 0, lead),
                    };
                    *next.entry(game).or_insert(0.0) += chance * f64::from(copies) / f64::from(left);
                }
            }
            games = next;
        }
        let deck = Deck::new(red as u32, black as u32).with_score(score);
        let odds = CardGame::new(&deck, &patterns[0], &patterns[1]).unwrap().solve().unwrap();
        for (exact, sign) in [(odds.wins(0), 1), (odds.tie(), 0), (odds.wins(1), -1)] {
            let followed =
                games.iter().filter(|(game, _)| game.3.signum() == sign).map(|(_, chance)| chance).sum();
            assert!(is_near(&exact, followed), "{patterns:?}");
        }
    }
}

#[test]
fn played_games_settle_on_the_odds() {
    let patterns = ["BRB".to_string(), "BBR".to_string()];
    let wheel = Source::roulette(Wheel::American, Green::Wildcard);
    let deck = Deck::new(9, 12).with_score(Score::Cards);
    let race = Race::new(&wheel, &patterns).unwrap().solve().unwrap();
    let cards = CardGame::new(&deck, "BRB", "BBR").unwrap().solve().unwrap();
    for (game, wins, tie) in
        [(Game::Throws(wheel), race.wins(1), race.tie()), (Game::Cards(deck), cards.wins(1), cards.tie())]
    {
        let played = play(
            &game,
            &patterns,
            40_000,
            race.mean().as_ref(),
            &mut Throws::seeded("play"),
            &mut Budget::new(),
        )
        .unwrap();
        assert!((played.wins[1] as f64 / 40_000.0 - wins.to_f64()).abs() < 0.01);
        assert!((played.ties as f64 / 40_000.0 - tie.to_f64()).abs() < 0.004);
    }
}

#[test]
fn a_search_that_cannot_finish_names_one_that_can() {
    for game in [Game::Throws(Source::fair_coin()), Game::Throws(coin("3/5")), Game::Cards(Deck::new(26, 26))]
    {
        let budget = || Budget::new().with_time_limit(Some(std::time::Duration::from_millis(20)));
        let error = game.table_within(60, &mut budget()).unwrap_err();
        let ErrorKind::SearchTooLong { largest, .. } = *error.kind() else { panic!("{error}") };
        assert!(
            game.table_within(largest, &mut budget()).is_ok()
                && game.table_within(largest + 1, &mut budget()).is_err()
        );
    }
}
