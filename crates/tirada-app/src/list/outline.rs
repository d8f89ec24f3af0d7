//! Shows the sheets and columns of a list before any is chosen.

use itertools::Itertools;

use super::format::Format;
use super::table::Table;
use super::{
    ListInput, ListSource, Outline, OutlineColumn, columns, encoding, headings, separator, workbook,
};
use crate::Refusal;

const SAMPLE_VALUES: usize = 3;

pub(super) fn of(input: ListInput) -> Result<Outline, Refusal> {
    let ListSource::Bytes { name, bytes } = input.source else { return Ok(Outline::default()) };
    let input = ListInput {
        header: input.header,
        sheet: input.sheet,
        separator: input.separator,
        ..ListInput::default()
    };
    let (table, sheets) = match input.format(name.as_deref(), &bytes)? {
        Format::Workbook => workbook::survey(&bytes, input.sheet.as_deref())?,
        format @ (Format::Text | Format::Delimited) => {
            let text = encoding::decode(bytes, &mut Vec::new())?;
            if matches!(format, Format::Text)
                && input.separator.is_none()
                && !separator::looks_like_table(&text)
            {
                return Ok(Outline::default());
            }
            (separator::read(&text, &input)?, Vec::new())
        }
    };
    let header = header(&table, input.header);
    Ok(Outline { sheets, columns: filled_columns(&table, header), has_header: header.is_some() })
}

/// A lone column has no shape to tell its title by, so a draw only notes it. Here its heading can be offered.
fn header(table: &Table, said: Option<bool>) -> Option<usize> {
    let heads_names = |at: usize| table.row(at).cells().any(|(_, text)| headings::heads_names(text));
    let is_titled = table.len() > 2 && table.row(0).filled() == 1 && !heads_names(0) && heads_names(1);
    if is_titled && said != Some(false) { Some(1) } else { columns::unnamed_header(table, said) }
}

fn filled_columns(table: &Table, header: Option<usize>) -> Vec<OutlineColumn> {
    let mut samples = vec![Vec::new(); table.filled_columns().last().map_or(0, |last| last + 1)];
    for (column, text) in table.rows().skip(header.map_or(0, |at| at + 1)).flat_map(super::table::Row::cells)
    {
        if samples[column].len() < SAMPLE_VALUES {
            samples[column].push(text.to_string());
        }
    }
    // Folding each heading once keeps the widest table linear.
    let top = table.rows().take(header.map_or(0, |at| at + 1)).enumerate();
    let rivals =
        top.filter(|&(at, row)| Some(at) == header || row.filled() > 1).flat_map(|(_, row)| row.cells());
    let uses = rivals.counts_by(|(_, text)| headings::folded(text));
    let is_unambiguous =
        |text: &&str| headings::number(text).is_none() && uses.get(&headings::folded(text)) == Some(&1);
    let describe = |(column, sample): (usize, Vec<String>)| {
        let heading = header.map(|at| table.row(at).get(column).0).filter(|text| !text.is_empty());
        (heading.is_some() || !sample.is_empty()).then(|| OutlineColumn {
            choice: heading.filter(is_unambiguous).map_or_else(|| (column + 1).to_string(), String::from),
            heading: heading.map(String::from),
            sample,
        })
    };
    samples.into_iter().enumerate().filter_map(describe).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn input(name: Option<&str>, bytes: impl Into<Vec<u8>>) -> ListInput {
        let source = ListSource::Bytes { name: name.map(String::from), bytes: bytes.into() };
        ListInput { source, columns: vec!["ignored".into()], ..ListInput::default() }
    }

    /// Each column as `choice/heading/values`, after checking that its choice reads those values.
    fn shown(input: &ListInput) -> Vec<String> {
        let show = |OutlineColumn { choice, heading, sample }| {
            let mut chosen = ListInput { columns: vec![String::clone(&choice)], ..input.clone() };
            assert_eq!(
                Some(chosen.lines(&mut Vec::new()).unwrap().names.get(0)),
                sample.first().map(|text| &text[..])
            );
            format!("{choice}/{}/{}", heading.unwrap_or_default(), sample.join(" "))
        };
        input.clone().outline().unwrap().columns.into_iter().map(show).collect()
    }

    #[test]
    fn a_choice_is_a_heading_unless_that_is_in_doubt() {
        let table = "Rifa;;;\nNombre;x;X;1\nAna;a;b;c\nEva;d;e;f\nSol;g;h;i\nLuz;j;k;l";
        let expected = ["Nombre/Nombre/Ana Eva Sol", "2/x/a d g", "3/X/b e h", "4/1/c f i"];
        assert_eq!(shown(&input(Some("a.csv"), table)), expected);
        assert_eq!(shown(&input(Some("a.csv"), "Clase\nNombre\nAna")), ["Nombre/Nombre/Ana"]);
        assert_eq!(shown(&input(Some("a.csv"), "Car\nPhone\nBike")), ["1//Car Phone Bike"]);
    }

    #[test]
    fn a_header_can_be_forced_or_denied() {
        let with = |header, text| ListInput { header: Some(header), ..input(Some("a.csv"), text) };
        assert_eq!(shown(&with(true, "Quién\nAna")), ["Quién/Quién/Ana"]);
        assert_eq!(shown(&with(false, "Name\nAna")), ["1//Name Ana"]);
        assert!(with(true, "Quién\nAna").outline().unwrap().has_header);
        assert!(!with(true, "").outline().unwrap().has_header);
    }

    #[test]
    fn text_has_columns_only_if_it_looks_like_a_table() {
        assert_eq!(shown(&input(None, "Ana\t1\nEva\t2")), ["1//Ana Eva", "2//1 2"]);
        assert!(shown(&input(None, "Pérez, Luis\nRuiz, Ana")).is_empty());
        assert!(shown(&ListInput::default()).is_empty());
    }

    #[test]
    fn a_workbook_lists_its_filled_sheets_whichever_is_read() {
        use std::io::{Cursor, Write};

        let sheet = |name: &str, text: &str| {
            let row = format!("<table-row><table-cell><p>{text}</p></table-cell></table-row>");
            format!("<table name='{name}'>{row}{row}</table>")
        };
        let sheets = [sheet("A", ""), sheet("B", "Ana"), sheet("C", "Eva"), sheet("D", "Sol")].concat();
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file("content.xml", zip::write::SimpleFileOptions::default()).unwrap();
        write!(zip, "<d><spreadsheet>{sheets}</spreadsheet></d>").unwrap();
        let book = input(None, zip.finish().unwrap().into_inner());
        for (sheet, column) in [(None, "1//Ana Ana"), (Some("c".into()), "1//Eva Eva")] {
            let book = ListInput { sheet, ..book.clone() };
            assert_eq!(book.clone().outline().unwrap().sheets, ["B", "C", "D"]);
            assert_eq!(shown(&book), [column]);
        }
    }
}
