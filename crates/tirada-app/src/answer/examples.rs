//! The list of the examples.

use std::io::{self, Write};

use serde_json::json;

use crate::answer::Answer;
use crate::data::{Csv, write_json};
use crate::form::{Example, Subject};
use crate::refusal::Refusal;
use crate::report::{Body, Fact, Note, Report, Role};
use crate::style::Style;

/// The examples that some words find, or all of them.
pub struct Examples(String);

impl Examples {
    pub fn found_by(search: String) -> Result<Self, Refusal> {
        let examples = Self(search);
        if examples.in_english().is_empty() {
            return Err(refusal!("error-no-example-found", search = examples.0));
        }
        Ok(examples)
    }

    /// Data is the same in both languages.
    fn in_english(&self) -> Vec<Subject> {
        Example::search(&self.0, Style::default())
    }
}

impl Answer for Examples {
    fn report(&self, style: Style) -> Report<'_> {
        let heading = if Example::any_has_all(&self.0) {
            key!("examples-heading")
        } else {
            key!("closest-examples-heading")
        };
        let mut report = Report::new(Body::Heading(say!(style, heading)));
        for subject in Example::search(&self.0, style) {
            let facts = subject.examples.into_iter().map(|one| Fact::new(one.name.into(), one.title));
            report.extend(Role::Main, [Body::Heading(subject.title), Body::Facts(facts.collect())]);
        }
        report.push(Role::Details, Body::Text(say!(style, "examples-advice")));
        report
    }

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()> {
        write_json(out, json!({ "subjects": self.in_english() }), notes)
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut csv = Csv::new(out, &["subject", "name", "title", "about"])?;
        for subject in self.in_english() {
            for example in &subject.examples {
                csv.row([&subject.title, example.name, &example.title, &example.about])?;
            }
        }
        csv.finish()
    }
}
