//! Names, and calls of the built-in functions and of the question's own.

use std::ops::Range;

use super::dice::as_pool;
use super::{Meaning, Parser, Purpose};
use crate::error::{Error, ErrorKind, Result};
use crate::notation::builtins::{Form, Gives, Takes};
use crate::notation::syntax::{
    Each, Expr, Function, Goal, Hand, Hint, HintKind, Logic, Members, Node, Operator, Pool,
};
use crate::notation::{packs, sums};

/// What people try from other languages, and what it is here.
const ELSEWHERE: [(&str, &str); 17] = [
    ("barajar", "shuffle"),
    ("comb", "choose"),
    ("ncr", "choose"),
    ("contar", "count"),
    ("robar", "draw"),
    ("sacar", "draw"),
    ("cartas", "cards"),
    ("si", "if"),
    ("sum", ""),
    ("total", ""),
    ("len", "count"),
    ("size", "count"),
    ("deal", "draw"),
    ("contains", "has"),
    ("filter", "only"),
    ("distinct", "unique"),
    ("sort", "sorted"),
];

pub(super) fn is_reserved(name: &str) -> bool {
    name == "let" || Function::named(name).is_some_and(Function::is_reserved)
}

/// Whether a parenthesis after this word, in lower case, must stay when it holds a plain number.
pub(in crate::notation) fn keeps_parentheses(word: &str, text: &str) -> bool {
    let is_defined = || {
        let lower = text.to_lowercase();
        let is_its_name = |(at, _)| {
            lower[..at].trim_end().ends_with("let") && lower[at + word.len()..].trim_start().starts_with('(')
        };
        lower.match_indices(word).any(is_its_name)
    };
    // `min` and `max` with one number are modifiers.
    !matches!(word, "" | "min" | "max")
        && (Function::named(word).is_some()
            || ["not", "and", "or", "given", "until"].contains(&word)
            || is_defined())
}

