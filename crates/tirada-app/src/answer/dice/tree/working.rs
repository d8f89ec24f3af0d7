//! The sums of a tree's leaves: total probability, and Bayes' theorem with the numbers in.

use itertools::Itertools;
use tirada::Fraction;
use tirada::question::{Branch, Leaf, Value};

use super::reader::Reader;
use crate::answer::dice::solution::{LONGEST_HEADING, answer_text};
use crate::report::{Body, Formula, Table, cells};

/// The most paths whose products are written out, and the most results that each get a formula.
const MOST_WRITTEN: usize = 4;

/// The most different chances in a sum that is written, and the most results in a table.
const MOST_ADDED: usize = 8;
const MOST_ROWS: usize = 40;

type Test<'a> = Box<dyn Fn(&Leaf) -> bool + 'a>;

#[derive(Default)]
struct Working {
    /// What each letter stands for.
    letters: Vec<(char, String)>,
    sums: Vec<Formula>,
    quotients: Vec<Formula>,
    tables: Vec<Body<'static>>,
}

/// The working of some answers that share their branches. What two of them need is worked out once.
pub(super) fn of_all(readers: &[Reader]) -> Vec<Body<'static>> {
    let (mut working, style) = (Working::default(), readers[0].style);
    readers.iter().for_each(|reader| working.add(reader));
    let letters = working
        .letters
        .iter()
        .map(|(letter, what)| say!(style, "tree-letter", letter = letter.to_string(), what = what));
    let mut bodies = Vec::from_iter((!working.letters.is_empty()).then(|| Body::Text({ letters }.join(" "))));
    let of_sums = if readers[0].tree.stages.len() == 2 { key!("tree-total") } else { key!("tree-sum") };
    for (heading, formulas) in [(of_sums, working.sums), (key!("tree-bayes"), working.quotients)] {
        bodies.extend((!formulas.is_empty()).then(|| Body::Heading(say!(style, heading))));
        bodies.extend(formulas.into_iter().map(Body::Formula));
    }
    bodies.into_iter().chain(working.tables).collect()
}

impl Working {
    fn add(&mut self, reader: &Reader) {
        let given = reader.is_given().then(|| {
            let holds = |leaf: &Leaf| leaf.holds;
            let name = reader
                .as_an_outcome(&holds)
                .unwrap_or_else(|| self.letter(reader, say!(reader.style, "tree-given")));
            self.add_sum(reader, &name, &holds);
            (name, reader.tree.chance(holds))
        });
        let roll = reader.roll;
        let results = roll
            .distribution
            .outcomes()
            .map(|outcome| roll.value(outcome.value()))
            .take(MOST_ROWS + 1)
            .collect_vec();
        let events: Vec<(String, Test)> = if roll.asked().is_some() {
            let is_favourable = |leaf: &Leaf| reader.is_favourable(leaf);
            vec![(
                reader.as_an_outcome(&is_favourable).unwrap_or_else(|| self.name_of_answer(reader)),
                Box::new(is_favourable),
            )]
        } else if results.len() <= MOST_WRITTEN {
            results.into_iter().map(|result| of_a_result(reader, result)).collect()
        } else {
            let held = given.map(|(_, held)| held);
            return self
                .tables
                .extend((results.len() <= MOST_ROWS).then(|| table(reader, &results, held.as_ref())));
        };
        for (name, test) in events {
            match &given {
                Some(given) => self.add_quotient(reader, &name, &|leaf| leaf.holds && test(leaf), given),
                None => self.add_sum(reader, &name, &test),
            }
        }
    }

    /// Its label or its text if that is short, and otherwise a letter.
    fn name_of_answer(&mut self, reader: &Reader) -> String {
        let own =
            reader.roll.roll.as_ref().map_or("", |roll| roll.label().unwrap_or_else(|| answer_text(roll)));
        let condition = reader.condition.map(|target| target.in_words(reader.style));
        let name = [own.split_whitespace().join(" ")].into_iter().chain(condition).join(", ");
        if name.chars().count() <= LONGEST_HEADING && !name.contains(';') {
            name
        } else {
            self.letter(reader, name)
        }
    }

    /// A letter that no branch has.
    fn letter(&mut self, reader: &Reader, what: String) -> String {
        let is_taken = |letter: &char| {
            let is_its = |text: &str| text.chars().eq([*letter]);
            self.letters.iter().any(|(taken, _)| taken == letter)
                || reader.tree.stages.iter().any(|stage| is_its(&stage.name))
                || reader
                    .tree
                    .leaves
                    .iter()
                    .flat_map(|leaf| &leaf.path)
                    .any(|branch| is_its(&branch.value.to_string()))
        };
        let letter =
            ('E'..='O').chain('Q'..='Z').chain('α'..='ω').find(|letter| !is_taken(letter)).unwrap_or('?');
        self.letters.push((letter, what));
        letter.to_string()
    }

    fn add_sum(&mut self, reader: &Reader, name: &str, test: &dyn Fn(&Leaf) -> bool) {
        let (paths, chance) = (paths(reader, test), reader.tree.chance(test));
        let steps = [
            in_letters(reader, &paths),
            multiplied(reader, &paths),
            added(reader, &paths, MOST_WRITTEN),
            Some(reader.number(&chance)),
        ];
        let formula = steps.into_iter().flatten().fold(Formula::of(format!("P({name})")), Formula::equals);
        let formula = formula.in_percent(&chance, reader.style);
        // A first branch has its chance written on it.
        if !matches!(paths[..], [[_]]) && !self.sums.contains(&formula) {
            self.sums.push(formula);
        }
    }

