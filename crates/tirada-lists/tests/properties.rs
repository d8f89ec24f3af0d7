//! Clean lists of many shapes are read with no remark, and spoiled ones give the same entrants or none.

use std::fmt::Write;

use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use proptest::test_runner::{Config, RngSeed};
use tirada::Budget;
use tirada_lists::{ListInput, ListSource, Repeats};

const NAMES: [&str; 26] = [
    "Ana Ruiz",
    "José Peña",
    "Pérez, Luis",
    "Mª Carmen Gil",
    "O'Neill",
    "Jean-Luc Roy",
    "Suma Rao",
    "Total Abara",
    "Ines Total",
    "Sumayya",
    "Grant Sum",
    "Nam Tran",
    "Nomi",
    "Gary Player",
    "Max",
    "Li X.",
    "Наталья Ким",
    "Ολυμπία",
    "李明",
    "さくら",
    "김민준",
    "محمد علي",
    "שרה לוי",
    "मीरा",
    "Łukasz",
    "Henry 5",
];

#[derive(Clone, Copy, Debug)]
enum Shape {
    Lines,
    Column,
    Table(char),
}

#[derive(Clone, Debug)]
struct Club {
    people: Vec<(&'static str, u32)>,
    shape: Shape,
    line_end: &'static str,
    has_addresses: bool,
}

fn clubs() -> impl Strategy<Value = Club> {
    let shapes = [Shape::Lines, Shape::Column, Shape::Table(','), Shape::Table(';'), Shape::Table('\t')];
    let names = subsequence(NAMES.to_vec(), 4..12).prop_shuffle();
    let tickets = prop::collection::vec(1..40_u32, 13);
    (
        names,
        tickets,
        select(shapes.to_vec()),
        select(vec!["\n", "\r\n", "\r"]),
        any::<bool>(),
        select(vec!["Suma", "Total", "Eva"]),
    )
        .prop_map(|(mut names, tickets, shape, line_end, has_addresses, lone)| {
            // Beside nothing but a number, such a name could be a total that is off.
            if has_addresses || !matches!(shape, Shape::Table(_)) {
                names.insert(1, lone);
            }
            Club { people: names.into_iter().zip(tickets).collect(), shape, line_end, has_addresses }
        })
        .prop_filter("nothing tells such a person from a total", |club| !club.has_a_total_by_chance())
}

impl Club {
    fn is_table(&self) -> bool {
        matches!(self.shape, Shape::Table(_))
    }

    fn has_a_total_by_chance(&self) -> bool {
        let above = |at: usize| self.people[..at].iter().map(|person| person.1).sum::<u32>();
        let is_like_one = |name: &str| name.contains("Total") || name.contains("Player");
        self.people.iter().enumerate().any(|(at, &(name, tickets))| is_like_one(name) && above(at) == tickets)
    }

    fn row(&self, name: &str, tickets: &str, address: &str) -> String {
        match self.shape {
            Shape::Lines => name.into(),
            Shape::Column => format!("\"{name}\""),
            Shape::Table(mark) if self.has_addresses => format!("\"{name}\"{mark}{tickets}{mark}{address}"),
            Shape::Table(mark) => format!("\"{name}\"{mark}{tickets}"),
        }
    }

    fn header(&self) -> String {
        self.row("Name", "Tickets", "Email")
    }

    /// Each person's row, with their name and their tickets written in some way.
    fn rows(&self, write: impl Fn(usize, &str, u32) -> [String; 2]) -> Vec<String> {
        let row = |(at, &(name, tickets)): (usize, &(&str, u32))| {
            let [name, tickets] = write(at, name, tickets);
            self.row(&name, &tickets, &format!("p{at}@example.org"))
        };
        let header = (!matches!(self.shape, Shape::Lines)).then(|| self.header());
        header.into_iter().chain(self.people.iter().enumerate().map(row)).collect()
    }

    fn clean(&self) -> Vec<String> {
        self.rows(|_, name, tickets| [name.into(), tickets.to_string()])
    }

    fn entrants(&self) -> Vec<String> {
        self.people
            .iter()
            .map(|(name, tickets)| format!("{name} {}", if self.is_table() { *tickets } else { 1 }))
            .collect()
    }

