//! The check of a crate's layers. The tests of `tirada-app` include this file too.

use std::fs;
use std::path::{Path, PathBuf};

/// Checks that no child of the module at `parent` imports one beside or above it, and returns how many imports it saw.
///
/// `layers` go from the bottom. The parent's own file, with the items that it defines or exports, is `lib` at the root
/// and `mod` elsewhere.
pub(crate) fn assert_point_down(parent: &[&str], layers: &[&[&str]]) -> usize {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let parent_file = if parent.is_empty() { "lib" } else { "mod" };
    let layer = |module: &str| layers.iter().position(|layer| layer.contains(&module));
    let mut count = 0;
    for file in files(&source.join(parent.join("/"))) {
        let stem = file.strip_prefix(&source).unwrap().with_extension("");
        let mut module: Vec<&str> = stem.iter().map(|part| part.to_str().unwrap()).collect();
        let own = module[parent.len()];
        let own_layer = layer(own).unwrap_or_else(|| panic!("{own} is in no layer"));
        module.pop_if(|last| ["lib", "mod"].contains(last));
        let text = fs::read_to_string(&file).unwrap();
        for path in paths(&text, module) {
            let Some(&[child, ..]) = path.strip_prefix(parent) else { continue };
            // Braces straight after the parent leave an empty name, which fails, since they could hide any module.
            let used = if child.starts_with(char::is_uppercase) { parent_file } else { child };
            assert!(
                used == own || layer(used).is_some_and(|used| used < own_layer),
                "{} uses crate::{}",
                file.display(),
                path.join("::")
            );
            count += 1;
        }
    }
    count
}

fn files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

/// Each path of a module's code that starts with `crate`, `super` or `self`, written from the crate's root.
///
/// A macro's `$crate` is left out, because an exported macro must name what the root exports.
fn paths<'a>(text: &'a str, mut module: Vec<&'a str>) -> Vec<Vec<&'a str>> {
    let mut paths = Vec::new();
    for line in text.lines().filter(|line| !line.trim_start().starts_with("//")) {
        if line == "mod tests {" {
            module.push("tests");
        }
        for word in line.split(|c: char| !c.is_alphanumeric() && !"_:$".contains(c)) {
            let Some((start @ ("crate" | "super" | "self"), _)) = word.split_once("::") else { continue };
            let mut path = if start == "crate" { Vec::new() } else { module.clone() };
            for part in word.split("::") {
                match part {
                    "crate" | "self" => {}
                    "super" => path.truncate(path.len() - 1),
                    name => path.push(name),
                }
            }
            paths.push(path);
        }
    }
    paths
}
