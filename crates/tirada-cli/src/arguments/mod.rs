//! The commands and their flags. Their help is in the catalogues, under the names that `help` gives.

pub(crate) mod arrangements;
mod dice;
pub(crate) mod draws;
mod help;
mod list;
mod mistakes;
pub(crate) mod penney;
mod places;
pub(crate) mod public;
pub(crate) mod time;
mod values;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::error::ErrorKind;
use clap::{ArgAction, Args, FromArgMatches, Parser, Subcommand, ValueEnum};
use tirada_app::{Language, MAX_DIGITS, Refusal, Simulation, Style};

pub(crate) use help::command;

use crate::render;

#[derive(Parser)]
#[command(name = "tirada", bin_name = "tirada", version)]
#[command(disable_help_flag = true, disable_version_flag = true, disable_help_subcommand = true)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) output: Output,
    #[arg(short = 'V', long, action = ArgAction::Version, help_heading = "output")]
    version: (),
}

#[derive(Subcommand)]
pub(crate) enum Command {
    #[command(visible_alias = "odds")]
    Dice(dice::Dice),
    Roll(dice::Roll),
    Examples(dice::Examples),
    Anydice(dice::Anydice),
    Pick(arrangements::Pick),
    Shuffle(arrangements::Shuffle),
    Teams(arrangements::Teams),
    Santa(arrangements::Santa),
    Assign(places::Assign),
    Bracket(places::Bracket),
    League(places::League),
    List(arrangements::Entries),
    Plan(draws::Plan),
    Shortcut(draws::Shortcut),
    Flip(draws::Flip),
    Announce(public::Announce),
    Reveal(public::Reveal),
    Verify(public::Verify),
    Rfc3797(public::Rfc3797),
    #[command(subcommand, arg_required_else_help = false)]
    Penney(penney::Penney),
    Completions {
        #[arg(value_name = "SHELL")]
        shell: clap_complete::Shell,
    },
    Man {
        #[arg(value_name = "FOLDER")]
        folder: PathBuf,
    },
}

#[derive(Args)]
#[command(next_help_heading = "output")]
pub(crate) struct Output {
    #[arg(long, global = true, value_parser = tags(), ignore_case = true, value_name = tags().join("|"))]
    lang: Option<String>,
    #[arg(long, global = true, default_value = "text", ignore_case = true)]
    pub(crate) format: Format,
    #[arg(long, global = true, conflicts_with = "format")]
    pub(crate) json: bool,
    #[arg(long, global = true, value_name = "N", value_parser = values::whole(0, MAX_DIGITS))]
    pub(crate) digits: Option<usize>,
    #[arg(long, global = true)]
    pub(crate) all: bool,
    #[arg(long, global = true, value_name = "SECONDS", default_value = "60", value_parser = values::seconds)]
    pub(crate) time_limit: Duration,
    #[arg(short, long, global = true, action = ArgAction::Help)]
    help: (),
}

#[derive(Args)]
#[group(id = "simulation")]
struct Simulate {
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    simulate: Option<String>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, requires = "simulate")]
    seed: Option<String>,
}

impl Simulate {
    fn request(&self) -> Simulation {
        Simulation { simulate: self.simulate.clone(), seed: self.seed.clone() }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    Text,
    Json,
    Csv,
    Markdown,
}

pub(crate) enum Parsed {
    Run(Box<Cli>),
    /// Help, or the version.
    Print(String),
}

/// What must be known before the arguments are parsed, to word their help and their mistakes.
pub(crate) struct FirstLook {
    pub(crate) language: Language,
    pub(crate) json: bool,
}

pub(crate) fn first_look(words: &[OsString]) -> FirstLook {
    let words: Vec<&str> =
        words.iter().filter_map(|word| word.to_str()).take_while(|&word| word != "--").collect();
    let value_of = |flag: &str| {
        let joined = words.iter().find_map(|word| word.strip_prefix(flag)?.strip_prefix('='));
        joined.or_else(|| words.windows(2).find(|pair| pair[0] == flag).map(|pair| pair[1]))
    };
    FirstLook {
        language: value_of("--lang").and_then(Language::of_tag).unwrap_or_else(usual_language),
        json: words.contains(&"--json")
            || value_of("--format").is_some_and(|name| name.eq_ignore_ascii_case("json")),
    }
}

fn tags() -> Vec<&'static str> {
    Language::ALL.iter().map(|language| language.tag()).collect()
}

fn usual_language() -> Language {
    let variables = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
    let tag = variables.into_iter().find(|tag| !tag.is_empty()).or_else(sys_locale::get_locale);
    tag.as_deref().and_then(Language::of_tag).unwrap_or_default()
}

pub(crate) fn parse(words: &[OsString], style: Style) -> Result<Parsed, Refusal> {
    // `tirada help dice` is `tirada dice --help`.
    let words = match words {
        [program, help, topic @ ..] if help == "help" => {
            &[std::slice::from_ref(program), topic, &["--help".into()]].concat()
        }
        _ => words,
    };
    let parsed = command(style).try_get_matches_from(words);
    match parsed.and_then(|matches| Ok((Cli::from_arg_matches(&matches)?, matches))) {
        Ok((cli, matches)) => {
            mistakes::forgotten_quotes(&matches).map_or(Ok(Parsed::Run(Box::new(cli))), Err)
        }
        Err(error) if matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) => {
            let text = error.render();
            Ok(Parsed::Print(if render::has_colour(&std::io::stdout()) {
                text.ansi().to_string()
            } else {
                text.to_string()
            }))
        }
        Err(error) => Err(mistakes::refusal(&error, words)),
    }
}
