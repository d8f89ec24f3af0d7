//! CSV: separators, quotes, headers, columns and ids.

use super::{assert_file_refused, read, run_on};

const WEIGHTED: &str = "a.csv --column nombre --weight-column participacion";

#[test]
fn every_dialect_gives_the_same_entries() {
    for table in [
        "Nombre,Participación\nAna,3\n\"Pérez, Luis\",0\nEva,2\n",
        "\u{feff}\"Nombre\", \"Participación\"\r\"Ana\", 3\r\"Pérez, Luis\", 0\rEva, 2",
        "\r\n;;\r\nNOMBRE ;Curso;Participación\r\nAna;3B;1,5\r\nPérez, Luis;3A;0\r\n;;\r\nEva;3A;1\r\n",
        "sep=;\nNombre;Participación\nAna;1,5\nPérez, Luis;0\nEva;1\n",
        "Nombre\tParticipación\nAna\t60%\nPérez, Luis\t0%\nEva\t40 %\n",
        "Nombre|Participación\nAna|3\nPérez, Luis|0\nEva|2\n",
        "Nombre,Nota,Participación\nAna,\"a;b\n\"\"c\"\"\",3\n\"Pérez, Luis\",x;y,0\nEva,,2\n",
    ] {
        assert_eq!(read(WEIGHTED, table), "Ana 3/5 | Pérez, Luis 0 | Eva 2/5", "{table}");
    }
}

#[test]
fn a_comma_in_a_name_never_splits_it_silently() {
    let entries = "Pérez, Luis 1/2 | Ana 1/2";
    assert_eq!(read("a.csv", "Pérez, Luis\nAna\n"), entries);
    assert_eq!(read("a.csv --column 1", "Pérez, Luis\nAna\n"), entries);
    assert_eq!(read("a.csv --column nombre", "Nombre\nPérez, Luis\nAna\n"), entries);
    assert_eq!(read("a.csv --column 1 --no-header", "Pérez, Luis;1,5\nAna;2,5\n"), entries);
    assert_file_refused("a.csv --column 1", "Pérez, Luis\nRuiz, Ana\n", (2, "ambiguous-separator"), "sep=,");
    assert_file_refused("a.csv --column 1", "Ana\nPérez,Luis\nEva\n", (2, "extra-cells"), "line 2");
    assert_file_refused(WEIGHTED, "Nombre,Participación\nAna,1\nEva,1,5\n", (2, "extra-cells"), "line 3");
}

#[test]
fn an_open_quote_swallows_no_rows() {
    assert_file_refused("a.csv", "Ana\n\"Luis\nEva\n", (2, "unclosed-quote"), "line 2");
    assert_file_refused("a.csv", "Ana\n\"Luis\nEva\n\"Sol\"\n", (2, "unclosed-quote"), "line 2");
    assert_eq!(read("a.csv", "\"Chato\" Ruiz\nAna \"Sol\"\n"), "\"Chato\" Ruiz 1/2 | Ana \"Sol\" 1/2");
}

#[test]
fn a_first_row_is_a_header_if_it_is_usual_or_said_to_be() {
    assert_eq!(read("a.csv", "Nombre y apellidos\nAna\nEva"), "Ana 1/2 | Eva 1/2 | note:header");
    assert_eq!(read("a.csv --no-header", "Name\nAna"), "Name 1/2 | Ana 1/2");
    assert_eq!(read("a.csv --header", "Quién\nAna\nEva"), "Ana 1/2 | Eva 1/2");
    assert_eq!(read("a.csv", "Student A\nStudent B"), "Student A 1/2 | Student B 1/2");
    assert_eq!(read("a.csv --column 1", "Ana,Student\nEva,Staff"), "Ana 1/2 | Eva 1/2 | note:no-header");
}

#[test]
fn columns_are_joined_in_the_order_given() {
    assert_eq!(read("a.csv --column 2 --column 1 --no-header", "Ruiz,Ana\n,Eva"), "Ana Ruiz 1/2 | Eva 1/2");
    assert_eq!(
        read("a.csv --column name --weight-column 2026", "Name,2026\nAna,1\nEva,3"),
        "Ana 1/4 | Eva 3/4"
    );
}

#[test]
fn a_column_in_doubt_is_refused() {
    let table = "Nombre,Curso,curso\nAna,3B,x\n\n,3A,y\n";
    assert_file_refused("a.csv", table, (2, "which-column"), "1 = Nombre; 2 = Curso");
    for column in ["apellido", "0", "4"] {
        assert_file_refused(&format!("a.csv --column {column}"), table, (2, "no-such-column"), column);
    }
    assert_file_refused("a.csv --column CURSO", table, (2, "ambiguous-column"), "2 and 3");
    assert_file_refused("a.csv --column nombre --no-header", table, (2, "header-needed"), "nombre");
    assert_file_refused("a.csv --column nombre", table, (2, "missing-name"), "line 4");
}

