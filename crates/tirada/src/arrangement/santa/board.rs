//! Who may give to whom, and the plainest method: names from a hat, starting again at the first broken rule.

use super::Santa;
use crate::arrangement::effort::STEP;
use crate::arrangement::model::{Person, Roster};
use crate::arrangement::paths::Hat;
use crate::arrangement::{disjoint, outside};
use crate::error::{ErrorKind, Result};
use crate::random::Throws;

pub(super) struct Board {
    pub(super) roster: Roster,
    pub(super) no_swaps: bool,
    pub(super) circle: bool,
}

impl Board {
    pub(super) fn new(&Santa { ref model, no_swaps, circle }: &Santa) -> Result<Self> {
        model.check([])?;
        if let Some(&[_, person]) = model.never.iter().find(|[_, receiver]| *receiver >= model.people) {
            return Err(ErrorKind::NoSuchPerson { person, people: model.people }.into());
        }
        // A circle of three or more has no swaps anyway.
        Ok(Self {
            roster: Roster::new(model, true),
            no_swaps: no_swaps && !(circle && model.people > 2),
            circle,
        })
    }

    pub(super) fn len(&self) -> usize {
        self.roster.people().len()
    }

    #[inline]
    pub(super) fn allows(&self, giver: usize, receiver: usize) -> bool {
        self.roster.may_meet(giver, receiver) && self.roster.may_have(giver, receiver)
    }

    /// An upper bound on the people, oneself included, whom anybody may not give to or get from.
    pub(super) fn most_barred(&self) -> usize {
        let barred = |person: &Person| {
            let mates: usize =
                person.groups.iter().map(|&group| self.roster.groups[group as usize].len() - 1).sum();
            1 + mates + person.never.len().max(person.never_from.len())
        };
        self.roster.people().iter().map(barred).max().unwrap_or(0)
    }

    pub(super) fn has_groups(&self) -> bool {
        !self.roster.groups.is_empty()
    }

    /// Whether groups that share nobody, and perhaps one circle, are all the rules.
    pub(super) fn has_only_households(&self) -> bool {
        !self.no_swaps
            && self.roster.people().iter().all(|person| person.groups.len() < 2 && person.never.is_empty())
    }

    /// Everybody once, in groups within which nobody may give. One who is in no group is a household of one.
    pub(super) fn households(&self) -> Vec<Vec<usize>> {
        let mut households = disjoint(&self.roster.groups, self.len());
        households.extend(outside(&households, self.len()).into_iter().map(|person| vec![person]));
        households
    }

    /// Whether each person's receiver, all different, keeps every rule.
    pub(super) fn accepts(&self, receivers: &[usize]) -> bool {
        let is_fine = |(giver, &receiver): (usize, &usize)| {
            self.allows(giver, receiver) && !(self.no_swaps && receivers[receiver] == giver)
        };
        let round = || std::iter::successors(Some(receivers[0]), |&at| (at != 0).then(|| receivers[at]));
        receivers.iter().enumerate().all(is_fine) && (!self.circle || round().count() == self.len())
    }

    /// One try, with a hat that holds everybody.
    pub(super) fn try_from_hat(
        &self,
        hat: &mut Hat<usize>,
        throws: &mut Throws,
        work: &mut f64,
    ) -> Result<Option<Vec<usize>>> {
        hat.refill();
        for place in 0..self.len() {
            let drawn = hat.take(throws)?;
            *work += STEP;
            // For a circle the hat gives the order of the seats, and otherwise the receiver of each giver in turn.
            let is_fine = if self.circle {
                place == 0 || self.allows(hat.taken()[place - 1], drawn)
            } else {
                self.allows(place, drawn) && !(self.no_swaps && hat.taken().get(drawn) == Some(&place))
            };
            if !is_fine {
                return Ok(None);
            }
        }
        let mut receivers = hat.taken().to_vec();
        if self.circle {
            let seats = hat.taken();
            seats
                .iter()
                .zip(seats.iter().cycle().skip(1))
                .for_each(|(&giver, &next)| receivers[giver] = next);
        }
        Ok(self.accepts(&receivers).then_some(receivers))
    }
}
