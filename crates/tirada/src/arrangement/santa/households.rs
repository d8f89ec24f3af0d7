//! Draws exactly among the assignments in which nobody gives within their household, however large those are.
//!
//! Households come in one at a time. Of the people who are in, as many still lack a receiver as lack a giver, and that
//! number, the *open* one, is all that the rest depends on. Each newcomer gives to an open receiver or stays open,
//! and gets from an open giver or stays open.
//!
//! The open people may not give to each other, so they act as one more household. By Even and Gillis, the ways for some
//! households are the integral of the product of their Laguerre polynomials against e^-x. The three-term recurrence of
//! those polynomials then gives the ways to finish with small multiplications alone.

use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};

use super::board::Board;
use crate::arrangement::effort::Effort;
use crate::arrangement::paths::{choose, digit, holder};
use crate::budget::Cost;
use crate::error::{ErrorKind, Result};
use crate::exact::binomial;
use crate::random::Throws;

pub(super) struct Households {
    households: Vec<Vec<usize>>,
    /// Before each household and after the last: the ways to finish, for each open number.
    completions: Vec<Vec<UBig>>,
}

impl Households {
    pub(super) fn new(board: &Board, effort: &mut Effort) -> Result<Self> {
        let (households, people) = (board.households(), board.len());
        let bits = |later: usize| later as f64 * (people as f64).log2();
        let work = |later: usize| (later.min(people - later) + 1) as f64 * (150.0 + bits(later) / 12.0);
        effort.foresee((1..=people).map(work).sum())?;
        let (mut completions, mut later) = (vec![vec![UBig::ONE]], 0);
        for household in households.iter().rev() {
            let mut ways: Vec<IBig> =
                completions[completions.len() - 1].iter().cloned().map(IBig::from).collect();
            let mut earlier = Vec::new();
            for member in 0..household.len() {
                later += 1;
                effort.spend(work(later))?;
                let next = with_member(&ways, &earlier, member, later.min(people - later));
                earlier = std::mem::replace(&mut ways, next);
            }
            effort.hold(ways.len() as f64 * Cost::bytes_of_count(bits(later)))?;
            completions.push(ways.into_iter().map(UnsignedAbs::unsigned_abs).collect());
        }
        completions.reverse();
        if completions[0][0].is_zero() {
            return Err(ErrorKind::Impossible.into());
        }
        Ok(Self { households, completions })
    }

    /// One assignment, if it keeps the board's other rules too.
    pub(super) fn try_once(
        &self,
        board: &Board,
        throws: &mut Throws,
        work: &mut f64,
    ) -> Result<Option<Vec<usize>>> {
        let mut number = throws.below_any(&self.completions[0][0])?;
        let (mut givers, mut receivers) = (Vec::new(), Vec::new());
        let mut receiver_of = vec![0; board.len()];
        for (household, completions) in self.households.iter().zip(&self.completions[1..]) {
            let (size, bits) = (household.len() as f64, number.bit_len() as f64);
            *work += size * (600.0 + bits / 4.0 + size * (30.0 + size / 2.0 + bits / 40.0));
            let Some([giving, getting]) = links(household.len(), givers.len(), completions, &mut number)
            else {
                return Ok(None);
            };
            let mut part = |count: usize| {
                choose(household, count, digit(&mut number, &binomial(household.len() as u64, count as u64)))
            };
            let ([giving, open_givers], [getting, open_receivers]) = (part(giving), part(getting));
            let mut take = |open: &mut Vec<usize>| {
                open.swap_remove(usize::try_from(digit(&mut number, &open.len().into())).unwrap_or_default())
            };
            giving.into_iter().for_each(|giver| receiver_of[giver] = take(&mut receivers));
            getting.into_iter().for_each(|receiver| receiver_of[take(&mut givers)] = receiver);
            givers.extend(open_givers);
            receivers.extend(open_receivers);
        }
        Ok(board.accepts(&receiver_of).then_some(receiver_of))
    }
}

/// The ways to finish for each open number up to `most`, once a household of `size` has one more member. `ways` are
/// those with `size` members, and `earlier` those with one fewer.
fn with_member(ways: &[IBig], earlier: &[IBig], size: usize, most: usize) -> Vec<IBig> {
    let times =
        |all: &[IBig], open: usize, factor: i64| all.get(open).map_or(IBig::ZERO, |ways| ways * factor);
    // x L(k) = L(k + 1) + (2k + 1) L(k) + k² L(k - 1), used once for the open number and once for the size.
    let one = |open: usize| {
        let (k, s) = (open as i64, size as i64);
        times(ways, open + 1, 1) + times(ways, open, 2 * (k - s)) + times(ways, open.wrapping_sub(1), k * k)
            - times(earlier, open, s * s)
    };
    (0..=most).map(one).collect()
}

/// How many of a household give to open people, and how many get from them, in the assignment that has some number.
fn links(size: usize, open: usize, completions: &[UBig], number: &mut UBig) -> Option<[usize; 2]> {
    let most = size.min(open);
    // For each count: which members they are, times whom they are joined to.
    let mut one_way = vec![UBig::ONE];
    for count in 0..most {
        one_way.push(&one_way[count] * (size - count) * (open - count) / (count + 1));
    }
    let one_way = &one_way;
    let splits = |links: usize| {
        let giving = links.saturating_sub(most)..=links.min(most);
        giving.map(move |giving| ([giving, links - giving], &one_way[giving] * &one_way[links - giving]))
    };
    let totals = (0..=2 * most).filter_map(|links| {
        let later = completions.get(open + size - links)?;
        Some(((links, later), splits(links).map(|(_, ways)| ways).sum::<UBig>() * later))
    });
    let (links, later) = holder(number, totals)?;
    holder(number, splits(links).map(|(split, ways)| (split, ways * later)))
}
