//! The project's tasks: `cargo xtask test | web | site | bench | dist | package`.

mod bench;
mod browsers;
mod dist;
mod notices;
mod package;
mod programs;
mod python;
mod stages;
mod test;
mod tools;
mod web;

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use xshell::{Shell, cmd};

const USAGE: &str = "usage: cargo xtask TASK

  test                       check formatting and lints, and run every test
  test PART...               the same for some of: library, app, cli, python, page
  web                        build the page, dist/tirada.html
  site                       build the page and the site, dist/site
  web --draft, site --draft  the same, larger, and quick to build again
  bench [--peers] [TEXT]...  run the benchmark, with other engines beside it under --peers
  bench --python             time the Python package beside Icepool
  dist                       build this system's archive and Python wheel, in dist/release
  package                    check the licences, the workflows, and that each crate can be published";

fn main() -> Result<()> {
    let shell = Shell::new()?;
    let own_folder = PathBuf::from(env::var("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?);
    shell.change_dir(own_folder.parent().context("xtask has no parent folder")?);
    let words: Vec<String> = env::args().skip(1).collect();
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["test", ref parts @ ..] => {
            test::run(&shell, &parts.iter().copied().map(test::Part::named).collect::<Result<Vec<_>>>()?)
        }
        ["bench", "--python"] => bench::from_python(&shell),
        ["bench", ref words @ ..] => bench::run(&shell, words),
        ["web"] => web::page(&shell, web::Build::Release),
        ["web", "--draft"] => web::page(&shell, web::Build::Draft),
        ["site"] => web::site(&shell, web::Build::Release),
        ["site", "--draft"] => web::site(&shell, web::Build::Draft),
        ["package"] => package::run(&shell),
        ["dist"] => dist::run(&shell),
        _ => bail!(USAGE),
    }
}

/// What cargo says of the workspace and its own packages.
fn metadata(shell: &Shell) -> Result<serde_json::Value> {
    Ok(serde_json::from_str(&cmd!(shell, "cargo metadata --format-version 1 --no-deps").read()?)?)
}

/// Where cargo puts what it builds.
fn target_folder(shell: &Shell) -> Result<PathBuf> {
    Ok(metadata(shell)?["target_directory"].as_str().context("cargo names no target folder")?.into())
}

/// Where tools that are slow to install stay from one checkout to the next.
fn cache_folder() -> Result<PathBuf> {
    let chosen = env::var_os("XDG_CACHE_HOME").map(PathBuf::from);
    Ok(chosen
        .or_else(|| Some(env::home_dir()?.join(".cache")))
        .context("there is no home folder")?
        .join("tirada"))
}

/// Whether a command runs and succeeds.
fn works(command: xshell::Cmd) -> bool {
    command.quiet().ignore_stdout().ignore_stderr().run().is_ok()
}
