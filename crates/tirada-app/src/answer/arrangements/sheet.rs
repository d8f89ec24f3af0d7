//! The sheet of a knockout, as a picture and as text: the entrants in a column, and a fork for each match.

use itertools::Itertools;

use crate::picture::{Look, Panel, Picture, Stroke, letters, padded, width, wrapped};

/// The most slots that fit down a sheet of A4.
const MOST_IN_PANEL: usize = 32;

const LONGEST_NAME: usize = 40;
const LONGEST_IN_PICTURE: usize = 28;

/// The height of a slot, and the width of a round, which leaves room to write its winners.
const SLOT: f32 = 27.0;
const ROUND: f32 = 88.0;

/// What stands in a slot, and whether it is an entrant.
pub(super) type Slot = (String, bool);

/// A sheet that is too tall comes in parts, each under what `part` calls it, and then one of their winners.
pub(super) fn picture(
    slots: &[Slot],
    title: String,
    in_words: Vec<String>,
    part: impl Fn(usize) -> [String; 2],
) -> Picture {
    if slots.len() <= MOST_IN_PANEL {
        return Picture { title, panels: vec![panel(slots, None)], in_words };
    }
    let (mut panels, mut winners) = (Vec::new(), Vec::new());
    for (slots, [heading, winner]) in slots.chunks(MOST_IN_PANEL).zip((1..).map(part)) {
        panels.push(panel(slots, Some(heading)));
        winners.push((winner, false));
    }
    panels.push(panel(&winners, None));
    Picture { title, panels, in_words }
}

fn panel(slots: &[Slot], heading: Option<String>) -> Panel {
    let names = slots.iter().map(|(name, _)| cut(name, LONGEST_IN_PICTURE)).collect_vec();
    let top = if heading.is_some() { SLOT } else { 0.0 };
    let mut panel = Panel { height: top + SLOT * slots.len() as f32 + 2.0, ..Panel::default() };
    panel.write(&Vec::from_iter(heading), (2.0, SLOT / 2.0), Look::Marked);
    let mut heights = (1..=slots.len()).map(|slot| top + SLOT * slot as f32).collect_vec();
    for ((name, (_, is_entrant)), y) in names.iter().zip(slots).zip(&heights) {
        panel.write(
            std::slice::from_ref(name),
            (2.0, y - 9.0),
            if *is_entrant { Look::Plain } else { Look::Faint },
        );
    }
    let (mut left, mut right) = (0.0, (width(&names) + 10.0).max(ROUND));
    while heights.len() > 1 {
        let fork = |&[upper, lower]: &[f32; 2]| {
            let points = vec![(left, upper), (right, upper), (right, lower), (left, lower)];
            panel.strokes.push(Stroke { points, look: Look::Plain });
            f32::midpoint(upper, lower)
        };
        heights = heights.as_chunks().0.iter().map(fork).collect();
        (left, right) = (right, right + ROUND);
    }
    panel.strokes.push(Stroke { points: vec![(left, heights[0]), (right, heights[0])], look: Look::Marked });
    Panel { width: right + 1.0, ..panel }
}

/// A line for each slot, and one between each two for the winner of the match that joins them.
pub(super) fn sketch(slots: &[Slot]) -> Vec<String> {
    let names = slots.iter().map(|(name, _)| cut(name, LONGEST_NAME) + " ").collect_vec();
    let (widest, rounds) = (letters(&names), slots.len().ilog2());
    let line = |line: usize| {
        let name = if line % 2 == 1 { padded(&names[line / 2], widest, "─") } else { " ".repeat(widest) };
        // Counted from 1, the winners of round r are on the odd multiples of 2^r.
        let stroke = |round: u32| match (line % (4 << round), 1 << round) {
            (at, step) if round == rounds => {
                if at == step {
                    "───"
                } else {
                    ""
                }
            }
            (at, step) if at == step => "──┐",
            (at, step) if at == 2 * step => "  ├",
            (at, step) if at == 3 * step => "──┘",
            (at, step) if (step..3 * step).contains(&at) => "  │",
            _ => "   ",
        };
        name + &(0..=rounds).map(stroke).join("")
    };
    (1..2 * slots.len()).map(line).collect()
}

fn cut(name: &str, most: usize) -> String {
    wrapped(name, most, 1).concat()
}
