//! Proves a method fair, by feeding it every sequence of flips to a fixed depth.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;

use crate::error::{ErrorKind, Result};
use crate::random::Throws;

/// Each of the `valid` arrangements must come from as many sequences of `depth` flips as any other, and nothing else from
/// any. A try that fails gives `None`.
pub(super) fn assert_fair<T: Ord + Debug>(
    valid: &BTreeSet<T>,
    depth: usize,
    mut draw: impl FnMut(&mut Throws) -> Result<Option<T>>,
) {
    let (mut seen, mut open) = (BTreeMap::<T, u64>::new(), vec![Vec::new()]);
    while let Some(flips) = open.pop() {
        match draw(&mut Throws::recorded(2, flips.clone()).unwrap()) {
            // It stands for every sequence that starts so.
            Ok(Some(found)) => *seen.entry(found).or_default() += 1 << (depth - flips.len()),
            Ok(None) => {}
            Err(error) => {
                assert!(matches!(error.kind(), ErrorKind::TooFewThrows { .. }), "{error}");
                open.extend(
                    [1, 2]
                        .map(|face| [&flips[..], &[face]].concat())
                        .into_iter()
                        .filter(|_| flips.len() < depth),
                );
            }
        }
    }
    assert!(!valid.is_empty());
    assert_eq!(seen.keys().collect::<Vec<_>>(), valid.iter().collect::<Vec<_>>());
    assert_eq!(seen.values().min(), seen.values().max(), "{seen:?}");
}

/// A number below `options`, for making up rules.
pub(super) fn any(throws: &mut Throws, options: usize) -> usize {
    throws.below(options as u64).unwrap() as usize
}
