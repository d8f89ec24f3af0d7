//! Every method against a list of all the assignments, which reads the rules as they are worded.

use std::collections::{BTreeMap, BTreeSet};

use dashu_int::UBig;
use itertools::Itertools;

use super::*;
use crate::arrangement::fairness::{any, assert_fair};

fn keeps(asked: &Assignment, things: &[usize]) -> bool {
    let loads =
        (0..asked.things).map(|thing| things.iter().filter(|own| **own == thing).count()).collect_vec();
    let fits = match &asked.places {
        Some(places) => loads.iter().zip(places).all(|(load, places)| load <= places),
        None => loads.iter().max().unwrap() - loads.iter().min().unwrap() <= 1,
    };
    fits && asked.model.never.iter().all(|&[person, thing]| things[person] != thing)
        && asked.model.apart.iter().all(|set| set.iter().map(|&person| things[person]).all_unique())
        && asked.model.together.iter().all(|set| set.iter().map(|&person| things[person]).all_equal())
}

fn valid(asked: &Assignment) -> BTreeSet<Vec<usize>> {
    std::iter::repeat_n(0..asked.things, asked.model.people)
        .multi_cartesian_product()
        .filter(|things| keeps(asked, things))
        .collect()
}

fn made_up(dice: &mut Throws, most: usize) -> Assignment {
    let (people, things) = (1 + any(dice, most), 1 + any(dice, 4));
    let mut asked = if any(dice, 2) == 0 {
        Assignment::new(people, things)
    } else {
        Assignment::with_places(people, (0..things).map(|_| any(dice, 5)).collect_vec())
    };
    for _ in 0..any(dice, 6) {
        asked = asked.never(any(dice, people), any(dice, things));
    }
    for _ in 0..any(dice, 3) {
        let some = (0..2 + any(dice, 2)).map(|_| any(dice, people)).collect_vec();
        asked = if any(dice, 3) == 0 { asked.together(some) } else { asked.apart(some) };
    }
    asked
}

/// Small cases that can be drawn, each with all its arrangements.
fn possible(count: usize) -> impl Iterator<Item = (Assignment, BTreeSet<Vec<usize>>)> {
    let mut dice = Throws::seeded("assignments");
    let cases = std::iter::repeat_with(move || made_up(&mut dice, 4)).map(|asked| (valid(&asked), asked));
    cases.filter(|(valid, _)| (2..25).contains(&valid.len())).map(|(valid, asked)| (asked, valid)).take(count)
}

#[test]
fn the_hat_the_free_choice_and_the_count_are_each_fair() {
    for (asked, valid) in possible(40) {
        let (board, budget) = (Board::new(&asked).unwrap(), &mut Budget::new());
        let (sizes, counted) =
            counting(budget, |effort| Ok((Sizes::new(&board, effort)?, Counted::new(&board, effort)?)))
                .unwrap();
        let mut judge = Judge::new(&board);
        assert_fair(&valid, 15, |throws| judge.try_from_hat(&sizes, throws, &mut 0.0));
        assert_fair(&valid, 14, |throws| counted.draw(throws).map(Some));
        if asked.places.is_some() {
            assert_fair(&valid, 12, |throws| judge.try_freely(throws, &mut 0.0));
        }
    }
}

