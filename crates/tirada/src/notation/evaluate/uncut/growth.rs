//! How large a part can be, far into its tail. Whatever cannot be bounded is unknown, and so is all that it goes into.

use super::PART_WORK;
use crate::accuracy::growth::Growth;
use crate::exact::Fraction;
use crate::notation::analysis::{Calls, Want};
use crate::notation::builtins::Gives;
use crate::notation::evaluate::spread::{Absent, Case, Spread};
use crate::notation::evaluate::{Evaluator, Flow};
use crate::notation::syntax::{
    Die, Each, Explosion, Expr, Faces, Hand, Math, Members, Modifier, Node, Operator, Pool, Run, Source,
    Statement, Target, Weight,
};
use crate::notation::value::Value;
use crate::odds::Outcomes;
use crate::pool::recipe::{Part, Recipe};

/// A name is taken case by case if it has no more than this many.
const MOST_CASES: usize = 1000;

/// The greatest rank and the most cards of any pack.
const PACK: (f64, f64) = (13.0, 52.0);

/// Bounds on a value or a hand.
#[derive(Clone, Copy)]
struct Size {
    /// The sum of all the numbers in it, without their signs.
    sum: Growth,
    members: Growth,
    /// Whether those numbers are sure to be whole, and so at least 1 away from 0 as divisors.
    is_whole: bool,
}

impl Size {
    const NOTHING: Self = Self { sum: Growth::NOTHING, members: Growth::NOTHING, is_whole: true };
    const TEST: Self = Self::whole(Growth::ONE);
    const UNKNOWN: Self = Self { sum: Growth::UNKNOWN, members: Growth::UNKNOWN, is_whole: false };

    const fn whole(sum: Growth) -> Self {
        Self { sum, members: Growth::ONE, is_whole: true }
    }

    fn of(value: &Value) -> Self {
        let numbers = value.numbers();
        let sum =
            numbers.iter().flat_map(|number| number.fraction()).map(|number| number.abs().to_f64()).sum();
        Self {
            is_whole: numbers.iter().all(|number| number.as_whole().is_some()),
            ..Self::whole(Growth::at_most(sum))
        }
    }

    /// Of one of some values. A hand among them is not looked into.
    fn of_cases(cases: impl Iterator<Item = Case>) -> Self {
        let size = |case: Case| if let Case::Value(value) = case { Self::of(&value) } else { Self::UNKNOWN };
        cases.map(size).fold(Self::NOTHING, Self::either)
    }

    fn plus(self, other: Self) -> Self {
        let (sum, members) = (self.sum.plus(other.sum), self.members.plus(other.members));
        Self { sum, members, is_whole: self.is_whole && other.is_whole }
    }

    fn either(self, other: Self) -> Self {
        let (sum, members) = (self.sum.either(other.sum), self.members.either(other.members));
        Self { sum, members, is_whole: self.is_whole && other.is_whole }
    }

    /// Of a hand with so many members, each of this size.
    fn repeated(self, count: Growth) -> Self {
        Self { sum: self.sum.times(count), members: count, ..self }
    }
}

struct Sizer<'e, 'a, 'b> {
    evaluator: &'e mut Evaluator<'a, 'b>,
    /// By name. Where a name's value is known, the evaluator has it.
    sizes: Vec<Size>,
    /// The functions that call themselves, and whose bodies are being looked at.
    open: Vec<usize>,
}

impl<'a> Evaluator<'a, '_> {
    pub(in crate::notation::evaluate) fn growth(&mut self, expr: &'a Expr) -> Flow<Growth> {
        let sizes = vec![Size::UNKNOWN; self.names.len()];
        Ok(Sizer { evaluator: self, sizes, open: Vec::new() }.size(expr)?.sum)
    }
}

type Then<'f, 'e, 'a, 'b> = &'f mut dyn FnMut(&mut Sizer<'e, 'a, 'b>) -> Flow<Size>;

impl<'e, 'a, 'b> Sizer<'e, 'a, 'b> {
    fn size(&mut self, expr: &'a Expr) -> Flow<Size> {
        self.evaluator.budget.spend(1000.0)?;
        crate::stack::with_stack(|| self.node(expr))
    }

