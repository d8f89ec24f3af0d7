//! No module imports one beside or above it.

use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom. The modules of one layer stand side by side.
const LAYERS: [&[&str]; 11] = [
    &["error"],
    &["budget", "stack"],
    &["exact"],
    &["random"],
    &["odds"],
    &["distribution"],
    &["accuracy"],
    &["pool", "markov"],
    &["notation", "anydice", "penney", "draw", "arrangement", "interop"],
    &["question"],
    &["lib"],
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

#[test]
fn imports_only_point_down() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let layer = |module: &str| LAYERS.iter().position(|layer| layer.contains(&module));
    let mut imports = 0;
    for path in sources(&root) {
        let top = path.strip_prefix(&root).unwrap().iter().next().unwrap().to_str().unwrap();
        let own = top.trim_end_matches(".rs");
        let own_layer = layer(own).unwrap_or_else(|| panic!("{own} is in no layer"));
        let text = fs::read_to_string(&path).unwrap();
        let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        for rest in code.flat_map(|line| line.split("crate::").skip(1)) {
            let used = rest.split(|c: char| !c.is_ascii_lowercase()).next().unwrap();
            assert!(
                used == own || layer(used).is_some_and(|used| used < own_layer),
                "{} uses {rest}",
                path.display()
            );
            imports += 1;
        }
    }
    assert!(imports > 100);
}
