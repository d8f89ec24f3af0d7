//! Gives each part of a finished tree its id. It needs the parts mutably, so it cannot go by [`Expr::parts`].

use std::ops::Range;
use std::sync::Arc;

use super::{
    Counting, Die, Expr, Faces, Hand, Members, Modifier, Node, Pool, Run, Source, Statement, Syntax, Tables,
    Weight,
};

impl Tables {
    /// The answers of a question share the bodies of its functions, so those take the first ids.
    pub(in crate::notation) fn numbered(mut self) -> Arc<Self> {
        let mut ids = Ids(0);
        self.functions.iter_mut().for_each(|function| ids.expr(&mut function.body));
        Arc::new(Self { parts: ids.0, ..self })
    }
}

impl Syntax {
    pub(in crate::notation) fn new(
        mut root: Expr,
        tables: &Arc<Tables>,
        shared: usize,
        answer: Range<usize>,
    ) -> Self {
        let mut ids = Ids(tables.parts);
        ids.expr(&mut root);
        Self { root, tables: Arc::clone(tables), shared, answer, parts: ids.0 }
    }
}

/// The next id.
struct Ids(usize);

impl Ids {
    fn all<'a>(&mut self, all: impl IntoIterator<Item = &'a mut Expr>) {
        all.into_iter().for_each(|expr| self.expr(expr));
    }

    fn expr(&mut self, expr: &mut Expr) {
        (expr.id, self.0) = (self.0, self.0 + 1);
        match &mut expr.node {
            Node::Number(_) | Node::Decimal(..) | Node::Word(_) | Node::Name(_) => {}
            Node::Negative(inner)
            | Node::Not(inner)
            | Node::Chance(inner)
            | Node::Total(inner)
            | Node::Retry(_, inner) => self.expr(inner),
            Node::Tuple(all)
            | Node::Logic(_, all)
            | Node::If(all)
            | Node::Math(_, all)
            | Node::Call(_, all)
            | Node::Choose(_, all)
            | Node::Apply(_, all) => self.all(all),
            Node::Chain(first, rest) => {
                self.expr(first);
                self.all(rest.iter_mut().map(|(_, term)| term));
            }
            Node::Pool(pool) => self.pool(pool),
            Node::Hand(hand) => self.hand(hand),
            Node::Then(statement, rest) => match &mut **statement {
                Statement::Let(_, value) | Statement::Given(value) => self.all([value, rest]),
                Statement::Define(_) => self.expr(rest),
            },
        }
    }

    fn hand(&mut self, hand: &mut Hand) {
        match hand {
            Hand::Deck(cards) => self.faces(cards),
            Hand::Only(hand, _, other) => self.all([hand, other]),
            Hand::Each(each) => {
                match &mut each.source {
                    Source::Members(hand) | Source::Subsets(hand) => self.expr(hand),
                    Source::Numbers(low, high) => self.all([low, high]),
                }
                self.all(each.filter.iter_mut().chain([&mut each.body]));
            }
        }
    }

    fn faces(&mut self, all: &mut [Faces]) {
        for Faces { run, weight } in all {
            if let Run::One(face) = run {
                self.expr(face);
            }
            if let Weight::Computed(weight) = weight {
                self.expr(weight);
            }
        }
    }

    fn pool(&mut self, pool: &mut Pool) {
        match &mut pool.members {
            Members::Dice { count, die } => {
                self.expr(count);
                match die {
                    Die::Sides(sides) => self.expr(sides),
                    Die::Listed(faces) => self.faces(faces),
                    Die::Fate | Die::Coin => {}
                }
            }
            Members::Group(members) => self.all(members.iter_mut().flat_map(|(times, one)| [times, one])),
            Members::Mixed(pools) => pools.iter_mut().for_each(|pool| self.pool(pool)),
            Members::Of(hand) => self.expr(hand),
        }
        for (modifier, _) in &mut pool.modifiers {
            match modifier {
                Modifier::Keep(_, number) | Modifier::Min(number) | Modifier::Max(number) => {
                    self.expr(number);
                }
                Modifier::Reroll { point, .. } | Modifier::Explode(_, point) => {
                    self.all(point.iter_mut().map(|point| &mut point.1));
                }
            }
        }
        if let Some(Counting::Successes { hit, miss }) = &mut pool.count {
            self.all([hit].into_iter().chain(miss).map(|point| &mut point.1));
        }
    }
}
