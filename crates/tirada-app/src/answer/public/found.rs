//! The entries of a receipt that someone looked for, with how each fared.

use std::io::{self, Write};

use hashbrown::HashMap;
use serde::Serialize;

use super::post;
use super::prizes::{Prizes, ROLES};
use super::roster::Roster;
use super::search::{self, Matches};
use crate::answer::entries::{folding, most_rows};
use crate::data::{Csv, text_field};
use crate::report::{Body, Column, Rows, Table, cells};
use crate::style::Style;

pub(super) struct Found {
    matches: Matches,
    /// The role and the place of each entry that was drawn.
    prizes: HashMap<usize, (&'static str, usize)>,
}

#[derive(Serialize)]
pub(super) struct FoundJson<'a> {
    found: Rows<'a, Row<'a>>,
    near: Rows<'a, Row<'a>>,
}

#[derive(Serialize)]
struct Row<'a> {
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
        Self { matches: search::find(prizes.names, words), prizes: placed.collect() }
    }

    fn rows<'a>(&'a self, entries: &'a [usize], roster: &'a Roster) -> impl Iterator<Item = Row<'a>> {
        entries.iter().map(|&entry| {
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

    pub(super) fn json<'a>(&'a self, roster: &'a Roster) -> FoundJson<'a> {
        let [found, near] = [&self.matches.found, &self.matches.near]
            .map(|entries| Rows::new(move || self.rows(entries, roster)));
        FoundJson { found, near }
    }

    pub(super) fn blocks<'a>(&'a self, roster: &'a Roster, style: Style) -> Vec<Body<'a>> {
        let Matches { found, near } = &self.matches;
        let (count, all) = (found.len(), roster.names.len());
        let mut blocks = vec![Body::Heading(if count == all {
            say!(style, "found-everyone")
        } else {
            say!(style, "found-names", count = count, all = all)
        })];
        let shown = if style.all { count } else { count.min(most_rows(style)) };
        blocks.extend((count > 0).then(|| self.table(&found[..shown], roster, style)));
        blocks.extend((shown < count).then(|| folding(say!(style, "found-shown", count = shown), style)));
        if !near.is_empty() {
            blocks.extend([
                Body::Text(say!(style, "found-near", count = near.len())),
                self.table(near, roster, style),
            ]);
        } else if count == 0 {
            blocks.push(Body::Caption(say!(style, "found-advice")));
        }
        blocks
    }

    fn table<'a>(&'a self, entries: &'a [usize], roster: &'a Roster, style: Style) -> Body<'a> {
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
        let rows = Rows::new(move || self.rows(entries, roster).map(row));
        Body::Table(Table { columns: columns.collect(), rows })
    }

    pub(super) fn write_csv(&self, roster: &Roster, out: &mut dyn Write) -> io::Result<()> {
        let mut csv = Csv::new(out, &["position", "name", "weight", "role", "place"])?;
        for Row { position, name, weight, role, place } in self.rows(&self.matches.found, roster) {
            let place = place.map(|place| place.to_string()).unwrap_or_default();
            csv.row([&position.to_string(), &text_field(name), weight, role.unwrap_or_default(), &place])?;
        }
        csv.finish()
    }
}
