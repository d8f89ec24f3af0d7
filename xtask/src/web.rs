//! Builds the page, `dist/tirada.html`, and the site around it, `dist/site`.

use std::io::Write;

use anyhow::Result;
use lzma_rust2::{CheckType, XzOptions, XzWriter};
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

use crate::programs::MDBOOK;
use crate::tools::{self, NPM, WASM};
use crate::{notices, target_folder};

/// As much stack as a desktop program has, for the deepest nesting that the limits allow.
const FLAGS: &str = "-C link-arg=-zstack-size=8388608";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Build {
    Release,
    /// Larger, and quick to build again.
    Draft,
}

pub(crate) fn page(shell: &Shell, kind: Build) -> Result<()> {
    library(shell, kind)?;
    Ok(cmd!(shell, "{NPM} run --silent --prefix web build").run()?)
}

/// The page is built too.
pub(crate) fn site(shell: &Shell, kind: Build) -> Result<()> {
    library(shell, kind)?;
    let (mdbook, repository) = (MDBOOK.path(shell)?, env!("CARGO_PKG_REPOSITORY"));
    Ok(cmd!(
        shell,
        "{NPM} run --silent --prefix web build -- --site --mdbook {mdbook} --repository={repository}"
    )
    .run()?)
}

/// Puts the library and its notices into `web/generated`, and installs what the page's own build needs.
fn library(shell: &Shell, kind: Build) -> Result<()> {
    let (profile, xz_preset) = match kind {
        Build::Release => ("web", 6),
        Build::Draft => ("web-draft", 1),
    };
    // A folder of its own, since another compiler's builds would keep displacing the usual ones.
    let target = target_folder(shell)?.join("wasm");
    let toolchain = tools::wasm_toolchain(shell)?;
    let cargo = toolchain.as_ref().map_or("cargo".into(), |folder| folder.join("cargo"));
    let mut build = cmd!(
        shell,
        "{cargo} build --locked -p tirada-wasm --profile {profile} --target {WASM} --target-dir {target}"
    );
    if let Some(folder) = &toolchain {
        build = build
            .env("PATH", tools::path_with(folder)?)
            .env("RUSTC", folder.join("rustc"))
            .env_remove("LD_LIBRARY_PATH");
    }
    build.env("RUSTFLAGS", FLAGS).run()?;

    let generated = shell.create_dir("web/generated")?;
    Bindgen::new()
        .input_path(target.join(WASM).join(profile).join("tirada_wasm.wasm"))
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .omit_default_module_path(true)
        .generate(&generated)?;
    let wasm = shell.read_binary_file(generated.join("tirada_wasm_bg.wasm"))?;
    shell.write_file(generated.join("tirada.wasm.xz"), packed(&wasm, xz_preset)?)?;
    shell.write_file(generated.join("notices.txt"), notices::of_crate(shell, "tirada-wasm", WASM)?)?;
    tools::node(shell)
}

/// xz makes the library a quarter smaller than gzip does, which is all that a browser unpacks by itself.
fn packed(wasm: &[u8], preset: u32) -> Result<Vec<u8>> {
    let mut options = XzOptions::with_preset(preset);
    // The page's decoder knows no other checksum.
    options.set_check_sum_type(CheckType::Crc32);
    // WebAssembly has no alignment for the model to learn.
    options.lzma_options.pb = 0;
    let mut xz = XzWriter::new(Vec::new(), options)?;
    xz.write_all(wasm)?;
    Ok(xz.finish()?)
}
