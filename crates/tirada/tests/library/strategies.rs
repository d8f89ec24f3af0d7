//! `best` and `worst` against trying every strategy of both players, on random games of three turns.

use dashu_ratio::RBig;
use itertools::Itertools;
use proptest::prelude::*;
use tirada::Roll;

use crate::{over, ratio, seeded};

const TURNS: usize = 3;

/// A token starts at 0. In each turn one of the players takes one of two dice, and the token moves on by its face.
#[derive(Debug)]
struct Game {
    /// By turn: whether the player wants the highest prize, and the faces of the two dice.
    turns: Vec<(bool, [Vec<usize>; 2])>,
    /// By the square where the token ends.
    prizes: Vec<i64>,
}

/// The bit of a strategy that holds the choice at some turn and square. Turn `t` has `2t + 1` squares.
fn bit(turn: usize, square: usize) -> usize {
    1 << (turn * turn + square)
}

impl Game {
    fn text(&self) -> String {
        let mut text = format!("let turn{TURNS}(s) = at(({}), s + 1);", self.prizes.iter().join(", "));
        for (turn, (is_best, dice)) in self.turns.iter().enumerate().rev() {
            let option =
                |faces: &Vec<usize>| format!("turn{}(s + d{{{}}})", turn + 1, faces.iter().join(", "));
            let (goal, options) =
                (if *is_best { "best" } else { "worst" }, dice.iter().map(option).join(", "));
            text = format!("{text} let turn{turn}(s) = {goal}({options});");
        }
        text + " turn0(0)"
    }

    fn mean(&self, strategy: usize, turn: usize, square: usize) -> RBig {
        let Some((_, dice)) = self.turns.get(turn) else { return self.prizes[square].into() };
        let faces = &dice[usize::from(strategy & bit(turn, square) != 0)];
        let after = faces.iter().map(|face| self.mean(strategy, turn + 1, square + face));
        after.fold(RBig::ZERO, |sum, mean| sum + mean) * over(1, faces.len() as i64)
    }

    fn strategies(&self, of_best: bool) -> impl Iterator<Item = usize> {
        let turns = (0..TURNS).filter(|&turn| self.turns[turn].0 == of_best);
        let own: usize = turns.flat_map(|turn| (0..=2 * turn).map(move |square| bit(turn, square))).sum();
        (0..bit(TURNS, 0)).filter(move |strategy| strategy & !own == 0)
    }
}

fn games() -> impl Strategy<Value = Game> {
    let die = || prop::collection::vec(0..=2_usize, 2..=3);
    let turns = prop::collection::vec((any::<bool>(), [die(), die()]), TURNS);
    (turns, prop::collection::vec(-9..=9_i64, 2 * TURNS + 1))
        .prop_map(|(turns, prizes)| Game { turns, prizes })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn best_play_is_the_best_of_all_strategies(game in games()) {
        let against_the_worst = |ours: usize| game.strategies(false).map(|theirs| game.mean(ours | theirs, 0, 0)).min();
        let value = game.strategies(true).filter_map(against_the_worst).max().unwrap();
        let odds = Roll::parse(&game.text()).unwrap().solve().unwrap();
        prop_assert_eq!(ratio(&odds.mean()), value, "{}", game.text());
    }
}
