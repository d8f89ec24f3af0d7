//! Every method against a list of all the assignments, which knows nothing of boards.

use std::collections::BTreeSet;

use super::*;
use crate::arrangement::fairness::{any, assert_fair};

fn valid(santa: &Santa) -> BTreeSet<Vec<usize>> {
    let mut all = vec![Vec::new()];
    for giver in 0..santa.model.people {
        let may = |receiver: &usize| {
            let are_mates =
                santa.model.apart.iter().any(|group| group.contains(&giver) && group.contains(receiver));
            giver != *receiver && !are_mates && !santa.model.never.contains(&[giver, *receiver])
        };
        let longer = |start: &Vec<usize>| {
            let free = (0..santa.model.people).filter(may).filter(|receiver| !start.contains(receiver));
            free.map(|receiver| [&start[..], &[receiver]].concat()).collect::<Vec<_>>()
        };
        all = all.iter().flat_map(longer).collect();
    }
    let has_swap = |to: &Vec<usize>| (0..to.len()).any(|giver| to[to[giver]] == giver);
    let is_circle = |to: &Vec<usize>| (1..to.len()).all(|gifts| (0..gifts).fold(0, |at, _| to[at]) != 0);
    all.into_iter()
        .filter(|to| !(santa.no_swaps && has_swap(to)) && (!santa.circle || is_circle(to)))
        .collect()
}

fn small() -> Vec<Santa> {
    vec![
        Santa::new(2),
        Santa::new(4),
        Santa::new(4).circle(),
        Santa::new(5).no_swaps().never(0, 1),
        Santa::new(5).apart([0, 1]).apart([1, 2]).never(3, 4),
        Santa::new(5).apart([0, 3]).apart([1, 2]).circle(),
        Santa::new(6).apart([0, 1, 2]).apart([3, 4]).no_swaps(),
        Santa::new(6).apart([0, 1]).apart([2, 3]).apart([4, 5]),
    ]
}

fn made<T>(make: impl FnOnce(&mut Effort) -> Result<T>) -> T {
    counting(&mut Budget::new(), make).unwrap()
}

#[test]
fn a_draw_that_starts_again_is_fair() {
    for santa in small() {
        assert_fair(&valid(&santa), 14, |throws| santa.draw(throws, &mut Budget::new()).map(Some));
    }
}

#[test]
fn a_draw_by_households_is_fair() {
    for santa in small().into_iter().chain([Santa::new(7).apart([0, 2, 4]).apart([1, 6])]) {
        let board = Board::new(&santa).unwrap();
        let households = made(|effort| Households::new(&board, effort));
        assert_fair(&valid(&santa), 14, |throws| {
            tries(&mut Budget::new(), 1.0, |work| households.try_once(&board, throws, work))
        });
    }
}

#[test]
fn a_draw_by_counting_is_fair() {
    for santa in small() {
        let board = Board::new(&santa).unwrap();
        let by_rings = made(|effort| Counted::by_rings(&board, board.roster.classes(0..board.len()), effort));
        assert_fair(&valid(&santa), 14, |throws| by_rings.draw(throws).map(Some));
        if !santa.circle && !santa.no_swaps {
            let in_turn = made(|effort| Counted::in_turn(&board, effort));
            assert_fair(&valid(&santa), 14, |throws| in_turn.draw(throws).map(Some));
        }
    }
}

fn made_up(dice: &mut Throws) -> Santa {
    let people = 1 + any(dice, 7);
    let mut santa = Santa { no_swaps: any(dice, 3) == 0, circle: any(dice, 3) == 0, ..Santa::new(people) };
    for _ in 0..any(dice, 4) {
        santa = santa.apart((0..2 + any(dice, 2)).map(|_| any(dice, people)));
    }
    for _ in 0..any(dice, 3) * any(dice, 10) {
        santa = santa.never(any(dice, people), any(dice, people));
    }
    santa
}

fn assert_true_obstacle(santa: &Santa, obstacle: &Obstacle) {
    let board = Board::new(santa).unwrap();
    let none_between =
        |from: &[usize], to: &[usize]| from.iter().all(|&a| to.iter().all(|&b| !board.allows(a, b)));
    let others =
        |people: &Vec<usize>| crate::arrangement::outside(std::slice::from_ref(people), santa.model.people);
    let is_true = if let Obstacle::TooFewReceivers { givers, receivers } = obstacle {
        receivers.len() < givers.len() && none_between(givers, &others(receivers))
    } else if let Obstacle::TooFewGivers { receivers, givers } = obstacle {
        givers.len() < receivers.len() && none_between(&others(givers), receivers)
    } else if let Obstacle::CutOff { people } = obstacle {
        none_between(people, &others(people)) || none_between(&others(people), people)
    } else {
        *obstacle == Obstacle::OnlyASwap && santa.model.people == 2
    };
    assert!(is_true, "{santa:?} {obstacle:?}");
}

