//! Calling on everyone once before anyone twice.

use std::io::{self, Write};
use std::rc::Rc;

use serde::Deserialize;
use tirada::{Budget, Draw, Throws, Weights};

use crate::answer::Answer;
use crate::data::{Csv, text_field, write_json};
use crate::list::{Called, Directory, Entrants, List, ListInput, Repeats};
use crate::payload::{Attendee, Payload, Show, Standing};
use crate::refusal::Refusal;
use crate::report::{Body, Note, Report};
use crate::style::Style;
use crate::work::Work;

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
    /// Who had the latest turn, if they are in the list.
    last: Option<usize>,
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
        let mut last = None;
        for turn in called.iter().filter(|turn| turn.round == number) {
            last = directory.find(&turn.name)?;
            last.into_iter().for_each(|person| standings[person].has_had_turn = true);
        }
        for name in &absent {
            directory.find(name)?.into_iter().for_each(|person| standings[person].is_absent = true);
        }
        drop(directory);
        Ok(Self { list, number, called, standings, last })
    }

    fn waiting(&self) -> impl Iterator<Item = usize> {
        let is_waiting =
            |&person: &usize| !self.standings[person].has_had_turn && !self.standings[person].is_absent;
        (0..self.standings.len()).filter(is_waiting)
    }

    /// Those who can have the next turn. If it starts a round, that is not who had the last, unless they are alone.
    fn next_in_line(&self) -> Vec<usize> {
        if self.left() > 0 {
            return self.waiting().collect();
        }
        let present = || (0..self.standings.len()).filter(|&person| !self.standings[person].is_absent);
        let is_alone = present().count() == 1;
        present().filter(|&person| is_alone || Some(person) != self.last).collect()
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
            let waiting: Vec<usize> =
                self.next_in_line().into_iter().filter(|&person| !is_drawn[person]).collect();
            let mut turns = waiting.len().min(count - drawn.len());
            if self.left() == 0 {
                self.number += 1;
                self.standings.iter_mut().for_each(|standing| standing.has_had_turn = false);
                // Whoever closed the last round may have the second turn of this one.
                turns = if drawn.is_empty() { 1 } else { turns };
            }
            for place in
                Draw::new(&Weights::equal(waiting.len() as u64)?, turns)?.run_within(throws, budget)?
            {
                let person = waiting[place];
                (self.standings[person].has_had_turn, is_drawn[person]) = (true, true);
                self.called.push(Called { round: self.number, name: self.list.names.get(person).into() });
                self.last = Some(person);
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

    fn payload(&self, _: Style) -> Option<Payload> {
        let attendee = |(person, &standing)| Attendee { name: self.list.names.get(person).into(), standing };
        Some(Payload::Turns {
            attendance: self.standings.iter().enumerate().map(attendee).collect(),
            show: Show::of_waiting(&self.list.names, &self.next_in_line()),
        })
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::list::ListSource;

    /// Each order that can come after `before` have had their turns. All must come from as many throws of three dice.
    fn orders(before: &str, absent: &str, count: usize) -> String {
        let names = |letters: &str| letters.chars().map(String::from).collect_vec();
        let input = ListInput { source: ListSource::Options(names("ABCD")), ..ListInput::default() };
        let list = Work::new(&mut Budget::new()).entrants(input, Repeats::Mention).unwrap();
        let called = names(before).into_iter().map(|name| Called { round: 1, name }).collect();
        let turns = Turns { called, absent: names(absent) };
        let order = |faces: Vec<u32>| {
            let mut round = Round::new(list.clone(), turns.clone()).unwrap();
            let drawn =
                round.call(count, &mut Throws::recorded(6, faces).unwrap(), &mut Budget::new()).unwrap();
            drawn.into_iter().map(|person| list.names.get(person)).join("")
        };
        let seen = std::iter::repeat_n(1..=6, 3).multi_cartesian_product().map(order).counts();
        assert!(seen.values().all_equal(), "{seen:?}");
        seen.keys().sorted().join(" ")
    }

    #[test]
    fn a_round_starts_with_anyone_but_the_last_and_all_are_as_likely() {
        assert_eq!(orders("ACDB", "", 1), "A C D");
        assert_eq!(orders("ACDB", "", 2), "AB AC AD CA CB CD DA DB DC");
        assert_eq!(orders("ACD", "", 2), "BA BC BD");
        assert_eq!(orders("ACB", "D", 1), "A C");
        assert_eq!(orders("ACDB", "B", 1), "A C D");
        assert_eq!(orders("ACDB", "ACD", 1), "B");
        assert_eq!(orders("ABCDZ", "A", 1), "B C D");
    }
}
