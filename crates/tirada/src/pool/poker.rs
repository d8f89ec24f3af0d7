//! Poker hands: the strength of some cards, and the odds of the strengths of hands that share deals.

use dashu_int::UBig;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::budget::{Budget, Claim, Cost, SLOT};
use crate::error::Result;

/// Some of the 52 cards: 16 bits for each suit, and in those a bit for each rank, from the two up to the ace.
pub(crate) type Cards = u64;

/// The sizes of hand that have a strength.
pub(crate) const SIZES: std::ops::RangeInclusive<u64> = 5..=7;

/// Each kind of hand, with the strength just below its weakest.
pub(crate) const KINDS: [(&str, u16); 9] = [
    ("high card", 0),
    ("pair", 1277),
    ("two pairs", 4137),
    ("three of a kind", 4995),
    ("straight", 5853),
    ("flush", 5863),
    ("full house", 7140),
    ("four of a kind", 7296),
    ("straight flush", 7452),
];

const RANKS: u32 = 0x1fff;
/// The two of every suit.
const TWOS: Cards = 0x0001_0001_0001_0001;
/// The straight from the ace to the five.
const WHEEL: u32 = 0x100f;
const HAND_WORK: f64 = 30.0;

/// `CHOOSE[n][k]` is n over k.
const CHOOSE: [[u16; 6]; 14] = {
    let (mut table, mut cell) = ([[1, 0, 0, 0, 0, 0]; 14], 0);
    while cell < 13 * 5 {
        let (n, k) = (1 + cell / 5, 1 + cell % 5);
        table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
        cell += 1;
    }
    table
};

/// `rank` is 1 for an ace, and `suit` is from 0 to 3.
pub(crate) fn card(rank: u32, suit: u32) -> Cards {
    1 << (16 * suit + (rank + 11) % 13)
}

/// The place of a strength's kind among [`KINDS`].
pub(crate) fn kind(strength: i64) -> usize {
    KINDS.partition_point(|&(_, below)| i64::from(below) < strength) - 1
}

fn suit(cards: Cards, suit: u32) -> u32 {
    (cards >> (16 * suit)) as u32 & RANKS
}

/// The highest so many of some ranks.
fn highest(mut ranks: u32, count: u32) -> u32 {
    (count..ranks.count_ones()).for_each(|_| ranks &= ranks - 1);
    ranks
}

/// How many sets of as many ranks are weaker, among those that have none of the ranks that are `taken`.
fn weaker(mut ranks: u32, taken: u32) -> u16 {
    let (mut weaker, mut size) = (0, 0);
    while ranks != 0 {
        let below = (ranks & ranks.wrapping_neg()) - 1;
        size += 1;
        weaker += CHOOSE[(below & !taken).count_ones() as usize][size];
        ranks &= ranks - 1;
    }
    weaker
}

/// The strength of different ranks, as the straight or else as the plain hand of these kinds.
fn of_different_ranks(ranks: u32, [plain, straight]: [usize; 2]) -> u16 {
    let with_low_ace = ranks << 1 | ranks >> 12;
    let starts = (0..5).fold(u32::MAX, |starts, step| starts & with_low_ace >> step);
    if starts != 0 {
        return KINDS[straight].1 + 1 + starts.ilog2() as u16;
    }
    // The straights that would count among the weaker sets are those with a lower top card, and perhaps the wheel.
    let five = highest(ranks, 5);
    KINDS[plain].1 + 1 + weaker(five, 0) - (five.ilog2() as u16 - 4) - u16::from(five > WHEEL)
}

fn by_ranks_alone(cards: Cards) -> u16 {
    let [a, b, c, d] = [0, 1, 2, 3].map(|number| suit(cards, number));
    let (any, fours) = (a | b | c | d, a & b & c & d);
    let (twos, threes) = ((a & b) | (c & d) | ((a | b) & (c | d)), (a & b & (c | d)) | (c & d & (a | b)));
    // A set of ranks, and some others beside it.
    let made = |kind: usize, set: u32, others: u32, count: u32| {
        let choices = CHOOSE[13 - set.count_ones() as usize][count as usize];
        KINDS[kind].1 + 1 + weaker(set, 0) * choices + weaker(highest(others & !set, count), set)
    };
    if fours != 0 {
        return made(7, fours, any, 1);
    } else if threes != 0 && twos.count_ones() > 1 {
        return made(6, highest(threes, 1), twos, 1);
    }
    let different = if any.count_ones() >= 5 { of_different_ranks(any, [0, 4]) } else { 0 };
    different.max(match twos.count_ones() {
        0 => 0,
        _ if threes != 0 => made(3, threes, any, 2),
        1 => made(1, twos, any, 3),
        _ => made(2, highest(twos, 2), any, 1),
    })
}

fn as_a_flush(cards: Cards, number: u32) -> u16 {
    let ranks = suit(cards, number);
    if ranks.count_ones() >= 5 { of_different_ranks(ranks, [5, 8]) } else { 0 }
}

/// That of the best five of five to seven cards, from 1 to 7,462.
pub(crate) fn strength(cards: Cards) -> u16 {
    (0..4).map(|number| as_a_flush(cards, number)).fold(by_ranks_alone(cards), u16::max)
}

/// Some cards that are known, and a bit for each deal that joins them.
#[derive(Clone, Copy)]
pub(crate) struct Holding {
    pub(crate) known: Cards,
    pub(crate) deals: u64,
}

type Strengths = SmallVec<[u16; 8]>;

