//! Tirada in the page's worker: the app's [`Server`], with the browser's clock.

// Clippy then names each match that a new variant would fall through, even where an enum is `non_exhaustive`.
#![warn(clippy::wildcard_enum_match_arm)]

use std::cell::RefCell;
use std::ops::ControlFlow;

use tirada::Budget;
use tirada_app::{Clock, Server};
use wasm_bindgen::prelude::wasm_bindgen;

thread_local! {
    static SERVER: RefCell<Server> = RefCell::default();
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(share: f64);

    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    fn milliseconds_now() -> f64;

    #[wasm_bindgen(js_name = offsetAt)]
    fn offset_at(seconds: f64) -> f64;
}

/// Answers a request within some bytes of `memory`. Its list, announcement or receipt, if it has one, is in `bytes`.
///
/// # Errors
///
/// If the request is not of the agreed form. A question that is refused gets an ordinary reply.
#[wasm_bindgen]
pub fn ask(request: &str, bytes: Option<Vec<u8>>, memory: u32) -> Result<String, String> {
    let clock =
        Clock { now: (milliseconds_now() / 1000.0) as i64, offset_at: |time| offset_at(time as f64) as i32 };
    let mut budget = Budget::new().with_memory_limit(memory.into()).with_watcher(|progress| {
        report_progress(progress.share_done());
        ControlFlow::Continue(())
    });
    let reply =
        SERVER.with_borrow_mut(|server| server.reply(request, bytes.unwrap_or_default(), clock, &mut budget));
    reply.map_err(|error| error.to_string())
}
