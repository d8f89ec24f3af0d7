//! Compiles the steps of a game: the parts that lead to its calls. `operands` compiles the values that they need.

use super::code::{Arithmetic, Code, Op, Origin, Register, Site, ZERO};
use super::keys::Keys;
use super::store::{Part, Store};
use super::{Halt, Run};
use crate::error::ErrorKind;
use crate::markov::game::arena::Turn;
use crate::notation::analysis::{Calls, Leads, Want};
use crate::notation::plan::Plan;
use crate::notation::syntax::{Each, Expr, Goal, Logic, Node, Operator, Statement, Target};
use crate::stack::with_stack;

/// What has happened on the way from a site to a part.
#[derive(Clone, Copy)]
#[expect(clippy::struct_excessive_bools, reason = "each is apart from the others")]
struct Path {
    /// What has been added, and whether the part is subtracted from that.
    amount: Option<Register>,
    is_negated: bool,
    /// Whether the part is the site's own.
    is_first: bool,
    /// In an option nothing may be thrown, since the choice comes before that.
    is_an_option: bool,
    /// Whether the part is in the body of a function that is called on the way.
    is_in_a_call: bool,
}

pub(super) struct Compiler<'c, 'a> {
    pub(super) code: &'c mut Code<'a>,
    pub(super) store: &'c mut Store<'a>,
    pub(super) plan: &'a Plan<'a>,
    pub(super) records_choices: bool,
    /// By name. One more stands for the hand that a choice goes over, if that is thrown before it.
    pub(super) registers: Vec<Register>,
    is_in_a_port: bool,
}

impl<'c, 'a> Compiler<'c, 'a> {
    pub(super) fn new(
        code: &'c mut Code<'a>,
        store: &'c mut Store<'a>,
        plan: &'a Plan<'a>,
        records_choices: bool,
    ) -> Self {
        let registers = vec![ZERO; store.constants.len() + 1];
        let mut compiler = Self { code, store, plan, records_choices, registers, is_in_a_port: false };
        for name in 0..compiler.store.constants.len() {
            if let Some(word) = compiler.store.constants[name] {
                compiler.registers[name] = compiler.constant(word);
            }
        }
        compiler
    }

    /// Compiles a site, and all that it leads to.
    pub(super) fn compile(&mut self, expr: &'a Expr) -> Run<u32> {
        let (first_new, site) = (self.code.sites.len(), self.site(expr));
        let mut next = first_new;
        while let Some(Site { expr, names, first, is_a_port, .. }) = self.code.sites.get(next) {
            names.iter().zip(*first..).for_each(|(&name, register)| self.registers[name] = register);
            let expr = *expr;
            self.is_in_a_port = *is_a_port;
            self.code.sites[next].start = self.code.ops.len() as u32;
            self.step(
                expr,
                Path {
                    amount: None,
                    is_negated: false,
                    is_first: true,
                    is_an_option: false,
                    is_in_a_call: false,
                },
            )?;
            next += 1;
        }
        for choice in first_new..next {
            self.code.sites[choice].offers = self.offers(self.code.sites[choice].expr);
        }
        Ok(site)
    }

    /// A site that only lists the options of a gated choice.
    fn offers(&mut self, choice: &'a Expr) -> Option<u32> {
        let each = self.gated(choice)?;
        let mut names: Vec<usize> =
            each.source.parts().into_iter().flat_map(|part| self.variables(part)).collect();
        names.sort_unstable();
        names.dedup();
        let (first, start, nodes) =
            (self.fresh(names.len()), self.code.ops.len() as u32, Keys::new(names.len()));
        names.iter().zip(first..).for_each(|(&name, register)| self.registers[name] = register);
        self.each_option(choice, each);
        self.emit(Op::End { amount: ZERO });
        let site = Site {
            expr: choice,
            turn: Turn::Best,
            names,
            first,
            start,
            is_a_port: true,
            offers: None,
            nodes,
        };
        self.code.sites.push(site);
        Some(self.code.sites.len() as u32 - 1)
    }

