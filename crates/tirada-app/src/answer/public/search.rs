//! Finding one's name in a list that somebody else typed.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::near::Near;
use crate::list::Names;

pub(super) struct Matches {
    /// The entries that hold all the words, in any order, case, accents or punctuation. Those that are just the words
    /// come first. A number must be there whole, so that ticket 7 finds 007 and not 17.
    pub(super) found: Vec<usize>,
    /// Others that may be meant, unless some entry is just the words.
    pub(super) near: Vec<usize>,
}

pub(super) fn find(names: &Names, typed: &str) -> Matches {
    let entries = 0..names.len();
    let wanted = plain(typed);
    let words = wanted.split_whitespace().sorted().collect_vec();
    if words.is_empty() {
        // A name may be all signs, or emoji.
        let found = entries.filter(|&entry| names.get(entry).contains(typed.trim())).collect();
        return Matches { found, near: Vec::new() };
    }
    let numbers = words.iter().copied().filter(|word| is_number(word)).collect_vec();
    let (mut whole, mut partial, mut near) = (Vec::new(), Vec::new(), Near::new(&wanted));
    for entry in entries {
        let name = plain(names.get(entry));
        let own = || name.split_whitespace();
        let holds =
            |word: &&str| if is_number(word) { own().any(|one| one == *word) } else { name.contains(word) };
        // A bare number is found by “ticket 42” and “nº 42” too.
        let words = if !numbers.is_empty() && own().all(is_number) { &numbers } else { &words };
        if words.iter().all(holds) {
            if own().sorted().eq(words.iter().copied()) { &mut whole } else { &mut partial }.push(entry);
        } else if let Some(near) = near.as_mut().filter(|_| whole.is_empty()) {
            near.consider(entry, &name);
        }
    }
    let near = near.filter(|_| whole.is_empty()).map(Near::nearest).unwrap_or_default();
    Matches { found: [whole, partial].concat(), near }
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Words in bare lower-case letters and numbers with no leading zeros, with spaces between them.
pub(super) fn plain(text: &str) -> String {
    let is_dropped = |&c: &char| is_combining_mark(c) || "'’‘ʼ`´".contains(c);
    let letters = text.nfd().filter(|c| !is_dropped(c));
    let letters = letters.flat_map(char::to_lowercase).collect_vec();
    let mut plain = String::with_capacity(text.len() + 1);
    let runs = letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).collect_vec();
    let mut is_in_number = false;
    for (at, run) in runs.iter().enumerate() {
        if run[0].is_ascii_digit() {
            let zeros = if is_in_number { 0 } else { run.iter().take_while(|&&c| c == '0').count() };
            plain.extend(&run[zeros.min(run.len() - 1)..]);
            continue;
        }
        // A mark of thousands, as in 12.345.
        is_in_number =
            at > 0 && matches!(run, ['.' | ',']) && runs.get(at + 1).is_some_and(|next| next.len() == 3);
        if !is_in_number {
            plain.push(' ');
            run.iter().for_each(|&c| push_letter(&mut plain, c));
            plain.push(' ');
        }
    }
    plain
}

/// Some letters have no accent to take off, and are typed as others all the same.
fn push_letter(plain: &mut String, c: char) {
    match c {
        'ł' => plain.push('l'),
        'ø' => plain.push('o'),
        'đ' => plain.push('d'),
        'ı' => plain.push('i'),
        'ß' => plain.push_str("ss"),
        'æ' => plain.push_str("ae"),
        'œ' => plain.push_str("oe"),
        // The dot of Catalan's l·l parts no words.
        '·' => {}
        _ => plain.push(if c.is_alphanumeric() { c } else { ' ' }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_found_however_it_is_typed() {
        let list = [
            "O'Neill",
            "Ana García",
            "00042",
            "142",
            "Ana García-López",
            "Eva Navarro",
            "Łukasz Strauß",
            "12345",
            "Mesa 7",
            "🎲",
            "D’Arcy",
            "Marcel·la",
        ];
        let mut names = Names::default();
        list.iter().for_each(|name| names.push(name).unwrap());
        for (typed, expected) in [
            ("O’Neill", &["O'Neill"][..]),
            ("oneill", &["O'Neill"]),
            ("o neill", &["O'Neill"]),
            ("d´arcy", &["D’Arcy"]),
            ("García, Ana", &["Ana García", "Ana García-López"]),
            ("garcia lopez", &["Ana García-López"]),
            ("ana", &["Ana García", "Ana García-López"]),
            ("#42", &["00042"]),
            ("N.º 042", &["00042"]),
            ("ticket 42", &["00042"]),
            ("12.345", &["12345"]),
            ("mesa07", &["Mesa 7"]),
            ("silla 7", &[]),
            ("lukasz strauss", &["Łukasz Strauß"]),
            ("marcella", &["Marcel·la"]),
            ("🎲", &["🎲"]),
            (" ", &list),
        ] {
            let found = find(&names, typed).found.into_iter().map(|entry| list[entry]).collect_vec();
            assert_eq!(found, expected, "{typed}");
        }
    }

    #[test]
    fn near_names_are_offered_unless_the_very_name_is_there() {
        let list = [
            "Ana García",
            "Ana Gómez",
            "Mª Carmen",
            "María del Carmen",
            "Mari Carmen",
            "M.ª Carmen Ruiz",
            "Maricarmen",
            "Jean-Luc Picard",
            "Eva",
            "Mesa 12",
            "43",
            "Christopher Lee",
        ];
        let mut names = Names::default();
        list.iter().for_each(|name| names.push(name).unwrap());
        for (typed, expected) in [
            ("ana garcia lopez", &["Ana García"][..]),
            ("garcia lopez, a.", &["Ana García"]),
            ("Maria Carmen", &["Mari Carmen", "Maricarmen", "Mª Carmen", "M.ª Carmen Ruiz"]),
            ("jeanluc", &["Jean-Luc Picard"]),
            ("picard jeanluc", &["Jean-Luc Picard"]),
            ("cristopher", &["Christopher Lee"]),
            ("ana gracia", &["Ana García"]),
            ("Mari Carmen", &[]),
            ("Ava", &[]),
            ("Berta", &[]),
            ("mesa 1", &[]),
            ("mesa 13", &[]),
            ("42", &[]),
        ] {
            let near = find(&names, typed).near.into_iter().map(|entry| list[entry]).collect_vec();
            assert_eq!(near, expected, "{typed}");
        }
    }
}
