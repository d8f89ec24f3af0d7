//! Room on the stack for the parsers and the interpreters, whose depth follows that of what the user wrote.

/// The nested steps of an interpreter that the stack is trusted to hold. A browser's cannot grow.
pub(crate) const MOST_FRAMES: usize = if cfg!(target_family = "wasm") { 3_000 } else { 300_000 };

/// Does some work with at least a megabyte of stack. A thread may have less: half of that on macOS.
#[cfg(not(target_family = "wasm"))]
pub fn with_stack<T>(work: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(1 << 20, 1 << 23, work)
}

/// Does some work on the browser's stack, which cannot grow.
#[cfg(target_family = "wasm")]
pub fn with_stack<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// A text of this many bytes cannot nest deeply enough to fill any thread's stack.
const SHORT: usize = 80;

/// The same for work that follows the nesting of a text. The first look at the stack takes longer than a short question.
pub(crate) fn with_stack_for<T>(text: &str, work: impl FnOnce() -> T) -> T {
    if text.len() <= SHORT { work() } else { with_stack(work) }
}