    /// The each of a choice whose options depend on outer names alone, and each leave the template at once.
    fn gated(&self, choice: &'a Expr) -> Option<&'a Each> {
        let Node::Choose(_, options) = &choice.node else { return None };
        let each = Each::among(options).filter(|_| self.code.has_gates && self.goes_on(choice))?;
        let source = each.source.parts();
        let is_gated = each.filter.is_none()
            && source.iter().any(|part| self.reads_outer(part))
            && source.iter().all(|part| self.reads_only_outer(part))
            && self.leaves_at_once(&each.body);
        is_gated.then_some(each)
    }

    /// Whether a part comes to a port or to the end with no throw, choice or rejection on the way.
    #[expect(clippy::wildcard_enum_match_arm, reason = "any other part has a node of its own")]
    fn leaves_at_once(&self, expr: &'a Expr) -> bool {
        if self.needs_a_port(expr) {
            return true;
        } else if self.operands(expr).iter().any(|part| self.is_open(part)) {
            return false;
        }
        let parts = expr.parts();
        let goes_through = match &expr.node {
            Node::Then(statement, _) => !matches!(**statement, Statement::Given(_)),
            Node::If(_) | Node::Chain(..) | Node::Negative(_) | Node::Not(_) | Node::Total(_) => true,
            _ => !self.goes_on(expr),
        };
        goes_through
            && parts.into_iter().filter(|part| self.goes_on(part)).all(|part| self.leaves_at_once(part))
    }

    fn site(&mut self, expr: &'a Expr) -> u32 {
        if let Some(&site) = self.code.site_numbers.get(&expr.id) {
            return site;
        }
        let mut names: Vec<usize> = self.variables(expr).collect();
        names.extend(self.thrown_source(expr).map(|_| self.source_name()));
        let turn = if let Node::Choose(goal, _) = expr.node
            && self.goes_on(expr)
        {
            if goal == Goal::Best { Turn::Best } else { Turn::Worst }
        } else {
            Turn::Chance
        };
        let (first, nodes, is_a_port) =
            (self.fresh(names.len()), Keys::new(names.len()), self.needs_a_port(expr));
        self.code.sites.push(Site { expr, turn, names, first, start: 0, is_a_port, offers: None, nodes });
        self.code.site_numbers.insert(expr.id, self.code.sites.len() as u32 - 1);
        self.code.sites.len() as u32 - 1
    }

    fn source_name(&self) -> usize {
        self.store.constants.len()
    }

    /// The each of a choice, if what it goes over is thrown there and then.
    fn thrown_source(&self, expr: &'a Expr) -> Option<&'a Each> {
        let Node::Choose(_, options) = &expr.node else { return None };
        Each::among(options)
            .filter(|each| self.goes_on(expr) && each.source.parts().iter().any(|part| self.is_open(part)))
    }

    fn goes_on(&self, expr: &Expr) -> bool {
        self.plan.analysis.recursion.leads(expr) > Leads::Nowhere
    }

    /// The term of a sum that goes on.
    fn onward_term(&self, terms: &[&'a Expr]) -> Option<usize> {
        let recursion = &self.plan.analysis.recursion;
        (0..terms.len())
            .max_by_key(|&place| (recursion.tail(terms[place]).is_some(), recursion.leads(terms[place])))
    }

    /// The values that a part works out before it goes on. One that ends the game is its own.
    #[expect(clippy::wildcard_enum_match_arm, reason = "the others have no value but that which goes on")]
    fn operands(&self, expr: &'a Expr) -> Vec<&'a Expr> {
        let mut parts = expr.parts();
        match &expr.node {
            _ if !self.goes_on(expr) => return vec![expr],
            Node::If(all) => return all[..all.len() - 1].iter().step_by(2).collect(),
            Node::Choose(_, options) => {
                let each = Each::among(options).into_iter();
                return each.flat_map(|each| each.source.parts().into_iter().chain(&each.filter)).collect();
            }
            Node::Chain(..) => self.onward_term(&parts).into_iter().for_each(|place| _ = parts.remove(place)),
            Node::Apply(..) => {}
            _ => _ = parts.pop(),
        }
        parts
    }

    fn reads_outer(&self, expr: &Expr) -> bool {
        self.variables(expr).any(|name| self.code.class(name).is_some())
    }

    fn reads_only_outer(&self, expr: &Expr) -> bool {
        !self.is_open(expr) && self.variables(expr).all(|name| self.code.class(name).is_some())
    }

    fn is_a_guard(&self, test: &Expr) -> bool {
        self.reads_outer(test) && self.reads_only_outer(test)
    }

    /// Whether a part does more with outer names than test them by themselves and pass them on.
    fn needs_a_port(&self, expr: &'a Expr) -> bool {
        if let Node::Apply(function, arguments) = &expr.node
            && self.goes_on(expr)
        {
            let changes = |(&parameter, argument): (&usize, &Expr)| match self.code.class(parameter) {
                None => self.reads_outer(argument),
                class => !matches!(argument.node, Node::Name(name) if self.code.class(name) == class),
            };
            return self.plan.syntax.tables.functions[*function]
                .parameters
                .iter()
                .zip(arguments)
                .any(changes);
        }
        if self.gated(expr).is_some() {
            return false;
        }
        let has_tests = matches!(expr.node, Node::If(_) | Node::Logic(..)) && self.goes_on(expr);
        self.operands(expr)
            .into_iter()
            .any(|part| self.reads_outer(part) && !(has_tests && self.is_a_guard(part)))
    }

    fn step(&mut self, expr: &'a Expr, path: Path) -> Run<()> {
        let is_apart = self.goes_on(expr) && matches!(expr.node, Node::Choose(..) | Node::Retry(..))
            || path.is_an_option && self.operands(expr).iter().any(|part| self.is_open(part))
            || !self.is_in_a_port && self.needs_a_port(expr);
        if path.is_first || !is_apart {
            return with_stack(|| self.step_here(expr, Path { is_first: false, ..path }));
        }
        if let Some(each) = self.thrown_source(expr) {
            // The source needs a node of its own here, and only the plain evaluator can give it one.
            if path.is_an_option || !self.is_in_a_port && self.needs_a_port(expr) {
                return Err(Halt::Unfit(ErrorKind::RandomOptions.at(each.source.parts()[0].span.clone())));
            }
            let name = self.source_name();
            self.registers[name] = self.looked_up(Part::Source(each), &each.source.parts(), 1);
        }
        self.go(expr, &[], path);
        Ok(())
    }

    /// An edge to the site of a part. Its names have the registers that they have here, but for those that are `given`.
    fn go(&mut self, expr: &'a Expr, given: &[(usize, Register)], path: Path) {
        let (site, keys) = (self.site(expr), self.code.keys.len() as u32);
        for &name in &self.code.sites[site as usize].names {
            let argument = given.iter().find(|(parameter, _)| *parameter == name);
            self.code.keys.push(argument.map_or(self.registers[name], |&(_, register)| register));
        }
        self.emit(Op::Go { site, keys, amount: path.amount.unwrap_or(ZERO), is_negated: path.is_negated });
    }

    fn plus(&mut self, path: Path, value: Register, is_subtracted: bool, term: &Expr) -> Path {
        let amount = match (path.amount, path.is_negated != is_subtracted) {
            (None, false) => value,
            (Some(amount), false) => self.work(Arithmetic::Add, amount, value, Some(term)),
            (amount, true) => self.work(Arithmetic::Subtract, amount.unwrap_or(ZERO), value, Some(term)),
        };
        Path { amount: Some(amount), ..path }
    }

    fn end(&mut self, value: Register, path: Path, expr: &Expr) {
        let amount = self.plus(path, value, false, expr).amount.unwrap_or(ZERO);
        self.emit(Op::End { amount });
    }

    /// [`Self::jumps_unless`] for a test on the way to a call.
    fn branch(&mut self, test: &'a Expr) -> Vec<usize> {
        if !self.is_in_a_port && self.is_a_guard(test) {
            self.code.guards.push(test);
        }
        self.jumps_unless(test)
    }

    #[expect(clippy::wildcard_enum_match_arm, reason = "no other part goes on")]
    fn step_here(&mut self, expr: &'a Expr, path: Path) -> Run<()> {
        let negated = |path: Path| Path { is_negated: !path.is_negated, ..path };
        match &expr.node {
            Node::If(all) if self.goes_on(expr) => {
                for pair in all.chunks_exact(2) {
                    let jumps = self.branch(&pair[0]);
                    self.step(&pair[1], path)?;
                    self.land(jumps);
                }
                self.step(&all[all.len() - 1], path)
            }
            Node::Logic(logic, tests) if self.goes_on(expr) => {
                let (settled, mut failed) = (self.constant((*logic == Logic::Or).into()), Vec::new());
                for test in &tests[..tests.len() - 1] {
                    failed.extend(self.branch(test));
                    if *logic == Logic::Or {
                        self.end(settled, path, expr);
                        self.land(std::mem::take(&mut failed));
                    }
                }
                self.step(&tests[tests.len() - 1], path)?;
                self.land(failed);
                self.end(settled, path, expr);
                Ok(())
            }
            Node::Then(statement, rest) if self.goes_on(expr) => self.statement(statement, rest, path),
            Node::Retry(_, inner) | Node::Total(inner) if self.goes_on(expr) => self.step(inner, path),
            Node::Negative(inner) if self.goes_on(expr) => self.step(inner, negated(path)),
            Node::Not(inner) if self.goes_on(expr) => {
                let one = self.constant(1);
                let path = self.plus(path, one, false, expr);
                self.step(inner, negated(path))
            }
            Node::Chain(_, rest) if self.goes_on(expr) => {
                let (terms, mut path) = (expr.parts(), path);
                let onward = self.onward_term(&terms).unwrap_or(0);
                let is_subtracted = |place: usize| place > 0 && rest[place - 1].0 == Operator::Subtract;
                for (place, term) in terms.iter().enumerate().filter(|&(place, _)| place != onward) {
                    let value = self.value(term);
                    path = self.plus(path, value, is_subtracted(place), term);
                }
                self.step(terms[onward], if is_subtracted(onward) { negated(path) } else { path })
            }
            Node::Choose(_, options) if self.goes_on(expr) => {
                self.choice(expr, options, Path { is_an_option: true, ..path })
            }
            Node::Apply(function, arguments) if self.goes_on(expr) => self.call(*function, arguments, path),
            _ => {
                self.code.may_end_in_a_hand |= path.amount.is_none() && self.may_be_a_hand(expr);
                let value = self.value(expr);
                self.end(value, path, expr);
                Ok(())
            }
        }
    }

    fn call(&mut self, function: usize, arguments: &'a [Expr], path: Path) -> Run<()> {
        let (definition, mut given) = (&self.plan.syntax.tables.functions[function], Vec::new());
        for (&parameter, argument) in definition.parameters.iter().zip(arguments) {
            given.push((parameter, self.named(parameter, argument, false)));
            if let Node::Name(name) = argument.node {
                self.code.passed.push((name, parameter));
            }
        }
        self.code.passed.extend(self.plan.analysis.names.captured[function].iter().map(|&name| (name, name)));
        if path.is_in_a_call || !self.code.outer.is_empty() || !self.only_tests(function) {
            self.go(&definition.body, &given, path);
            return Ok(());
        }
        let outer = self.registers.clone();
        given.into_iter().for_each(|(name, register)| self.registers[name] = register);
        self.step(&definition.body, Path { is_an_option: true, is_in_a_call: true, ..path })?;
        self.registers = outer;
        Ok(())
    }

    /// Whether a function of a game makes a few plain tests, and so comes to a choice. Its callers can make those, which
    /// spares a node for each of its states.
    fn only_tests(&self, function: usize) -> bool {
        let (statements, last) = self.plan.syntax.tables.functions[function].body.block();
        let Node::If(all) = &last.node else { return false };
        self.plan.analysis.recursion.calls[function] == Calls::Game
            && statements.iter().all(|statement| matches!(statement, Statement::Define(_)))
            && all.len() < 8
            && all.chunks_exact(2).all(|branch| !branch[0].is_costly)
            && all.iter().any(|branch| matches!(branch.node, Node::Choose(..)))
            && all.iter().all(|branch| self.thrown_source(branch).is_none())
    }

    fn statement(&mut self, statement: &'a Statement, rest: &'a Expr, path: Path) -> Run<()> {
        match statement {
            Statement::Define(_) => {}
            Statement::Let(Target::Name(name), value) => {
                self.registers[*name] = self.named(*name, value, true);
            }
            Statement::Let(target, value) => {
                let first = self.looked_up(Part::Destructured(target, value), &[value], target.names().len());
                target
                    .names()
                    .into_iter()
                    .zip(first..)
                    .for_each(|(name, register)| self.registers[name] = register);
            }
            Statement::Given(test) => return self.only_if(Some(test), rest, path),
        }
        self.step(rest, path)
    }

    fn only_if(&mut self, test: Option<&'a Expr>, rest: &'a Expr, path: Path) -> Run<()> {
        let failed = test.map(|test| self.jumps_unless(test)).unwrap_or_default();
        self.step(rest, path)?;
        self.land(failed);
        self.emit(Op::Reject);
        Ok(())
    }

    fn choice(&mut self, whole: &'a Expr, options: &'a [Expr], path: Path) -> Run<()> {
        let Some(each) = Each::among(options) else {
            self.emit(Op::Options(options.len() as u32));
            let jumps: Vec<usize> = options.iter().map(|_| self.emit(Op::Jump(0))).collect();
            for (option, jump) in options.iter().zip(jumps) {
                self.land(vec![jump]);
                self.step(option, path)?;
            }
            return Ok(());
        };
        if let Some(filter) = each.filter.as_ref().filter(|filter| self.is_open(filter)) {
            return Err(Halt::Unfit(ErrorKind::RandomOptions.at(filter.span.clone())));
        }
        self.each_option(whole, each);
        self.only_if(each.filter.as_ref(), &each.body, path)
    }

    /// What follows is run once for each option, with the each's names in their registers.
    fn each_option(&mut self, whole: &'a Expr, each: &'a Each) {
        let hand = match self.thrown_source(whole) {
            Some(_) => self.registers[self.source_name()],
            None => self.looked_up(Part::Source(each), &each.source.parts(), 1),
        };
        let names = each.target.names();
        let (table, to) = (self.store.table(Part::Items(each), 1, names.len()), self.fresh(names.len()));
        let origin = Origin { span: None, names: vec![(self.source_name(), hand)] };
        self.emit_from(Op::Each { table, keys: self.code.keys.len() as u32, to }, origin);
        self.code.keys.push(hand);
        names.into_iter().zip(to..).for_each(|(name, register)| self.registers[name] = register);
    }

    #[expect(clippy::wildcard_enum_match_arm, reason = "any other part may give one")]
    pub(super) fn may_be_a_hand(&self, expr: &Expr) -> bool {
        match &expr.node {
            Node::Name(name) => self.plan.analysis.usage.wants[*name] == Want::Hand,
            Node::If(_) => expr.parts().into_iter().any(|part| self.may_be_a_hand(part)),
            Node::Chain(..) | Node::Math(..) | Node::Negative(_) | Node::Total(_) | Node::Tuple(_) => false,
            Node::Call(..) => expr.makes_a_hand(),
            _ => expr.is_costly && !self.plan.analysis.is_test(expr),
        }
    }
}
