//! The sentences that draws with rules share: who is meant, and why rules cannot be kept.

use itertools::Itertools;
use tirada::ErrorKind;
use tirada::arrangement::Obstacle;

use crate::list::{Entrants, List, excerpt};
use crate::message::{Message, Value};
use crate::note::Remark;
use crate::refusal::Refusal;
use crate::report::Body;
use crate::style::Style;

const MOST_NAMED: usize = 6;

/// `Ana, Eva and Luis`, or the first few and how many more.
pub(super) fn named(names: &Entrants, people: &[usize]) -> Message {
    let mut shown = people.iter().take(MOST_NAMED).map(|&person| excerpt(&names.get(person))).collect_vec();
    let last = shown.pop().unwrap_or_default();
    if people.len() > MOST_NAMED {
        return message!("names-and-others", first = shown.join(", "), count = people.len() - shown.len());
    }
    // Spanish writes `e` for `y` before the sound of an i: Ana e Inés, but Ana y Hierro.
    let sound = last.to_lowercase().replace('í', "i");
    let after_i = sound.strip_prefix('h').unwrap_or(&sound).strip_prefix('i');
    let key = match after_i {
        _ if shown.is_empty() => return message!("one-name", name = last),
        Some(rest) if !rest.starts_with(['a', 'e', 'o', 'u']) => key!("names-and-before-i"),
        _ => key!("list-and"),
    };
    message!(key, first = shown.join(", "), last = last)
}

pub(crate) fn seed_note(seed: Option<&String>) -> Option<Remark> {
    seed.map(|_| note!("note-seed-within-release"))
}

/// The sentences of some rules, if there are any.
pub(crate) fn rules_caption(rules: &[Message], style: Style) -> Option<Body<'static>> {
    (!rules.is_empty()).then(|| Body::Caption(rules.iter().map(|rule| rule.text(style)).join(" ")))
}

/// Says how a draw with rules was made, among so many.
pub(crate) fn source_caption(count: impl Into<Value>, seed: Option<&String>, style: Style) -> Body<'static> {
    let count = count.into();
    Body::Caption(match seed {
        Some(seed) => say!(style, "drawn-with-seed-and-rules", count = count, seed = seed),
        None => say!(style, "drawn-by-system", count = count),
    })
}

/// What people are put into.
#[derive(Clone, Copy)]
pub(super) enum Places<'a> {
    Gifts,
    Teams,
    Things(&'a Entrants),
    Matches,
}

/// The refusal of an error. If the rules are impossible, it has the reason that `find` gives.
pub(super) fn explained(
    error: tirada::Error,
    list: &List<Entrants>,
    places: Places,
    find: impl FnOnce() -> Result<Option<Obstacle>, tirada::Error>,
) -> Refusal {
    let obstacle = (error.kind() == &ErrorKind::Impossible).then(find).and_then(Result::ok).flatten();
    let reason = obstacle.and_then(|obstacle| reason(&obstacle, list, places));
    reason.into_iter().fold(error.into(), |refusal: Refusal, reason| {
        refusal.reworded(message!("impossible-because", reason = reason))
    })
}

/// The list's further columns must start with those that are spread.
fn reason(obstacle: &Obstacle, list: &List<Entrants>, places: Places) -> Option<Message> {
    let (kind, things) = match places {
        Places::Gifts | Places::Teams => ("teams", &list.names),
        Places::Things(things) => ("things", things),
        Places::Matches => ("matches", &list.names),
    };
    let called = |some: &[usize]| named(things, some);
    let named = |people: &[usize]| named(&list.names, people);
    Some(match obstacle {
        Obstacle::TooFewReceivers { givers, receivers, .. } if receivers.is_empty() => {
            message!("reason-no-receiver", givers = named(givers), count = givers.len())
        }
        Obstacle::TooFewReceivers { givers, receivers, .. } => {
            message!("reason-few-receivers", givers = named(givers), receivers = named(receivers))
        }
        Obstacle::TooFewGivers { receivers, givers, .. } if givers.is_empty() => {
            message!("reason-no-giver", receivers = named(receivers))
        }
        Obstacle::TooFewGivers { receivers, givers, .. } => {
            message!("reason-few-givers", receivers = named(receivers), givers = named(givers))
        }
        Obstacle::OnlyASwap => message!("reason-only-a-swap"),
        Obstacle::CutOff { people, .. } => message!("reason-cut-off", people = named(people)),
        Obstacle::TooManyApart { people, .. } => {
            message!("reason-many-apart", people = named(people), count = people.len(), places = kind)
        }
        Obstacle::TooManyTogether { people, most, .. } => {
            message!("reason-many-together", people = named(people), most = *most, places = kind)
        }
        Obstacle::TogetherAndApart { people, .. } => {
            message!("reason-together-and-apart", people = named(people))
        }
        Obstacle::TogetherAndBand { people, .. } => {
            message!(
                "reason-together-and-band",
                people = named(people),
                column = &list.values.last()?.heading
            )
        }
        Obstacle::TogetherAndSpread { people, spread, most, .. } => message!(
            "reason-together-and-spread",
            people = named(people),
            value = list.values[*spread].text(people[0]),
            column = &list.values[*spread].heading,
            most = *most
        ),
        Obstacle::UnevenTotal => message!("reason-uneven-total", column = &list.values.last()?.heading),
        Obstacle::Outlier { person, .. } => {
            message!("reason-outlier", person = named(&[*person]), column = &list.values.last()?.heading)
        }
        Obstacle::TooFewPlaces { people, things, .. } if things.is_empty() => {
            message!("reason-no-thing", people = named(people), count = people.len())
        }
        Obstacle::TooFewPlaces { people, things: own, places, .. }
            if people.len() == list.names.len() && own.len() == things.len() =>
        {
            message!("reason-no-room", count = people.len(), places = *places)
        }
        Obstacle::TooFewPlaces { people, things, places, .. } => {
            message!("reason-few-places", people = named(people), things = called(things), places = *places)
        }
        Obstacle::TooFewPeople { things, people, .. } if people.is_empty() => {
            message!("reason-no-taker", things = called(things))
        }
        Obstacle::TooFewPeople { things, needed, people, .. } => {
            message!("reason-few-people", things = called(things), needed = *needed, people = named(people))
        }
        Obstacle::Clash { apart, together, never, .. } => {
            let apart = apart.iter().map(|people| message!("clash-apart", people = named(people)));
            let together = together.iter().map(|people| message!("clash-together", people = named(people)));
            let never = never.iter().map(|&[person, thing]| {
                message!("clash-never", person = named(&[person]), thing = called(&[thing]))
            });
            let rules = apart.chain(together).chain(never).collect_vec();
            let (count, more) = (rules.len(), rules.len().saturating_sub(MOST_NAMED));
            let rules = rules
                .into_iter()
                .take(MOST_NAMED)
                .reduce(|first, last| message!("clash-both", first = first, last = last))?;
            message!("reason-clash", count = count, rules = rules, more = more)
        }
        _ => return None,
    })
}
