//! What the text of a question tells of its parts, its names and its functions. It is worked out once, after parsing.
//!
//! Each file here finds one kind of fact. Facts about a part are kept by its id.

mod kinds;
mod names;
mod packs;
mod randomness;
mod recursion;
mod usage;

pub(super) use names::{Bound, bindings};
pub(super) use packs::Look;
pub(super) use recursion::{Calls, Leads};
pub(super) use usage::Want;

use super::syntax::{Expr, Syntax};

/// The facts about one [`Syntax`].
#[derive(Debug)]
pub struct Analysis {
    pub(super) names: names::Names,
    pub(super) usage: usage::Usage,
    pub(super) recursion: recursion::Recursion,
    kinds: Vec<kinds::Kind>,
    randomness: randomness::Randomness,
}

impl Analysis {
    pub(super) fn of(syntax: &Syntax) -> Self {
        let tree = Tree::of(syntax);
        let (names, kinds) = (names::Names::of(&tree), kinds::of(&tree));
        Self {
            usage: usage::Usage::of(syntax),
            recursion: recursion::Recursion::of(&tree, &kinds),
            randomness: randomness::Randomness::of(&tree, &names),
            names,
            kinds,
        }
    }

    /// Whether a part has a `best` or a `worst`, itself or through its calls.
    pub fn chooses(&self, expr: &Expr) -> bool {
        self.recursion.chooses(expr)
    }

    /// Whether a part gives 1 for yes and 0 for no.
    pub fn is_test(&self, expr: &Expr) -> bool {
        self.kinds[expr.id] == kinds::Kind::Test
    }
}

/// A syntax, laid out so that facts pass from inner parts to outer ones in one loop.
struct Tree<'a> {
    syntax: &'a Syntax,
    /// Every part, with those directly inside it, which come earlier.
    parts: Vec<(&'a Expr, Vec<&'a Expr>)>,
    bindings: Vec<Vec<(Bound, &'a Expr)>>,
}

impl<'a> Tree<'a> {
    fn of(syntax: &'a Syntax) -> Self {
        let (mut waiting, mut parts) = (syntax.trees().collect::<Vec<_>>(), Vec::with_capacity(syntax.parts));
        // The root is taken first, so that it is last once they are turned round.
        waiting.rotate_left(1);
        while let Some(expr) = waiting.pop() {
            let inner = expr.parts();
            waiting.extend(&inner);
            parts.push((expr, inner));
        }
        parts.reverse();
        Self { syntax, parts, bindings: bindings(syntax) }
    }

    /// A fact about every part, by id. `find` is given a part, those inside it and the facts so far, and may only make a
    /// fact grow. Facts come round again through calls, so with functions this goes on until a pass changes none.
    fn settle<T: Clone + Default + PartialEq>(&self, find: impl Fn(&Expr, &[&Expr], &[T]) -> T) -> Vec<T> {
        let mut facts = vec![T::default(); self.syntax.parts];
        loop {
            let mut has_changed = false;
            for (expr, inner) in &self.parts {
                let fact = find(expr, inner, &facts);
                has_changed |= fact != facts[expr.id];
                facts[expr.id] = fact;
            }
            if !has_changed || self.syntax.tables.functions.is_empty() {
                return facts;
            }
        }
    }

    fn body(&self, function: usize) -> &'a Expr {
        &self.syntax.tables.functions[function].body
    }
}