#[test]
fn counts_chances_reasons_and_forced_pairs_agree_with_enumeration() {
    let (mut dice, mut possible) = (Throws::seeded("santa"), 0);
    for _ in 0..1500 {
        let (santa, budget) = (made_up(&mut dice), &mut Budget::new());
        let (valid, people) = (valid(&santa), 0..santa.model.people);
        if valid.is_empty() {
            assert_eq!(santa.odds(budget).unwrap_err().kind(), &ErrorKind::Impossible, "{santa:?}");
            assert_eq!(
                santa.draw(&mut dice, budget).unwrap_err().kind(),
                &ErrorKind::Impossible,
                "{santa:?}"
            );
            match santa.obstacle(budget).unwrap() {
                Some(obstacle) => assert_true_obstacle(&santa, &obstacle),
                None => assert!(santa.circle || santa.no_swaps, "{santa:?}"),
            }
            continue;
        }
        possible += 1;
        let odds = santa.odds(budget).unwrap();
        assert_eq!(odds.arrangements().to_u64(), Some(valid.len() as u64), "{santa:?}");
        let ways = |giver: usize, receiver| valid.iter().filter(|to| to[giver] == receiver).count();
        for (giver, receiver) in people.clone().flat_map(|giver| people.clone().map(move |to| (giver, to))) {
            assert_eq!(
                odds.chance(giver, receiver),
                Fraction::of(ways(giver, receiver), valid.len()),
                "{santa:?}"
            );
        }
        let forced = people.clone().filter(|&giver| people.clone().any(|to| ways(giver, to) == valid.len()));
        assert_eq!(santa.forced_givers(budget).unwrap(), forced.collect::<Vec<_>>(), "{santa:?}");
        let knowing = people.clone().filter(|&giver| people.clone().all(|to| ways(giver, to) <= 1));
        assert_eq!(santa.knowing_givers(budget).unwrap(), knowing.collect::<Vec<_>>(), "{santa:?}");
        assert!(valid.contains(&santa.draw(&mut dice, budget).unwrap()));
    }
    assert!(possible > 500);
}

fn in_households(sizes: impl IntoIterator<Item = usize>) -> Santa {
    let add = |santa: Santa, size| {
        Santa { model: Model { people: santa.model.people + size, ..santa.model.clone() }, ..santa.clone() }
            .apart(santa.model.people..santa.model.people + size)
    };
    sizes.into_iter().fold(Santa::new(0), add)
}

#[test]
fn the_two_counts_of_large_households_agree() {
    for santa in [in_households([9, 7, 7, 4, 1, 1]), in_households([12, 8, 5, 1]).circle()] {
        let board = Board::new(&santa).unwrap();
        let by_rings = made(|effort| {
            Counted::by_rings(&board, board.roster.classes(0..board.len()), effort)?.odds(effort)
        });
        let by_rooks = made(|effort| rooks::odds(&board, effort));
        assert_eq!(by_rings.arrangements(), by_rooks.arrangements());
        assert!(
            (0..26 * 26)
                .all(|pair| by_rings.chance(pair / 26, pair % 26) == by_rooks.chance(pair / 26, pair % 26))
        );
    }
}

#[test]
fn large_and_tight_draws_keep_their_rules() {
    let (mut throws, budget) = (Throws::seeded("large"), &mut Budget::new());
    let mixed = in_households((0..900).map(|household| 1 + household % 6));
    for santa in [
        mixed,
        in_households([20, 20]),
        in_households([60, 40, 30, 30, 9, 1]),
        in_households([30; 1].into_iter().chain([1; 30])),
    ] {
        let last_year = santa.draw(&mut throws, budget).unwrap();
        let again =
            last_year.into_iter().enumerate().fold(santa, |santa, (giver, to)| santa.never(giver, to));
        for santa in [again.clone().no_swaps(), again.circle()] {
            let receivers = santa.draw(&mut throws, budget).unwrap();
            assert_eq!(as_set(receivers.iter().copied()).len(), santa.model.people);
            assert!(Board::new(&santa).unwrap().accepts(&receivers));
            assert_eq!(santa.forced_givers(budget).unwrap(), [0; 0]);
        }
    }
}

#[test]
fn what_cannot_be_done_is_refused() {
    let hurried = || Budget::new().with_time_limit(Some(std::time::Duration::from_millis(200)));
    let refusal =
        |santa: Santa| santa.draw(&mut Throws::seeded("no"), &mut hurried()).unwrap_err().kind().code();
    assert_eq!(refusal(Santa::new(0)), "no-entries");
    assert_eq!(refusal(Santa::new(3).never(0, 3)), "no-such-person");
    assert_eq!(refusal(Santa::new(usize::MAX)), "too-many-people");
    assert_eq!(refusal(in_households([100; 60])), "too-tight");
    let chain = (1..200).fold(Santa::new(200), |santa, person| santa.never(person - 1, person));
    assert_eq!(chain.odds(&mut hurried()).unwrap_err().kind(), &ErrorKind::CannotCount);
}
