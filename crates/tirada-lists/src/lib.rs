//! Turns what people bring, from typed options to workbooks, into the entries of a draw.
//!
//! ```text
//! bytes -> file: a table -> layout: its header and columns -> verdict: one for each row -> entries: people and weights
//! ```
//!
//! Every front end takes these steps, so they cannot disagree on who enters. The crate knows no language: what it has
//! to say is a [`Message`], which `tirada-app` puts into words.
//!
//! This crate is internal. Any release may change it; programs should use the `tirada` crate.

// Clippy then names each match that a new variant would fall through.
#![warn(clippy::wildcard_enum_match_arm)]

#[macro_use]
mod message;
mod directory;
mod entries;
mod file;
mod fix;
mod input;
mod layout;
mod limits;
mod names;
mod near;
mod opened;
mod records;
mod results;
mod shown;
mod table;
mod text;
mod verdict;

pub use directory::Directory;
pub use entries::{Entrants, List, Namesakes, Repeats, Values, lone_number, repeated};
pub use file::{Read, Source, Split, decode};
pub use fix::Fix;
pub use input::{ListInput, ListSource, Shown};
pub use message::{Message, Note, Refusal, Value};
pub use names::Names;
pub use opened::Opened;
pub use records::{Called, Enclosure, read_gifts, read_names, read_pairs, read_turns, unguarded};
pub use results::{heads_things, read_places, read_teams};
pub use shown::{Preview, Window};
pub use text::{clean, excerpt, folded, some_of};
pub use verdict::{LeftOut, Reason};
