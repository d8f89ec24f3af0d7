//! Finding, and where need be installing, what the project is built and tested with.

use std::env;
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use xshell::{Shell, cmd};

use crate::{cache_folder, works};

pub(crate) const WASM: &str = "wasm32-unknown-unknown";
const CONDA_RUST: &str = "1.96.0";
const OLDEST_NODE: u32 = 20;

/// On Windows it is a script, which only a shell finds without its ending.
pub(crate) const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
const PYTHON_IN_VENV: &str = if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" };

/// Where conda-forge's packages put their programs.
const CONDA_FOLDERS: &[&str] = if cfg!(windows) { &["", "Library/bin"] } else { &["bin"] };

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

/// Tells the page's tests where Chromium is: in `CHROMIUM`, on PATH, from Debian's packages, or Playwright's own.
/// The headless shell comes first: with no window of its own to draw, it opens a page for less than half the work.
pub(crate) fn chromium(shell: &Shell) -> Result<()> {
    let on_path = || {
        let names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
        let path = env::var_os("PATH")?;
        let places = |name| env::split_paths(&path).map(move |folder| folder.join(name));
        names.into_iter().flat_map(places).find(|place| place.exists())
    };
    if env::var_os("CHROMIUM").is_some() {
        return Ok(());
    }
    if on_path().is_none() && works(cmd!(shell, "apt-get update")) {
        let install = |browser: &str| {
            cmd!(shell, "apt-get install --yes --no-install-recommends {browser} fonts-dejavu-core").run()
        };
        install("chromium-headless-shell").or_else(|_| install("chromium"))?;
    }
    match on_path() {
        Some(path) => shell.set_var("CHROMIUM", path),
        None => cmd!(shell, "{NPM} exec --prefix web -- playwright install chromium").run()?,
    }
    Ok(())
}

/// The program of a virtual environment, of Python 3.`minor` or later, that has some requirements installed.
pub(crate) fn python(shell: &Shell, venv: &Path, minor: u32, requirements: &str) -> Result<PathBuf> {
    let (python, installed) = (venv.join(PYTHON_IN_VENV), venv.join("installed.txt"));
    let wanted = shell.read_file(requirements)?;
    if shell.read_file(&installed).ok().as_ref() == Some(&wanted) && works(cmd!(shell, "{python} --version"))
    {
        return Ok(python);
    }
    let under_pyenv = env::home_dir().and_then(|home| shell.read_dir(home.join(".pyenv/versions")).ok());
    let under_pyenv = under_pyenv.into_iter().flatten().map(|version| version.join("bin/python"));
    let check = format!("import ensurepip, sys; sys.exit(sys.version_info < (3, {minor}))");
    let mut known = ["python3", "python3.13", "python3.12", "python", "py"]
        .map(PathBuf::from)
        .into_iter()
        .chain(under_pyenv);
    let base = match known.find(|python| works(cmd!(shell, "{python} -c {check}"))) {
        Some(base) => base,
        None => from_conda(shell, "python-3.12", "python", &["python=3.12".into()])?
            .with_context(|| format!("{requirements} needs Python 3.{minor} or later, with its venv module"))?
            .join("python"),
    };
    cmd!(shell, "{base} -m venv --clear {venv}").run()?;
    cmd!(shell, "{python} -m pip install --quiet --disable-pip-version-check -r {requirements}").run()?;
    shell.write_file(installed, wanted)?;
    Ok(python)
}

pub(crate) fn path_with(folder: &Path) -> Result<std::ffi::OsString> {
    let path = env::var_os("PATH").unwrap_or_default();
    Ok(env::join_paths([folder.to_path_buf()].into_iter().chain(env::split_paths(&path)))?)
}

/// The programs' folder of some conda-forge packages, kept in the cache, if micromamba is there to install them.
fn from_conda(shell: &Shell, name: &str, program: &str, packages: &[String]) -> Result<Option<PathBuf>> {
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
