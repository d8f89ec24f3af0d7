//! The result of a public draw, with what it proves and what it cannot.

use std::io::{self, Write};
use std::rc::Rc;

use serde::Serialize;
use tirada::{Beacon, Budget};

use super::announce::{Announced, Posted, namesakes};
use super::file::{self, RECEIPT, ReceiptFile, VERSION, Winner};
use super::found::{Found, Row};
use super::json::Line;
use super::post;
use super::prizes::{Prizes, PrizesJson};
use crate::data::write_json;
use crate::list::Names;
use crate::report::{Body, Fact, Note, Report, Role, Rows};
use crate::{Answer, Refusal, Remark, Style};

/// How the result came about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Basis {
    Revealed,
    Verified,
    /// Verified, and of the commitment that was posted.
    Compared,
    /// The same, but the text around that commitment is not the true one.
    Misposted,
}

pub(crate) struct Outcome {
    announced: Announced,
    signature: String,
    drawn: Vec<usize>,
    basis: Basis,
    /// Where names alone do not tell who won: those drawn with their positions, and 0, 1, 2, … to index them.
    labels: Option<(Names, Vec<usize>)>,
}

/// An outcome, with the entries that someone looked for.
pub(super) struct Searched {
    outcome: Rc<Outcome>,
    found: Found,
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    prizes: PrizesJson<'a>,
    #[serde(flatten)]
    posted: Posted<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    commitment_compared: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    found: Option<Rows<'a, Row<'a>>>,
}

impl Outcome {
    pub(super) fn draw(
        mut announced: Announced,
        beacon: &Beacon,
        signature: String,
        basis: Basis,
        budget: &mut Budget,
    ) -> Result<Self, Refusal> {
        let drawn = announced.announcement.draw_within(beacon, budget)?;
        announced.remarks.extend(match basis {
            Basis::Verified => Some(note!("note-not-compared")),
            Basis::Misposted => Some(note!("note-post-differs")),
            Basis::Revealed | Basis::Compared => None,
        });
        let (names, mut labels) = (&announced.file.entries.names, None);
        if let Some(remark) = namesakes(names) {
            announced.remarks.push(remark);
            let mut labelled = Names::default();
            for &entry in &drawn {
                labelled.push(&format!("{} (#{})", names.get(entry), entry + 1))?;
            }
            labels = Some((labelled, (0..drawn.len()).collect()));
        }
        Ok(Self { announced, signature, drawn, basis, labels })
    }

    /// The winners and the reserves, as a receipt holds them.
    pub(super) fn winners(&self) -> [Vec<Line<Winner>>; 2] {
        let names = &self.announced.file.entries.names;
        let winner =
            |&entry: &usize| Line(Winner { position: entry as u64 + 1, name: names.get(entry).into() });
        self.prizes().groups().map(|entries| entries.iter().map(winner).collect())
    }

    fn prizes(&self) -> Prizes<'_> {
        let file = &self.announced.file;
        Prizes { names: &file.entries.names, drawn: &self.drawn, winners: file.winner_count as usize }
    }

    fn json<'a>(&'a self, found: Option<&'a Found>) -> Json<'a> {
        Json {
            prizes: self.prizes().json(),
            posted: self.announced.posted(),
            commitment_compared: (self.basis != Basis::Revealed).then_some(self.basis != Basis::Verified),
            found: found.map(|found| Rows::new(|| found.rows(&self.announced.file.entries))),
        }
    }

    fn facts(&self, style: Style) -> Vec<Fact> {
        let Announced { file, announcement, due, .. } = &self.announced;
        vec![
            Fact::new(say!(style, "fact-entries"), file.entries.names.len().to_string()),
            Fact::new(say!(style, "fact-tickets"), style.fraction(announcement.total_weight())),
            Fact::new(say!(style, "fact-round"), file.round.to_string()),
            Fact::new(say!(style, "fact-time"), due.text_for_all()),
            Fact::new(say!(style, "fact-commitment"), file.commitment.clone()),
        ]
    }
}

impl Answer for Outcome {
    fn report(&self, style: Style) -> Report<'_> {
        let Announced { file, due, .. } = &self.announced;
        let answer = match self.basis {
            Basis::Revealed => say!(style, "draw-made"),
            Basis::Verified => say!(style, "receipt-holds"),
            Basis::Compared => say!(style, "receipt-matches"),
            Basis::Misposted => say!(style, "receipt-misposted"),
        };
        // The verdict comes before anything that the organiser wrote, which could imitate it.
        let mut report = Report::new(Body::Headline { question: say!(style, "public-draw"), answer });
        if self.basis == Basis::Misposted {
            report.push(Role::Main, Body::Text(say!(style, "true-post")));
            report.push(Role::Main, Body::Post(post::claims(&self.announced, *due, style.language).into()));
        }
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
        report
    }

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()> {
        write_json(out, self.json(None), notes)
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

impl Searched {
    pub(super) fn new(outcome: Rc<Outcome>, words: &str) -> Self {
        Self { found: Found::new(words, outcome.prizes()), outcome }
    }
}

impl Answer for Searched {
    fn report(&self, style: Style) -> Report<'_> {
        let mut report = self.outcome.report(style);
        report.extend(Role::Found, self.found.blocks(&self.outcome.announced.file.entries, style));
        report
    }

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()> {
        write_json(out, self.outcome.json(Some(&self.found)), notes)
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        self.found.write_csv(&self.outcome.announced.file.entries, out)
    }

    fn remarks(&self) -> &[Remark] {
        self.outcome.remarks()
    }
}
