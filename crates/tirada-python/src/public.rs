//! Public draws. Their files are read and written by the command line's own code.

use pyo3::prelude::*;
use tirada_app::report::{Body, Role};
use tirada_app::{
    AnnounceQuestion, Document, ListInput, ListSource, Question, RevealQuestion, VerifyQuestion, When, Work,
};
use tirada_cli::clock;

use crate::work::{run, style};

/// The answer as the command line's JSON, the file to keep, and the lines of any text to post.
type Papers = (Vec<u8>, Vec<u8>, Vec<String>);

fn asked(py: Python, question: impl FnOnce() -> Question + Send) -> PyResult<Papers> {
    let papers = run(py, |budget| {
        let (answer, style) = (question().answer(&mut Work::new(budget))?, style());
        let (mut json, mut file) = (Vec::new(), Vec::new());
        let written = answer.write_json(&answer.notes(style), &mut json).and(answer.write_file(&mut file));
        let report = answer.report(style);
        let post = report
            .with_role(Role::Lead)
            .find_map(|body| if let Body::Post(lines) = body { Some(lines.clone()) } else { None });
        Ok(written.map(|()| (json, file, post.unwrap_or_default())))
    })?;
    Ok(papers?)
}

/// When a draw is due: at a round of the beacon, or at a Unix time with its offset from UTC.
#[derive(FromPyObject)]
pub(crate) enum Due {
    Round(u64),
    At(i64, i32),
}

#[pyfunction]
pub(crate) fn announce(
    py: Python,
    names: Vec<String>,
    weights: Vec<String>,
    title: String,
    prizes: (usize, usize),
    due: Due,
) -> PyResult<Papers> {
    asked(py, || {
        Question::Announce(AnnounceQuestion {
            // The items of a Python list are its entries, whatever they look like.
            list: ListInput {
                source: ListSource::Options(names),
                weights,
                as_is: true,
                ..ListInput::default()
            },
            title,
            winners: prizes.0.to_string(),
            reserves: prizes.1.to_string(),
            when: match due {
                Due::Round(round) => When::Round(round.to_string()),
                Due::At(time, offset) => When::At { time, offset: Some(offset) },
            },
            clock: clock(),
        })
    })
}

#[pyfunction]
pub(crate) fn reveal(py: Python, announcement: Vec<u8>, beacon: Vec<u8>) -> PyResult<Papers> {
    let announcement = Document { bytes: announcement, clock: clock() };
    asked(py, || Question::Reveal(RevealQuestion { announcement, beacon: Some(beacon) }))
}

#[pyfunction]
pub(crate) fn verify(py: Python, receipt: Vec<u8>, commitment: Option<String>) -> PyResult<Papers> {
    let receipt = Document { bytes: receipt, clock: clock() };
    asked(py, || Question::Verify(VerifyQuestion { receipt, commitment, find: None }))
}
