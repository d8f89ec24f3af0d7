//! The chances that an audience should see when winners are revealed from the last place to the first.
//!
//! With weights these are not the shares of the tickets: whoever holds most of them has probably won a better prize.
//! They only size the slices of a wheel, so doubles will do. No term is subtracted, and so no digits cancel.

use std::collections::BTreeMap;

use crate::exact::Weights;

/// The most steps for all places together, which is a few hundredths of a second.
const MOST_STEPS: usize = 200_000;

/// For each place of `winners`, every entry's chance of having it, given who has the places after it.
///
/// It is `None` if there are too many different weights and places to work that out quickly.
pub fn countdown(weights: &Weights, winners: &[usize]) -> Option<Vec<Vec<f64>>> {
    let shares: Vec<f64> = weights.chances().map(|share| share.to_f64()).collect();
    let mut steps = MOST_STEPS;
    (0..winners.len()).map(|place| of_place(&shares, place, &winners[place + 1..], &mut steps)).collect()
}

fn of_place(shares: &[f64], place: usize, later: &[usize], steps: &mut usize) -> Option<Vec<f64>> {
    let is_open = |entry: &usize| shares[*entry] > 0.0 && !later.contains(entry);
    let mut alike: BTreeMap<u64, u32> = BTreeMap::new();
    (0..shares.len())
        .filter(is_open)
        .for_each(|entry| *alike.entry(shares[entry].to_bits()).or_default() += 1);
    let (kinds, sizes): (Vec<f64>, Vec<u32>) =
        alike.into_iter().map(|(share, size)| (f64::from_bits(share), size)).unzip();
    let held =
        |left: &[u32]| kinds.iter().zip(left).map(|(share, &count)| share * f64::from(count)).sum::<f64>();
    let of_later: f64 = later.iter().map(|&entry| shares[entry]).sum();

    // The chance of each way in which the better places leave so many entries of each kind.
    let mut ways = BTreeMap::from([(sizes.clone(), 1.0)]);
    let mut by_kind = vec![0.0; kinds.len()];
    for drawn in 0..=place {
        *steps = steps.checked_sub(ways.len() * kinds.len())?;
        for (left, chance) in std::mem::take(&mut ways) {
            let all = held(&left) + of_later;
            for kind in (0..kinds.len()).filter(|&kind| left[kind] > 0) {
                let chance = chance * kinds[kind] * f64::from(left[kind]) / all;
                let mut left = left.clone();
                left[kind] -= 1;
                if drawn < place {
                    *ways.entry(left).or_default() += chance;
                } else {
                    by_kind[kind] += chance * in_order(shares, later, held(&left));
                }
            }
        }
    }
    let all: f64 = by_kind.iter().sum();
    let chance = |entry: usize| {
        let kind = kinds.iter().position(|share| share.to_bits() == shares[entry].to_bits());
        kind.filter(|_| is_open(&entry)).map_or(0.0, |kind| by_kind[kind] / all / f64::from(sizes[kind]))
    };
    all.is_normal().then(|| (0..shares.len()).map(chance).collect())
}

/// The chance that these entries are drawn next, in this order, when all the others hold `others`.
fn in_order(shares: &[f64], entries: &[usize], others: f64) -> f64 {
    let before = |(chance, held): (f64, f64), &entry: &usize| {
        (chance * shares[entry] / (held + shares[entry]), held + shares[entry])
    };
    entries.iter().rev().fold((1.0, others), before).0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exact::Fraction;

    fn orders(entries: usize, length: usize) -> Vec<Vec<usize>> {
        (0..length).fold(vec![Vec::new()], |shorter, _| {
            let longer = |order: &Vec<usize>| {
                let unused = (0..entries).filter(|entry| !order.contains(entry));
                unused.map(|entry| [&order[..], &[entry]].concat()).collect::<Vec<_>>()
            };
            shorter.iter().flat_map(longer).collect()
        })
    }

    #[test]
    fn slices_are_the_chances_that_enumeration_gives() {
        let tickets: [i32; 6] = [5, 3, 0, 1, 1, 3];
        let weights = Weights::new(&tickets.map(i64::from).map(Fraction::from)).unwrap();
        let chance = |order: &Vec<usize>| {
            let draw = |(chance, left): (f64, i32), &entry: &usize| {
                (chance * f64::from(tickets[entry]) / f64::from(left), left - tickets[entry])
            };
            order.iter().fold((1.0, 13), draw).0
        };
        let all = orders(tickets.len(), 3);
        for winners in all.iter().filter(|order| !order.contains(&2)) {
            for (place, slices) in countdown(&weights, winners).unwrap().into_iter().enumerate() {
                let agreeing = || all.iter().filter(|order| order[place + 1..] == winners[place + 1..]);
                for (entry, slice) in slices.into_iter().enumerate() {
                    let with_it: f64 = agreeing().filter(|order| order[place] == entry).map(chance).sum();
                    assert!((slice - with_it / agreeing().map(chance).sum::<f64>()).abs() < 1e-12);
                }
            }
        }
    }

    #[test]
    fn many_places_among_many_weights_are_given_up() {
        let weights = Weights::new(&(1..=40).map(Fraction::from).collect::<Vec<_>>()).unwrap();
        assert!(countdown(&weights, &(0..20).collect::<Vec<_>>()).is_none());
        assert!(countdown(&Weights::equal(40).unwrap(), &(0..40).collect::<Vec<_>>()).is_some());
    }
}