    fn add_quotient(
        &mut self,
        reader: &Reader,
        name: &str,
        both: &dyn Fn(&Leaf) -> bool,
        (given, held): &(String, Fraction),
    ) {
        let (paths, chance) = (paths(reader, both), reader.tree.chance(both));
        let letters = in_letters(reader, &paths)
            .filter(|_| paths.len() == 1)
            .unwrap_or_else(|| format!("P({name}\u{a0}∩\u{a0}{given})"));
        let formula =
            Formula::of(format!("P({name}\u{a0}|\u{a0}{given})")).over(letters, format!("P({given})"));
        let numbers = [
            multiplied(reader, &paths).or_else(|| added(reader, &paths, MOST_WRITTEN)),
            Some(reader.number(&chance)),
        ];
        let formula = numbers
            .into_iter()
            .flatten()
            .fold(formula, |formula, above| formula.over(above, reader.number(held)));
        let quotient = chance / held;
        self.quotients.push(formula.equals(reader.number(&quotient)).in_percent(&quotient, reader.style));
    }
}

fn of_a_result(reader: &Reader, result: Value) -> (String, Test<'static>) {
    let written = reader.result(&result);
    let name =
        if result.is_number() { say!(reader.style, "tree-result-is", value = written) } else { written };
    let test = move |leaf: &Leaf| leaf.result.as_ref() == Some(&result);
    (reader.as_an_outcome(&test).unwrap_or(name), Box::new(test))
}

/// A row for each of many results.
fn table(reader: &Reader, results: &[Value], held: Option<&Fraction>) -> Body<'static> {
    let style = reader.style;
    let row = |result: &Value| {
        let test = |leaf: &Leaf| leaf.holds && leaf.result.as_ref() == Some(result);
        let (paths, chance) = (paths(reader, &test), reader.tree.chance(test));
        let sum = added(reader, &paths, 1).unwrap_or_else(|| reader.number(&chance));
        let (sum, chance) = match held {
            Some(held) => (format!("({sum}) / ({})", reader.number(held)), chance / held),
            None => (sum, chance),
        };
        cells([reader.result(result), sum, reader.number(&chance), style.percent(&chance)])
    };
    let headings =
        vec![say!(style, "result"), say!(style, "tree-leaves"), say!(style, "chance"), String::new()];
    Body::Table(Table::of_figures(headings, results.iter().map(row).collect_vec()))
}

/// The paths to the leaves that pass a test. With a fork of which all pass, the path stops before it.
fn paths<'a>(reader: &Reader<'a>, test: &dyn Fn(&Leaf) -> bool) -> Vec<&'a [Branch]> {
    let leaves = reader.leaves();
    let all_pass = |path: &&[Branch]| leaves.iter().all(|leaf| !leaf.path.starts_with(path) || test(leaf));
    let shortest = |leaf: &&'a Leaf| (1..=leaf.path.len()).map(|length| &leaf.path[..length]).find(all_pass);
    leaves.iter().filter(|leaf| test(leaf)).filter_map(shortest).dedup().collect()
}

/// `P(A) × P(faulty | A) + …`, for a few paths of two stages.
fn in_letters(reader: &Reader, paths: &[&[Branch]]) -> Option<String> {
    let term = |path: &&[Branch]| {
        // A line may break between two factors, and not inside a name.
        let event = |stage, branch| reader.event(stage, branch).replace(' ', "\u{a0}");
        let first = event(0, &path[0]);
        let second = path.get(1).map(|branch| format!(" ×\u{a0}P({}\u{a0}|\u{a0}{first})", event(1, branch)));
        format!("P({first}){}", second.unwrap_or_default())
    };
    (reader.tree.stages.len() == 2 && (1..=MOST_WRITTEN).contains(&paths.len()))
        .then(|| paths.iter().map(term).join(" + "))
}

/// `0.25 × 0.03 + …`, for a few paths.
fn multiplied(reader: &Reader, paths: &[&[Branch]]) -> Option<String> {
    let term =
        |path: &&[Branch]| path.iter().map(|branch| reader.number(&branch.chance)).join("\u{a0}×\u{a0}");
    (1..=MOST_WRITTEN).contains(&paths.len()).then(|| paths.iter().map(term).join(" + "))
}

/// `0.0075 + 0.014`, or where more than `most_apart` paths have few different chances, `15 × 1/36`.
fn added(reader: &Reader, paths: &[&[Branch]], most_apart: usize) -> Option<String> {
    let chances = paths
        .iter()
        .map(|path| reader.number(&reader.tree.chance(|leaf| leaf.path.starts_with(path))))
        .collect_vec();
    let counts = chances.iter().counts();
    let counted = |chance: &String| {
        if counts[chance] > 1 { format!("{}\u{a0}×\u{a0}{chance}", counts[chance]) } else { chance.clone() }
    };
    let terms = if paths.len() <= most_apart {
        chances.clone()
    } else {
        chances.iter().unique().map(counted).collect()
    };
    (1..=MOST_ADDED).contains(&terms.len()).then(|| terms.join(" + "))
}
