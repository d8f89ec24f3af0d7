//! Calling on everyone once before anyone twice.

use std::io::{self, Write};
use std::rc::Rc;

use itertools::Itertools;
use serde::Deserialize;
use tirada::{Budget, Throws, internal};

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
    turns: internal::Turns,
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
        let latest = called.iter().filter(|turn| turn.round == number);
        let latest: Vec<_> = latest.map(|turn| directory.find(&turn.name)).try_collect()?;
        let absent: Vec<_> = absent.iter().map(|name| directory.find(name)).flatten_ok().try_collect()?;
        drop(directory);
        Ok(Self { turns: internal::Turns::new(list.names.len(), &latest, &absent), list, number, called })
    }

    pub(crate) fn left(&self) -> usize {
        self.turns.waiting().count()
    }

    /// Calls on some people, and records their turns.
    pub(crate) fn call(
        &mut self,
        count: usize,
        throws: &mut Throws,
        budget: &mut Budget,
    ) -> Result<Vec<usize>, Refusal> {
        let turns = self.turns.call(count, throws, budget)?;
        for turn in &turns {
            self.number += u32::from(turn.opens_round);
            self.called.push(Called { round: self.number, name: self.list.names.get(turn.person).into() });
        }
        Ok(turns.iter().map(|turn| turn.person).collect())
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
        let attendee = |person: usize| Attendee {
            name: self.list.names.get(person).into(),
            standing: Standing {
                has_had_turn: self.turns.has_had_turn[person],
                is_absent: self.turns.is_absent[person],
            },
        };
        Some(Payload::Turns {
            attendance: (0..self.list.names.len()).map(attendee).collect(),
            show: Show::of_waiting(&self.list.names, &self.turns.next_in_line()),
        })
    }
}

#[cfg(test)]
mod tests {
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
