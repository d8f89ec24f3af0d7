//! What the operating system tells of a process's cost. Only Unix tells the memory, or anything of a child.

pub(crate) use self::here::{limit_children, of_children, peak_kilobytes, was_too_slow};

#[cfg(unix)]
mod here {
    use std::os::unix::process::ExitStatusExt;
    use std::process::ExitStatus;

    use anyhow::Result;
    use nix::libc::SIGXCPU;
    use nix::sys::resource::{Resource, Usage, UsageWho, getrusage, setrlimit};
    use nix::sys::time::TimeValLike;

    fn kilobytes(usage: Usage) -> f64 {
        usage.max_rss() as f64 / if cfg!(target_os = "macos") { 1024.0 } else { 1.0 }
    }

    pub(crate) fn peak_kilobytes() -> f64 {
        getrusage(UsageWho::RUSAGE_SELF).map_or(0.0, kilobytes)
    }

    /// Their CPU seconds and their peak kilobytes.
    pub(crate) fn of_children() -> Result<(f64, f64)> {
        let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
        Ok(((usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6, kilobytes(usage)))
    }

    /// The system then stops a child after these CPU seconds, and leaves no core file.
    pub(crate) fn limit_children(seconds: u64) -> Result<()> {
        setrlimit(Resource::RLIMIT_CORE, 0, 0)?;
        Ok(setrlimit(Resource::RLIMIT_CPU, seconds, 2 * seconds)?)
    }

    pub(crate) fn was_too_slow(child: ExitStatus) -> bool {
        child.signal() == Some(SIGXCPU)
    }
}

#[cfg(not(unix))]
mod here {
    use std::process::ExitStatus;

    use anyhow::{Result, bail};

    const NEEDS_UNIX: &str = "this workload times a whole program, which needs Linux or macOS";

    pub(crate) fn peak_kilobytes() -> f64 {
        0.0
    }

    pub(crate) fn of_children() -> Result<(f64, f64)> {
        bail!(NEEDS_UNIX)
    }

    pub(crate) fn limit_children(_: u64) -> Result<()> {
        bail!(NEEDS_UNIX)
    }

    pub(crate) fn was_too_slow(_: ExitStatus) -> bool {
        false
    }
}
