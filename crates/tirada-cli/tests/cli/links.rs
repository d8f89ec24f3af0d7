//! Every relative link in the manual and the readmes leads to a file, and to a heading if it names one.

use std::fs;
use std::path::{Path, PathBuf};

fn pages_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "md")).collect()
}

/// The text of a page without its fenced blocks.
fn prose(page: &Path) -> String {
    fs::read_to_string(page).unwrap().split("\n```").step_by(2).collect()
}

fn links(page: &Path) -> Vec<String> {
    let without_code: String = prose(page).split('`').step_by(2).collect();
    without_code.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0.into()).collect()
}

/// The anchor of each heading, as GitHub makes it.
fn anchors(page: &Path) -> Vec<String> {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter), "")
    };
    prose(page).lines().filter(|line| line.starts_with('#')).map(anchor).collect()
}

fn resolves(page: &Path, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.into() } else { page.with_file_name(file) };
    if !target.exists() {
        return false;
    }
    anchor.is_empty() || anchors(&target).iter().any(|known| known == anchor)
}

#[test]
fn every_link_and_anchor_resolves() {
    let folders = [".", "crates/tirada", "docs", "docs/guide", "docs/reference", "docs/development"];
    let mut broken = Vec::new();
    for page in folders.iter().flat_map(|folder| pages_in(&Path::new("../..").join(folder))) {
        for link in links(&page) {
            if !link.contains("://") && !resolves(&page, &link) {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

/// A registry shows a package's readme apart from every other file.
#[test]
fn the_readme_of_a_package_has_no_relative_link() {
    for package in
        ["crates/tirada", "crates/tirada-app", "crates/tirada-cli", "crates/tirada-lists", "python"]
    {
        for link in links(&Path::new("../..").join(package).join("README.md")) {
            assert!(link.starts_with('#') || link.starts_with("https://"), "{package}: {link}");
        }
    }
}
