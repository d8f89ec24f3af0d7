//! The entries of a public draw, as its files hold them.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Error as _, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use tirada::Fraction;

use super::json::Line;
use crate::list::Names;

/// Far more than any list gives, but for sums of many odd fractions, and little enough to read at once.
pub(super) const LONGEST_WEIGHT: usize = 1000;

/// Names and weights as they are written. Nothing is cleaned or merged, since the commitment covers every byte.
#[derive(Default)]
pub(super) struct Roster {
    pub(super) names: Names,
    pub(super) weights: Names,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry<'a> {
    #[serde(borrow)]
    name: Cow<'a, str>,
    #[serde(borrow)]
    weight: Cow<'a, str>,
}

impl Roster {
    /// An entry's weight, if it is written in the one way that Tirada writes it.
    pub(super) fn weight(&self, entry: usize) -> Option<Fraction> {
        match self.weights.get(entry) {
            "1" => Some(1.into()),
            text if text.len() > LONGEST_WEIGHT => None,
            text => text.parse().ok().filter(|weight: &Fraction| weight.to_string() == text),
        }
    }
}

impl Serialize for Roster {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let entry = |at| Entry { name: self.names.get(at).into(), weight: self.weights.get(at).into() };
        serializer.collect_seq((0..self.names.len()).map(entry).map(Line))
    }
}

impl<'de> Deserialize<'de> for Roster {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

/// Entries go straight into the two buffers, so that a long list is never held as separate strings.
impl<'de> Visitor<'de> for Roster {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("`entries`")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        while let Some(Line(Entry { name, weight })) = entries.next_element()? {
            let pushed = self.names.push(&name).and_then(|()| self.weights.push(&weight));
            pushed.map_err(|_| A::Error::custom("`entries`"))?;
        }
        Ok(self)
    }
}
