//! Readings of which some are of poker hands.

use dashu_int::UBig;

use super::hand::Hand;
use super::joint;
use super::reading::{Reading, What};
use super::spread::Case;
use super::view::{Form, View};
use crate::budget::Budget;
use crate::error::Result;
use crate::notation::packs::{poker_card, poker_cards};
use crate::notation::value::Value;
use crate::odds::Odds;
use crate::pool::poker::{self, Cards, Holding};

/// The odds of what several readings give together. Unless all are of known cards and deals from one pack, the poker
/// hands are listed.
pub(super) fn solve(readings: &[Reading], budget: &mut Budget) -> Result<Odds<Vec<Case>>> {
    for reading in readings.iter().filter(|reading| reading.what == What::Poker) {
        reading.views[0].faces(budget)?.iter().try_for_each(|card| poker_card(card).map(drop))?;
    }
    if let Some(odds) = by_dealing(readings, budget)? {
        return Ok(odds);
    }
    let listed = |reading: &Reading| Reading {
        what: if reading.what == What::Poker { What::Members } else { reading.what },
        ..reading.clone()
    };
    let read = |cases: &Vec<Case>, budget: &mut Budget| {
        budget.spend(200.0)?;
        let one = |(case, reading): (&Case, &Reading)| match case {
            Case::Hand(hand) if reading.what == What::Poker => {
                Ok(Reading::of(What::Poker, hand.clone()).known()?.unwrap_or(case.clone()))
            }
            Case::Hand(_) | Case::Value(_) | Case::Again(_) | Case::Absent(_) => Ok(case.clone()),
        };
        cases.iter().zip(readings).map(one).collect()
    };
    joint::solve(&readings.iter().map(listed).collect::<Vec<_>>(), budget)?.into_mapped(read, budget)
}

fn cards(hand: &Hand, held: Cards) -> Result<Cards> {
    poker_cards(hand.members().iter().map(|(card, copies)| (card, *copies)), held)
}

fn by_dealing(readings: &[Reading], budget: &mut Budget) -> Result<Option<Odds<Vec<Case>>>> {
    // Each deal, with its pack and the deals before it.
    let (mut deals, mut holdings): (Vec<(&View, &Hand, Vec<&View>)>, _) = (Vec::new(), Vec::new());
    for reading in readings {
        let (mut holding, mut parts) = (Holding { known: 0, deals: 0 }, vec![&reading.views[0]]);
        while let Some(part) = parts.pop() {
            if reading.what != What::Poker {
                return Ok(None);
            } else if let Form::Union(all) = part.form() {
                parts.extend(all);
            } else if let Some(known) = part.known() {
                holding.known = cards(known, holding.known)?;
            } else if let Form::Deal(_, from, _) = part.form()
                && let Some((pack, earlier)) = from.rest_of_pack()
            {
                let place = deals.iter().position(|(deal, ..)| *deal == part).unwrap_or(deals.len());
                deals.extend((place == deals.len()).then_some((part, pack, earlier)));
                if place >= u64::BITS as usize || holding.deals >> place & 1 == 1 {
                    return Ok(None);
                }
                holding.deals |= 1 << place;
            } else {
                return Ok(None);
            }
        }
        holdings.push(holding);
    }
    let Some((last, pack, earlier)) = deals.iter().max_by_key(|(.., earlier)| earlier.len()) else {
        return Ok(None);
    };
    let (Ok(all), true) =
        (cards(pack, 0), deals.iter().all(|(deal, ..)| deal == last || earlier.contains(deal)))
    else {
        return Ok(None);
    };
    // A known card that is also in the pack can be dealt to the same hand.
    holdings
        .iter()
        .filter(|holding| holding.deals != 0)
        .try_for_each(|holding| cards(pack, holding.known).map(drop))?;
    let sizes: Vec<u32> = deals.iter().map(|(deal, ..)| deal.size().unwrap_or(0) as u32).collect();
    let mut ways = poker::odds(all, &sizes, &holdings, budget)?;
    ways.sort_unstable();
    let total: UBig = ways.iter().map(|(_, ways)| ways).sum();
    let cases =
        |all: &[u16]| all.iter().map(|&strength| Case::Value(Value::Whole(strength.into()))).collect();
    Ok(Some(Odds::distinct(ways.into_iter().map(|(all, ways)| (cases(&all), ways)).collect(), total)))
}
