//! The short reasons why teams cannot be made.

use std::collections::BTreeMap;

use super::Teams;
use super::rules::{Balance, Rules};
use crate::arrangement::{Obstacle, as_set};

pub(super) fn first(asked: &Teams, rules: &Rules) -> Option<Obstacle> {
    if let Some(people) = asked.apart.iter().find(|people| people.len() > rules.teams) {
        return Some(Obstacle::TooManyApart { people: people.clone() });
    }
    of_units(asked, rules).or_else(|| of_sums(rules.balance.as_ref()?, rules))
}

fn of_units(asked: &Teams, rules: &Rules) -> Option<Obstacle> {
    let most = *rules.share(rules.people).end();
    if let Some(unit) = rules.units.iter().find(|unit| unit.len() > most) {
        return Some(Obstacle::TooManyTogether { people: as_set(unit.iter().copied()), most });
    }
    let mut unit_of = vec![0; rules.people];
    for (unit, members) in rules.units.iter().enumerate() {
        members.iter().for_each(|&person| unit_of[person] = unit);
    }
    // Those of a set who are together, if they are more than a team may have of it.
    let crowd = |set: &Vec<usize>| {
        let (mut parts, most) = (BTreeMap::<usize, Vec<usize>>::new(), *rules.share(set.len()).end());
        for &person in set.iter().filter(|&&person| rules.units[unit_of[person]].len() > 1) {
            parts.entry(unit_of[person]).or_default().push(person);
        }
        parts.into_values().find(|part| part.len() > most).map(|people| (people, most))
    };
    if let Some((people, _)) = asked.apart.iter().find_map(crowd) {
        return Some(Obstacle::TogetherAndApart { people });
    }
    if let Some((people, _)) = asked.bands.iter().flat_map(|bands| &bands.sets).find_map(crowd) {
        return Some(Obstacle::TogetherAndBand { people });
    }
    asked.spreads.iter().enumerate().find_map(|(spread, values)| {
        let (people, most) = values.sets.iter().find_map(crowd)?;
        Some(Obstacle::TogetherAndSpread { people, spread, most })
    })
}

fn of_sums(balance: &Balance, rules: &Rules) -> Option<Obstacle> {
    let teams = rules.teams as i128;
    if balance.within == 0 && balance.total % teams != 0 {
        return Some(Obstacle::UnevenTotal);
    }
    // The greatest value with the least ones beside it, and then the same with every sign turned.
    [1, -1].into_iter().find_map(|sign| {
        let mut rising: Vec<(i128, usize)> =
            balance.values.iter().map(|value| sign * value).zip(0..).collect();
        rising.sort_unstable();
        let (greatest, person) = rising.pop()?;
        let with_mates =
            |size: usize| greatest + rising[..size - 1].iter().map(|&(value, _)| value).sum::<i128>();
        let least = rules.share(rules.people).map(with_mates).min()?;
        (least * teams > sign * balance.total + (teams - 1) * balance.within)
            .then_some(Obstacle::Outlier { person })
    })
}
