use std::path::PathBuf;

use clap::Args;
use tirada_app::{
    AnnounceQuestion, Document, Randomness, Refusal, Rfc3797Question, Style, VerifyQuestion, When,
};

use super::draws::Prizes;
use super::list::List;
use super::time;
use crate::files;

#[derive(Args)]
pub(crate) struct Announce {
    #[command(flatten)]
    prizes: Prizes,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    #[command(flatten)]
    due: Due,
    #[arg(long, value_name = "FILE")]
    pub(crate) out: PathBuf,
    #[arg(long)]
    pub(crate) force: bool,
    #[command(flatten)]
    pub(crate) list: List,
}

#[derive(Args)]
#[group(required = true, multiple = false)]
struct Due {
    #[arg(long, value_name = "TIME")]
    at: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    round: Option<String>,
}

#[derive(Args)]
pub(crate) struct Reveal {
    #[arg(value_name = "FILE")]
    pub(crate) file: PathBuf,
    #[arg(long, value_name = "FILE")]
    pub(crate) beacon: Option<PathBuf>,
    #[arg(long, value_name = "RECEIPT", required_unless_present = "show")]
    pub(crate) out: Option<PathBuf>,
    #[arg(long)]
    pub(crate) force: bool,
    #[arg(long, conflicts_with_all = ["beacon", "out", "force"])]
    show: bool,
}

#[derive(Args)]
pub(crate) struct Verify {
    #[arg(value_name = "RECEIPT")]
    file: PathBuf,
    #[arg(long, value_name = "HEX")]
    commitment: Option<String>,
    #[arg(long, value_name = "NAME")]
    find: Option<String>,
}

#[derive(Args)]
#[command(mut_arg("weights", |flag| flag.hide(true)), mut_arg("weight_column", |flag| flag.hide(true)))]
pub(crate) struct Rfc3797 {
    #[arg(long, value_name = "NUMBERS", allow_negative_numbers = true, required_unless_present = "key")]
    source: Vec<String>,
    #[arg(long, value_name = "TEXT", conflicts_with = "source")]
    key: Option<String>,
    #[command(flatten)]
    prizes: Prizes,
    #[command(flatten)]
    list: List,
}

impl Announce {
    pub(crate) fn question(&self, style: Style) -> Result<AnnounceQuestion, Refusal> {
        let round = || Ok(When::Round(self.due.round.clone().unwrap_or_default()));
        Ok(AnnounceQuestion {
            when: self.due.at.as_deref().map_or_else(round, time::read)?,
            title: self.title.clone().unwrap_or_default(),
            winners: self.prizes.winners_or(1),
            reserves: self.prizes.reserves.clone(),
            list: self.list.input(style)?,
            clock: time::clock(),
        })
    }
}

impl Reveal {
    pub(crate) fn announcement(&self) -> Result<Document, Refusal> {
        document(&self.file)
    }
}

impl Verify {
    pub(crate) fn question(self, style: Style) -> Result<VerifyQuestion, Refusal> {
        let find = self.find.or_else(|| style.all.then(String::new));
        Ok(VerifyQuestion { receipt: document(&self.file)?, commitment: self.commitment, find })
    }
}

impl Rfc3797 {
    pub(crate) fn question(self, style: Style) -> Result<Rfc3797Question, Refusal> {
        Ok(Rfc3797Question {
            list: self.list.input(style)?,
            randomness: self.key.map_or(Randomness::Sources(self.source), Randomness::Key),
            winners: self.prizes.winners_or(1),
            reserves: self.prizes.reserves,
        })
    }
}

pub(crate) fn document(path: &std::path::Path) -> Result<Document, Refusal> {
    Ok(Document { bytes: files::read_or_stdin(path, Document::MAX_BYTES as u64 + 1)?, clock: time::clock() })
}
