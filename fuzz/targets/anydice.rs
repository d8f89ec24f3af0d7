//! Any text is refused at a place, or runs.
#![no_main]

use tirada::Program;
use tirada_fuzz::{budget, check_place};

libfuzzer_sys::fuzz_target!(|text: &str| {
    check_place(Program::parse(text).and_then(|program| program.run_within(&mut budget())), text);
});
