//! Each entry's chance of being among those drawn, when nobody is drawn twice.
//!
//! Give each entry an exponential clock whose rate is its weight: the clocks ring in the order of the draw. An entry is
//! among k of n if fewer than k others ring before it. By inclusion and exclusion that is a sum over the sets S of fewer
//! than k others, of (-1)^(k-1-|S|) C(n-2-|S|, k-1-|S|) times its weight over the total weight less that of S. So the sets
//! need only be counted by size and weight.

use std::collections::BTreeMap;

use dashu_int::ops::{BitTest, Gcd};
use dashu_int::{IBig, UBig};

use super::Draw;
use crate::budget::{Budget, Cost, SLOT};
use crate::error::Result;
use crate::exact::{Fraction, binomial};

/// For each size from 0, the number of sets of each weight.
type Sets = Vec<BTreeMap<UBig, IBig>>;

/// The work of adding to one count among the sets.
const ENTRY: f64 = 200.0;

impl Draw<'_> {
    /// Each entry's exact chance of being among those drawn.
    ///
    /// ```
    /// use tirada::{Budget, Draw, Weights};
    ///
    /// let tickets = Weights::new(&[5, 3, 1, 1].map(Into::into))?;
    /// assert_eq!(Draw::new(&tickets, 2)?.chances(&mut Budget::new())?[0], "52/63".parse()?);
    /// # Ok::<(), tirada::Error>(())
    /// ```
    pub fn chances(&self, budget: &mut Budget) -> Result<Vec<Fraction>> {
        let (entries, eligible) = (self.weights.entries() as f64, self.weights.eligible());
        budget.admit(Cost { outcomes: 0.0, bytes: 64.0 * entries, work: 100.0 * entries })?;
        let mut alike: BTreeMap<UBig, u64> = BTreeMap::new();
        let weights = || self.weights.lowest_terms().map(|weight| weight.0);
        weights()
            .filter(|weight| !weight.is_zero())
            .for_each(|weight| *alike.entry(weight).or_default() += 1);
        let chances = if alike.len() == 1 || self.count == 0 || self.count as u64 == eligible {
            alike.keys().map(|weight| (weight, Fraction::of(self.count, eligible))).collect()
        } else {
            self.by_weight(&alike, budget)?
        };
        let bits = chances.values().map(|chance| chance.denominator().0.bit_len()).max().unwrap_or(0);
        budget.admit(Cost::bytes(entries * 2.0 * Cost::bytes_of_count(bits as f64)))?;
        Ok(weights().map(|weight| chances.get(&weight).cloned().unwrap_or_else(|| 0.into())).collect())
    }

    fn by_weight<'a>(
        &self,
        alike: &'a BTreeMap<UBig, u64>,
        budget: &mut Budget,
    ) -> Result<BTreeMap<&'a UBig, Fraction>> {
        let (total, entries, drawn) = (&self.weights.total().0, self.weights.eligible(), self.count as u64);
        let sets = sets(alike, self.count, budget)?;
        let mut rests: BTreeMap<&UBig, UBig> =
            sets.iter().flat_map(BTreeMap::keys).map(|sum| (sum, total - sum)).collect();
        let bits = rests.len() as f64 * total.bit_len() as f64;
        let work = (alike.len() + 4) as f64 * rests.len() as f64 * (drawn as f64 * ENTRY + bits / 32.0);
        budget.admit(Cost { outcomes: 0.0, bytes: rests.len() as f64 * bits / 16.0, work })?;
        // Over one denominator, each rest gives way to what it goes into that.
        let mut below = UBig::ONE;
        for rest in rests.values() {
            below *= rest / (&below).gcd(rest);
            budget.spend(bits / 16.0)?;
        }
        rests.values_mut().for_each(|rest| *rest = &below / &*rest);

        let mut chances = BTreeMap::new();
        for weight in alike.keys() {
            let (mut terms, mut smaller) = (BTreeMap::<&UBig, IBig>::new(), BTreeMap::new());
            for (size, all) in (0..).zip(&sets) {
                budget.spend(2.0 * ENTRY * all.len() as f64)?;
                let sign = if (drawn - 1 - size) % 2 == 0 { 1 } else { -1 };
                let factor = IBig::from(binomial(entries - 2 - size, drawn - 1 - size)) * sign;
                // The sets without this entry are all of them, less those that it makes of smaller ones.
                let mut with_it = BTreeMap::new();
                for (sum, ways) in all {
                    let without = ways - smaller.remove(sum).unwrap_or(IBig::ZERO);
                    *terms.entry(sum).or_default() += &without * &factor;
                    with_it.insert(sum + weight, without);
                }
                smaller = with_it;
            }
            budget.spend(terms.len() as f64 * bits / 32.0)?;
            let above: IBig = terms.into_iter().map(|(sum, term)| term * &rests[sum]).sum();
            chances.insert(weight, Fraction::of(above * weight, below.clone()));
        }
        Ok(chances)
    }
}

/// The sets of fewer than `sizes` entries, from how many entries have each weight.
fn sets(alike: &BTreeMap<UBig, u64>, sizes: usize, budget: &mut Budget) -> Result<Sets> {
    let mut sets: Sets = vec![BTreeMap::new(); sizes];
    sets[0].insert(UBig::ZERO, IBig::ONE);
    for (weight, &count) in alike {
        for size in (1..sizes).rev() {
            let (smaller, larger) = sets.split_at_mut(size);
            let mut choices = UBig::ONE;
            for taken in 1..=size.min(count as usize) {
                choices = choices * (count as usize + 1 - taken) / taken;
                budget.spend(ENTRY * (1 + smaller[size - taken].len()) as f64)?;
                for (sum, ways) in &smaller[size - taken] {
                    *larger[0].entry(sum + weight * taken).or_default() += ways * &choices;
                }
            }
            let held = sets[size].len() as f64 * size as f64;
            budget.admit(Cost::of_table(held, SLOT, size as f64 * 8.0))?;
        }
    }
    Ok(sets)
}
