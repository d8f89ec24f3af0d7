//! A calculator's figures as the page saves them.

use serde_json::json;
use tirada::Budget;
use tirada_app::Server;

use crate::send;

fn sheet(text: &str, language: &str, has_decimal_comma: bool) -> String {
    let request = json!({
        "want": "answer", "question": {"ask": "dice", "rolls": [text]}, "languages": [language],
        "data": {"sheet": {"has_decimal_comma": has_decimal_comma}},
    });
    send(&mut Server::default(), &request, "", Budget::new())["data"].as_str().unwrap().into()
}

#[test]
fn a_range_is_its_table_with_numbers_that_each_country_reads_and_no_formula() {
    let text = "# Title\nlet n = (-1..0); # @Bonus\n\"=Hit\": d4 + n >= 3";
    assert_eq!(sheet(text, "en", false), "'=Hit\n'@Bonus,Chance\n-1,25.0000%\n0,50.0000%\n");
    assert_eq!(sheet(text, "es", true), "'=Hit\n'@Bonus;Probabilidad\n-1;25,0000%\n0;50,0000%\n");
    assert_eq!(sheet(text, "es", false), "'=Hit\n'@Bonus,Probabilidad\n-1,25.0000%\n0,50.0000%\n");
}

#[test]
fn without_a_range_it_has_each_answer_its_chart_and_its_fraction() {
    let sheet = sheet("# Title\n\"Even\": d2 = 2;\n\"Face\": d2", "en", false);
    for line in ["Even,50.0000%", "Face,Chance", "2,50.0000%", "Even,1 / 2"] {
        assert!(sheet.lines().any(|one| one == line), "{line}: {sheet}");
    }
}
