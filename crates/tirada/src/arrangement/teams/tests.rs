//! Every method against a list of all the partitions, which reads the rules as they are worded.

use std::collections::BTreeSet;

use super::*;
use crate::arrangement::effort::Effort;
use crate::arrangement::fairness::{any, assert_fair};

type Partition = BTreeSet<Vec<usize>>;

fn keeps(asked: &Teams, teams: &[Vec<usize>]) -> bool {
    let counts = |set: &Vec<usize>| {
        as_set(teams.iter().map(|team| team.iter().filter(|one| set.contains(one)).count()))
    };
    let is_even = |set: &Vec<usize>| counts(set).last().unwrap() - counts(set)[0] <= 1;
    let is_balanced = |(values, within): &(Vec<Fraction>, Fraction)| {
        let sums =
            || teams.iter().map(|team| team.iter().fold(Fraction::from(0), |sum, &one| sum + &values[one]));
        sums().max().unwrap() - sums().min().unwrap() <= *within
    };
    teams.len() == asked.teams
        && as_set(teams.concat()).len() == asked.model.people
        && is_even(&(0..asked.model.people).collect())
        && asked.spreads.iter().chain(&asked.bands).flat_map(|spread| &spread.sets).all(is_even)
        && asked.model.apart.iter().all(|set| counts(set).last() <= Some(&1))
        && asked.model.together.iter().all(|set| counts(set).contains(&set.len()))
        && asked.balance.iter().all(is_balanced)
}

fn valid(asked: &Teams) -> BTreeSet<Partition> {
    let mut all: Vec<Vec<Vec<usize>>> = vec![Vec::new()];
    for person in 0..asked.model.people {
        let joined = |teams: &Vec<Vec<usize>>, team: usize| {
            let mut teams = teams.clone();
            teams.resize(teams.len().max(team + 1), Vec::new());
            teams[team].push(person);
            teams
        };
        let choices = |teams: &Vec<Vec<usize>>| 0..asked.teams.min(teams.len() + 1);
        all = all.iter().flat_map(|teams| choices(teams).map(|team| joined(teams, team))).collect();
    }
    all.into_iter().filter(|teams| keeps(asked, teams)).map(partition).collect()
}

fn partition(teams: Vec<Vec<usize>>) -> Partition {
    teams.into_iter().map(as_set).collect()
}

/// A value for each letter, and none for a dot.
fn column(letters: &str) -> impl Iterator<Item = Option<char>> {
    letters.chars().map(|letter| (letter != '.').then_some(letter))
}

fn small() -> Vec<Teams> {
    vec![
        Teams::new(5, 2),
        Teams::new(6, 3).spread(column("aabbcc")),
        Teams::new(6, 3).spread(column("aabb..")).together([0, 4]),
        Teams::new(7, 2).spread(column("aaabbb.")).apart([0, 6]),
        Teams::new(7, 3).spread(column("aabb...")).spread(column("xyxyx..")),
        Teams::new(6, 2).apart([0, 1]).apart([1, 2]).balance([5, 1, -2, 3, 3, 4], 4),
        Teams::new(6, 3).balance_by_bands([5, 1, -2, 3, 3, 4]),
    ]
}

fn made<T>(make: impl FnOnce(&mut Effort) -> Result<T>) -> T {
    counting(&mut Budget::new(), make).unwrap()
}

#[test]
fn bands_go_by_rank_within_each_broad_value() {
    let bands = |letters| {
        let asked = Teams::new(7, 3).spread(column(letters)).balance_by_bands([7, 1, 5, 5, 2, 5, 6]);
        asked.bands.unwrap().sets
    };
    assert_eq!(bands("......."), [vec![0, 2, 6], vec![3, 4, 5], vec![1]]);
    assert_eq!(bands("aabbbbb"), bands("......."));
    assert_eq!(bands("aaaabbb"), [vec![0, 2, 3], vec![1], vec![4, 5, 6]]);
}

#[test]
fn bands_can_be_drawn_for_any_size_of_team() {
    for teams in [2, 7, 30, 100] {
        let mixed = Teams::new(300, teams).spread((0..300).map(|one| Some(one % 7 < 3)));
        let asked = mixed.balance_by_bands((0..300).map(|one| one * one % 11));
        assert!(keeps(&asked, &asked.draw(&mut Throws::seeded("s"), &mut Budget::new()).unwrap()));
    }
}

#[test]
fn a_hopeless_balance_is_given_up_early() {
    let (asked, mut budget) = (Teams::new(300, 30).balance((0..300).map(|one| one * one), 5), Budget::new());
    let refused = asked.draw(&mut Throws::seeded("s"), &mut budget).unwrap_err();
    assert_eq!(refused.kind(), &ErrorKind::TooTight);
    assert!(budget.done() < allowances(&budget).last().unwrap());
}

