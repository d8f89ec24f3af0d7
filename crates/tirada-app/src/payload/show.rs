//! What the page needs, beyond the names drawn, to reveal a draw to a room.

use serde::Serialize;
use tirada::Weights;
use tirada::internal::countdown;

use crate::list::Entrants;

/// More names than this cannot be read on a wheel.
const MOST_SLICES: usize = 48;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Show {
    /// Those who could be drawn. Of a long list, a few from all along it.
    names: Vec<String>,
    /// One for each place, or none where names roll by instead.
    wheels: Vec<Wheel>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Wheel {
    /// Each name's chance, given the places that were revealed before.
    slices: Vec<f32>,
    /// The slice of the winner, if one has been drawn.
    stop: Option<usize>,
}

impl Show {
    pub(crate) fn of_winners(names: &Entrants, weights: &Weights, winners: &[usize]) -> Self {
        let eligible = weights.lowest_terms().enumerate().filter(|(_, tickets)| !tickets.is_zero());
        let count = weights.eligible() as usize;
        // A long list of equal chances may be a range of numbers, which is never walked.
        let shown: Vec<usize> = if count == names.len() {
            few(0..count, count).collect()
        } else {
            few(eligible.map(|(entry, _)| entry), count).collect()
        };
        let wheel = |(chances, winner): (Vec<f64>, &usize)| Wheel {
            slices: shown.iter().map(|&entry| chances[entry] as f32).collect(),
            stop: shown.iter().position(|entry| entry == winner),
        };
        let chances = (count <= MOST_SLICES).then(|| countdown(weights, winners)).flatten();
        Self {
            wheels: chances.into_iter().flatten().zip(winners).map(wheel).collect(),
            names: shown.iter().map(|&entry| names.get(entry).into()).collect(),
        }
    }

    /// Before one of some equally likely people is drawn.
    pub(crate) fn of_waiting(names: &Entrants, waiting: &[usize]) -> Self {
        let count = waiting.len();
        let wheel = || Wheel { slices: vec![1.0 / count as f32; count], stop: None };
        Self {
            names: few(waiting.iter().copied(), count).map(|entry| names.get(entry).into()).collect(),
            wheels: (1..=MOST_SLICES).contains(&count).then(wheel).into_iter().collect(),
        }
    }
}

fn few(entries: impl Iterator<Item = usize>, count: usize) -> impl Iterator<Item = usize> {
    entries.step_by(count.div_ceil(MOST_SLICES).max(1))
}
