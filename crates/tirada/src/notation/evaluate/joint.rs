//! Lowers some readings to a circuit of the engine's, and turns its outputs back into values.

use std::rc::Rc;

use dashu_int::UBig;
use rustc_hash::{FxHashMap, FxHashSet};

use super::hand::are_consecutive;
use super::packing;
use super::reading::{Reading, What, dealt, numbered};
use super::spread::Case;
use super::view::{Form, View, image};
use crate::budget::{Budget, Cost};
use crate::distribution::Distribution;
use crate::error::Result;
use crate::notation::syntax::Keep;
use crate::notation::value::Value;
use crate::odds::{Mixture, Odds};
use crate::pool::Order;
use crate::pool::joint::{Circuit, Copies, Lists, Numbers, Output, Pack};
use crate::pool::recipe::Thrown;
use crate::pool::shapes::Shape;

/// The least work of building and walking one circuit.
const CIRCUIT_WORK: f64 = 2e4;

/// The memory of one face of one hand in a circuit, with its wire.
const FACE_BYTES: f64 = 80.0;

/// The votes on the order of the walk, of a reading that is very slow in the other.
const ONLY_ONE_WAY: usize = 100;

/// The odds of what several readings give together.
pub(super) fn solve(readings: &[Reading], budget: &mut Budget) -> Result<Odds<Vec<Case>>> {
    let mut survey = Survey::default();
    readings.iter().for_each(|reading| survey.reading(reading));
    let order = if survey.from_the_lowest > survey.from_the_highest {
        Order::LowestFirst
    } else {
        Order::HighestFirst
    };
    let is_in_order = survey.from_the_lowest + survey.from_the_highest > 0;
    let mut lineups: Vec<&[Thrown]> = Vec::new();
    for view in &survey.dice {
        if let Form::Dice(_, dice) = view.form() {
            lineups.push(dice.lineups(budget)?);
        }
    }
    let circuits: f64 = lineups.iter().map(|lineups| lineups.len() as f64).product();
    budget.admit(Cost::work(circuits * CIRCUIT_WORK))?;

    let mut faces = 0;
    for view in &survey.views {
        faces += view.faces(budget)?.len();
    }
    // While a hand is lowered, it is there twice over.
    budget.claim(2.0 * faces as f64 * FACE_BYTES)?;
    let _hands = budget.claim(faces as f64 * FACE_BYTES)?;

    // Dice that explode have many lineups, and each choice of one for every supply has a circuit of its own.
    let mut mixture = Mixture::new();
    for mut choice in 0..circuits as u64 {
        let mut lowering = Lowering {
            circuit: Circuit::new(order),
            hands: FxHashMap::default(),
            packs: Vec::new(),
            is_in_order,
        };
        let mut weight = UBig::ONE;
        for (&view, lineups) in survey.dice.iter().zip(&lineups) {
            let (kinds, kept, ways) = &lineups[(choice % lineups.len() as u64) as usize];
            let hand = lowering.circuit.dice(kinds, kept.clone()).mapped(|&face| Some(Value::Whole(face)))?;
            lowering.hands.insert(view, Rc::new(hand));
            (choice, weight) = (choice / lineups.len() as u64, weight * ways);
        }
        let decoders =
            readings.iter().map(|reading| lowering.reading(reading)).collect::<Result<Vec<_>>>()?;
        let (outputs, lists) = lowering.circuit.solve(budget)?;
        let decode = |numbers: &Numbers, budget: &mut Budget| {
            let mut cases = Vec::with_capacity(decoders.len());
            for decoder in &decoders {
                cases.push(decoder.case(numbers, &lists, budget)?);
            }
            Ok(cases)
        };
        let decoded = outputs.into_mapped(decode, budget)?;
        if circuits < 2.0 {
            return Ok(decoded);
        }
        let _decoded = budget.claim(decoded.bytes())?;
        mixture.add(&weight, &decoded, Vec::clone, budget)?;
        budget.spend(CIRCUIT_WORK)?;
    }
    Ok(mixture.into_odds())
}

/// The dice that some readings need, and which end of the faces they would have the walk start from.
#[derive(Default)]
struct Survey<'a> {
    dice: Vec<&'a View>,
    /// All that are lowered.
    views: FxHashSet<&'a View>,
    from_the_highest: usize,
    from_the_lowest: usize,
}

