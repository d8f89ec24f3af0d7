//! Lists from files, read by the command line's own importer.

use std::collections::BTreeSet;

use pyo3::prelude::*;
use tirada_app::{ListInput, ListSource, Question, Refusal, Work, read_names};

use crate::work::{run, style};

/// The arguments of `read_list`, by their names.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
#[expect(clippy::struct_excessive_bools, reason = "each is an argument")]
pub(crate) struct Choices {
    column: Vec<String>,
    weight_column: Option<String>,
    id_column: Option<String>,
    show_column: Vec<String>,
    header: Option<bool>,
    sheet: Option<String>,
    encoding: Option<String>,
    r#where: Vec<String>,
    exclude: Vec<String>,
    exclude_from: Vec<(String, Vec<u8>)>,
    keep: BTreeSet<usize>,
    unique: bool,
    equal: bool,
    weights_in_names: bool,
    trust_ids: bool,
    as_is: bool,
}

/// What `tirada list --json` prints.
#[pyfunction]
pub(crate) fn read_list(
    py: Python,
    name: Option<String>,
    content: Vec<u8>,
    choices: Choices,
) -> PyResult<Vec<u8>> {
    let json = run(py, |budget| {
        let mut except_any = Vec::new();
        for (file, bytes) in choices.exclude_from {
            except_any.extend(read_names(&file, bytes).map_err(Refusal::from)?);
        }
        let list = ListInput {
            source: ListSource::Bytes { name, bytes: content },
            columns: choices.column,
            weight_column: choices.weight_column,
            id_column: choices.id_column,
            show_columns: choices.show_column,
            header: choices.header,
            sheet: choices.sheet,
            encoding: choices.encoding,
            filters: choices.r#where,
            except: choices.exclude,
            except_any,
            keep: choices.keep,
            unique: choices.unique,
            equal: choices.equal,
            weights_in_names: choices.weights_in_names,
            trust_ids: choices.trust_ids,
            as_is: choices.as_is,
            ..ListInput::default()
        };
        let (answer, mut json) = (Question::List(list).answer(&mut Work::new(budget))?, Vec::new());
        Ok(answer.write_json(&answer.notes(style()), &mut json).map(|()| json))
    })?;
    Ok(json?)
}

/// As the cells of a list are compared: without case, accents or spare spaces.
#[pyfunction]
pub(crate) fn folded(text: &str) -> String {
    tirada_app::folded(text)
}
