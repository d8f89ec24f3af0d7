//! A receipt that holds: how it compares with what was posted, and the entries that someone looked for.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::rc::Rc;

use itertools::Itertools;
use serde::Serialize;

use super::copied::{Claim, Copied, Finding};
use super::found::{Found, Row};
use super::outcome::{Outcome, OutcomeJson};
use super::post;
use crate::data::write_json;
use crate::report::{Body, Fact, Note, Report, Role, Rows};
use crate::{Answer, Key, Remark, Style};

/// How far the comparison went.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Compared {
    Nothing,
    /// There was no text around it.
    Commitment,
    /// Every fact was found, and agrees.
    Whole,
    /// None differs, but some were not found.
    Part,
    Differs,
}

pub(super) struct Verdict {
    outcome: Rc<Outcome>,
    compared: Compared,
    findings: Vec<(Claim, Finding)>,
    found: Option<Found>,
    remarks: Vec<Remark>,
}

impl Verdict {
    /// `copied` has the outcome's commitment.
    pub(super) fn new(outcome: Rc<Outcome>, copied: Option<&Copied>, find: Option<&str>) -> Self {
        let rest = copied.map(|copied| copied.findings(&outcome.announced)).unwrap_or_default();
        let compared = match copied {
            None => Compared::Nothing,
            Some(copied) if copied.is_bare() => Compared::Commitment,
            Some(_) if rest.iter().any(|(_, found)| matches!(found, Finding::Differs(_))) => {
                Compared::Differs
            }
            Some(_) if rest.iter().any(|(_, found)| *found == Finding::NotFound) => Compared::Part,
            Some(_) => Compared::Whole,
        };
        let remark = match compared {
            Compared::Nothing => Some(note!("note-not-compared")),
            Compared::Part => Some(note!("note-post-incomplete")),
            Compared::Differs => Some(note!("note-post-differs")),
            Compared::Commitment | Compared::Whole => None,
        };
        Self {
            compared,
            findings: copied.map(|_| (Claim::Commitment, Finding::Agrees)).into_iter().chain(rest).collect(),
            found: find.map(|words| Found::new(words, outcome.prizes())),
            remarks: remark.into_iter().chain(outcome.remarks().iter().cloned()).collect(),
            outcome,
        }
    }

    /// The facts that differ, those that were not found, and those that agree.
    fn comparison(&self, style: Style) -> Vec<Fact> {
        let group = |label: Key, wanted: Finding| {
            let claims = self.findings.iter().filter(|(_, finding)| *finding == wanted);
            let names = claims.map(|&(claim, _)| say!(style, name(claim))).collect_vec();
            (!names.is_empty()).then(|| Fact::new(say!(style, label), style.list(&names)))
        };
        let differing = self.findings.iter().filter_map(|(claim, finding)| {
            let Finding::Differs(posted) = finding else { return None };
            let said = say!(style, "posted-as", fact = message!(name(*claim)), posted = posted);
            Some(Fact::new(say!(style, "post-differs-in"), said))
        });
        differing
            .chain(group(key!("post-lacks"), Finding::NotFound))
            .chain(group(key!("post-agrees-in"), Finding::Agrees))
            .collect()
    }
}

fn name(claim: Claim) -> Key {
    match claim {
        Claim::Commitment => key!("claim-commitment"),
        Claim::Title => key!("claim-title"),
        Claim::EntryCount => key!("claim-entries"),
        Claim::Tickets => key!("claim-tickets"),
        Claim::WinnerCount => key!("claim-winners"),
        Claim::ReserveCount => key!("claim-reserves"),
        Claim::Time => key!("claim-time"),
        Claim::Round => key!("claim-round"),
    }
}

impl Answer for Verdict {
    fn report(&self, style: Style) -> Report<'_> {
        let answer = match self.compared {
            Compared::Nothing => key!("receipt-holds"),
            Compared::Commitment | Compared::Whole => key!("receipt-matches"),
            Compared::Part => key!("receipt-partly-compared"),
            Compared::Differs => key!("receipt-misposted"),
        };
        // The verdict comes before anything that the organiser wrote, which could imitate it.
        let mut report = Report::new(Outcome::headline(answer, style));
        match self.compared {
            Compared::Nothing => {}
            Compared::Commitment => {
                report.push(Role::Reading, Body::Caption(say!(style, "only-the-commitment")));
            }
            Compared::Whole | Compared::Part | Compared::Differs => {
                report.push(Role::Reading, Body::Caption(say!(style, "only-these-facts")));
                report.push(Role::Reading, Body::Facts(self.comparison(style)));
            }
        }
        if matches!(self.compared, Compared::Part | Compared::Differs) {
            report.push(Role::Main, Body::Text(say!(style, "true-post")));
            report.push(Role::Main, Body::Post(post::claims(&self.outcome.announced, style.language).into()));
        }
        self.outcome.describe(&mut report, style);
        if let Some(found) = &self.found {
            report.extend(Role::Found, found.blocks(&self.outcome.announced.file.entries, style));
        }
        report
    }

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Json<'a> {
            #[serde(flatten)]
            outcome: OutcomeJson<'a>,
            commitment_compared: bool,
            #[serde(skip_serializing_if = "BTreeMap::is_empty")]
            post: BTreeMap<Claim, &'static str>,
            #[serde(skip_serializing_if = "Option::is_none")]
            found: Option<Rows<'a, Row<'a>>>,
        }
        let word = |finding: &Finding| match finding {
            Finding::NotFound => "not-found",
            Finding::Agrees => "agrees",
            Finding::Differs(_) => "differs",
        };
        let json = Json {
            outcome: self.outcome.json(),
            commitment_compared: self.compared != Compared::Nothing,
            post: self.findings.iter().map(|(claim, finding)| (*claim, word(finding))).collect(),
            found: self
                .found
                .as_ref()
                .map(|found| Rows::new(|| found.rows(&self.outcome.announced.file.entries))),
        };
        write_json(out, json, notes)
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        match &self.found {
            Some(found) => found.write_csv(&self.outcome.announced.file.entries, out),
            None => self.outcome.write_csv(out),
        }
    }

    fn remarks(&self) -> &[Remark] {
        &self.remarks
    }
}