    fn node(&mut self, expr: &'a Expr) -> Flow<Size> {
        Ok(match &expr.node {
            Node::Number(number) => Size::of(&Value::Whole(*number)),
            Node::Decimal(above, below) => Size::of(&Value::ratio(*above, *below)?),
            Node::Word(_) => Size::whole(Growth::NOTHING),
            Node::Name(name) => self.sizes[*name],
            Node::Not(_) | Node::Logic(..) | Node::Chance(_) => Size::TEST,
            Node::Negative(inner) | Node::Total(inner) => self.size(inner)?,
            Node::Tuple(all) => self.fold(all, Size::plus)?,
            Node::Call(function, arguments) => self.built_in(expr, function.gives(), arguments)?,
            Node::Chain(first, rest) => {
                let first = if expr.comparison().is_some() { Size::TEST } else { self.size(first)? };
                rest.iter().try_fold(first, |left, (operator, term)| self.operated(left, *operator, term))?
            }
            Node::If(all) => self.fold(all.iter().skip(1).step_by(2).chain(all.last()), Size::either)?,
            Node::Math(Math::Abs | Math::Min | Math::Max, all) => self.fold(all, Size::either)?,
            Node::Math(Math::Floor | Math::Ceil | Math::Round, all) => {
                Size::whole(self.size(&all[0])?.sum.plus(Growth::ONE))
            }
            Node::Pool(pool) => self.pool(pool)?,
            Node::Hand(hand) => self.hand(hand)?,
            Node::Apply(function, arguments) => self.call(expr, *function, arguments)?,
            // A choice may see what it chooses among, so it is no larger than all its options together.
            Node::Choose(_, all) => match (Each::among(all), self.fold(all, Size::plus)?) {
                (Some(_), options) => Size { members: Growth::UNKNOWN, ..options },
                (None, options) => options,
            },
            Node::Then(statement, rest) => match &**statement {
                Statement::Let(target, value) => {
                    self.with_value(target, value, &mut |this| this.size(rest))?
                }
                Statement::Define(_) | Statement::Given(_) => self.size(rest)?,
            },
            Node::Retry(_, block) => {
                let size = self.size(block)?;
                let held = if size.sum.greatest().is_finite() { 0.0 } else { self.held(expr, block)? };
                Size { sum: size.sum.given(held), members: size.members.given(held), ..size }
            }
        })
    }

    fn fold(&mut self, all: impl IntoIterator<Item = &'a Expr>, join: fn(Size, Size) -> Size) -> Flow<Size> {
        all.into_iter().try_fold(Size::NOTHING, |size, next| Ok(join(size, self.size(next)?)))
    }

    /// Whether the evaluator has a value for every name that some parts take from outside.
    fn can_work_out(&self, parts: &[&Expr]) -> bool {
        let mut read = parts.iter().flat_map(|part| self.evaluator.plan.analysis.names.free(part));
        read.all(|&name| !matches!(self.evaluator.names[name], Spread::Sure(Case::Absent(_))))
    }

    fn exact(&mut self, expr: &'a Expr) -> Flow<Option<Spread>> {
        if self.can_work_out(&[expr]) { self.evaluator.exactly(|this| this.value(expr)) } else { Ok(None) }
    }

    /// At most the chance that one throw of a block holds.
    fn held(&mut self, whole: &'a Expr, block: &'a Expr) -> Flow<f64> {
        if !self.can_work_out(&[block]) {
            return Ok(0.0);
        }
        let tried = self
            .evaluator
            .attempt(PART_WORK, |this| this.by_itself(|this| this.retried(whole, block, Want::Total)))?;
        Ok(tried.map_or(0.0, |((_, [ways, all]), ledger)| {
            (Fraction::of(ways, all) * ledger.risk.bound(self.evaluator.settings.depth).complement()).to_f64()
        }))
    }

