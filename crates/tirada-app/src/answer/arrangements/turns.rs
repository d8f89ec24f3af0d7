//! Calling on everyone once before anyone twice.

use std::io::{self, Write};
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tirada::{Budget, Draw, Throws, Weights};

use crate::data::{Csv, text_field, write_json};
use crate::list::{Called, Directory, Entrants, List, Repeats};
use crate::report::{Body, Note, Report, Show};
use crate::work::Work;
use crate::{Answer, ListInput, Refusal, Style};

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Turns {
    /// So far. Those who have left the list stay here.
    pub called: Vec<Called>,
    /// They are passed over, as if they had left the list.
    pub absent: Vec<String>,
}

/// How the turns stand, with no draw.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TurnsQuestion {
    pub(crate) list: ListInput,
    turns: Turns,
}

/// The latest round.
pub(crate) struct Round {
    list: Rc<List<Entrants>>,
    pub(crate) number: u32,
    pub(crate) called: Vec<Called>,
    standings: Vec<Standing>,
}

#[derive(Clone, Copy, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "TurnStanding"))]
struct Standing {
    has_had_turn: bool,
    is_absent: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Attendee {
    name: String,
    #[serde(flatten)]
    standing: Standing,
}

impl TurnsQuestion {
    pub(crate) fn answer(self, work: &mut Work) -> Result<Round, Refusal> {
        Round::new(work.entrants(self.list.needing_no_weights(), Repeats::Mention)?, self.turns)
    }
}

impl Round {
    pub(crate) fn new(list: Rc<List<Entrants>>, Turns { called, absent }: Turns) -> Result<Self, Refusal> {
        let directory = Directory::new(&list.names)?.without_repeats()?;
        let number = called.iter().map(|turn| turn.round).max().unwrap_or(1);
        let mut standings = vec![Standing::default(); list.names.len()];
        for turn in called.iter().filter(|turn| turn.round == number) {
            directory.find(&turn.name)?.into_iter().for_each(|person| standings[person].has_had_turn = true);
        }
        for name in &absent {
            directory.find(name)?.into_iter().for_each(|person| standings[person].is_absent = true);
        }
        drop(directory);
        Ok(Self { list, number, called, standings })
    }

    fn waiting(&self) -> impl Iterator<Item = usize> {
        let is_waiting =
            |&person: &usize| !self.standings[person].has_had_turn && !self.standings[person].is_absent;
        (0..self.standings.len()).filter(is_waiting)
    }

    pub(crate) fn left(&self) -> usize {
        self.waiting().count()
    }

    /// Calls on some people, none of them twice, and starts a round if this one runs out.
    pub(crate) fn call(
        &mut self,
        count: usize,
        throws: &mut Throws,
        budget: &mut Budget,
    ) -> Result<Vec<usize>, Refusal> {
        let present = self.standings.iter().filter(|standing| !standing.is_absent).count();
        if count > present {
            return Err(refusal!("error-too-few-entries", wanted = count, eligible = present));
        }
        let (mut drawn, mut is_drawn) = (Vec::new(), vec![false; self.standings.len()]);
        while drawn.len() < count {
            if self.left() == 0 {
                self.number += 1;
                self.standings.iter_mut().for_each(|standing| standing.has_had_turn = false);
            }
            let waiting: Vec<usize> = self.waiting().filter(|&person| !is_drawn[person]).collect();
            let weights = Weights::equal(waiting.len() as u64)?;
            for place in
                Draw::new(&weights, waiting.len().min(count - drawn.len()))?.run_within(throws, budget)?
            {
                let person = waiting[place];
                (self.standings[person].has_had_turn, is_drawn[person]) = (true, true);
                self.called.push(Called { round: self.number, name: self.list.names.get(person).into() });
                drawn.push(person);
            }
        }
        Ok(drawn)
    }

    pub(crate) fn headline(&self, style: Style) -> [String; 2] {
        [
            say!(style, "turns-round", round = u64::from(self.number)),
            say!(style, "turns-left", count = self.left()),
        ]
    }
}

impl Answer for Round {
    fn report(&self, style: Style) -> Report<'_> {
        let [question, answer] = self.headline(style);
        Report::new(Body::Headline { question, answer })
    }

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()> {
        write_json(out, serde_json::json!({ "round": self.number, "left": self.left() }), notes)
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut csv = Csv::new(out, &["round", "name"])?;
        self.called.iter().try_for_each(|turn| csv.row([turn.round.to_string(), text_field(&turn.name)]))?;
        csv.finish()
    }

    fn show(&self) -> Option<Show> {
        let mut waiting: Vec<usize> = self.waiting().collect();
        if waiting.is_empty() {
            // The next turn starts a round.
            waiting.extend((0..self.standings.len()).filter(|&person| !self.standings[person].is_absent));
        }
        Some(Show::of_waiting(&self.list.names, &waiting))
    }

    fn attendance(&self) -> Option<Vec<Attendee>> {
        let attendee = |(person, &standing)| Attendee { name: self.list.names.get(person).into(), standing };
        Some(self.standings.iter().enumerate().map(attendee).collect())
    }
}
