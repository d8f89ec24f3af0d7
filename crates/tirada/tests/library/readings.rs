//! The shortcuts for hands that are read many times, against throwing every die.

use tirada::internal::answer_plainly;
use tirada::{Budget, Roll};

use crate::enumeration::{Checked, check_against_the_roller};

#[test]
fn each_shortcut_equals_throwing_every_die() {
    for text in [
        "let r = 5d4; ((count(r = k) - 1)^2 / 3 for k in 0..4)",
        "let r = draw(4, deck{1..3:3}); (k * count(r = k) for k in deck{1, 2, 2, 3} if count(r = k) > 1) + highest(r)",
        "let s = 5d4; let nth(k) = lowest(highest(s, k)); nth(1) + nth(3) + nth(3) + highest(s, 2)",
        "let party = {3#(d3, d2 + d2)}; (highest(ranks(party)), lowest(suits(party)))",
        "let a = d4; let b = 2d2; let c = d3; let e = d5; max(a, b, c, e) * min(a, b, c, e)",
        "let a = d3 - 1; let b = d3; let c = d3; if(a + b + c > 4, 6 / (a + b + c - 2), 0)",
        "let h = 4d4; let run(k) = if(has(h, k), k + run(k - 1), 0); highest((run(x) + has(h, x, x) for x in h))",
    ] {
        assert!(
            matches!(check_against_the_roller(&Roll::parse(text).unwrap(), 10_000), Checked::InFull),
            "{text}"
        );
    }
}

#[test]
fn merging_like_cards_changes_no_chance() {
    let pack = "cards(\"As Ah 2s 3h 3s Kd Qc\")";
    for step in [
        "let c = draw(1, p); if(ranks(c) = 1, 1, 1 + w(without(p, c)))",
        "let c = draw(1, p); if(suits(c) = \"spades\", min(ranks(c), 10), 1 + w(without(p, c)))",
        "let c = draw(1, p); if(ranks(c) = 1, c, w(without(p, c)))",
        "let h = draw(2, p); if(count(p) < 4 or count(ranks(h) = 3) > 0, count(p), w(without(p, h)))",
        "let a = draw(1, p); let b = draw(1, without(p, a)); if(count(p) < 4 or ranks(a) = ranks(b), 1, 1 + w(without(p, a, b)))",
        "let c = draw(1, p); if(ranks(c) = 1, count(p), w(without(p, c, cards(\"Kd\"))))",
    ] {
        let roll = Roll::parse(&format!("let w(p) = ({step}); w({pack})")).unwrap();
        let [merged, plain] = [Roll::answer, answer_plainly]
            .map(|solve| solve(&roll, &mut Budget::new()).unwrap().results.to_odds());
        assert!(merged.chances().eq(plain.chances()), "{step}");
    }
    let first_ace = Roll::parse(
        "let w(p) = (let c = draw(1, p); if(ranks(c) = 1, 1, 1 + w(without(p, c)))); w(cards(52))",
    );
    assert_eq!(first_ace.unwrap().solve().unwrap().mean().to_string(), "53/5");
}
