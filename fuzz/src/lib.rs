//! What the fuzz targets share.

use std::io::sink;
use std::time::Duration;

use tirada::{Budget, Error};
use tirada_app::{Question, Style, Work};

/// Small enough that no input takes long.
pub fn budget() -> Budget<'static> {
    Budget::new().with_memory_limit(20_000_000).with_time_limit(Some(Duration::from_millis(10)))
}

/// An error must point at whole characters of its text.
pub fn check_place<T>(result: Result<T, Error>, text: &str) -> Option<T> {
    result.inspect_err(|error| assert!(error.span().is_none_or(|span| text.get(span).is_some()))).ok()
}

/// Asks a question of the app, and puts its answer or its refusal into words.
pub fn ask(question: Question) {
    let style = Style::default();
    match question.answer(&mut Work::new(&mut budget())) {
        Ok(answer) => {
            answer.report(style);
            answer.write_json(&answer.notes(style), &mut sink()).expect("a sink takes anything");
        }
        Err(refusal) => assert!(!refusal.worded(style).text.is_empty()),
    }
}
