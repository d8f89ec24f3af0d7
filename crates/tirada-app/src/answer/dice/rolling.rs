//! Rolling the dice, and showing each one.

use std::io::{self, Write};

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use tirada::internal::{analysis_of, syntax_of, together};
use tirada::question::{Piece, Played, Turn, Value};
use tirada::{Budget, Fate, Roll};

use super::data::{ValueJson, exact_json, value_field};
use super::has_fractions;
use super::notes::{fraction_kept, hints};
use super::question::Typed;
use super::solution::title;
use crate::answer::Answer;
use crate::answer::numerals::Numerals;
use crate::data::{Csv, text_field, write_json};
use crate::input;
use crate::message::Key;
use crate::note::Remark;
use crate::reading::reading;
use crate::refusal::Refusal;
use crate::report::{Body, Column, Note, Report, Role, Rows, Table, cells};
use crate::style::{Medium, Style};

/// The rolls, and the dice of one roll, that are shown without `all`.
const MOST_ROLLS: usize = 100;
const MOST_DICE: usize = 300;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
pub struct RollQuestion {
    pub roll: String,
    /// Values for inputs, each as `NAME=VALUE`.
    #[cfg_attr(test, ts(as = "Option<Vec<String>>"))]
    pub set: Vec<String>,
    pub times: Option<String>,
    pub seed: Option<String>,
    pub depth: Option<String>,
}

type Test = fn(&Piece) -> bool;

pub(crate) struct Rolls {
    /// One for each answer of the question, at each value of its sweeps.
    all: Vec<Thrown>,
    remarks: Vec<Remark>,
}

struct Thrown {
    roll: Roll,
    title: String,
    results: Vec<Played>,
}

impl RollQuestion {
    pub(crate) fn answer(self, budget: &mut Budget) -> Result<Rolls, Refusal> {
        let times = input::count(self.times.as_deref().unwrap_or("1"), 1, message!("what-rolls"))?;
        let question = Typed {
            texts: vec![self.roll],
            set: self.set,
            depth: self.depth,
            accuracy: tirada::Accuracy::default(),
        }
        .read()?
        .swap_remove(0);
        let mut coin = input::coin(self.seed.as_deref());
        let mut throw = |roll: &Roll| {
            let refusal = |error| Refusal::of_input(&error, question.text());
            let title = title(&question, roll);
            let results = match roll.play(times, &mut coin, budget) {
                Ok(results) => results,
                Err(error) => {
                    // A hand of cards or words has no total, but whoever deals one wants to see it.
                    let Some(sorted) = as_a_hand(roll, &error) else { return Err(refusal(error)) };
                    let results = sorted.play(times, &mut coin, budget).map_err(|_| refusal(error))?;
                    return Ok(Thrown { roll: sorted, title, results });
                }
            };
            Ok(Thrown { roll: roll.clone(), title, results })
        };
        let mut all = Vec::new();
        for answers in question.rolls().chunk_by(|a, b| a.swept() == b.swept()) {
            // An answer with a `given` of its own needs throws in which that holds.
            let sharing = answers.iter().filter(|answer| !syntax_of(answer).has_own_given()).collect_vec();
            let shared = (sharing.len() > 1).then(|| throw(&together(&sharing))).transpose()?;
            for answer in answers {
                let place = sharing.iter().position(|&one| std::ptr::eq(one, answer));
                let Some((shared, place)) = shared.as_ref().zip(place) else {
                    all.push(throw(answer)?);
                    continue;
                };
                // The throw that they share is shown under the last.
                let own = |played: &Played| {
                    let mut played = played.clone();
                    if let Value::Tuple(parts) = &played.value {
                        played.value = parts[place].clone();
                    }
                    if place + 1 < sharing.len() {
                        (played.pieces, played.turns, played.tries) = (Vec::new(), Vec::new(), 1);
                    }
                    played
                };
                all.push(Thrown {
                    roll: answer.clone(),
                    title: title(&question, answer),
                    results: shared.results.iter().map(own).collect(),
                });
            }
        }
        let fractional =
            all.iter().filter(|thrown| thrown.results.iter().any(|played| has_fractions(&played.value)));
        let kept = { fractional }.find_map(|thrown| fraction_kept(&question, &thrown.roll));
        Ok(Rolls { all, remarks: hints(&question).into_iter().chain(kept).collect() })
    }
}

