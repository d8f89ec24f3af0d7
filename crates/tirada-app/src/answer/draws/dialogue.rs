//! A draw with real throws in words: what to expect, what each throw meant, and what to throw next.

use tirada::Fraction;
use tirada::internal::{Pending, Replay, unbent};

use super::tool::Tool;
use crate::list::Entrants;
use crate::payload::{Dialogue, Face, Turn};
use crate::style::Style;

/// A die with more sides than this is typed, not chosen from buttons.
const MOST_BUTTONS: u32 = 20;

/// A fair coin gives an unequal pair in half of its pairs, and a bent one in fewer.
const FLIPS_PER_UNBENT: f64 = 4.0;

pub(super) struct Thrown {
    pub(super) tool: Tool,
    pub(super) faces: Vec<u32>,
    pub(super) used: usize,
    /// About how many fair throws the whole draw takes.
    pub(super) usual: f64,
    pub(super) bent: bool,
    pub(super) optimal: bool,
}

impl Thrown {
    pub(super) fn dialogue(&self, replay: &Replay, names: &Entrants, style: Style) -> Dialogue {
        let (tool, sides) = (self.tool.kind(), self.tool.sides());
        let usual = self.usual * if self.bent { FLIPS_PER_UNBENT } else { 1.0 };
        let usual = style.ratio(&format!("{usual:.2}").parse::<Fraction>().unwrap_or_default());
        let face = |face: u32| Face {
            value: self.tool.written(&[face], style),
            label: if self.tool == Tool::Coin {
                say!(style, [key!("heads"), key!("tails")][face as usize - 1])
            } else {
                face.to_string()
            },
        };
        Dialogue {
            intro: say!(
                style,
                if self.bent { key!("expect-bent-flips") } else { key!("expect-throws") },
                tool = tool,
                usual = usual
            ),
            throws: self.faces.iter().map(|&face| self.tool.written(&[face], style)).collect(),
            turns: self.turns(replay, names, style),
            stage: replay.drawn.len(),
            status: replay.pending.as_ref().and_then(|pending| self.status(pending, names, style)),
            ask: replay.pending.as_ref().map(|_| {
                say!(style, "ask-throw", tool = tool, number = self.faces.len() + 1, sides = u64::from(sides))
            }),
            faces: if sides <= MOST_BUTTONS { (1..=sides).map(face).collect() } else { Vec::new() },
        }
    }

    /// The finished rounds, each after the pairs of a bent coin that made it.
    fn turns(&self, replay: &Replay, names: &Entrants, style: Style) -> Vec<Turn> {
        let read = if replay.pending.is_some() { self.faces.len() } else { self.used };
        let pairs = self.faces[..if self.bent { read } else { 0 }].chunks_exact(2).zip((2..).step_by(2));
        let pairs = pairs.map(|(pair, made)| {
            let fair = unbent(pair[0], pair[1]);
            let meaning = match fair {
                Some(face) => say!(style, "pair-counts-as", face = self.tool.written(&[face], style)),
                None => say!(style, "pair-discarded"),
            };
            (
                made,
                Turn {
                    throws: self.tool.written(pair, style),
                    meaning,
                    struck: fair.is_none(),
                    decisive: false,
                },
            )
        });
        let rounds = replay.steps.iter().map(|step| {
            let meaning = match step.entry {
                Some(entry) => names.get(entry).into(),
                None => say!(style, "throw-again", tool = self.tool.kind()),
            };
            let throws = if step.faces.is_empty() {
                say!(style, "last-one-left")
            } else {
                self.tool.written(&step.faces, style)
            };
            (
                step.made,
                Turn { throws, meaning, struck: step.entry.is_none(), decisive: step.entry.is_some() },
            )
        });
        let mut turns: Vec<(u64, Turn)> = pairs.chain(rounds).collect();
        turns.sort_by_key(|&(made, _)| made);
        turns.into_iter().map(|(_, turn)| turn).collect()
    }

    /// What the throws of an unfinished round have settled.
    fn status(&self, pending: &Pending, names: &Entrants, style: Style) -> Option<String> {
        if self.bent && self.faces.len() % 2 == 1 {
            return Some(say!(style, "pair-half-done"));
        }
        let throws = Some(self.tool.written(&pending.faces, style)).filter(|throws| !throws.is_empty())?;
        let again = if pending.may_repeat { "yes" } else { "no" };
        Some(
            match pending.within.map(|(first, last)| {
                (names.get(first).into_owned(), names.get(last).into_owned(), last - first)
            }) {
                _ if self.optimal => say!(style, "so-far-open", throws = throws),
                None => say!(style, "so-far-again", throws = throws),
                Some((first, _, 0)) => {
                    say!(style, "so-far-one", throws = throws, first = first, again = again)
                }
                Some((first, last, 1)) => {
                    say!(style, "so-far-two", throws = throws, first = first, last = last, again = again)
                }
                Some((first, last, _)) => {
                    say!(style, "so-far-some", throws = throws, first = first, last = last, again = again)
                }
            },
        )
    }
}
