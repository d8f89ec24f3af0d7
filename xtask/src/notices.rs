//! The licences of the third-party code that goes into a build.

use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::cache_folder;
use crate::programs::CARGO_ABOUT;

const SETTINGS: &str = "xtask/licences/about.toml";
const TEMPLATE: &str = "xtask/licences/notices.hbs";

/// The notices for the crates that `package` links on `target`. They are slow to gather, so they are kept.
pub(crate) fn of_crate(shell: &Shell, package: &str, target: &str) -> Result<String> {
    let linked = cmd!(shell, "cargo tree --locked -p {package} --target {target} -e normal").read()?;
    let mut hasher = DefaultHasher::new();
    (linked, shell.read_file(SETTINGS)?, shell.read_file(TEMPLATE)?).hash(&mut hasher);
    let file = shell.create_dir(cache_folder()?.join("notices"))?.join(format!("{:x}.txt", hasher.finish()));
    if !file.exists() {
        let (about, manifest) = (CARGO_ABOUT.path(shell)?, format!("crates/{package}/Cargo.toml"));
        cmd!(shell, "cargo fetch --locked").run()?;
        let flags =
            ["--frozen", "--fail", "--config", SETTINGS, "--manifest-path", &manifest, "--target", target];
        cmd!(shell, "{about} generate {flags...} --output-file {file} {TEMPLATE}").run()?;
    }
    Ok(shell.read_file(file)?)
}
