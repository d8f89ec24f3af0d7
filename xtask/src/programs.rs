//! Other people's programs, each of one version, which are installed into the cache when they are first needed.

use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

use crate::{cache_folder, works};

pub(crate) struct Program {
    name: &'static str,
    package: &'static str,
    version: &'static str,
    is_in_conda: bool,
    /// The flags of `cargo install`, if it is a crate.
    install: Option<&'static [&'static str]>,
}

/// These builds take a third of the usual time, which is more than the programs then lose.
const UNOPTIMISED: &[&str] = &["--debug", "--config=profile.dev.debug=false"];
const HALF_OPTIMISED: &[&str] = &[
    "--features=cli",
    "--config=profile.release.opt-level=1",
    "--config=profile.release.lto='off'",
    "--config=profile.release.codegen-units=16",
];

pub(crate) const ACTIONLINT: Program = Program { install: None, ..Program::usual("actionlint", "1.7.12") };
pub(crate) const CARGO_ABOUT: Program =
    Program { is_in_conda: false, install: Some(HALF_OPTIMISED), ..Program::usual("cargo-about", "0.9.3") };
pub(crate) const CARGO_DENY: Program = Program::usual("cargo-deny", "0.19.0");
/// `dist-workspace.toml` names the same version.
pub(crate) const CARGO_DIST: Program =
    Program { name: "dist", is_in_conda: false, ..Program::usual("cargo-dist", "0.34.0") };
pub(crate) const GECKODRIVER: Program = Program::usual("geckodriver", "0.37.1");
pub(crate) const MDBOOK: Program = Program::usual("mdbook", "0.5.2");

impl Program {
    const fn usual(name: &'static str, version: &'static str) -> Self {
        Self { name, package: name, version, is_in_conda: true, install: Some(UNOPTIMISED) }
    }

    /// It is taken from PATH or from conda-forge where it can be, and otherwise built.
    pub(crate) fn path(&self, shell: &Shell) -> Result<PathBuf> {
        let Self { name, package, version, .. } = *self;
        if cmd!(shell, "{name} --version")
            .quiet()
            .ignore_stderr()
            .read()
            .is_ok_and(|said| said.contains(version))
        {
            return Ok(name.into());
        }
        let (folder, file) = (format!("{package}-{version}"), format!("{name}{EXE_SUFFIX}"));
        let root = cache_folder()?.join(&folder);
        let built = root.join("bin").join(&file);
        if built.exists() {
            return Ok(built);
        }
        if self.is_in_conda
            && let Some(programs) = from_conda(shell, &folder, name, &[format!("{package}={version}")])?
        {
            return Ok(programs.join(file));
        }
        let Some(flags) = self.install else { bail!("this needs {name} {version}, or micromamba, on PATH") };
        cmd!(shell, "cargo install --quiet --locked {flags...} --root {root} {package}@{version}").run()?;
        Ok(built)
    }
}

/// Where conda-forge's packages put their programs.
const CONDA_FOLDERS: &[&str] = if cfg!(windows) { &["", "Library/bin", "Scripts", "bin"] } else { &["bin"] };

/// The programs' folder of some conda-forge packages, kept in the cache, if micromamba is there to install them.
pub(crate) fn from_conda(
    shell: &Shell,
    name: &str,
    program: &str,
    packages: &[String],
) -> Result<Option<PathBuf>> {
    let prefix = cache_folder()?.join(name);
    let has_program = |folder: &PathBuf| folder.join(format!("{program}{EXE_SUFFIX}")).exists();
    let find = || CONDA_FOLDERS.iter().map(|folder| prefix.join(folder)).find(has_program);
    if find().is_none() {
        if !works(cmd!(shell, "micromamba --version")) {
            return Ok(None);
        }
        cmd!(shell, "micromamba create --quiet --yes --prefix {prefix} --channel conda-forge {packages...}")
            .run()?;
    }
    Ok(find())
}
