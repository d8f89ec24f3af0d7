//! The result of a public draw, with what it proves and what it cannot.

use std::io::{self, Write};

use hashbrown::HashMap;
use serde::Serialize;
use tirada::{Beacon, Budget};

use super::announce::{Announced, Posted, same_names};
use super::file::{self, RECEIPT, ReceiptFile, VERSION, Winner};
use super::json::Line;
use super::prizes::{Prizes, PrizesJson};
use crate::answer::entries::{folding, most_rows};
use crate::data::write_json;
use crate::report::{Awaited, Block, Column, Fact, Note, Report, Rows, Table, cells};
use crate::{Answer, Message, Refusal, Style};

/// How the result came about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Basis {
    Revealed,
    Verified,
    /// Verified, and held against the commitment that was posted.
    Compared,
}

pub(crate) struct Outcome {
    announced: Announced,
    signature: String,
    drawn: Vec<usize>,
    basis: Basis,
    has_namesakes: bool,
    /// The entries that were looked for.
    found: Option<Vec<usize>>,
}

#[derive(Serialize)]
struct Found<'a> {
    position: usize,
    name: &'a str,
    weight: &'a str,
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
        let namesakes = same_names(&announced.file.entries.names);
        let has_namesakes = namesakes.is_some();
        announced.remarks.extend(namesakes);
        announced.remarks.extend((basis == Basis::Verified).then(|| message!("note-not-compared")));
        Ok(Self { announced, signature, drawn, basis, has_namesakes, found: None })
    }

    pub(super) fn finding(self, words: Option<&str>) -> Self {
        Self { found: words.map(|words| self.announced.file.entries.names.find(words)), ..self }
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

    fn facts(&self, style: Style) -> Vec<Fact> {
        let Announced { file, announcement, due, .. } = &self.announced;
        let mut facts = vec![
            Fact::new(say!(style, "fact-entries"), file.entries.names.len().to_string()),
            Fact::new(say!(style, "fact-tickets"), style.with_fraction(announcement.total_weight())),
            Fact::new(say!(style, "fact-round"), file.round.to_string()),
            Fact::new(say!(style, "fact-time"), due.text_for_all()),
            Fact::new(say!(style, "fact-commitment"), file.commitment.clone()),
        ];
        facts.extend(self.has_namesakes.then(|| self.prizes().positions(style)));
        facts
    }

    fn found_blocks<'a>(&'a self, found: &'a [usize], style: Style) -> Vec<Block<'a>> {
        let roster = &self.announced.file.entries;
        let heading =
            Block::Heading(say!(style, "found-names", count = found.len(), all = roster.names.len()));
        if found.is_empty() {
            return vec![heading, Block::Caption(say!(style, "found-advice"))];
        }
        let shown = if style.all { found } else { &found[..found.len().min(most_rows(style))] };
        let winners = self.prizes().winners;
        let places: HashMap<usize, usize> = self.drawn.iter().copied().zip(1..).collect();
        let shown: Vec<_> = shown.iter().map(|&entry| (entry, places.get(&entry).copied())).collect();
        let count = shown.len();
        let row = move |(entry, place): (usize, Option<usize>)| {
            let result = match place {
                None => say!(style, "not-drawn"),
                Some(place) if place <= winners => say!(style, "nth-winner", place = place),
                Some(place) => say!(style, "nth-reserve", place = place - winners),
            };
            cells([
                (entry + 1).to_string(),
                roster.names.get(entry).into(),
                roster.weights.get(entry).into(),
                result,
            ])
        };
        let headings =
            ["#".into(), say!(style, "list-name"), say!(style, "fact-tickets"), say!(style, "meaning")];
        let columns =
            headings.into_iter().enumerate().map(|(i, heading)| Column { heading, figures: i % 2 == 0 });
        let rows = Rows::new(move || shown.clone().into_iter().map(row));
        let mut blocks = vec![heading, Block::Table(Table { columns: columns.collect(), rows })];
        blocks
            .extend((count < found.len()).then(|| folding(say!(style, "found-shown", count = count), style)));
        blocks
    }
}

impl Answer for Outcome {
    fn report(&self, style: Style) -> Report<'_> {
        let file = &self.announced.file;
        let question = match file.title.as_str() {
            "" => say!(style, "public-draw"),
            title => say!(style, "titled-draw", title = title),
        };
        let answer = match self.basis {
            Basis::Revealed => say!(style, "draw-made"),
            Basis::Verified => say!(style, "receipt-holds"),
            Basis::Compared => say!(style, "receipt-matches"),
        };
        let mut blocks = vec![
            Block::Headline { question, answer },
            self.prizes().block(style),
            Block::Facts(self.facts(style)),
            Block::Text(say!(style, "receipt-proves")),
            Block::Text(say!(style, "receipt-cannot-prove")),
        ];
        blocks.extend(self.found.iter().flat_map(|found| self.found_blocks(found, style)));
        Report { blocks }
    }

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Json<'a> {
            #[serde(flatten)]
            prizes: PrizesJson<'a>,
            #[serde(flatten)]
            posted: Posted<'a>,
            #[serde(skip_serializing_if = "Option::is_none")]
            found: Option<Rows<'a, Found<'a>>>,
        }
        let roster = &self.announced.file.entries;
        let entry = |&at: &usize| Found {
            position: at + 1,
            name: roster.names.get(at),
            weight: roster.weights.get(at),
        };
        let found = self.found.as_ref().map(|found| Rows::new(move || found.iter().map(entry)));
        write_json(out, Json { prizes: self.prizes().json(), posted: self.announced.posted(), found }, notes)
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

    fn awaited(&self) -> Option<Awaited> {
        self.announced.awaited()
    }

    fn remarks(&self) -> &[Message] {
        &self.announced.remarks
    }
}
