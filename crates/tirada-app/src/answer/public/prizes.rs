//! Winners and reserves with their positions in the list, which is what others need to check them.

use std::io::{self, Write};

use itertools::Itertools;
use serde::Serialize;

use crate::data::{Csv, text_field};
use crate::list::Names;
use crate::message::Key;
use crate::report::{Body, Drawn, Fact, Group};
use crate::style::Style;

pub(super) const ROLES: [&str; 2] = ["winner", "reserve"];

const MOST_POSITIONS_SHOWN: usize = 200;

#[derive(Clone, Copy)]
pub(super) struct Prizes<'a> {
    pub(super) names: &'a Names,
    pub(super) drawn: &'a [usize],
    pub(super) winners: usize,
}

#[derive(Serialize)]
pub(super) struct PrizesJson<'a> {
    winners: Drawn<'a>,
    reserves: Drawn<'a>,
    positions: Vec<usize>,
    reserve_positions: Vec<usize>,
}

impl<'a> Prizes<'a> {
    /// The winners and the reserves.
    pub(super) fn groups(self) -> [&'a [usize]; 2] {
        self.drawn.split_at(self.winners).into()
    }

    pub(super) fn block(self, style: Style) -> Body<'a> {
        let groups = [key!("winners"), key!("reserves")]
            .into_iter()
            .zip(self.groups())
            .filter(|(_, entries)| !entries.is_empty());
        let group = |(key, entries): (Key, &'a [usize])| Group {
            labels: None,
            heading: say!(style, key, count = entries.len()),
            names: Drawn::new(self.names, entries, 1),
        };
        Body::Names(groups.map(group).collect())
    }

    pub(super) fn positions(self, style: Style) -> Fact {
        let most = if style.all { usize::MAX } else { MOST_POSITIONS_SHOWN };
        let shown = self.drawn.iter().take(most).map(|entry| (entry + 1).to_string());
        let text = shown.chain((self.drawn.len() > most).then(|| "…".into())).join(", ");
        Fact::new(say!(style, "fact-positions"), text)
    }

    pub(super) fn json(self) -> PrizesJson<'a> {
        let [winners, reserves] = self.groups().map(|entries| Drawn::new(self.names, entries, 1));
        let [positions, reserve_positions] =
            self.groups().map(|entries| entries.iter().map(|entry| entry + 1).collect());
        PrizesJson { winners, reserves, positions, reserve_positions }
    }

    pub(super) fn write_csv(self, out: &mut dyn Write) -> io::Result<()> {
        let mut csv = Csv::new(out, &["role", "place", "name", "position"])?;
        for (role, entries) in ROLES.into_iter().zip(self.groups()) {
            for (&entry, place) in entries.iter().zip(1u64..) {
                csv.row([
                    role.into(),
                    place.to_string(),
                    text_field(self.names.get(entry)),
                    (entry + 1).to_string(),
                ])?;
            }
        }
        csv.finish()
    }
}
