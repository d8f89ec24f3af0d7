//! Rewrites a roll so that each stage of its tree is a `let` of the outermost block.

use std::ops::Range;
use std::sync::Arc;

use super::Roll;
use super::syntax::{Expr, Function, Hand, Node, Statement, Target};

/// The roll with a `let` of its own for each throw in a `given` or in the answer. Such a name is spelled as its throw.
///
/// `and` and `or` throw their later tests only if they must. A textbook's tree has them on every branch, which
/// `is_eager` asks for. That changes no chance, but a test may have no meaning where it was not to be thrown.
pub(super) fn staged(roll: &Roll, is_eager: bool) -> Roll {
    let (mut statements, mut answer) = roll.syntax.root.block();
    while can_be_opened(roll, answer) {
        let (own, rest) = answer.block();
        statements.extend(own);
        answer = rest;
    }
    let mut tables = (*roll.syntax.tables).clone();
    let mut stager = Stager { roll, is_eager, names: &mut tables.names, statements: Vec::new() };
    for statement in statements {
        let statement = match statement {
            Statement::Given(test) => Statement::Given(stager.without_throws(test)),
            Statement::Let(..) | Statement::Define(_) => statement.clone(),
        };
        stager.statements.push(statement);
    }
    let answer = stager.without_throws(answer);
    let root = answer.after(stager.statements);
    roll.with_root(root, &Arc::new(tables), 0)
}

/// Whether an answer is a block whose statements can join those before it. A block with a `given` is thrown again by
/// itself, which is the same as throwing everything again only if its statements read no earlier throw.
fn can_be_opened(roll: &Roll, answer: &Expr) -> bool {
    let outer: Vec<usize> = roll.analysis.random_names(answer).collect();
    let stands_alone = |statement: &&Statement| match statement {
        Statement::Let(_, part) | Statement::Given(part) => {
            !roll.analysis.random_names(part).any(|name| outer.contains(&name))
        }
        Statement::Define(_) => true,
    };
    matches!(answer.node, Node::Then(..))
        || matches!(answer.node, Node::Retry(..)) && answer.block().0.iter().all(stands_alone)
}

struct Stager<'a> {
    roll: &'a Roll,
    is_eager: bool,
    names: &'a mut Vec<String>,
    statements: Vec<Statement>,
}

impl Stager<'_> {
    /// The part with a name in place of each throw.
    fn without_throws(&mut self, expr: &Expr) -> Expr {
        if !self.roll.analysis.rolls(expr) {
            return expr.clone();
        }
        let mut node = expr.node.clone();
        let throws_every_test = self.is_eager && matches!(node, Node::Logic(..));
        let mut throws = self.roll.analysis.rolls_here(expr);
        // The parts that are worked out once, whatever the others give, and then the rest.
        let (mut sure, mut others): (Vec<&mut Expr>, Vec<&mut Expr>) = (Vec::new(), Vec::new());
        match &mut node {
            Node::Negative(inner) | Node::Not(inner) | Node::Total(inner) | Node::Chance(inner) => {
                sure.push(inner);
            }
            Node::Chain(first, rest) => {
                sure.extend([&mut **first].into_iter().chain(rest.iter_mut().map(|term| &mut term.1)));
            }
            Node::Call(Function::LongRun, _)
            | Node::Pool(_)
            | Node::Choose(..)
            | Node::Then(..)
            | Node::Retry(..) => {
                throws = true;
            }
            Node::Tuple(all) | Node::Math(_, all) | Node::Call(_, all) | Node::Apply(_, all) => {
                sure.extend(all);
            }
            Node::If(all) | Node::Logic(_, all) => {
                let (first, later) = all.split_at_mut(1);
                sure.extend(first);
                (if throws_every_test { &mut sure } else { &mut others }).extend(later);
            }
            Node::Hand(hand) => match &mut **hand {
                Hand::Only(hand, _, other) => sure.extend([hand, other]),
                Hand::Deck(_) | Hand::Each(_) => throws = true,
            },
            Node::Number(_) | Node::Decimal(..) | Node::Word(_) | Node::Name(_) => {}
        }
        throws |= others.iter().any(|part| self.roll.analysis.rolls(part));
        for part in sure {
            *part = self.without_throws(part);
        }
        let rest = Expr::new(node, expr.span.clone());
        if throws { self.named(rest, expr.span.clone()) } else { rest }
    }

    fn named(&mut self, throw: Expr, span: Range<usize>) -> Expr {
        let name = self.names.len();
        self.names.push(self.roll.text()[span.clone()].split_whitespace().collect::<Vec<_>>().join(" "));
        self.statements.push(Statement::Let(Target::Name(name), throw));
        Expr::new(Node::Name(name), span)
    }
}