    /// The entrants and the codes of the notes, or the code of the refusal.
    fn read(&self, rows: &[String]) -> Result<(Vec<String>, Vec<&'static str>), &'static str> {
        let name = Some(if matches!(self.shape, Shape::Lines) { "a.txt" } else { "a.csv" }.into());
        let input = ListInput {
            source: ListSource::Bytes { name, bytes: rows.join(self.line_end).into_bytes() },
            columns: self.is_table().then(|| "name".into()).into_iter().collect(),
            weight_column: self.is_table().then(|| "tickets".into()),
            ..ListInput::default()
        };
        let list = input.read(Repeats::Merge, &mut Budget::new()).map_err(|refusal| refusal.code)?;
        let entrants = list.names.iter().enumerate().map(|(at, name)| format!("{name} {}", list.amount(at)));
        Ok((entrants.collect(), list.notes.iter().map(|note| note.code).collect()))
    }

    /// The rows, spoiled in one of the ways that lists really are. `at` is a place among the people.
    fn spoiled(&self, way: usize, at: usize) -> Vec<String> {
        let mut rows = self.clean();
        let below = at + rows.len() - self.people.len();
        let sum = |count: usize| self.people[..count].iter().map(|person| person.1).sum::<u32>();
        let named = |write: &dyn Fn(usize, &str) -> String| {
            self.rows(|at, name, tickets| [write(at, name), tickets.to_string()])
        };
        let total = sum(self.people.len());
        match way {
            0 => rows.push(self.row("TOTAL", &total.to_string(), "")),
            1 => rows.push(self.row("Suma:", &(total + 1).to_string(), "")),
            2 => rows.insert(below, self.row("Subtotal 3A", &sum(at).to_string(), "")),
            3 if matches!(self.shape, Shape::Lines) => {
                [below, 0].into_iter().for_each(|at| rows.insert(at, self.header()));
            }
            3 => rows.insert(below, self.header()),
            4 => rows.insert(below, "-----".into()),
            5 => rows.insert(below, " \u{200e}".into()),
            6 if matches!(self.shape, Shape::Lines) => {
                drop(rows.splice(0..0, ["Rifa 2026".into(), "Participantes".into()]));
            }
            6 => rows.insert(0, "Rifa 2026".into()),
            7 => rows.insert(0, "Who is coming?".into()),
            8 => rows = named(&|at, name| format!("{}. {name}", at + 1)),
            9 => rows = named(&|_, name| format!("• {name}")),
            10 => {
                rows = named(&|at, name| format!("{}) {name}", at + 1));
                rows.insert(below, self.row("Reserves", "1", ""));
            }
            11 => rows = named(&|_, name| format!("\u{202a}{}\u{202c}", name.replace(' ', "\u{a0}"))),
            12 => rows = self.rows(|_, name, tickets| [name.into(), format!("{tickets} €")]),
            13 => {
                rows = self.rows(|at, name, tickets| {
                    [name.into(), format!("{}-{}", sum(at) + 1, sum(at) + tickets)]
                });
            }
            14 => {
                rows = self.rows(|row, name, tickets| {
                    [name.into(), format!("{tickets}{}", if row == at { "%" } else { "" })]
                });
            }
            15 if !self.is_table() => rows = named(&|at, name| format!("{name} x{}", at + 1)),
            16 if !self.is_table() => {
                rows = vec![self.row(
                    &self.people.iter().map(|person| person.0).collect::<Vec<_>>().join(", "),
                    "",
                    "",
                )];
            }
            17 if matches!(self.shape, Shape::Lines) => {
                rows =
                    vec![self.people.iter().enumerate().fold(String::new(), |mut line, (at, (name, _))| {
                        write!(line, "{name} <p{at}@example.org>; ").unwrap();
                        line
                    })];
            }
            18 if self.is_table() && self.has_addresses => {
                rows.insert(1, self.row("Points Possible", "10", ""));
            }
            19 if self.is_table() && self.has_addresses => {
                rows.push(self.row(self.people[at].0, "1", "other@example.org"));
            }
            _ => {}
        }
        rows
    }
}

proptest! {
    #![proptest_config(Config { cases: 3000, rng_seed: RngSeed::Fixed(23), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_clean_list_gets_no_note_and_no_question(club in clubs()) {
        let notes = if matches!(club.shape, Shape::Column) { vec!["header"] } else { vec![] };
        prop_assert_eq!(club.read(&club.clean()), Ok((club.entrants(), notes)));
    }

    #[test]
    fn a_spoiled_list_has_the_same_entrants_or_is_in_doubt(club in clubs(), way in 0..20_usize, at in any::<Index>()) {
        let rows = club.spoiled(way, 1 + at.index(club.people.len() - 1));
        match club.read(&rows) {
            Ok((entrants, _)) => prop_assert_eq!(entrants, club.entrants(), "{:?}", rows),
            // The file itself settles the other ways, so to refuse them all would not do.
            Err(code) => prop_assert!(code == "in-doubt" && [0, 1, 2, 3, 4, 5, 7, 10, 14, 15, 16, 18, 19].contains(&way), "{} {:?}", code, rows),
        }
    }
}
