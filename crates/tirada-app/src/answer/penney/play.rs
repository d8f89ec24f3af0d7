//! A match of several games. Each question plays them all again from the match's seed, and shows the last.

use std::io::{self, Write};
use std::rc::Rc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use tirada::internal::{Played, Quotient, Shown, pattern_letters, play};
use tirada::{Count, Draw, Fraction, Score, Throws, Weights};

use super::odds::Odds;
use super::setting::{GameInput, Setting};
use crate::answer::Answer;
use crate::data::{Csv, Exact, text_field, write_json};
use crate::input;
use crate::message::Key;
use crate::payload::{Bout, Payload, Token};
use crate::refusal::Refusal;
use crate::report::{Body, Note, Report, Role, Table, cells};
use crate::style::Style;
use crate::work::{Slot, Work};

/// The computer opens with this length, unless the player's own pattern sets another.
const USUAL_LENGTH: usize = 3;

/// One pattern plays the computer, and two play each other. With `second` and no pattern, the computer only opens.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
pub struct PlayQuestion {
    pub patterns: Vec<String>,
    pub second: bool,
    /// What the computer has already said that it opens with.
    pub opening: Option<String>,
    /// A pattern that the player has in mind and has not yet given. The computer opens with one of its length, and with
    /// another if one is as good.
    pub in_mind: Option<String>,
    pub seed: Option<String>,
    pub games: u64,
    #[serde(flatten)]
    pub game: GameInput,
}

#[derive(Clone, Copy)]
enum Player {
    You,
    Computer,
    One,
    Two,
}

impl Player {
    fn name(self) -> Key {
        match self {
            Self::You => key!("player-you"),
            Self::Computer => key!("player-computer"),
            Self::One => key!("player-one"),
            Self::Two => key!("player-two"),
        }
    }

    /// What messages choose their words by.
    fn kind(self) -> &'static str {
        match self {
            Self::You => "you",
            Self::Computer => "computer",
            Self::One => "one",
            Self::Two => "two",
        }
    }
}

pub(crate) struct Match {
    setting: Setting,
    seed: String,
    players: [Player; 2],
    patterns: Vec<String>,
    games: u64,
    /// Missing until both have a pattern.
    score: Option<(Rc<Odds>, Rc<Played>)>,
}

impl PlayQuestion {
    pub(crate) fn answer(&self, work: &mut Work) -> Result<Match, Refusal> {
        let setting = self.game.read()?;
        let seed = self.seed.clone().map_or_else(input::fresh_seed, Ok)?;
        let mut patterns =
            self.patterns.iter().map(|text| setting.read(text)).collect::<Result<Vec<_>, _>>()?;
        let players = match &patterns[..] {
            [_, _] if !self.second => [Player::One, Player::Two],
            [opening] if !self.second => {
                let best = work.step(
                    Slot::Aside,
                    (setting.game.clone(), opening.clone()),
                    |(game, opening), budget| Ok(game.reply_within(&opening, budget)?),
                )?;
                patterns.push(best.replies[0].clone());
                [Player::You, Player::Computer]
            }
            [] | [_] if self.second => {
                patterns.insert(0, self.computers_opening(&setting, patterns.first(), &seed, work)?);
                [Player::Computer, Player::You]
            }
            _ => return Err(refusal!("error-play-patterns")),
        };
        let mut score = None;
        if patterns.len() == 2 {
            let odds = Odds::of(&setting.game, &patterns, work)?;
            let so_far = (setting.game.clone(), patterns.clone(), self.games, odds.mean(), seed.clone());
            let played = work.step(Slot::Trials, so_far, |(game, patterns, games, mean, seed), budget| {
                Ok(play(&game, &patterns, games, mean.as_ref(), &mut Throws::seeded(&seed), budget)?)
            })?;
            score = Some((odds, played));
        }
        Ok(Match { setting, seed, players, patterns, games: self.games, score })
    }

    fn computers_opening(
        &self,
        setting: &Setting,
        reply: Option<&String>,
        seed: &str,
        work: &mut Work,
    ) -> Result<String, Refusal> {
        let length_of = |pattern: &String| pattern_letters(&setting.game, pattern).len();
        let opening = if let Some(opening) = &self.opening {
            setting.read(opening)?
        } else {
            let in_mind = self.in_mind.as_deref().map(|text| setting.read(text)).transpose()?;
            let reply = reply.or(in_mind.as_ref());
            let wanted = (setting.game.clone(), reply.map_or(USUAL_LENGTH, length_of));
            let best = work.step(Slot::Aside, wanted, |(game, length), budget| {
                Ok(game.openings_within(length, budget)?)
            })?;
            let mut best = best.openings.clone();
            if best.len() > 1 {
                best.retain(|opening| Some(opening) != reply);
            }
            let mut coin = Throws::seeded(&format!("opening {seed}"));
            best.swap_remove(Draw::new(&Weights::equal(best.len() as u64)?, 1)?.run(&mut coin)?[0])
        };
        if reply.is_some_and(|reply| *reply == opening || length_of(reply) != length_of(&opening)) {
            return Err(refusal!("error-bad-reply", length = length_of(&opening)));
        }
        Ok(opening)
    }
}

