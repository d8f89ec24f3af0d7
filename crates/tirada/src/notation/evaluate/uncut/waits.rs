//! What is known of a process that adds around its cycles, without listing its results.

use std::rc::Rc;

use dashu_int::UBig;
use dashu_ratio::RBig;

use crate::accuracy::figures::Figures;
use crate::error::ErrorKind;
use crate::exact::fixed::{self, Fixed};
use crate::markov::graph::Graph;
use crate::notation::evaluate::blocks::{Bindings, destructured};
use crate::notation::evaluate::process::Explored;
use crate::notation::evaluate::spread::{Case, Spread};
use crate::notation::evaluate::{Evaluator, Flow, Stop};
use crate::notation::syntax::{Expr, Math, Operator, Target};
use crate::notation::value::Value;
use crate::odds::Odds;

/// A wait is set against no more numbers than this without being listed.
const MOST_NUMBERS: usize = 100;

/// One set of values for the parts of a result that do not grow.
pub(super) struct Ending {
    pub(super) chance: RBig,
    pub(super) bindings: Bindings,
    /// The name of the part that grows, if one is read, and its figures in the games that end so.
    pub(super) growing: Option<(usize, Figures)>,
}

impl Explored {
    /// The figures of a sum in its units, as those of the numbers that it stands for.
    fn in_numbers(&self, figures: &Figures) -> Figures {
        figures.times(&Figures::constant(RBig::ONE / RBig::from(self.amounts.unit)))
    }

    fn part_of(&self, sum: i64, place: usize) -> i64 {
        self.amounts.parts(sum).nth(place).unwrap_or(0)
    }
}

impl<'a> Evaluator<'a, '_> {
    /// The process that a part calls, or the game that it starts, if its result is exactly the sum of its moves.
    fn sum_of_moves(&mut self, call: &'a Expr) -> Flow<Option<Rc<Explored>>> {
        let explored = self.exactly(|this| this.explored(call))?.flatten();
        Ok(explored.filter(|explored| explored.is_exact_sum()))
    }

    /// The same, if that sum has no last value.
    pub(super) fn wait(&mut self, call: &'a Expr) -> Flow<Option<Rc<Explored>>> {
        Ok(self.sum_of_moves(call)?.filter(|explored| explored.graph.heights().is_none()))
    }

    /// Those of a call of a process, or of one place in its tuples.
    pub(super) fn figures_of_wait(&mut self, call: &'a Expr, place: Option<usize>) -> Flow<Figures> {
        let explored = self.sum_of_moves(call)?;
        let Some(explored) =
            explored.filter(|explored| place.is_none() == explored.amounts.digits.is_empty())
        else {
            return Ok(Figures::default());
        };
        let part = place.map(|place| {
            explored
                .graph
                .adding(explored.graph.all_moves().iter().map(|one| explored.part_of(one.added, place)))
        });
        let graph: &Graph = part.as_ref().unwrap_or(&explored.graph);
        let moments = self.attempt(f64::INFINITY, |this| Ok(graph.moments(this.budget)?))?;
        let [mean, variance] = moments.map_or([None, None], |both| both.map(Some));
        let (min, max) = (graph.extreme(1), graph.extreme(-1));
        Ok(explored.in_numbers(&Figures { mean, variance, min, max, may_be_fractional: false }))
    }

    /// The cases of `let (a, b, …) = game()`, where the game adds to some parts around its cycles. The figures of such parts
    /// say nothing of how they go together, so only one may be read, and only once.
    pub(super) fn by_ending(&mut self, targets: &[Target], call: &'a Expr) -> Flow<Option<Vec<Ending>>> {
        let Some(wait) = self.wait(call)?.filter(|wait| wait.amounts.digits.len() == targets.len()) else {
            return Ok(None);
        };
        let grows = |place: usize| wait.amounts.digits[place].grows;
        let is_read = |place: &usize| {
            !targets[*place].names().iter().all(|&name| self.plan.analysis.usage.is_unused(name))
        };
        let read =
            match (0..targets.len()).filter(|&place| grows(place)).filter(is_read).collect::<Vec<_>>()[..] {
                [] => None,
                [place] => match targets[place] {
                    Target::Name(name) if self.plan.analysis.usage.is_read_once(name) => Some((place, name)),
                    Target::Name(_) | Target::Parts(_) => return Ok(None),
                },
                _ => return Ok(None),
            };
        let parted = |added: i64| {
            let settled = wait
                .amounts
                .parts(added)
                .enumerate()
                .map(|(place, part)| if grows(place) { 0 } else { part });
            (
                wait.amounts.packed(&settled.collect::<Vec<_>>()),
                read.map_or(0, |(place, _)| wait.part_of(added, place)),
            )
        };
        let (graph, totals) = wait.graph.by_totals(parted, self.budget)?;
        let target = Target::Parts(targets.to_vec());
        let ending = |(total, [chance, mean, variance]): (usize, [RBig; 3])| {
            let in_units = Figures {
                mean: Some(mean),
                variance: Some(variance),
                may_be_fractional: false,
                ..Figures::default()
            };
            let bindings = destructured(&target, &wait.amounts.value(totals[total])?)?;
            Ok(Ending { chance, bindings, growing: read.map(|(_, name)| (name, wait.in_numbers(&in_units))) })
        };
        graph.moments_by(|ending| ending, self.budget)?.into_iter().map(ending).collect::<Flow<_>>().map(Some)
    }

    /// An estimate of a wait that is only compared with some numbers. One outcome stands for all those between two of them.
    pub(super) fn among_numbers(&mut self, call: &'a Expr, numbers: &[Value]) -> Flow<Option<Spread>> {
        if self.settings.must_be_exact || numbers.len() > MOST_NUMBERS {
            return Ok(None);
        }
        let Some(wait) = self.wait(call)?.filter(|wait| wait.amounts.digits.is_empty()) else {
            return Ok(None);
        };
        let estimate = self.attempt(f64::INFINITY, |this| {
            let mut edges = Vec::new();
            for number in numbers {
                let in_units = number.scaled(Operator::Multiply, wait.amounts.unit)?;
                let above = in_units.math(Math::Floor, number)?.apply(Operator::Add, &Value::Whole(1))?;
                edges.extend([in_units.math(Math::Ceil, number)?.whole()?, above.whole()?]);
            }
            edges.sort_unstable();
            edges.dedup();
            let chances = wait.graph.chances_between(&edges, this.budget)?.ok_or(ErrorKind::NoBound)?;
            let mut ways = Vec::new();
            for (sum, &chance) in
                [edges[0] - 1].iter().chain(&edges).zip(&chances).filter(|(_, chance)| **chance > 0)
            {
                ways.push((Case::Value(wait.amounts.value(*sum)?), UBig::from(chance)));
            }
            let total: Fixed = chances.iter().sum();
            if total < fixed::ONE - (fixed::ONE >> 50) {
                return Err(Stop::from(ErrorKind::NoBound));
            }
            Ok((Odds::distinct(ways, total.into()), fixed::ONE - total))
        });
        let Some((odds, lost)) = estimate? else { return Ok(None) };
        self.become_an_estimate()?;
        self.ledger.risk.lose(lost, fixed::PLACES);
        Ok(Some(odds.into()))
    }
}