impl<'a> Survey<'a> {
    fn reading(&mut self, reading: &'a Reading) {
        // A duel goes only one way, as does a keep of a hand whose size varies.
        self.from_the_highest += if reading.what == What::Shape(Shape::Duel) { ONLY_ONE_WAY } else { 0 };
        match lone_member(reading) {
            Some((hand, _)) => self.view(hand),
            None if reading.what == What::Scored => self.view(&reading.views[0]),
            None => reading.views.iter().for_each(|view| self.view(view)),
        }
    }

    fn view(&mut self, view: &'a View) {
        self.views.insert(view);
        if matches!(view.form(), Form::Dice(..)) && !self.dice.contains(&view) {
            self.dice.push(view);
        } else if let Form::Kept(inner, keep, _) = view.form() {
            // Where the size is known either end will do, though the nearer is a little quicker.
            let votes = if inner.size().is_some() { 1 } else { ONLY_ONE_WAY };
            let is_low = matches!(keep, Keep::Lowest | Keep::DropLowest);
            *(if is_low { &mut self.from_the_lowest } else { &mut self.from_the_highest }) += votes;
        }
        view.form().inner().for_each(|inner| self.view(inner));
    }
}

/// The hand and the end, if a reading is of the highest or the lowest member of one. That needs no order.
fn lone_member(reading: &Reading) -> Option<(&View, Keep)> {
    let (What::Total, Form::Kept(hand, keep @ (Keep::Highest | Keep::Lowest), 1)) =
        (reading.what, reading.views[0].form())
    else {
        return None;
    };
    Some((hand, *keep))
}

struct Lowering<'a> {
    circuit: Circuit,
    hands: FxHashMap<&'a View, Rc<Copies<Value>>>,
    /// Each pack, its cards by place, and the deals from it.
    packs: Vec<(Pack, Rc<Distribution>, Vec<&'a View>)>,
    /// Whether some reading has the walk take the faces in order.
    is_in_order: bool,
}

/// How a reading's value comes from the outputs of a circuit.
enum Decoder {
    Number(Output),
    IsZero(Output),
    /// An output for each part, and one that is 0 if no member is a tuple.
    Tuple(Vec<Output>, Output),
    /// One of these faces, counted from 1, or 0.
    Face(Output, Vec<Value>),
    Hand(Output, Vec<Value>),
}

impl Decoder {
    fn case(&self, numbers: &[i64], lists: &Lists, budget: &mut Budget) -> Result<Case> {
        budget.spend(50.0)?;
        let number = |output: &Output| numbers[output.0];
        Ok(Case::Value(match self {
            Self::Number(output) => Value::Whole(number(output)),
            Self::IsZero(output) => (number(output) == 0).into(),
            Self::Tuple(_, any) | Self::Face(any, _) if number(any) == 0 => Value::ZERO,
            Self::Tuple(parts, _) => Value::Tuple(parts.iter().map(number).map(Value::Whole).collect()),
            Self::Face(output, faces) => faces[number(output) as usize - 1].clone(),
            Self::Hand(output, faces) => {
                let hand = View::of(
                    lists.faces(number(output)).map(|(place, copies)| (faces[place].clone(), copies)),
                )?;
                budget.spend(400.0)?;
                return Ok(Case::Hand(hand));
            }
        }))
    }
}

impl<'a> Lowering<'a> {
    fn reading(&mut self, reading: &'a Reading) -> Result<Decoder> {
        // In such a walk, the last of some dice is known when it comes, and those before it need not be remembered.
        let is_ranked = |hand: &View| self.is_in_order && matches!(hand.form(), Form::Dice(..));
        if let Some((hand, keep)) = lone_member(reading).filter(|(hand, _)| !is_ranked(hand)) {
            return self.lone_member(hand, keep);
        }
        let hand = self.hand(&reading.views[0])?;
        Ok(Decoder::Number(match reading.what {
            What::Total => match packing::ends(hand.faces().collect::<Vec<_>>().into_iter()) {
                None => self.circuit.sum(&hand, |face| face.as_whole().unwrap_or(0))?,
                Some(ends) => {
                    let part = |place| {
                        self.circuit.sum(&hand, |face| {
                            packing::parts(face, ends.len()).map_or(0, |parts| parts[place])
                        })
                    };
                    let parts = (0..ends.len()).map(part).collect::<Result<_>>()?;
                    let tuples = hand.mapped(|face| (!face.is_number()).then_some(()))?;
                    return Ok(Decoder::Tuple(parts, self.circuit.greatest(&tuples, |_| 1)));
                }
            },
            What::Counted(counting) => self.circuit.sum(&hand, |face| face.score(counting).unwrap_or(0))?,
            What::Size => self.circuit.sum(&hand, |_| 1)?,
            What::IsEmpty => return Ok(Decoder::IsZero(self.circuit.greatest(&hand, |_| 1))),
            What::Shape(Shape::LargestSet) => self.circuit.largest_set(&hand),
            What::Shape(Shape::LongestStraight) => self.circuit.longest_run(&hand, are_consecutive),
            What::Shape(Shape::Duel) => {
                let other = self.hand(&reading.views[1])?;
                self.circuit.duel(&hand, &other)
            }
            What::Scored => self.circuit.scored(&hand, |face, copies| reading.score(face, copies)),
            What::Poker => unreachable!("`poker` lists such a hand"),
            What::Members => {
                return Ok(Decoder::Hand(self.circuit.list(&hand), hand.faces().cloned().collect()));
            }
        }))
    }

