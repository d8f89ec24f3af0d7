//! The result of a draw, for people and for programs.

use std::borrow::Cow;
use std::io::{self, Write};

use itertools::Itertools;
use serde::Serialize;
use tirada::Fraction;

use super::{DrawAnswer, Shape};
use crate::answer::Answer;
use crate::answer::arrangements::{Round, rules_caption};
use crate::answer::entries::Details;
use crate::data::{Csv, Exact, text_field, write_json};
use crate::list::{List, some_of};
use crate::note::Remark;
use crate::payload::{Payload, Show};
use crate::report::{Body, Drawn, Group, Note, Report, Role, Rows};
use crate::style::{FrontEnd, Medium, Style};

const MOST_NAMESAKES_NOTED: usize = 20;

#[derive(Serialize)]
struct Namesake<'a> {
    name: Cow<'a, str>,
    line: usize,
}

impl DrawAnswer {
    /// Winners and reserves, the order, or each team: the order is dealt round the teams.
    fn groups(&self) -> impl Iterator<Item = Drawn<'_>> {
        let order = &self.replay.drawn[..];
        let count = match self.shape {
            Shape::Winners(_) => 2,
            Shape::Order => 1,
            Shape::Teams(teams) => teams,
        };
        (0..count).map(move |group| {
            let (entries, step) = match self.shape {
                Shape::Winners(winners) if group == 0 => (&order[..winners.min(order.len())], 1),
                Shape::Winners(winners) => (&order[winners.min(order.len())..], 1),
                Shape::Order | Shape::Teams(_) => (&order[group.min(order.len())..], count),
            };
            Drawn::among(&self.list.names, entries, step)
        })
    }

    /// Those drawn who share their name with another entry, in the order shown.
    fn namesakes(&self) -> Vec<Namesake<'_>> {
        let List { names, namesakes, .. } = &*self.list;
        let groups = self.groups().take_while(|_| !namesakes.is_empty());
        let namesake = |entry| Some(Namesake { line: *namesakes.get(&entry)?, name: names.get(entry) });
        groups.flat_map(|group| group.entries()).filter_map(namesake).collect()
    }

    /// Bare names and CSV have no room for a line, so a note gives it too.
    pub(super) fn noting_namesakes(mut self) -> Self {
        let drawn = self.namesakes();
        let lines = some_of(
            drawn.iter().map(|Namesake { name, line }| format!("{name} ({line})")),
            MOST_NAMESAKES_NOTED,
        );
        let note = drawn.first().map(|Namesake { name, line }| {
            note!("note-namesakes-drawn", count = drawn.len(), name = &**name, line = *line, lines = lines)
        });
        self.remarks.extend(note);
        self
    }

    fn heading(&self, group: usize, size: usize, style: Style) -> String {
        match self.shape {
            Shape::Winners(_) => {
                say!(style, if group == 0 { key!("winners") } else { key!("reserves") }, count = size)
            }
            Shape::Order => say!(style, "order"),
            Shape::Teams(_) => match &self.terms.held.sums {
                Some(sums) => {
                    say!(style, "team-with-sum", number = group + 1, sum = style.plain_decimal(&sums[group]))
                }
                None => say!(style, "team", number = group + 1),
            },
        }
    }

    /// Who was out before the round that is being thrown, and its throws. At the end a page keeps the last round in
    /// sight, which in a terminal is still there above.
    fn round_on_show(&self, style: Style) -> Option<(&[usize], &[u32])> {
        let drawn = &self.replay.drawn;
        if let Some(pending) = &self.replay.pending {
            return Some((drawn, &pending.faces));
        }
        let last = self.replay.steps.iter().rfind(|step| !step.faces.is_empty())?;
        let place = drawn.iter().rposition(|&entry| Some(entry) == last.entry)?;
        (style.front_end == FrontEnd::Page).then_some((&drawn[..place], &last.faces))
    }

    fn source(&self, style: Style) -> String {
        let count = self.list.weights.eligible();
        match (&self.thrown, &self.seed) {
            (Some(thrown), _) => {
                let throws = thrown.tool.written(&thrown.faces[..thrown.used], style);
                say!(
                    style,
                    "drawn-with-throws",
                    count = count,
                    tool = thrown.tool.name(),
                    used = thrown.used,
                    throws = throws
                )
            }
            (_, Some(seed)) if !self.terms.held.sentences.is_empty() || self.terms.round.is_some() => {
                say!(style, "drawn-with-seed-and-rules", count = count, seed = seed)
            }
            (_, Some(seed)) => say!(style, "drawn-with-seed", count = count, seed = seed),
            _ => say!(style, "drawn-by-system", count = count),
        }
    }
}

