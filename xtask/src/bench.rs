//! Builds and runs the benchmark, and installs the peers that it is compared with.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{cache_folder, python, target_folder, tools};

pub(crate) fn run(shell: &Shell, words: &[&str]) -> Result<()> {
    let mut arguments: Vec<PathBuf> = Vec::new();
    if words.contains(&"--peers") {
        let folder = cache_folder()?.join("peers");
        install_peers(shell, &folder)?;
        arguments.extend(["--peers".into(), folder]);
    }
    arguments.extend(words.iter().filter(|&&word| word != "--peers").map(PathBuf::from));
    cmd!(shell, "cargo build --quiet --locked --release --package tirada-cli --package tirada-bench")
        .run()?;
    let program = target_folder(shell)?.join("release/tirada-bench");
    Ok(cmd!(shell, "{program} {arguments...}").run()?)
}

pub(crate) fn from_python(shell: &Shell) -> Result<()> {
    let program = python_peers(shell, &cache_folder()?.join("peers"))?;
    python::install(shell, &program, &python::wheel(shell, &["--release"])?)?;
    Ok(cmd!(shell, "{program} bench/package.py").run()?)
}

fn python_peers(shell: &Shell, folder: &Path) -> Result<PathBuf> {
    tools::python(shell, &folder.join("venv"), "bench/requirements.txt")
}

fn install_peers(shell: &Shell, folder: &Path) -> Result<()> {
    python_peers(shell, folder)?;
    Ok(cmd!(
        shell,
        "cargo build --quiet --release --manifest-path bench/driver/Cargo.toml --target-dir {folder}"
    )
    .run()?)
}
