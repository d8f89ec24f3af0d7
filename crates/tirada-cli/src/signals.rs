//! Ctrl-C and the other signals that end a program, put off while there is something to clear away.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::{fs, io, process};

use signal_hook::{consts, flag};

#[cfg(unix)]
const ENDING: [c_int; 3] = [consts::SIGINT, consts::SIGTERM, consts::SIGHUP];
#[cfg(not(unix))]
const ENDING: [c_int; 2] = [consts::SIGINT, consts::SIGTERM];

static HANDLERS: LazyLock<Handlers> = LazyLock::new(Handlers::install);

#[derive(Default)]
struct Handlers {
    reprieves: Mutex<usize>,
    /// Whether there are none, so that a signal ends the program as if it had no handler.
    ends_at_once: Arc<AtomicBool>,
    /// The signal that has come, or 0.
    pending: Arc<AtomicUsize>,
}

impl Handlers {
    fn install() -> Self {
        let handlers = Self::default();
        // Without a handler a signal still ends the program, and only leaves a draft behind.
        for signal in ENDING.into_iter().filter(|&signal| !is_taken(signal)) {
            let at_once = Arc::clone(&handlers.ends_at_once);
            let registered = if cfg!(unix) {
                flag::register_conditional_default(signal, at_once)
            } else {
                flag::register_conditional_shutdown(signal, status(signal), at_once)
            };
            drop(
                registered.and_then(|_| {
                    flag::register_usize(signal, Arc::clone(&handlers.pending), signal as usize)
                }),
            );
        }
        handlers
    }

    fn reprieves(&self) -> MutexGuard<'_, usize> {
        self.reprieves.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Whether a signal is ignored, as under `nohup`, or handled by a host such as Python. Only Linux tells this to safe code.
fn is_taken(signal: c_int) -> bool {
    let state = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let masks = state
        .lines()
        .filter_map(|line| line.strip_prefix("SigIgn:").or_else(|| line.strip_prefix("SigCgt:")));
    masks
        .filter_map(|mask| u128::from_str_radix(mask.trim(), 16).ok())
        .any(|mask| mask >> (signal - 1) & 1 == 1)
}

/// What shells report for a program ended by a signal.
fn status(signal: c_int) -> i32 {
    128 + signal
}

/// While one lives, a signal is only noted. The program ends by it once the last is dropped, so each must be made
/// before whatever it lets be cleared away.
pub(crate) struct Reprieve(());

impl Reprieve {
    pub(crate) fn new() -> Self {
        let mut reprieves = HANDLERS.reprieves();
        *reprieves += 1;
        HANDLERS.ends_at_once.store(false, SeqCst);
        Self(())
    }

    /// Fails once a signal has come.
    #[expect(clippy::unused_self, reason = "no signal is noted without a reprieve")]
    pub(crate) fn check(&self) -> io::Result<()> {
        // Writers try again after an error of the kind `Interrupted`.
        if HANDLERS.pending.load(SeqCst) == 0 { Ok(()) } else { Err(io::ErrorKind::Other.into()) }
    }
}

impl Drop for Reprieve {
    fn drop(&mut self) {
        let mut reprieves = HANDLERS.reprieves();
        *reprieves -= 1;
        HANDLERS.ends_at_once.store(*reprieves == 0, SeqCst);
        let signal = HANDLERS.pending.load(SeqCst) as c_int;
        if *reprieves == 0 && signal != 0 {
            #[cfg(unix)]
            drop(signal_hook::low_level::emulate_default_handler(signal));
            process::exit(status(signal));
        }
    }
}
