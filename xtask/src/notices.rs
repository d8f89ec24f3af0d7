//! The licences of the third-party code that goes into a build.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

/// The notices for the crates that `package` links on `target`. Each distinct text stands once.
pub(crate) fn of_crate(shell: &Shell, package: &str, target: &str) -> Result<String> {
    let tree = cmd!(
        shell,
        "cargo tree --locked -p {package} --target {target} -e normal,no-proc-macro --prefix none"
    );
    let tree = tree.read()?;
    let linked: BTreeSet<Vec<&str>> = tree.lines().map(|line| line.split(' ').take(2).collect()).collect();
    let metadata: Value = serde_json::from_str(
        &cmd!(shell, "cargo metadata --locked --format-version 1 --filter-platform {target}").read()?,
    )?;

    let mut users: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for package in metadata["packages"].as_array().context("cargo lists no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let (name, version) = (field("name"), format!("v{}", field("version")));
        if package["source"].is_null() || !linked.contains(&vec![name, &version]) {
            continue;
        }
        let folder = Path::new(field("manifest_path")).parent().context("a manifest has no folder")?;
        let mut texts = licence_texts(shell, folder)?;
        if texts.is_empty() {
            texts.push(format!("By {}, under the licence named above.", package["authors"]));
        }
        for text in texts {
            users.entry(text).or_default().push(format!("{name} {version} ({})", field("license")));
        }
    }
    let mut notices = String::from("Tirada includes the following software, under these licences.\n");
    for (text, users) in users {
        write!(notices, "\n{}\n{}\n\n{text}\n", "=".repeat(80), users.join("\n"))?;
    }
    Ok(notices)
}

fn licence_texts(shell: &Shell, folder: &Path) -> Result<Vec<String>> {
    let is_licence = |path: &&std::path::PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        path.is_file() && ["LICEN", "COPY", "NOTICE"].iter().any(|start| name.starts_with(start))
    };
    let read = |path| Ok(String::from_utf8_lossy(&shell.read_binary_file(path)?).trim().replace('\r', ""));
    shell.read_dir(folder)?.iter().filter(is_licence).map(read).collect()
}
