//! Which parts are tests.

use super::{Bound, Tree};
use crate::notation::builtins::Gives;
use crate::notation::syntax::{Each, Expr, Node};

/// A part that may be any of several is of the last kind among them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    /// It only goes on to a call that never ends.
    #[default]
    Never,
    /// A plain 0 or 1, which is a number by itself and a yes or a no beside a test.
    Bit,
    Test,
    Other,
}

/// By id.
pub(super) fn of(tree: &Tree) -> Vec<Kind> {
    tree.settle(|expr, _, kinds: &[Kind]| {
        // A choice between plain 0s and 1s is a test.
        let either = |kind: Kind, branch: &Expr| match kinds[branch.id] {
            Kind::Bit => kind.max(Kind::Test),
            other @ (Kind::Never | Kind::Test | Kind::Other) => kind.max(other),
        };
        match &expr.node {
            Node::Number(0 | 1) => Kind::Bit,
            Node::Name(name) => match tree.bindings[*name][..] {
                [(Bound::Let, value)] => kinds[value.id],
                _ => Kind::Other,
            },
            Node::Apply(function, _) => kinds[tree.body(*function).id],
            Node::Then(_, rest) | Node::Retry(_, rest) => kinds[rest.id],
            Node::If(all) => all.iter().skip(1).step_by(2).chain(all.last()).fold(Kind::Never, either),
            Node::Choose(_, all) => match Each::among(all) {
                Some(each) => either(Kind::Never, &each.body),
                None => all.iter().fold(Kind::Never, either),
            },
            Node::Not(_) | Node::Logic(..) | Node::Chance(_) => Kind::Test,
            Node::Chain(..) if expr.comparison().is_some() => Kind::Test,
            Node::Call(function, _) if function.gives() == Gives::Test => Kind::Test,
            Node::Number(_)
            | Node::Decimal(..)
            | Node::Word(_)
            | Node::Tuple(_)
            | Node::Negative(_)
            | Node::Chain(..)
            | Node::Math(..)
            | Node::Pool(_)
            | Node::Hand(_)
            | Node::Total(_)
            | Node::Call(..) => Kind::Other,
        }
    })
}
