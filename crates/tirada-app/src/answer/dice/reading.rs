//! A roll in words, so that whoever typed it can see which meaning was taken.

use itertools::Itertools;
use tirada::Roll;
use tirada::internal::syntax::{
    Comparison, Explosion, Expr, Faces, Function, Keep, Members, Modifier, Node, Operator, Point, Pool, Shape,
};
use tirada::internal::syntax_of;

use crate::Style;

/// A reading longer than this helps nobody.
const LONGEST: usize = 700;

pub(super) fn reading(roll: &Roll, style: Style) -> String {
    let words = Reader(style).sentence(syntax_of(roll).0);
    let mut letters = words.chars();
    let mut sentence: String = letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters.by_ref().take(LONGEST))
        .collect();
    sentence.push(if letters.next().is_some() { '…' } else { '.' });
    sentence
}

/// The reading of a text that is a roll. Of a sweep, the first roll is read.
pub(crate) fn reading_of_text(text: &str, style: Style) -> Option<String> {
    let rolls = tirada::internal::swept(text).ok()?;
    let words = reading(&Roll::parse(rolls.first()?).ok()?, style);
    Some(if rolls.len() == 1 {
        words
    } else {
        say!(style, "first-of-sweep", count = rolls.len(), reading = words)
    })
}

#[derive(Clone, Copy)]
struct Reader(Style);

impl Reader {
    fn sentence(self, expr: &Expr) -> String {
        match &expr.node {
            Node::Let { name, value, body } => {
                say!(self.0, "read-let", name = name, value = self.phrase(value), body = self.sentence(body))
            }
            Node::Pool(pool) => {
                let is_one =
                    matches!(&pool.members, Members::Dice { count, .. } if count.literal() == Some(1));
                let is_one = pool.modifiers.iter().fold(is_one, |is_one, (modifier, _)| match modifier {
                    Modifier::Keep(Keep::Highest | Keep::Lowest | Keep::Middle, count)
                        if count.literal() == Some(1) =>
                    {
                        true
                    }
                    Modifier::Explode(explosion, _) => is_one && *explosion == Explosion::Compound,
                    Modifier::Keep(..) | Modifier::Reroll { .. } | Modifier::Min(_) | Modifier::Max(_) => {
                        is_one
                    }
                });
                let adding = (pool.count.is_none() && !is_one).then(|| say!(self.0, "read-add"));
                let steps = [say!(self.0, "read-roll", dice = self.members(&pool.members))]
                    .into_iter()
                    .chain(self.steps(pool))
                    .chain(adding);
                match &steps.collect_vec()[..] {
                    [first @ .., last] if first.len() > 1 => {
                        say!(self.0, "read-steps", first = first.join(", "), last = last)
                    }
                    few => self.0.list(few),
                }
            }
            Node::Number(_)
            | Node::Name(..)
            | Node::Negative(_)
            | Node::Chain(..)
            | Node::Call(..)
            | Node::Shape(..) => {
                if expr.is_test() {
                    say!(self.0, "read-check", test = self.phrase(expr))
                } else {
                    say!(self.0, "read-work-out", value = self.phrase(expr))
                }
            }
        }
    }

