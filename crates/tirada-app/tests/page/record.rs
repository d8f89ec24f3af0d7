//! A draw as the page saves it.

use serde_json::json;
use tirada::Budget;
use tirada_app::Server;

use crate::send;

fn record(csv: &str, language: &str, has_decimal_comma: bool) -> String {
    let request = json!({
        "want": "record", "csv": csv, "language": language, "has_decimal_comma": has_decimal_comma,
        "time": "2026-12-01 20:30:00", "method": "a, =b",
    });
    send(&mut Server::default(), &request, "", Budget::new())["text"].as_str().unwrap().into()
}

#[test]
fn english_keeps_the_columns_of_the_command_line() {
    assert_eq!(
        record("role,place,name\nwinner,1,'=Ana\nreserve,1,winner\n", "en", false),
        "role,place,name,time,method\nwinner,1,'=Ana,2026-12-01 20:30:00,\"a, =b\"\nreserve,1,winner,,\n"
    );
}

#[test]
fn spanish_has_its_words_and_no_formula_under_either_separator() {
    assert_eq!(
        record("role,place,name\nwinner,1,\"Ana,=1\"\nreserve,1,Eva;'=2\n", "es", true),
        "Resultado;Puesto;Nombre;Fecha y hora;Método\nGanador;1;Ana,'=1;2026-12-01 20:30:00;a, '=b\n\
         Suplente;1;\"Eva;'=2\";;\n"
    );
}
