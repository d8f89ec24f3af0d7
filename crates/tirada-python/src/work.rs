//! Running the library with the interpreter released, and turning what stops it into an exception.

use std::ops::{ControlFlow, Range};
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use tirada::Budget;
use tirada_app::{FrontEnd, Refusal, Status, Style};

/// Taking the interpreter back to look for a Ctrl-C may wait for another thread, so it is done no oftener.
const LOOK_EVERY: Duration = Duration::from_millis(50);

pub(crate) fn style() -> Style {
    Style { front_end: FrontEnd::Python, ..Style::default() }
}

/// The arguments of a `tirada.Error`.
pub(crate) struct Failure {
    class: &'static str,
    code: &'static str,
    pub(crate) cause: String,
    /// The text that was refused, and some of its characters.
    place: Option<Box<(String, Option<Range<usize>>)>>,
    fixes: Vec<String>,
}

impl Failure {
    /// An error whose span points into `text`.
    pub(crate) fn in_text(error: tirada::Error, text: &str) -> Self {
        let characters = |end| text.char_indices().take_while(|&(at, _)| at < end).count();
        let span = error.span().map(|span| characters(span.start)..characters(span.end));
        Self { place: Some(Box::new((text.into(), span))), ..error.into() }
    }
}

impl From<tirada::Error> for Failure {
    fn from(error: tirada::Error) -> Self {
        let kind = error.kind();
        let class = if kind.is_limit() { "LimitError" } else { "Error" };
        Self { class, code: kind.code(), cause: kind.to_string(), place: None, fixes: error.fixes().into() }
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        let class = match refusal.status {
            Status::CheckFailed => "CheckError",
            Status::PastLimit => "LimitError",
            Status::WrongInput | Status::File => "Error",
        };
        let worded = refusal.worded(style());
        let place = worded.input.map(|text| Box::new((text, worded.span)));
        Self { class, code: worded.code, cause: worded.text, place, fixes: worded.fixes }
    }
}

impl From<Failure> for PyErr {
    fn from(Failure { class, code, cause, place, fixes }: Failure) -> Self {
        let (text, span) = place.map(|place| *place).unzip();
        let arguments = (cause, code, text, span.flatten().map(|span| (span.start, span.end)), fixes);
        Python::attach(|py| {
            let made = py.import("tirada._errors").and_then(|errors| errors.call_method1(class, arguments));
            made.map_or_else(|failed| failed, Self::from_value)
        })
    }
}

/// For work that takes no time.
pub(crate) fn quick<T>(result: Result<T, tirada::Error>) -> PyResult<T> {
    Ok(result.map_err(Failure::from)?)
}

/// Does some work under the limits of `tirada.settings`. Other threads run meanwhile, and Ctrl-C stops it.
pub(crate) fn run<T: Send>(
    py: Python,
    work: impl FnOnce(&mut Budget) -> Result<T, Failure> + Send,
) -> PyResult<T> {
    static LIMITS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let (seconds, bytes): (f64, u64) = LIMITS.import(py, "tirada._settings", "limits")?.call0()?.extract()?;
    let mut signal = Ok(());
    let result = py.detach(|| {
        let mut looked = Instant::now();
        let watcher = |_| {
            if looked.elapsed() > LOOK_EVERY && signal.is_ok() {
                signal = Python::attach(check_signals);
                looked = Instant::now();
            }
            if signal.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        // An infinite time is no limit.
        let limits = Budget::new().with_time_limit(Duration::try_from_secs_f64(seconds).ok());
        work(&mut limits.with_memory_limit(bytes).with_watcher(watcher))
    });
    signal?;
    Ok(result?)
}

/// The method itself is tied to one lifetime, and so cannot be passed to `attach`.
fn check_signals(py: Python) -> PyResult<()> {
    py.check_signals()
}