    fn operated(&mut self, left: Size, operator: Operator, term: &'a Expr) -> Flow<Size> {
        if matches!(operator, Operator::Compare(_)) {
            return Ok(Size::TEST);
        }
        let right = self.size(term)?;
        let both = left.plus(right);
        let mut exact_values = || {
            let exact = self.exact(term)?;
            let values = exact.iter().flat_map(Outcomes::pairs).flat_map(|(case, _)| case.value().fraction());
            Ok::<Vec<f64>, super::Stop>(values.map(|value| value.to_f64()).collect())
        };
        Ok(match operator {
            Operator::Add | Operator::Subtract | Operator::Compare(_) => both,
            Operator::Multiply => Size { sum: left.sum.times(right.sum), ..both },
            Operator::Remainder if right.sum.greatest().is_finite() => Size { sum: right.sum, ..both },
            Operator::Remainder => Size { sum: left.sum, ..both },
            Operator::Divide => {
                let least = exact_values()?.into_iter().map(f64::abs).reduce(f64::min);
                let least = least.unwrap_or(if right.is_whole { 1.0 } else { 0.0 });
                Size { sum: left.sum.times(Growth::at_most(1.0 / least)), is_whole: false, ..both }
            }
            Operator::Power => {
                // A negative power of a whole number is at most 1.
                let never_divides =
                    exact_values()?.into_iter().reduce(f64::min).is_some_and(|least| least >= 0.0);
                let (most, base) = (right.sum.greatest(), left.sum.either(Growth::ONE));
                let is_bounded = most <= 1000.0 && (never_divides || left.is_whole);
                let sum = if is_bounded { base.power(most.ceil() as u32) } else { Growth::UNKNOWN };
                Size { sum, is_whole: left.is_whole && never_divides, ..both }
            }
        })
    }

    /// Does some work with the names of a target standing for a value. If that has no bound, it may need the value itself.
    fn with_value(&mut self, target: &Target, value: &'a Expr, then: Then<'_, 'e, 'a, 'b>) -> Flow<Size> {
        let (size, usage) = (self.size(value)?, &self.evaluator.plan.analysis.usage);
        let known = |this: &mut Self| match *target {
            Target::Name(name) if this.can_work_out(&[value]) => this.evaluator.exactly(|this| {
                let cases = this.wanted(value, usage.wants[name])?;
                this.with_hands_listed(&cases)
            }),
            Target::Name(_) | Target::Parts(_) => Ok(None),
        };
        // Inputs and other plain numbers cost nothing to know.
        if value.is_costly {
            let rough = self.with_cases(target, size, None, then)?;
            if rough.sum.is_known() {
                return Ok(rough);
            }
        }
        let cases = known(self)?;
        self.with_cases(target, size, cases.as_ref(), then)
    }

    fn with_cases(
        &mut self,
        target: &Target,
        size: Size,
        cases: Option<&Spread>,
        then: Then<'_, 'e, 'a, 'b>,
    ) -> Flow<Size> {
        let names = target.names();
        let cases = cases.filter(|cases| cases.len() <= MOST_CASES && matches!(target, Target::Name(_)));
        let mut all = Size::NOTHING;
        for (case, _) in cases.unwrap_or(&Absent::Unbound.into()).pairs() {
            for &name in &names {
                (self.sizes[name], self.evaluator.names[name]) = (size, Spread::Sure(case.clone()));
            }
            let result = then(self);
            names.iter().for_each(|&name| self.evaluator.names[name] = Absent::Unbound.into());
            all = all.either(result?);
        }
        Ok(all)
    }

    /// The body of a function that does not call itself, where its parameters stand for some arguments.
    fn with_arguments(&mut self, parameters: &[usize], arguments: &'a [Expr], body: &'a Expr) -> Flow<Size> {
        if arguments.iter().skip(1).any(|argument| argument.has(|node| matches!(node, Node::Apply(..)))) {
            // A later argument may call the same function, which would take back the value of an earlier one.
            let sizes = arguments.iter().map(|argument| self.size(argument)).collect::<Flow<Vec<_>>>()?;
            parameters.iter().zip(sizes).for_each(|(&name, size)| self.sizes[name] = size);
        } else if let Some((&first, later)) = parameters.split_first() {
            let with_the_others = &mut |this: &mut Self| this.with_arguments(later, &arguments[1..], body);
            return self.with_value(&Target::Name(first), &arguments[0], with_the_others);
        }
        self.size(body)
    }

    fn call(&mut self, whole: &'a Expr, function: usize, arguments: &'a [Expr]) -> Flow<Size> {
        let (syntax, calls) =
            (self.evaluator.plan.syntax, self.evaluator.plan.analysis.recursion.calls[function]);
        let definition = &syntax.tables.functions[function];
        if calls == Calls::Plain {
            return self.with_arguments(&definition.parameters, arguments, &definition.body);
        } else if self.open.contains(&function) {
            return Ok(Size::NOTHING);
        } else if self.evaluator.plan.analysis.is_test(whole) {
            return Ok(Size::TEST);
        }
        let mut size = if self.can_work_out(&[whole]) { self.process(whole)? } else { None };
        if size.is_none() && !matches!(calls, Calls::Process { .. }) {
            size = self.exact(whole)?.map(|exact| Size::of_cases(exact.pairs().map(|(case, _)| case)));
        }
        let size = match size {
            // Whatever its states are, it ends with one of the results that its body has written out.
            None if calls == (Calls::Process { adds: false }) => {
                definition.parameters.iter().for_each(|&name| self.sizes[name] = Size::UNKNOWN);
                self.open.push(function);
                let last = self.size(&definition.body);
                self.open.pop();
                Size { sum: Growth::at_most(last?.sum.greatest()), ..Size::UNKNOWN }
            }
            size => size.unwrap_or(Size::UNKNOWN),
        };
        Ok(Size { members: Growth::UNKNOWN, ..size })
    }