    fn phrase(self, expr: &Expr) -> String {
        match &expr.node {
            Node::Number(number) => number.to_string(),
            Node::Name(name, _) => say!(self.0, "read-name", name = name),
            Node::Pool(pool) => self.pool(pool),
            Node::Negative(inner) => say!(self.0, "read-negative", value = self.operand(inner, u8::MAX)),
            Node::Chain(first, rest) => {
                let rank = rank(rest[0].0);
                let rest = rest.iter().take(LONGEST).map(|(operator, term)| {
                    format!("{} {}", self.operator(*operator), self.operand(term, rank))
                });
                [self.operand(first, rank)].into_iter().chain(rest).join(" ")
            }
            Node::Call(function, arguments) => {
                let arguments = arguments
                    .iter()
                    .map(|argument| {
                        if *function == Function::If && argument.is_test() {
                            self.phrase(argument)
                        } else {
                            self.operand(argument, u8::MAX)
                        }
                    })
                    .collect_vec();
                let key = match function {
                    Function::If => {
                        let is_test = matches!(&expr.node, Node::Call(_, all) if all[0].is_test());
                        let test = if is_test {
                            arguments[0].clone()
                        } else {
                            say!(self.0, "read-not-zero", value = &arguments[0])
                        };
                        return say!(self.0, "read-if", test = test, yes = &arguments[1], no = &arguments[2]);
                    }
                    Function::Abs => key!("read-abs"),
                    Function::Min => key!("read-min-of"),
                    Function::Max => key!("read-max-of"),
                    Function::Floor => key!("read-floor"),
                    Function::Ceil => key!("read-ceil"),
                    Function::Round => key!("read-round"),
                };
                say!(self.0, key, value = self.0.list(&arguments))
            }
            Node::Shape(shape, pools) => match shape {
                Shape::LargestSet => say!(self.0, "read-largest-set", dice = self.pool(&pools[0])),
                Shape::LongestStraight => say!(self.0, "read-longest-straight", dice = self.pool(&pools[0])),
                Shape::Duel => {
                    say!(self.0, "read-duel", first = self.pool(&pools[0]), second = self.pool(&pools[1]))
                }
            },
            Node::Let { .. } => self.sentence(expr),
        }
    }

    /// In brackets, unless it is plain. A product inside a sum gets them too, since words show no precedence.
    fn operand(self, expr: &Expr, outer: u8) -> String {
        match &expr.node {
            Node::Number(_) | Node::Name(..) | Node::Pool(_) => self.phrase(expr),
            Node::Chain(_, rest) if outer == 0 && rank(rest[0].0) > 0 => self.phrase(expr),
            Node::Shape(..) if outer == 0 => self.phrase(expr),
            Node::Negative(_) | Node::Chain(..) | Node::Call(..) | Node::Shape(..) | Node::Let { .. } => {
                format!("[{}]", self.phrase(expr))
            }
        }
    }

    fn operator(self, operator: Operator) -> String {
        let key = match operator {
            Operator::Add => key!("read-plus"),
            Operator::Subtract => key!("read-minus"),
            Operator::Multiply => key!("read-times"),
            Operator::Divide => key!("read-divided"),
            Operator::Remainder => key!("read-remainder"),
            Operator::Power => key!("read-power"),
            Operator::Compare(comparison) => return say!(self.0, "read-compare", is = name(comparison)),
        };
        say!(self.0, key)
    }

    fn pool(self, pool: &Pool) -> String {
        let (dice, steps) = (self.members(&pool.members), self.steps(pool).join(", "));
        if steps.is_empty() { dice } else { format!("{dice} ({steps})") }
    }

    /// A small number in letters, and 1 if it is one.
    fn amount(self, expr: &Expr) -> (String, u64) {
        match expr.literal() {
            Some(number @ 0..=20) => (
                say!(self.0, "read-numbers").split(' ').nth(number as usize).unwrap_or_default().into(),
                number as u64,
            ),
            Some(number) => (number.to_string(), 2),
            None => (format!("[{}]", self.phrase(expr)), 2),
        }
    }

