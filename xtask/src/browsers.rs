//! The browsers of the page's tests, which find them in the environment.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::programs::GECKODRIVER;
use crate::tools::NPM;
use crate::works;

/// Sets `CHROMIUM`, to one on PATH or from Debian's packages, or else installs Playwright's own.
/// The headless shell comes first: with no window of its own to draw, it opens a page for less than half the work.
pub(crate) fn chromium(shell: &Shell) -> Result<()> {
    let find = || on_path(&["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]);
    if env::var_os("CHROMIUM").is_some() {
        return Ok(());
    }
    if find().is_none() && !install(shell, &["chromium-headless-shell"]) {
        install(shell, &["chromium"]);
    }
    match find() {
        Some(path) => shell.set_var("CHROMIUM", path),
        None => cmd!(shell, "{NPM} exec --prefix web -- playwright install chromium").run()?,
    }
    Ok(())
}

/// Sets `FIREFOX`, `GECKODRIVER` and `WEBKIT_DRIVER`. Only Linux has a driver for the last, so only there are these run.
pub(crate) fn firefox_and_webkit(shell: &Shell) -> Result<()> {
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    let find = |names: &[&str], package: &str| {
        on_path(names)
            .or_else(|| install(shell, &[package]).then(|| on_path(names))?)
            .with_context(|| format!("the page's tests need {}, which Debian has in {package}", names[0]))
    };
    shell.set_var("FIREFOX", find(&["firefox-esr", "firefox"], "firefox-esr")?);
    shell.set_var("GECKODRIVER", GECKODRIVER.path(shell)?);
    shell.set_var("WEBKIT_DRIVER", find(&["WebKitWebDriver"], "webkit2gtk-driver")?);
    // WebKit needs a screen.
    find(&["Xvfb"], "xvfb").map(drop)
}

fn on_path(names: &[&str]) -> Option<PathBuf> {
    let path = env::var_os("PATH")?;
    let places = |name| env::split_paths(&path).map(move |folder| folder.join(name));
    names.iter().flat_map(places).find(|place| place.exists())
}

/// Whether Debian's packages could be installed, which takes root.
fn install(shell: &Shell, packages: &[&str]) -> bool {
    works(cmd!(shell, "apt-get update"))
        && cmd!(shell, "apt-get install --yes --no-install-recommends {packages...} fonts-dejavu-core")
            .run()
            .is_ok()
}
