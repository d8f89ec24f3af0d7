//! What a person is shown: facts, tables and charts, already in their language. All of it is plain text.

use std::marker::PhantomData;

use serde::{Serialize, Serializer};
use tirada::Fraction;
use tirada::internal::Quotient;

pub use crate::drawn::Drawn;
pub use crate::note::Note;
use crate::picture::Picture;
use crate::style::Style;

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Report<'a> {
    pub blocks: Vec<Block<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Block<'a> {
    pub role: Role,
    #[serde(flatten)]
    pub body: Body<'a>,
}

/// What a block is for. A front end finds, orders and leaves out blocks by this alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// The input that a search found, ahead of the report at that value.
    Sought,
    /// The one block that opens a report and stands for it: a headline, a title, or the names drawn.
    Lead,
    /// How the question was understood.
    Reading,
    /// What was asked for, in full.
    Main,
    /// Which throws of a real coin or die mean what.
    Guide,
    /// A chart, and its caption.
    Chart,
    /// Further figures and remarks.
    Details,
    /// The tree that was asked for, and what is worked out from it.
    Working,
    /// How the figures are worked out.
    Explanation,
    /// The entries that someone looked for.
    Found,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "content", rename_all = "kebab-case")]
pub enum Body<'a> {
    /// What was asked and the short answer to it.
    Headline {
        question: String,
        answer: String,
    },
    Heading(String),
    Text(String),
    /// A remark on the block above.
    Caption(String),
    Facts(Vec<Fact>),
    Table(Table<'a>),
    Chart(Chart<'a>),
    Grid(Grid),
    Formula(Formula),
    Picture(Picture),
    /// A picture where there is only text: lines in type of one width, which are never wrapped.
    Sketch(Vec<String>),
    /// A strategy to look things up in. Only the page has one.
    Map(Map),
    /// Patterns that each lose to the next, and the last to the first.
    Cycle(Vec<Link>),
    /// The result of a draw.
    Names(Vec<Group<'a>>),
    /// Lines to be copied and posted as they are, so never wrapped.
    Post(Vec<String>),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Fact {
    pub label: String,
    pub value: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Table<'a> {
    pub columns: Vec<Column>,
    #[cfg_attr(test, ts(as = "Vec<Vec<Cell>>"))]
    pub rows: Rows<'a, Vec<Cell>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Column {
    pub heading: String,
    /// Figures stand to the right.
    pub figures: bool,
}

#[derive(Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Cell {
    pub text: String,
    pub marked: bool,
}

/// Something, and what it equals, step by step.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Formula {
    pub left: String,
    pub steps: Vec<Step>,
}

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Step {
    /// `=` or `≈`.
    pub sign: char,
    pub above: String,
    /// What it is divided by, if it is a quotient.
    pub below: Option<String>,
}

/// A row for each label, and in each row a point for each series.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Chart<'a> {
    pub title: String,
    pub label_heading: String,
    pub value_heading: String,
    pub series: Vec<String>,
    /// The series that are what a simulation of the one before gave.
    pub observed: Vec<usize>,
    /// Whether the heights are chances, or else plain numbers.
    pub of_chances: bool,
    /// Whether the labels are numbers in order, which lines may join.
    pub ordered: bool,
    /// Whether marks mean anything: without a condition, no row is set apart.
    pub has_marks: bool,
    #[cfg_attr(test, ts(as = "Vec<ChartRow>"))]
    pub rows: Rows<'a, ChartRow>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChartRow {
    pub label: String,
    /// The whole number that the label is, if it is one.
    pub value: Option<i64>,
    pub mark: Mark,
    pub points: Vec<Point>,
}

/// How much of a row is favourable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    None,
    Part,
    Whole,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Point {
    /// For drawing only. A figure that is not known has none, and leaves a gap.
    pub height: Option<f64>,
    pub text: String,
    /// The exact figure, or nothing where it would be too long for the medium.
    pub exact: String,
}

/// A chance for each pair of labels, but for a label with itself.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Grid {
    pub corner: String,
    pub labels: Vec<String>,
    pub rows: Vec<Vec<Option<Square>>>,
}