    /// `None` unless all its states and moves are known.
    fn process(&mut self, call: &'a Expr) -> Flow<Option<Size>> {
        let explored = self.evaluator.exactly(|this| this.explored(call))?.flatten();
        let Some(explored) = explored.filter(|explored| {
            explored.is_whole && explored.ledgers.iter().all(|(_, ledger)| self.evaluator.is_exact(ledger))
        }) else {
            return Ok(None);
        };
        let graph = &explored.graph;
        let moves = match graph.heights() {
            Some(_) => Growth::at_most(graph.len() as f64),
            None => graph.most_moves(self.evaluator.budget)?,
        };
        let amounts = graph.all_moves().iter().flat_map(|one| explored.amounts.value(one.added));
        let added = Size::of_cases(amounts.map(Case::Value)).repeated(moves);
        Ok(Some(added.plus(Size::of_cases(explored.endings.iter().cloned()))))
    }

    /// The greatest of some faces, and how many there are as cards.
    fn faces(&mut self, all: &'a [Faces]) -> Flow<(Size, Growth)> {
        let (mut greatest, mut cards) = (Size::NOTHING, Growth::NOTHING);
        for Faces { run, weight } in all {
            let (face, length) = match run {
                &Run::Numbers(low, high) => (
                    Size::of(&Value::Whole(low)).either(Size::of(&Value::Whole(high))),
                    high.abs_diff(low) as f64 + 1.0,
                ),
                Run::One(face) => (self.size(face)?, 1.0),
            };
            let copies = match weight {
                Weight::Written(copies) => Growth::at_most(copies.to_f64()),
                Weight::Computed(copies) => self.size(copies)?.sum,
            };
            (greatest, cards) = (greatest.either(face), cards.plus(copies.times(Growth::at_most(length))));
        }
        Ok((greatest, cards))
    }

    fn built_in(&mut self, whole: &'a Expr, gives: Gives, arguments: &'a [Expr]) -> Flow<Size> {
        Ok(match gives {
            Gives::Test => Size::TEST,
            Gives::Count => Size::whole(self.size(&arguments[0])?.members),
            Gives::Parts => Size { members: Growth::ONE, ..self.size(&arguments[0])? },
            Gives::Value => self
                .exact(whole)?
                .map_or(Size::UNKNOWN, |odds| Size::of_cases(odds.pairs().map(|(case, _)| case))),
            Gives::Members(place) => self.size(&arguments[place])?,
            Gives::PartOfEach => self.size(&arguments[0])?,
            Gives::Counts => Size::TEST.repeated(self.size(&arguments[0])?.members),
            Gives::Pack => Size::whole(Growth::at_most(PACK.0)).repeated(Growth::at_most(PACK.1)),
        })
    }

    fn hand(&mut self, hand: &'a Hand) -> Flow<Size> {
        Ok(match hand {
            Hand::Deck(cards) => self.faces(cards).map(|(card, cards)| card.repeated(cards))?,
            Hand::Only(hand, ..) => self.size(hand)?,
            Hand::Each(each) => {
                let (item, count) = match &each.source {
                    Source::Members(hand) => self.size(hand).map(|hand| (hand, hand.members))?,
                    Source::Numbers(..) => {
                        let ends = self.fold(each.source.parts(), Size::plus)?;
                        (ends, ends.sum.plus(Growth::ONE))
                    }
                    Source::Subsets(hand) => {
                        self.size(hand).map(|hand| (hand, Growth::at_most(hand.members.greatest().exp2())))?
                    }
                };
                let mut body =
                    self.with_cases(&each.target, item, None, &mut |this| this.size(&each.body))?;
                if !body.sum.is_known() && !matches!(each.source, Source::Subsets(_)) {
                    let items = self.items(each)?;
                    body = self
                        .with_cases(&each.target, item, items.as_ref(), &mut |this| this.size(&each.body))?;
                }
                body.repeated(count)
            }
        })
    }

