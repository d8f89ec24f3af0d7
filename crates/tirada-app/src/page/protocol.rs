//! What the page asks and what it gets back. Its TypeScript types are made from these, comments and all.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::record::DrawRecord;
use crate::fix::Offer;
use crate::form::{Form, FormQuestion, Subject};
use crate::language::Language;
use crate::list::{Called, ListInput, Preview, Window};
use crate::payload::{Gift, Payload};
use crate::question::Question;
use crate::work::Slot;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "want", rename_all = "kebab-case")]
pub(super) enum Request {
    Answer {
        question: Box<Question>,
        /// What is drawn by chance cannot be asked again, so it asks for every language and its data at once.
        languages: Vec<Language>,
        #[cfg_attr(test, ts(optional))]
        data: Option<Data>,
        #[serde(default)]
        #[cfg_attr(test, ts(as = "Option<bool>", optional))]
        every_digit: bool,
    },
    /// Some rows of a list, and how it is being read.
    Preview {
        list: ListInput,
        window: Window,
    },
    /// A list as it stands after any changes, to be saved.
    ListText {
        list: ListInput,
    },
    /// The text of a question's file.
    QuestionText {
        #[cfg_attr(test, ts(type = "Uint8Array"))]
        #[expect(dead_code, reason = "the page names its file here, and the bytes come beside the request")]
        bytes: Vec<u8>,
    },
    /// The title and the fields of some questions. It solves nothing.
    Form {
        question: FormQuestion,
        language: Language,
    },
    /// The examples that some words find.
    Examples {
        search: String,
        language: Language,
    },
    /// The result of a draw, to be saved.
    Record(DrawRecord),
    /// The first `most` names of a list that hold some words, to make a rule of.
    Names {
        list: ListInput,
        find: String,
        most: usize,
    },
    /// The people of a list or of a saved result, who are to be left out.
    People(NamedFile),
    /// Every name of a list in its place. A list that is too long for rules or turns gives none.
    Roster {
        list: ListInput,
    },
    /// The rows of a file of givers and receivers.
    Pairs(NamedFile),
    /// The same, as the envelopes of their draw.
    Envelopes(NamedFile),
    /// Who got what in a saved result.
    Places(NamedFile),
    /// Who was with whom in one.
    Teams(NamedFile),
    /// The rows of a file of turns.
    Turns(NamedFile),
    Envelope {
        gift: Gift,
        language: Language,
    },
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct NamedFile {
    pub(super) name: String,
    #[cfg_attr(test, ts(type = "Uint8Array"))]
    #[expect(dead_code, reason = "the page names its file here, and the bytes come beside the request")]
    bytes: Vec<u8>,
}

/// What can be saved.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Data {
    Csv,
    /// An announcement, a receipt, the pairs of a Secret Santa, or a strategy.
    File,
    /// The figures as the page shows them, for a person's spreadsheet.
    Sheet {
        has_decimal_comma: bool,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Reply {
    #[serde(flatten)]
    pub(super) outcome: Outcome,
    /// The steps that were not remembered from earlier requests. Tests count them.
    pub(super) worked_out: Vec<Slot>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(super) enum Outcome {
    Answered {
        views: BTreeMap<Language, View>,
        data: Option<String>,
    },
    Refused {
        refusals: BTreeMap<Language, Refusal>,
    },
    Previewed {
        preview: Box<Preview>,
    },
    Written {
        text: String,
    },
    Form {
        form: Form,
    },
    /// They are near if none has every word of the search.
    Examples {
        subjects: Vec<Subject>,
        are_near: bool,
    },
    Named {
        names: Vec<String>,
        has_more: bool,
    },
    Teamed {
        teams: Vec<Vec<String>>,
    },
    Paired {
        pairs: Vec<[String; 2]>,
    },
    Sealed {
        gifts: Vec<Gift>,
    },
    Called {
        called: Vec<Called>,
    },
}

/// An answer in one language.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct View {
    #[cfg_attr(test, ts(as = "crate::report::Report<'static>"))]
    pub(super) report: Box<RawValue>,
    /// Whether the report has a number that `every_digit` would show whole.
    pub(super) has_shortened: bool,
    pub(super) notes: Vec<Note>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub(super) payload: Option<Payload>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Note {
    #[cfg_attr(test, ts(type = "NoteCode"))]
    pub(super) code: &'static str,
    pub(super) text: String,
    pub(super) offers: Vec<Offer>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Refusal {
    #[cfg_attr(test, ts(type = "ErrorCode"))]
    pub(super) code: &'static str,
    pub(super) text: String,
    /// The text without its line and column, for someone who has not seen the input.
    pub(super) cause: String,
    /// Whether it is a check that ran and failed.
    pub(super) has_failed: bool,
    pub(super) input: Option<String>,
    /// Characters of `input`, from 0 and leaving out `end`.
    pub(super) span: Option<Range<usize>>,
    pub(super) offers: Vec<Offer>,
}
