//! Teams that are balanced by a column of numbers: by their sums, or by bands where that is too tight.

use std::time::Duration;

use tirada::arrangement::Teams;
use tirada::{Budget, ErrorKind, Throws};

use crate::list::{Values, lone_number};
use crate::message::Message;
use crate::refusal::Refusal;

/// What is written in place of the greatest difference, in either language.
const BANDS: [&str; 2] = ["bands", "franjas"];

/// The time limit of a trial draw, which takes a fraction of it. What that finds, a real draw all but surely does.
const TRIAL: Duration = Duration::from_secs(2);

/// The teams with the rule, and its sentence.
pub(super) fn balanced(teams: Teams, column: &Values, text: &str) -> Result<(Teams, Message), Refusal> {
    let (values, heading) = (column.numbers()?, &column.heading);
    if BANDS.contains(&text.trim().to_lowercase().as_str()) {
        return Ok((teams.balance_by_bands(values), message!("rule-bands", column = heading)));
    }
    let within = lone_number(text).filter(|within| !within.is_negative());
    let within = within.ok_or_else(|| refusal!("error-bad-within", text = text))?;
    Ok((teams.balance(values, within), message!("rule-balance", column = heading, within = text.trim())))
}

/// Offers bands where a `column`'s sums are too tight, if a trial draw with them and the other rules succeeds.
pub(super) fn offering_bands(refusal: Refusal, teams: &Teams, column: Option<&Values>) -> Refusal {
    let can_be_drawn = |column: &&Values| {
        let Ok(banded) = column.numbers().map(|values| teams.clone().balance_by_bands(values)) else {
            return false;
        };
        banded != *teams
            && banded.draw(&mut Throws::seeded(""), &mut Budget::new().with_time_limit(Some(TRIAL))).is_ok()
    };
    match column.filter(|_| refusal.code() == ErrorKind::TooTight.code()).filter(can_be_drawn) {
        Some(column) => refusal.reworded(message!("sums-too-tight", column = &column.heading)),
        None => refusal,
    }
}
