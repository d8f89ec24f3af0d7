//! Puts the catalogues' words on the commands and flags.
//!
//! A command has `help-NAME`, `usage-NAME` and perhaps `examples-NAME`. A flag has `help-NAME-FLAG`, or else the
//! `help-arg-FLAG` that commands share. A flag's heading is `heading-HEADING`, and the name of its value
//! is `value-NAME` where it is a word.

use clap::builder::Str;
use clap::{Arg, Command, CommandFactory};
use tirada_app::{Style, say};

use super::Cli;
use crate::render::WIDTH;

pub(crate) fn command(style: Style) -> Command {
    worded(Cli::command(), style)
}

fn worded(command: Command, style: Style) -> Command {
    let name = command.get_name().to_string();
    let heading = *command.get_styles().get_header();
    let usage = say!(style, "heading-usage");
    let examples = format!("examples-{name}");
    let examples = style.language.has(&examples).then(|| {
        let lines = textwrap::indent(&say!(style, examples), "  ");
        format!("{heading}{}{heading:#}\n{lines}", say!(style, "heading-examples"))
    });
    examples
        .into_iter()
        .fold(command, Command::after_help)
        .about(say!(style, format!("help-{name}")))
        .override_usage(say!(style, format!("usage-{name}")))
        .help_template(format!(
            "{{about}}\n\n{heading}{usage}{heading:#} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .max_term_width(WIDTH)
        .subcommand_help_heading(say!(style, "heading-commands"))
        .mut_args(|flag| worded_flag(flag, &name, style))
        .mut_subcommands(|command| worded(command, style))
}

fn worded_flag(flag: Arg, command: &str, style: Style) -> Arg {
    let id = flag.get_id().as_str().replace('_', "-");
    let own = format!("help-{command}-{id}");
    let key = if style.language.has(&own) { own } else { format!("help-arg-{id}") };
    let usual = if flag.is_positional() { "arguments" } else { "options" };
    let heading = say!(style, format!("heading-{}", flag.get_help_heading().unwrap_or(usual)));
    let takes_values = flag.get_action().takes_values();
    let value_name = |name: &Str| {
        let key = format!("value-{}", name.to_lowercase().replace('.', "-"));
        if style.language.has(&key) { say!(style, key) } else { name.to_string() }
    };
    let names: Vec<String> = flag.get_value_names().unwrap_or_default().iter().map(value_name).collect();
    let flag = if takes_values { flag.value_names(names) } else { flag };
    flag.help(say!(style, key))
        .help_heading(heading)
        .hide_possible_values(takes_values)
        .hide_default_value(takes_values)
}
