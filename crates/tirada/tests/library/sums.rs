use std::collections::BTreeMap;
use std::fmt::Write;

use dashu_int::{IBig, UBig};
use proptest::prelude::*;
use tirada::internal::{Step, Term, fair_sum};
use tirada::{Condition, Count, Distribution, Fraction, Roll};

use crate::seeded;

const PRIME: u128 = (1 << 61) - 1;

type Table = BTreeMap<i64, UBig>;

/// Terms of (count, sides, taken away), and a constant.
#[derive(Clone, Debug)]
struct Sum(Vec<(u64, i64, bool)>, i64);

impl Sum {
    fn roll(&self) -> Roll {
        let mut text = self.1.to_string();
        for (count, sides, minus) in &self.0 {
            write!(text, " {} {count}d{sides}", if *minus { '-' } else { '+' }).unwrap();
        }
        Roll::parse(&text).unwrap()
    }

    fn dice(&self) -> Vec<Vec<i64>> {
        let faces = |sides: i64, minus| (1..=sides).map(|face| if minus { -face } else { face }).collect();
        self.0.iter().flat_map(|&(count, sides, minus)| vec![faces(sides, minus); count as usize]).collect()
    }

    fn every_total(&self) -> Vec<i64> {
        self.dice().iter().fold(vec![self.1], |totals, faces| {
            totals.iter().flat_map(|total| faces.iter().map(move |face| total + face)).collect()
        })
    }

    fn convolved(&self) -> Table {
        self.dice().iter().fold(Table::from([(self.1, UBig::ONE)]), |table, faces| {
            let mut next = Table::new();
            for (total, ways) in &table {
                for face in faces {
                    *next.entry(total + face).or_default() += ways;
                }
            }
            next
        })
    }
}

fn sums(terms: usize, count: u64, sides: i64) -> impl Strategy<Value = Sum> {
    (prop::collection::vec((0..=count, 1..=sides, any::<bool>()), 0..=terms), -9..9i64)
        .prop_map(|(terms, constant)| Sum(terms, constant))
}

fn conditions() -> impl Strategy<Value = Condition> {
    use Condition::{AtLeast, AtMost, Between, Exactly, LessThan, MoreThan};
    (-15..25i64, -2..9i64).prop_flat_map(|(t, more)| {
        prop::sample::select(vec![
            Exactly(t),
            AtLeast(t),
            AtMost(t),
            MoreThan(t),
            LessThan(t),
            Between(t, t + more),
        ])
    })
}

fn meets(total: i64, condition: Condition) -> bool {
    match condition {
        Condition::Exactly(t) => total == t,
        Condition::AtLeast(t) => total >= t,
        Condition::AtMost(t) => total <= t,
        Condition::MoreThan(t) => total > t,
        Condition::LessThan(t) => total < t,
        Condition::Between(low, high) => low <= total && total <= high,
        _ => unreachable!(),
    }
}

fn big(count: &Count) -> UBig {
    UBig::from_le_bytes(&count.to_le_bytes())
}

fn table(solved: &Distribution) -> Table {
    solved.outcomes().map(|outcome| (outcome.value(), big(&outcome.ways()))).collect()
}

fn solve(text: &str) -> Distribution {
    Roll::parse(text).unwrap().solve().unwrap()
}

fn fraction(part: impl std::fmt::Display, whole: impl std::fmt::Display) -> Fraction {
    format!("{part}/{whole}").parse().unwrap()
}

fn choose(n: i64, k: i64) -> IBig {
    (0..k).fold(IBig::ONE, |product, i| product * (n - i) / (i + 1))
}

