//! Shell completions and man pages, made from the same description as the help.

use std::fs;
use std::path::Path;

use clap_complete::Shell;
use tirada_app::{Refusal, Style};

use crate::{arguments, files};

pub(crate) fn completions(shell: Shell, style: Style) -> Result<(), Refusal> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut arguments::command(style), "tirada", &mut script);
    files::to_stdout(|out| out.write_all(&script))
}

pub(crate) fn man_pages(folder: &Path, style: Style) -> Result<(), Refusal> {
    fs::create_dir_all(folder)
        .and_then(|()| clap_mangen::generate_to(arguments::command(style), folder))
        .map_err(|error| files::cannot_write(folder, &error))
}