    fn members(self, members: &Members) -> String {
        match members {
            Members::Dice { count, faces } => {
                let (count, n) = self.amount(count);
                match faces {
                    Faces::Sides(sides) => {
                        let (sides, s) = self.amount(sides);
                        say!(self.0, "read-dice", count = count, n = n, sides = sides, s = s)
                    }
                    Faces::Fate => say!(self.0, "read-fate-dice", count = count, n = n),
                    Faces::Coin => say!(self.0, "read-coins", count = count, n = n),
                    Faces::Listed(runs) => {
                        let run = |(low, high, weight): &(i64, i64, tirada::Fraction)| {
                            let faces = if low == high {
                                low.to_string()
                            } else {
                                say!(self.0, "from-to", low = *low, high = *high)
                            };
                            if *weight == 1.into() {
                                faces
                            } else {
                                say!(self.0, "read-weight", faces = faces, weight = self.0.fraction(weight))
                            }
                        };
                        say!(
                            self.0,
                            "read-listed-dice",
                            count = count,
                            n = n,
                            faces = self.0.list(&runs.iter().take(LONGEST).map(run).collect_vec())
                        )
                    }
                }
            }
            Members::Group(members) => {
                let member = |(times, member): &(Expr, Expr)| match times.literal() {
                    Some(1) => self.operand(member, u8::MAX),
                    _ => say!(
                        self.0,
                        "read-repeated",
                        value = self.operand(member, u8::MAX),
                        times = self.amount(times).0
                    ),
                };
                say!(self.0, "read-group", members = self.0.list(&members.iter().map(member).collect_vec()))
            }
            Members::Mixed(pools) if pools.len() == 1 => self.pool(&pools[0]),
            Members::Mixed(pools) => say!(
                self.0,
                "read-mixed",
                pools = self.0.list(&pools.iter().map(|pool| self.pool(pool)).collect_vec())
            ),
        }
    }

    fn steps(self, pool: &Pool) -> impl Iterator<Item = String> {
        let hits =
            pool.count.iter().map(move |count| say!(self.0, "read-count", point = self.point(&count.hit)));
        let misses = pool
            .count
            .iter()
            .flat_map(|count| &count.miss)
            .map(move |miss| say!(self.0, "read-deduct", point = self.point(miss)));
        pool.modifiers.iter().map(move |(modifier, _)| self.step(modifier)).chain(hits).chain(misses)
    }

    fn step(self, modifier: &Modifier<Expr>) -> String {
        let point = |point: &Option<Point<Expr>>, usual| {
            point.as_ref().map_or_else(|| say!(self.0, usual), |point| self.point(point))
        };
        match modifier {
            Modifier::Keep(keep, count) => {
                let key = match keep {
                    Keep::Highest => key!("read-keep-highest"),
                    Keep::Lowest => key!("read-keep-lowest"),
                    Keep::Middle => key!("read-keep-middle"),
                    Keep::DropHighest => key!("read-drop-highest"),
                    Keep::DropLowest => key!("read-drop-lowest"),
                };
                let (count, n) = self.amount(count);
                say!(self.0, key, count = count, n = n)
            }
            Modifier::Reroll { once, point: written } => {
                say!(
                    self.0,
                    if *once { key!("read-reroll-once") } else { key!("read-reroll") },
                    point = point(written, key!("read-lowest-face"))
                )
            }
            Modifier::Explode(explosion, written) => {
                let key = match explosion {
                    Explosion::Separate => key!("read-explode"),
                    Explosion::Compound => key!("read-compound"),
                    Explosion::Penetrate => key!("read-penetrate"),
                    Explosion::Once => key!("read-explode-once"),
                };
                say!(self.0, key, point = point(written, key!("read-highest-face")))
            }
            Modifier::Min(least) => say!(self.0, "read-raise", value = self.operand(least, u8::MAX)),
            Modifier::Max(most) => say!(self.0, "read-cap", value = self.operand(most, u8::MAX)),
        }
    }

    fn point(self, Point(comparison, value): &Point<Expr>) -> String {
        say!(self.0, "read-point", is = name(*comparison), value = self.operand(value, u8::MAX))
    }
}

fn rank(operator: Operator) -> u8 {
    u8::from(!matches!(operator, Operator::Compare(_)))
}

fn name(comparison: Comparison) -> &'static str {
    match comparison {
        Comparison::Equal => "equal",
        Comparison::Unequal => "unequal",
        Comparison::Less => "less",
        Comparison::AtMost => "most",
        Comparison::More => "more",
        Comparison::AtLeast => "least",
    }
}
