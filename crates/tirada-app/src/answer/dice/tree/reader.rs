//! What the branches, the leaves and the numbers of one tree are called.

use itertools::Itertools;
use tirada::Fraction;
use tirada::internal::favourable;
use tirada::question::{Branch, Leaf, Tree, Value};

use crate::answer::dice::Solved;
use crate::answer::dice::rolling::yes_or_no;
use crate::answer::dice::target::Target;
use crate::answer::numerals::Numerals;
use crate::style::Style;

/// A chance with more decimals than this stays a fraction.
const MOST_PLACES: usize = 8;

pub(super) struct Reader<'a> {
    pub(super) roll: &'a Solved,
    pub(super) tree: &'a Tree,
    pub(super) condition: Option<&'a Target>,
    pub(super) style: Style,
    /// Chances are decimals, where those are short, if the question has any or has percentages.
    has_decimals: bool,
}

impl<'a> Reader<'a> {
    pub(super) fn of(roll: &'a Solved, condition: Option<&'a Target>, style: Style) -> Option<Self> {
        let (tree, text) = (roll.tree.as_deref()?, roll.roll.as_ref()?.text());
        let is_decimal =
            |three: &[u8]| three[0].is_ascii_digit() && three[1] == b'.' && three[2].is_ascii_digit();
        let has_decimals = text.contains('%') || text.as_bytes().windows(3).any(is_decimal);
        Some(Self { roll, tree, condition: condition.filter(|_| roll.chance.is_some()), style, has_decimals })
    }

    pub(super) fn number(&self, chance: &Fraction) -> String {
        self.style.exactly(chance, if self.has_decimals { MOST_PLACES } else { 0 })
    }

    /// Whether any leaf is ruled out.
    pub(super) fn is_given(&self) -> bool {
        self.tree.leaves.iter().any(|leaf| !leaf.holds)
    }

    /// Whether a leaf's result is among those whose chance is the answer.
    pub(super) fn is_favourable(&self, leaf: &Leaf) -> bool {
        let outcome = leaf.result.as_ref().and_then(|result| match &self.roll.values {
            Some(values) => values.iter().position(|value| value == result).map(|place| place as i64),
            None => result.as_number(),
        });
        self.roll.asked().zip(outcome).is_some_and(|(asked, outcome)| favourable(asked).contains(&outcome))
    }

    /// The leaves as they are drawn, where yes comes before no.
    pub(super) fn leaves(&self) -> Vec<&'a Leaf> {
        let mut leaves = self.tree.leaves.iter().collect_vec();
        self.put_yes_first(&mut leaves, 0);
        leaves
    }

    fn put_yes_first(&self, leaves: &mut [&Leaf], stage: usize) {
        if leaves.len() < 2 {
            return;
        } else if self.tree.stages[stage].is_test {
            leaves.sort_by_key(|leaf| leaf.path[stage].value == 0.into());
        }
        leaves
            .chunk_by_mut(|a, b| a.path[stage] == b.path[stage])
            .for_each(|fork| self.put_yes_first(fork, stage + 1));
    }

    /// A branch for each outcome of a stage.
    pub(super) fn outcomes(&self, stage: usize) -> Vec<&'a Branch> {
        let branches = self
            .leaves()
            .into_iter()
            .filter_map(|leaf| leaf.path.get(stage))
            .unique_by(|branch| &branch.value);
        let rank = |branch: &&Branch| {
            branch
                .value
                .to_fraction()
                .map(|number| if self.tree.stages[stage].is_test { -number } else { number })
        };
        branches.sorted_by_cached_key(|branch| (!branch.value.is_number(), rank(branch))).collect()
    }

    pub(super) fn result(&self, result: &Value) -> String {
        if self.roll.is_test() { yes_or_no(result, self.style) } else { Numerals::single(result, self.style) }
    }

    /// What a branch has written on it. That of a test with a name is the name, or its denial.
    pub(super) fn label(&self, stage: usize, branch: &Branch) -> String {
        let own = &self.tree.stages[stage];
        match (own.is_test, own.name.chars().all(|letter| letter.is_alphanumeric() || letter == '_')) {
            (true, true) => self.event(stage, branch),
            (true, false) => yes_or_no(&branch.value, self.style),
            (false, _) => Numerals::single(&branch.value, self.style),
        }
    }

    /// The event that a stage has some outcome. A word stands for itself, unless another stage has it too.
    pub(super) fn event(&self, stage: usize, branch: &Branch) -> String {
        let (own, value) = (&self.tree.stages[stage], &branch.value);
        // Two throws may be written alike.
        let is_twin = self.tree.stages.iter().filter(|other| other.name == own.name).count() > 1;
        let name = if is_twin { format!("{} #{}", own.name, stage + 1) } else { own.name.clone() };
        let is_elsewhere = |leaf: &Leaf| {
            leaf.path.iter().enumerate().any(|(place, other)| place != stage && other.value == *value)
        };
        match value {
            Value::Number(0) if own.is_test => say!(self.style, "tree-not", name = name),
            _ if own.is_test => name,
            Value::Word(word) if !self.tree.leaves.iter().any(is_elsewhere) => word.clone(),
            Value::Number(_) | Value::Fraction(_) | Value::Word(_) | Value::Tuple(_) | _ => {
                format!("{name}\u{a0}=\u{a0}{}", Numerals::single(value, self.style))
            }
        }
    }

    /// The stage and the outcome that some leaves are just those of, if there is one.
    pub(super) fn as_an_outcome(&self, test: &dyn Fn(&Leaf) -> bool) -> Option<String> {
        let first = self.tree.leaves.iter().find(|leaf| test(leaf))?;
        let is_just_those = |&(stage, branch): &(usize, &Branch)| {
            self.tree
                .leaves
                .iter()
                .all(|leaf| test(leaf) == leaf.path.get(stage).is_some_and(|own| own.value == branch.value))
        };
        first.path.iter().enumerate().find(is_just_those).map(|(stage, branch)| self.event(stage, branch))
    }
}