/// The ways to each list of strengths, one for each holding. `sizes` are those of the deals, all from one pack.
pub(crate) fn odds(
    pack: Cards,
    sizes: &[u32],
    holdings: &[Holding],
    budget: &mut Budget,
) -> Result<Vec<(Strengths, UBig)>> {
    // Deals that go to the same holdings are as one, and the order of deals makes no difference.
    let mut lots: Vec<(u32, Vec<bool>)> = Vec::new();
    for (deal, &size) in sizes.iter().enumerate() {
        let takers: Vec<bool> = holdings.iter().map(|holding| holding.deals >> deal & 1 == 1).collect();
        match lots.iter_mut().find(|(_, known)| *known == takers) {
            Some(lot) => lot.0 += size,
            None => lots.extend(takers.contains(&true).then_some((size, takers))),
        }
    }
    lots.sort();
    let sets = |cards: u32, size: u32| {
        (0..size).map(|taken| f64::from(cards - taken) / f64::from(taken + 1)).product::<f64>()
    };
    let deals: f64 = lots.iter().map(|lot| sets(pack.count_ones(), lot.0)).product();
    // Going by ranks spares about nine tenths of the last deal.
    budget.admit(Cost::work(deals / 20.0 * HAND_WORK * holdings.len() as f64))?;
    let mut dealer = Dealer { ways: FxHashMap::default(), claim: Claim::default(), budget };
    dealer.deal(pack, &lots, &holdings.iter().map(|holding| holding.known).collect::<Vec<_>>())?;
    Ok(dealer
        .ways
        .into_iter()
        .filter(|&(_, ways)| ways > 0)
        .map(|(all, ways)| (all, (ways as u64).into()))
        .collect())
}

struct Dealer<'d, 'b> {
    ways: FxHashMap<Strengths, i64>,
    claim: Claim,
    budget: &'d mut Budget<'b>,
}

impl Dealer<'_, '_> {
    fn deal(&mut self, pack: Cards, lots: &[(u32, Vec<bool>)], hands: &[Cards]) -> Result<()> {
        let Some(((size, takers), later)) = lots.split_first() else {
            return self.count(hands.iter().map(|&hand| strength(hand)).collect(), 1);
        };
        let given = |dealt: Cards| {
            hands.iter().zip(takers).map(move |(&hand, &takes)| if takes { hand | dealt } else { hand })
        };
        let for_a_flush = |number: u32| {
            let held = hands
                .iter()
                .zip(takers)
                .filter(|(_, takes)| **takes)
                .map(|(&hand, _)| suit(hand, number).count_ones());
            5u32.saturating_sub(held.max().unwrap_or(0))
        };
        let mut needs = [0, 1, 2, 3].map(for_a_flush);
        needs.sort_unstable();
        if !later.is_empty() || needs[0] + needs[1] <= *size {
            return each_set(pack, *size, 0, &mut |dealt| {
                self.deal(pack & !dealt, later, &given(dealt).collect::<SmallVec<[_; 8]>>())
            });
        }
        // No deal makes flushes in two suits. So all are counted by their ranks, and those with a flush are then put right.
        let by_ranks = |dealt: Cards| -> Strengths {
            given(dealt)
                .zip(takers)
                .map(|(hand, &takes)| if takes { by_ranks_alone(hand) } else { strength(hand) })
                .collect()
        };
        each_set_of_ranks(pack, *size, (0, 1), &mut |dealt, ways| self.count(by_ranks(dealt), ways))?;
        for number in 0..4 {
            let suited = pack & Cards::from(RANKS) << (16 * number);
            for count in for_a_flush(number)..=*size {
                each_set(suited, count, 0, &mut |flush| {
                    each_set_of_ranks(pack & !suited, size - count, (flush, 1), &mut |dealt, ways| {
                        let plain = by_ranks(dealt);
                        self.count(
                            given(dealt)
                                .zip(&plain)
                                .map(|(hand, &plain)| as_a_flush(hand, number).max(plain))
                                .collect(),
                            ways,
                        )?;
                        self.count(plain, -ways)
                    })
                })?;
            }
        }
        Ok(())
    }

    fn count(&mut self, strengths: Strengths, ways: i64) -> Result<()> {
        self.budget.spend(HAND_WORK * strengths.len() as f64)?;
        *self.ways.entry(strengths).or_default() += ways;
        self.claim.set(2.0 * SLOT * self.ways.len() as f64, self.budget)
    }
}

fn each_set(
    mut pack: Cards,
    size: u32,
    dealt: Cards,
    take: &mut dyn FnMut(Cards) -> Result<()>,
) -> Result<()> {
    if size == 0 {
        return take(dealt);
    }
    while pack != 0 {
        let card = pack & pack.wrapping_neg();
        pack ^= card;
        each_set(pack, size - 1, dealt | card, take)?;
    }
    Ok(())
}

/// One set of cards for each way that the ranks can fall, with the number of sets that it stands for.
fn each_set_of_ranks(
    mut pack: Cards,
    size: u32,
    (dealt, ways): (Cards, i64),
    take: &mut dyn FnMut(Cards, i64) -> Result<()>,
) -> Result<()> {
    if size == 0 {
        return take(dealt, ways);
    }
    while pack != 0 {
        let mut alike = pack & TWOS << (pack.trailing_zeros() % 16);
        let (copies, mut dealt) = (alike.count_ones(), dealt);
        pack ^= alike;
        for taken in 1..=copies.min(size) {
            dealt |= alike & alike.wrapping_neg();
            alike &= alike - 1;
            each_set_of_ranks(
                pack,
                size - taken,
                (dealt, ways * i64::from(CHOOSE[copies as usize][taken as usize])),
                take,
            )?;
        }
    }
    Ok(())
}
