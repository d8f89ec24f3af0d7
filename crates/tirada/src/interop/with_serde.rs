//! Serde's traits. The forms are those of the command line's JSON, and users store them, so they never change.

use std::hash::Hash;

use dashu_int::UBig;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::distribution::Distribution;
use crate::exact::{Count, Fraction};
use crate::odds::{Odds, Outcomes};

/// A long number is a string, since most formats cannot hold it otherwise.
macro_rules! as_text {
    ($($type:ty),+) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )+};
}

as_text!(Count, Fraction);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Odds")]
struct Table<T> {
    total: Count,
    outcomes: Vec<Row<T>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Outcome")]
struct Row<T> {
    value: T,
    ways: Count,
}

fn table<'a, O: Outcomes<'a>>(odds: O) -> Table<O::Outcome> {
    let outcomes = odds.pairs().map(|(value, ways)| Row { value, ways: Count(ways.clone()) }).collect();
    Table { total: Count(odds.all_ways().clone()), outcomes }
}

impl<T: Serialize> Serialize for Odds<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        table(self).serialize(serializer)
    }
}

impl Serialize for Distribution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        table(self).serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de> + Eq + Hash> Deserialize<'de> for Odds<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Table { total, outcomes } = Table::deserialize(deserializer)?;
        let sum: UBig = outcomes.iter().map(|row| &row.ways.0).sum();
        if sum != total.0 {
            return Err(D::Error::custom(format_args!("the ways add up to {sum}, and the total is {total}")));
        }
        Self::gathered(outcomes.into_iter().map(|row| (row.value, row.ways.0)))
            .ok_or_else(|| D::Error::custom("odds need at least one outcome that has ways"))
    }
}

impl<'de> Deserialize<'de> for Distribution {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Odds::deserialize(deserializer).map(Self::from)
    }
}
