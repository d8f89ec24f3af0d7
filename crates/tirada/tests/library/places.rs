//! The chance of being among several winners, against following every order of the draw.

use dashu_ratio::RBig;
use proptest::prelude::*;
use tirada::{Budget, Draw, Fraction, Weights};

use crate::{over, ratio, seeded};

fn followed(weights: &[i64], entry: usize, count: usize) -> RBig {
    let after = |first: usize| {
        let mut rest = weights.to_vec();
        rest[first] = 0;
        let later = if first == entry { RBig::ONE } else { followed(&rest, entry, count - 1) };
        over(weights[first], weights.iter().sum()) * later
    };
    (0..weights.len())
        .filter(|&first| count > 0 && weights[first] > 0)
        .map(after)
        .fold(RBig::ZERO, |sum, one| sum + one)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn chances_agree_with_every_order(mut whole in prop::collection::vec(0..6i64, 0..6), count in 0..7usize) {
        whole.push(2);
        let weights = Weights::new(&whole.iter().map(|&weight| Fraction::from(weight)).collect::<Vec<_>>()).unwrap();
        let count = count.min(weights.eligible() as usize);
        let chances = Draw::new(&weights, count).unwrap().chances(&mut Budget::new()).unwrap();
        for (entry, chance) in chances.iter().enumerate() {
            prop_assert_eq!(ratio(chance), followed(&whole, entry, count));
        }
    }
}