#[test]
fn dealing_by_any_column_is_fair() {
    for asked in small() {
        let rules = asked.possible(&mut Budget::new()).unwrap();
        for column in 0..rules.columns.len() {
            assert_fair(&valid(&asked), 15, |throws| {
                let mut dealer = made(|effort| Dealer::new(&rules, column, effort));
                Ok(dealer.try_once(&mut Judge::new(&rules), throws, &mut 0.0)?.map(partition))
            });
        }
    }
}

#[test]
fn counting_under_some_rules_or_all_is_fair() {
    for asked in small() {
        let rules = asked.possible(&mut Budget::new()).unwrap();
        for (kept, balance) in [(rules.quotas.len() / 2, None), (rules.quotas.len(), rules.balance.as_ref())]
        {
            let counted = made(|effort| Counted::new(&rules, kept, balance, effort));
            assert_fair(&valid(&asked), 15, |throws| {
                Ok(counted.try_once(&mut Judge::new(&rules), throws, &mut 0.0)?.map(partition))
            });
        }
    }
}

#[test]
fn drawing_each_team_by_itself_is_fair_with_any_table() {
    let uneven = Teams::new(5, 2).spread(column("aaabb")).together([0, 3]);
    let pairs = Teams::new(6, 3).spread(column("aaaabb")).spread(column("xxx..."));
    for asked in [uneven, pairs, Teams::new(5, 2).spread(column("aa...")).balance([1, 2, 3, 4, 5], 3)] {
        let rules = asked.possible(&mut Budget::new()).unwrap();
        let mut independent = made(|effort| Independent::new(&rules, 0.6, effort));
        for tail in 0..asked.teams {
            made(|effort| independent.lengthen(tail, effort));
            assert_fair(&valid(&asked), 17, |throws| {
                Ok(independent.try_once(&mut Judge::new(&rules), throws, &mut 0.0)?.map(partition))
            });
        }
    }
}

#[test]
fn a_whole_draw_is_fair_and_so_is_the_order_of_its_teams() {
    let asked = Teams::new(4, 2).spread(column("aa..")).apart([1, 2]);
    let orders = valid(&asked)
        .into_iter()
        .flat_map(|teams| [teams.iter().cloned().collect(), teams.into_iter().rev().collect()]);
    assert_fair(&orders.collect(), 12, |throws| asked.draw(throws, &mut Budget::new()).map(Some));
}

fn made_up(dice: &mut Throws) -> Teams {
    let people = 1 + any(dice, 8);
    let mut asked = Teams::new(people, 1 + any(dice, people.min(4)));
    for _ in 0..any(dice, 3) {
        let values = 2 + any(dice, 4);
        asked = asked.spread((0..people).map(|_| any(dice, values).checked_sub(1)));
    }
    for _ in 0..any(dice, 4) {
        let some: Vec<usize> = (0..2 + any(dice, 2)).map(|_| any(dice, people)).collect();
        asked = if any(dice, 3) == 0 { asked.together(some) } else { asked.apart(some) };
    }
    if any(dice, 3) == 0 {
        let (least, within) = (any(dice, 2) as i64 * -3, Fraction::of(any(dice, 9), 3u8));
        asked = asked.balance((0..people).map(|_| Fraction::of(least + any(dice, 9) as i64, 2u8)), within);
    }
    asked
}

#[test]
fn counts_and_refusals_agree_with_enumeration() {
    let (mut dice, mut possible) = (Throws::seeded("teams"), 0);
    for _ in 0..1500 {
        let (asked, budget) = (made_up(&mut dice), &mut Budget::new());
        let valid = valid(&asked);
        if valid.is_empty() {
            assert_eq!(asked.count(budget).unwrap_err().kind(), &ErrorKind::Impossible, "{asked:?}");
            assert_eq!(
                asked.draw(&mut dice, budget).unwrap_err().kind(),
                &ErrorKind::Impossible,
                "{asked:?}"
            );
            continue;
        }
        possible += 1;
        assert_eq!(
            asked.count(budget).map(|count| count.to_u64()),
            Ok(Some(valid.len() as u64)),
            "{asked:?}"
        );
        let rules = asked.possible(budget).unwrap();
        assert_eq!(
            made(|effort| Counted::of_all(&rules, effort)).arrangements(),
            &valid.len().into(),
            "{asked:?}"
        );
        let mut independent = made(|effort| Independent::new(&rules, FINENESS, effort));
        made(|effort| independent.lengthen(asked.teams / 2, effort));
        let found = tries(budget, 1e9, |work| independent.try_once(&mut Judge::new(&rules), &mut dice, work));
        assert!(valid.contains(&partition(found.unwrap().unwrap())), "{asked:?}");
        assert!(valid.contains(&partition(asked.draw(&mut dice, budget).unwrap())), "{asked:?}");
    }
    assert!(possible > 500);
}

