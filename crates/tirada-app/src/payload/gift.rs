//! A gift of a Secret Santa, and the file that tells it to its giver alone.

use std::fmt::Write;

use hashbrown::HashSet;
use serde::{Deserialize, Serialize};

use crate::language::Language;
use crate::list::{Enclosure, Entrants, folded};
use crate::refusal::{Refusal, Status};
use crate::style::Style;

/// Far below any file system's limit, in bytes.
const LONGEST_STEM: usize = 100;

/// The characters of a message, and of one person's wishes. Every envelope has room for the longest.
const LONGEST_ENCLOSURE: usize = 2000;

/// The bytes of one character as an envelope writes it.
const REFERENCE: usize = "&#x000000;".len();

const LOOK: &str = "body{font:1.25rem/1.5 system-ui,sans-serif;max-width:26rem;margin:0 auto;padding:2rem 1rem;\
    text-align:center;overflow-wrap:anywhere}details{border:2px solid;border-radius:.75rem}\
    summary{padding:1.5rem 1rem;cursor:pointer}strong{display:block;font-size:2rem}";

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Gift {
    pub(crate) giver: String,
    pub(crate) receiver: String,
    /// The name of its envelope, which no other of the draw has in any case or accents.
    pub file: String,
    /// The characters of the draw's longest name.
    room: usize,
    /// What the list says of the receiver, and the characters of the draw's longest.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    #[cfg_attr(test, ts(as = "Option<String>", optional))]
    pub(crate) wishes: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    wishes_room: Option<usize>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    #[cfg_attr(test, ts(as = "Option<String>", optional))]
    pub(crate) message: String,
}

impl Gift {
    /// `enclosure` gives that of a giver.
    pub(crate) fn all(
        names: &Entrants,
        receivers: &[usize],
        enclosure: impl Fn(usize) -> Enclosure,
    ) -> Result<Vec<Self>, Refusal> {
        let lengths = (0..receivers.len())
            .map(&enclosure)
            .map(|own| [own.wishes, own.message].map(|text| text.chars().count()));
        let [longest_wishes, longest_message] =
            lengths.fold([0; 2], |most, own| [most[0].max(own[0]), most[1].max(own[1])]);
        if longest_wishes.max(longest_message) > LONGEST_ENCLOSURE {
            return Err(
                refusal!("error-envelope-too-long", limit = LONGEST_ENCLOSURE).with_status(Status::PastLimit)
            );
        }
        let wishes_room = (longest_wishes > 0).then_some(longest_wishes);
        let room = (0..names.len()).map(|person| names.get(person).chars().count()).max().unwrap_or(0);
        let mut taken = HashSet::new();
        let gift = |(person, &receiver): (usize, &usize)| {
            let (giver, receiver) = (names.get(person).to_string(), names.get(receiver).to_string());
            let stem = stem(&giver);
            // A repeated stem gets its place in the list in brackets. That name is free, since no stem has brackets.
            let is_new = taken.insert(folded(&stem.to_uppercase()));
            let file = if is_new { format!("{stem}.html") } else { format!("{stem} ({}).html", person + 1) };
            let Enclosure { wishes, message } = enclosure(person);
            Self { giver, receiver, file, room, wishes, wishes_room, message }
        };
        Ok(receivers.iter().enumerate().map(gift).collect())
    }

    /// A page with no script. Every envelope of a draw is as long as any other, and a search of files, or a preview
    /// of their text, meets no name.
    pub fn envelope(&self, language: Language) -> String {
        let style = Style { language, ..Style::default() };
        let spelled = |words: &str, room: usize| {
            let mut text = words.chars().fold(String::new(), |mut text, c| {
                let _ = write!(text, "&#x{:06X};", u32::from(c));
                text
            });
            text.push_str(&" ".repeat((REFERENCE * room).saturating_sub(text.len())));
            text
        };
        let paragraph =
            |text: &str, room| format!("<p style=\"white-space:pre-line\">{}</p>\n", spelled(text, room));
        let wishes = self
            .wishes_room
            .map(|room| paragraph(&self.wishes, room.min(LONGEST_ENCLOSURE)))
            .unwrap_or_default();
        let message = if self.message.is_empty() { String::new() } else { paragraph(&self.message, 0) };
        format!(
            "<!doctype html>\n<html lang=\"{tag}\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"generator\" content=\"tirada-envelope-1\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <meta name=\"color-scheme\" content=\"light dark\">\n<title>{title}</title>\n<style>{LOOK}</style>\n\
             <main>\n<h1>{title}</h1>\n<p>{only_for} <strong>{giver}</strong></p>\n\
             <details>\n<summary>{open}</summary>\n<p>{gives} <strong>{receiver}</strong></p>\n{wishes}</details>\n{message}</main>\n",
            tag = language.tag(),
            title = say!(style, "secret-santa"),
            only_for = say!(style, "envelope-for"),
            open = say!(style, "envelope-open"),
            gives = say!(style, "envelope-gives-to"),
            giver = spelled(&self.giver, self.room),
            receiver = spelled(&self.receiver, self.room),
        )
    }
}

/// A name as every system takes it for a file: letters and digits, and not one of Windows's devices.
fn stem(name: &str) -> String {
    let is_safe =
        |c: char| c.is_alphanumeric() || unicode_normalization::char::is_combining_mark(c) || c == '-';
    let words: Vec<&str> = name.split(|c| !is_safe(c)).filter(|word| !word.is_empty()).collect();
    let joined = words.join(" ");
    let fitting = joined.char_indices().take_while(|&(at, _)| at < LONGEST_STEM).map(|(_, c)| c);
    let stem = fitting.collect::<String>().trim_matches([' ', '-']).to_string();
    let device = stem.trim_end_matches(char::is_numeric).to_ascii_uppercase();
    let is_device = ["", "CON", "PRN", "AUX", "NUL", "COM", "LPT"].contains(&device.as_str());
    if is_device && !stem.starts_with(char::is_numeric) { format!("{stem}_") } else { stem }
}
