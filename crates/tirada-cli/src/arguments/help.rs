//! Puts the words of `help.ftl` on the commands and flags.
//!
//! A command has `help-NAME`, `usage-NAME` and perhaps `examples-NAME`. A flag has `help-NAME-FLAG`, or else the
//! `help-arg-FLAG` that commands share. A flag's heading is `heading-HEADING`, and the name of its value
//! is `value-NAME` where it is a word.

use clap::builder::Str;
use clap::{Arg, Command, CommandFactory};
use tirada_app::{Message, Style};

use super::Cli;
use crate::render::WIDTH;
use crate::render::shell::Shell;

/// The text under a key, if there is one.
type Words<'a> = &'a dyn Fn(&str) -> Option<String>;

pub(crate) fn command(style: Style) -> Command {
    worded(Cli::command(), &|key| Some(Shell::here().examples(Message::of_help(key)?.text(style))))
}

fn needed(key: &str, words: Words) -> String {
    let text = words(key);
    debug_assert!(text.is_some(), "no message {key}");
    text.unwrap_or_default()
}

fn worded(command: Command, words: Words) -> Command {
    let name = command.get_name().to_string();
    let heading = *command.get_styles().get_header();
    let usage = needed("heading-usage", words);
    let examples = words(&format!("examples-{name}")).map(|examples| {
        let lines = textwrap::indent(&examples, "  ");
        format!("{heading}{}{heading:#}\n{lines}", needed("heading-examples", words))
    });
    examples
        .into_iter()
        .fold(command, Command::after_help)
        .about(needed(&format!("help-{name}"), words))
        .override_usage(needed(&format!("usage-{name}"), words))
        .help_template(format!(
            "{{about}}\n\n{heading}{usage}{heading:#} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .max_term_width(WIDTH)
        .subcommand_help_heading(needed("heading-commands", words))
        .mut_args(|flag| worded_flag(flag, &name, words))
        .mut_subcommands(|command| worded(command, words))
}

fn worded_flag(flag: Arg, command: &str, words: Words) -> Arg {
    let id = flag.get_id().as_str().replace('_', "-");
    let help =
        words(&format!("help-{command}-{id}")).unwrap_or_else(|| needed(&format!("help-arg-{id}"), words));
    let usual = if flag.is_positional() { "arguments" } else { "options" };
    let heading = needed(&format!("heading-{}", flag.get_help_heading().unwrap_or(usual)), words);
    let takes_values = flag.get_action().takes_values();
    let value_name = |name: &Str| {
        words(&format!("value-{}", name.to_lowercase().replace('.', "-"))).unwrap_or_else(|| name.to_string())
    };
    let names: Vec<String> = flag.get_value_names().unwrap_or_default().iter().map(value_name).collect();
    let flag = if takes_values { flag.value_names(names) } else { flag };
    flag.help(help).help_heading(heading).hide_possible_values(takes_values).hide_default_value(takes_values)
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_help_uses_every_message_of_its_catalogue_and_no_others() {
        let catalogue = include_str!("../../../tirada-app/locales/en/help.ftl");
        let starts = catalogue.lines().filter(|line| line.starts_with(char::is_alphabetic));
        let known: BTreeSet<&str> = starts.filter_map(|line| line.split(' ').next()).collect();
        let unused = RefCell::new(known.clone());
        // A message that is needed and missing fails in `needed`.
        worded(Cli::command(), &|key| {
            unused.borrow_mut().remove(key);
            known.contains(key).then(|| key.into())
        });
        assert_eq!(unused.into_inner(), BTreeSet::new());
    }
}
