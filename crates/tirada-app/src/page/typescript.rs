//! The protocol as TypeScript. It is written by a test, so that ts-rs is in nothing that is shipped.

use std::collections::BTreeMap;
use std::{env, fs};

use itertools::Itertools;
use tirada::internal::anydice_functions;
use ts_rs::{Config, TS, TypeVisitor};

use super::protocol::{Reply, Request};
use crate::answer::dice::Showing;
use crate::answer::penney::GameInput;
use crate::input::Simulation;

#[derive(TS)]
#[ts(tag = "kind", rename_all = "kebab-case")]
#[expect(dead_code, reason = "the page's script makes these")]
enum ToWorker {
    Start {
        #[ts(type = "ArrayBuffer")]
        wasm: (),
    },
    Ask {
        request: Box<Request>,
        memory: u32,
    },
}

#[derive(TS)]
#[ts(tag = "kind", rename_all = "kebab-case")]
#[expect(dead_code, reason = "the worker's script makes these")]
enum FromWorker {
    Progress { share: f64 },
    Reply { reply: Reply },
    Failure { cause: String, is_too_deep: bool },
}

/// The declaration of each type that is reached, by name.
struct Declarations(Config, BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only named types have a path.
        if T::output_path().is_some() {
            let name = T::ident(&self.0);
            let text = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.0));
            match self.1.insert(name.clone(), text.clone()) {
                Some(earlier) => assert_eq!(earlier, text, "two types are called {name}"),
                None => T::visit_dependencies(self),
            }
        }
    }
}

fn codes(family: &str) -> String {
    let lines = include_str!("../../tests/catalogue/codes.txt").lines();
    lines.filter_map(|line| line.strip_prefix(family)).map(|code| format!("{code:?}")).join(" | ")
}

/// The editor has a line of help for each member, and `tsc` refuses one too few or too many.
fn union(name: &str, members: impl Iterator<Item = &'static str>) -> String {
    format!("export type {name} = {};\n", members.map(|member| format!("{member:?}")).join(" | "))
}

#[test]
fn the_protocol_is_typed_throughout() {
    let mut declarations = Declarations(Config::new().with_large_int("number"), BTreeMap::new());
    declarations.visit::<ToWorker>();
    declarations.visit::<FromWorker>();
    // These are flattened into their questions, and the page builds them apart.
    declarations.visit::<GameInput>();
    declarations.visit::<Showing>();
    declarations.visit::<Simulation>();
    let text = format!(
        "// Made by `cargo xtask test page` from the types of crates/tirada-app.\n\n{}\nexport type ErrorCode = {};\n\nexport type NoteCode = {};\n\n{}",
        declarations.1.values().join("\n"),
        codes("error "),
        codes("note "),
        union("AnyDiceFunction", anydice_functions()),
    );
    for loose in [": any", ": unknown", "[key in string]"] {
        assert!(!text.contains(loose), "{loose}");
    }
    if let Some(path) = env::var_os("TIRADA_TYPESCRIPT") {
        fs::write(path, text).unwrap();
    }
}