impl Answer for DrawAnswer {
    fn report(&self, style: Style) -> Report<'_> {
        let groups = self.groups().enumerate().filter(|(_, names)| !names.is_empty());
        let groups = groups.map(|(i, names)| Group {
            heading: self.heading(i, names.len(), style),
            names: names.with_lines(&self.list.namesakes, style.language).with_details(&self.list.details),
            labels: self.terms.labels(&self.replay.drawn, style).filter(|_| i == 0),
        });
        let mut report = Report::new(Body::Names(groups.collect()));
        if let Some(thrown) = self.thrown.as_ref().filter(|thrown| !thrown.optimal)
            && let Some((drawn, faces)) = self.round_on_show(style)
        {
            let name = |entry| self.list.names.get(entry).to_string();
            let marked = if style.medium == Medium::Graphic { faces } else { &[] };
            report.extend(
                Role::Guide,
                thrown.tool.combinations(&self.list.weights, drawn, name, marked, style),
            );
        }
        if let Some(round) = &self.terms.round {
            report.push(Role::Details, Body::Caption(format!("{}.", round.headline(style).join(": "))));
        } else {
            report.extend(Role::Details, rules_caption(&self.terms.held.sentences, style));
        }
        if self.replay.pending.is_none() {
            report.push(Role::Details, Body::Caption(self.source(style)));
        }
        report
    }

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        #[serde(untagged)]
        enum Names<'a> {
            Winners { winners: Option<Drawn<'a>>, reserves: Option<Drawn<'a>> },
            Order { order: Option<Drawn<'a>> },
            Teams { teams: Rows<'a, Drawn<'a>> },
        }
        #[derive(Serialize)]
        struct Json<'a> {
            #[serde(flatten)]
            names: Names<'a>,
            #[serde(skip_serializing_if = "Option::is_none")]
            prizes: Option<&'a Vec<String>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            round: Option<u32>,
            #[serde(skip_serializing_if = "Option::is_none")]
            left: Option<usize>,
            #[serde(skip_serializing_if = "Option::is_none")]
            tiers: Option<Vec<serde_json::Value>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            within: Option<Exact<&'a Fraction>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            sums: Option<Vec<Exact<&'a Fraction>>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            throws_used: Option<usize>,
            #[serde(skip_serializing_if = "Vec::is_empty")]
            namesakes: Vec<Namesake<'a>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            details: Option<Rows<'a, Details<'a>>>,
        }
        let mut groups = self.groups();
        let names = match self.shape {
            Shape::Winners(_) => Names::Winners { winners: groups.next(), reserves: groups.next() },
            Shape::Order => Names::Order { order: groups.next() },
            Shape::Teams(_) => Names::Teams { teams: Rows::new(|| self.groups()) },
        };
        let json = Json {
            names,
            prizes: self.terms.prizes.as_ref(),
            round: self.terms.round.as_ref().map(|round| round.number),
            left: self.terms.round.as_ref().map(Round::left),
            tiers: self.terms.tier_numbers(&self.replay.drawn),
            within: self.terms.held.within.as_ref().map(Exact),
            sums: self.terms.held.sums.as_ref().map(|sums| sums.iter().map(Exact).collect()),
            throws_used: self.thrown.as_ref().map(|thrown| thrown.used),
            namesakes: self.namesakes(),
            details: Details::of(&self.list, || self.groups().flat_map(|group| group.entries())),
        };
        write_json(out, json, notes)
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let header: &[&str] = match self.shape {
            Shape::Winners(_) => &["role", "place", "name"],
            Shape::Order => &["place", "name"],
            Shape::Teams(_) => &["team", "place", "name"],
        };
        let prizes = self
            .terms
            .prizes
            .as_ref()
            .map(|all| ("prize", all.iter().map(|one| text_field(one)).collect_vec()));
        let tiers = self.terms.tier_numbers(&self.replay.drawn).map(|all| {
            (
                "tier",
                all.iter()
                    .map(|tier| tier.as_number().map(ToString::to_string).unwrap_or_default())
                    .collect(),
            )
        });
        let (heading, labels) = prizes.or(tiers).unzip();
        let details = &self.list.details;
        let shown = details.iter().map(|column| text_field(&column.heading)).collect_vec();
        let header = header.iter().copied().chain(heading).chain(shown.iter().map(String::as_str));
        let mut csv = Csv::new(out, &header.collect_vec())?;
        // Reserves have no prize.
        let mut labels = labels.map(|labels| labels.into_iter().chain(std::iter::repeat(String::new())));
        for (group, names) in self.groups().enumerate() {
            let group = match self.shape {
                Shape::Winners(_) => Some(["winner", "reserve"][group].to_string()),
                Shape::Order => None,
                Shape::Teams(_) => Some((group + 1).to_string()),
            };
            for ((name, entry), place) in names.iter().zip(names.entries()).zip(1u64..) {
                let cells = details.iter().map(|column| text_field(column.cell(entry))).collect_vec();
                csv.row(
                    group
                        .iter()
                        .chain(&[place.to_string(), text_field(&name)])
                        .chain(&labels.as_mut().and_then(Iterator::next))
                        .chain(&cells),
                )?;
            }
        }
        csv.finish()
    }

    fn write_file(&self, out: &mut dyn Write) -> io::Result<()> {
        self.terms.round.iter().try_for_each(|round| round.write_csv(out))
    }

    fn payload(&self, style: Style) -> Option<Payload> {
        if let Some(round) = &self.terms.round {
            return Some(Payload::Called(round.called.clone()));
        }
        let winners =
            if let Shape::Winners(count) = self.shape { self.replay.drawn.get(..count) } else { None };
        Some(Payload::Draw {
            dialogue: self
                .thrown
                .as_ref()
                .map(|thrown| thrown.dialogue(&self.replay, &self.list.names, style)),
            show: winners.map(|winners| Show::of_winners(&self.list.names, &self.list.weights, winners)),
        })
    }

    fn remarks(&self) -> &[Remark] {
        &self.remarks
    }
}
