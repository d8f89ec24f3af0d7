//! Long numbers, shortened or whole.

use serde_json::json;
use tirada::Budget;
use tirada_app::Server;

use crate::{request, send, with};

#[test]
fn a_view_says_whether_it_shortened_a_number_and_every_digit_unfolds_no_rows() {
    let view = |roll: &str, every_digit: bool| {
        let request =
            with(&request(&json!({"ask": "dice", "rolls": [roll]})), json!({"every_digit": every_digit}));
        send(&mut Server::default(), &request, "", Budget::new())["views"]["en"].clone()
    };
    let (short, whole) = (view("40d6", false), view("40d6", true));
    assert_eq!(
        [&view("2d6", false), &short, &whole].map(|view| &view["has_shortened"]),
        [false, true, false]
    );
    assert!(whole.to_string().contains(&format!("/{}\"", 6u128.pow(40))));
    let rows = |view: &serde_json::Value| view.to_string().matches("\"points\"").count();
    assert_eq!(rows(&short), rows(&whole));
}
