//! Penney's game in a terminal: choosing patterns, then game after game until the player quits.

use std::io::{self, IsTerminal};
use std::rc::Rc;
use std::thread;
use std::time::Duration;

use tirada_app::payload::{Bout, Payload};
use tirada_app::{Answer, PlayQuestion, Question, Refusal, refusal, say};

use crate::prompt::Keyboard;
use crate::render::aside;
use crate::session::Session;

/// Throws appear this far apart, or faster if a game would outlast the second time.
const PACE: Duration = Duration::from_millis(350);
const LONGEST_GAME: Duration = Duration::from_secs(5);

type Asked = (Rc<dyn Answer>, Bout);

pub(crate) fn run(session: &Session, mut question: PlayQuestion) -> Result<(), Refusal> {
    let style = session.style();
    let mut keyboard = Keyboard::open(false)?;
    let (mut answer, bout) = choose(session, &mut question, &mut keyboard)?;
    question.seed = Some(bout.seed);
    aside::say(&bout.intro);
    let mut more = 1;
    loop {
        let next = PlayQuestion { games: question.games.saturating_add(more), ..question.clone() };
        match ask(session, &next) {
            Ok((next_answer, bout)) => {
                show(&bout, more == 1);
                (answer, question) = (next_answer, next);
            }
            Err(refusal) if question.games == 0 => return Err(refusal),
            Err(refusal) => aside::say_beneath(&refusal.worded(style).text, false),
        }
        let mut replies = std::iter::from_fn(|| keyboard.ask(&say!(style, "play-again")));
        let Some(games) = replies.find_map(|reply| {
            if reply.is_empty() { Some(1) } else { reply.parse().ok().filter(|&games| games > 0) }
        }) else {
            aside::say("");
            return session.give(&*answer);
        };
        more = games;
    }
}

fn ask(session: &Session, question: &PlayQuestion) -> Result<Asked, Refusal> {
    let answer = session.answer(Question::Play(question.clone()))?;
    let Some(Payload::Bout(bout)) = answer.payload(session.style()) else {
        unreachable!("a match has a bout")
    };
    Ok((answer, bout))
}

/// Asks for the player's pattern if it was not given, until one will do.
fn choose(session: &Session, question: &mut PlayQuestion, keyboard: &mut Keyboard) -> Result<Asked, Refusal> {
    let style = session.style();
    if !question.patterns.is_empty() {
        return ask(session, question);
    }
    aside::say(&question.game.describe()?.text(style));
    if question.second {
        let (_, bout) = ask(session, question)?;
        aside::say(&bout.intro);
        question.opening = Some(bout.opening);
    }
    loop {
        question.patterns =
            vec![keyboard.ask(&say!(style, "your-pattern")).ok_or_else(|| refusal!("error-empty-pattern"))?];
        match ask(session, question) {
            Ok(asked) => return Ok(asked),
            Err(refusal) => aside::say_beneath(&refusal.worded(style).text, false),
        }
    }
}

fn show(bout: &Bout, throw_by_throw: bool) {
    aside::say("");
    if throw_by_throw {
        let pace = if io::stderr().is_terminal() {
            PACE.min(LONGEST_GAME / bout.throws.len().max(1) as u32)
        } else {
            Duration::ZERO
        };
        aside::unroll(bout, || thread::sleep(pace));
        aside::say_beneath(&bout.verdict, true);
    }
    aside::say_beneath(&bout.running, false);
    aside::say("");
}
