//! Tirada in the page's worker: a request in as JSON, and the reply out. `web/src/engine/protocol.ts` has their types.

// Clippy then names each match that a new variant would fall through, even where an enum is `non_exhaustive`.
#![warn(clippy::wildcard_enum_match_arm)]

use std::io::{self, Write};
use std::ops::ControlFlow;

use serde::Deserialize;
use serde_json::{Value, json};
use tirada::Budget;
use tirada_app::{
    Answer, Clock, Document, FrontEnd, Language, ListInput, ListSource, Question, Refusal, Status, Style,
    refusal,
};
use wasm_bindgen::prelude::wasm_bindgen;

/// A browser gives WebAssembly at most 4 GB, and often half of that.
const MEMORY: u64 = 1_500_000_000;

/// The longest CSV, JSON or receipt that is handed to the page.
const LONGEST_DATA: usize = 100_000_000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(share: f64);

    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    fn milliseconds_now() -> f64;

    #[wasm_bindgen(js_name = offsetAt)]
    fn offset_at(seconds: f64) -> f64;
}

#[derive(Deserialize)]
struct Request {
    /// With none, the list's outline is wanted.
    question: Option<Question>,
    #[serde(default)]
    list: ListInput,
    file_name: Option<String>,
    /// A draw cannot be asked again in the other language, so it asks for both at once.
    languages: Vec<Language>,
    data: Option<Data>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Data {
    Csv,
    Json,
    File,
}

/// Answers a request. Its list, announcement or receipt, if it has one, is in `bytes`.
///
/// # Errors
///
/// If the request is not of the agreed form. A question that is refused gets an ordinary reply.
#[wasm_bindgen]
pub fn ask(request: &str, bytes: Option<Vec<u8>>) -> Result<String, String> {
    let request: Request = serde_json::from_str(request).map_err(|error| error.to_string())?;
    let languages = request.languages.clone();
    let reply = reply(request, bytes).unwrap_or_else(|refusal| {
        let has_failed = refusal.status == Status::CheckFailed;
        let view =
            |&language| json!({ "error": refusal.worded(on_page(language)), "has_failed": has_failed });
        json!({ "views": languages.iter().map(view).collect::<Value>() })
    });
    Ok(reply.to_string())
}

fn reply(request: Request, bytes: Option<Vec<u8>>) -> Result<Value, Refusal> {
    let list =
        |bytes| ListInput { source: ListSource::Bytes { name: request.file_name, bytes }, ..request.list };
    let Some(mut question) = request.question else {
        return Ok(json!({ "views": [], "outline": list(bytes.unwrap_or_default()).outline()? }));
    };
    let clock =
        Clock { now: (milliseconds_now() / 1000.0) as i64, offset_at: |time| offset_at(time as f64) as i32 };
    if let Question::Announce(announce) = &mut question {
        announce.clock = clock;
    }
    if let Some(document) = question.document_mut() {
        *document = Document { bytes: bytes.unwrap_or_default(), clock };
    } else if let Some((place, bytes)) = question.list_mut().zip(bytes) {
        *place = list(bytes);
    }
    let answer = question.answer(&mut Budget::new().with_memory_limit(MEMORY).with_watcher(|progress| {
        report_progress(progress.share_done());
        ControlFlow::Continue(())
    }))?;
    let view = |&language: &Language| {
        let style = on_page(language);
        json!({
            "report": answer.report(style),
            "notes": answer.notes(style),
            "dialogue": answer.dialogue(style),
            "bout": answer.bout(style),
            "awaited": answer.awaited(),
        })
    };
    let data = request.data.map(|kind| data(&*answer, kind)).transpose()?;
    Ok(json!({ "views": request.languages.iter().map(view).collect::<Value>(), "data": data }))
}

fn on_page(language: Language) -> Style {
    Style { language, front_end: FrontEnd::Page, ..Style::default() }
}

fn data(answer: &dyn Answer, kind: Data) -> Result<String, Refusal> {
    let mut out = Capped(Vec::new());
    let written = match kind {
        Data::Csv => answer.write_csv(&mut out),
        Data::Json => answer.write_json(&[], &mut out),
        Data::File => answer.write_file(&mut out),
    };
    let too_long =
        |_| refusal!("error-data-too-long", limit = LONGEST_DATA / 1_000_000).with_status(Status::PastLimit);
    written.map(|()| String::from_utf8_lossy(&out.0).into_owned()).map_err(too_long)
}

struct Capped(Vec<u8>);

impl Write for Capped {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() > LONGEST_DATA {
            Err(io::ErrorKind::FileTooLarge.into())
        } else {
            self.0.write(bytes)
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
