//! Compiles the values that a step needs. Arithmetic and tests become operations, and anything else becomes a table.

use super::code::{Arithmetic, Op, Origin, Register, ZERO};
use super::compile::Compiler;
use super::store::Part;
use super::words::{Word, is_whole};
use crate::notation::analysis::Want;
use crate::notation::syntax::{Comparison, Expr, Logic, Math, Node, Operator};
use crate::stack::with_stack;

impl<'a> Compiler<'_, 'a> {
    pub(super) fn emit(&mut self, op: Op) -> usize {
        self.emit_from(op, Origin::default())
    }

    pub(super) fn emit_from(&mut self, op: Op, origin: Origin) -> usize {
        self.code.ops.push(op);
        self.code.origins.push(origin);
        self.code.ops.len() - 1
    }

    fn emit_for(&mut self, op: Op, blamed: Option<&Expr>) -> usize {
        self.emit_from(op, Origin { span: blamed.map(|expr| expr.span.clone()), names: Vec::new() })
    }

    /// Has some jumps go to the next operation.
    pub(super) fn land(&mut self, jumps: Vec<usize>) {
        let here = self.code.ops.len() as u32;
        for jump in jumps {
            if let Op::Jump(to) | Op::Compare { otherwise: to, .. } | Op::Test { otherwise: to, .. } =
                &mut self.code.ops[jump]
            {
                *to = here;
            }
        }
    }

    /// The first of some new registers.
    pub(super) fn fresh(&mut self, count: usize) -> Register {
        let first = self.code.registers.len();
        self.code.registers.resize(first + count, 0);
        first as Register
    }

    pub(super) fn constant(&mut self, word: Word) -> Register {
        self.code.registers.push(word);
        self.code.registers.len() as Register - 1
    }

    pub(super) fn work(
        &mut self,
        how: Arithmetic,
        a: Register,
        b: Register,
        blamed: Option<&Expr>,
    ) -> Register {
        let to = self.fresh(1);
        self.emit_for(Op::Work { how, to, a, b }, blamed);
        to
    }

    /// The names from outside that a part reads, but for constants.
    pub(super) fn variables(&self, expr: &Expr) -> impl Iterator<Item = usize> {
        self.plan
            .analysis
            .names
            .free(expr)
            .iter()
            .copied()
            .filter(|&name| self.store.constants[name].is_none())
    }

    /// Whether a part must be on the way to a node of chance: it throws, or it makes choices that are to be counted.
    pub(super) fn is_open(&self, expr: &Expr) -> bool {
        self.plan.analysis.rolls(expr) || self.records_choices && self.plan.analysis.recursion.chooses(expr)
    }

    fn is_a_hand(&self, name: usize) -> bool {
        self.plan.analysis.usage.wants[name] == Want::Hand
    }

    /// As much of what a name is given as the question uses.
    #[expect(clippy::wildcard_enum_match_arm, reason = "any other part is a value")]
    pub(super) fn named(&mut self, name: usize, value: &'a Expr, is_a_let: bool) -> Register {
        let is_unused = self.plan.analysis.usage.is_unused(name);
        match value.node {
            Node::Name(other) if is_unused || self.is_a_hand(name) => self.registers[other],
            _ if is_unused && value.is_costly || self.is_a_hand(name) && self.may_be_a_hand(value) => {
                self.looked_up(Part::Named { name, value, is_a_let }, &[value], 1)
            }
            _ => self.value(value),
        }
    }

    pub(super) fn value(&mut self, expr: &'a Expr) -> Register {
        with_stack(|| self.computed(expr, true))
    }

    /// Unless it `is_blamed`, arithmetic that fails gives a word that says so.
    #[expect(clippy::wildcard_enum_match_arm, reason = "any other part is a table")]
    fn computed(&mut self, expr: &'a Expr, is_blamed: bool) -> Register {
        let blamed = |part| Some(part).filter(|_| is_blamed);
        let operand =
            |this: &mut Self, part| if is_blamed { this.value(part) } else { this.computed(part, false) };
        match &expr.node {
            &Node::Number(number) if is_whole(number) => self.constant(number),
            &Node::Name(name) if !self.is_a_hand(name) => self.registers[name],
            _ if is_blamed && !self.is_taken_apart(expr) => self.looked_up(Part::Value(expr), &[expr], 1),
            Node::Total(inner) => self.value(inner),
            Node::Negative(inner) => {
                let value = operand(self, inner);
                self.work(Arithmetic::Subtract, ZERO, value, blamed(expr))
            }
            Node::Chain(first, rest) => rest.iter().fold(operand(self, first), |so_far, (operator, term)| {
                let value = operand(self, term);
                let is_the_terms = matches!(operator, Operator::Divide | Operator::Remainder);
                self.work(
                    arithmetic(*operator),
                    so_far,
                    value,
                    blamed(if is_the_terms { term } else { expr }),
                )
            }),
            Node::Math(math @ (Math::Min | Math::Max), all) => {
                all[1..].iter().fold(operand(self, &all[0]), |so_far, next| {
                    let value = operand(self, next);
                    self.work(
                        if *math == Math::Min { Arithmetic::Min } else { Arithmetic::Max },
                        so_far,
                        value,
                        blamed(expr),
                    )
                })
            }
            Node::Math(math, all) => {
                if let (Math::Floor, Node::Chain(above, rest)) = (math, &all[0].node)
                    && let [(Operator::Divide, below)] = &rest[..]
                {
                    let (a, b) = (operand(self, above), operand(self, below));
                    return self.work(Arithmetic::Quotient, a, b, blamed(below));
                }
                let value = operand(self, &all[0]);
                self.work(Arithmetic::Unary(*math), value, ZERO, blamed(&all[0]))
            }
            Node::Not(_) | Node::Logic(..) => {
                let [no, yes, to] = [ZERO, self.constant(1), self.fresh(1)];
                self.emit(Op::Copy { to, from: no });
                let failed = self.jumps_unless(expr);
                self.emit(Op::Copy { to, from: yes });
                self.land(failed);
                to
            }
            Node::If(all) => {
                let (to, mut done) = (self.fresh(1), Vec::new());
                for branch in all.chunks(2) {
                    let failed = if let [test, _] = branch { self.jumps_unless(test) } else { Vec::new() };
                    let from = self.value(&branch[branch.len() - 1]);
                    self.emit(Op::Copy { to, from });
                    done.extend((branch.len() == 2).then(|| self.emit(Op::Jump(0))));
                    self.land(failed);
                }
                self.land(done);
                to
            }
            Node::Apply(function, arguments) => {
                let definition = &self.plan.syntax.tables.functions[*function];
                let given = definition.parameters.iter().zip(arguments);
                let given: Vec<_> =
                    given.map(|(&name, argument)| (name, self.named(name, argument, false))).collect();
                given.into_iter().for_each(|(name, register)| self.registers[name] = register);
                self.value(&definition.body)
            }
            _ => self.looked_up(Part::Value(expr), &[expr], 1),
        }
    }

    /// Whether operations will do a part better than one table. A table is better where it has few rows, where the
    /// kernels can combine several throws, and where only they can make an endless throw exact.
    #[expect(clippy::wildcard_enum_match_arm, reason = "any other part is a table")]
    fn is_taken_apart(&self, expr: &'a Expr) -> bool {
        let (analysis, variables) = (self.plan.analysis, self.variables(expr).collect::<Vec<_>>());
        let throws = expr.parts().into_iter().filter(|part| self.is_open(part)).count();
        if variables.iter().all(|&name| self.is_a_hand(name)) && variables.len() <= 1
            || throws > 0 && analysis.recursion.is_endless(expr)
        {
            return false;
        }
        match &expr.node {
            Node::If(_) | Node::Not(_) | Node::Logic(..) | Node::Total(_) | Node::Negative(_) => true,
            Node::Chain(..) if expr.comparison().is_some() => {
                throws == 0 || throws == 1 && self.inputs(&[expr]).len() > 1
            }
            Node::Chain(..) | Node::Math(..) => throws <= 1,
            Node::Apply(function, _) => {
                throws <= 1 && !self.plan.syntax.tables.functions[*function].body.is_costly
            }
            _ => false,
        }
    }

    /// Goes on if a test holds, and gives the jumps that are taken if it does not.
    pub(super) fn jumps_unless(&mut self, test: &'a Expr) -> Vec<usize> {
        match (&test.node, test.comparison()) {
            _ if !self.is_taken_apart(test) => {}
            (_, Some((left, how, right))) => {
                let (a, b) = (self.value(left), self.value(right));
                return vec![self.emit_for(Op::Compare { how, a, b, otherwise: 0 }, Some(test))];
            }
            (Node::Not(inner), _) => return self.jumps_if(inner),
            (Node::Logic(Logic::And, all), _) => {
                return all.iter().flat_map(|one| self.jumps_unless(one)).collect();
            }
            (Node::Logic(Logic::Or, all), _) => {
                let held = all[..all.len() - 1].iter().flat_map(|one| self.jumps_if(one)).collect();
                let failed = self.jumps_unless(&all[all.len() - 1]);
                self.land(held);
                return failed;
            }
            _ => {}
        }
        let value = self.value(test);
        vec![self.emit_for(Op::Test { test: value, otherwise: 0 }, Some(test))]
    }

    fn jumps_if(&mut self, test: &'a Expr) -> Vec<usize> {
        let failed = self.jumps_unless(test);
        if let ([only], Some(Op::Compare { how, .. })) = (&failed[..], self.code.ops.last_mut())
            && test.comparison().is_some()
        {
            *how = opposite(*how);
            return vec![*only];
        }
        let held = self.emit(Op::Jump(0));
        self.land(failed);
        vec![held]
    }

    /// The first register of a table's outcome. `written` are the parts of the question that it stands for.
    pub(super) fn looked_up(&mut self, part: Part<'a>, written: &[&'a Expr], outputs: usize) -> Register {
        let inputs = self.inputs(written);
        let keys: Vec<Register> = (inputs.into_iter())
            .map(|input| match input {
                Input::Name(name) => self.registers[name],
                Input::Arithmetic(expr) => self.computed(expr, false),
            })
            .collect();
        let read = written.iter().flat_map(|expr| self.plan.analysis.names.free(expr));
        let names = read.map(|&name| (name, self.registers[name])).collect();
        let (table, to) = (self.store.table(part, keys.len(), outputs), self.fresh(outputs));
        let (is_single, start) =
            (outputs == 1 && !written.iter().any(|expr| self.is_open(expr)), self.code.keys.len() as u32);
        self.code.keys.extend(keys);
        let op =
            if is_single { Op::Look { table, keys: start, to } } else { Op::Each { table, keys: start, to } };
        self.emit_from(op, Origin { span: None, names });
        to
    }

    /// The keys of a table. Where its part reads a name only through some arithmetic, the result of that has fewer
    /// values: `(min(a, 3))d6` needs three rows.
    fn inputs(&self, written: &[&'a Expr]) -> Vec<Input<'a>> {
        let mut outer: Vec<usize> = written.iter().flat_map(|expr| self.variables(expr)).collect();
        outer.sort_unstable();
        outer.dedup();
        let (mut names, mut arithmetic, mut waiting) = (Vec::new(), Vec::new(), written.to_vec());
        while let Some(expr) = waiting.pop() {
            if let Node::Name(name) = expr.node {
                names.push(name);
            } else if self.is_arithmetic(expr, &outer) {
                arithmetic.push(expr);
            } else {
                if let Node::Apply(function, _) = expr.node {
                    names.extend(&self.plan.analysis.names.captured[function]);
                }
                waiting.extend(expr.parts());
            }
        }
        arithmetic.retain(|expr| self.variables(expr).any(|name| !names.contains(&name)));
        // A strategy shows the names themselves.
        if arithmetic.len() > 2 * outer.len()
            || written.iter().any(|expr| self.plan.analysis.recursion.chooses(expr))
        {
            return outer.into_iter().map(Input::Name).collect();
        }
        outer.retain(|name| names.contains(name));
        outer.into_iter().map(Input::Name).chain(arithmetic.into_iter().map(Input::Arithmetic)).collect()
    }

    #[expect(clippy::wildcard_enum_match_arm, reason = "no other part is plain arithmetic")]
    fn is_arithmetic(&self, expr: &Expr, outer: &[usize]) -> bool {
        match expr.node {
            Node::Number(number) => is_whole(number),
            Node::Name(name) => {
                !self.is_a_hand(name) && (outer.contains(&name) || self.store.constants[name].is_some())
            }
            Node::Negative(_) | Node::Chain(..) | Node::Math(..) if !expr.is_costly => {
                expr.parts().into_iter().all(|part| self.is_arithmetic(part, outer))
            }
            _ => false,
        }
    }
}

enum Input<'a> {
    Name(usize),
    Arithmetic(&'a Expr),
}

fn arithmetic(operator: Operator) -> Arithmetic {
    match operator {
        Operator::Add => Arithmetic::Add,
        Operator::Subtract => Arithmetic::Subtract,
        Operator::Multiply => Arithmetic::Multiply,
        Operator::Remainder => Arithmetic::Remainder,
        Operator::Compare(comparison) => Arithmetic::Compare(comparison),
        Operator::Divide | Operator::Power => Arithmetic::Other(operator),
    }
}

fn opposite(comparison: Comparison) -> Comparison {
    match comparison {
        Comparison::Equal => Comparison::Unequal,
        Comparison::Unequal => Comparison::Equal,
        Comparison::Less => Comparison::AtLeast,
        Comparison::AtMost => Comparison::More,
        Comparison::More => Comparison::AtMost,
        Comparison::AtLeast => Comparison::Less,
    }
}
