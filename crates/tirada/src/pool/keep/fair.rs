//! The highest k of fair dice of one size or several, in about k²s operations.
//!
//! Above a threshold t, a die of s sides is x·(1 - x^(s-t)) / (1 - x). The numerators multiply out into a few terms,
//! and Horner's rule over the number of dice above turns each division into one running sum.

use std::collections::BTreeMap;

use dashu_int::UBig;

use super::Threshold;
use crate::budget::{Budget, Cost};
use crate::distribution::Distribution;
use crate::error::Result;
use crate::exact::binomial;
use crate::exact::words::{self, Table};
use crate::pool::kind::{self, Kind};

/// The thresholds that the same dice can reach. At or under a threshold, those dice all look alike.
struct Band {
    /// Counted from 0 for the lowest face.
    first: usize,
    thresholds: Vec<Threshold>,
    dice: usize,
    /// For each j below k: the ways to choose j of the dice, by the sum of their sides.
    choices: Vec<BTreeMap<usize, UBig>>,
}

/// The dice share their lowest face.
pub(super) fn highest(kinds: &[Kind], keep: usize, budget: &mut Budget) -> Result<Distribution> {
    let mut sizes: Vec<(usize, usize)> = kinds.iter().map(|kind| (kind.faces.len(), kind.count)).collect();
    sizes.sort_unstable();
    let (k, s, bits) = (keep as f64, sizes[sizes.len() - 1].0 as f64, kind::bits_of(kinds));
    let sums = (k * s).min((k / 2.0).powi(sizes.len() as i32 - 1)).max(1.0);
    let round = s
        * (k * sums / 3.0 * (Cost::of_product(k, bits) - 10.0)
            + k * (3.0 + bits / 64.0)
            + 150.0
            + bits / 8.0);
    let bytes = (2.0 * k + 4.0) * s * Cost::bytes_of_count(bits);
    budget.admit(Cost {
        outcomes: k * (s - 1.0) + 1.0,
        bytes,
        work: k * round + 2.0 * s * Cost::of_product(bits, bits),
    })?;

    let mut bands = bands(&sizes, keep, budget)?;
    let rows = keep * (s as usize - 1) + 1;
    let mut table = Table::new(rows, bits);
    for above in (0..keep).rev() {
        for band in &mut bands {
            let (shared, terms) = band.terms(above);
            for (threshold, t) in band.thresholds.iter_mut().zip(band.first..) {
                let ways = threshold.next() * &shared;
                for (chosen, sides, factor) in &terms {
                    let row = keep * t + above + sides - chosen * (t + 1);
                    if row < rows {
                        let add = if chosen % 2 == 1 {
                            words::add_product::<true>
                        } else {
                            words::add_product::<false>
                        };
                        add(table.row(row), factor.as_words(), ways.as_words());
                    }
                }
            }
        }
        if above > 0 {
            table.accumulate();
        }
        budget.spend(round)?;
    }
    Ok(Distribution::from_run(
        kinds[0].faces.min() * keep as i64,
        table.rows().map(words::to_count),
        kind::total_of(kinds),
    ))
}

fn bands(sizes: &[(usize, usize)], keep: usize, budget: &mut Budget) -> Result<Vec<Band>> {
    let (mut bands, mut first, mut smaller) = (Vec::new(), 0, UBig::ONE);
    for (i, &(sides, count)) in sizes.iter().enumerate() {
        let dice: usize = sizes[i..].iter().map(|&(_, count)| count).sum();
        if dice < keep {
            break;
        }
        let mut thresholds = Vec::with_capacity(sides - first);
        for below in first..sides {
            thresholds.push(Threshold::new(UBig::ONE, &below.into(), dice - keep, &smaller));
            budget.spend(100.0 + 2.0 * Cost::of_product(dice as f64, dice as f64))?;
        }
        bands.push(Band { first, thresholds, dice, choices: choices(&sizes[i..], keep, budget)? });
        smaller *= UBig::from(sides).pow(count);
        first = sides;
    }
    Ok(bands)
}

fn choices(sizes: &[(usize, usize)], keep: usize, budget: &mut Budget) -> Result<Vec<BTreeMap<usize, UBig>>> {
    let mut choices = vec![BTreeMap::from([(0, UBig::ONE)])];
    for &(sides, count) in sizes {
        let mut next = vec![BTreeMap::<usize, UBig>::new(); keep];
        let mut ways = UBig::ONE;
        for more in 0..keep.min(count + 1) {
            for (sums, target) in choices.iter().zip(&mut next[more..]) {
                sums.iter().for_each(|(sum, earlier)| {
                    *target.entry(sum + more * sides).or_default() += earlier * &ways;
                });
                budget.spend(60.0 * sums.len() as f64)?;
            }
            ways = ways * (count - more) / (more + 1);
        }
        choices = next;
    }
    Ok(choices)
}

impl Band {
    /// The numerator for `above` dice over the threshold: a factor that all its terms share, and for each term the
    /// number of dice that gave their -x^(s-t), the sum of their sides, and its own factor.
    fn terms(&self, above: usize) -> (UBig, Vec<(usize, usize, UBig)>) {
        let all = binomial(self.dice as u64, above as u64);
        let mut terms = Vec::new();
        if let [(&sides, _)] = self.choices[1].iter().collect::<Vec<_>>()[..] {
            // With one size, C(n, j)·C(n - j, a - j) = C(n, a)·C(a, j), and the small factor makes for short products.
            let mut factor = UBig::ONE;
            for chosen in 0..=above {
                terms.push((chosen, chosen * sides, factor.clone()));
                factor = factor * (above - chosen) / (chosen + 1);
            }
            return (all, terms);
        }
        let mut others = all;
        for (chosen, sums) in self.choices[..=above].iter().enumerate() {
            terms.extend(sums.iter().map(|(&sides, ways)| (chosen, sides, ways * &others)));
            others = others * (above - chosen) / (self.dice - chosen);
        }
        (UBig::ONE, terms)
    }
}
