//! Every built-in function, with its plain meaning. Some also have a fast method, in `evaluate/hands.rs` or `evaluate/measures.rs`.

use super::Form::{self, Dealing, Plain};
use super::{Builtin, Gives, Member, Operands, Parameter, Takes, Yield};
use crate::error::{ErrorKind, Result};
use crate::exact;
use crate::notation::packs;
use crate::notation::syntax::{Goal, Math, Operator};
use crate::notation::value::{LONGEST_WHOLE, TOO_MANY_DIGITS, Value};

const MANY: usize = usize::MAX;

/// An entry is `Variant name("PARAMETER": Takes = "example", …) least..=most => form;`.
macro_rules! builtins {
    ($($variant:ident $name:ident($($parameter:literal: $takes:ident = $example:literal),+) $count:expr => $form:expr;)+) => {
        /// A built-in function.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Function {
            $(#[doc = concat!("`", stringify!($name), "`")] $variant,)+
        }

        impl Function {
            /// In the order of the table.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// Its name, its parameters and its meaning.
            pub fn entry(self) -> &'static Builtin {
                static TABLE: &[Builtin] = &[$(Builtin {
                    name: stringify!($name),
                    parameters: &[$(Parameter { name: $parameter, takes: Takes::$takes, example: $example }),+],
                    arguments: $count,
                    form: $form,
                }),+];
                &TABLE[self as usize]
            }
        }
    };
}

