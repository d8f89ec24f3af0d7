//! How many arrangements keep some rules and, in a Secret Santa, the chance of each pair.

use std::borrow::Cow;
use std::io::{self, Write};
use std::rc::Rc;

use itertools::Itertools;
use serde::Serialize;
use tirada::arrangement::SantaOdds;
use tirada::{Count, Fraction};

use crate::answer::Answer;
use crate::answer::entries::{folding, most_rows};
use crate::data::{Csv, Exact, decimal_field, text_field, write_json};
use crate::list::{Entrants, List};
use crate::note::Remark;
use crate::report::{Body, Column, Note, Report, Role, Rows, Table, cells};
use crate::style::Style;

pub(crate) struct Arrangements {
    count: Count,
    santa: Option<(SantaOdds, Rc<List<Entrants>>)>,
    remarks: Vec<Remark>,
}

#[derive(Serialize)]
struct Chance<'a> {
    giver: Cow<'a, str>,
    receiver: Cow<'a, str>,
    chance: Exact<Fraction>,
}

impl Arrangements {
    pub(super) fn of_santa(odds: SantaOdds, list: Rc<List<Entrants>>, remarks: Vec<Remark>) -> Self {
        Self { count: odds.arrangements().clone(), santa: Some((odds, list)), remarks }
    }

    pub(super) fn of_teams(count: Count, remarks: Vec<Remark>) -> Self {
        Self { count, santa: None, remarks }
    }

    /// Of each pair that can come out, in list order.
    fn chances(&self) -> impl Iterator<Item = Chance<'_>> {
        self.santa.iter().flat_map(|(odds, list)| {
            (0..list.names.len()).cartesian_product(0..list.names.len()).filter_map(|(giver, receiver)| {
                let chance = Exact(Some(odds.chance(giver, receiver)).filter(|chance| !chance.is_zero())?);
                Some(Chance { giver: list.names.get(giver), receiver: list.names.get(receiver), chance })
            })
        })
    }
}

impl Answer for Arrangements {
    fn report(&self, style: Style) -> Report<'_> {
        let (question, answer) = (say!(style, "arrangements"), style.count(&self.count));
        let mut report = Report::new(Body::Headline { question, answer });
        if self.santa.is_none() {
            report.push(Role::Details, Body::Caption(say!(style, "arrangements-of-teams")));
            return report;
        }
        let most = if style.all { usize::MAX } else { most_rows(style) };
        let headings =
            [say!(style, "giver"), say!(style, "receiver"), say!(style, "chance"), say!(style, "fraction")];
        let columns = headings.into_iter().enumerate().map(|(i, heading)| Column { heading, figures: i > 1 });
        let row = move |Chance { giver, receiver, chance: Exact(chance) }| {
            cells([giver.into(), receiver.into(), style.percent(&chance), style.fraction(&chance)])
        };
        let rows = Rows::new(move || self.chances().take(most).map(row));
        report.push(Role::Main, Body::Table(Table { columns: columns.collect(), rows }));
        if !style.all && self.chances().nth(most).is_some() {
            report.push(Role::Main, folding(say!(style, "pairs-folded", count = most), style));
        }
        report
    }

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Json<'a> {
            arrangements: Exact<&'a Count>,
            #[serde(skip_serializing_if = "Option::is_none")]
            chances: Option<Rows<'a, Chance<'a>>>,
        }
        let chances = self.santa.is_some().then(|| Rows::new(|| self.chances()));
        write_json(out, Json { arrangements: Exact(&self.count), chances }, notes)
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.santa.is_none() {
            let mut csv = Csv::new(out, &["arrangements"])?;
            return csv.row([self.count.to_string()]).and_then(|()| csv.finish());
        }
        let mut csv = Csv::new(out, &["giver", "receiver", "chance", "decimal"])?;
        for Chance { giver, receiver, chance: Exact(chance) } in self.chances() {
            csv.row([
                text_field(&giver),
                text_field(&receiver),
                chance.to_string(),
                decimal_field(chance.to_f64()),
            ])?;
        }
        csv.finish()
    }

    fn remarks(&self) -> &[Remark] {
        &self.remarks
    }
}
