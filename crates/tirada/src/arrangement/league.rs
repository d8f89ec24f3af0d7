//! A league: one fixed schedule, whose numbers are drawn by lot.

use super::paths::Hat;
use crate::error::{ErrorKind, Result};
use crate::random::Throws;

/// With return games, these have a million matches.
const MOST_PEOPLE: usize = 1000;

/// Everyone meets everyone, in the fewest rounds, with home and away differing by at most one.
///
/// ```
/// use tirada::Throws;
/// use tirada::arrangement::League;
///
/// let rounds = League::new(5).twice().draw(&mut Throws::seeded("autumn"))?;
/// assert_eq!((rounds.len(), rounds[0].len()), (10, 2));
/// # Ok::<(), tirada::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct League {
    people: usize,
    twice: bool,
}

impl League {
    /// Each pair meets once.
    pub fn new(people: usize) -> Self {
        Self { people, twice: false }
    }

    /// Adds the return games, in the same order.
    pub fn twice(self) -> Self {
        Self { twice: true, ..self }
    }

    /// The matches of each round, home first. Of an odd number of people, one rests in each round.
    ///
    /// # Errors
    ///
    /// With fewer than two people, or more than a thousand.
    pub fn draw(&self, throws: &mut Throws) -> Result<Vec<Vec<[usize; 2]>>> {
        if self.people < 2 {
            return Err(ErrorKind::NoOpponent.into());
        } else if self.people > MOST_PEOPLE {
            return Err(ErrorKind::LeagueTooLarge { limit: MOST_PEOPLE }.into());
        }
        let mut hat = Hat::new((0..self.people).collect());
        let owners: Vec<usize> = (0..self.people).map(|_| hat.take(throws)).collect::<Result<_>>()?;
        // De Werra's schedule: an odd number stand in a ring, and any other in its middle. Each round turns the ring by
        // one, and home and away alternate along it.
        let ring = self.people - 1 + self.people % 2;
        let round = |round: usize| {
            let turned =
                |sides: [usize; 2], is_turned: bool| if is_turned { [sides[1], sides[0]] } else { sides };
            let middle = (ring < self.people).then(|| turned([round, ring], round % 2 == 1));
            let across = (1..=ring / 2)
                .map(|far| turned([(round + far) % ring, (round + ring - far) % ring], far % 2 == 0));
            middle
                .into_iter()
                .chain(across)
                .map(|sides| sides.map(|number| owners[number]))
                .collect::<Vec<_>>()
        };
        let returns = (0..ring)
            .filter(|_| self.twice)
            .map(|own| round(own).into_iter().map(|[home, away]| [away, home]).collect());
        Ok((0..ring).map(round).chain(returns).collect())
    }
}
