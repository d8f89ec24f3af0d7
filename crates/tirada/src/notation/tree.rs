//! The tree of a question: its stages, and each path through them.

use super::answer::Value;
use super::evaluate::{Evaluator, Settings};
use super::syntax::{Statement, Target};
use super::{Roll, stages};
use crate::budget::Budget;
use crate::error::Result;
use crate::exact::Fraction;
use crate::stack::with_stack_for;

/// Every way for a [`Roll`] to turn out, stage by stage. [`Roll::tree`] makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tree {
    /// Each `let` that rolls something, and each throw in a `given` or in the answer, in the order written.
    pub stages: Vec<Stage>,
    /// In the order of outcomes, stage by stage. None has a chance of 0, and their chances add up to 1.
    pub leaves: Vec<Leaf>,
}

/// One level of a [`Tree`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage {
    /// The name of its `let`, or else its text.
    pub name: String,
    /// Whether its outcomes are 1 for yes and 0 for no.
    pub is_test: bool,
}

/// One outcome of a stage.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Branch {
    /// For a hand of which more is read than its total: its members from the highest, as a tuple if there are several.
    pub value: Value,
    /// Its chance, given the path before it.
    pub chance: Fraction,
}

/// The end of one path.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Leaf {
    /// A branch for each stage. It stops early only where a `given` has failed and the next stage has no meaning.
    pub path: Vec<Branch>,
    /// The product of the branches' chances, before any `given`.
    pub chance: Fraction,
    /// What the roll gives. There is none only where a `given` has failed and the answer has no meaning.
    pub result: Option<Value>,
    /// Whether every `given` held.
    pub holds: bool,
}

impl Tree {
    /// The most leaves that a tree can have.
    pub const MOST_LEAVES: usize = 200;

    /// The chance of the leaves that pass a test, before any `given`.
    pub fn chance(&self, mut test: impl FnMut(&Leaf) -> bool) -> Fraction {
        self.leaves.iter().filter(|leaf| test(leaf)).fold(Fraction::default(), |sum, leaf| sum + &leaf.chance)
    }

    /// Whether each stage has the same odds whatever the earlier ones gave.
    pub fn has_independent_stages(&self) -> bool {
        // Since the branches of each fork add up to 1, none can then lack an outcome that another fork has.
        let is_as_anywhere = |(stage, branch): (usize, &Branch)| {
            branch.chance
                == self.chance(|leaf| leaf.path.get(stage).is_some_and(|own| own.value == branch.value))
        };
        self.leaves.iter().all(|leaf| leaf.path.iter().enumerate().all(is_as_anywhere))
    }
}

impl Roll {
    /// The tree that a pupil would draw for it.
    ///
    /// ```
    /// use tirada::{Budget, Roll};
    ///
    /// let roll = Roll::parse("let ill = chance(1%); let positive = chance(if(ill, 95%, 5%)); given positive; ill")?;
    /// let tree = roll.tree(&mut Budget::new())?;
    /// let ill_and_positive = tree.chance(|leaf| leaf.holds && leaf.result == Some(1.into()));
    /// assert_eq!((ill_and_positive / tree.chance(|leaf| leaf.holds)).to_string(), "19/118");
    /// assert!(!tree.has_independent_stages());
    /// # Ok::<(), tirada::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the roll has no meaning for some throw, or the tree has more than [`Tree::MOST_LEAVES`] leaves.
    pub fn tree(&self, budget: &mut Budget) -> Result<Tree> {
        let mut grown =
            |is_eager| with_stack_for(self.text(), || grown(&stages::staged(self, is_eager), budget));
        let tree =
            grown(true).or_else(|error| if error.kind().is_limit() { Err(error) } else { grown(false) });
        tree.map_err(|error| self.refusal(error))
    }
}

fn grown(roll: &Roll, budget: &mut Budget) -> Result<Tree> {
    fn name_of(target: &Target, names: &[String]) -> String {
        match target {
            Target::Name(name) => names[*name].clone(),
            Target::Parts(parts) => {
                format!("({})", parts.iter().map(|part| name_of(part, names)).collect::<Vec<_>>().join(", "))
            }
        }
    }
    let stage = |statement: &Statement| match statement {
        Statement::Let(target, value) if roll.analysis.rolls(value) => Some(Stage {
            name: name_of(target, &roll.syntax.tables.names),
            is_test: roll.analysis.is_test(value),
        }),
        Statement::Let(..) | Statement::Given(_) | Statement::Define(_) => None,
    };
    let stages: Vec<Stage> = roll.syntax.root.block().0.into_iter().filter_map(stage).collect();
    let settings = Settings { must_be_exact: true, ..Settings::first(roll.depth) };
    let leaves = budget.briefly(|budget| Evaluator::new(&roll.plan(), settings, budget).leaves(&stages))?;
    Ok(Tree { stages, leaves })
}
