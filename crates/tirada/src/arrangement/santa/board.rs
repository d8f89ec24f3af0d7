//! Who may give to whom, and the plainest method: names from a hat, starting again at the first broken rule.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::Santa;
use crate::arrangement::effort::STEP;
use crate::arrangement::paths::Hat;
use crate::arrangement::{check_people, disjoint, outside};
use crate::error::Result;
use crate::random::Throws;

pub(super) struct Board {
    people: Vec<Person>,
    /// Of two people or more, who may be in several.
    pub(super) groups: Vec<Vec<usize>>,
    pub(super) no_swaps: bool,
    pub(super) circle: bool,
}

/// Each list is in rising order.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Person {
    groups: SmallVec<[u32; 2]>,
    never_to: SmallVec<[u32; 2]>,
    never_from: SmallVec<[u32; 2]>,
}

impl Board {
    pub(super) fn new(santa: &Santa) -> Result<Self> {
        check_people(santa.people, santa.groups.iter().flatten().chain(santa.never.iter().flatten()))?;
        let mut groups: Vec<Vec<usize>> =
            santa.groups.iter().filter(|group| group.len() > 1).cloned().collect();
        groups.sort();
        groups.dedup();
        let mut people = vec![Person::default(); santa.people];
        for (group, members) in groups.iter().enumerate() {
            members.iter().for_each(|&person| people[person].groups.push(group as u32));
        }
        // A circle of three or more has no swaps anyway.
        let no_swaps = santa.no_swaps && !(santa.circle && santa.people > 2);
        let mut board = Self { people, groups, no_swaps, circle: santa.circle };
        let mut never = santa.never.clone();
        never.sort_unstable();
        for [giver, receiver] in never {
            if board.allows(giver, receiver) {
                board.people[giver].never_to.push(receiver as u32);
                board.people[receiver].never_from.push(giver as u32);
            }
        }
        Ok(board)
    }

    pub(super) fn len(&self) -> usize {
        self.people.len()
    }

    #[inline]
    pub(super) fn allows(&self, giver: usize, receiver: usize) -> bool {
        let (from, to) = (&self.people[giver], &self.people[receiver]);
        giver != receiver
            && !from.groups.iter().any(|group| to.groups.contains(group))
            && from.never_to.binary_search(&(receiver as u32)).is_err()
    }

    /// An upper bound on the people, oneself included, whom anybody may not give to or get from.
    pub(super) fn most_barred(&self) -> usize {
        let barred = |person: &Person| {
            let mates: usize = person.groups.iter().map(|&group| self.groups[group as usize].len() - 1).sum();
            1 + mates + person.never_to.len().max(person.never_from.len())
        };
        self.people.iter().map(barred).max().unwrap_or(0)
    }

    pub(super) fn has_groups(&self) -> bool {
        !self.groups.is_empty()
    }

    /// Whether groups that share nobody, and perhaps one circle, are all the rules.
    pub(super) fn has_only_households(&self) -> bool {
        !self.no_swaps
            && self.people.iter().all(|person| person.groups.len() < 2 && person.never_to.is_empty())
    }

    /// Everybody once, in groups within which nobody may give. One who is in no group is a household of one.
    pub(super) fn households(&self) -> Vec<Vec<usize>> {
        let mut households = disjoint(&self.groups, self.len());
        households.extend(outside(&households, self.len()).into_iter().map(|person| vec![person]));
        households
    }

    /// The people whom the rules treat alike.
    pub(super) fn classes(&self) -> Vec<Vec<usize>> {
        let mut classes: IndexMap<&Person, Vec<usize>, FxBuildHasher> = IndexMap::default();
        self.people.iter().enumerate().for_each(|(at, person)| classes.entry(person).or_default().push(at));
        classes.into_values().collect()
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
