//! Recognises the headers of columns: those that were asked for, and the usual ones.

use std::sync::LazyLock;

use hashbrown::HashSet;
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::table::{Row, Table};
use crate::text::{folded, is_among, words};

/// How far down a header is looked for, in filled rows.
pub(crate) const TITLE_ROWS: usize = 50;

/// No usual heading is longer than this.
const LONGEST: usize = 60;

/// A usual heading has one of these words, and no others but [`COMPANIONS`].
const HEADINGS: &str = "name names surname lastname firstname fullname username nombre nombres apellido apellidos \
    email emails mail correo correos timestamp temporal id dni weight weights peso pesos tickets boletos papeletas \
    participacion participaciones phone telefono";

/// In a later column these may be data, as in `Ana,Student`.
const FIRST_HEADINGS: &str = "participant participants participante participantes student students alumno alumna \
    alumnos alumnas estudiante estudiantes member members socio socios player players jugador jugadores person \
    persona personas entry entries option options opcion opciones usuario";

const COMPANIONS: &str = "full first last given family your address number e and of the completo completos primer \
    segundo tu su direccion electronico marca numero n nº num y de del la a as";

const WEIGHT_HEADINGS: &str = "weight weights peso pesos tickets boletos boletas papeletas participacion \
    participaciones entries entradas chances tiras cupones numeros rifas qty quantity cantidad";

/// A title seldom takes more rows than this.
pub(crate) const MOST_TITLES: usize = 3;

/// The columns of a row under a header. An exact match sets the others aside: `Año` is not `Ano`.
pub(crate) fn columns_under(row: Row, header: &str) -> Vec<usize> {
    let matching = |read: fn(&str) -> String| -> Vec<usize> {
        let wanted = read(header);
        row.texts().filter(|(_, text)| read(text) == wanted).map(|(column, _)| column).collect()
    };
    // `¿Pagado?` is found as `pagado`.
    let bare = |text: &str| folded(text).trim_matches(['¿', '?', ':', '*', ' ']).to_string();
    let readings: [fn(&str) -> String; 3] = [|text| text.nfc().collect(), folded, bare];
    readings.into_iter().map(matching).find(|columns| !columns.is_empty()).unwrap_or_default()
}

/// The first row that has all the headers. A title may repeat one, so a row of several cells goes first.
pub(crate) fn row_with(table: &Table, headers: &[&str]) -> Option<usize> {
    let has_all = |row: Row| headers.iter().all(|header| !columns_under(row, header).is_empty());
    table.rows().take(TITLE_ROWS).positions(has_all).min_by_key(|&at| table.row(at).filled() == 1)
}

/// The row of usual headings, if it is the first or has only titles above it.
pub(crate) fn usual_row(table: &Table, as_is: bool) -> Option<usize> {
    let is_usual = |at: usize| usual_in(table.row(at)).is_some();
    let heads_names = |at: usize| table.row(at).texts().any(|(_, text)| names_people(text));
    // A title may have a date beside it.
    let is_plainly_a_header = |at: usize| !as_is && heads_names(at) && !heads_names(0);
    // Rows are left out only on the evidence of their shape: a title is narrower than a header and than its data.
    let is_below_titles = |at: usize| {
        let width = table.row(at).filled().min(table.row(at + 1).filled());
        table
            .rows()
            .take(at)
            .all(|row| row.filled() < width && (row.filled() == 1 || usual_in(row).is_none()))
    };
    (1..table.len().saturating_sub(1).min(TITLE_ROWS))
        .find(|&at| is_below_titles(at) && is_usual(at) && !is_usual(at + 1))
        .or_else(|| {
            (1..table.len().saturating_sub(1))
                .take(MOST_TITLES)
                .find(|&at| is_plainly_a_header(at) && table.row(at).filled() > 1)
        })
        .or_else(|| (table.len() > 0 && is_usual(0)).then_some(0))
}

/// What a column of people holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Part {
    /// A whole name, or a given one.
    Name,
    Surname,
    /// A word such as `Member`, which may also head their numbers.
    Person,
}

/// What a text heads, if that is people. Other headings, such as `Phone` or `Tickets`, may be prizes.
pub(crate) fn part(text: &str) -> Option<Part> {
    let text = is_usual(text, true).then(|| folded(text))?;
    let has = |all: &str| has_word(&text, all);
    if has("firstname fullname nombre nombres") || has("name names") && !has("last family") {
        Some(if has("usuario") { Part::Person } else { Part::Name })
    } else if has("surname lastname apellido apellidos name names") {
        Some(Part::Surname)
    } else {
        (has(FIRST_HEADINGS) || has("username")).then_some(Part::Person)
    }
}

/// Whether a text is a heading that nobody and nothing is called, such as `Name` or `Apellidos`.
pub(crate) fn names_people(text: &str) -> bool {
    matches!(part(text), Some(Part::Name | Part::Surname))
}

/// Whether a name has a word that heads columns. It makes nothing, so it can be asked of every row.
pub(crate) fn has_heading_word(name: &str) -> bool {
    static ALL: LazyLock<HashSet<&[u8]>> = LazyLock::new(|| {
        [HEADINGS, FIRST_HEADINGS].iter().flat_map(|all| all.split(' ')).map(str::as_bytes).collect()
    });
    let mut room = [0; 16];
    words(name).any(|word| {
        room.get_mut(..word.len()).is_some_and(|lower| {
            lower.copy_from_slice(word.as_bytes());
            lower.make_ascii_lowercase();
            ALL.contains(&*lower)
        })
    })
}

pub(crate) fn heads_weights(text: &str) -> bool {
    has_word(&folded(text), WEIGHT_HEADINGS)
}

fn has_word(folded: &str, all: &str) -> bool {
    words(folded).any(|word| is_among(all, word))
}

/// The first cell of a row that is a usual heading.
pub(crate) fn usual_in(row: Row<'_>) -> Option<&str> {
    row.texts().enumerate().find(|&(i, (_, text))| is_usual(text, i == 0)).map(|(_, (_, text))| text)
}

pub(crate) fn is_usual(text: &str, is_first: bool) -> bool {
    if text.len() > LONGEST || text.contains('@') {
        return false;
    }
    let text = folded(text);
    let words = || words(&text);
    let is_heading = |word: &str| is_among(HEADINGS, word) || is_first && is_among(FIRST_HEADINGS, word);
    // `Student A` is an entry, though `Alumno/a` is a heading, and `Temporal` alone is a kind of contract.
    let is_lettered = text.rsplit(' ').next().is_some_and(|last| last.len() == 1);
    !is_lettered
        && text != "temporal"
        && words().any(is_heading)
        && words().all(|word| is_heading(word) || is_among(COMPANIONS, word))
}
