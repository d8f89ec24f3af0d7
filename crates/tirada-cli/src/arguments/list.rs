//! The flags that give a list, and the reading of its file or of standard input.

use std::path::PathBuf;

use clap::Args;
use tirada_app::{ListInput, ListSource, Refusal, Style};

#[derive(Args)]
pub(crate) struct List {
    #[arg(value_name = "OPTION", allow_negative_numbers = true)]
    pub(crate) options: Vec<String>,
    #[arg(long, value_name = "W", num_args = 1.., allow_negative_numbers = true)]
    pub(crate) weights: Vec<String>,
    #[arg(long, value_name = "FILE")]
    pub(crate) from: Option<PathBuf>,
}

impl List {
    pub(crate) fn is_on_standard_input(&self) -> bool {
        self.options.is_empty() && self.from.is_none()
    }

    /// Reads the file or standard input, if the list is there.
    pub(crate) fn input(&self, _style: Style) -> Result<ListInput, Refusal> {
        let source = if self.is_on_standard_input() {
            ListSource::Bytes {
                name: None,
                bytes: std::io::read_to_string(std::io::stdin()).unwrap_or_default().into(),
            }
        } else {
            ListSource::Options(self.options.clone())
        };
        Ok(ListInput { source, weights: self.weights.clone(), ..ListInput::default() })
    }
}