/// The situations of one choice, and what to do in each.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Map {
    /// What is being chosen.
    pub chosen: String,
    pub options: Vec<String>,
    pub names: Vec<MapName>,
    /// The likeliest first. Each has the first and the last place among the values of every name, and then its option.
    pub runs: Vec<Vec<u32>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MapName {
    pub name: String,
    pub values: Vec<String>,
    pub is_numeric: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Square {
    pub point: Point,
    /// The start of the percentage, for a square too small for all of it.
    pub brief: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Link {
    pub loser: String,
    pub odds: String,
    pub text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Group<'a> {
    pub heading: String,
    #[cfg_attr(test, ts(as = "Vec<String>"))]
    pub names: Drawn<'a>,
    /// The prize or the tier of each name, if they have any.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub labels: Option<Vec<String>>,
}

/// Rows that are made as they are read, so that a long table is never held whole. They can be read again.
pub struct Rows<'a, T>(Box<dyn RowSource<T> + 'a>);

trait RowSource<T> {
    fn read<'a>(&'a self) -> Box<dyn Iterator<Item = T> + 'a>
    where
        T: 'a;
}

struct Maker<F, I>(F, PhantomData<I>);

impl<F: Fn() -> I, I: Iterator> RowSource<I::Item> for Maker<F, I> {
    fn read<'a>(&'a self) -> Box<dyn Iterator<Item = I::Item> + 'a>
    where
        I::Item: 'a,
    {
        Box::new(self.0())
    }
}

impl<'a> Report<'a> {
    pub(crate) fn new(lead: Body<'a>) -> Self {
        Self { blocks: vec![Block { role: Role::Lead, body: lead }] }
    }

    pub(crate) fn push(&mut self, role: Role, body: Body<'a>) {
        self.blocks.push(Block { role, body });
    }

    pub(crate) fn extend(&mut self, role: Role, bodies: impl IntoIterator<Item = Body<'a>>) {
        self.blocks.extend(bodies.into_iter().map(|body| Block { role, body }));
    }

    /// Puts some blocks before the first of another role, or before any working, or else last.
    pub(crate) fn insert_before(
        &mut self,
        later: Role,
        role: Role,
        bodies: impl IntoIterator<Item = Body<'a>>,
    ) {
        let is_later = |block: &Block| [later, Role::Working, Role::Explanation].contains(&block.role);
        let place = self.blocks.iter().position(is_later).unwrap_or(self.blocks.len());
        self.blocks.splice(place..place, bodies.into_iter().map(|body| Block { role, body }));
    }

    pub fn with_role(&self, role: Role) -> impl Iterator<Item = &Body<'a>> {
        self.blocks.iter().filter(move |block| block.role == role).map(|block| &block.body)
    }

    pub fn first_picture(&self) -> Option<&Picture> {
        self.blocks
            .iter()
            .find_map(|block| if let Body::Picture(picture) = &block.body { Some(picture) } else { None })
    }

    pub fn first_chart(&self) -> Option<&Chart<'a>> {
        self.with_role(Role::Chart)
            .chain(self.with_role(Role::Main))
            .find_map(|body| if let Body::Chart(chart) = body { Some(chart) } else { None })
    }
}

impl Chart<'_> {
    /// With its rows written out, so that it needs nothing that they were made from.
    pub(crate) fn into_owned(self) -> Chart<'static> {
        let Self {
            title,
            label_heading,
            value_heading,
            series,
            observed,
            of_chances,
            ordered,
            has_marks,
            rows,
        } = self;
        let rows = rows.read().collect::<Vec<_>>().into();
        Chart { title, label_heading, value_heading, series, observed, of_chances, ordered, has_marks, rows }
    }
}

impl Formula {
    pub(crate) fn of(left: String) -> Self {
        Self { left, steps: Vec::new() }
    }

    pub(crate) fn equals(self, text: String) -> Self {
        self.with(Step { sign: '=', above: text, below: None })
    }

    pub(crate) fn about(self, text: String) -> Self {
        self.with(Step { sign: '≈', above: text, below: None })
    }

    pub(crate) fn over(self, above: String, below: String) -> Self {
        self.with(Step { sign: '=', above, below: Some(below) })
    }

    /// Ends with a chance as a percentage.
    pub(crate) fn in_percent(self, chance: &Fraction, style: Style) -> Self {
        let hundredths = Quotient::from(&(chance * 100)).exact_decimal(0);
        let is_short = |text: &String| {
            text.split_once('.').is_none_or(|(_, decimals)| decimals.len() <= style.places(4))
        };
        match hundredths.filter(is_short) {
            Some(exact) => self.equals(style.local(&format!("{exact} %"))),
            None => self.about(style.percent(chance)),
        }
    }

