//! The Python package: its wheel, its checks and its tests.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::{cache_folder, target_folder, tools};

/// The Python that is held to Ruff and mypy. The tests need no types.
const TYPED: [&str; 3] = ["python/tirada", "bench/questions.py", "bench/package.py"];

const ZIG: &str = "ziglang==0.15.2";

/// An environment with maturin, the linters, and what the tests import.
pub(crate) fn workshop(shell: &Shell) -> Result<PathBuf> {
    tools::python(shell, &cache_folder()?.join("python"), "python/requirements.txt")
}

/// Builds the wheel with some flags of maturin's.
pub(crate) fn wheel(shell: &Shell, flags: &[&str]) -> Result<PathBuf> {
    let (python, folder) = (workshop(shell)?, target_folder(shell)?.join("wheels"));
    shell.remove_path(&folder)?;
    cmd!(shell, "{python} -m maturin build {flags...} --interpreter {python} --out {folder}")
        .env("PATH", tools::path_with(python.parent().context("Python has no folder")?)?)
        .run()?;
    shell.read_dir(folder)?.pop().context("maturin made no wheel")
}

/// A wheel for every system of this kind. On Linux, Zig links it against glibc 2.17, whichever this machine has.
pub(crate) fn portable_wheel(shell: &Shell) -> Result<PathBuf> {
    if !cfg!(target_os = "linux") {
        return wheel(shell, &["--release"]);
    }
    let (uv, python) = (tools::uv(shell)?, workshop(shell)?);
    cmd!(shell, "{uv} pip install --quiet --python {python} {ZIG}").run()?;
    wheel(shell, &["--release", "--zig", "--compatibility=manylinux2014"])
}

pub(crate) fn install(shell: &Shell, python: &Path, wheel: &Path) -> Result<()> {
    let uv = tools::uv(shell)?;
    Ok(cmd!(shell, "{uv} pip install --quiet --python {python} --reinstall --no-cache --no-index {wheel}")
        .run()?)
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
