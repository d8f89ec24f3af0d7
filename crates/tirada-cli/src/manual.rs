//! Shell completions and man pages, made from the same description as the help.

use std::fs;
use std::path::Path;

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;
use tirada_app::{Refusal, Style};

use crate::saving::Destination;
use crate::{arguments, files};

pub(crate) fn completions(shell: Shell, style: Style) -> Result<(), Refusal> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut arguments::command(style), "tirada", &mut script);
    files::to_stdout(|out| out.write_all(&script))
}

pub(crate) fn man_pages(folder: &Path, style: Style) -> Result<(), Refusal> {
    fs::create_dir_all(folder).map_err(|error| files::cannot_write(folder, &error))?;
    let mut command = arguments::command(style);
    command.build();
    save_pages(&command, folder)
}

fn save_pages(command: &Command, folder: &Path) -> Result<(), Refusal> {
    let page = Man::new(command.clone());
    Destination::new(&folder.join(page.get_filename()), true, [])?.save(|file| page.render(file))?;
    command.get_subcommands().try_for_each(|command| save_pages(command, folder))
}
