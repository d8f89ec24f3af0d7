//! Teams that are balanced by a column of numbers: by their sums, or by bands where that is too tight.

use std::time::Duration;

use tirada::arrangement::Teams;
use tirada::{Budget, ErrorKind, Fraction, Throws};

use crate::list::{Values, lone_number};
use crate::message::Value;
use crate::refusal::Refusal;

/// What is written in place of the greatest difference, in either language.
const BANDS: [&str; 2] = ["bands", "franjas"];

/// The time limit of a trial draw, which takes a fraction of it. What that finds, a real draw all but surely does.
const TRIAL: Duration = Duration::from_secs(2);

/// What is asked of a column's sums.
pub(super) enum Balance {
    Bands,
    Within(Fraction),
    /// As close as the other rules let them be.
    Closest,
}

impl Balance {
    pub(super) fn read(text: &str) -> Result<Self, Refusal> {
        if text.trim().is_empty() {
            return Ok(Self::Closest);
        } else if BANDS.contains(&text.trim().to_lowercase().as_str()) {
            return Ok(Self::Bands);
        }
        let within = lone_number(text).filter(|within| !within.is_negative());
        within.map(Self::Within).ok_or_else(|| refusal!("error-bad-within", text = text))
    }
}

/// If no teams that keep the other rules are `within` a difference, the refusal that names the least there can be.
pub(super) fn too_close(others: &Teams, column: &Values, within: &Fraction) -> Option<Refusal> {
    let least = others
        .least_difference(column.numbers().ok()?, &mut Budget::new().with_time_limit(Some(TRIAL)))
        .ok()?;
    (least > *within).then(|| {
        let reason =
            message!("reason-least-difference", column = &column.heading, least = Value::Plain(least));
        Refusal::from(tirada::Error::from(ErrorKind::Impossible))
            .reworded(message!("impossible-because", reason = reason))
    })
}

/// Offers bands where a `column`'s sums are too tight, if a trial draw with them and the other rules succeeds.
pub(super) fn offering_bands(refusal: Refusal, teams: &Teams, column: Option<&Values>) -> Refusal {
    let can_be_drawn = |column: &&Values| {
        let Ok(banded) = column.numbers().map(|values| teams.clone().balance_by_bands(values)) else {
            return false;
        };
        banded.draw(&mut Throws::seeded(""), &mut Budget::new().with_time_limit(Some(TRIAL))).is_ok()
    };
    match column.filter(|_| refusal.code() == ErrorKind::TooTight.code()).filter(can_be_drawn) {
        Some(column) => refusal.reworded(message!("sums-too-tight", column = &column.heading)),
        None => refusal,
    }
}
