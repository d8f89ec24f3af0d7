//! A receipt that holds: how it compares with what was posted, and the entries that someone looked for.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::rc::Rc;

use itertools::Itertools;
use serde::Serialize;

use super::copied::{Claim, Comparison, Line, shortened};
use super::found::{Found, FoundJson};
use super::outcome::{Outcome, OutcomeJson};
use super::post;
use crate::answer::Answer;
use crate::data::write_json;
use crate::message::{Key, Message};
use crate::note::Remark;
use crate::refusal::{Refusal, Status};
use crate::report::{Body, Fact, Note, Report, Role};
use crate::style::Style;

/// The lines of a post that a report quotes, and that a note does with so many characters of each.
const MOST_QUOTED: usize = 100;
const MOST_NOTED: usize = 5;
const LONGEST_NOTED: usize = 120;

/// How far the comparison went.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Compared {
    Nothing,
    /// There was no text around it.
    Commitment,
    /// Tirada's lines are all there, and no others.
    Whole,
    /// None of Tirada's lines is changed, but some are missing or there are others.
    Part,
}

pub(super) struct Verdict {
    outcome: Rc<Outcome>,
    compared: Compared,
    post: Option<Comparison>,
    found: Option<Found>,
    remarks: Vec<Remark>,
}

impl Verdict {
    /// `posted` has the outcome's commitment. It is refused if one of Tirada's lines is changed.
    pub(super) fn new(
        outcome: Rc<Outcome>,
        posted: Option<&str>,
        find: Option<&str>,
    ) -> Result<Self, Refusal> {
        let post = posted.map(|text| Comparison::new(text, &outcome.announced));
        let time = outcome.announced.due.text_for_all();
        let changes = post.iter().flat_map(|post| &post.changed);
        let changes =
            changes.map(|[posted, line]| message!("post-changed-line", posted = posted, line = line));
        if let Some(changes) = changes.reduce(in_turn) {
            let refusal = refusal!("error-post-differs", time = time, changes = changes);
            return Err(refusal.with_status(Status::CheckFailed));
        }
        let (compared, remark) = match &post {
            None => (Compared::Nothing, Some(note!("note-not-compared"))),
            Some(post) if post.is_bare() => (Compared::Commitment, None),
            Some(post) => match gaps(post) {
                Some(gaps) => (Compared::Part, Some(note!("note-post-incomplete", time = time, gaps = gaps))),
                None => (Compared::Whole, None),
            },
        };
        Ok(Self {
            compared,
            post,
            found: find.map(|words| Found::new(words, outcome.prizes())),
            remarks: remark.into_iter().chain(outcome.remarks().iter().cloned()).collect(),
            outcome,
        })
    }
}

fn in_turn(first: Message, second: Message) -> Message {
    message!("two-sentences", first = first, second = second)
}

/// What keeps a post from being whole, in short.
fn gaps(post: &Comparison) -> Option<Message> {
    let listed = |first, next| message!("first-and-next", first = first, next = next);
    let quotes = post.others.iter().take(MOST_NOTED);
    let quotes = quotes.map(|text| message!("quoted", text = shortened(text, LONGEST_NOTED))).reduce(listed);
    let more = post.others.len().saturating_sub(MOST_NOTED);
    let others = quotes.map(|quotes| message!("post-has-others", quotes = quotes, more = more));
    let missing = post.missing.iter().map(|&line| message!(name(line))).reduce(listed);
    others.into_iter().chain(missing.map(|lines| message!("post-lacks-lines", lines = lines))).reduce(in_turn)
}

/// What was not compared, what was not found, and what was passed over.
fn facts(post: &Comparison, style: Style) -> Vec<Fact> {
    let quoted = |label: Key, texts: &[String]| {
        let quotes = texts.iter().take(MOST_QUOTED).map(|text| say!(style, "quoted", text = text));
        let more =
            (texts.len() > MOST_QUOTED).then(|| say!(style, "more-lines", count = texts.len() - MOST_QUOTED));
        quotes.chain(more).map(|text| Fact::new(say!(style, label), text)).collect_vec()
    };
    let missing = post.missing.iter().map(|&line| say!(style, name(line))).collect_vec();
    let missing = (!missing.is_empty()).then(|| Fact::new(say!(style, "post-lacks"), style.list(&missing)));
    let stamps = quoted(key!("post-stamp"), &post.stamps);
    quoted(key!("post-other"), &post.others).into_iter().chain(missing).chain(stamps).collect()
}

fn name(line: Line) -> Key {
    match line {
        Line::Title => key!("line-title"),
        Line::Numbers => key!("line-numbers"),
        Line::Time => key!("line-time"),
        Line::Round => key!("line-round"),
        Line::Address => key!("line-address"),
        Line::Commitment => key!("line-commitment"),
        Line::Promise => key!("line-promise"),
    }
}

impl Answer for Verdict {
    fn report(&self, style: Style) -> Report<'_> {
        let announced = &self.outcome.announced;
        let (answer, caption) = match self.compared {
            Compared::Nothing => (key!("receipt-holds"), None),
            Compared::Commitment => (key!("receipt-matches"), Some(key!("only-the-commitment"))),
            Compared::Whole => (key!("receipt-matches"), Some(key!("post-is-whole"))),
            Compared::Part => (key!("receipt-partly-compared"), Some(key!("only-own-lines"))),
        };
        // The verdict comes before anything that the organiser wrote, which could imitate it.
        let question = say!(style, "public-draw-of", time = announced.due.text_for_all());
        let mut report = Report::new(Body::Headline { question, answer: say!(style, answer) });
        report.extend(Role::Reading, caption.map(|caption| Body::Caption(say!(style, caption))));
        if let Some(post) = self.post.as_ref().filter(|_| self.compared != Compared::Commitment) {
            report.extend(
                Role::Reading,
                Some(facts(post, style)).filter(|all| !all.is_empty()).map(Body::Facts),
            );
            if !post.missing.is_empty() {
                report.push(Role::Main, Body::Text(say!(style, "true-post")));
                report.push(Role::Main, Body::Post(post::claims(announced, style.language).into()));
            }
        }
        self.outcome.describe(&mut report, style);
        if let Some(found) = &self.found {
            report.extend(Role::Found, found.blocks(&announced.file.entries, style));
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
            #[serde(flatten)]
            found: Option<FoundJson<'a>>,
        }
        let file = &self.outcome.announced.file;
        let claims = self.post.iter().flat_map(Comparison::claims);
        let claims = claims.filter(|&(claim, _)| claim != Claim::Title || !file.title.is_empty());
        let json = Json {
            outcome: self.outcome.json(),
            commitment_compared: self.post.is_some(),
            post: claims
                .map(|(claim, is_found)| (claim, if is_found { "agrees" } else { "not-found" }))
                .collect(),
            found: self.found.as_ref().map(|found| found.json(&file.entries)),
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
