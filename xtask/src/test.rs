//! Everything that must pass before a change lands, whole or a part at a time.

use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use xshell::{Shell, cmd};

use crate::stages::Stages;
use crate::tools::{self, NPM};
use crate::web::{self, Build};
use crate::{browsers, cache_folder, metadata, python, target_folder, works};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    Library,
    App,
    Cli,
    Python,
    Page,
}

impl Part {
    const ALL: [Self; 5] = [Self::Library, Self::App, Self::Cli, Self::Python, Self::Page];

    pub(crate) fn named(name: &str) -> Result<Self> {
        Ok(match name {
            "library" => Self::Library,
            "app" => Self::App,
            "cli" => Self::Cli,
            "python" => Self::Python,
            "page" => Self::Page,
            _ => bail!("the parts are library, app, cli, python and page, and not {name}"),
        })
    }

    /// A package that is not named here goes with the app, so that a new one is never left out.
    fn of_package(name: &str) -> Self {
        match name {
            "tirada" | "tirada-bench" => Self::Library,
            "tirada-cli" => Self::Cli,
            "tirada-python" => Self::Python,
            "tirada-wasm" | "xtask" => Self::Page,
            _ => Self::App,
        }
    }
}

/// Selected beside any others, this empty package gives their dependencies one set of features, and so one build.
const FEATURES: &str = "test-features";

/// With no part named, this runs them all, and tests the page as it is released.
pub(crate) fn run(shell: &Shell, parts: &[Part]) -> Result<()> {
    let mut stages = Stages::default();
    let outcome = match parts {
        [] => run_stages(shell, &mut stages, &Part::ALL, Build::Release),
        parts => run_stages(shell, &mut stages, parts, Build::Draft),
    };
    stages.print_summary();
    outcome
}

fn run_stages(shell: &Shell, stages: &mut Stages, parts: &[Part], page: Build) -> Result<()> {
    let has = |part| parts.contains(&part);
    let Packages { linted, tested } = Packages::of(shell, parts)?;
    stages.run("rustfmt and Clippy", || lint_rust(shell, &linted))?;
    if has(Part::Library) {
        stages.run("the library's docs, and its lints without features", || lint_library(shell))?;
    }
    if !tested.is_empty() {
        let tested = &tested;
        let tests =
            |flag: Option<&str>| cmd!(shell, "cargo test --locked -p {FEATURES} {tested...} {flag...}").run();
        stages.run("building the Rust tests", || tests(Some("--no-run")))?;
        stages.run("Rust tests", || tests(None))?;
    }
    if has(Part::Cli) || has(Part::Python) || has(Part::Page) {
        shell.set_var("TIRADA", stages.run("building the program", || program(shell))?);
    }
    if has(Part::Cli) {
        stages.run("the second verifier", || verifier(shell))?;
    }
    if has(Part::Python) {
        stages.run("Ruff and mypy", || python::lint(shell))?;
        stages.run("building the wheel", || python::install_for_tests(shell))?;
        stages.run("Python tests", || python::test(shell))?;
    }
    if has(Part::Page) {
        stages.run("building the page and the site", || web::site(shell, page))?;
        stages.run("Biome and tsc", || lint_page(shell))?;
        stages.run("browser tests", || browser_tests(shell, page))?;
    }
    Ok(())
}

/// Cargo's flags that select the packages of some parts.
struct Packages {
    linted: Vec<String>,
    tested: Vec<String>,
}

impl Packages {
    fn of(shell: &Shell, parts: &[Part]) -> Result<Self> {
        let (mut linted, mut tested) = (Vec::new(), Vec::new());
        for package in metadata(shell)?["packages"].as_array().context("cargo lists no packages")? {
            let name = package["name"].as_str().context("a package has no name")?;
            if name != FEATURES && parts.contains(&Part::of_package(name)) {
                linted.push(format!("--package={name}"));
                if package["targets"].as_array().into_iter().flatten().any(|target| target["test"] == true) {
                    tested.push(format!("--package={name}"));
                }
            }
        }
        Ok(Self { linted, tested })
    }
}

fn lint_rust(shell: &Shell, packages: &[String]) -> Result<()> {
    for (command, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if !works(cmd!(shell, "cargo {command} --version")) {
            cmd!(shell, "rustup component add {component}").run()?;
        }
    }
    cmd!(shell, "cargo fmt --check {packages...}").run()?;
    Ok(cmd!(shell, "cargo clippy --locked {packages...} --all-targets --all-features -- -D warnings")
        .run()?)
}

fn lint_library(shell: &Shell) -> Result<()> {
    cmd!(shell, "rustfmt --check --edition 2024 bench/driver/src/main.rs").run()?;
    // The fuzz targets are a workspace of their own, which shares what has been checked already.
    let fuzz = ["--manifest-path", "fuzz/Cargo.toml"];
    cmd!(shell, "cargo fmt --check {fuzz...}").run()?;
    cmd!(shell, "cargo clippy {fuzz...} --target-dir target -- -D warnings").run()?;
    cmd!(shell, "cargo doc --locked --no-deps --package tirada --all-features")
        .env("RUSTDOCFLAGS", "-D warnings")
        .run()?;
    Ok(cmd!(shell, "cargo clippy --locked --package tirada --no-default-features -- -D warnings").run()?)
}

/// The other front ends and the verifier are tested against it.
pub(crate) fn program(shell: &Shell) -> Result<PathBuf> {
    cmd!(shell, "cargo build --locked -p {FEATURES} --package tirada-cli --bin tirada").run()?;
    Ok(target_folder(shell)?.join(format!("debug/tirada{EXE_SUFFIX}")))
}

fn verifier(shell: &Shell) -> Result<()> {
    let python = tools::python(shell, &cache_folder()?.join("verifier"), "verifier/requirements.txt")?;
    Ok(cmd!(shell, "{python} -m unittest discover -s verifier").run()?)
}

/// Only `tsc` reads the protocol's TypeScript. One of the app's unit tests writes it afresh from the Rust types.
fn lint_page(shell: &Shell) -> Result<()> {
    let types = shell.current_dir().join("web/generated/protocol.ts");
    shell.remove_path(&types)?;
    // Given to cargo itself, the filter would have it build the empty package and all that it names.
    cmd!(shell, "cargo test --quiet --locked -p {FEATURES} --package tirada-app -- page::typescript")
        .env("TIRADA_TYPESCRIPT", &types)
        .run()?;
    ensure!(types.exists(), "the app's tests did not write {}", types.display());
    Ok(cmd!(shell, "{NPM} run --silent --prefix web check").run()?)
}

fn browser_tests(shell: &Shell, page: Build) -> Result<()> {
    browsers::chromium(shell)?;
    browsers::firefox_and_webkit(shell)?;
    let filter = (page == Build::Draft).then_some("--grep-invert=@release");
    Ok(cmd!(shell, "{NPM} run --silent --prefix web test -- {filter...}").run()?)
}
