//! Holds the exact methods to the roller, which is fed every choice of faces.

use std::collections::BTreeMap;

use dashu_int::UBig;
use dashu_ratio::RBig;
use tirada::internal::{Chooser, play_with};
use tirada::question::{Answer, Value};
use tirada::{Budget, Error, ErrorKind, Roll, Throws};

use crate::{over, ratio};

/// A path that is less likely than one in this many is given up.
const UNLIKELY: u64 = 1 << 22;

type Chances = BTreeMap<Value, RBig>;

/// Follows some choices, and then takes the first option of each further one.
#[derive(Default)]
struct Path {
    /// Each with its number of options.
    choices: Vec<(u64, u64)>,
    used: usize,
    one_in: u64,
    is_rejected: bool,
}

impl Chooser for Path {
    fn choose(&mut self, options: &UBig) -> Result<UBig, Error> {
        let options = u64::try_from(options).unwrap();
        if self.one_in > UNLIKELY {
            return Err(ErrorKind::Stopped.into());
        } else if self.used == self.choices.len() {
            self.choices.push((0, options));
        }
        (self.used, self.one_in) = (self.used + 1, self.one_in * options);
        Ok(self.choices[self.used - 1].0.into())
    }

    fn retry(&mut self, is_outermost: bool) -> Result<(), Error> {
        self.is_rejected = is_outermost;
        if is_outermost { Err(ErrorKind::Stopped.into()) } else { Ok(()) }
    }
}

/// The chance of each result at the first try, and that of the paths given up. `None` if there are too many paths, and
/// an error if one of them has no meaning.
fn enumerate(roll: &Roll, most_paths: usize) -> Option<Result<(Chances, RBig), Error>> {
    let (mut chances, mut lost, mut choices) = (Chances::new(), RBig::ZERO, Vec::new());
    for _ in 0..most_paths {
        let mut path = Path { choices, one_in: 1, ..Path::default() };
        let result = play_with(roll, &mut path);
        let chance = over(1, path.one_in as i64);
        match result {
            Ok(played) => *chances.entry(played.value).or_default() += chance,
            Err(_) if path.is_rejected => {}
            Err(error) if *error.kind() == ErrorKind::Stopped => lost += chance,
            Err(error) => return Some(Err(error)),
        }
        choices = path.choices;
        while choices.pop_if(|(choice, options)| *choice + 1 == *options).is_some() {}
        let Some(last) = choices.last_mut() else { return Some(Ok((chances, lost))) };
        last.0 += 1;
    }
    None
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Checked {
    /// Against every path of the roller.
    InFull,
    /// The paths are too many, so against a sample of them.
    BySample,
    /// The roller found a throw with no meaning, and the exact method refuses the roll too.
    Refused,
}

/// Among tuples of one length, 0 stands for the tuple of zeros, which one throw cannot know.
fn with_zeros_as_in(exact: &Chances, seen: impl IntoIterator<Item = (Value, RBig)>) -> Chances {
    let is_zeros = |value: &&Value| matches!(value, Value::Tuple(parts) if parts.len() > 1 && parts.iter().all(|part| *part == 0.into()));
    let zeros = exact.keys().find(is_zeros).filter(|_| !exact.contains_key(&0.into()));
    let mut chances = Chances::new();
    for (value, chance) in seen {
        *chances.entry(zeros.filter(|_| value == 0.into()).cloned().unwrap_or(value)).or_default() += chance;
    }
    chances
}

pub(crate) fn chances_of(results: &tirada::question::Results) -> Chances {
    results.to_odds().chances().map(|(value, chance)| (value.clone(), ratio(&chance))).collect()
}

pub(crate) fn check_against_the_roller(roll: &Roll, most_paths: usize) -> Checked {
    let (text, solved) = (roll.text(), roll.answer(&mut Budget::new()));
    match enumerate(roll, most_paths) {
        Some(Ok((counted, _))) if counted.is_empty() => {
            assert!(solved.is_err(), "{text} is answered, but never holds");
            Checked::Refused
        }
        Some(Ok((counted, lost))) => {
            let Answer { results, given, .. } = solved.expect(text);
            let (exact, held) = (chances_of(&results), given.as_ref().map_or(RBig::ONE, ratio));
            let counted = with_zeros_as_in(&exact, counted);
            for value in exact.keys().chain(counted.keys()) {
                let [exact, counted] =
                    [&exact, &counted].map(|chances| chances.get(value).cloned().unwrap_or_default());
                let exact = exact * &held;
                assert!(
                    counted <= exact && exact <= &counted + &lost,
                    "{text} at {value}: {exact}, but counted {counted}"
                );
            }
            Checked::InFull
        }
        Some(Err(error)) => {
            assert!(solved.is_err(), "{text} is answered, but one throw gives: {error}");
            Checked::Refused
        }
        None => {
            let (exact, sample) =
                match (solved, roll.simulate(4000, &mut Throws::seeded(text), &mut Budget::new())) {
                    (Err(_), Err(_)) => return Checked::Refused,
                    (solved, sample) => (chances_of(&solved.expect(text).results), sample.expect(text)),
                };
            let (sample, mut gap) = (with_zeros_as_in(&exact, chances_of(&sample)), RBig::ZERO);
            assert!(sample.keys().all(|value| exact.contains_key(value)), "{text}");
            // By the Dvoretzky-Kiefer-Wolfowitz inequality, a true sample strays this far once in 10^7 times.
            for (value, chance) in &exact {
                gap += chance - sample.get(value).cloned().unwrap_or_default();
                assert!(gap.to_f64_fast().abs() < 0.046, "{text} at {value}");
            }
            Checked::BySample
        }
    }
}
