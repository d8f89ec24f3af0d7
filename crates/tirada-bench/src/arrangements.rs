//! Draws with rules. Their time is a matter of luck, so each has a seed.

use anyhow::ensure;
use tirada::arrangement::{Santa, Teams};
use tirada::{Budget, Throws};

use crate::{Workload, timed};

/// The region of each team of a cup, in four pots of twelve.
const REGIONS: &str = "EEEEEEESSNNN EEESSSAAAFFF ESNAAAFFFFFF EEEEENNAFFOO";

pub(crate) fn workloads() -> Vec<Workload> {
    let regions = REGIONS.bytes().filter(u8::is_ascii_alphabetic).map(usize::from).collect();
    let pupils = |value: fn(usize) -> usize| (0..120).map(value).collect();
    vec![
        santa("Secret Santa, 10,000 in households of 2 to 6", (0..2500).map(|home| 2 + home % 5).collect()),
        santa("Secret Santa, two families of 20", vec![20, 20]),
        teams("cup of 48, by pots and regions", 12, [(0..48).map(|team| team / 12).collect(), regions]),
        teams(
            "120 pupils in fours, by sex and four levels",
            30,
            [pupils(|pupil| pupil % 17 % 2), pupils(|pupil| pupil * pupil % 23 % 4)],
        ),
    ]
}

fn santa(name: &str, sizes: Vec<usize>) -> Workload {
    let run = move || {
        let homes: Vec<usize> = sizes.iter().enumerate().flat_map(|(home, &size)| vec![home; size]).collect();
        let (receivers, measure) = timed(|| {
            let add = |(santa, first): (Santa, usize), size: &usize| {
                (santa.apart(first..first + size), first + size)
            };
            let (santa, _) = sizes.iter().fold((Santa::new(homes.len()), 0), add);
            santa.draw(&mut Throws::seeded("bench"), &mut Budget::new())
        });
        ensure!(receivers?.iter().zip(&homes).all(|(&to, &home)| homes[to] != home), "a gift stayed at home");
        Ok(measure)
    };
    Workload::new(name, run, &[])
}

fn teams(name: &str, count: usize, columns: [Vec<usize>; 2]) -> Workload {
    let run = move || {
        let (teams, measure) = timed(|| {
            let spread = |teams: Teams, column: &Vec<usize>| teams.spread(column.iter().map(Some));
            let asked = columns.iter().fold(Teams::new(columns[0].len(), count), spread);
            asked.draw(&mut Throws::seeded("bench"), &mut Budget::new())
        });
        let teams = teams?;
        for (column, value) in
            columns.iter().flat_map(|column| column.iter().map(move |value| (column, value)))
        {
            let counts =
                || teams.iter().map(|team| team.iter().filter(|&&one| column[one] == *value).count());
            ensure!(counts().max() <= counts().min().map(|least| least + 1), "a value is not spread evenly");
        }
        Ok(measure)
    };
    Workload::new(name, run, &[])
}
