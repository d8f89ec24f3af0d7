//! How many arrangements keep some rules, and the chance of each pairing.

use std::borrow::Cow;
use std::io::{self, Write};
use std::rc::Rc;

use itertools::Itertools;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use tirada::arrangement::{AssignmentOdds, BracketOdds, SantaOdds};
use tirada::{Count, Fraction};

use super::Held;
use crate::answer::Answer;
use crate::answer::entries::{folding, most_rows};
use crate::data::{Csv, Exact, decimal_field, text_field, write_json};
use crate::list::{Entrants, List};
use crate::message::Key;
use crate::note::Remark;
use crate::report::{Body, Column, Note, Report, Role, Rows, Table, cells};
use crate::style::Style;

pub(crate) struct Arrangements {
    count: Count,
    /// Teams have none.
    pairings: Option<Pairings>,
    held: Held,
    remarks: Vec<Remark>,
}

struct Pairings {
    /// The name of each side, in data and for people.
    fields: [&'static str; 2],
    headings: [Key; 2],
    lists: [Rc<List<Entrants>>; 2],
    chance: Box<dyn Fn(usize, usize) -> Fraction>,
}

struct Chance<'a> {
    fields: [&'static str; 2],
    names: [Cow<'a, str>; 2],
    value: Fraction,
}

impl Serialize for Chance<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(3))?;
        self.fields.iter().zip(&self.names).try_for_each(|(field, name)| map.serialize_entry(field, name))?;
        map.serialize_entry("chance", &Exact(&self.value))?;
        map.end()
    }
}

impl Arrangements {
    pub(super) fn of_santa(odds: SantaOdds, list: Rc<List<Entrants>>, remarks: Vec<Remark>) -> Self {
        let (count, chance) =
            (odds.arrangements().clone(), Box::new(move |giver, receiver| odds.chance(giver, receiver)));
        let (fields, headings) = (["giver", "receiver"], [key!("giver"), key!("receiver")]);
        Self::of_pairings(count, Pairings { fields, headings, lists: [list.clone(), list], chance }, remarks)
    }

    pub(super) fn of_things(
        odds: AssignmentOdds,
        lists: [Rc<List<Entrants>>; 2],
        remarks: Vec<Remark>,
    ) -> Self {
        let (count, chance) =
            (odds.arrangements().clone(), Box::new(move |person, thing| odds.chance(person, thing)));
        let (fields, headings) = (["name", "thing"], [key!("who"), key!("thing")]);
        Self::of_pairings(count, Pairings { fields, headings, lists, chance }, remarks)
    }

    pub(super) fn of_bracket(odds: BracketOdds, list: Rc<List<Entrants>>, remarks: Vec<Remark>) -> Self {
        let count = odds.arrangements().clone();
        // Each tie is listed once.
        let chance = Box::new(
            move |first, second| {
                if first < second { odds.chance(first, second) } else { Fraction::default() }
            },
        );
        let (fields, headings) = (["first", "second"], [key!("first-side"), key!("second-side")]);
        Self::of_pairings(count, Pairings { fields, headings, lists: [list.clone(), list], chance }, remarks)
    }

    pub(super) fn of_teams(count: Count, held: Held, remarks: Vec<Remark>) -> Self {
        Self { count, pairings: None, held, remarks }
    }

    fn of_pairings(count: Count, pairings: Pairings, remarks: Vec<Remark>) -> Self {
        Self { count, pairings: Some(pairings), held: Held::default(), remarks }
    }
}

impl Pairings {
    /// Of each that can come out, in list order.
    fn chances(&self) -> impl Iterator<Item = Chance<'_>> {
        let [left, right] = self.lists.each_ref().map(|list| &list.names);
        (0..left.len()).cartesian_product(0..right.len()).filter_map(move |(one, other)| {
            let value = Some((self.chance)(one, other)).filter(|chance| !chance.is_zero())?;
            Some(Chance { fields: self.fields, names: [left.get(one), right.get(other)], value })
        })
    }
}

impl Answer for Arrangements {
    fn report(&self, style: Style) -> Report<'_> {
        let (question, answer) = (say!(style, "arrangements"), style.count(&self.count));
        let mut report = Report::new(Body::Headline { question, answer });
        let Some(pairings) = &self.pairings else {
            report.extend(
                Role::Details,
                self.held.closest.as_ref().map(|closest| Body::Text(closest.text(style))),
            );
            report.push(Role::Details, Body::Caption(say!(style, "arrangements-of-teams")));
            return report;
        };
        let most = if style.all { usize::MAX } else { most_rows(style) };
        let headings = pairings.headings.into_iter().chain([key!("chance"), key!("fraction")]);
        let columns =
            headings.enumerate().map(|(i, key)| Column { heading: say!(style, key), figures: i > 1 });
        let row = move |Chance { names: [one, other], value, .. }| {
            cells([one.into(), other.into(), style.percent(&value), style.fraction(&value)])
        };
        let rows = Rows::new(move || pairings.chances().take(most).map(row));
        report.push(Role::Main, Body::Table(Table { columns: columns.collect(), rows }));
        if !style.all && pairings.chances().nth(most).is_some() {
            report.push(Role::Main, folding(say!(style, "pairs-folded", count = most), style));
        }
        report
    }

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Json<'a> {
            arrangements: Exact<&'a Count>,
            #[serde(skip_serializing_if = "Option::is_none")]
            within: Option<Exact<&'a Fraction>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            chances: Option<Rows<'a, Chance<'a>>>,
        }
        let chances = self.pairings.as_ref().map(|pairings| Rows::new(|| pairings.chances()));
        write_json(
            out,
            Json { arrangements: Exact(&self.count), within: self.held.within.as_ref().map(Exact), chances },
            notes,
        )
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let Some(pairings) = &self.pairings else {
            let mut csv = Csv::new(out, &["arrangements"])?;
            return csv.row([self.count.to_string()]).and_then(|()| csv.finish());
        };
        let mut csv = Csv::new(out, &[pairings.fields[0], pairings.fields[1], "chance", "decimal"])?;
        for Chance { names: [one, other], value, .. } in pairings.chances() {
            csv.row([
                text_field(&one),
                text_field(&other),
                value.to_string(),
                decimal_field(value.to_f64()),
            ])?;
        }
        csv.finish()
    }

    fn remarks(&self) -> &[Remark] {
        &self.remarks
    }
}
