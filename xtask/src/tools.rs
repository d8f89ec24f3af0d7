//! Finding, and where need be installing, what the project is built and tested with.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use xshell::{Shell, cmd};

use crate::programs::from_conda;
use crate::{cache_folder, works};

pub(crate) const WASM: &str = "wasm32-unknown-unknown";
const CONDA_RUST: &str = "1.96.0";
const OLDEST_NODE: u32 = 20;

/// On Windows it is a script, which only a shell finds without its ending.
pub(crate) const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
const PYTHON: &str = "3.12";
const PYTHON_IN_VENV: &str = if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" };

/// Where it cannot reach its server, rustup waits for ever.
const RUSTUP_PATIENCE: Duration = Duration::from_secs(100);

/// The folder of a toolchain that can build WebAssembly, or `None` if the usual one can.
pub(crate) fn wasm_toolchain(shell: &Shell) -> Result<Option<PathBuf>> {
    if Path::new(&cmd!(shell, "rustc --print target-libdir --target {WASM}").read()?).exists() {
        return Ok(None);
    }
    let packages = [format!("rust={CONDA_RUST}"), format!("rust-std-{WASM}={CONDA_RUST}")];
    if let Some(folder) = from_conda(shell, &format!("rust-{CONDA_RUST}"), "cargo", &packages)? {
        return Ok(Some(folder));
    }
    let advice = format!("install the {WASM} target, with `rustup target add {WASM}`");
    let mut rustup = Command::new("rustup").args(["target", "add", WASM]).spawn().context(advice.clone())?;
    let start = Instant::now();
    while rustup.try_wait()?.is_none() && start.elapsed() < RUSTUP_PATIENCE {
        sleep(Duration::from_millis(200));
    }
    rustup.kill()?;
    ensure!(rustup.wait()?.success(), advice);
    Ok(None)
}

/// Puts a recent Node.js on the shell's PATH, and installs the page's packages.
pub(crate) fn node(shell: &Shell) -> Result<()> {
    let check = format!("process.exit(+(parseInt(process.versions.node) < {OLDEST_NODE}))");
    if !works(cmd!(shell, "node -e {check}")) {
        let Some(folder) = from_conda(shell, "node-22", "node", &["nodejs=22".into()])? else {
            bail!("the page needs Node.js {OLDEST_NODE} or later on PATH");
        };
        shell.set_var("PATH", path_with(&folder)?);
    }
    let (lock, installed) = (shell.read_file("web/package-lock.json")?, "web/node_modules/.installed-lock");
    if shell.read_file(installed).ok() != Some(lock.clone()) {
        cmd!(shell, "{NPM} ci --prefix web --no-audit --no-fund").run()?;
        shell.write_file(installed, lock)?;
    }
    Ok(())
}

/// The program of a virtual environment that has some requirements installed.
pub(crate) fn python(shell: &Shell, venv: &Path, requirements: &str) -> Result<PathBuf> {
    let uv = uv(shell)?;
    let mut create = cmd!(shell, "{uv} venv --quiet --allow-existing --no-project --python {PYTHON} {venv}");
    if let Some(folder) = uv.parent().filter(|folder| folder.exists()) {
        create = create.env("PATH", path_with(folder)?);
    }
    create.run()?;
    cmd!(shell, "{uv} pip install --quiet --python {venv} --requirements {requirements}").run()?;
    Ok(venv.join(PYTHON_IN_VENV))
}

/// The one from conda-forge has a Python beside it. Any other finds or fetches its own.
pub(crate) fn uv(shell: &Shell) -> Result<PathBuf> {
    if works(cmd!(shell, "uv --version")) {
        return Ok("uv".into());
    }
    if let Some(folder) = from_conda(shell, "uv", "uv", &["uv".into(), format!("python={PYTHON}")])? {
        return Ok(folder.join("uv"));
    }
    let (folder, python) =
        (cache_folder()?.join("uv-from-pip"), if cfg!(windows) { "py" } else { "python3" });
    if !folder.exists() {
        cmd!(shell, "{python} -m pip install --quiet --target {folder} uv")
            .run()
            .context("this needs uv, micromamba, or a Python with pip, on PATH")?;
    }
    Ok(folder.join("bin/uv"))
}

pub(crate) fn path_with(folder: &Path) -> Result<std::ffi::OsString> {
    let path = env::var_os("PATH").unwrap_or_default();
    Ok(env::join_paths([folder.to_path_buf()].into_iter().chain(env::split_paths(&path)))?)
}
