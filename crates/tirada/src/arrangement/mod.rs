//! Draws with rules: a [`Santa`] of gifts, [`Teams`] that are mixed or balanced, an [`Assignment`] of people to things, a
//! knockout [`Bracket`], and the fixtures of a [`League`].
//!
//! Every arrangement that keeps the rules is equally likely. People are numbered from 0.
//!
//! ```
//! use tirada::arrangement::{Santa, Teams};
//! use tirada::{Budget, Throws};
//!
//! let (mut throws, mut budget) = (Throws::seeded("2026"), Budget::new());
//! let two_couples = Santa::new(4).apart([0, 1]).apart([2, 3]);
//! assert!(two_couples.draw(&mut throws, &mut budget)?[0] >= 2);
//!
//! let mixed_pairs = Teams::new(6, 3).spread(["f", "f", "f", "m", "m", "m"].map(Some));
//! assert_eq!(mixed_pairs.count(&mut budget)?.to_u64(), Some(6));
//! # Ok::<(), tirada::Error>(())
//! ```
//!
//! No one method suits all rules, so a draw gives each of several a little work, and then more. A method either
//! counts the arrangements and draws one by its number, or draws under some of the rules and starts again if another
//! is broken. Either way, what it gives is uniform, and when it is given up depends only on tries that failed. From
//! the same seed a draw repeats within one release.

mod assignment;
mod bracket;
mod effort;
#[cfg(test)]
mod fairness;
mod league;
mod matching;
mod model;
mod paths;
mod santa;
mod teams;

pub use assignment::{Assignment, AssignmentOdds};
pub use bracket::{Bracket, BracketOdds};
pub use league::League;
pub use santa::{Santa, SantaOdds};
pub use teams::Teams;

/// A short reason why no arrangement keeps the rules. People are listed in rising order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence uses its fields")]
pub enum Obstacle {
    /// The `givers` may only give to the `receivers`, who are fewer.
    #[non_exhaustive]
    TooFewReceivers { givers: Vec<usize>, receivers: Vec<usize> },
    /// The `receivers` may only get a gift from the `givers`, who are fewer.
    #[non_exhaustive]
    TooFewGivers { receivers: Vec<usize>, givers: Vec<usize> },
    /// There are two people, who may not swap.
    OnlyASwap,
    /// No gift may pass between these `people` and the rest in one direction or the other, so no circle joins them.
    #[non_exhaustive]
    CutOff { people: Vec<usize> },
    /// These `people` must be apart, and outnumber the teams, the things or the matches.
    #[non_exhaustive]
    TooManyApart { people: Vec<usize> },
    /// These `people` must be together, and no team or thing holds more than `most`.
    #[non_exhaustive]
    TooManyTogether { people: Vec<usize>, most: usize },
    /// These `people` must be both together and apart.
    #[non_exhaustive]
    TogetherAndApart { people: Vec<usize> },
    /// These `people` must be together, and share a value of which a team holds at `most` so many. `spread` counts
    /// the calls of [`Teams::spread`] from 0.
    #[non_exhaustive]
    TogetherAndSpread { people: Vec<usize>, spread: usize, most: usize },
    /// These `people` must be together, and are in one band.
    #[non_exhaustive]
    TogetherAndBand { people: Vec<usize> },
    /// The sums would have to be equal, and the total cannot be shared out equally.
    UnevenTotal,
    /// The value of this `person` puts any team too far from the others.
    #[non_exhaustive]
    Outlier { person: usize },
    /// These `people` may only have these `things`, which have fewer `places` in all.
    #[non_exhaustive]
    TooFewPlaces { people: Vec<usize>, things: Vec<usize>, places: usize },
    /// These `things` need so many people in all, and only these `people`, who are fewer, may have them.
    #[non_exhaustive]
    TooFewPeople { things: Vec<usize>, needed: usize, people: Vec<usize> },
    /// These rules cannot all be kept, given the sizes and any columns. Each `never` is a person and a thing.
    #[non_exhaustive]
    Clash { apart: Vec<Vec<usize>>, together: Vec<Vec<usize>>, never: Vec<[usize; 2]> },
}

/// In rising order, and each once.
fn as_set(people: impl IntoIterator<Item = usize>) -> Vec<usize> {
    let mut people: Vec<usize> = people.into_iter().collect();
    people.sort_unstable();
    people.dedup();
    people
}

/// Sets that share nobody, cut from some that may: the largest keep their people. Each has two people or more.
fn disjoint(sets: &[Vec<usize>], people: usize) -> Vec<Vec<usize>> {
    let mut by_size: Vec<&Vec<usize>> = sets.iter().collect();
    by_size.sort_by_key(|set| std::cmp::Reverse(set.len()));
    let mut is_taken = vec![false; people];
    let cut = |set: &Vec<usize>| {
        let free: Vec<usize> = set.iter().copied().filter(|&person| !is_taken[person]).collect();
        (free.len() > 1).then(|| {
            free.iter().for_each(|&person| is_taken[person] = true);
            free
        })
    };
    by_size.into_iter().filter_map(cut).collect()
}

/// The people who are in none of some sets.
fn outside(sets: &[Vec<usize>], people: usize) -> Vec<usize> {
    let mut is_inside = vec![false; people];
    sets.iter().flatten().for_each(|&person| is_inside[person] = true);
    (0..people).filter(|&person| !is_inside[person]).collect()
}
