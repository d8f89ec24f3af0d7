//! The two languages say the same things, and the code and the catalogues agree.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use regex::Regex;
use tirada::internal::ERROR_CODES;

/// Keys that are put together from the names of commands and flags. The command line's tests cover them.
const HELP_PREFIXES: [&str; 5] = ["value-", "help-", "usage-", "examples-", "heading-"];

fn all_text(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .map(|path| if path.is_dir() { all_text(&path) } else { fs::read_to_string(path).unwrap() })
        .collect()
}

/// Each key with the variables that its message uses.
fn messages(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let message = Regex::new(r"(?m)^([a-z][a-z0-9-]*) =(.*(?:\n+ .*)*)").unwrap();
    let variable = Regex::new(r"\$[a-z_]+").unwrap();
    let variables = |body: &str| variable.find_iter(body).map(|found| found.as_str().into()).collect();
    let text = all_text(&Path::new("locales").join(language));
    message.captures_iter(&text).map(|found| (found[1].into(), variables(&found[2]))).collect()
}

fn source() -> String {
    ["src", "../tirada-cli/src", "../tirada-wasm/src", "../../web/src"]
        .map(|folder| all_text(Path::new(folder)))
        .concat()
}

#[test]
fn both_languages_have_the_same_messages_and_variables() {
    let (english, spanish) = (messages("en"), messages("es"));
    for key in english.keys().chain(spanish.keys()) {
        assert_eq!(english.get(key), spanish.get(key), "{key}");
    }
}

#[test]
fn every_message_that_the_code_names_exists() {
    let (known, source) = (messages("en"), source());
    let named = Regex::new(r#"(?:say!\(\s*[a-z_.]+,|message!\(|refusal!\(|\bt\()\s*"([a-z0-9-]+)""#).unwrap();
    let keys = named.captures_iter(&source).map(|found| found[1].to_string());
    let keys = keys.chain(ERROR_CODES.iter().map(|code| format!("error-{code}")));
    assert_eq!(keys.filter(|key| !known.contains_key(key)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_message_is_used() {
    let source = source();
    let is_used = |key: &String| {
        source.contains(&format!("\"{key}\""))
            || key.strip_prefix("error-").is_some_and(|code| ERROR_CODES.contains(&code))
            || HELP_PREFIXES.iter().any(|prefix| key.starts_with(prefix))
    };
    assert_eq!(messages("en").into_keys().filter(|key| !is_used(key)).collect::<Vec<_>>(), [""; 0]);
}