    /// A step that only repeats the last is left out.
    fn with(mut self, step: Step) -> Self {
        if self.steps.last().map_or(step.above != self.left, |last| *last != step) {
            self.steps.push(step);
        }
        self
    }
}

impl Step {
    /// With its sign, on one line.
    pub fn in_line(&self) -> String {
        let side = |text: &String| {
            let is_one_thing = !text.contains(['+', '×', '/']);
            if is_one_thing { text.clone() } else { format!("({text})") }
        };
        match &self.below {
            Some(below) => format!("{} {} / {}", self.sign, side(&self.above), side(below)),
            None => format!("{} {}", self.sign, self.above),
        }
    }
}

impl Fact {
    pub(crate) fn new(label: String, value: String) -> Self {
        Self { label, value }
    }
}

impl Point {
    pub(crate) fn of_chance(chance: Quotient, exact: String, style: Style) -> Self {
        Self { height: Some(chance.to_f64()), text: style.percent(chance), exact }
    }
}

impl Grid {
    /// The grid for a medium without colours, as tables that fit `room` columns. Short fractions stand for
    /// themselves, and long ones give way to percentages.
    pub fn tables(&self, room: usize) -> Vec<Table<'_>> {
        const SHORT_FRACTION: usize = 7;
        let points = || self.rows.iter().flatten().flatten().map(|square| &square.point);
        let are_short = points().all(|point| point.exact.len() <= SHORT_FRACTION);
        let text = move |point: &Point| if are_short { point.exact.clone() } else { point.text.clone() };
        let widest = |texts: &mut dyn Iterator<Item = String>| {
            texts.map(|text| text.chars().count()).max().unwrap_or(0)
        };
        let label = widest(&mut self.labels.iter().cloned());
        let room = room.saturating_sub(label.max(self.corner.chars().count()) + 3);
        let across = (room / (label.max(widest(&mut points().map(text))) + 2)).clamp(1, self.labels.len());
        let across = self.labels.len().div_ceil(self.labels.len().div_ceil(across));
        let table = |(part, labels): (usize, &[String])| {
            let row = move |(label, row): (&String, &Vec<Option<Square>>)| {
                let points =
                    row.iter().skip(part * across).take(across).map(|square| Some(&square.as_ref()?.point));
                cells(
                    [label.clone()]
                        .into_iter()
                        .chain(points.map(|point| point.map(text).unwrap_or_default())),
                )
            };
            let headings = [&self.corner].into_iter().chain(labels).cloned().collect();
            Table::of_figures(headings, Rows::new(move || self.labels.iter().zip(&self.rows).map(row)))
        };
        self.labels.chunks(across).enumerate().map(table).collect()
    }
}

impl Column {
    pub(crate) fn of_text(heading: String) -> Self {
        Self { heading, figures: false }
    }
}

impl<'a> Table<'a> {
    /// A table whose first column names the rows and whose others hold figures.
    pub(crate) fn of_figures(headings: Vec<String>, rows: impl Into<Rows<'a, Vec<Cell>>>) -> Self {
        let columns = headings.into_iter().enumerate().map(|(i, heading)| Column { heading, figures: i > 0 });
        Self { columns: columns.collect(), rows: rows.into() }
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self { text, marked: false }
    }
}

/// A row of plain cells.
pub(crate) fn cells(texts: impl IntoIterator<Item = String>) -> Vec<Cell> {
    texts.into_iter().map(Cell::from).collect()
}

impl<'a, T> Rows<'a, T> {
    pub(crate) fn new<I: Iterator<Item = T> + 'a>(make: impl Fn() -> I + 'a) -> Self {
        Self(Box::new(Maker(make, PhantomData)))
    }

    pub fn read(&self) -> impl Iterator<Item = T> {
        self.0.read()
    }
}

impl<'a, T: Clone + 'a> From<Vec<T>> for Rows<'a, T> {
    fn from(rows: Vec<T>) -> Self {
        Self::new(move || rows.clone().into_iter())
    }
}

impl<T: Serialize> Serialize for Rows<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.read())
    }
}
