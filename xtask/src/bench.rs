//! Builds and runs the benchmark, and installs the peers that it is compared with.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::{cache_folder, target_folder, works};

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

fn install_peers(shell: &Shell, folder: &Path) -> Result<()> {
    let (venv, pip) = (folder.join("venv"), folder.join("venv/bin/pip"));
    if !pip.exists() {
        let python =
            recent_python(shell).context("the peers need Python 3.12 or later, on PATH or under pyenv")?;
        cmd!(shell, "{python} -m venv {venv}").run()?;
    }
    cmd!(shell, "{pip} install --quiet --disable-pip-version-check -r bench/requirements.txt").run()?;
    Ok(cmd!(
        shell,
        "cargo build --quiet --release --manifest-path bench/driver/Cargo.toml --target-dir {folder}"
    )
    .run()?)
}

fn recent_python(shell: &Shell) -> Option<PathBuf> {
    let under_pyenv = env::home_dir().and_then(|home| shell.read_dir(home.join(".pyenv/versions")).ok());
    let under_pyenv = under_pyenv.into_iter().flatten().map(|version| version.join("bin/python"));
    let check = "import sys; sys.exit(sys.version_info < (3, 12))";
    let on_path = ["python3", "python3.13", "python3.12"].map(PathBuf::from);
    on_path.into_iter().chain(under_pyenv).find(|python| works(cmd!(shell, "{python} -c {check}")))
}
