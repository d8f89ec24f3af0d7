//! The result of a public draw, with what it proves and what it cannot.

use std::io::{self, Write};

use serde::Serialize;
use tirada::{Beacon, Budget};

use super::announce::{Announced, Posted, namesakes};
use super::file::{self, RECEIPT, ReceiptFile, VERSION, Winner};
use super::json::Line;
use super::post;
use super::prizes::{Prizes, PrizesJson};
use crate::answer::Answer;
use crate::data::write_json;
use crate::list::Names;
use crate::note::Remark;
use crate::refusal::Refusal;
use crate::report::{Body, Fact, Note, Report, Role};
use crate::style::Style;

pub(crate) struct Outcome {
    pub(super) announced: Announced,
    signature: String,
    drawn: Vec<usize>,
    /// Where names alone do not tell who won: those drawn with their positions, and 0, 1, 2, … to index them.
    labels: Option<(Names, Vec<usize>)>,
}

#[derive(Serialize)]
pub(super) struct OutcomeJson<'a> {
    #[serde(flatten)]
    prizes: PrizesJson<'a>,
    #[serde(flatten)]
    posted: Posted<'a>,
}

impl Outcome {
    pub(super) fn draw(
        mut announced: Announced,
        beacon: &Beacon,
        signature: String,
        budget: &mut Budget,
    ) -> Result<Self, Refusal> {
        let drawn = announced.announcement.draw_within(beacon, budget)?;
        let (names, mut labels) = (&announced.file.entries.names, None);
        if let Some(remark) = namesakes(names) {
            announced.remarks.push(remark);
            let mut labelled = Names::default();
            for &entry in &drawn {
                labelled.push(&format!("{} (#{})", names.get(entry), entry + 1))?;
            }
            labels = Some((labelled, (0..drawn.len()).collect()));
        }
        Ok(Self { announced, signature, drawn, labels })
    }

    /// The winners and the reserves, as a receipt holds them.
    pub(super) fn winners(&self) -> [Vec<Line<Winner>>; 2] {
        let names = &self.announced.file.entries.names;
        let winner =
            |&entry: &usize| Line(Winner { position: entry as u64 + 1, name: names.get(entry).into() });
        self.prizes().groups().map(|entries| entries.iter().map(winner).collect())
    }

    pub(super) fn prizes(&self) -> Prizes<'_> {
        let file = &self.announced.file;
        Prizes { names: &file.entries.names, drawn: &self.drawn, winners: file.winner_count as usize }
    }

    pub(super) fn json(&self) -> OutcomeJson<'_> {
        OutcomeJson { prizes: self.prizes().json(), posted: self.announced.posted() }
    }

    fn facts(&self, style: Style) -> Vec<Fact> {
        let Announced { file, announcement, due, .. } = &self.announced;
        vec![
            Fact::new(say!(style, "fact-entries"), file.entries.names.len().to_string()),
            Fact::new(say!(style, "fact-tickets"), post::tickets(announcement.total_weight(), style)),
            Fact::new(say!(style, "fact-round"), file.round.to_string()),
            Fact::new(say!(style, "fact-time"), due.text_for_all()),
            Fact::new(say!(style, "fact-commitment"), file.commitment.clone()),
        ]
    }

    /// Adds the winners, the facts, and what they prove.
    pub(super) fn describe<'a>(&'a self, report: &mut Report<'a>, style: Style) {
        let file = &self.announced.file;
        report.extend(
            Role::Main,
            (!file.title.is_empty()).then(|| Body::Heading(say!(style, "titled-draw", title = &file.title))),
        );
        let prizes = self.prizes();
        report.extend(
            Role::Main,
            [
                self.labels
                    .as_ref()
                    .map_or(prizes, |(names, drawn)| Prizes { names, drawn, ..prizes })
                    .block(style),
                Body::Facts(self.facts(style)),
            ],
        );
        report.extend(
            Role::Details,
            [Body::Text(say!(style, "receipt-proves")), Body::Text(say!(style, "receipt-cannot-prove"))],
        );
    }
}

impl Answer for Outcome {
    fn report(&self, style: Style) -> Report<'_> {
        let (question, answer) = (say!(style, "public-draw"), say!(style, "draw-made"));
        let mut report = Report::new(Body::Headline { question, answer });
        self.describe(&mut report, style);
        report
    }

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()> {
        write_json(out, self.json(), notes)
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        self.prizes().write_csv(out)
    }

    fn write_file(&self, out: &mut dyn Write) -> io::Result<()> {
        let [winners, reserves] = self.winners();
        let (signature, announcement) = (self.signature.clone(), &self.announced.file);
        let receipt = ReceiptFile {
            format: RECEIPT.into(),
            version: VERSION,
            winners,
            reserves,
            signature,
            announcement,
        };
        file::write(&receipt, out)
    }

    fn remarks(&self) -> &[Remark] {
        &self.announced.remarks
    }
}