    fn lone_member(&mut self, view: &'a View, keep: Keep) -> Result<Decoder> {
        if let (Form::Sets(inner), Keep::Highest) = (view.form(), keep) {
            let hand = self.hand(inner)?;
            return Ok(Decoder::Number(self.circuit.largest_set(&hand)));
        }
        let hand = self.hand(view)?;
        let mut faces: Vec<Value> = hand.faces().cloned().collect();
        let level = |place: usize| if keep == Keep::Highest { place + 1 } else { faces.len() - place } as i64;
        let output = self.circuit.greatest(&hand, level);
        if keep == Keep::Lowest {
            faces.reverse();
        }
        Ok(Decoder::Face(output, faces))
    }

    fn hand(&mut self, view: &'a View) -> Result<Rc<Copies<Value>>> {
        if let Some(hand) = self.hands.get(view) {
            return Ok(Rc::clone(hand));
        }
        let inner = view.form().inner().map(|inner| self.hand(inner)).collect::<Result<Vec<_>>>()?;
        let hand = Rc::new(match view.form() {
            Form::Known(hand) => Copies::fixed(hand.members()),
            Form::Dice(..) => unreachable!("dice are lowered first"),
            Form::Deal(_, from, count) => self.deal(view, from, *count)?,
            Form::Mapped(_, mapping) => inner[0].mapped(|face| image(mapping, face).cloned())?,
            Form::Only(_, comparison, other) => inner[0]
                .mapped(|face| face.passes(*comparison, other).unwrap_or(false).then(|| face.clone()))?,
            Form::Union(_) => Copies::union(inner.iter().map(|hand| &**hand))?,
            Form::Without(..) if view.size().is_some() => inner[0].less(&inner[1])?,
            Form::Without(..) => self.circuit.without(&inner[0], &inner[1]),
            Form::Common(..) => self.circuit.common(&inner[0], &inner[1]),
            Form::Unique(_) => self.circuit.unique(&inner[0]),
            Form::Sets(_) => self.circuit.sets(&inner[0])?.mapped(|&size| Some(Value::Whole(size)))?,
            Form::Kept(_, keep, number) => self.circuit.kept(&inner[0], *keep, *number),
        });
        self.hands.insert(view, Rc::clone(&hand));
        Ok(hand)
    }

    /// The deals before it have been lowered.
    fn deal(&mut self, view: &'a View, from: &'a View, count: u64) -> Result<Copies<Value>> {
        let Some((cards, earlier)) = from.rest_of_pack() else {
            unreachable!("a deal is from the rest of a pack")
        };
        let shared =
            earlier.first().and_then(|first| self.packs.iter().position(|(.., deals)| deals.contains(first)));
        let number = shared.unwrap_or_else(|| {
            let by_place = Rc::new(numbered(cards, |place, _| place as i64));
            self.packs.push((self.circuit.pack(cards.members().len()), by_place, Vec::new()));
            self.packs.len() - 1
        });
        let (pack, by_place, deals) = &mut self.packs[number];
        let after =
            earlier.iter().filter_map(|earlier| deals.iter().position(|deal| deal == earlier)).collect();
        deals.push(view);
        let hand = self.circuit.deal(*pack, dealt(Rc::clone(by_place), count)?, after);
        hand.mapped(|&place| Some(cards.members()[place].0.clone()))
    }
}
