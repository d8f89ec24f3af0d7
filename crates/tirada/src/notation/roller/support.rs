//! The faces that a new roll of a die can show, without their chances, so that a huge die costs nothing.

use crate::error::{ErrorKind, Result};
use crate::notation::syntax::{Comparison, Explosion, Modifier, Point};

/// Runs of faces, each with both its ends in it.
pub(super) struct Support(pub(super) Vec<(i64, i64)>);

impl Support {
    /// The faces that a reroll or an explosion acts on. The support is left as it is after the modifier.
    pub(super) fn settle(&mut self, modifier: Modifier) -> Result<Option<Point>> {
        let ends = || self.0.iter().flat_map(|&(low, high)| [low, high]);
        let (point, usual, may_end) = match modifier {
            Modifier::Reroll { once, point } => (point, ends().min(), once),
            Modifier::Explode(explosion, point) => (point, ends().max(), explosion == Explosion::Once),
            Modifier::Keep(..) | Modifier::Min(_) | Modifier::Max(_) => {
                let (least, most) = modifier.bounds().unwrap_or((i64::MIN, i64::MAX));
                self.0.iter_mut().for_each(|run| *run = (run.0.clamp(least, most), run.1.clamp(least, most)));
                return Ok(None);
            }
        };
        let point = point.unwrap_or(Point(Comparison::Equal, usual.unwrap_or(0)));
        // The faces below the point's number all match or all do not, and so do those above it.
        let pieces = |&(low, high): &(i64, i64)| {
            let below = (low < point.1).then(|| (low, high.min(point.1 - 1)));
            let above = (high > point.1).then(|| (low.max(point.1 + 1), high));
            [below, (low..=high).contains(&point.1).then_some((point.1, point.1)), above]
        };
        let others: Vec<_> =
            self.0.iter().flat_map(pieces).flatten().filter(|&(face, _)| !point.matches(face)).collect();
        if others.is_empty() && !may_end {
            return Err(ErrorKind::EveryFaceMatches.into());
        } else if matches!(modifier, Modifier::Reroll { once: false, .. }) {
            self.0 = others;
        }
        Ok(Some(point))
    }
}
