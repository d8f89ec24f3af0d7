//! Limits, progress and cancelling.

mod memory;

use std::cell::RefCell;
use std::fmt;
use std::ops::{ControlFlow, Range};
use std::rc::Rc;
use std::time::Duration;

use crate::error::{ErrorKind, Result};
pub(crate) use memory::{Claim, Footprint, Foreign, block_bytes, list_bytes, map_bytes, table_bytes};
use memory::{Claimed, Tracked};

/// The most outcomes that one step may have.
pub(crate) const MAX_OUTCOMES: u64 = 10_000_000;

/// The deepest that brackets, blocks and the like may nest in either language.
pub(crate) const MAX_NESTING: usize = 200;

/// The work of adding to one count in a hash table, beyond the arithmetic.
pub(crate) const LOOK_UP: f64 = 25.0;

/// The memory of an entry in a hash table, beyond its count.
pub(crate) const SLOT: f64 = 70.0;

/// The work of making a new count, beyond filling it.
const NEW_COUNT: f64 = 11.0;

/// Estimates are rough and machines differ, so only work this many times over the time limit is refused.
const FAR_PAST: f64 = 4.0;

/// The work between two calls of the watcher: about two milliseconds.
const WATCH_EVERY: f64 = 2e6;

const MEGABYTE: f64 = 1e6;

/// An outcome that is fit to be an answer. Doubles, and so readers of JSON, hold every whole number up to 2^53.
pub(crate) fn final_outcome(value: i64) -> Result<i64> {
    if value.unsigned_abs() > 1 << 53 { Err(ErrorKind::OutcomeTooLarge.into()) } else { Ok(value) }
}

type Watcher<'a> = Box<dyn FnMut(Progress) -> ControlFlow<()> + 'a>;

/// The limits of a piece of work, and a watcher that sees its progress and may stop it.
///
/// Each step estimates its cost first, and is refused at once if it cannot fit. Results made under one budget
/// count against its memory together, and all the work done under it against its time. The library has no clock: it
/// counts its work, and stops once the count is far past the time limit. To stop at a sharp deadline, read a clock in
/// the watcher.
///
/// ```
/// use std::ops::ControlFlow;
/// use tirada::{Budget, ErrorKind, Roll};
///
/// let roll = Roll::parse("5000d6")?;
/// assert!(roll.solve_within(&mut Budget::new().with_memory_limit(1_000_000)).is_err());
///
/// let mut impatient = Budget::new().with_watcher(|progress| {
///     if progress.share_done() < 0.5 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
/// });
/// assert_eq!(roll.solve_within(&mut impatient).unwrap_err().kind(), &ErrorKind::Stopped);
/// # Ok::<(), tirada::Error>(())
/// ```
pub struct Budget<'a> {
    memory_limit: u64,
    time_limit: Option<Duration>,
    watcher: Option<Watcher<'a>>,
    /// The memory of finished results.
    held: f64,
    claimed: Claimed,
    tracked: Rc<RefCell<Tracked>>,
    /// Where in the count of work the step at hand began, and where it should end.
    planned: Range<f64>,
    done: f64,
    next_watch: f64,
    /// Where in the count of work an attempt at something optional is given up.
    allowance: f64,
    has_rounded: bool,
}

/// How far the work has come.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    share_done: f64,
}

impl Progress {
    /// An estimate from 0 to 1 for the step at hand. It starts again if another step follows.
    pub fn share_done(self) -> f64 {
        self.share_done
    }
}

/// The estimate of a step. A unit of `work` is about a nanosecond on a current desktop.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cost {
    pub(crate) outcomes: f64,
    pub(crate) bytes: f64,
    pub(crate) work: f64,
}

impl Cost {
    pub(crate) fn work(work: f64) -> Self {
        Self { work, ..Self::default() }
    }

    pub(crate) fn bytes(bytes: f64) -> Self {
        Self { bytes, ..Self::default() }
    }

    /// The room for some outcomes, each of which takes `bytes` and has a count of this many bits.
    pub(crate) fn of_table(outcomes: f64, bytes: f64, bits: f64) -> Self {
        Self { outcomes, bytes: outcomes * (bytes + Self::bytes_of_count(bits)), work: 0.0 }
    }

