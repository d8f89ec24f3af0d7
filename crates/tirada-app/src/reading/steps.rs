//! Statements and branches, as things to do.

use itertools::Itertools;
use tirada::internal::syntax::{Expr, Members, Node, Statement, Target, Written};

use super::values::is_a_claim;
use super::{LONGEST, MOST_LINES, Reader};

impl Reader<'_> {
    pub(super) fn statement(&self, statement: &Statement) -> String {
        let style = self.style;
        match statement {
            Statement::Let(target, value) => {
                let name = self.target(target);
                if let Node::Retry(Written::Until, _) = value.node
                    && let [Statement::Let(_, roll), Statement::Given(test)] = value.block().0[..]
                {
                    say!(
                        style,
                        "read-let-until",
                        name = name,
                        value = self.whole(roll),
                        test = self.test(test)
                    )
                } else if let Target::Parts(_) = target {
                    say!(style, "read-let-parts", names = name, value = self.phrase(value))
                } else if let Node::Chance(chance) = &value.node {
                    say!(style, "read-let-chance", name = name, chance = self.phrase(chance))
                } else if is_a_claim(value) {
                    say!(style, "read-let-test", name = name, test = self.test(value))
                } else {
                    say!(style, "read-let", name = name, value = self.phrase(value))
                }
            }
            Statement::Given(test) => say!(style, "read-given", test = self.test(test)),
            Statement::Define(function) => {
                let definition = &self.syntax.tables.functions[*function];
                let call = self.call(
                    *function,
                    &definition.parameters.iter().map(|&name| self.name(name)).collect_vec(),
                );
                let steps = self.steps(&definition.body, self.analysis.is_test(&definition.body));
                say!(style, "read-define", call = call, steps = steps)
            }
        }
    }

    /// What to do for a part's result. With `is_test`, that is a yes or a no.
    pub(super) fn steps(&self, expr: &Expr, is_test: bool) -> String {
        let style = self.style;
        if let Node::Pool(pool) = &expr.node
            && !matches!(pool.members, Members::Of(_))
        {
            self.rolling(pool)
        } else if let Node::If(all) = &expr.node {
            self.branches(all, is_test)
        } else if let Node::Then(..) | Node::Retry(..) = expr.node {
            self.block(expr, is_test)
        } else if let Node::Chance(chance) = &expr.node {
            say!(style, "read-answer-by-chance", chance = self.phrase(chance))
        } else if let Some(answer) = expr.literal().filter(|_| is_test) {
            say!(style, if answer == 0 { key!("read-answer-no") } else { key!("read-answer-yes") })
        } else if is_a_claim(expr) || is_test && matches!(expr.node, Node::Name(_) | Node::Apply(..)) {
            say!(style, "read-check", test = self.test(expr))
        } else {
            say!(style, "read-work-out", value = self.phrase(expr))
        }
    }

    fn branches(&self, all: &[Expr], is_test: bool) -> String {
        let branch = |(place, pair): (usize, &[Expr])| {
            let steps = self.steps(&pair[1], is_test);
            // Its own steps would run into the next branch.
            let steps = if matches!(pair[1].node, Node::If(_) | Node::Then(..) | Node::Retry(..)) {
                format!("({steps})")
            } else {
                steps
            };
            match (&pair[0].node, place) {
                (Node::Chance(chance), 0) => {
                    say!(self.style, "read-with-chance", chance = self.closing(chance), steps = steps)
                }
                (Node::Chance(chance), _) => {
                    say!(self.style, "read-else-with-chance", chance = self.closing(chance), steps = steps)
                }
                _ => say!(self.style, "read-if-then", test = self.test(&pair[0]), steps = steps),
            }
        };
        let branches = all.chunks_exact(2).take(LONGEST).enumerate().map(branch).join("; ");
        say!(
            self.style,
            "read-otherwise",
            branches = branches,
            steps = self.steps(&all[all.len() - 1], is_test)
        )
    }

    /// A `given` in it rolls its own names again, and says nothing of those outside.
    fn block(&self, block: &Expr, is_test: bool) -> String {
        let ((statements, result), mut names) = (block.block(), Vec::new());
        let step = |statement: &&Statement| match statement {
            Statement::Given(test) => {
                say!(
                    self.style,
                    "read-roll-again",
                    names = self.names(&names),
                    count = names.len(),
                    test = self.test(test)
                )
            }
            Statement::Let(target, _) => {
                names.extend(target.names());
                self.statement(statement)
            }
            Statement::Define(_) => format!("({})", self.statement(statement)),
        };
        let first = statements.iter().take(MOST_LINES).map(step).join("; ");
        say!(self.style, "read-block", first = first, steps = self.steps(result, is_test))
    }
}
