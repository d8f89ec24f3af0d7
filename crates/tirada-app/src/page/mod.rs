//! The page's side of the app: a request in as JSON, and its reply out.

mod people;
mod protocol;
mod record;
mod sheet;
#[cfg(test)]
mod typescript;

use std::io::{self, Write};
use std::mem;

use tirada::Budget;

use self::protocol::{Data, Outcome, Reply, Request, View};
use crate::answer::Answer;
use crate::answer::dice::question_text;
use crate::answer::public::Clock;
use crate::form::Example;
use crate::language::Language;
use crate::list::{Directory, Repeats, read_names, read_pairs, read_places, read_teams, read_turns};
use crate::note::Remark;
use crate::refusal::{Refusal, Status, WordedRefusal};
use crate::style::{FrontEnd, Style};
use crate::work::{Cache, Work};

/// The longest CSV, announcement or receipt that is handed to the page.
const LONGEST_DATA: usize = 100_000_000;

/// Answers the page's requests one after another, and remembers what it has worked out.
#[derive(Default)]
pub struct Server(Cache);

impl Server {
    /// The request's one file, if it has one, is in `bytes`. A question that is refused gets an ordinary reply, and
    /// only a request that is not of the agreed form is an error.
    pub fn reply(
        &mut self,
        request: &str,
        bytes: Vec<u8>,
        clock: Clock,
        budget: &mut Budget,
    ) -> serde_json::Result<String> {
        let outcome = match serde_json::from_str(request)? {
            Request::Preview { mut list, window } => {
                list.supply(bytes);
                let opened = Work::with_cache(budget, &mut self.0).opened(list);
                Outcome::Previewed {
                    preview: opened.map(|list| list.preview(&window)).unwrap_or_default().into(),
                }
            }
            Request::ListText { mut list } => {
                list.supply(bytes);
                let opened = Work::with_cache(budget, &mut self.0).opened(list);
                or_refused(opened.and_then(|list| Ok(Outcome::Written { text: list.into_text()? })))
            }
            Request::QuestionText { .. } => {
                or_refused(question_text(bytes).map(|text| Outcome::Written { text }))
            }
            Request::Names { mut list, find, most } => {
                list.supply(bytes);
                let list = Work::with_cache(budget, &mut self.0)
                    .entrants(list.needing_no_weights(), Repeats::Mention);
                let found = list.map(|list| Directory::search(&list.names, &find, most));
                or_refused(found.map(|(names, has_more)| Outcome::Named { names, has_more }))
            }
            Request::People(file) => or_refused(
                read_names(&file.name, bytes).map(|names| Outcome::Named { names, has_more: false }),
            ),
            Request::Roster { mut list } => {
                list.supply(bytes);
                or_refused(people::roster(list, &mut Work::with_cache(budget, &mut self.0)))
            }
            Request::Envelopes(file) => or_refused(people::envelopes(&file.name, bytes)),
            Request::Pairs(file) => {
                or_refused(read_pairs(&file.name, bytes).map(|pairs| Outcome::Paired { pairs }))
            }
            Request::Places(file) => {
                or_refused(read_places(&file.name, bytes).map(|pairs| Outcome::Paired { pairs }))
            }
            Request::Teams(file) => {
                or_refused(read_teams(&file.name, bytes).map(|teams| Outcome::Teamed { teams }))
            }
            Request::Turns(file) => {
                or_refused(read_turns(&file.name, bytes).map(|called| Outcome::Called { called }))
            }
            Request::Envelope { gift, language } => Outcome::Written { text: gift.envelope(language) },
            Request::Form { question, language } => match question.form(style(language)) {
                Ok(form) => Outcome::Form { form },
                Err(refusal) => refused(&refusal, &[language]),
            },
            Request::Examples { search, language } => Outcome::Examples {
                subjects: Example::search(&search, style(language)),
                are_near: !Example::any_has_all(&search),
            },
            Request::Record(record) => {
                Outcome::Written { text: record.written().map_err(serde::de::Error::custom)? }
            }
            Request::Answer { mut question, languages, data, every_digit } => {
                question.supply(bytes, clock);
                match question.answer(&mut Work::with_cache(budget, &mut self.0)) {
                    Ok(answer) => answered(&*answer, &languages, data, every_digit)?,
                    Err(refusal) => refused(&refusal, &languages),
                }
            }
        };
        serde_json::to_string(&Reply { outcome, worked_out: mem::take(&mut self.0.worked_out) })
    }
}

fn style(language: Language) -> Style {
    Style { language, front_end: FrontEnd::Page, ..Style::default() }
}

fn answered(
    answer: &dyn Answer,
    languages: &[Language],
    data: Option<Data>,
    every_digit: bool,
) -> serde_json::Result<Outcome> {
    let styles = || languages.iter().map(|&language| Style { every_digit, ..style(language) });
    let view = |style: Style| {
        let note = |remark: &Remark| protocol::Note {
            code: remark.code(),
            text: remark.message().text(style),
            offers: remark.offers(style),
        };
        // Rows are made as they are written, so only the written report tells whether any is shortened.
        let report = serde_json::value::to_raw_value(&answer.report(style))?;
        let view = View {
            has_shortened: Style::has_shortened(report.get()),
            report,
            notes: answer.remarks().iter().map(note).collect(),
            payload: answer.payload(style),
        };
        Ok((style.language, view))
    };
    Ok(match data.map(|kind| written(answer, kind, styles().next().unwrap_or_default())).transpose() {
        Ok(data) => Outcome::Answered { views: styles().map(view).collect::<serde_json::Result<_>>()?, data },
        Err(refusal) => refused(&refusal, languages),
    })
}

/// For a request that names no language.
fn or_refused(outcome: Result<Outcome, impl Into<Refusal>>) -> Outcome {
    outcome.unwrap_or_else(|refusal| refused(&refusal.into(), Language::ALL))
}

fn refused(refusal: &Refusal, languages: &[Language]) -> Outcome {
    let word = |style| {
        let WordedRefusal { code, text, input, span, .. } = refusal.worded(style);
        let has_failed = refusal.status == Status::CheckFailed;
        let cause = refusal.message().text(style);
        protocol::Refusal { code, text, cause, has_failed, input, span, offers: refusal.offers(style) }
    };
    Outcome::Refused {
        refusals: languages.iter().map(|&language| (language, word(style(language)))).collect(),
    }
}

fn written(answer: &dyn Answer, kind: Data, style: Style) -> Result<String, Refusal> {
    let mut out = Capped(Vec::new());
    let written = match kind {
        Data::Csv => answer.write_csv(&mut out),
        Data::File => answer.write_file(&mut out),
        Data::Sheet { has_decimal_comma } => sheet::write(&answer.report(style), has_decimal_comma, &mut out),
    };
    let too_long =
        |_| refusal!("error-data-too-long", limit = LONGEST_DATA / 1_000_000).with_status(Status::PastLimit);
    written.map(|()| String::from_utf8_lossy(&out.0).into_owned()).map_err(too_long)
}

struct Capped(Vec<u8>);

impl Write for Capped {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() > LONGEST_DATA {
            Err(io::ErrorKind::FileTooLarge.into())
        } else {
            self.0.write(bytes)
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
