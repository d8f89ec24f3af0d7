//! The selection of RFC 3797.

use serde_json::{Value, json as value};

use super::codes;
use crate::{command, finish, json};

#[test]
fn sources_that_may_be_several_are_offered_both_ways() {
    let ask = |source: &str| finish(&mut command(&["rfc3797", "1..25", "--json", "--source", source]), b"");
    let fixes =
        |source: &str| serde_json::from_str::<Value>(&ask(source).err).unwrap()["error"]["fixes"].clone();
    let (apart, together) = ("--source '9319' --source '2 5 12'", "--source '9319 2 5 12'");
    for (source, code) in [
        ("9319; 2 5 12", "ambiguous-source"),
        ("9319;2-5-12;", "ambiguous-source"),
        ("9319; 2, 5, 12", "ambiguous-source"),
        ("9319, 2 5 12", "ambiguous-source"),
        ("9319\n2 5 12\n", "ambiguous-source"),
        ("9319 / 2 5 12", "bad-source"),
    ] {
        assert_eq!(ask(source).refusal(), (2, code.into()), "{source}");
        assert_eq!(fixes(source), value!([apart, together]), "{source}");
    }
    assert_eq!(fixes("9319./2.5.12./"), value!([apart]));
    assert_eq!(fixes("9319./12.5./"), value!([]), "no sources give a key that is out of order");
    for source in ["2, 5, 12", "2 5 12;", "2 5 12\n"] {
        assert_eq!(ask(source).json()["key"], "2.5.12./");
    }
}

#[test]
fn rfc3797_keeps_every_line_in_its_position() {
    let answer = json("rfc3797 1..25 --key 9319./2.5.8.10.12./9.18.26.34.41.45./ --winners 2 --reserves 1");
    assert_eq!((&answer["positions"], &answer["reserves"]), (&value!([17, 7]), &value!(["2"])));
    let plain = json("rfc3797 1..4 --source 7 --winners 4");
    let repeated = json("rfc3797 a a b a --source 007 --winners 4");
    assert_eq!((&repeated["positions"], codes(&repeated)), (&plain["positions"], vec!["duplicates"]));
}
