//! Lists the folders of `locales/` for `src/language.rs`, so that a new language needs no change to any code.

use std::path::{Path, PathBuf};
use std::{env, fs};

/// The page's script bundles this file itself, so the program need not carry it.
const PAGE_ONLY: &str = "page.ftl";

fn main() {
    println!("cargo::rerun-if-changed=locales");
    let mut tags = names_in(Path::new("locales"), Path::is_dir);
    // English is the default, and comes first.
    tags.sort_by_key(|tag| tag != "en");
    let entries: Vec<String> = tags.iter().map(|tag| entry(tag)).collect();
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("languages.rs"), format!("languages! {{ {} }}", entries.join(", ")))
        .expect("OUT_DIR can be written");
}

/// For the folder `pt-BR`, this is `PtBr "pt-BR" ["anydice.ftl", …]`.
fn entry(tag: &str) -> String {
    let capitalised = |part: &str| part[..1].to_uppercase() + &part[1..].to_lowercase();
    let variant: String = tag.split('-').map(capitalised).collect();
    let is_bundled =
        |path: &Path| path.extension().is_some_and(|end| end == "ftl") && !path.ends_with(PAGE_ONLY);
    format!("{variant} {tag:?} {:?}", names_in(&Path::new("locales").join(tag), is_bundled))
}

/// Sorted, so that every machine builds the same program.
fn names_in(folder: &Path, is_wanted: fn(&Path) -> bool) -> Vec<String> {
    let entries = fs::read_dir(folder).expect("the folder can be read").flatten();
    let wanted = entries.filter(|entry| is_wanted(&entry.path()));
    let mut names: Vec<String> = wanted.map(|entry| entry.file_name().to_string_lossy().into()).collect();
    names.sort();
    names
}
