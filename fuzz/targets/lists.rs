//! Any file is a list or is refused, also as earlier pairs or turns. The first byte chooses the options.
#![no_main]

use tirada_app::{ListInput, ListSource, Question, read_names, read_pairs, read_turns};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((options, bytes)) = input.split_first() else { return };
    let has = |bit: u8| options >> bit & 1 == 1;
    let name = if has(0) { "list.csv" } else { "list.txt" };
    tirada_fuzz::ask(Question::List(ListInput {
        source: ListSource::Bytes { name: Some(name.into()), bytes: bytes.into() },
        columns: has(1).then(|| "1".into()).into_iter().collect(),
        weight_column: has(2).then(|| "2".into()),
        id_column: has(3).then(|| "3".into()),
        header: has(4).then_some(has(5)),
        weights_in_names: has(6),
        unique: has(7),
        ..ListInput::default()
    }));
    let _ = (read_names(name, bytes.into()), read_pairs(name, bytes.into()), read_turns(name, bytes.into()));
});
