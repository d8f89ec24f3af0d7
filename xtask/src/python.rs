//! The Python package: its wheel, its checks and its tests.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::{cache_folder, target_folder, tools};

/// The Python that is held to Ruff and mypy. The tests need no types.
const TYPED: [&str; 3] = ["python/tirada", "bench/questions.py", "bench/package.py"];

/// An environment with maturin, the linters, and what the tests import.
fn workshop(shell: &Shell) -> Result<PathBuf> {
    tools::python(shell, &cache_folder()?.join("python"), 12, "python/requirements.txt")
}

/// Builds the wheel with some flags of maturin's.
pub(crate) fn wheel(shell: &Shell, flags: &[&str]) -> Result<PathBuf> {
    let (python, folder) = (workshop(shell)?, target_folder(shell)?.join("wheels"));
    shell.remove_path(&folder)?;
    cmd!(shell, "{python} -m maturin build {flags...} --interpreter {python} --out {folder}").run()?;
    shell.read_dir(folder)?.pop().context("maturin made no wheel")
}

pub(crate) fn install(shell: &Shell, python: &Path, wheel: &Path) -> Result<()> {
    let flags = ["--quiet", "--disable-pip-version-check", "--force-reinstall", "--no-index"];
    Ok(cmd!(shell, "{python} -m pip install {flags...} {wheel}").run()?)
}

pub(crate) fn lint(shell: &Shell) -> Result<()> {
    let python = workshop(shell)?;
    cmd!(shell, "{python} -m ruff check --no-cache python {TYPED...}").run()?;
    cmd!(shell, "{python} -m ruff format --no-cache --check python {TYPED...}").run()?;
    let notes = target_folder(shell)?.join("mypy");
    Ok(cmd!(shell, "{python} -m mypy --strict --cache-dir {notes} {TYPED...}").run()?)
}

/// The tests import the package as it is installed from its wheel, and never from the checkout.
pub(crate) fn install_for_tests(shell: &Shell) -> Result<()> {
    install(shell, &workshop(shell)?, &wheel(shell, &["--profile=dev", "--features=test-features"])?)
}

pub(crate) fn test(shell: &Shell) -> Result<()> {
    let python = workshop(shell)?;
    Ok(cmd!(shell, "{python} -m pytest --quiet -p no:cacheprovider").run()?)
}