impl Match {
    fn player(&self, i: usize, style: Style) -> String {
        format!("{} ({})", say!(style, self.players[i].name()), self.setting.shown(&self.patterns[i], style))
    }

    fn verdict(&self, played: &Played, style: Style) -> String {
        let verdict = played.last.winner.map_or_else(
            || say!(style, "game-tied"),
            |winner| {
                say!(
                    style,
                    "game-won",
                    player = self.players[winner].kind(),
                    pattern = self.setting.shown(&self.patterns[winner], style)
                )
            },
        );
        if !self.setting.is_cards() || self.setting.score == Score::First {
            return verdict;
        }
        let [first, second] = played.last.points;
        let key = if self.setting.score == Score::Cards {
            key!("points-in-cards")
        } else {
            key!("points-in-tricks")
        };
        format!("{verdict} {}", say!(style, key, most = first.max(second), least = first.min(second)))
    }
}

impl Answer for Match {
    fn report(&self, style: Style) -> Report<'_> {
        let Some((odds, played)) = &self.score else { return Report::default() };
        let row = |label: String, won: u64, chance: &Fraction| {
            let share = (self.games > 0)
                .then(|| style.percent(Quotient::new(&Count::from(won), &Count::from(self.games))));
            cells([label, won.to_string(), share.unwrap_or_default(), style.percent(chance)])
        };
        let mut rows =
            (0..2).map(|i| row(self.player(i, style), played.wins[i], &odds.wins[i])).collect_vec();
        rows.extend((!odds.tie.is_zero()).then(|| row(say!(style, "tie"), played.ties, &odds.tie)));
        let headings =
            vec![String::new(), say!(style, "games-won"), say!(style, "observed"), say!(style, "exact")];
        let mut report = Report::new(Body::Heading(say!(style, "score-after", count = self.games)));
        report.push(Role::Main, Body::Table(Table::of_figures(headings, rows)));
        report
    }

    fn payload(&self, style: Style) -> Option<Payload> {
        let opening = self.setting.shown(&self.patterns[0], style);
        let mut bout = Bout {
            seed: self.seed.clone(),
            opening: self.patterns[0].clone(),
            setting: self.setting.name.text(style),
            ..Bout::default()
        };
        let Some((odds, played)) = &self.score else {
            bout.intro = say!(style, "computer-opens", pattern = opening);
            return Some(Payload::Bout(bout));
        };
        bout.players = (0..2).map(|i| self.player(i, style)).collect();
        bout.names = self.players.iter().map(|player| say!(style, player.name())).collect();
        let (first, second) = (&bout.players[0], &bout.players[1]);
        bout.intro = say!(
            style,
            "match-intro",
            first = first,
            second = second,
            odds = style.odds(&odds.wins[0], &odds.wins[1])
        );
        if self.games > 0 {
            let token = |shown: &Shown| Token {
                text: self.setting.shown(&shown.letter, style),
                letter: shown.letter.clone(),
                completes: shown.completes,
                player: shown.player,
            };
            bout.throws = played.last.shown.iter().map(token).collect();
            bout.hidden = played.last.hidden;
            bout.verdict = self.verdict(played, style);
            let tally = |i: usize| format!("{}: {}", bout.names[i], played.wins[i]).replace(' ', "\u{a0}");
            let exact = odds.wins.iter().map(|wins| style.percent(wins)).join(", ");
            bout.tally = [tally(0), tally(1)].join(", ");
            bout.running = say!(style, "running-score", tally = &bout.tally, exact = exact);
        }
        Some(Payload::Bout(bout))
    }

    fn write_json(&self, notes: &[Note], out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Json<'a> {
            players: Vec<PlayerJson<'a>>,
            games: u64,
            games_tied: u64,
            tie: Exact<&'a Fraction>,
        }
        #[derive(Serialize)]
        struct PlayerJson<'a> {
            pattern: &'a str,
            wins: Exact<&'a Fraction>,
            games_won: u64,
        }
        let Some((odds, played)) = &self.score else { return Ok(()) };
        let player = |i: usize| PlayerJson {
            pattern: &self.patterns[i],
            wins: Exact(&odds.wins[i]),
            games_won: played.wins[i],
        };
        write_json(
            out,
            Json {
                players: (0..2).map(player).collect(),
                games: self.games,
                games_tied: played.ties,
                tie: Exact(&odds.tie),
            },
            notes,
        )
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let Some((odds, played)) = &self.score else { return Ok(()) };
        let mut csv = Csv::new(out, &["pattern", "wins", "games_won", "games"])?;
        for ((pattern, wins), won) in self.patterns.iter().zip(&odds.wins).zip(&played.wins) {
            csv.row([text_field(pattern), wins.to_string(), won.to_string(), self.games.to_string()])?;
        }
        csv.finish()
    }
}
