//! Which rows enter, which are left out, and which are in doubt until a flag says.

use super::{read, readings, run_on, summary};
use crate::{assert_refused, json};

const WEIGHTED: &str = "a.csv --column name --weight-column tickets";

#[test]
fn headings_titles_and_dividers_are_left_out() {
    for (line, text, left_out) in [
        ("a.txt", "Participantes\nAna\nEva", "1:heading"),
        ("a.txt", "Rifa 2026\n=====\nNombres:\nAna\n- - -\nEva", "1:title | 2:title | 3:heading | 5:divider"),
        ("a.csv", "Class 3A\nName\nAna\nEva", "1:title | note:title-rows"),
        ("a.csv --column quien", "Quién\nAna\n\nQuién\nEva", "4:heading"),
        ("a.csv --column name", "Name;Class\n---;---\nAna;A\nNombre;Clase\nEva;A", "2:divider | 4:heading"),
    ] {
        assert_eq!(read(line, text), format!("Ana 1/2 | Eva 1/2 | {left_out}"), "{text}");
    }
    assert_eq!(read("a.txt", "Email\na@x.es\ne@x.es"), "a@x.es 1/2 | e@x.es 1/2 | 1:heading");
    assert_eq!(read("a.txt", "+\n-"), "+ 1/2 | - 1/2");
    for flag in ["--no-header", "--keep 1", "--as-is"] {
        assert_eq!(read(&format!("a.txt {flag}"), "Name\nAna"), "Name 1/2 | Ana 1/2");
    }
}

#[test]
fn a_first_row_that_may_be_a_header_is_in_doubt() {
    for text in ["Who is coming?\nAna\nEva", "Followers\n@ana\n@eva", "25\nAna\nEva", "Phone\nBike\nCar"] {
        assert_eq!(readings("a.txt", text), ["--header", "--no-header"], "{text}");
        assert_eq!(read("a.txt --header", text).matches(" 1/2").count(), 2);
        assert_eq!(read("a.txt --no-header", text).matches(" 1/3").count(), 3);
    }
    assert_eq!(readings("a.csv --column 1", "Quién,Edad\nAna,9\nEva,8"), ["--header", "--no-header"]);
    assert_eq!(readings("a.txt", "Teacher\nStudent\nParent"), ["--header", "--no-header"]);
    assert_eq!(read("a.txt", "Why?\nWho?"), "Why? 1/2 | Who? 1/2");
}

#[test]
fn a_total_that_adds_up_is_left_out() {
    let entries = "Ana 1/2 | Bea 1/3 | Eva 1/6";
    for name in
        ["TOTAL", "Total general", "Grand Total:", "Suma de papeletas", "Tickets sold", "Total for the club"]
    {
        let table = format!("Name,Tickets\nAna,3\nBea,2\nEva,1\n{name},6");
        assert_eq!(read(WEIGHTED, &table), format!("{entries} | 5:total"), "{name}");
        assert!(read("a.csv --column name --equal", &table).ends_with("Eva 1/3 | 5:total"), "{name}");
    }
    let grouped = "Name,Tickets\nAna,3\nBea,2\nRuiz Total,5\nEva,1\nSol Total,1\nGrand Total,6";
    assert_eq!(read(WEIGHTED, grouped), format!("{entries} | 4:total | 6:total | 7:total"));
    let beside = "No,Name,Tickets\n1,Ana,3\n2,Bea,2\n3,Eva,1\nTotal,,6";
    assert_eq!(read(WEIGHTED, beside), format!("{entries} | 5:total"));
}

#[test]
fn a_person_is_no_total() {
    for name in ["Cruz", "Suma Rao", "Suma R."] {
        assert_eq!(
            read(WEIGHTED, format!("Name,Tickets\nAna,1\nBea,1\n{name},2")),
            format!("Ana 1/4 | Bea 1/4 | {name} 1/2")
        );
    }
    assert!(read(WEIGHTED, "Name,Tickets\nPlayer 1,1\nPlayer 2,2\nPlayer 3,3").ends_with("Player 3 1/2"));
    assert!(read(WEIGHTED, "Name,Tickets,Email\nAna,1,a@x.es\nSuma,1,s@x.es").ends_with("Suma 1/2"));
    assert_eq!(read("a.txt", "Ana\nSuma\nEva"), "Ana 1/3 | Suma 1/3 | Eva 1/3");
}

#[test]
fn a_total_that_does_not_add_up_is_in_doubt() {
    let table = "Name,Tickets\nAna,3\nBea,1\nTOTAL,6";
    assert_eq!(readings(WEIGHTED, table), ["--except TOTAL", "--keep 4"]);
    assert_eq!(read(&format!("{WEIGHTED} --except total"), table), "Ana 3/4 | Bea 1/4 | 4:excepted");
    assert_eq!(read(&format!("{WEIGHTED} --keep 4"), table), "Ana 3/10 | Bea 1/10 | TOTAL 3/5");
    assert_eq!(
        readings("a.txt", "Ana\r\n\r\nTotal 3A\r\nEva\r\nSuma"),
        ["--except 'Total 3A' --except Suma", "--keep 3 --keep 5"]
    );
}

