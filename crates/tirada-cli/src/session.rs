//! One run of a command: asking under the time limit, and giving the answer in the chosen format.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use tirada_app::report::{Body, Role};
use tirada_app::{Answer, Language, Medium, Message, Question, Refusal, Style, Work, message, refusal};

use crate::arguments::{Format, Output};
use crate::saving::Destination;
use crate::system::{BYTE_ORDER_MARK, CSV_START, output_needs_mark};
use crate::watch::Watch;
use crate::{files, render};

const STRATEGY_START: &[u8] = b"roll,choice,";

pub(crate) struct Session {
    style: Style,
    format: Format,
    time_limit: Option<Duration>,
}

/// Where `--plot` saves a chart. It may replace an earlier one, but not the command's `input`.
pub(crate) fn plot<'a>(
    path: Option<&'a Path>,
    input: Option<&'a Path>,
) -> Result<Option<Destination<'a>>, Refusal> {
    let Some(path) = path else { return Ok(None) };
    must_end_in(path, "svg", refusal!("error-plot-not-svg"))?;
    Destination::new(path, true, input).map(Some)
}

/// The same for `--strategy`.
pub(crate) fn strategy<'a>(
    path: Option<&'a Path>,
    input: Option<&'a Path>,
) -> Result<Option<Destination<'a>>, Refusal> {
    let Some(path) = path else { return Ok(None) };
    must_end_in(path, "csv", refusal!("error-strategy-not-csv"))?;
    // Any other table of that name may be a list of people, or someone's work.
    let is_a_strategy = || {
        let start =
            files::read(path, (BYTE_ORDER_MARK.len() + STRATEGY_START.len()) as u64).unwrap_or_default();
        start.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&start).starts_with(STRATEGY_START)
    };
    Destination::new(path, path.is_file() && is_a_strategy(), input).map(Some).map_err(
        |refusal| match refusal.code() {
            "file-exists" => {
                refusal.reworded(message!("file-is-no-strategy", path = path.to_string_lossy().into_owned()))
            }
            _ => refusal,
        },
    )
}

fn must_end_in(path: &Path, ending: &str, refusal: Refusal) -> Result<(), Refusal> {
    let has_it = path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending));
    if has_it { Ok(()) } else { Err(refusal.or_try(path.with_extension(ending).to_string_lossy())) }
}

impl Session {
    pub(crate) fn new(output: &Output, style: Style) -> Self {
        Self {
            style: Style { digits: output.digits, all: output.all, medium: Medium::Text, ..style },
            format: if output.json { Format::Json } else { output.format },
            time_limit: Some(output.time_limit).filter(|limit| !limit.is_zero()),
        }
    }

    pub(crate) fn style(&self) -> Style {
        self.style
    }

    pub(crate) fn time_limit(&self) -> Option<Duration> {
        self.time_limit
    }

    /// Whether a person reads the answer, and may want advice after it.
    pub(crate) fn is_for_people(&self) -> bool {
        matches!(self.format, Format::Text | Format::Markdown)
    }

    /// An example's labels and words are part of its data, which is the same in both languages.
    pub(crate) fn language_of_examples(&self) -> Language {
        if self.is_for_people() { self.style.language } else { Language::En }
    }

    /// Answers a question, saves its chart if asked to, and prints it.
    pub(crate) fn ask(&self, question: Question, plot: Option<Destination>) -> Result<(), Refusal> {
        self.ask_and_save(question, plot, None)
    }

    /// The same, and saves the CSV that the answer keeps for later.
    pub(crate) fn ask_and_save(
        &self,
        question: Question,
        plot: Option<Destination>,
        file: Option<Destination>,
    ) -> Result<(), Refusal> {
        let watch = Watch::start(self.style);
        let answer = watch.run(self.time_limit, |budget| question.answer(&mut Work::new(budget)))?;
        if let Some(destination) = plot {
            let report = answer.report(Style { medium: Medium::Graphic, all: false, ..self.style });
            let svg =
                render::svg::of_report(&report, self.style).ok_or_else(|| refusal!("error-no-chart"))?;
            destination.save(|file| file.write_all(svg.as_bytes()))?;
        }
        if let Some(destination) = file {
            destination.save(|out| out.write_all(CSV_START).and_then(|()| answer.write_file(out)))?;
        }
        self.print(&*answer, &watch)
    }

    /// The first half of [`Self::ask`], for an answer that is not printed at once.
    pub(crate) fn answer(&self, question: Question) -> Result<Rc<dyn Answer>, Refusal> {
        Watch::start(self.style).run(self.time_limit, |budget| question.answer(&mut Work::new(budget)))
    }

    /// The second half of [`Self::ask`].
    pub(crate) fn give(&self, answer: &dyn Answer) -> Result<(), Refusal> {
        self.print(answer, &Watch::start(self.style))
    }

    /// The same for an answer that has been saved. If it cannot be printed, the failure comes with that `news`.
    pub(crate) fn give_saved(
        &self,
        answer: &dyn Answer,
        news: impl FnOnce() -> Message,
    ) -> Result<(), Refusal> {
        self.give(answer).map_err(|refusal| {
            let message = message!("two-sentences", first = refusal.message().clone(), second = news());
            refusal.reworded(message)
        })
    }

    fn print(&self, answer: &dyn Answer, watch: &Watch) -> Result<(), Refusal> {
        let notes = answer.notes(self.style);
        files::to_stdout(|out| {
            let out = &mut watch.counting(out);
            match self.format {
                Format::Text => self.write_text(answer, out),
                Format::Markdown => render::markdown::write(&answer.report(self.style), out),
                Format::Json => answer.write_json(&notes, out),
                Format::Csv if output_needs_mark() => {
                    out.write_all(BYTE_ORDER_MARK).and_then(|()| answer.write_csv(out))
                }
                Format::Csv => answer.write_csv(out),
            }
        })?;
        watch.end();
        if self.format != Format::Json {
            render::aside::print_notes(&notes, self.style);
        }
        Ok(())
    }

    fn write_text(&self, answer: &dyn Answer, out: &mut dyn Write) -> io::Result<()> {
        if let Some(lines) = answer.fields().filter(|_| !io::stdout().is_terminal()) {
            return lines.read().try_for_each(|fields| render::names::tabbed(&fields, out));
        }
        let report = answer.report(self.style);
        if let Some(Body::Names(groups)) = report.with_role(Role::Lead).next()
            && !io::stdout().is_terminal()
        {
            return render::names::bare(groups, out);
        }
        render::text::write(&report, self.style, render::has_colour(&io::stdout()), out)
    }
}
