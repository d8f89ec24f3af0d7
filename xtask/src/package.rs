//! Whether the project is fit to publish: its licences, its workflows and its crates.

use std::env;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::programs::{ACTIONLINT, CARGO_DENY};

pub(crate) fn run(shell: &Shell) -> Result<()> {
    tag_matches_version()?;
    let (deny, actionlint) = (CARGO_DENY.path(shell)?, ACTIONLINT.path(shell)?);
    cmd!(shell, "{deny} --locked --workspace check --config xtask/licences/deny.toml licenses").run()?;
    cmd!(shell, "{actionlint}").run()?;
    // Cargo builds each of the default members from its package alone.
    Ok(cmd!(shell, "cargo package --locked --allow-dirty").run()?)
}

/// GitHub names the tag that a workflow runs for. A release must not go out under another version's name.
fn tag_matches_version() -> Result<()> {
    let (wanted, reference) =
        (concat!("v", env!("CARGO_PKG_VERSION")), env::var("GITHUB_REF").unwrap_or_default());
    let tag = reference.strip_prefix("refs/tags/").unwrap_or(wanted);
    ensure!(tag == wanted, "the tag is {tag}, but the version in Cargo.toml needs {wanted}");
    Ok(())
}
