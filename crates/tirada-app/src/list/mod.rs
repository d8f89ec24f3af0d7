//! Turns what people bring, from typed options to workbooks, into the entries of a draw.

mod columns;
mod delimited;
mod directory;
mod encoding;
mod format;
mod headings;
mod input;
mod layout;
mod limits;
mod names;
mod people;
mod plain;
mod ranges;
mod records;
mod separator;
mod shown;
mod suspects;
mod table;
mod values;
mod weights;
mod workbook;

use std::collections::BTreeMap;
use std::rc::Rc;

use tirada::{Budget, Fraction, Weights};

pub(crate) use self::directory::Directory;
pub(crate) use self::encoding::decode;
pub(crate) use self::headings::folded;
pub use self::input::{ListInput, ListSource};
pub(crate) use self::names::{Names, clean, excerpt, some_of};
use self::people::People;
pub(crate) use self::people::repeated;
pub(crate) use self::ranges::Entrants;
pub use self::records::{Called, read_pairs, read_turns};
pub(crate) use self::shown::{Preview, Window};
pub(crate) use self::values::{Values, lone_number};
use self::weights::Written;
use crate::work::{Shelf, Work};
use crate::{Refusal, Remark};

/// What a draw does with a name that occurs again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Repeats {
    /// One person, with the weights added.
    Merge,
    /// Every line as it comes, unless the list has weights or asks for `unique`.
    Keep,
    /// The same, with a note if the list is short enough to look.
    Mention,
}

/// The entries of a draw, in the order of their first occurrence.
#[derive(Clone)]
pub(crate) struct List<N = Names> {
    pub(crate) names: N,
    pub(crate) weights: Weights,
    pub(crate) remarks: Vec<Remark>,
    pub(crate) namesakes: Namesakes,
    /// The further columns that were asked for.
    pub(crate) values: Vec<Values>,
    /// Empty when every entry has weight 1.
    amounts: Vec<Fraction>,
}

/// The line of each entry that shares its name with another.
pub(crate) type Namesakes = BTreeMap<usize, usize>;

/// The filled lines of a list, before any are merged.
struct Lines {
    names: Entrants,
    ids: Option<Names>,
    weights: Option<Written>,
    values: Vec<Values>,
    /// Where each is in its table, if another column there could tell two of one name apart.
    numbers: Vec<u32>,
    /// Whether a range could have stood among them.
    are_typed: bool,
}

impl<N> List<N> {
    /// An entry's weight as it was given, added up over its lines.
    pub(crate) fn amount(&self, entry: usize) -> Fraction {
        self.amounts.get(entry).cloned().unwrap_or_else(|| 1.into())
    }
}

impl ListInput {
    /// The list as a step, which showing it and drawing from it share.
    pub(crate) fn entrants(self, repeats: Repeats, work: &mut Work) -> Result<Rc<List<Entrants>>, Refusal> {
        if self.shown.is_some() {
            let opened = self.opened(work)?;
            return work.step(Shelf::File, (opened, repeats), |(opened, repeats), budget| {
                let mut remarks = Vec::new();
                opened.lines(&mut remarks)?.into_list(repeats, opened.is_unique(), remarks, budget)
            });
        }
        work.step(Shelf::File, (self, repeats), |(input, repeats), budget| input.read(repeats, budget))
    }

    /// The same, for a draw that needs every name written out.
    pub(crate) fn read_once(self, repeats: Repeats, work: &mut Work) -> Result<Rc<List>, Refusal> {
        let List { names, weights, remarks, namesakes, values, amounts } =
            Rc::unwrap_or_clone(self.entrants(repeats, work)?);
        Ok(Rc::new(List { names: names.written_out()?, weights, remarks, namesakes, values, amounts }))
    }

    pub(crate) fn read(mut self, repeats: Repeats, budget: &mut Budget) -> Result<List<Entrants>, Refusal> {
        let mut remarks = Vec::new();
        self.lines(&mut remarks)?.into_list(repeats, self.unique, remarks, budget)
    }
}

impl Lines {
    fn of(names: Entrants) -> Self {
        Self { names, ids: None, weights: None, values: Vec::new(), numbers: Vec::new(), are_typed: false }
    }

    fn into_list(
        self,
        repeats: Repeats,
        unique: bool,
        mut remarks: Vec<Remark>,
        budget: &mut Budget,
    ) -> Result<List<Entrants>, Refusal> {
        let Self { mut names, ids, weights: written, mut values, numbers, are_typed } = self;
        if names.len() == 0 {
            return Err(refusal!("error-no-entries"));
        }
        let (mut people, mut namesakes) = (People::default(), Namesakes::new());
        if let Entrants::Named(names) = &mut names {
            if repeats == Repeats::Merge || unique || written.is_some() {
                let has_ids = ids.is_some();
                people = People::find(names, ids, unique, &mut remarks);
                values.iter_mut().for_each(|column| column.keep_firsts(&people));
                if has_ids {
                    namesakes = people::namesakes(names, &people.firsts(numbers));
                }
            } else if repeats == Repeats::Mention && names.len() <= limits::MENTIONED {
                remarks.extend(people::mention(names));
                namesakes = people::namesakes(names, &numbers);
            }
        }
        remarks.extend(written.as_ref().and_then(Written::mixed_percentages));
        let (amounts, weights) = match (written, people.tickets()) {
            (Some(written), _) => written.weigh(&people, budget)?,
            (None, Some(tickets)) => {
                let weights = Weights::new_within(&tickets, budget)?;
                (tickets, weights)
            }
            (None, None) => (Vec::new(), Weights::equal(names.len() as u64)?),
        };
        if weights.eligible() == 1 {
            remarks.push(suspects::one_entry(&names, are_typed));
        }
        Ok(List { names, weights, remarks, namesakes, values, amounts })
    }
}
