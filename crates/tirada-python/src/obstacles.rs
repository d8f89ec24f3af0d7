//! Why some rules cannot be kept, in words.

use tirada::ErrorKind;
use tirada::arrangement::Obstacle;

use crate::work::Failure;

/// If the rules are impossible, the failure has the reason that `find` gives.
pub(crate) fn explained(
    error: tirada::Error,
    [names, things]: [&[String]; 2],
    find: impl FnOnce() -> Result<Option<Obstacle>, tirada::Error>,
) -> Failure {
    let obstacle = (error.kind() == &ErrorKind::Impossible).then(find).and_then(Result::ok).flatten();
    let mut failure = Failure::from(error);
    if let Some(reason) = obstacle.and_then(|obstacle| reason(&obstacle, names, things)) {
        failure.cause = format!("{}: {reason}", failure.cause);
    }
    failure
}

/// In the words of the Python functions, whose rules have no columns to name.
fn reason(obstacle: &Obstacle, names: &[String], things: &[String]) -> Option<String> {
    const MOST_NAMED: usize = 6;
    let listed = |names: &[String], people: &[usize]| {
        let shown: Vec<&str> = people.iter().take(MOST_NAMED).map(|&person| &*names[person]).collect();
        match people.len() {
            0 => "nobody".into(),
            1..=MOST_NAMED => shown.join(", "),
            all => format!("{} and {} more", shown.join(", "), all - MOST_NAMED),
        }
    };
    let (named, called) = (|people: &[usize]| listed(names, people), |some: &[usize]| listed(things, some));
    Some(match obstacle {
        Obstacle::TooFewReceivers { givers, receivers, .. } => {
            format!("{} can give only to {}", named(givers), named(receivers))
        }
        Obstacle::TooFewGivers { receivers, givers, .. } => {
            format!("{} can get a gift only from {}", named(receivers), named(givers))
        }
        Obstacle::OnlyASwap => "two people can only swap".into(),
        Obstacle::CutOff { people, .. } => format!("no circle joins {} to the rest", named(people)),
        Obstacle::TooManyApart { people, .. } => {
            format!("keeping {} apart takes more teams, things or matches", named(people))
        }
        Obstacle::TooManyTogether { people, most, .. } => {
            format!("{} must be together, and there is room for {most}", named(people))
        }
        Obstacle::TogetherAndApart { people, .. } => {
            format!("{} must be both together and apart", named(people))
        }
        Obstacle::TogetherAndSpread { people, .. } => {
            format!("{} must be together, and share a value that is spread", named(people))
        }
        Obstacle::TogetherAndBand { people, .. } => {
            format!("{} must be together, and are in one band", named(people))
        }
        Obstacle::UnevenTotal => "the total to balance cannot be shared out equally".into(),
        Obstacle::Outlier { person, .. } => format!("the value of {} unbalances any team", names[*person]),
        Obstacle::TooFewPlaces { people, places, .. } => {
            format!("the places open to {} are only {places}", named(people))
        }
        Obstacle::TooFewPeople { things, needed, people, .. } => {
            format!("{} must go to {needed}, and may go only to {}", called(things), named(people))
        }
        Obstacle::Clash { apart, together, never, .. } => {
            let apart = apart.iter().map(|people| format!("{} apart", named(people)));
            let together = together.iter().map(|people| format!("{} together", named(people)));
            let never = never
                .iter()
                .map(|&[person, thing]| format!("{} never gets {}", names[person], things[thing]));
            format!("these clash: {}", apart.chain(together).chain(never).collect::<Vec<_>>().join("; "))
        }
        _ => return None,
    })
}
