//! The best openings with a fair coin, where a pattern and its leading numbers are plain binary numbers.

use dashu_int::UBig;

use super::Openings;
use crate::budget::{Budget, Cost};
use crate::error::Result;
use crate::exact::Fraction;
use crate::penney::alphabet::{Alphabet, Pattern};

/// Past this length the best openings number in the millions.
const LONGEST_LISTED: usize = 24;

/// `length` is 3 or more.
pub(super) fn openings(alphabet: &Alphabet, length: usize, budget: &mut Budget) -> Result<Openings> {
    if length > LONGEST_LISTED {
        return csirik(alphabet, length, budget);
    }
    let (half, work) = (1u32 << (length - 1), 4.0 * length as f64);
    budget.admit(Cost::work(f64::from(half) * work))?;
    let leading = |a: u32, b: u32| -> u64 {
        let overlap = |k: usize| u32::from(a & ((1 << k) - 1) == b >> (length - k)) << (k - 1);
        (1..=length).map(overlap).sum::<u32>().into()
    };
    let compare = |a: (u64, u64), b: (u64, u64)| (a.0 * b.1).cmp(&(b.0 * a.1));
    // Only openings that start with heads are searched, since the others mirror them.
    let (mut best, mut least) = (Vec::new(), (1, 0));
    for a in 0..half {
        let own = leading(a, a);
        let replies = [a >> 1, a >> 1 | half].into_iter().filter(|&b| b != a);
        let odds = replies
            .map(|b| (own - leading(a, b), leading(b, b) - leading(b, a)))
            .max_by(|&a, &b| compare(a, b));
        match odds.map(|odds| (odds, compare(odds, least))) {
            Some((odds, order)) if order.is_lt() => (best, least) = (vec![a], odds),
            Some((_, order)) if order.is_eq() => best.push(a),
            _ => {}
        }
        budget.spend(work)?;
    }
    let write = |a: u32| alphabet.write(&(0..length).rev().map(|place| a >> place & 1).collect::<Pattern>());
    let openings = best.iter().copied().chain(best.iter().rev().map(|a| !a)).map(write).collect();
    Ok(Openings { openings, second_wins: Fraction::of(least.0, least.0 + least.1), complete: true })
}

/// H, then k - 3 T's, then HH, holds the second player to odds of 2^(k-1) + 1 to 2^(k-2) + 1.
fn csirik(alphabet: &Alphabet, length: usize, budget: &mut Budget) -> Result<Openings> {
    budget.admit(Cost { outcomes: 0.0, bytes: 50.0 * length as f64, work: 2000.0 * length as f64 })?;
    let write =
        |heads: u32| alphabet.write(&[vec![heads], vec![1 - heads; length - 3], vec![heads; 2]].concat());
    let (second, first) = ((UBig::ONE << (length - 1)) + 1u8, (UBig::ONE << (length - 2)) + 1u8);
    Ok(Openings {
        openings: vec![write(0), write(1)],
        second_wins: Fraction::of(second.clone(), second + first),
        complete: false,
    })
}
