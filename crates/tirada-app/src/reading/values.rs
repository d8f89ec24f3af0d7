//! Values as phrases, and tests as claims.

use itertools::Itertools;
use tirada::internal::syntax::{Die, Each, Expr, Function, Goal, Logic, Math, Members, Node, Operator};

use super::{LONGEST, Reader, name};

/// Whether its words say that something is so.
pub(super) fn is_a_claim(expr: &Expr) -> bool {
    expr.comparison().is_some()
        || matches!(expr.node, Node::Not(_) | Node::Logic(..) | Node::Call(Function::Has, _))
}

/// How far the words for a value reach, and so where they need parentheses.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    /// Nothing beside them could be taken for a part of them.
    Closed,
    /// They start plainly, and what follows could be: “the highest of…”.
    OpenEnded,
    /// Arithmetic, which a verb or a comma ends.
    Sum,
    /// They have clauses of their own.
    Loose,
}

fn reach(expr: &Expr) -> Reach {
    match &expr.node {
        _ if is_a_claim(expr) => Reach::Loose,
        _ if expr.written_fraction().is_some() => Reach::Closed,
        Node::Number(_)
        | Node::Decimal(..)
        | Node::Word(_)
        | Node::Name(_)
        | Node::Pool(_)
        | Node::Tuple(_) => Reach::Closed,
        Node::Apply(_, all) if all.is_empty() => Reach::Closed,
        Node::Negative(inner) if is_a_number(inner) => Reach::Closed,
        Node::Apply(..)
        | Node::Total(_)
        | Node::Call(..)
        | Node::Hand(_)
        | Node::Math(Math::Abs | Math::Min | Math::Max, _) => Reach::OpenEnded,
        Node::Chain(..) | Node::Negative(_) => Reach::Sum,
        Node::Not(_)
        | Node::Logic(..)
        | Node::If(_)
        | Node::Math(..)
        | Node::Chance(_)
        | Node::Then(..)
        | Node::Choose(..)
        | Node::Retry(..) => Reach::Loose,
    }
}

fn is_a_number(expr: &Expr) -> bool {
    expr.literal().is_some() || expr.written_fraction().is_some()
}

/// Whether it is one plain coin.
fn is_a_flip(expr: &Expr) -> bool {
    matches!(&expr.node, Node::Pool(pool) if pool.modifiers.is_empty() && pool.count.is_none()
        && matches!(&pool.members, Members::Dice { count, die: Die::Coin } if count.literal() == Some(1)))
}

