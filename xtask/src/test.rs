//! Everything that must pass before a change lands.

use std::env::consts::EXE_SUFFIX;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::tools::{self, NPM};
use crate::{cache_folder, python, target_folder, web, works};

pub(crate) fn run(shell: &Shell) -> Result<()> {
    for (command, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if !works(cmd!(shell, "cargo {command} --version")) {
            cmd!(shell, "rustup component add {component}").run()?;
        }
    }
    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "rustfmt --check --edition 2024 bench/driver/src/main.rs").run()?;
    cmd!(shell, "cargo clippy --locked --workspace --all-targets --all-features -- -D warnings").run()?;
    cmd!(shell, "cargo doc --locked --no-deps --package tirada --all-features")
        .env("RUSTDOCFLAGS", "-D warnings")
        .run()?;
    cmd!(shell, "cargo clippy --locked --package tirada --no-default-features -- -D warnings").run()?;
    cmd!(shell, "cargo test --locked --features tirada/rand,tirada/serde").run()?;

    shell.set_var("TIRADA", target_folder(shell)?.join(format!("debug/tirada{EXE_SUFFIX}")));
    let python = tools::python(shell, &cache_folder()?.join("verifier"), 10, "verifier/requirements.txt")?;
    cmd!(shell, "{python} -m unittest discover -s verifier").run()?;

    python::test(shell)?;

    web::run(shell)?;
    cmd!(shell, "{NPM} run --silent --prefix web check").run()?;
    tools::chromium(shell)?;
    Ok(cmd!(shell, "{NPM} run --silent --prefix web test").run()?)
}
