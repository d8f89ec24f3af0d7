//! The `tirada` command: arguments in, a report or data out.
//!
//! It is a library so that the Python package can hold the same command. Any release may change it; programs should
//! use the `tirada` crate.

// Clippy then names each match that a new variant would fall through, even where an enum is `non_exhaustive`.
#![warn(clippy::wildcard_enum_match_arm)]

mod arguments;
mod drawing;
mod files;
mod lock;
mod manual;
mod playing;
mod prompt;
mod publishing;
mod render;
mod saving;
mod session;
mod signals;
mod system;
mod throwing;
mod watch;

use std::ffi::OsString;

use tirada::internal::with_stack;
use tirada_app::{Example, Examples, Language, Question, Refusal, Style, say};

use crate::arguments::penney::Penney;
pub use crate::arguments::time::clock;
use crate::arguments::{Cli, Command, Parsed};
use crate::render::shell::Shell;
pub use crate::render::svg::{draw as svg, of_report as svg_of_report};
pub use crate::render::text::write as write_text;
use crate::session::{Session, plot};

/// Runs the command that some words spell, the first of them being the program, and gives its exit status.
pub fn command(words: &[OsString]) -> u8 {
    let first_look = arguments::first_look(words);
    let style = Style { language: first_look.language, ..Style::default() };
    // Windows gives a program one megabyte of stack.
    let outcome = with_stack(|| match arguments::parse(words, style)? {
        Parsed::Run(cli) => run(*cli, style),
        Parsed::Print(text) => files::to_stdout(|out| out.write_all(text.as_bytes())),
    });
    match outcome {
        Ok(()) => 0,
        Err(refusal) => {
            render::aside::print_refusal(&refusal, style, first_look.json);
            refusal.status as u8
        }
    }
}

fn run(cli: Cli, style: Style) -> Result<(), Refusal> {
    let session = Session::new(&cli.output, style);
    match cli.command {
        None => files::to_stdout(|out| writeln!(out, "{}", welcome(style))),
        Some(Command::Dice(dice)) => session.ask_and_save(
            Question::Dice(dice.question(session.language_of_examples())?),
            plot(dice.show.plot.as_deref(), dice.file.from.as_deref())?,
            session::strategy(dice.strategy.as_deref(), dice.file.from.as_deref())?,
        ),
        Some(Command::Roll(roll)) => {
            session.ask(Question::Roll(roll.question(session.language_of_examples())?), None)
        }
        Some(Command::Examples(examples)) => match examples.text {
            Some(name) => {
                let text = Example::named(&name)?.text(style.language);
                files::to_stdout(|out| writeln!(out, "{text}"))
            }
            None => session.give(&Examples::found_by(examples.search.join(" "))?),
        },
        Some(Command::Anydice(program)) => {
            let plot = plot(program.show.plot.as_deref(), Some(&program.file))?;
            session.ask(Question::Anydice(program.question()?), plot)
        }
        Some(Command::Pick(pick)) => drawing::pick(&session, &pick),
        Some(Command::Shuffle(shuffle)) => drawing::draw(&session, shuffle.question(style)?, &shuffle.draw),
        Some(Command::Teams(teams)) => drawing::teams(&session, &teams),
        Some(Command::Santa(santa)) => drawing::santa(&session, &santa),
        Some(Command::Assign(assign)) => session.ask(assign.question(style)?, None),
        Some(Command::Bracket(bracket)) => {
            let plot = plot(bracket.plot.as_deref(), bracket.list.from.as_deref())?;
            session.ask(bracket.question(style)?, plot)
        }
        Some(Command::League(league)) => session.ask(league.question(style)?, None),
        Some(Command::Plan(plan)) => {
            let plot = plot(plan.plot.as_deref(), plan.list.from.as_deref())?;
            session.ask(Question::Plan(plan.question(style)?), plot)
        }
        Some(Command::Shortcut(shortcut)) => {
            session.ask(Question::Shortcut(shortcut.question()), plot(shortcut.plot.as_deref(), None)?)
        }
        Some(Command::Flip(flip)) => session.ask(Question::Flip(flip.question()), None),
        Some(Command::Announce(announce)) => publishing::announce(&session, &announce),
        Some(Command::Reveal(reveal)) => publishing::reveal(&session, &reveal),
        Some(Command::Verify(verify)) => {
            session.ask(Question::Verify(verify.question(session.style())?), None)
        }
        Some(Command::Rfc3797(selection)) => session.ask(Question::Rfc3797(selection.question(style)?), None),
        Some(Command::Penney(penney)) => run_penney(&session, penney),
        Some(Command::List(list)) => session.ask(list.question(style)?, None),
        Some(Command::Completions { shell }) => manual::completions(shell, style),
        Some(Command::Man { folder }) => manual::man_pages(&folder, style),
    }
}

fn run_penney(session: &Session, penney: Penney) -> Result<(), Refusal> {
    match penney {
        Penney::Odds(mut odds) => {
            let path = odds.plot.take();
            session.ask(Question::Odds(odds.into()), plot(path.as_deref(), None)?)
        }
        Penney::Reply(reply) => session.ask(Question::Reply(reply.into()), None),
        Penney::Opening(opening) => session.ask(Question::Opening(opening.into()), None),
        Penney::Table(table) => session.ask(Question::Table(table.into()), None),
        Penney::Play(play) => playing::run(session, play.into()),
    }
}

/// What `tirada` alone prints. It ends by offering each other language, in that language.
fn welcome(style: Style) -> String {
    let others = Language::ALL.iter().filter(|&&language| language != style.language);
    let offers: Vec<String> = others
        .map(|&language| say!(Style { language, ..style }, "in-this-language", tag = language.tag()))
        .collect();
    Shell::here().examples(say!(style, "welcome", languages = offers.join(". ")))
}
