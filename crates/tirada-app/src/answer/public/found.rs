//! The entries of a receipt that someone looked for, with how each fared.

use std::io::{self, Write};

use hashbrown::HashMap;
use serde::Serialize;

use super::prizes::{Prizes, ROLES};
use super::roster::Roster;
use super::{post, search};
use crate::Style;
use crate::answer::entries::{folding, most_rows};
use crate::data::{Csv, text_field};
use crate::report::{Body, Column, Rows, Table, cells};

pub(super) struct Found {
    entries: Vec<usize>,
    /// The role and the place of each entry that was drawn.
    prizes: HashMap<usize, (&'static str, usize)>,
}

#[derive(Serialize)]
pub(super) struct Row<'a> {
    position: usize,
    name: &'a str,
    weight: &'a str,
    role: Option<&'static str>,
    place: Option<usize>,
}

impl Found {
    pub(super) fn new(words: &str, prizes: Prizes) -> Self {
        let groups = ROLES.into_iter().zip(prizes.groups());
        let placed = groups.flat_map(|(role, entries)| {
            entries.iter().zip(1..).map(move |(&entry, place)| (entry, (role, place)))
        });
        Self { entries: search::find(prizes.names, words), prizes: placed.collect() }
    }

    pub(super) fn rows<'a>(&'a self, roster: &'a Roster) -> impl Iterator<Item = Row<'a>> {
        self.entries.iter().map(|&entry| {
            let (role, place) = self.prizes.get(&entry).copied().unzip();
            Row {
                position: entry + 1,
                name: roster.names.get(entry),
                weight: roster.weights.get(entry),
                role,
                place,
            }
        })
    }

    pub(super) fn blocks<'a>(&'a self, roster: &'a Roster, style: Style) -> Vec<Body<'a>> {
        let (count, all) = (self.entries.len(), roster.names.len());
        let heading = Body::Heading(if count == all {
            say!(style, "found-everyone")
        } else {
            say!(style, "found-names", count = count, all = all)
        });
        if count == 0 {
            return vec![heading, Body::Caption(say!(style, "found-advice"))];
        }
        let shown = if style.all { count } else { count.min(most_rows(style)) };
        let row = move |row: Row| {
            let result = match row.role.zip(row.place) {
                Some((role, place)) => say!(style, "drawn-as", role = role, place = place),
                None => say!(style, "not-drawn"),
            };
            let tickets = roster.weight(row.position - 1).map(|weight| post::tickets(&weight, style));
            cells([row.position.to_string(), row.name.into(), tickets.unwrap_or_default(), result])
        };
        let headings =
            ["#".into(), say!(style, "list-name"), say!(style, "fact-tickets"), say!(style, "meaning")];
        let columns =
            headings.into_iter().enumerate().map(|(i, heading)| Column { heading, figures: i % 2 == 0 });
        let rows = Rows::new(move || self.rows(roster).take(shown).map(row));
        let mut blocks = vec![heading, Body::Table(Table { columns: columns.collect(), rows })];
        blocks.extend((shown < count).then(|| folding(say!(style, "found-shown", count = shown), style)));
        blocks
    }

    pub(super) fn write_csv(&self, roster: &Roster, out: &mut dyn Write) -> io::Result<()> {
        let mut csv = Csv::new(out, &["position", "name", "weight", "role", "place"])?;
        for Row { position, name, weight, role, place } in self.rows(roster) {
            let place = place.map(|place| place.to_string()).unwrap_or_default();
            csv.row([&position.to_string(), &text_field(name), weight, role.unwrap_or_default(), &place])?;
        }
        csv.finish()
    }
}
