//! Rows that may be one person and may be two.

use std::hash::BuildHasher;

use hashbrown::DefaultHashBuilder;
use itertools::Itertools;

use super::Verdicts;
use crate::table::Row;
use crate::text::{is_address, squeezed};
use crate::{Fix, folded, limits};

pub(super) fn raise(verdicts: &mut Verdicts) {
    match verdicts.layout.ids {
        Some(column) => names_under_one_id(verdicts, column),
        None => addresses_of_one_name(verdicts),
    }
}

/// A couple may share an address, and one person may write their name in two ways.
fn names_under_one_id(verdicts: &mut Verdicts, ids: usize) {
    let layout = verdicts.layout;
    let (mut key, mut doubtful) = (String::new(), Vec::new());
    for rows in sharing(verdicts, |row| squeezed(row.get(ids), &mut key).to_string()) {
        // Whoever has only an address goes by it, which is no other name.
        let name = |row: &Row| {
            Some(folded(&layout.name(*row)).replace(' ', "")).filter(|name| *name != folded(row.get(ids)))
        };
        let (kept, others): (Vec<Row>, Vec<Row>) = rows.into_iter().partition(|&row| verdicts.is_kept(row));
        let first = others.iter().find_map(name);
        let differs = |row: &&Row| name(row).is_some_and(|name| Some(name) != first);
        verdicts.apart.extend(kept.iter().filter(differs).map(|row| row.at));
        if doubtful.is_empty() && !layout.input.trust_ids && others.iter().any(|row| differs(&row)) {
            let apart = others.iter().filter(differs).map(|row| row.line()).collect();
            doubtful.push((others, apart));
        }
    }
    if let Some((rows, lines)) = doubtful.pop() {
        let doubt = message!("doubt-one-id", rows = verdicts.quoted(&rows));
        verdicts.doubt(&rows, doubt, [Fix::Apart { lines }, Fix::TrustIds]);
    }
}

/// Two people may have one name, and one person two addresses.
fn addresses_of_one_name(verdicts: &mut Verdicts) {
    let layout = verdicts.layout;
    let holds_addresses = |&&column: &&usize| {
        let sample = verdicts.entering().take(limits::SAMPLE_ROWS).map(|row| row.get(column));
        let filled = sample.filter(|text| !text.is_empty()).collect_vec();
        2 * filled.iter().filter(|text| is_address(text)).count() > filled.len()
    };
    let Some(&column) =
        layout.filled.iter().filter(|column| !layout.names.contains(column)).find(holds_addresses)
    else {
        return;
    };
    let mut key = String::new();
    let name = |row| {
        if layout.input.unique {
            squeezed(&layout.name(row), &mut key).into()
        } else {
            layout.name(row).into_owned()
        }
    };
    let differ = |rows: &Vec<Row>| {
        let addresses =
            rows.iter().filter(|&&row| !verdicts.is_kept(row)).map(|row| row.get(column).to_lowercase());
        !addresses.filter(|address| !address.is_empty()).all_equal()
    };
    let namesakes = sharing(verdicts, name).into_iter().filter(differ).collect_vec();
    if let Some(first) = namesakes.first() {
        let doubt = message!("doubt-one-name", rows = verdicts.quoted(first));
        let lines = first.iter().map(|row| row.line()).collect();
        verdicts.doubt(first, doubt, [Fix::IdColumn { column: column + 1 }, Fix::Together { lines }]);
    }
}

/// The sets of entering rows that share a key, in the order of their first rows. An empty key is shared with none.
fn sharing<'a>(verdicts: &Verdicts<'a>, mut key: impl FnMut(Row<'a>) -> String) -> Vec<Vec<Row<'a>>> {
    // Only the hashes are held, and only the few rows that share one are compared in full.
    let (hasher, table) = (DefaultHashBuilder::default(), verdicts.layout.table);
    let keyed = verdicts.entering().map(|row| (key(row), row.at)).filter(|(key, _)| !key.is_empty());
    let hashed = keyed.map(|(key, at)| (hasher.hash_one(key), at)).sorted_unstable().collect_vec();
    let alike = hashed.chunk_by(|a, b| a.0 == b.0).filter(|run| run.len() > 1);
    let sets = alike.flat_map(|run| {
        run.iter().map(|&(_, at)| table.row(at)).into_group_map_by(|&row| key(row)).into_values()
    });
    sets.filter(|rows| rows.len() > 1).sorted_by_key(|rows| rows[0].at).collect()
}
