//! Sums that read one named hand many times. Term by term, each reading would split the cases again, so the whole sum is
//! made one reading.

use smallvec::smallvec;

use super::hands::joined;
use super::reading::{Reading, What};
use super::spread::{Absent, Case, Spread};
use super::view::View;
use super::{Evaluator, Flow};
use crate::notation::analysis::{Calls, Want};
use crate::notation::syntax::{Comparison, Each, Expr, Function, Hand, Node, Operator, Source, Target};
use crate::notation::value::{Value, common_denominator};

/// Fewer terms are no slower one by one.
const LEAST_TERMS: usize = 3;
/// A score is worked out for each term and each number of copies, for no more than this many in all.
const MOST_SCORES: u64 = 100_000;
const SCORES_WORK: f64 = 5e8;
/// No sum of so many scores this large overflows.
const GREATEST_SCORE: u64 = 1 << 44;

/// Each face, with its terms for each number of copies.
type Scores = Vec<(Value, Vec<Value>)>;

impl<'a> Evaluator<'a, '_> {
    /// A sum of parts of named hands, such as `highest(h) + lowest(h) + …`, is the total of their union.
    #[expect(clippy::wildcard_enum_match_arm, reason = "only a call stands for another part")]
    pub(super) fn sum_of_parts(
        &mut self,
        first: &'a Expr,
        rest: &'a [(Operator, Expr)],
    ) -> Flow<Option<Spread>> {
        let (plan, terms) = (self.plan, || [first].into_iter().chain(rest.iter().map(|(_, term)| term)));
        let is_a_part = |term: &Expr| {
            let made = match term.node {
                Node::Apply(function, _) if plan.analysis.recursion.calls[function] == Calls::Plain => {
                    &plan.syntax.tables.functions[function].body
                }
                _ => term,
            };
            matches!(made.call(), Some((Function::Highest | Function::Lowest, _)))
                && !plan.analysis.rolls(term)
                && !plan.analysis.chooses(term)
        };
        if rest.len() + 1 < LEAST_TERMS
            || self.tables.is_empty()
            || !rest.iter().all(|(operator, _)| *operator == Operator::Add)
            || !terms().all(is_a_part)
        {
            return Ok(None);
        }
        let mut views = Vec::new();
        for term in terms() {
            match self.wanted(term, Want::Hand)? {
                Spread::Sure(Case::Hand(view)) if view.is_whole() && view.loose() == 0 => views.push(view),
                Spread::Sure(_) | Spread::Whole(_) | Spread::Mixed(_) => return Ok(None),
            }
        }
        self.read(Reading::of(What::Total, joined(&views)?)).map(Some)
    }

    /// The total of an each that reads a hand only as `count(HAND = TARGET)`. Each term then depends on the copies of one face.
    pub(super) fn sum_by_copies(&mut self, whole: &'a Expr, each: &'a Each) -> Flow<Option<Spread>> {
        let unknown = |&name: &usize| match &self.names[name] {
            Spread::Sure(Case::Hand(view)) if view.known().is_none() => Some((name, view.clone())),
            Spread::Sure(_) | Spread::Whole(_) | Spread::Mixed(_) => None,
        };
        let hands: Vec<_> = self.plan.analysis.names.free(whole).iter().filter_map(unknown).collect();
        let ([(name, view)], &Target::Name(target)) = (&hands[..], &each.target) else { return Ok(None) };
        let is_apart =
            each.source.parts().iter().all(|part| !self.plan.analysis.names.free(part).contains(name));
        let is_plain = is_apart
            && !self.plan.analysis.rolls(whole)
            && !self.plan.analysis.chooses(whole)
            && !matches!(each.source, Source::Subsets(_));
        let only_counts =
            each.filter.iter().chain([&each.body]).all(|part| self.only_counts(part, *name, target));
        let Some(size) = view.size().filter(|_| is_plain && only_counts && view.is_whole()) else {
            return Ok(None);
        };
        // A term may fail for a number of copies that the hand never has.
        let Some(scores) = self.attempt(SCORES_WORK, |this| this.scores(each, *name, size))?.flatten() else {
            return Ok(None);
        };
        let Some(unit) = common_denominator(scores.iter().flat_map(|(_, scores)| scores)) else {
            return Ok(None);
        };
        let (mut table, mut with_none) = (Vec::new(), Value::ZERO);
        for (face, scores) in &scores {
            with_none = with_none.apply(Operator::Add, &scores[0])?;
            for (copies, score) in (0..).zip(scores) {
                let more = score
                    .apply(Operator::Subtract, &scores[0])
                    .and_then(|more| more.scaled(Operator::Multiply, unit));
                let Some(more) = more
                    .ok()
                    .filter(|more| more.as_whole().is_some_and(|more| more.unsigned_abs() < GREATEST_SCORE))
                else {
                    return Ok(None);
                };
                table.extend(
                    (!more.is_zero())
                        .then(|| (Value::Tuple([face.clone(), Value::Whole(copies), more].into()), 1)),
                );
            }
        }
        let sums =
            self.read(Reading { what: What::Scored, views: smallvec![view.clone(), View::of(table)?] })?;
        Ok(Some(sums.scaled(Operator::Divide, unit, self.budget)?.apply(
            Operator::Add,
            &with_none.into(),
            self.budget,
        )?))
    }

    fn only_counts(&self, expr: &Expr, hand: usize, target: usize) -> bool {
        let is = |expr: &Expr, name: usize| matches!(expr.node, Node::Name(own) if own == name);
        if let Some((Function::Count, [counted])) = expr.call()
            && matches!(&counted.node, Node::Hand(only) if matches!(&**only, Hand::Only(of, Comparison::Equal, face) if is(of, hand) && is(face, target)))
        {
            return true;
        }
        let is_captured = matches!(expr.node, Node::Apply(function, _) if self.plan.analysis.names.captured[function].contains(&hand));
        !is(expr, hand)
            && !is_captured
            && expr.parts().into_iter().all(|part| self.only_counts(part, hand, target))
    }

    /// Of the faces that an each goes over. `None` unless all are sure numbers.
    fn scores(&mut self, each: &'a Each, hand: usize, size: u64) -> Flow<Option<Scores>> {
        let Spread::Sure(Case::Hand(source)) = self.source(&each.source)? else { return Ok(None) };
        let Some(faces) = source.known().filter(|_| source.is_whole()).map(super::hand::Hand::members) else {
            return Ok(None);
        };
        if faces.len() < LEAST_TERMS
            || (faces.len() as u64).saturating_mul(size.saturating_add(1)) > MOST_SCORES
        {
            return Ok(None);
        }
        let mut all = Vec::new();
        for (face, times) in faces {
            let mut scores = Vec::new();
            for copies in 0..=size {
                let held = [(hand, View::of([(face.clone(), copies)])?.into())].into_iter().collect();
                match self.with_names(held, |this| this.for_member(each, &Case::Value(face.clone())))? {
                    (Spread::Sure(Case::Value(score)), ledger) if score.is_number() && ledger.is_empty() => {
                        scores.push(score.times(*times)?);
                    }
                    (Spread::Sure(Case::Absent(Absent::Filtered)), ledger) if ledger.is_empty() => {
                        scores.push(Value::ZERO);
                    }
                    _ => return Ok(None),
                }
            }
            all.push((face.clone(), scores));
        }
        Ok(Some(all))
    }
}