#[test]
fn the_two_counts_of_one_column_agree() {
    let asked = Teams::new(41, 9).spread((0..41usize).map(|person| (person * person % 7).checked_sub(1)));
    let rules = asked.possible(&mut Budget::new()).unwrap();
    assert_eq!(
        made(|effort| Counted::of_all(&rules, effort)).arrangements(),
        &asked.count(&mut Budget::new()).unwrap().0
    );
}

#[test]
fn large_and_tight_draws_keep_their_rules() {
    let mut dice = Throws::seeded("large");
    let mut values =
        |people: usize, values: usize| (0..people).map(|_| Some(any(&mut dice, values))).collect::<Vec<_>>();
    let regions = column("UUUUUUUSSNNNUUUSSSAAAFFFUSNAAAFFFFFFUUUUUNNAFFOO");
    for asked in [
        Teams::new(48, 12).spread((0..48).map(|team| Some(team / 12))).spread(regions),
        Teams::new(120, 30).spread(values(120, 2)).spread(values(120, 3)).apart([0, 1, 2]).together([3, 4]),
        Teams::new(120, 30).spread(values(120, 3)).spread(values(120, 4)),
        Teams::new(120, 30).spread(values(120, 9)),
        Teams::new(120, 30).balance(values(120, 5).into_iter().flatten(), 2),
        Teams::new(60, 6).spread(values(60, 2)).balance(values(60, 10).into_iter().flatten(), 3),
        (0..40).fold(Teams::new(100, 2), |asked, pair| asked.apart([2 * pair, 2 * pair + 1])),
        (0..40).fold(Teams::new(100, 10), |asked, pair| asked.together([2 * pair, 2 * pair + 1])),
    ] {
        assert!(keeps(&asked, &asked.draw(&mut Throws::seeded("large"), &mut Budget::new()).unwrap()));
    }
}

#[test]
fn obstacles_name_the_people() {
    let obstacle = |asked: Teams| asked.obstacle(&mut Budget::new()).unwrap().unwrap();
    let six = || Teams::new(6, 2);
    assert_eq!(obstacle(six().apart([4, 0, 2])), Obstacle::TooManyApart { people: vec![0, 2, 4] });
    let chained = six().together([0, 1]).together([2, 3]).together([1, 2]);
    assert_eq!(obstacle(chained), Obstacle::TooManyTogether { people: vec![0, 1, 2, 3], most: 3 });
    assert_eq!(
        obstacle(six().together([0, 1, 2]).apart([0, 2])),
        Obstacle::TogetherAndApart { people: vec![0, 2] }
    );
    let crowded = six().spread(column("aa....")).together([0, 1]);
    assert_eq!(obstacle(crowded), Obstacle::TogetherAndSpread { people: vec![0, 1], spread: 0, most: 1 });
    assert_eq!(obstacle(six().balance([2, 2, 2, 2, 2, 4], 1)), Obstacle::UnevenTotal);
    assert_eq!(obstacle(six().balance([1, 2, 30, 4, 5, 6], 3)), Obstacle::Outlier { person: 2 });
    assert_eq!(
        six().spread(column("aa")).count(&mut Budget::new()).unwrap_err().kind().code(),
        "values-miscounted"
    );
}

#[test]
fn the_least_difference_is_that_of_the_closest_partition() {
    let (mut dice, mut found) = (Throws::seeded("closest"), 0);
    for _ in 0..400 {
        let asked = Teams { balance: None, bands: None, ..made_up(&mut dice) };
        let (step, range) = (1 + any(&mut dice, 3) as i64, 2 + any(&mut dice, 60));
        let values: Vec<i64> =
            (0..asked.model.people).map(|_| any(&mut dice, range) as i64 * step - 7).collect();
        let difference = |teams: Partition| {
            let sums = || teams.iter().map(|team| team.iter().map(|&person| values[person]).sum::<i64>());
            Fraction::from(sums().max().unwrap() - sums().min().unwrap())
        };
        let least =
            asked.least_difference(values.clone(), &mut Budget::new()).map_err(|error| error.kind().clone());
        assert_eq!(
            least,
            valid(&asked).into_iter().map(difference).min().ok_or(ErrorKind::Impossible),
            "{asked:?} {values:?}"
        );
        found += usize::from(least.is_ok());
    }
    assert!(found > 150);
}