#[test]
fn numbers_and_bullets_are_dropped() {
    for text in ["1. Ana\n2) Eva", "1.\tAna\n3.- Eva", "• Ana\n- Eva", "(1) Ana\n(2) Eva"] {
        assert_eq!(read("a.txt", text), "Ana 1/2 | Eva 1/2", "{text}");
    }
    assert_eq!(read("a.txt", "1. Ana\n2.\n3. Eva"), "Ana 1/2 | Eva 1/2 | 2:unfilled");
    for text in ["1. FC Köln\n1. FC Union", "1.5\n2.5", "1-A\n2-A", "-1\n-2"] {
        assert_eq!(read("a.txt", text), format!("{} 1/2", text.replace('\n', " 1/2 | ")));
    }
    let chat = "Thursday\n1. Ana\n2. Bea\n3. Cruz\nReserves\n1. Eva";
    assert_eq!(readings("a.txt", chat), ["--except Thursday --except Reserves", "--keep 1 --keep 5"]);
    assert!(
        read("a.txt --except thursday --keep 5", chat)
            .starts_with("Ana 1/5 | Bea 1/5 | Cruz 1/5 | Reserves 1/5")
    );
}

#[test]
fn recipients_are_people_told_apart_by_their_addresses() {
    let text =
        "To: \"Ruiz, Ana\" <a@x.es>, Vega,\n Cruz <c@x.es>;\nEva\n <e@x.es>; Eva <eva@x.es>; d@x.es; A@X.es";
    assert_eq!(
        read("a.txt", text),
        "Ruiz, Ana 1/3 | Vega, Cruz 1/6 | Eva 1/6 | Eva 1/6 | d@x.es 1/6 | note:duplicates"
    );
    assert_eq!(read("a.txt", "a@x.es, e@x.es"), "a@x.es 1/2 | e@x.es 1/2");
    assert_eq!(readings("a.txt", "Ana <a@x.es>\nBea\nEva <e@x.es>"), ["--except Bea", "--keep 2"]);
}

#[test]
fn numbers_that_may_be_tickets_are_in_doubt() {
    let table = "Nombre;Tiras\nAna;3\nEva;1";
    assert_eq!(readings("a.csv --column nombre", table), ["--weight-column 2", "--equal"]);
    assert_eq!(read("a.csv --column nombre --equal", table), "Ana 1/2 | Eva 1/2");
    assert_eq!(read("a.csv --column nombre", "Nombre;Tiras\nAna;2\nEva;2"), "Ana 1/2 | Eva 1/2");
    let typed = "Ana x3\nPérez, Luis, 1,5\nCruz (2 tickets)\nEva\nAlien (1979)";
    assert_eq!(readings("a.txt", typed), ["--weights-in-names", "--equal"]);
    assert_eq!(
        read("a.txt --weights-in-names", typed),
        "Ana 6/17 | Pérez, Luis 3/17 | Cruz 4/17 | Eva 2/17 | Alien (1979) 2/17"
    );
    for text in ["Alien (1979)\nHeat, 1995", "Table 1\nTable 2", "Lunch 13:00\nDinner 20:30"] {
        assert_eq!(read("a.txt", text).matches(" 1/2").count(), 2, "{text}");
    }
}

#[test]
fn leading_rows_without_what_tells_people_apart_are_in_doubt() {
    let table = "Student,ID,Quiz\nPoints Possible,,10\nAna,1,9\nBea,2,7\nEva,3,7";
    assert_eq!(readings("a.csv --column student", table), ["--except 'Points Possible'", "--keep 2"]);
    assert_eq!(
        read("a.csv --column student --where id!=", table),
        "Ana 1/3 | Bea 1/3 | Eva 1/3 | 2:filtered"
    );
}

#[test]
fn rows_that_may_be_one_person_or_two_are_in_doubt() {
    let (couple, by_id) = ("Name,Email\nAna,a@x.es\nBea,A@x.es", "a.csv --column name --id-column email");
    assert_eq!(readings(by_id, couple), ["--keep 3", "--trust-ids"]);
    assert_eq!(read(&format!("{by_id} --keep 3"), couple), "Ana 1/2 | Bea 1/2");
    assert!(read(&format!("{by_id} --trust-ids"), couple).starts_with("Ana 1 |"));
    let namesakes = "Name,Email\nAna,a@x.es\nAna,b@x.es";
    assert_eq!(readings("a.csv --column name", namesakes), ["--id-column 2", "--keep 2 --keep 3"]);
    assert_eq!(read(by_id, namesakes), "Ana 1/2 | Ana 1/2");
    for flags in ["--keep 2,3", "--id-column name"] {
        assert!(read(&format!("a.csv --column name {flags}"), namesakes).starts_with("Ana 1 |"));
    }
}