    /// Every value that an each can go over, if its source is a known hand.
    fn items(&mut self, each: &'a Each) -> Flow<Option<Spread>> {
        if !self.can_work_out(&each.source.parts()) {
            return Ok(None);
        }
        let Some(Spread::Sure(Case::Hand(hand))) =
            self.evaluator.exactly(|this| this.source(&each.source))?
        else {
            return Ok(None);
        };
        let members = hand.known().into_iter().flat_map(super::super::hand::Hand::members);
        Ok(crate::odds::Odds::uniform(members.map(|(member, _)| Case::Value(member.clone())))
            .ok()
            .map(Spread::from))
    }

    fn pool(&mut self, pool: &'a Pool) -> Flow<Size> {
        let (hand, mut face) = self.thrown(pool)?;
        let mut rolls = Growth::ONE;
        for (modifier, _) in &pool.modifiers {
            match modifier {
                Modifier::Min(bound) | Modifier::Max(bound) => face = face.plus(self.size(bound)?),
                Modifier::Explode(Explosion::Once, _) => rolls = rolls.times(Growth::at_most(2.0)),
                Modifier::Explode(..) => rolls = rolls.times(self.chain(pool)?.plus(Growth::ONE)),
                Modifier::Keep(..) | Modifier::Reroll { .. } => {}
            }
        }
        let is_changed = pool.modifiers.iter().any(|(modifier, _)| !modifier.is_keep());
        // A penetrating die is worth one less than its face.
        let changed = hand.plus(face.plus(Size::TEST).repeated(hand.members.times(rolls)));
        let hand = if is_changed { changed } else { hand };
        Ok(if pool.count.is_some() { Size::whole(hand.members) } else { hand })
    }

    /// The members of a pool before its own modifiers, and the most that a new roll of any of its dice can show.
    fn thrown(&mut self, pool: &'a Pool) -> Flow<(Size, Size)> {
        match &pool.members {
            Members::Dice { count, die } => {
                let face = match die {
                    Die::Sides(sides) => Size::whole(self.size(sides)?.sum),
                    Die::Fate | Die::Coin => Size::TEST,
                    Die::Listed(faces) => self.faces(faces)?.0,
                };
                Ok((face.repeated(self.size(count)?.sum), face))
            }
            Members::Group(members) => {
                let add = |hand: Size, (times, member): &'a (Expr, Expr)| {
                    Ok(hand.plus(self.size(member)?.repeated(self.size(times)?.sum)))
                };
                members.iter().try_fold(Size::NOTHING, add).map(|hand| (hand, Size::NOTHING))
            }
            Members::Mixed(pools) => {
                pools.iter().try_fold((Size::NOTHING, Size::NOTHING), |(hand, face), inner| {
                    let fresh = self.thrown(inner)?.1.plus(self.fold(inner.amounts(), Size::plus)?);
                    Ok((hand.plus(self.pool(inner)?), face.either(fresh)))
                })
            }
            Members::Of(hand) => Ok((self.size(hand)?, Size::NOTHING)),
        }
    }

    /// The extra rolls of any one chain of a pool's explosions.
    fn chain(&mut self, pool: &'a Pool) -> Flow<Growth> {
        // The number of dice does not change how one of them explodes, so it need not be known.
        let mut needed = pool.members.parts();
        needed.drain(..usize::from(matches!(pool.members, Members::Dice { .. })));
        if !self.can_work_out(&[needed, pool.amounts()].concat()) {
            return Ok(Growth::UNKNOWN);
        }
        let going_on = self.evaluator.exactly(|this| {
            let recipes = if let Members::Dice { die, .. } = &pool.members {
                let mut modifiers = this.modifiers(pool)?.0;
                modifiers.retain(|modifier| !modifier.is_keep());
                let one = |die| Recipe {
                    parts: vec![Part::Dice(1, die)],
                    modifiers: modifiers.clone(),
                    counting: None,
                };
                this.dice(die, true)?.relabelled(one)
            } else {
                this.recipes(pool)?
            };
            recipes.pairs().try_fold(0.0, |most: f64, (recipe, _)| {
                Ok(most.max(recipe.risk(this.budget).map_err(|(error, _)| error)?.going_on()))
            })
        });
        Ok(going_on?.map_or(Growth::UNKNOWN, Growth::tries))
    }
}