/// Its chances are too fine for flips to a fixed depth, so each choice is followed with its exact chance. For any sizes, an
/// arrangement must then have one chance for each order of the people within its things.
#[test]
fn the_guided_method_gives_every_arrangement_the_same_chance() {
    for (mut asked, _) in possible(60) {
        (asked.model.apart, asked.model.together) = (Vec::new(), Vec::new());
        let (board, valid) = (Board::new(&asked).unwrap(), valid(&asked));
        let guided = counting(&mut Budget::new(), |effort| Guided::new(&board, effort)).unwrap();
        let sizes_of = |things: &Vec<usize>| {
            (0..asked.things).map(|thing| things.iter().filter(|own| **own == thing).count()).collect_vec()
        };
        let mut seen = BTreeMap::<Vec<usize>, Fraction>::new();
        for sizes in valid.iter().map(sizes_of).unique() {
            let orders: usize = sizes.iter().map(|&size| (1..=size).product::<usize>()).product();
            let mut open = vec![Vec::new()];
            while let Some(path) = open.pop() {
                let (mut chance, mut taken) = (Fraction::of(1, orders), path.iter());
                let mut choose = |chances: &[UBig], total: &UBig| {
                    assert!(chances.iter().sum::<UBig>() <= *total);
                    let next = taken.next().copied();
                    match next {
                        Some(option) => {
                            chance = &chance * Fraction::of(UBig::clone(&chances[option]), total.clone());
                        }
                        None => open.extend(
                            chances
                                .iter()
                                .positions(|own| !own.is_zero())
                                .map(|option| [&path[..], &[option]].concat()),
                        ),
                    }
                    Ok(next)
                };
                if let Some(things) = guided.filled(&sizes, &mut choose, &mut 0.0).unwrap() {
                    *seen.entry(things).or_default() += &chance;
                }
            }
        }
        assert!(seen.keys().eq(&valid) && seen.values().all_equal(), "{asked:?}: {seen:?}");
    }
}

#[test]
fn flips_give_each_share_its_chance() {
    let (chances, mut counts) = ([3u8, 0, 5, 1].map(UBig::from), BTreeMap::new());
    for flips in std::iter::repeat_n([1, 2], 12).multi_cartesian_product() {
        if let Ok(share) = guided::by_flips(&chances, &11u8.into(), &mut Throws::recorded(2, flips).unwrap())
        {
            *counts.entry(share).or_insert(0.0) += 11.0 / 4096.0;
        }
    }
    // A sequence that is still undecided holds the end of a share.
    for (share, wanted) in [(Some(0), 3.0f64), (Some(2), 5.0), (Some(3), 1.0), (None, 2.0)] {
        assert!((0.0..22.0 / 4096.0).contains(&(wanted - counts[&share])), "{counts:?}");
    }
    assert_eq!(counts.len(), 4);
}

#[test]
fn counts_chances_and_refusals_equal_enumeration() {
    let (mut dice, mut explained, mut impossible) = (Throws::seeded("counts"), 0, 0);
    for _ in 0..600 {
        let (asked, budget) = (made_up(&mut dice, 6), &mut Budget::new());
        let valid = valid(&asked);
        if valid.is_empty() {
            assert_eq!(asked.odds(budget).unwrap_err().kind(), &ErrorKind::Impossible, "{asked:?}");
            assert_eq!(asked.draw(&mut dice, budget).unwrap_err().kind(), &ErrorKind::Impossible);
            let obstacle = asked.obstacle(budget).unwrap();
            if let Some(Obstacle::Clash { apart, together, never }) = obstacle.clone() {
                assert!(
                    super::tests::valid(&Assignment {
                        model: Model { apart, together, never, ..asked.model },
                        ..asked
                    })
                    .is_empty()
                );
            }
            (explained, impossible) = (explained + usize::from(obstacle.is_some()), impossible + 1);
            continue;
        }
        let odds = asked.odds(budget).unwrap();
        assert_eq!(odds.arrangements().to_u64(), Some(valid.len() as u64), "{asked:?}");
        for (person, thing) in (0..asked.model.people).cartesian_product(0..asked.things) {
            let ways = valid.iter().filter(|things| things[person] == thing).count();
            assert_eq!(odds.chance(person, thing), Fraction::of(ways, valid.len()), "{asked:?}");
        }
        assert!(valid.contains(&asked.draw(&mut dice, budget).unwrap()));
        assert_eq!(asked.obstacle(budget).unwrap(), None);
    }
    assert!(impossible > 100 && explained == impossible, "{explained} of {impossible}");
}

#[test]
fn many_earlier_rounds_are_drawn() {
    for (first, rounds) in [
        (Assignment::new(30, 30), 16),
        (Assignment::new(203, 10), 3),
        (Assignment::with_places(60, [9; 8]), 3),
    ] {
        let (mut asked, mut throws) = (first, Throws::seeded("weeks"));
        for _ in 0..=rounds {
            let things = asked.draw(&mut throws, &mut Budget::new()).unwrap();
            assert!(keeps(&asked, &things));
            asked = things
                .into_iter()
                .enumerate()
                .fold(asked, |asked, (person, thing)| asked.never(person, thing));
        }
    }
}