builtins! {
    If if("TEST": Value = "d20 >= 10", "A": Value = "d8", "B": Value = "0") 3..=MANY => Form::If;
    Abs abs("X": Value = "d6 - d6") 1..=1 => Form::Math(Math::Abs);
    Min min("A": Value = "d20", "B": Value = "d20") 2..=MANY => Form::Math(Math::Min);
    Max max("A": Value = "d20", "B": Value = "d20") 2..=MANY => Form::Math(Math::Max);
    Floor floor("X": Value = "d6 / 2") 1..=1 => Form::Math(Math::Floor);
    Ceil ceil("X": Value = "d6 / 2") 1..=1 => Form::Math(Math::Ceil);
    Round round("X": Value = "d6 / 2") 1..=1 => Form::Math(Math::Round);

    LargestSet largest_set("H": Hand = "5d6") 1..=1 => Plain(Gives::Count, |given| {
        Ok(longest(&given.sorted(0), |a, b| a.value == b.value))
    });
    LongestStraight longest_straight("H": Hand = "5d6") 1..=1 => Plain(Gives::Count, |given| {
        let mut members = given.numbers(0)?;
        members.dedup_by(|a, b| a.value == b.value);
        Ok(longest(&members, |a, b| a.value.apply(Operator::Subtract, &b.value) == Ok(Value::Whole(1))))
    });
    Duel duel("A": Hand = "3d6", "B": Hand = "2d6") 2..=2 => Plain(Gives::Count, |given| {
        let (ours, theirs) = (given.numbers(0)?, given.numbers(1)?);
        Ok(Yield::count(ours.iter().zip(&theirs).filter(|(ours, theirs)| ours.value > theirs.value).count()))
    });
    Pool pool("A": Hand = "2d6", "B": Hand = "d8") 1..=MANY => Form::Pool;
    Chance chance("P": Value = "1/6") 1..=1 => Form::Chance;

    Cards cards("N": Value = "52") 1..=1 => Plain(Gives::Pack, |given| {
        Ok(Yield::hand(packs::cards(given.value(0), given.dealer.words())?.into_iter().map(Member::unlogged)))
    });
    Ranks ranks("H": Hand = "draw(1, cards(52))") 1..=1 => Plain(Gives::PartOfEach, |given| part_of_each(given, 0));
    Suits suits("H": Hand = "draw(1, cards(52))") 1..=1 => Plain(Gives::PartOfEach, |given| part_of_each(given, 1));
    Draw draw("N": Value = "1", "H": Hand = "cards(52)") 2..=2 => Dealing(Gives::Members(1), |given| {
        given.dealt(1, given.count(0)?).map(Yield::hand)
    });
    Count count("H >= N": Hand = "5d6 >= 5") 1..=1 => Plain(Gives::Count, |given| {
        Ok(Yield::count(given.hand(0).len()))
    });
    Only only("H >= N": Hand = "5d6 >= 5") 1..=1 => Form::Only;
    Highest highest("H": Hand = "4d6", "N": Value = "3") 1..=2 => Plain(Gives::Members(0), |given| {
        Ok(first(given.numbers(0)?, given.count(1)?))
    });
    Lowest lowest("H": Hand = "4d6", "N": Value = "3") 1..=2 => Plain(Gives::Members(0), |given| {
        Ok(first(given.numbers(0)?.into_iter().rev().collect(), given.count(1)?))
    });
    Without without("H": Hand = "4d6", "X": Sought = "1") 2..=MANY => Plain(Gives::Members(0), |given| {
        let (rest, shared) = matched(given.hand_and_sought());
        Ok(Yield::Hand(rest, shared))
    });
    Common common("H": Hand = "4d6", "X": Sought = "4d6") 2..=MANY => Plain(Gives::Members(0), |given| {
        let (rest, shared) = matched(given.hand_and_sought());
        Ok(Yield::Hand(shared, rest))
    });
    Has has("H": Hand = "4d6", "X": Sought = "6") 2..=MANY => Plain(Gives::Test, |given| {
        let (hand, sought) = given.hand_and_sought();
        Ok(Yield::Value(matched((sought, hand)).0.is_empty().into()))
    });
    Unique unique("H": Hand = "4d6") 1..=1 => Plain(Gives::Members(0), |given| {
        Ok(Yield::hand(given.sorted(0).chunk_by(|a, b| a.value == b.value).map(|set| set[0].clone())))
    });
    Sets sets("H": Hand = "5d6") 1..=1 => Plain(Gives::Counts, |given| {
        let size = |set: &[Member]| Member::unlogged(Value::Whole(set.len() as i64));
        Ok(Yield::hand(given.sorted(0).chunk_by(|a, b| a.value == b.value).map(size)))
    });
    Sorted sorted("H": Hand = "3d6") 1..=1 => Plain(Gives::Parts, |given| Ok(Yield::tuple(given.sorted(0))));
    Best best("A": Value = "d6", "B": Value = "3") 1..=MANY => Form::Choose(Goal::Best);
    Worst worst("A": Value = "d6", "B": Value = "3") 1..=MANY => Form::Choose(Goal::Worst);

    Choose choose("N": Value = "49", "K": Value = "6") 2..=2 => Plain(Gives::Value, |given| {
        let (n, k) = (given.whole(0)?, given.whole(1)?);
        let Some(fewer) = (0..=n).contains(&k).then(|| k.min(n - k)) else { return Ok(Yield::count(0)) };
        // It is at least (n / fewer) to the power of `fewer`.
        if fewer as f64 * (n as f64 / fewer.max(1) as f64).log2() > LONGEST_WHOLE as f64 {
            return Err(TOO_MANY_DIGITS.into());
        }
        Value::of_number(exact::binomial(n as u64, fewer as u64).into()).map(Yield::Value)
    });
    Factorial factorial("N": Value = "5") 1..=1 => Plain(Gives::Value, |given| {
        let n = u64::try_from(given.whole(0)?).map_err(|_| given.blame(0, ErrorKind::NegativeFactorial))?;
        // That of 12,000 already has too many digits.
        Value::of_number(exact::factorial(n.min(12_000) as usize).into()).map(Yield::Value)
    });
    Shuffle shuffle("H": Hand = "3d4") 1..=1 => Dealing(Gives::Parts, |given| {
        given.dealt(0, given.known[0].len() as u64).map(Yield::tuple)
    });
    At at("T": Value = "(0, 1, 5)", "I": Value = "d3") 2..=2 => Plain(Gives::Parts, |given| {
        let place = given.whole(1)?;
        let parts = match given.value(0) {
            Value::Tuple(parts) => parts,
            // 0 is the tuple of zeros, of any length.
            Value::Whole(0) if place > 0 => return Ok(Yield::count(0)),
            other @ (Value::Whole(_) | Value::Ratio(..) | Value::Long(_) | Value::Word(_)) => {
                return Err(given.blame(0, ErrorKind::NoParts { found: other.to_string() }));
            }
        };
        let part = usize::try_from(place).ok().and_then(|place| parts.get(place.checked_sub(1)?));
        let outside = || given.blame(1, ErrorKind::OutsideTuple { place, parts: parts.len() });
        part.cloned().map(Yield::Value).ok_or_else(outside)
    });

    Poker poker("H": Hand = "draw(5, cards(52))") 1..=1 => Plain(Gives::Value, |given| strength(given).map(Yield::Value));
    PokerHand poker_hand("H": Hand = "draw(5, cards(52))") 1..=1 => Plain(Gives::Value, |given| {
        packs::poker_kind(&strength(given)?, given.dealer.words()).map(Yield::Value)
    });
    // Its argument never has a value. The evaluator and the roller take that apart instead.
    LongRun long_run("CALL": Value = "let go(at) = go((at + 2d6) % 40); go(0)") 1..=1 => Dealing(Gives::Value, |given| {
        Err(given.blame(0, ErrorKind::NoLongRun))
    });
}

fn strength(given: &mut Operands) -> Result<Value> {
    packs::poker_strength(given.hand(0).iter().map(|card| (&card.value, 1)))
        .map_err(|error| given.blame(0, error))
}

fn longest(members: &[Member], are_together: fn(&Member, &Member) -> bool) -> Yield {
    Yield::count(members.chunk_by(are_together).map(<[_]>::len).max().unwrap_or(0))
}

fn part_of_each(given: &mut Operands, part: usize) -> Result<Yield> {
    let parts = given.hand(0).into_iter().map(|card| Ok(Member { value: card.value.part(part)?, ..card }));
    parts.collect::<Result<Vec<_>>>().map(Yield::hand).map_err(|error| given.blame(0, error))
}

fn first(mut members: Vec<Member>, count: u64) -> Yield {
    let dropped = members.split_off(count.min(members.len() as u64) as usize);
    Yield::Hand(members, dropped)
}

/// The members of a hand that others do not take, copy for copy, and those that they do.
fn matched((hand, others): (Vec<Member>, Vec<Member>)) -> (Vec<Member>, Vec<Member>) {
    let mut others = Member::highest_first(others).into_iter().peekable();
    Member::highest_first(hand).into_iter().partition(|member| {
        while others.next_if(|other| other.value > member.value).is_some() {}
        others.next_if(|other| other.value == member.value).is_none()
    })
}
