//! The odds of a game as JSON and CSV.

use std::io::{self, Write};

use serde::Serialize;
use tirada::Fraction;

use super::{Details, OddsAnswer};
use crate::data::{Csv, Exact, decimal_field, text_field, write_json};
use crate::report::Note;

#[derive(Serialize)]
struct Json<'a> {
    players: Vec<Player<'a>>,
    tie: Exact<&'a Fraction>,
    #[serde(flatten)]
    details: DetailsJson<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    simulation: Option<SimulationJson<'a>>,
}

#[derive(Serialize)]
struct Player<'a> {
    pattern: &'a str,
    wins: Exact<&'a Fraction>,
    #[serde(flatten)]
    wait: Option<Wait>,
}

#[derive(Serialize)]
struct Wait {
    waits_alone: Option<Exact<Fraction>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum DetailsJson<'a> {
    Race { never: Exact<Fraction>, mean: Option<Exact<Fraction>>, variance: Option<Exact<Fraction>> },
    Cards { mean_tricks: Exact<&'a Fraction> },
}

#[derive(Serialize)]
struct SimulationJson<'a> {
    times: u64,
    wins: &'a [u64],
    ties: u64,
    throws: u64,
}

pub(super) fn json(answer: &OddsAnswer, notes: &[Note], out: &mut dyn Write) -> io::Result<()> {
    let odds = &answer.odds;
    let player = |i: usize| Player {
        pattern: &answer.patterns[i],
        wins: Exact(&odds.wins[i]),
        wait: odds.race().map(|race| Wait { waits_alone: race.waits_alone(i).map(Exact) }),
    };
    let details = match &odds.details {
        Details::Race(race) => DetailsJson::Race {
            never: Exact(race.never()),
            mean: race.mean().map(Exact),
            variance: race.variance().map(Exact),
        },
        Details::MeanTricks(mean) => DetailsJson::Cards { mean_tricks: Exact(mean) },
    };
    let simulation = answer.played.as_deref().map(|(times, played)| SimulationJson {
        times: *times,
        wins: &played.wins,
        ties: played.ties,
        throws: played.throws,
    });
    write_json(
        out,
        Json {
            players: (0..odds.wins.len()).map(player).collect(),
            tie: Exact(&odds.tie),
            details,
            simulation,
        },
        notes,
    )
}

pub(super) fn csv(answer: &OddsAnswer, out: &mut dyn Write) -> io::Result<()> {
    let (odds, played) = (&answer.odds, answer.played.as_deref().map(|(_, played)| played));
    let header = ["ending", "pattern", "chance", "decimal", "waits_alone", "observed"];
    let mut csv = Csv::new(out, &header[..if played.is_some() { 6 } else { 5 }])?;
    let mut row = |ending: &str,
                   pattern: &str,
                   chance: &Fraction,
                   wait: Option<Fraction>,
                   observed: Option<u64>| {
        let wait = wait.map(|wait| wait.to_string()).unwrap_or_default();
        let fields =
            [ending.into(), text_field(pattern), chance.to_string(), decimal_field(chance.to_f64()), wait];
        csv.row(fields.into_iter().chain(observed.map(|times| times.to_string())))
    };
    for (i, (pattern, wins)) in answer.patterns.iter().zip(&odds.wins).enumerate() {
        row(
            "win",
            pattern,
            wins,
            odds.race().and_then(|race| race.waits_alone(i)),
            played.map(|played| played.wins[i]),
        )?;
    }
    row("tie", "", &odds.tie, None, played.map(|played| played.ties))?;
    if let Some(race) = odds.race() {
        row("never", "", &race.never(), None, played.map(|_| 0))?;
    }
    csv.finish()
}