#[test]
fn ranges_stand_among_numbers_and_entries_that_ran_together_are_in_doubt() {
    assert_eq!(summary(&json("list 1..2 15 A09..A10")), "1 1/5 | 2 1/5 | 15 1/5 | A09 1/5 | A10 1/5");
    assert_eq!(read("a.txt", "Tickets\n1..2\n7"), "1 1/3 | 2 1/3 | 7 1/3 | 1:heading");
    assert_eq!(summary(&json("list 1..2 15 --as-is")), "1..2 1/2 | 15 1/2");
    assert_eq!(readings("a.txt", "1-50\n101-130"), ["1..50 101..130", "--keep 1"]);
    assert_eq!(readings("a.txt", "Ana, Bea Soto, Eva"), ["Ana 'Bea Soto' Eva", "--keep 1"]);
    assert_eq!(summary(&json("list 1-0 2-1")), "1-0 1/2 | 2-1 1/2");
    assert_eq!(summary(&json("list 5-9 10-14 --keep 1")), "5-9 1/2 | 10-14 1/2");
    assert_refused(&[
        ("pick Ana, Bea, Eva", 2, "in-doubt"),
        ("list 1..3 2", 2, "ranges-overlap"),
        ("list A B --keep 3", 2, "no-such-line"),
    ]);
}

#[test]
fn a_list_shows_each_row_that_is_left_out_and_a_draw_only_its_line() {
    let table = "Name,Tickets\nAna,3\nEva,1\nTOTAL,4";
    assert!(run_on(WEIGHTED, table).out.contains("4  TOTAL  a total"));
    let drawn = crate::fed("pick --column name --weight-column tickets", table);
    assert!(drawn.err.contains("Line 4: a total.") && !drawn.out.contains("TOTAL"), "{}", drawn.err);
}

#[test]
fn numbers_of_any_script_are_marks() {
    for text in ["1-Ana\n2-Eva\n3-", "1️⃣ Ana\n2️⃣ Eva\n3️⃣", "1、Ana\n2、Eva\n3、", "١. Ana\n٢. Eva\n٣."]
    {
        assert_eq!(read("a.txt", text), "Ana 1/2 | Eva 1/2 | 3:unfilled", "{text}");
    }
    assert_eq!(read("a.txt", "1-A\n2-B"), "1-A 1/2 | 2-B 1/2");
    for total in ["合计", "Итого", "Gesamt"] {
        assert_eq!(
            read(WEIGHTED, format!("Name,Tickets\nAna,3\nEva,1\n{total},4")),
            "Ana 3/4 | Eva 1/4 | 4:total"
        );
    }
}

#[test]
fn rows_that_may_stand_for_nobody_are_in_doubt() {
    let table = "a.csv --column name --equal";
    for (line, text, kept) in [
        ("a.txt", "Team A:\nAna\nLuis\nTeam B:\nEva", "--keep 1 --keep 4"),
        ("a.txt", "1. Ana\n2. ~Luis~\n3. Eva", "--keep 2"),
        (table, "Ticket,Name\n1,Ana\n2,UNSOLD\n3,Eva\n4,-", "--keep 3 --keep 5"),
        (table, "Name,Mark\nAna,7\nEva,9\nClass average,8\nHighest,9", "--keep 4 --keep 5"),
        (table, "Id,Name\nYour id,Your answer\n{1},{2}\n7,Ana\n8,Eva", "--keep 2 --keep 3"),
        (WEIGHTED, "Name,Tickets\nNorth,5\nAna,3\nBea,2\nSouth,4\nEva,4\nGrand Total,9", "--keep 2 --keep 5"),
    ] {
        assert_eq!(readings(line, text)[1], kept, "{text}");
    }
    assert_eq!(read("a.txt", "High\nLow\nAverage"), "High 1/3 | Low 1/3 | Average 1/3");
    assert_eq!(readings("a.txt", "Participantes (2)\nAna\nEva"), ["--header", "--no-header"]);
}

#[test]
fn lines_that_may_not_be_one_entry_each_are_in_doubt() {
    let chat = "[1/2/26, 10:01] Ana: me\n[1/2/26, 10:02] Eva: me too\n[1/2/26, 10:05] Ana: thanks";
    for text in [chat, "Ana, Luis, Eva\nPau, Rosa, Teo, Marc", "Ana x3\nLuis\nEva\nPau x2\nRosa"] {
        assert_eq!(readings("a.txt", text).len(), 2, "{text}");
    }
    assert_eq!(read("a.txt --weights-in-names", "Ana - 3 tickets\nEva - 1 ticket"), "Ana 3/4 | Eva 1/4");
}

#[test]
fn a_test_that_shuts_nobody_out_is_noted() {
    let (line, table) = ("a.csv --column name --where pagado!=", "Name,¿Pagado?\nAna,Sí\nEva,No");
    assert_eq!(read(&format!("{line}Noo"), table), "Ana 1/2 | Eva 1/2 | note:nobody-filtered");
    assert!(read(&format!("{line}No"), table).contains("3:filtered"));
}
