//! What one system gives to a release: the Python wheel, and an archive of the program, the page, the manual, man
//! pages, completions and licences. Each is tried outside the checkout.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::programs::CARGO_DIST;
use crate::{notices, python, target_folder, test, tools, web};

const RELEASE: &str = "dist/release";

/// `dist-workspace.toml` puts what is here into the archive.
const EXTRAS: &str = "dist/extras";

const COMPLETIONS: [(&str, &str); 4] =
    [("bash", "tirada.bash"), ("zsh", "_tirada"), ("fish", "tirada.fish"), ("powershell", "_tirada.ps1")];

const QUESTION: [&str; 4] = ["dice", "2d6", "--exactly", "7"];
const ANSWER: &str = "1/6";

pub(crate) fn run(shell: &Shell) -> Result<()> {
    let host = cmd!(shell, "rustc --print host-tuple").read()?;
    shell.remove_path(RELEASE)?;
    let (archive, wheel) = (archive(shell, &host)?, wheel(shell, &host)?);
    println!("{}\n{}", archive.display(), wheel.display());
    Ok(())
}

fn released(shell: &Shell, built: &Path) -> Result<PathBuf> {
    let copy = shell.create_dir(RELEASE)?.join(built.file_name().context("a built file has no name")?);
    shell.copy_file(built, &copy)?;
    Ok(copy)
}

/// It holds the notices of the crates that are linked into it, as the archive does.
fn wheel(shell: &Shell, host: &str) -> Result<PathBuf> {
    shell.write_file("python/tirada/THIRD-PARTY.txt", notices::of_crate(shell, "tirada-python", host)?)?;
    let (wheel, uv) = (released(shell, &python::portable_wheel(shell)?)?, tools::uv(shell)?);
    let python = python::workshop(shell)?;
    let elsewhere = shell.create_temp_dir()?;
    let _inside = shell.push_dir(elsewhere.path());
    let said = cmd!(shell, "{uv} tool run --no-cache --python {python} --from {wheel} tirada {QUESTION...}")
        .read()?;
    ensure!(said.contains(ANSWER), "the installed wheel fails");
    Ok(wheel)
}

fn archive(shell: &Shell, host: &str) -> Result<PathBuf> {
    web::page(shell, web::Build::Release)?;
    write_extras(shell, host)?;
    let dist = CARGO_DIST.path(shell)?;
    // With its C library linked in, the program runs on any Linux. cargo-dist does the same for Windows.
    let flags = cfg!(target_os = "linux").then_some(("RUSTFLAGS", "-C target-feature=+crt-static"));
    cmd!(shell, "{dist} build --artifacts=local --target {host}").envs(flags).run()?;

    let (built, name) = (target_folder(shell)?.join("distrib"), format!("tirada-cli-{host}"));
    let file = format!("{name}.{}", if cfg!(windows) { "zip" } else { "tar.gz" });
    released(shell, &built.join(format!("{file}.sha256")))?;
    let archive = released(shell, &built.join(file))?;

    let elsewhere = shell.create_temp_dir()?;
    let _inside = shell.push_dir(elsewhere.path());
    // The `tar` of Windows reads a zip, which has no folder at its top.
    cmd!(shell, "tar -xf {archive}").run()?;
    let unpacked = elsewhere.path().join(if cfg!(windows) { "" } else { &name }).join("tirada");
    ensure!(cmd!(shell, "{unpacked} {QUESTION...}").read()?.contains(ANSWER), "the unpacked program fails");
    Ok(archive)
}

fn write_extras(shell: &Shell, host: &str) -> Result<()> {
    shell.remove_path(EXTRAS)?;
    let (folder, program) = (shell.create_dir(EXTRAS)?, test::program(shell)?);
    // The manual links to these.
    for file in cmd!(shell, "git ls-files verifier crates/tirada/README.md python/tour.ipynb").read()?.lines()
    {
        shell.write_file(folder.join(file), shell.read_binary_file(file)?)?;
    }
    shell.write_file(folder.join("THIRD-PARTY.txt"), notices::of_crate(shell, "tirada-cli", host)?)?;
    for locale in shell.read_dir("crates/tirada-app/locales")?.iter().filter(|path| path.is_dir()) {
        let language = locale.file_name().context("a locale has no name")?;
        // `man` looks for English at the top, and for each other language in a folder of its own.
        let pages = if language == "en" { folder.join("man") } else { folder.join("man").join(language) };
        let pages = pages.join("man1");
        cmd!(shell, "{program} man {pages} --lang {language}").run()?;
    }
    for (kind, file) in COMPLETIONS {
        let script = cmd!(shell, "{program} completions {kind} --lang en").read()?;
        shell.write_file(folder.join("completions").join(file), script + "\n")?;
    }
    Ok(())
}
