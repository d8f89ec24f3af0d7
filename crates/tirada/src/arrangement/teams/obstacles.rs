//! The short reasons why teams cannot be made.

use super::rules::{Balance, Rules};
use super::{Spread, Teams};
use crate::arrangement::Obstacle;
use crate::arrangement::model::crowd;

pub(super) fn first(asked: &Teams, rules: &Rules) -> Option<Obstacle> {
    let most = |people: usize| *rules.share(people).end();
    // Those with one value who are together, if they are more than a team may have of it.
    let crowd = |values: &Spread| {
        crowd(&rules.units, rules.people, values.sets.iter().map(|set| (set, most(set.len()))))
    };
    let in_a_band =
        || asked.bands.as_ref().and_then(crowd).map(|(people, _)| Obstacle::TogetherAndBand { people });
    let of_a_spread = |(spread, values)| {
        crowd(values).map(|(people, most)| Obstacle::TogetherAndSpread { people, spread, most })
    };
    (asked.model.crowding(&rules.units, rules.teams, most(rules.people)))
        .or_else(in_a_band)
        .or_else(|| asked.spreads.iter().enumerate().find_map(of_a_spread))
        .or_else(|| of_sums(rules.balance.as_ref()?, rules))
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