impl Reader<'_> {
    /// As something that holds or does not.
    pub(super) fn test(&self, expr: &Expr) -> String {
        let style = self.style;
        if let Some((left, comparison, right)) = expr.comparison() {
            say!(
                style,
                "read-compare",
                left = self.compared(left),
                is = name(comparison),
                right = self.whole(right)
            )
        } else if let Node::Not(inner) = &expr.node {
            let is_a_name =
                matches!(inner.node, Node::Name(_) | Node::Apply(..)) && self.analysis.is_test(inner);
            if is_a_name {
                say!(style, "read-fails", value = self.phrase(inner))
            } else {
                say!(style, "read-not", test = self.clause(inner))
            }
        } else if let Node::Logic(logic, tests) = &expr.node {
            let joint = say!(style, if *logic == Logic::And { key!("read-and") } else { key!("read-or") });
            tests.iter().take(LONGEST).map(|test| self.clause(test)).join(&format!(" {joint} "))
        } else if let Some((Function::Has, all)) = expr.call() {
            self.built_in(Function::Has, all)
        } else if let Node::Chance(chance) = &expr.node {
            say!(style, "read-event", chance = self.closing(chance))
        } else if is_a_flip(expr) {
            say!(style, "read-heads")
        } else {
            let key = if self.analysis.is_test(expr) { key!("read-holds") } else { key!("read-not-zero") };
            say!(style, key, value = self.whole(expr))
        }
    }

    /// A test among others.
    pub(super) fn clause(&self, test: &Expr) -> String {
        let denies_a_claim =
            matches!(&test.node, Node::Not(inner) if !matches!(inner.node, Node::Name(_) | Node::Apply(..)));
        if denies_a_claim || matches!(test.node, Node::Logic(..)) {
            format!("({})", self.test(test))
        } else {
            self.test(test)
        }
    }

    /// The subject of a comparison, which is one thing even where it starts with several dice.
    fn compared(&self, left: &Expr) -> String {
        let first = if let Node::Chain(first, _) = &left.node { first } else { left };
        let words = self.whole(left);
        // Only one card has a suit to compare, and any other hand is compared by its total.
        match left.call() {
            Some((Function::Suits, all)) => {
                return say!(self.style, "read-suit", card = self.phrase(&all[0]));
            }
            Some((Function::Ranks, _)) => return say!(self.style, "read-total", hand = words),
            _ => {}
        }
        let Node::Pool(pool) = &first.node else { return words };
        let is_one = matches!(&pool.members, Members::Dice { count, .. } if count.literal() == Some(1));
        let is_added = pool.count.is_none()
            && !matches!(&left.node, Node::Chain(_, rest) if !matches!(rest[0].0, Operator::Add | Operator::Subtract));
        match (is_one && pool.count.is_none(), is_added) {
            (true, _) => words,
            (false, true) => say!(self.style, "read-total", hand = words),
            (false, false) => say!(self.style, "read-result", value = words),
        }
    }

    pub(super) fn phrase(&self, expr: &Expr) -> String {
        let style = self.style;
        match &expr.node {
            _ if is_a_claim(expr) => say!(style, "read-one-if", test = self.test(expr)),
            Node::Number(number) => number.to_string(),
            Node::Decimal(..) => self.as_written(expr),
            Node::Word(word) => say!(style, "read-word", word = &self.syntax.tables.words[*word]),
            Node::Tuple(parts) => {
                let parts = parts.iter().take(LONGEST).map(|part| self.whole(part)).collect_vec();
                let has_commas = parts.iter().any(|part| part.contains(',') && !part.starts_with('('));
                format!("({})", parts.join(if has_commas { "; " } else { ", " }))
            }
            Node::Name(name) => self.name(*name),
            Node::Pool(pool) => self.pool(pool),
            Node::Hand(hand) => self.hand(hand),
            Node::Total(inner) => say!(style, "read-total", hand = self.operand(inner)),
            Node::Call(function, all) => self.built_in(*function, all),
            Node::Negative(inner) if is_a_number(inner) => format!("-{}", self.phrase(inner)),
            Node::Negative(inner) => format!("{} {}", self.operator(Operator::Subtract), self.closing(inner)),
            Node::Chain(first, rest) => self.chain(first, rest),
            Node::If(all) => {
                let case = |pair: &[Expr]| {
                    let yes = self.whole(&pair[1]);
                    if let Node::Chance(chance) = &pair[0].node {
                        return say!(style, "read-case-by-chance", yes = yes, chance = self.closing(chance));
                    }
                    say!(style, "read-case", yes = yes, test = self.test(&pair[0]))
                };
                let cases = all.chunks_exact(2).take(LONGEST).map(case).join(", ");
                say!(style, "read-if", cases = cases, no = self.whole(&all[all.len() - 1]))
            }
            Node::Math(math, all) => match math {
                Math::Abs => say!(style, "read-abs", value = self.closing(&all[0])),
                Math::Min => say!(style, "read-min-of", value = self.operands(all)),
                Math::Max => say!(style, "read-max-of", value = self.operands(all)),
                Math::Floor => say!(style, "read-floor", value = self.whole(&all[0])),
                Math::Ceil => say!(style, "read-ceil", value = self.whole(&all[0])),
                Math::Round => say!(style, "read-round", value = self.whole(&all[0])),
            },
            Node::Chance(chance) => {
                let case = say!(style, "read-case-by-chance", yes = "1", chance = self.closing(chance));
                say!(style, "read-if", cases = case, no = "0")
            }
            Node::Choose(goal, all) => self.choice(expr, *goal, all),
            Node::Apply(function, all) => self.call(*function, &self.listed(all)),
            Node::Then(..) | Node::Retry(..) | Node::Not(_) | Node::Logic(..) => {
                say!(style, "read-outcome", steps = self.steps(expr, false))
            }
        }
    }

    fn choice(&self, whole: &Expr, goal: Goal, all: &[Expr]) -> String {
        let (style, when) = (self.style, self.when_chosen(whole));
        if all.iter().all(is_a_claim) {
            let bets = all
                .iter()
                .take(LONGEST)
                .map(|test| say!(style, "read-bet", test = self.clause(test)))
                .collect_vec();
            let key = if goal == Goal::Best { key!("read-best-bet") } else { key!("read-worst-bet") };
            return say!(style, key, options = style.list(&bets), when = when);
        }
        let options = Each::among(all).map_or_else(|| self.operands(all), |each| self.each(each));
        say!(
            style,
            if goal == Goal::Best { key!("read-best") } else { key!("read-worst") },
            options = options,
            when = when
        )
    }

    fn chain(&self, first: &Expr, rest: &[(Operator, Expr)]) -> String {
        let (start, rest) = match (first.literal(), rest) {
            (Some(above), [(Operator::Divide, below), later @ ..]) if below.literal().is_some() => {
                (format!("{above}/{}", self.phrase(below)), later)
            }
            // A power would seem to be of a fraction's denominator, or of a number without its sign.
            (_, [(Operator::Power, _)])
                if is_a_number(first) && !matches!(first.node, Node::Number(0..) | Node::Decimal(..)) =>
            {
                (format!("({})", self.phrase(first)), rest)
            }
            _ => (self.operand(first), rest),
        };
        let term = |(place, (operator, term)): (usize, &(Operator, Expr))| {
            let is_a_ratio = matches!(operator, Operator::Divide | Operator::Power)
                && matches!(term.node, Node::Chain(..));
            let words = match () {
                () if is_a_ratio => format!("({})", self.phrase(term)),
                () if place + 1 == rest.len() => self.closing(term),
                () => self.operand(term),
            };
            format!("{} {words}", self.operator(*operator))
        };
        [start].into_iter().chain(rest.iter().enumerate().take(LONGEST).map(term)).join(" ")
    }

    /// A decimal, a percentage or a fraction keeps the digits that it was given.
    fn as_written(&self, number: &Expr) -> String {
        let digits =
            self.text[number.span.clone()].replace(|c: char| c.is_whitespace() || "()+".contains(c), "");
        self.style.local(&digits.replace('−', "-").replace('%', " %"))
    }

    /// In parentheses if its words reach further than is safe here.
    fn within(&self, expr: &Expr, safe: Reach) -> String {
        if reach(expr) <= safe { self.phrase(expr) } else { format!("({})", self.phrase(expr)) }
    }

    /// A value that more words follow.
    pub(super) fn operand(&self, expr: &Expr) -> String {
        self.within(expr, Reach::Closed)
    }

    /// A value that ends its phrase.
    pub(super) fn closing(&self, expr: &Expr) -> String {
        self.within(expr, Reach::OpenEnded)
    }

    /// A value that stands alone between clauses.
    pub(super) fn whole(&self, expr: &Expr) -> String {
        self.within(expr, Reach::Sum)
    }

    fn listed(&self, all: &[Expr]) -> Vec<String> {
        if let [only] = all {
            vec![self.closing(only)]
        } else {
            all.iter().take(LONGEST).map(|one| self.operand(one)).collect()
        }
    }

    pub(super) fn operands(&self, all: &[Expr]) -> String {
        self.style.list(&self.listed(all))
    }

    fn operator(&self, operator: Operator) -> String {
        let key = match operator {
            Operator::Add => key!("read-plus"),
            Operator::Subtract => key!("read-minus"),
            Operator::Multiply => key!("read-times"),
            Operator::Divide => key!("read-divided"),
            Operator::Remainder => key!("read-remainder"),
            Operator::Power => key!("read-power"),
            Operator::Compare(_) => unreachable!("a comparison is a claim"),
        };
        say!(self.style, key)
    }
}
