//! Winners and reserves in each group of a list, as for each class or polling table.

use std::borrow::Cow;
use std::io::{self, Write};
use std::rc::Rc;

use itertools::Itertools;
use serde::Serialize;
use tirada::internal::replay;
use tirada::{Draw, Weights};

use super::{DrawKind, DrawQuestion, terms};
use crate::answer::Answer;
use crate::answer::arrangements::{columns, source_caption};
use crate::answer::entries::Details;
use crate::data::{Csv, text_field, write_json};
use crate::input;
use crate::list::{Entrants, List, ListInput, Repeats, remarks_on};
use crate::note::Remark;
use crate::refusal::Refusal;
use crate::report::{Body, Drawn, Group, Note, Report, Role, Rows};
use crate::style::Style;
use crate::work::Work;

pub(crate) struct InGroups {
    list: Rc<List<Entrants>>,
    /// For each group: its first entry, whose cell names it, and its winners and then its reserves.
    groups: Vec<(usize, Vec<usize>)>,
    winners: usize,
    prizes: Option<Vec<String>>,
    seed: Option<String>,
    remarks: Vec<Remark>,
}

impl DrawQuestion {
    /// The groups are drawn in the order of their first entries, from one run of throws.
    pub(crate) fn in_groups(mut self, work: &mut Work) -> Result<InGroups, Refusal> {
        let (DrawKind::Pick { winners, reserves }, None, None) = (&self.kind, &self.real, &self.turns) else {
            return Err(refusal!("error-throws-with-rules"));
        };
        let (winners, reserves) = input::prizes(winners, reserves)?;
        let (prizes, count) = (terms::prizes(&self, winners)?, winners.saturating_add(reserves));
        let list =
            ListInput { value_columns: self.per.into_iter().collect(), ..std::mem::take(&mut self.list) };
        let list = work.entrants(list, Repeats::MergeInGroups)?;
        let column = &list.values[0];
        if let Some(entry) = column.words().position(|word| word.is_none()) {
            return Err(refusal!("error-missing-group", line = column.line(entry), column = &column.heading));
        }
        let (mut throws, mut groups) = (input::coin(self.seed.as_deref()), Vec::new());
        for members in columns::sharing(column) {
            let amounts = members.iter().map(|&entry| list.amount(entry)).collect_vec();
            let eligible = amounts.iter().filter(|amount| !amount.is_zero()).count();
            if eligible < count {
                return Err(refusal!(
                    "error-group-too-small",
                    group = column.text(members[0]),
                    eligible = eligible,
                    count = count
                ));
            }
            let weights = Weights::new_within(&amounts, work.budget)?;
            let drawn = replay(&Draw::new(&weights, count)?, &mut throws, work.budget)?.drawn;
            groups.push((members[0], drawn.into_iter().map(|member| members[member]).collect()));
        }
        Ok(InGroups { remarks: remarks_on(&list), list, groups, winners, prizes, seed: self.seed })
    }
}

/// Somebody who was drawn.
struct Place<'a> {
    name: Cow<'a, str>,
    group: &'a str,
    role: &'static str,
    /// From 0, within the role.
    place: usize,
    entry: usize,
}

impl InGroups {
    fn places(&self) -> impl Iterator<Item = Place<'_>> {
        self.groups.iter().flat_map(move |(first, drawn)| {
            drawn.iter().enumerate().map(move |(at, &entry)| {
                let (role, place) =
                    at.checked_sub(self.winners).map_or(("winner", at), |place| ("reserve", place));
                Place {
                    name: self.list.names.get(entry),
                    group: self.list.values[0].cell(*first),
                    role,
                    place,
                    entry,
                }
            })
        })
    }

    fn cells(&self, entry: usize) -> impl Iterator<Item = &str> {
        self.list.details.iter().map(move |column| column.cell(entry))
    }

    /// Each group's name, its winners and its reserves.
    fn each(&self) -> impl Iterator<Item = (&str, [Drawn<'_>; 2])> {
        self.groups.iter().map(|(first, drawn)| {
            let parts: [&[usize]; 2] = drawn.split_at(self.winners).into();
            (self.list.values[0].cell(*first), parts.map(|part| Drawn::among(&self.list.names, part, 1)))
        })
    }
}

impl Answer for InGroups {
    fn report(&self, style: Style) -> Report<'_> {
        let mut groups = Vec::new();
        for (group, parts) in self.each() {
            let roles = [(key!("winners"), self.prizes.clone()), (key!("reserves"), None)];
            for (names, (role, labels)) in parts.into_iter().zip(roles).filter(|(names, _)| !names.is_empty())
            {
                let heading = format!("{group} · {}", say!(style, role, count = names.len()));
                let names =
                    names.with_lines(&self.list.namesakes, style.language).with_details(&self.list.details);
                groups.push(Group { heading, names, labels });
            }
        }
        let mut report = Report::new(Body::Names(groups));
        report.push(
            Role::Details,
            Body::Caption(say!(style, "rule-per", column = &self.list.values[0].heading)),
        );
        report.push(Role::Details, source_caption(self.list.weights.eligible(), self.seed.as_ref(), style));
        report
    }

    fn fields(&self) -> Option<Rows<'_, Vec<Cow<'_, str>>>> {
        Some(Rows::new(|| {
            self.places().map(|Place { name, group, role, entry, .. }| {
                [name, group.into(), role.into()]
                    .into_iter()
                    .chain(self.cells(entry).map(Cow::from))
                    .collect()
            })
        }))
    }

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct One<'a> {
            group: &'a str,
            winners: Drawn<'a>,
            reserves: Drawn<'a>,
        }
        #[derive(Serialize)]
        struct Json<'a> {
            groups: Rows<'a, One<'a>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            prizes: Option<&'a Vec<String>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            details: Option<Rows<'a, Details<'a>>>,
        }
        let groups =
            Rows::new(|| self.each().map(|(group, [winners, reserves])| One { group, winners, reserves }));
        let details = Details::of(&self.list, || self.groups.iter().flat_map(|(_, drawn)| drawn).copied());
        write_json(out, Json { groups, prizes: self.prizes.as_ref(), details }, notes)
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let shown = self.list.details.iter().map(|column| text_field(&column.heading)).collect_vec();
        let header =
            ["role", "place", "name", "group"].into_iter().chain(self.prizes.as_ref().map(|_| "prize"));
        let mut csv = Csv::new(out, &header.chain(shown.iter().map(String::as_str)).collect_vec())?;
        for Place { name, group, role, place, entry } in self.places() {
            let prize =
                self.prizes.as_ref().map(|prizes| if role == "winner" { &*prizes[place] } else { "" });
            let texts = [&*name, group].into_iter().chain(prize).chain(self.cells(entry));
            csv.row([role.into(), (place + 1).to_string()].into_iter().chain(texts.map(text_field)))?;
        }
        csv.finish()
    }

    fn remarks(&self) -> &[Remark] {
        &self.remarks
    }
}