impl Parser<'_> {
    #[expect(clippy::wildcard_enum_match_arm, reason = "a new function has plain arguments")]
    pub(super) fn named(&mut self) -> Result<Expr> {
        let (start, word) = (self.at, self.word().to_lowercase());
        let name = start..start + self.word().len();
        self.at = name.end;
        let is_built_in = word == "deck" || Function::named(&word).is_some();
        let meaning = self.meaning(&self.whole[name.clone()]);
        match meaning.or_else(|| (!is_built_in).then(|| self.later_function(&word)).flatten()) {
            Some(Meaning::Value(number)) => return Ok(self.since(start, Node::Name(number))),
            Some(Meaning::Function(number, parameters)) => {
                let arguments = self.call_arguments(&name, Purpose::Plain)?;
                self.check_count(&name, arguments.len(), parameters, parameters)?;
                return Ok(self.since(start, Node::Apply(number, arguments)));
            }
            None if word == "deck" => return self.deck(start).and_then(|deck| self.with_keeps(deck)),
            None => {}
        }
        let Some(function) = Function::named(&word) else { return Err(self.unknown_word(name)) };
        let purpose = match function {
            Function::Chance => Purpose::Chance,
            Function::Only | Function::Count => Purpose::Selection,
            _ => Purpose::Plain,
        };
        let mut arguments = self.call_arguments(&name, purpose)?;
        if function == Function::If && arguments.len().is_multiple_of(2) && !arguments.is_empty() {
            return Err(ErrorKind::MissingElse
                .at(start..self.at)
                .or_try(self.replaced(self.at - 1..self.at - 1, ", 0")));
        }
        let entry = function.entry();
        self.check_count(&name, arguments.len(), *entry.arguments.start(), *entry.arguments.end())?;
        let node = match entry.form {
            Form::If => Node::If(arguments),
            Form::Math(math) => Node::Math(math, arguments),
            Form::Chance => Node::Chance(Box::new(arguments.swap_remove(0))),
            Form::Choose(goal) => self.choice(goal, &name, arguments)?,
            Form::Pool => return self.mixed(arguments, start),
            Form::Only => match self.selection(arguments.swap_remove(0))? {
                Ok(only) => only.node,
                Err(other) => return Err(ErrorKind::MissingComparison.at(other.span)),
            },
            Form::Plain(..) | Form::Dealing(..) => {
                Node::Call(function, self.checked(function, &name, arguments)?)
            }
        };
        let call = self.since(start, node);
        if call.makes_a_hand() { self.with_keeps(call) } else { Ok(call) }
    }

    /// `best(d20, d20)` and `best(4d6)` look as if they took the highest of what is rolled.
    fn choice(&mut self, goal: Goal, name: &Range<usize>, options: Vec<Expr>) -> Result<Node> {
        let (of_values, of_members) = if goal == Goal::Best { ("max", "highest") } else { ("min", "lowest") };
        if options.len() == 1 && Each::among(&options).is_none() {
            let kind = ErrorKind::TooFewArguments { name: self.whole[name.clone()].to_lowercase() };
            return Err(kind.at(name.start..self.at).or_try(self.replaced(name.clone(), of_members)));
        }
        let is_dice = |option: &Expr| {
            sums::fair(option).is_some_and(|sum| !sum.dice.is_empty())
                || matches!(option.node, Node::Pool(_)) && !option.has(|node| matches!(node, Node::Name(_)))
        };
        if options.iter().all(is_dice) {
            self.hints.push(Hint {
                kind: HintKind::ChosenBeforeRolling,
                other: Some(self.replaced(name.clone(), of_values)),
            });
        }
        Ok(Node::Choose(goal, options))
    }

    fn call_arguments(&mut self, name: &Range<usize>, purpose: Purpose) -> Result<Vec<Expr>> {
        if self.peek() != Some('(') {
            let error = ErrorKind::MissingSign { wanted: '(' }.at(self.at..self.at);
            return Err(error.or_try(self.replaced(name.end..name.end, "()")));
        }
        if let Some(after) = self.rest()[1..].trim_start().strip_prefix(')') {
            self.at = self.end - after.len();
            return Ok(Vec::new());
        }
        self.arguments(purpose)
    }

    fn check_count(&self, name: &Range<usize>, given: usize, least: usize, most: usize) -> Result<()> {
        if (least..=most).contains(&given) {
            return Ok(());
        }
        let (word, call) = (self.whole[name.clone()].to_lowercase(), name.start..self.at);
        let twins = [("max", "highest"), ("min", "lowest"), ("highest", "max"), ("lowest", "min")];
        let twin =
            twins.iter().find(|(own, _)| *own == word).map(|(_, twin)| self.replaced(name.clone(), twin));
        let fixes = twin.into_iter().chain(self.with_decimal_point(&call));
        let kind = if most == usize::MAX && least == 2 {
            ErrorKind::TooFewArguments { name: word }
        } else {
            ErrorKind::WrongArguments { name: word, wanted: given.clamp(least, most) }
        };
        Err(fixes.fold(kind.at(call.clone()), Error::or_try))
    }

    /// The arguments as a function takes them, unless they are a slip that is usual with it.
    #[expect(clippy::wildcard_enum_match_arm, reason = "a new function needs no check of its own")]
    fn checked(
        &mut self,
        function: Function,
        name: &Range<usize>,
        mut arguments: Vec<Expr>,
    ) -> Result<Vec<Expr>> {
        match function {
            Function::Cards => {
                packs::suits(arguments[0].literal()).for_each(|suit| _ = self.number_of_word(suit));
            }
            Function::PokerHand => packs::poker_kinds().for_each(|kind| _ = self.number_of_word(kind)),
            Function::Draw => self.refuse_swapped_draw(&arguments)?,
            Function::Highest => self.refuse_dice_as_size("max", name, &arguments)?,
            Function::Lowest => self.refuse_dice_as_size("min", name, &arguments)?,
            Function::Count => {
                self.refuse_count_of_tests(&arguments[0])?;
                let (Ok(counted) | Err(counted)) = self.selection(arguments.swap_remove(0))?;
                arguments.push(counted);
            }
            _ => {}
        }
        let taken = |(place, argument)| match function.takes(place) {
            Takes::Value => Ok(argument),
            Takes::Hand => self.hand(argument),
            Takes::Sought => Ok(with_sum_as_pool(argument)),
        };
        arguments.into_iter().enumerate().map(taken).collect()
    }

    /// What stands where a hand is wanted. A sum of dice is their pool, and what is sure to be one value is refused.
    pub(super) fn hand(&self, expr: Expr) -> Result<Expr> {
        let expr = with_sum_as_pool(expr);
        let may_be_hand = match &expr.node {
            Node::Pool(pool) => pool.count.is_none(),
            Node::Call(..) => expr.makes_a_hand(),
            Node::Name(_)
            | Node::If(_)
            | Node::Hand(_)
            | Node::Apply(..)
            | Node::Choose(..)
            | Node::Then(..)
            | Node::Retry(..) => true,
            Node::Number(_)
            | Node::Decimal(..)
            | Node::Word(_)
            | Node::Tuple(_)
            | Node::Negative(_)
            | Node::Not(_)
            | Node::Chain(..)
            | Node::Logic(..)
            | Node::Math(..)
            | Node::Chance(_)
            | Node::Total(_) => false,
        };
        if may_be_hand { Ok(expr) } else { Err(self.not_a_hand(&expr)) }
    }

    fn not_a_hand(&self, expr: &Expr) -> Error {
        let text = |expr: &Expr| &self.original[expr.span.clone()];
        let listed = |parts: Vec<&Expr>| {
            format!("pool({})", parts.into_iter().map(text).collect::<Vec<_>>().join(", "))
        };
        let is_sum = matches!(&expr.node, Node::Chain(_, rest) if rest.iter().all(|(operator, _)| *operator == Operator::Add));
        let meant = if is_sum && expr.parts().iter().all(|term| term.literal().is_none())
            || matches!(expr.node, Node::Tuple(_))
        {
            Some(listed(expr.parts()))
        } else if let Node::Logic(logic, tests) = &expr.node
            && let Some(sides) = tests.iter().map(Expr::comparison).collect::<Option<Vec<_>>>()
            && sides.iter().all(|(hand, ..)| text(hand) == text(sides[0].0))
        {
            // `count(p >= 2 and p <= 4)`: each member is to pass both tests.
            let tests = tests
                .iter()
                .zip(&sides)
                .map(|(test, (hand, ..))| format!("x{}", &self.original[hand.span.end..test.span.end]));
            let tests = tests.collect::<Vec<_>>().join(if *logic == Logic::And { " and " } else { " or " });
            Some(format!("x for x in {} if {tests}", text(sides[0].0)))
        } else if let Some((hand, ..)) = expr.comparison() {
            Some(format!("only({})", text(expr))).filter(|_| hand.literal().is_none())
        } else {
            None
        };
        let fixes = meant.map(|meant| self.replaced(expr.span.clone(), &meant));
        fixes.into_iter().fold(ErrorKind::NotAPool.at(expr.span.clone()), Error::or_try)
    }

    /// The members that pass, if this is a comparison. Anything else is given back.
    fn selection(&self, expr: Expr) -> Result<Result<Expr, Expr>> {
        let Some((hand, comparison, other)) = expr.comparison() else { return Ok(Err(expr)) };
        let hand = self.hand(hand.clone()).map_err(|error| {
            let sign = self.whole[hand.span.end..other.span.start].trim();
            let mirrored: String = sign.chars().map(mirrored).collect();
            let swapped =
                [&self.original[other.span.clone()], &mirrored, &self.original[hand.span.clone()]].join(" ");
            error.or_try(self.replaced(expr.span.clone(), &swapped))
        })?;
        Ok(Ok(Expr::new(Node::Hand(Box::new(Hand::Only(hand, comparison, other.clone()))), expr.span)))
    }

    /// `count(x = 6 for x in p)` is a hand of ones and zeros, all of which would count.
    fn refuse_count_of_tests(&self, argument: &Expr) -> Result<()> {
        let Node::Hand(hand) = &argument.node else { return Ok(()) };
        let Hand::Each(each) = &**hand else { return Ok(()) };
        let body = &each.body;
        if body.comparison().is_none()
            && !matches!(body.node, Node::Logic(..) | Node::Not(_))
            && body.call().is_none_or(|(function, _)| function.gives() != Gives::Test)
        {
            return Ok(());
        }
        let text = |span: Range<usize>| &self.original[span];
        let meant = match (body.comparison(), &each.source.parts()[..], &each.filter) {
            (Some((left, _, right)), [hand], None)
                if matches!(left.node, Node::Name(name) if each.target.names() == [name])
                    && right.parts().is_empty() =>
            {
                [text(hand.span.clone()), text(left.span.end..body.span.end)].concat()
            }
            _ => format!("({}) = 1", text(argument.span.clone())),
        };
        Err(ErrorKind::CountsEveryValue
            .at(argument.span.clone())
            .or_try(self.replaced(argument.span.clone(), &meant)))
    }

    /// `highest(d6, d8)` reads as the higher of the two, and would take d8 members of one die.
    fn refuse_dice_as_size(&self, instead: &str, name: &Range<usize>, arguments: &[Expr]) -> Result<()> {
        let [hand, size] = arguments else { return Ok(()) };
        let named = |expr: &Expr| {
            self.named_dice.iter().find(|(name, _)| matches!(expr.node, Node::Name(own) if own == *name))
        };
        let is_dice = |expr: &Expr| matches!(&expr.node, Node::Pool(pool) if pool.count.is_none());
        let has_dice =
            is_dice(size) || matches!(size.node, Node::Chain(..)) && size.parts().into_iter().any(is_dice);
        if has_dice || named(size).is_some() && named(hand).is_some_and(|&(_, is_one)| is_one) {
            return Err(ErrorKind::DiceAsSize
                .at(size.span.clone())
                .or_try(self.replaced(name.clone(), instead)));
        }
        Ok(())
    }

    /// `draw(pack, 5)`.
    fn refuse_swapped_draw(&self, arguments: &[Expr]) -> Result<()> {
        let [first, second] = arguments else { return Ok(()) };
        if second.literal().is_none() {
            return Ok(());
        }
        let swapped = [second, first].map(|argument| &self.original[argument.span.clone()]).join(", ");
        Err(ErrorKind::NotAPool
            .at(second.span.clone())
            .or_try(self.replaced(first.span.start..second.span.end, &swapped)))
    }

    /// A hand with any keeps, drops and count that touch it.
    fn with_keeps(&mut self, hand: Expr) -> Result<Expr> {
        let start = hand.span.start;
        if self.sees_modifier() && !self.starts_die() {
            self.modified(Members::Of(hand), start)
        } else {
            Ok(hand)
        }
    }

    fn mixed(&mut self, arguments: Vec<Expr>, start: usize) -> Result<Expr> {
        let is_alone = arguments.len() == 1;
        let member = |argument: Expr| match as_pool(argument) {
            Ok(pool) => Ok(pool),
            // Keeping or counting one total would silently do nothing.
            Err(total) if is_alone && self.is_a_total_of_dice(&total) => Err(self.not_a_hand(&total)),
            Err(other) => Ok(Pool { span: other.span.clone(), ..Pool::plain(Members::Of(*other), 0..0) }),
        };
        let pools = arguments.into_iter().map(member).collect::<Result<_>>()?;
        self.modified(Members::Mixed(pools), start)
    }

    /// Whether it adds up or counts dice that are written in it, or adds up named pools.
    fn is_a_total_of_dice(&self, expr: &Expr) -> bool {
        let has_dice = expr.has(|node| matches!(node, Node::Pool(_)));
        let is_a_pool =
            |term: &Expr| matches!(term.node, Node::Name(name) if self.named_dice.contains(&(name, false)));
        let adds_pools = matches!(&expr.node, Node::Chain(_, rest) if rest.iter().all(|(operator, _)| *operator == Operator::Add))
            && expr.parts().into_iter().all(is_a_pool);
        matches!(expr.node, Node::Chain(..) | Node::Pool(_)) && (has_dice || adds_pools)
    }

    fn unknown_word(&self, span: Range<usize>) -> Error {
        let (written, word) = (&self.whole[span.clone()], self.whole[span.clone()].to_lowercase());
        if word == "that" && self.whole[..span.start].trim_end().to_lowercase().ends_with("given") {
            let gap = self.whole[..span.start].trim_end().len();
            return ErrorKind::Unexpected { found: written.into() }
                .at(span.clone())
                .or_try(self.replaced(gap..span.end, ""));
        }
        let is_called = self.rest().trim_start().starts_with('(');
        let names = || self.scope.iter().map(|(name, _)| name.as_str());
        let known = names()
            .chain(Function::ALL.iter().map(|function| function.entry().name))
            .chain(["deck", "given", "not"]);
        let nearest = known
            .map(|known| (strsim::jaro(&word, &known.to_lowercase()), known))
            .max_by(|a, b| a.0.total_cmp(&b.0));
        let nearest = nearest.filter(|&(likeness, _)| likeness > 0.8).map(|(_, known)| known.to_string());
        let translated = ELSEWHERE
            .iter()
            .find(|(theirs, _)| is_called && *theirs == word)
            .map(|(_, ours)| ours.to_string());
        let kept = names()
            .filter_map(|name| Some((name, word.strip_prefix(&name.to_lowercase())?)))
            .find(|(_, rest)| rest.starts_with(['k', 'c', 'd']));
        let kept = kept.map(|(name, modifiers)| {
            // `nd6` is so many dice, and no drop.
            let is_a_die = modifiers.strip_prefix('d').is_some_and(|sides| !sides.starts_with(['l', 'h']));
            format!("{}({name}){modifiers}", if is_a_die { "" } else { "pool" })
        });
        let quoted = (!is_called && self.word_numbers.contains_key(&word)).then(|| format!("\"{written}\""));
        let fixes = quoted.or(translated).into_iter().chain(kept).chain(nearest).take(2);
        let error = ErrorKind::Unexpected { found: written.into() }.at(span.clone());
        fixes.fold(error, |error, fix| error.or_try(self.replaced(span.clone(), &fix)))
    }
}

fn with_sum_as_pool(expr: Expr) -> Expr {
    as_pool(expr).map_or_else(|other| *other, |pool| Expr::new(Node::Pool(Box::new(pool.clone())), pool.span))
}

fn mirrored(sign: char) -> char {
    match sign {
        '<' => '>',
        '>' => '<',
        '≤' => '≥',
        '≥' => '≤',
        other => other,
    }
}
