//! Several throws that are named one after another, as in `let a = d6!; let b = d8!; let c = d10!; max(a, b, c) + min(a, b, c)`.
//!
//! Case by case, each level would mix whole distributions. This carries one chance forward for each set of values that
//! the rest of the block can tell apart, and mixes once.

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::blocks::Bindings;
use super::cases::{CASE_WORK, Weights};
use super::spread::Spread;
use super::{Evaluator, Flow};
use crate::budget::{Claim, Cost};
use crate::notation::analysis::Want;
use crate::notation::plan::Input;
use crate::notation::syntax::{Expr, Node, Statement, Target};
use crate::odds::Outcomes;

const LEAST_THROWS: usize = 3;
const CASE_BYTES: f64 = 500.0;

/// A name, the throw that it is given, and the rest of the block.
type Throw<'a> = (usize, &'a Expr, &'a Expr);

impl<'a> Evaluator<'a, '_> {
    /// `None` unless a block starts with several separate throws, which it then takes only together.
    pub(super) fn throws_in_a_row(
        &mut self,
        statement: &'a Statement,
        rest: &'a Expr,
        want: Want,
    ) -> Flow<Option<Spread>> {
        let (plan, mut throws, mut next) = (self.plan, Vec::<Throw>::new(), Some((statement, rest)));
        while let Some((&Statement::Let(Target::Name(name), ref value), rest)) = next
            && (matches!(rest.node, Node::Then(..)) || !throws.is_empty())
            && plan.analysis.rolls(value)
            && plan.analysis.usage.wants[name] == Want::Total
            && !plan.analysis.usage.is_read_once(name)
            && throws.iter().all(|(earlier, ..)| !plan.analysis.names.free(value).contains(earlier))
        {
            throws.push((name, value, rest));
            next = if let Node::Then(statement, rest) = &rest.node { Some((statement, rest)) } else { None };
        }
        let Some(&(.., last)) = throws.last().filter(|_| throws.len() >= LEAST_THROWS) else {
            return Ok(None);
        };
        let is_by_itself =
            |input: &Input| matches!(input, Input::Name(name) if throws.iter().any(|throw| throw.0 == *name));
        if plan.inputs(last).iter().any(is_by_itself) {
            return Ok(None);
        }
        let (mut cases, mut claim) = (vec![(Bindings::new(), UBig::ONE)], Claim::default());
        for (name, value, rest) in throws {
            let faces = self.for_comparisons(name, value)?.map_or_else(|| self.value(value), Ok)?;
            self.budget.admit(Cost::work(cases.len() as f64 * faces.len() as f64 * CASE_WORK))?;
            let (mut later, inputs) =
                (IndexMap::<_, (Bindings, UBig), FxBuildHasher>::default(), plan.inputs(rest));
            for (bindings, ways) in &cases {
                let mut bindings = bindings.clone();
                bindings.push((name, self.names[name].clone()));
                self.with_names(bindings.clone(), |this| {
                    faces.pairs().try_for_each(|(face, more)| -> Flow<()> {
                        this.names[name] = Spread::Sure(face);
                        let now = |this: &Self| {
                            bindings
                                .iter()
                                .map(|&(name, _)| (name, this.names[name].clone()))
                                .collect::<Bindings>()
                        };
                        // Where the inputs have no value, the names themselves tell the cases apart.
                        let key = this.values_of(inputs)?.ok_or_else(|| now(this).into_vec());
                        later.entry(key).or_insert_with(|| (now(this), UBig::ZERO)).1 += ways * more;
                        Ok(this.budget.spend(CASE_WORK)?)
                    })
                })?;
                let each =
                    CASE_BYTES + Cost::heap_of_count((ways.bit_len() + faces.all_ways().bit_len()) as f64);
                claim.set((2 * later.len() + cases.len()) as f64 * each, self.budget)?;
            }
            cases = later.into_values().collect();
        }
        let cases = cases.iter().map(|(bindings, ways)| (bindings, ways));
        let with = |this: &mut Self, bindings: &Bindings| {
            this.with_names(bindings.clone(), |this| this.wanted(last, want))
        };
        self.deeper(|this| this.mixture(cases, Weights::Separate, with)).map(Some)
    }
}
