//! `tirada._native`: the library as whole numbers and places in lists.
//!
//! The package numbers its outcomes and its people, and calls the user's functions itself, so their exceptions pass
//! through and the interpreter can be released for all of the work. Only `scoring` calls back into the package.
//! `python/tirada/_native.pyi` describes everything that this module holds.

#![allow(clippy::needless_pass_by_value, reason = "PyO3 hands over arguments by value")]

mod arrangements;
mod coins;
mod draws;
mod exact;
mod games;
mod lists;
mod obstacles;
mod penney;
mod public;
mod questions;
mod scoring;
mod table;
mod work;

#[pyo3::pymodule(name = "_native")]
mod native {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::arrangements::{Assignment, Bracket, Santa, Teams, league};
    #[pymodule_export]
    use crate::coins::{plan, shortcut};
    #[pymodule_export]
    use crate::draws::{Throws, chances_of_winning, draw, next_turn, rfc3797, team_count};
    #[pymodule_export]
    use crate::games::best_options;
    #[pymodule_export]
    use crate::lists::{folded, read_list};
    #[pymodule_export]
    use crate::penney::Game;
    #[pymodule_export]
    use crate::public::{announce, reveal, verify};
    #[pymodule_export]
    use crate::questions::{Question, anydice, example, examples};
    #[pymodule_export]
    use crate::scoring::score;
    #[pymodule_export]
    use crate::table::{Chain, Table};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pyfunction]
    fn command(py: Python, words: Vec<OsString>) -> u8 {
        py.detach(|| tirada_cli::command(&words))
    }
}