/// The roll that shows the members of this one's answer, if that was refused for having no total.
fn as_a_hand(roll: &Roll, error: &tirada::Error) -> Option<Roll> {
    let (text, answer) = (roll.text(), syntax_of(roll).root.block().1.span.clone());
    let sorted = format!("{}sorted({}){}", &text[..answer.start], &text[answer.clone()], &text[answer.end..]);
    Roll::parse(&sorted).ok().filter(|_| error.kind().code() == "no-total")
}

/// `6 !4 (1) 2→3`, with a bar between terms.
fn written(roll: &Roll, dice: &[Piece], style: Style) -> String {
    let one = |die: &Piece| {
        let mark = if die.fate == Fate::Compounded {
            "+"
        } else if die.extra {
            "!"
        } else {
            ""
        };
        let shown = if is_a_chance(roll, die) {
            yes_or_no(&die.face, style)
        } else if let Some(card) = card(&die.face) {
            card
        } else if die.value == die.face {
            format!("{mark}{}", Numerals::single(&die.face, style))
        } else {
            format!("{mark}{}→{}", die.face, die.value)
        };
        match die.fate {
            Fate::Dropped => format!("({shown})"),
            Fate::Rerolled => format!("{shown}↻"),
            Fate::Kept | Fate::Compounded => shown,
            _ => format!("{shown}?"),
        }
    };
    let shown = if style.all { dice.len() } else { dice.len().min(MOST_DICE) };
    let terms =
        dice[..shown].chunk_by(|a, b| a.term == b.term && (a.throw == b.throw || b.extra)).map(|term| {
            let all = term.iter().map(one).collect_vec();
            all.join(if all.iter().any(|one| one.contains(char::is_whitespace)) { ", " } else { " " })
        });
    terms.chain((shown < dice.len()).then(|| say!(style, "and-more", count = dice.len() - shown))).join(" | ")
}

/// `Q♠` or `12 de oros`, if it is a card of the French pack or of the Spanish.
fn card(face: &Value) -> Option<String> {
    let Value::Tuple(parts) = face else { return None };
    let [Value::Number(rank @ 1..=13), Value::Word(suit)] = &parts[..] else { return None };
    let sign = match suit.to_lowercase().as_str() {
        "clubs" => '♣',
        "diamonds" => '♦',
        "hearts" => '♥',
        "spades" => '♠',
        "oros" | "copas" | "espadas" | "bastos" => return Some(format!("{rank}\u{a0}de\u{a0}{suit}")),
        _ => return None,
    };
    let letter = [(1, 'A'), (11, 'J'), (12, 'Q'), (13, 'K')].into_iter().find(|(number, _)| number == rank);
    Some(letter.map_or_else(|| format!("{rank}{sign}"), |(_, letter)| format!("{letter}{sign}")))
}

/// Every other piece is asked for by dice or by a `draw`.
fn is_a_chance(roll: &Roll, piece: &Piece) -> bool {
    roll.text()[piece.term.clone()]
        .get(.."chance".len())
        .is_some_and(|word| word.eq_ignore_ascii_case("chance"))
}

pub(super) fn yes_or_no(value: &Value, style: Style) -> String {
    say!(style, if value.as_number() == Some(0) { key!("rolled-no") } else { key!("rolled-yes") })
}

impl Thrown {
    fn is_test(&self) -> bool {
        analysis_of(&self.roll).is_test(&syntax_of(&self.roll).root)
    }

    fn result(&self, played: &Played, style: Style) -> String {
        let cards =
            if let Value::Tuple(members) = &played.value { members.iter().map(card).collect() } else { None };
        match cards.filter(|cards: &Vec<String>| !cards.is_empty()) {
            Some(cards) => cards.join(", "),
            None if self.is_test() => yes_or_no(&played.value, style),
            None => card(&played.value).unwrap_or_else(|| Numerals::single(&played.value, style)),
        }
    }