/// Worked out from their binomial coefficients, as a student would.
fn sum_of_terms(terms: &[Term]) -> IBig {
    let worked_out = |term: &Term| {
        let size: IBig = term.factors.iter().map(|&(n, k)| choose(n as i64, k as i64)).product();
        assert_eq!(size, big(&term.size).into());
        if term.overfull % 2 == 1 { -size } else { size }
    };
    terms.iter().map(worked_out).sum()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn counts_equal_enumeration(sum in sums(3, 2, 6), condition in conditions()) {
        let (solved, totals) = (sum.roll().solve()?, sum.every_total());
        let favourable = totals.iter().filter(|&&total| meets(total, condition)).count();
        prop_assert_eq!(solved.total().to_u64(), Some(totals.len() as u64));
        prop_assert_eq!(solved.ways(condition).to_u64(), Some(favourable as u64));
        prop_assert_eq!(solved.chance(condition), fraction(favourable, totals.len()));
    }

    #[test]
    fn statistics_equal_enumeration(sum in sums(3, 2, 6)) {
        let (solved, mut totals) = (sum.roll().solve()?, sum.every_total());
        totals.sort_unstable();
        let n = totals.len() as i64;
        let (plain, squares): (i64, i64) = (totals.iter().sum(), totals.iter().map(|total| total * total).sum());
        let runs = || totals.chunk_by(|a, b| a == b);
        let longest = runs().map(<[i64]>::len).max().unwrap();
        let modes: Vec<i64> = runs().filter(|run| run.len() == longest).map(|run| run[0]).collect();
        prop_assert_eq!(solved.mean(), fraction(plain, n));
        prop_assert_eq!(solved.variance(), fraction(squares * n - plain * plain, n * n));
        prop_assert_eq!(solved.median(), totals[(totals.len() - 1) / 2]);
        prop_assert_eq!(solved.modes(), modes);
        prop_assert_eq!((solved.min(), solved.max()), (totals[0], totals[totals.len() - 1]));
    }

    #[test]
    fn versus_equals_the_sign_of_the_difference(a in sums(2, 3, 8), b in sums(2, 3, 8)) {
        let contest = a.roll().solve()?.versus(&b.roll().solve()?)?;
        let difference = solve(&format!("{} - ({})", a.roll().text(), b.roll().text()));
        prop_assert_eq!(contest.first, difference.chance(Condition::MoreThan(0)));
        prop_assert_eq!(contest.tie, difference.chance(Condition::Exactly(0)));
        prop_assert_eq!(contest.second, difference.chance(Condition::LessThan(0)));
    }

    #[test]
    fn explanations_reach_the_count(sum in sums(3, 2, 6), condition in conditions(), most_terms in 1..6usize) {
        let roll = sum.roll();
        let (dice, solved) = (fair_sum(&tirada::internal::syntax_of(&roll).root).unwrap(), roll.solve()?);
        let ways = UBig::from(sum.every_total().into_iter().filter(|&total| meets(total, condition)).count());

        let mut rolls = dice.favourable_rolls(condition);
        prop_assert!(rolls.iter().all(|faces| meets(dice.total_of(faces), condition)));
        rolls.sort();
        rolls.dedup();
        prop_assert_eq!(&UBig::from(rolls.len()), &ways);

        let steps = dice.formula(&solved, condition, 1000).steps;
        let part = |i: usize| steps.get(i).map_or(IBig::ZERO, |step| sum_of_terms(&step.terms));
        prop_assert_eq!(part(0) - part(1), IBig::from(ways));

        // A shortened sum gives the terms that it leaves out as one.
        for (whole, Step { terms, rest, .. }) in steps.iter().zip(dice.formula(&solved, condition, most_terms).steps) {
            let rest = rest.map_or(IBig::ZERO, |(negative, size)| IBig::from(big(&size)) * if negative { -1 } else { 1 });
            let (shown, left_out) = whole.terms.split_at(terms.len());
            prop_assert_eq!((sum_of_terms(&terms), rest), (sum_of_terms(shown), sum_of_terms(left_out)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn long_counts_equal_convolution(sum in sums(4, 40, 14)) {
        prop_assert_eq!(table(&sum.roll().solve()?), sum.convolved());
    }

    #[test]
    fn counts_equal_inclusion_exclusion(n in 1..300i64, s in 2..60i64, share in 0.0..=1.0) {
        let points = (share * (n * (s - 1)) as f64) as i64;
        let term = |j: i64| choose(n, j) * choose(points - j * s + n - 1, n - 1) * (1 - j % 2 * 2);
        let ways = solve(&format!("{n}d{s}")).ways(Condition::Exactly(n + points));
        prop_assert_eq!(IBig::from(big(&ways)), (0..=points / s).map(term).sum::<IBig>());
    }

    /// The counts are the coefficients of a product of polynomials, so at any point the two must have one value.
    #[test]
    fn counts_too_many_to_convolve_equal_their_product_at_a_point(sum in sums(3, 400, 40), point in 2..PRIME) {
        let solved = sum.roll().solve()?;
        let at_point = |ways: &mut dyn Iterator<Item = u128>| ways.fold(0, |value, ways| (value * point + ways) % PRIME);
        let dice = sum.dice().into_iter().map(|faces| at_point(&mut faces.iter().map(|_| 1)));
        let counted = at_point(&mut solved.outcomes().map(|outcome| big(&outcome.ways()) % PRIME));
        prop_assert_eq!(counted, dice.fold(1, |product, die| product * die % PRIME));
        let product: UBig = sum.0.iter().map(|&(n, s, _)| UBig::from(s as u64).pow(n as usize)).product();
        prop_assert_eq!(big(solved.total()), product);
    }

    #[test]
    fn a_sum_of_sums_is_one_sum(inner in 0..5u64, outer in 0..12u64, sides in 1..9u64) {
        let nested = Distribution::die(sides)?.sum_of(inner)?.sum_of(outer)?;
        prop_assert_eq!(table(&nested), table(&solve(&format!("{}d{sides}", inner * outer))));
    }
}

#[test]
fn galileo_counted_the_ways_of_three_dice() {
    let ways: Vec<u64> = solve("3d6").outcomes().map(|outcome| outcome.ways().to_u64().unwrap()).collect();
    assert_eq!(ways, [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1]);
}

#[test]
fn a_count_past_64_bits_agrees_with_icepool() {
    assert_eq!(solve("12d100").ways(Condition::Exactly(606)).to_string(), "3939442933622449794100");
}

#[test]
fn a_wide_die_beside_many_small_ones() {
    let sum = Sum(vec![(1, 900, false), (70, 3, true), (2, 64, false)], 0);
    assert_eq!(table(&sum.roll().solve().unwrap()), sum.convolved());
}

#[test]
fn targets_at_the_ends_of_64_bits() {
    let solved = solve("2d6");
    assert!(solved.chance(Condition::MoreThan(i64::MAX)).is_zero());
    assert!(solved.chance(Condition::LessThan(i64::MIN)).is_zero());
    assert_eq!(solved.chance(Condition::Between(i64::MIN, i64::MAX)), Fraction::from(1));
    assert_eq!(solved.chance(Condition::Exactly(13)).reciprocal(), None);
}

#[test]
fn decimals_are_the_nearest_doubles() {
    let first = |text| solve(text).outcomes().next().unwrap().decimal().to_bits();
    assert_eq!(first("2d6"), (1.0f64 / 36.0).to_bits());
    assert_eq!(first("12d100"), 1e-24f64.to_bits());
    assert_eq!(first("1074d2"), 1);
    assert_eq!(first("1000d6"), 0);
}