    /// The memory of one count of this many bits: two words are held inline, and more on the heap.
    pub(crate) fn bytes_of_count(bits: f64) -> f64 {
        if bits <= 128.0 { 24.0 } else { 56.0 + bits / 8.0 }
    }

    /// The part of that which is not inline.
    pub(crate) fn heap_of_count(bits: f64) -> f64 {
        Self::bytes_of_count(bits) - Self::bytes_of_count(0.0)
    }

    /// The work of multiplying two counts with these numbers of bits.
    pub(crate) fn of_product(a: f64, b: f64) -> f64 {
        NEW_COUNT + Self::of_product_in_place(a, b)
    }

    /// The same where the product is added to a count that is already there.
    pub(crate) fn of_product_in_place(a: f64, b: f64) -> f64 {
        let (short, long) = ((a.min(b) / 64.0).max(1.0), (a.max(b) / 64.0).max(1.0));
        // The school method, then Karatsuba's and Toom's, then a transform.
        let per_word = short.min(6.0 * short.sqrt()).min(25.0 * short.log2().max(1.0));
        4.0 + 0.8 * long * per_word
    }
}

impl<'a> Budget<'a> {
    /// The default limits: 2 GB of memory, and estimates held against 60 seconds.
    pub fn new() -> Self {
        Self {
            memory_limit: 2_000_000_000,
            time_limit: Some(Duration::from_secs(60)),
            watcher: None,
            held: 0.0,
            claimed: Claimed::default(),
            tracked: Rc::default(),
            planned: 0.0..0.0,
            done: 0.0,
            next_watch: WATCH_EVERY,
            allowance: f64::INFINITY,
            has_rounded: false,
        }
    }

    /// Refuses work that is estimated to need more than this many bytes.
    pub fn with_memory_limit(self, bytes: u64) -> Self {
        Self { memory_limit: bytes, ..self }
    }

    /// Refuses work that is estimated to take over four times this long, and stops any that turns out to, such as a
    /// program's loops. Both end with [`ErrorKind::TooMuchWork`]. `None` lifts the limit.
    pub fn with_time_limit(self, limit: Option<Duration>) -> Self {
        Self { time_limit: limit, ..self }
    }

    /// Calls `watcher` every few milliseconds of work. If it breaks, the work ends with [`ErrorKind::Stopped`].
    pub fn with_watcher(self, watcher: impl FnMut(Progress) -> ControlFlow<()> + 'a) -> Self {
        Self { watcher: Some(Box::new(watcher)), ..self }
    }

    /// Refuses a step that cannot fit, or starts to count progress through it.
    pub(crate) fn admit(&mut self, cost: Cost) -> Result<()> {
        self.check(cost)?;
        if self.done + cost.work > self.planned.end {
            self.planned = self.done..self.done + cost.work;
        }
        Ok(())
    }

    /// Whether a step is expected to end within the time limit itself, and to fit in every other way.
    pub(crate) fn surely_fits(&mut self, cost: Cost) -> bool {
        self.check(Cost { work: FAR_PAST * cost.work, ..cost }).is_ok()
    }

    fn check(&mut self, cost: Cost) -> Result<()> {
        if cost.outcomes > MAX_OUTCOMES as f64 {
            return Err(ErrorKind::TooManyOutcomes { limit: MAX_OUTCOMES }.into());
        }
        let needed = |budget: &Self| budget.held + budget.claimed.get() + cost.bytes;
        if needed(self) > self.memory_limit as f64 {
            self.tracked.borrow_mut().sweep();
        }
        let bytes = needed(self);
        if bytes > self.memory_limit as f64 {
            let (megabytes, limit) = ((bytes / MEGABYTE).ceil() as u64, self.memory_limit / MEGABYTE as u64);
            return Err(ErrorKind::TooMuchMemory { megabytes, limit }.into());
        }
        self.check_time(cost.work)
    }

