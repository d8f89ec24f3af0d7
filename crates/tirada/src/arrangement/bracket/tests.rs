//! Both methods against a list of every order of the people, which reads the rules as they are worded.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::*;
use crate::arrangement::League;
use crate::arrangement::fairness::{any, assert_fair};

/// Who is in each slot.
fn valid(asked: &Bracket) -> BTreeSet<Vec<usize>> {
    let (people, slots) = (asked.model.people, asked.model.people.next_power_of_two());
    let rank =
        |person: &usize| asked.ranks.as_ref().and_then(|ranks| ranks[*person].clone()).unwrap_or(99.into());
    let keeps = |order: &Vec<usize>| {
        let are_apart = |slot: usize| {
            asked
                .model
                .apart
                .iter()
                .any(|set| set.contains(&order[slot]) && set.contains(&order[slots - 1 - slot]))
        };
        order.iter().map(rank).is_sorted() && !(slots - people..slots / 2).any(are_apart)
    };
    (0..people).permutations(people).filter(keeps).collect()
}

fn made_up(dice: &mut Throws, most: usize) -> Bracket {
    let (people, ranks) = (2 + any(dice, most - 1), 1 + any(dice, 5));
    let mut asked = Bracket::new(people)
        .ranks((0..people).map(|_| Some(any(dice, ranks)).filter(|rank| *rank > 0)).collect_vec());
    for _ in 0..any(dice, 4) {
        asked = asked.apart((0..2 + any(dice, 3)).map(|_| any(dice, people)).collect_vec());
    }
    asked
}

#[test]
fn the_hats_and_the_count_are_each_fair() {
    let mut dice = Throws::seeded("brackets");
    let cases = std::iter::repeat_with(|| made_up(&mut dice, 7)).map(|asked| (valid(&asked), asked));
    for (valid, asked) in cases.filter(|(valid, _)| (2..20).contains(&valid.len())).take(40) {
        let sheet = Sheet::new(&asked).unwrap();
        let counted = counting(&mut Budget::new(), |effort| Counted::new(&sheet, effort)).unwrap();
        assert_fair(&valid, 14, |throws| counted.draw(throws).map(Some));
        assert_fair(&valid, 12, |throws| {
            sheet.try_from_hats(
                &mut sheet.tiers.iter().cloned().map(Hat::new).collect_vec(),
                throws,
                &mut 0.0,
            )
        });
    }
}

#[test]
fn counts_chances_and_refusals_equal_enumeration() {
    let mut dice = Throws::seeded("ties");
    for _ in 0..250 {
        let (asked, budget) = (made_up(&mut dice, 7), &mut Budget::new());
        let (valid, people) = (valid(&asked), asked.model.people);
        assert_eq!(asked.obstacle(budget).unwrap().is_some(), valid.is_empty(), "{asked:?}");
        if valid.is_empty() {
            assert_eq!(asked.draw(&mut dice, budget).unwrap_err().kind(), &ErrorKind::Impossible);
            continue;
        }
        let odds = asked.odds(budget).unwrap();
        assert_eq!(odds.arrangements().to_u64(), Some(valid.len() as u64), "{asked:?}");
        for (one, other) in (0..people).cartesian_product(0..people) {
            let slot = |order: &Vec<usize>, person| order.iter().position(|own| *own == person).unwrap();
            let ways = valid
                .iter()
                .filter(|order| slot(order, one) + slot(order, other) + 1 == people.next_power_of_two())
                .count();
            assert_eq!(odds.chance(one, other), Fraction::of(ways, valid.len()), "{asked:?}");
        }
    }
}

#[test]
fn the_sheet_has_the_usual_order_of_seeds() {
    let matches =
        Bracket::new(14).ranks((0..14).map(Some)).draw(&mut Throws::seeded(""), &mut Budget::new()).unwrap();
    let seeds = matches
        .iter()
        .map(|(first, second)| format!("{}-{}", first + 1, second.map_or(0, |second| second + 1)))
        .join(" ");
    assert_eq!(seeds, "1-0 8-9 4-13 5-12 2-0 7-10 3-14 6-11");
}

#[test]
fn two_large_clubs_are_drawn_by_counting() {
    let matches = Bracket::new(128)
        .apart(0..64)
        .apart(64..128)
        .draw(&mut Throws::seeded(""), &mut Budget::new())
        .unwrap();
    assert!(matches.iter().all(|(first, second)| first / 64 != second.unwrap() / 64));
}

#[test]
fn a_league_has_every_match_once_in_the_fewest_rounds_and_any_numbering() {
    for people in 2..=21 {
        let rounds = League::new(people).draw(&mut Throws::seeded("league")).unwrap();
        assert_eq!(rounds.len(), people - 1 + people % 2);
        assert!(rounds.iter().all(|round| round.len() == people / 2 && round.iter().flatten().all_unique()));
        assert!(rounds.iter().flatten().map(|&[a, b]| [a.min(b), a.max(b)]).all_unique());
        let games =
            |person, side: usize| rounds.iter().flatten().filter(|sides| sides[side] == person).count();
        assert!((0..people).all(|person| games(person, 0).abs_diff(games(person, 1)) <= 1), "{people}");
        let twice = League::new(people).twice().draw(&mut Throws::seeded("league")).unwrap().concat();
        assert!(twice.len() == people * (people - 1) && twice.iter().all_unique());
    }
    let fixed = League::new(4).draw(&mut Throws::seeded("")).unwrap();
    let renamed = |names: Vec<usize>| {
        fixed
            .iter()
            .map(|round| round.iter().map(|sides| sides.map(|own| names[own])).collect_vec())
            .collect_vec()
    };
    assert_fair(&(0..4).permutations(4).map(renamed).collect(), 12, |throws| {
        League::new(4).draw(throws).map(Some)
    });
}
