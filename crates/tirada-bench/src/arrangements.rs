//! Draws with rules. Their time is a matter of luck, so each has a seed.

use anyhow::ensure;
use tirada::arrangement::{Assignment, Bracket, Santa, Teams};
use tirada::{Budget, Throws};

use crate::{Measure, Workload, timed};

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
        assigned(
            "1,000 people to 40 topics, with 200 barred",
            1000,
            40,
            (0..200).map(|rule| [rule * 5, rule * 7 % 40]).collect(),
        ),
        assigned(
            "30 pupils to 30 seats, after five plans",
            30,
            30,
            shuffles(30, 5).iter().flat_map(|plan| plan.iter().copied().zip(0..).map(Into::into)).collect(),
        ),
        Workload::new("bracket of 128, with 32 ranked and 16 clubs", bracket, &[]),
        Workload::new("30 pupils in threes, after three rounds", new_partners, &[]),
        Workload::new("the closest two teams of 22", closest, &[]),
    ]
}

/// Some orders of so many people, the same in every run.
fn shuffles(people: usize, count: usize) -> Vec<Vec<usize>> {
    let mut throws = Throws::seeded("earlier");
    let order =
        |_| Assignment::new(people, people).draw(&mut throws, &mut Budget::new()).expect("it has no rules");
    (0..count).map(order).collect()
}

fn assigned(name: &str, people: usize, things: usize, never: Vec<[usize; 2]>) -> Workload {
    let run = move || {
        let (given, measure) = timed(|| {
            let bar = |asked: Assignment, &[person, thing]: &[usize; 2]| asked.never(person, thing);
            never
                .iter()
                .fold(Assignment::new(people, things), bar)
                .draw(&mut Throws::seeded("bench"), &mut Budget::new())
        });
        let given = given?;
        ensure!(never.iter().all(|&[person, thing]| given[person] != thing), "somebody got what was barred");
        Ok(measure)
    };
    Workload::new(name, run, &[])
}

fn bracket() -> anyhow::Result<Measure> {
    let clubs = &shuffles(128, 1)[0];
    let (matches, measure) = timed(|| {
        let ranked = Bracket::new(128).ranks((1..=128).map(|rank| Some(rank).filter(|&rank| rank <= 32)));
        clubs
            .chunks(8)
            .map(<[usize]>::to_vec)
            .fold(ranked, Bracket::apart)
            .draw(&mut Throws::seeded("bench"), &mut Budget::new())
    });
    let club = |person| clubs.iter().position(|&one| Some(one) == person).map(|at| at / 8);
    ensure!(
        matches?.into_iter().all(|(first, second)| club(Some(first)) != club(second)),
        "a club met itself"
    );
    Ok(measure)
}

fn new_partners() -> anyhow::Result<Measure> {
    let earlier: Vec<Vec<usize>> = shuffles(30, 3).concat().chunks(3).map(<[usize]>::to_vec).collect();
    let (teams, measure) = timed(|| {
        earlier
            .iter()
            .cloned()
            .fold(Teams::new(30, 10), Teams::apart)
            .draw(&mut Throws::seeded("bench"), &mut Budget::new())
    });
    let is_new =
        |team: &Vec<usize>| earlier.iter().all(|old| old.iter().filter(|one| team.contains(one)).count() < 2);
    ensure!(teams?.iter().all(is_new), "two met again");
    Ok(measure)
}

fn closest() -> anyhow::Result<Measure> {
    let ratings: Vec<i64> = shuffles(1000, 1)[0][..22].iter().map(|&rating| 1200 + rating as i64).collect();
    let (drawn, measure) = timed(|| {
        let (teams, budget) = (Teams::new(22, 2), &mut Budget::new());
        let least = teams.least_difference(ratings.iter().copied(), budget)?;
        teams.balance(ratings.iter().copied(), least).draw(&mut Throws::seeded("bench"), budget)
    });
    let first: i64 = drawn?[0].iter().map(|&player| ratings[player]).sum();
    ensure!((2 * first - ratings.iter().sum::<i64>()).abs() <= 1, "the teams are not as close as can be");
    Ok(measure)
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
