//! Any posted text is compared with a receipt, or is refused.
#![no_main]

use tirada_app::{Clock, Document, Question, VerifyQuestion};

const RECEIPT: &[u8] = include_bytes!("../../crates/tirada-cli/tests/cli/public/receipt-1.json");

libfuzzer_sys::fuzz_target!(|text: &str| {
    let receipt = Document { bytes: RECEIPT.into(), clock: Clock::default() };
    tirada_fuzz::ask(Question::Verify(VerifyQuestion { receipt, commitment: Some(text.into()), find: None }));
});
