//! The clock: the time limit, the line of progress, and Ctrl-C.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use tirada::{Budget, ErrorKind};
use tirada_app::{Refusal, Style, refusal, say};

use crate::signals::Reprieve;

const QUIET_FOR: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(120);

/// Shows progress on a terminal from a thread of its own, so that one long multiplication cannot freeze it.
pub(crate) struct Watch(Arc<Shared>);

#[derive(Default)]
struct Shared {
    percent: AtomicU64,
    written: AtomicU64,
    line: Mutex<Line>,
}

#[derive(Default)]
struct Line {
    style: Style,
    /// Until it is drawn there is nothing to clear away, and Ctrl-C ends the program at once.
    bar: Option<(Reprieve, ProgressBar)>,
    ended: bool,
}

impl Shared {
    fn line(&self) -> MutexGuard<'_, Line> {
        self.line.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn end(&self) {
        let mut line = self.line();
        line.ended = true;
        line.clear();
    }
}

impl Line {
    fn show(&mut self, message: String) {
        let (_, bar) = self.bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{spinner} {msg}");
            let style = style.unwrap_or_else(|_| ProgressStyle::default_spinner());
            (Reprieve::new(), ProgressBar::new_spinner().with_style(style))
        });
        bar.set_message(message);
        bar.tick();
    }

    fn is_interrupted(&self) -> bool {
        self.bar.as_ref().is_some_and(|(reprieve, _)| reprieve.check().is_err())
    }

    fn clear(&mut self) {
        if let Some((reprieve, bar)) = self.bar.take() {
            bar.finish_and_clear();
            if reprieve.check().is_err() {
                self.ended = true;
                drop(writeln!(io::stderr(), "\r{}", say!(self.style, "interrupted")));
            }
        }
    }
}

impl Watch {
    pub(crate) fn start(style: Style) -> Self {
        let shared =
            Arc::new(Shared { line: Mutex::new(Line { style, ..Line::default() }), ..Shared::default() });
        if io::stderr().is_terminal() {
            let shared = Arc::clone(&shared);
            // Without a thread there is no progress, and the answer still comes.
            drop(thread::Builder::new().spawn(move || show_progress(&shared, style)));
        }
        Self(shared)
    }

    pub(crate) fn run<T>(
        &self,
        limit: Option<Duration>,
        work: impl FnOnce(&mut Budget) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let start = Instant::now();
        let mut budget = Budget::new().with_time_limit(limit).with_watcher(|progress| {
            self.0.percent.store((progress.share_done() * 100.0).min(99.0) as u64, Relaxed);
            if limit.is_some_and(|limit| start.elapsed() > limit) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        work(&mut budget).map_err(|refusal| match limit {
            Some(limit) if refusal.code() == ErrorKind::Stopped.code() => {
                refusal.because(refusal!("error-time-limit", seconds = limit.as_secs_f64().to_string()))
            }
            _ => refusal,
        })
    }

    /// Passes output on, and counts it as progress. Output to a terminal is its own progress.
    pub(crate) fn counting<'a>(&'a self, out: &'a mut dyn Write) -> impl Write {
        Counting { out, shared: &self.0, written: 0, to_terminal: io::stdout().is_terminal() }
    }

    pub(crate) fn end(&self) {
        self.0.end();
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.end();
    }
}

fn show_progress(shared: &Shared, style: Style) {
    let start = Instant::now();
    thread::sleep(QUIET_FOR);
    let mut seen = shared.written.load(Relaxed);
    loop {
        let mut line = shared.line();
        match shared.written.load(Relaxed) {
            _ if line.ended => return,
            _ if line.is_interrupted() => line.clear(),
            0 => {
                let (percent, seconds) = (shared.percent.load(Relaxed), start.elapsed().as_secs());
                line.show(say!(style, "progress-working", percent = percent, seconds = seconds));
            }
            // The reader has paused, and may be a pager that owns the screen.
            written if written == seen => line.clear(),
            written => {
                line.show(say!(style, "progress-writing", megabytes = written / 1_000_000));
                seen = written;
            }
        }
        drop(line);
        thread::sleep(TICK);
    }
}

struct Counting<'a> {
    out: &'a mut dyn Write,
    shared: &'a Shared,
    written: u64,
    to_terminal: bool,
}

impl Write for Counting<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.to_terminal && self.written == 0 {
            self.shared.end();
        }
        let count = self.out.write(bytes)?;
        self.written += count as u64;
        self.shared.written.store(self.written, Relaxed);
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
