//! Any text is refused at a place, or has odds and can be rolled.
#![no_main]

use tirada::Throws;
use tirada::question::Question;
use tirada_fuzz::{budget, check_place};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some(question) = check_place(Question::parse(text), text) else { return };
    for roll in question.rolls().iter().take(2) {
        check_place(roll.answer(&mut budget()), text);
        check_place(roll.play(1, &mut Throws::seeded(""), &mut budget()), text);
    }
});
