//! What a release is made of: the Python wheel, and an archive of the program, the page, the manual, man pages,
//! completions and licences.

use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::{notices, python, target_folder, web};

const COMPLETIONS: [(&str, &str); 4] =
    [("bash", "tirada.bash"), ("zsh", "_tirada"), ("fish", "tirada.fish"), ("powershell", "_tirada.ps1")];

pub(crate) fn run(shell: &Shell) -> Result<()> {
    let (archive, wheel) = (archive(shell)?, wheel(shell)?);
    println!("{}\n{}", archive.display(), wheel.display());
    Ok(())
}

/// It holds the notices of the crates that are linked into it, as the archive does.
fn wheel(shell: &Shell) -> Result<PathBuf> {
    let host = cmd!(shell, "rustc --print host-tuple").read()?;
    shell.write_file("python/tirada/THIRD-PARTY.txt", notices::of_crate(shell, "tirada-python", &host)?)?;
    let built = python::wheel(shell, &["--release"])?;
    let wheel = shell.create_dir("dist")?.join(built.file_name().context("the wheel has no name")?);
    shell.copy_file(built, &wheel)?;
    Ok(wheel)
}

fn archive(shell: &Shell) -> Result<PathBuf> {
    let host = cmd!(shell, "rustc --print host-tuple").read()?;
    // Linked statically, the program runs on any system of its kind. Naming the target keeps the flag off macros.
    cmd!(shell, "cargo build --locked --release --package tirada-cli --target {host}")
        .env("RUSTFLAGS", "-C target-feature=+crt-static")
        .run()?;
    let target = target_folder(shell)?;
    let program = target.join(&host).join(format!("release/tirada{EXE_SUFFIX}"));

    let name = format!("tirada-{}-{host}", env!("CARGO_PKG_VERSION"));
    let stage = target.join("dist");
    let folder = stage.join(&name);
    shell.remove_path(&folder)?;
    shell.create_dir(&folder)?;
    shell.copy_file(&program, &folder)?;
    web::build(shell, web::Build::Release)?;
    shell.copy_file(web::PAGE, &folder)?;
    for file in
        cmd!(shell, "git ls-files :(glob)*.md LICENSE* docs verifier crates/tirada/README.md").read()?.lines()
    {
        shell.write_file(folder.join(file), shell.read_binary_file(file)?)?;
    }
    shell.write_file(folder.join("THIRD-PARTY.txt"), notices::of_crate(shell, "tirada-cli", &host)?)?;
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

    let archive = shell.create_dir("dist")?.join(format!("{name}.tar.gz"));
    cmd!(shell, "tar -czf {archive} -C {stage} {name}").run()?;

    let elsewhere = shell.create_temp_dir()?;
    let _inside = shell.push_dir(elsewhere.path());
    cmd!(shell, "tar -xzf {archive}").run()?;
    let unpacked = elsewhere.path().join(&name).join("tirada");
    ensure!(
        cmd!(shell, "{unpacked} dice 2d6 --exactly 7").read()?.contains("1/6"),
        "the unpacked program fails"
    );
    Ok(archive)
}