    fn legend(&self, style: Style) -> String {
        let marks: [(Key, Test); 5] = [
            (key!("legend-dropped"), |die| die.fate == Fate::Dropped),
            (key!("legend-rerolled"), |die| die.fate == Fate::Rerolled),
            (key!("legend-extra"), |die| die.extra && die.fate != Fate::Compounded),
            (key!("legend-compounded"), |die| die.fate == Fate::Compounded),
            (key!("legend-changed"), |die| die.face != die.value),
        ];
        let is_used =
            |test: Test| self.results.iter().take(MOST_ROLLS).flat_map(|rolled| &rolled.pieces).any(test);
        marks.into_iter().filter(|&(_, test)| is_used(test)).map(|(key, _)| say!(style, key)).join(" ")
    }

    /// A call, or what was chosen.
    fn turn(&self, turn: &Turn) -> String {
        if turn.text.is_empty() {
            self.roll.text()[turn.term.clone()].split_whitespace().join(" ")
        } else {
            turn.text.clone()
        }
    }

    /// A whole game: each step, and what was thrown in it.
    fn steps(&self, game: &Played, style: Style) -> Vec<Body<'static>> {
        let shown = if style.all { game.turns.len() } else { game.turns.len().min(MOST_ROLLS) };
        let start = |place: usize| game.turns.get(place).map_or(game.pieces.len(), |turn| turn.first_piece);
        let thrown = |pieces: std::ops::Range<usize>| written(&self.roll, &game.pieces[pieces], style);
        let row = |(place, turn): (usize, &Turn)| {
            let step = if turn.is_choice {
                say!(style, "step-chosen", option = self.turn(turn))
            } else {
                self.turn(turn)
            };
            cells([step, thrown(start(place)..start(place + 1))])
        };
        let first = (start(0) > 0).then(|| cells([say!(style, "step-first"), thrown(0..start(0))]));
        let rows = first.into_iter().chain(game.turns[..shown].iter().enumerate().map(row)).collect_vec();
        let columns = [key!("step"), key!("pieces-shown")].map(|key| Column::of_text(say!(style, key)));
        let cut = [
            say!(style, "first-rows-shown", shown = shown, count = game.turns.len()),
            say!(style, "all-lists-every-row"),
        ];
        let cut = (shown < game.turns.len()).then(|| Body::Caption(cut.join(" ").trim().into()));
        [Body::Table(Table { columns: columns.into(), rows: rows.into() })].into_iter().chain(cut).collect()
    }

    fn add<'a>(&'a self, report: &mut Report<'a>, is_first: bool, style: Style) {
        let shown = if style.all { self.results.len() } else { self.results.len().min(MOST_ROLLS) };
        let values = self
            .results
            .iter()
            .take(12)
            .map(|rolled| self.result(rolled, style))
            .chain((self.results.len() > 12).then(|| "…".into()));
        // A semicolon parts numbers that have decimal commas.
        let values = values.collect_vec();
        let joint =
            if values.iter().any(|value| value.contains(',') && !value.contains(' ')) { "; " } else { ", " };
        let headline = Body::Headline { question: self.title.clone(), answer: values.join(joint) };
        report.push(if is_first { Role::Lead } else { Role::Main }, headline);
        if is_first {
            report.extend(Role::Reading, reading(&self.roll, style).into_iter().map(Body::Caption));
        }
        if let [only] = &self.results[..]
            && !only.turns.is_empty()
        {
            report.extend(Role::Main, self.steps(only, style));
        } else if let [only] = &self.results[..] {
            report.extend(
                Role::Main,
                (!only.pieces.is_empty()).then(|| Body::Text(written(&self.roll, &only.pieces, style))),
            );
            report.extend(
                Role::Main,
                (only.tries > 1).then(|| Body::Caption(say!(style, "took-tries", count = only.tries))),
            );
        } else {
            let row = move |rolled: &Played| {
                cells([self.result(rolled, style), written(&self.roll, &rolled.pieces, style)])
            };
            let first = &self.results[..shown];
            let are_totals = !self.is_test() && first.iter().all(|played| played.value.is_number());
            let are_dice = first
                .iter()
                .flat_map(|played| &played.pieces)
                .all(|piece| piece.face.is_number() && !is_a_chance(&self.roll, piece));
            let columns = vec![
                Column {
                    heading: say!(style, if are_totals { key!("total") } else { key!("result") }),
                    figures: are_totals,
                },
                Column::of_text(say!(
                    style,
                    if are_dice { key!("dice-shown") } else { key!("pieces-shown") }
                )),
            ];
            report.push(
                Role::Main,
                Body::Table(Table {
                    columns,
                    rows: Rows::new(move || self.results[..shown].iter().map(row)),
                }),
            );
        }
        let cut = (shown < self.results.len())
            .then(|| say!(style, "first-rows-shown", shown = shown, count = self.results.len()));
        let hint =
            (cut.is_some() && style.medium == Medium::Text).then(|| say!(style, "all-lists-every-row"));
        let caption = [self.legend(style)].into_iter().chain(cut).chain(hint).join(" ");
        report.extend(Role::Main, (!caption.is_empty()).then(|| Body::Caption(caption.trim().into())));
    }
}

