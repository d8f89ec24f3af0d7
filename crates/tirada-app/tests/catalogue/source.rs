//! The messages that the source names. Rust is read as tokens, so neither comments nor other strings count.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use regex::Regex;
use tirada::internal::ERROR_CODES;
use tirada::internal::syntax::Function;

/// A call of one of the macros that take a key.
pub(crate) struct Use {
    /// The name of the macro.
    pub(crate) by: String,
    pub(crate) key: String,
    pub(crate) values: BTreeSet<String>,
}

fn texts(folder: &Path) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| if path.is_dir() { texts(&path) } else { vec![fs::read_to_string(path).unwrap()] })
        .collect()
}

/// The Rust that runs in the page's worker.
pub(crate) const WORKER: [&str; 3] = ["src", "../tirada-lists/src", "../tirada-wasm/src"];

pub(crate) fn rust_uses() -> Vec<Use> {
    WORKER.into_iter().chain(["../tirada-cli/src"]).flat_map(uses_under).collect()
}

pub(crate) fn uses_under(folder: &str) -> Vec<Use> {
    texts(Path::new(folder)).iter().flat_map(|text| uses_in(text.parse().unwrap())).collect()
}

fn uses_in(stream: TokenStream) -> Vec<Use> {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    let mut uses = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if let [.., TokenTree::Ident(name), TokenTree::Punct(bang)] = &tokens[..at]
            && bang.as_char() == '!'
        {
            uses.extend(call(name.to_string(), group.stream()));
        }
        uses.extend(uses_in(group.stream()));
    }
    uses
}

/// `None` for another macro, or where a `Key` is passed, since that was counted where it was made.
fn call(by: String, arguments: TokenStream) -> Option<Use> {
    let before_key = match by.as_str() {
        "key" | "message" | "note" | "refusal" => 0,
        "say" => 1,
        _ => return None,
    };
    let tokens: Vec<String> = arguments.into_iter().map(|token| token.to_string()).collect();
    let mut arguments = tokens.split(|token| token == ",").skip(before_key);
    let [literal] = arguments.next()? else { return None };
    let key = literal.strip_prefix('"')?.strip_suffix('"')?.into();
    Some(Use { by, key, values: arguments.filter_map(<[String]>::first).cloned().collect() })
}

pub(crate) fn library_keys() -> impl Iterator<Item = String> {
    let plain = Function::ALL.iter().filter(|function| function.is_plain());
    let readings = plain.map(|function| function.entry().key("read"));
    ERROR_CODES.iter().map(|code| format!("error-{code}")).chain(readings)
}

/// The page writes each key as a literal in `t(…)` or `key(…)`. One that is written otherwise counts as unused.
pub(crate) fn page_keys() -> BTreeSet<String> {
    let comment_or_call =
        Regex::new(r#"(?m)^\s*(?://|/?\*).*|(?:^|[^\w.]|\.\.\.)(?:t|key)\(\s*"([^"]*)""#).unwrap();
    let text = ["../../web/src", "../../web/build"].map(|folder| texts(Path::new(folder)).concat()).concat();
    comment_or_call.captures_iter(&text).filter_map(|found| Some(found.get(1)?.as_str().into())).collect()
}
