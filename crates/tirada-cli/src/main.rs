//! The `tirada` program.

use std::process::ExitCode;

fn main() -> ExitCode {
    tirada_cli::command(&std::env::args_os().collect::<Vec<_>>()).into()
}
