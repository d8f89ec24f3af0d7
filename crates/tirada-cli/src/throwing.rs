//! A draw with a real coin or die. Each reply asks the whole question again, with one throw more or one fewer.

use std::io;
use std::rc::Rc;

use tirada_app::payload::{Dialogue, Payload};
use tirada_app::report::Role;
use tirada_app::{Answer, DrawQuestion, Question, RealThrows, Refusal, refusal, say};

use crate::prompt::{Keyboard, is_one_of};
use crate::render::{self, aside};
use crate::session::Session;

pub(crate) fn run(session: &Session, question: &DrawQuestion, list_was_piped: bool) -> Result<(), Refusal> {
    let style = session.style();
    let ask = |throws: String| -> Result<(Rc<dyn Answer>, Dialogue), Refusal> {
        let real = question.real.clone().map(|real| RealThrows { throws, ..real });
        let answer = session.answer(Question::Draw(DrawQuestion { real, ..question.clone() }))?;
        let Some(Payload::Draw { dialogue: Some(dialogue), .. }) = answer.payload(style) else {
            unreachable!("a draw with real throws has a dialogue")
        };
        Ok((answer, dialogue))
    };
    let (mut answer, mut dialogue) = ask(String::new())?;
    if dialogue.ask.is_some() {
        let mut keyboard = Keyboard::open(list_was_piped)?;
        aside::say(&format!("{} {}", dialogue.intro, say!(style, "prompt-how")));
        let mut shown_stage = None;
        while let Some(prompt) = dialogue.ask.clone() {
            if shown_stage.replace(dialogue.stage) != Some(dialogue.stage) {
                show_combinations(&*answer, session);
            }
            let mut throws = dialogue.throws.clone();
            let reply = keyboard.ask(&prompt).ok_or_else(|| refusal!("error-abandoned"))?;
            if is_one_of(&reply, &["u", "undo", "d", "deshacer", "z"]) {
                let undone = throws.pop();
                aside::say(&undone.map_or_else(
                    || say!(style, "nothing-to-undo"),
                    |throw| say!(style, "undone", throw = throw),
                ));
            } else {
                throws.push(reply);
            }
            match ask(throws.join(" ")) {
                Ok((next_answer, next)) => {
                    for turn in next.turns.iter().skip(dialogue.turns.len()) {
                        aside::say_beneath(&format!("{} → {}", turn.throws, turn.meaning), turn.decisive);
                    }
                    next.status.iter().for_each(|status| aside::say_beneath(status, false));
                    (answer, dialogue) = (next_answer, next);
                }
                Err(refusal) => aside::say_beneath(&refusal.worded(style).text, false),
            }
        }
        aside::say("");
    }
    session.give(&*answer)
}

fn show_combinations(answer: &dyn Answer, session: &Session) {
    let mut report = answer.report(session.style());
    report.blocks.retain(|block| block.role == Role::Guide);
    if !report.blocks.is_empty() {
        aside::say("");
        drop(render::text::write(
            &report,
            session.style(),
            render::has_colour(&io::stderr()),
            &mut io::stderr(),
        ));
        aside::say("");
    }
}
