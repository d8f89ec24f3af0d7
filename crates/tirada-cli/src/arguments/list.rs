//! The flags that give a list, and the reading of its file or of standard input.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use tirada_app::{ListInput, ListSource, Refusal, Style, read_names, refusal, say};

use crate::files;

#[derive(Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(crate) struct List {
    #[arg(value_name = "OPTION", allow_negative_numbers = true)]
    pub(crate) options: Vec<String>,
    #[arg(long, help_heading = "list", value_name = "W", num_args = 1.., allow_negative_numbers = true)]
    pub(crate) weights: Vec<String>,
    #[arg(long, help_heading = "list", value_name = "FILE")]
    pub(crate) from: Option<PathBuf>,
    #[arg(long, help_heading = "list", value_name = "C")]
    column: Vec<String>,
    #[arg(long, help_heading = "list", value_name = "C")]
    weight_column: Option<String>,
    #[arg(long, help_heading = "list", value_name = "C")]
    id_column: Option<String>,
    #[arg(long, help_heading = "list")]
    header: bool,
    #[arg(long, help_heading = "list", conflicts_with = "header")]
    no_header: bool,
    #[arg(long, help_heading = "list", value_name = "SHEET")]
    sheet: Option<String>,
    #[arg(long, help_heading = "list", value_name = "NAME")]
    encoding: Option<String>,
    #[arg(long, help_heading = "list")]
    unique: bool,
    #[arg(long, help_heading = "list")]
    weights_in_names: bool,
    #[arg(long, help_heading = "list", conflicts_with_all = ["weights", "weight_column", "weights_in_names"])]
    equal: bool,
    #[arg(long, help_heading = "list")]
    trust_ids: bool,
    #[arg(long, help_heading = "choice", value_name = "TEST")]
    r#where: Vec<String>,
    #[arg(long, help_heading = "choice", value_name = "NAME", allow_negative_numbers = true)]
    except: Vec<String>,
    #[arg(long, help_heading = "choice", value_name = "FILE")]
    except_from: Vec<PathBuf>,
    #[arg(long, help_heading = "choice", value_name = "LINE", value_delimiter = ',')]
    keep: Vec<usize>,
    #[arg(long, help_heading = "choice")]
    as_is: bool,
    #[arg(long, help_heading = "choice", value_name = "C")]
    show_column: Vec<String>,
}

impl List {
    pub(crate) fn is_on_standard_input(&self) -> bool {
        self.options.is_empty() && self.from.as_deref().is_none_or(|path| path == Path::new("-"))
    }

    /// Reads the file or standard input, if the list is there.
    pub(crate) fn input(&self, style: Style) -> Result<ListInput, Refusal> {
        let except_any = files::read_each(&self.except_from, read_names)?.concat();
        Ok(ListInput {
            source: self.source(style)?,
            weights: self.weights.clone(),
            columns: self.column.clone(),
            weight_column: self.weight_column.clone(),
            id_column: self.id_column.clone(),
            header: (self.header || self.no_header).then_some(self.header),
            sheet: self.sheet.clone(),
            encoding: self.encoding.clone(),
            value_columns: Vec::new(),
            shown: None,
            unique: self.unique,
            show_columns: self.show_column.clone(),
            equal: self.equal,
            weights_in_names: self.weights_in_names,
            trust_ids: self.trust_ids,
            as_is: self.as_is,
            keep: self.keep.iter().copied().collect(),
            filters: self.r#where.clone(),
            except: self.except.clone(),
            except_any,
        })
    }

    fn source(&self, style: Style) -> Result<ListSource, Refusal> {
        let most = ListInput::MAX_BYTES as u64 + 1;
        if self.is_on_standard_input() {
            if io::stdin().is_terminal() {
                if let Some(refusal) = ListInput::names_among(&self.weights) {
                    return Err(refusal.into());
                }
                let keys = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                drop(writeln!(io::stderr(), "{}", say!(style, "list-prompt", keys = keys)));
            }
            return Ok(ListSource::Bytes { name: None, bytes: files::read_stdin(most)? });
        }
        match (&self.options[..], &self.from) {
            ([], Some(path)) => Ok(ListSource::Bytes {
                name: Some(path.to_string_lossy().into()),
                bytes: files::read_table(path)?,
            }),
            ([first, ..], Some(_)) => Err(refusal!("error-options-and-file", option = first)),
            ([only], None) if Path::new(only).metadata().is_ok_and(|found| !found.is_dir()) => {
                Err(refusal!("error-option-is-file", path = only).or_try(format!("--from={only}")))
            }
            (options, None) => Ok(ListSource::Options(options.into())),
        }
    }
}