    fn check_time(&self, work: f64) -> Result<()> {
        let seconds = (self.done + work) / 1e9;
        if self.done + work > self.allowance {
            return Err(ErrorKind::TooMuchWork {
                seconds: seconds.ceil() as u64,
                limit: (self.allowance / 1e9).ceil() as u64,
            }
            .into());
        }
        if let Some(limit) = self.time_limit.map(|limit| limit.as_secs_f64())
            && seconds > FAR_PAST * limit
        {
            return Err(ErrorKind::TooMuchWork {
                seconds: seconds.ceil() as u64,
                limit: limit.ceil() as u64,
            }
            .into());
        }
        Ok(())
    }

    /// Allows only so much more work, until [`Self::restore`] is given what this returns.
    pub(crate) fn allow(&mut self, work: f64) -> f64 {
        let earlier = self.allowance;
        self.allowance = earlier.min(self.done + work);
        earlier
    }

    pub(crate) fn restore(&mut self, allowance: f64) {
        self.allowance = allowance;
    }

    /// Does some work that may take only so much more memory than finished results do.
    pub(crate) fn sparingly<T>(&mut self, bytes: f64, work: impl FnOnce(&mut Self) -> T) -> T {
        let limit = self.memory_limit;
        self.memory_limit = limit.min((self.held + bytes) as u64);
        let result = work(self);
        self.memory_limit = limit;
        result
    }

    /// The same limits, for other work that goes on beside this. The two share their memory.
    pub(crate) fn alike(&self) -> Budget<'static> {
        let Self { memory_limit, time_limit, held, .. } = *self;
        let (claimed, tracked) = (Rc::clone(&self.claimed), Rc::clone(&self.tracked));
        Budget { memory_limit, time_limit, held, claimed, tracked, ..Budget::new() }
    }

    /// Hears from a kernel that it has saved work by rounding.
    pub(crate) fn note_rounding(&mut self) {
        self.has_rounded = true;
    }

    /// Sets whether anything has been rounded, and gives what that was.
    #[inline]
    pub(crate) fn swap_rounding(&mut self, has_rounded: bool) -> bool {
        std::mem::replace(&mut self.has_rounded, has_rounded)
    }

    /// The work that fits the time limit itself.
    pub(crate) fn work_allowed(&self) -> f64 {
        self.time_limit.map_or(f64::INFINITY, |limit| limit.as_secs_f64() * 1e9)
    }

    /// How much more work will not be refused.
    pub(crate) fn work_left(&self) -> f64 {
        self.allowance.min(FAR_PAST * self.work_allowed()) - self.done
    }

    /// Hears that all the work so far is about this share of the whole.
    pub(crate) fn expect(&mut self, share: f64) {
        self.planned = 0.0..self.done / share.max(1e-3);
    }

    /// The work counted so far.
    pub(crate) fn done(&self) -> f64 {
        self.done
    }

    /// Counts memory that a finished result goes on using.
    pub(crate) fn hold(&mut self, bytes: f64) {
        self.held += bytes;
    }

    /// Does some work whose results are soon dropped, so that their memory is not held afterwards.
    pub(crate) fn briefly<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let (held, result) = (self.held, work(self));
        self.held = held;
        result
    }

    /// Counts work as done, and lets the watcher look.
    #[inline]
    pub(crate) fn spend(&mut self, work: f64) -> Result<()> {
        self.done += work;
        if self.done < self.next_watch { Ok(()) } else { self.watch() }
    }

    #[cold]
    fn watch(&mut self) -> Result<()> {
        self.next_watch = self.done + WATCH_EVERY;
        let Range { start, end } = self.planned;
        let progress = Progress { share_done: ((self.done - start) / (end - start).max(1.0)).min(1.0) };
        match self.watcher.as_mut().map(|watcher| watcher(progress)) {
            Some(ControlFlow::Break(())) => Err(ErrorKind::Stopped.into()),
            Some(ControlFlow::Continue(())) | None => self.check_time(0.0),
        }
    }
}

/// Hears that all the results which were made under a budget have been dropped.
pub fn release(budget: &mut Budget) {
    budget.held = 0.0;
}

impl Default for Budget<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("memory_limit", &self.memory_limit)
            .field("time_limit", &self.time_limit)
            .finish_non_exhaustive()
    }
}