impl Answer for Rolls {
    fn report(&self, style: Style) -> Report<'_> {
        let mut report = Report::default();
        self.all.iter().enumerate().for_each(|(place, thrown)| thrown.add(&mut report, place == 0, style));
        report
    }

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Json<'a> {
            results: Rows<'a, ResultJson<'a>>,
        }
        #[derive(Serialize)]
        struct ResultJson<'a> {
            #[serde(skip_serializing_if = "Option::is_none")]
            roll: Option<&'a str>,
            value: ValueJson,
            #[serde(skip_serializing_if = "Option::is_none")]
            exact: Option<serde_json::Value>,
            dice: Vec<DieJson<'a>>,
            #[serde(skip_serializing_if = "Vec::is_empty")]
            steps: Vec<StepJson>,
        }
        #[derive(Serialize)]
        struct StepJson {
            text: String,
            is_choice: bool,
            first_die: usize,
        }
        #[derive(Serialize)]
        struct DieJson<'a> {
            term: &'a str,
            face: ValueJson,
            value: ValueJson,
            fate: &'static str,
            extra: bool,
        }
        fn die<'a>(roll: &'a Roll, die: &Piece) -> DieJson<'a> {
            let fate = match die.fate {
                Fate::Dropped => "dropped",
                Fate::Rerolled => "rerolled",
                Fate::Compounded => "compounded",
                Fate::Kept => "kept",
                _ => "unknown",
            };
            DieJson {
                term: &roll.text()[die.term.clone()],
                face: ValueJson(die.face.clone()),
                value: ValueJson(die.value.clone()),
                fate,
                extra: die.extra,
            }
        }
        let results = || {
            self.all.iter().flat_map(|thrown| {
                thrown.results.iter().map(|played| ResultJson {
                    roll: (self.all.len() > 1).then_some(&thrown.title),
                    value: ValueJson(played.value.clone()),
                    exact: exact_json(&played.value),
                    dice: played.pieces.iter().map(|piece| die(&thrown.roll, piece)).collect(),
                    steps: played
                        .turns
                        .iter()
                        .map(|turn| StepJson {
                            text: thrown.turn(turn),
                            is_choice: turn.is_choice,
                            first_die: turn.first_piece,
                        })
                        .collect(),
                })
            })
        };
        write_json(out, Json { results: Rows::new(results) }, notes)
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        // Several rolls need a column to tell them apart.
        let columns = if self.all.len() > 1 { 3 } else { 2 };
        let mut csv = Csv::new(out, &["number", "value", "roll"][..columns])?;
        for Thrown { title, results, .. } in &self.all {
            for (played, number) in results.iter().zip(1u64..) {
                csv.row(&[number.to_string(), value_field(&played.value), text_field(title)][..columns])?;
            }
        }
        csv.finish()
    }

    fn remarks(&self) -> &[Remark] {
        &self.remarks
    }
}