#[test]
fn ids_tell_people_apart() {
    let line = "a.csv --column 2 --id-column 1 --no-header";
    assert_eq!(read(line, "a,Ana\nb,Ana\na,ana"), "Ana 2/3 | Ana 1/3 | note:duplicates");
    assert_eq!(read(line, ",Ana\n,Eva\n,Ana"), "Ana 1/3 | Eva 1/3 | Ana 1/3 | note:empty-ids");
    assert_eq!(read(line, "a b,Ana\nc,Eva\nAB,Ana"), "Ana 2/3 | Eva 1/3 | note:duplicates");
}

#[test]
fn ids_are_never_printed() {
    for flags in [
        "--column 2 --id-column 1",
        "--id-column 1",
        "--id-column 1 --header",
        "--column 9 --id-column 1",
        "--column 2 --id-column correo",
        "--column 2 --id-column 1 --weight-column 1",
    ] {
        let run = run_on(&format!("a.csv {flags}"), "secret,Ana\nsecret,Ana\nSecret,Eva\n");
        assert!(!(run.out + &run.err).contains("ecret"), "{flags}");
    }
}

#[test]
fn titles_above_usual_headings_stay_out_when_columns_are_numbered() {
    for (title, left_out) in [
        ("Rifa de Navidad;;\n;;", "1:title"),
        ("Participantes", "1:title"),
        ("Rifa\nFecha;hoy;20:00", "1:title | 2:title"),
    ] {
        let table = format!("{title}\nNombre;Correo;Papeletas\nAna;a@x.es;1\nEva;e@x.es;3\n");
        for flags in ["", " --header"] {
            assert_eq!(
                read(&format!("a.csv --column 1 --equal{flags}"), &table),
                format!("Ana 1/2 | Eva 1/2 | {left_out} | note:title-rows")
            );
        }
        assert_eq!(
            read("a.csv --column nombre --weight-column 3", &table),
            format!("Ana 1/4 | Eva 3/4 | {left_out}")
        );
        assert!(read("a.csv --column 1 --no-header --as-is", &table).contains("Nombre"));
    }
    let prizes = "Ana;\nEva;Phone\nSol;Tickets";
    assert_eq!(read("a.csv --column 1", prizes), "Ana 1/3 | Eva 1/3 | Sol 1/3 | note:no-header");
}

#[test]
fn a_weight_that_a_comma_may_have_split_is_in_doubt() {
    let line = "a.txt --column 1 --weight-column 2 --no-header";
    assert_file_refused(line, "Ana,1,5\nLuis,2,5\nEva,3", (2, "in-doubt"), "“1,5”");
    assert_eq!(
        read(&format!("{line} --keep 1,2"), "Ana,1,5\nLuis,2,5\nEva,3"),
        "Ana 1/6 | Luis 1/3 | Eva 1/2"
    );
    for table in ["Ana,1,5\nLuis,2,5\nEva,3,", "Ana,1,x\nLuis,2,y\nEva,3"] {
        assert_eq!(read(line, table), "Ana 1/6 | Luis 1/3 | Eva 1/2");
    }
}

#[test]
fn a_line_is_counted_whatever_ends_it_or_breaks_its_cells() {
    for end in ["\n", "\r\n", "\r"] {
        let table = ["name,x", "", "\"Ana", "Ruiz\",1", "  ", ",2"].join(end);
        assert_file_refused("a.csv --column name", table, (2, "missing-name"), "line 6");
    }
}

#[test]
fn namesakes_who_are_drawn_are_told_by_their_lines() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.csv"), "name,id\nEva,e\nEva,e\nAna,a\nAna,b\n").unwrap();
    // Of four tickets, heads and heads is the first, and tails and tails the last.
    let pick = |throws: &str, form: &str| {
        let line =
            format!("pick --from a.csv --column name --id-column id --with coin --throws {throws} {form}");
        crate::run_in(folder.path(), &line)
    };
    for (throws, line) in [("TH", 4), ("TT", 5)] {
        assert_eq!(
            pick(throws, "--json").json()["namesakes"],
            serde_json::json!([{"name": "Ana", "line": line}])
        );
        assert!(pick(throws, "--format markdown").out.contains(&format!("line {line}")));
        let piped = pick(throws, "");
        assert_eq!(piped.out, "Ana\n");
        assert!(piped.err.replace('\n', " ").contains(&format!("on line {line}")), "{}", piped.err);
    }
    assert!(!pick("HH", "--json").out.contains("namesakes"));
}
