//! Public draws against real rounds of drand, RFC 3797's example and two selections of the IETF.

use sha2::{Digest, Sha256};
use tirada::{Beacon, Draw, ErrorKind, Fraction, Rfc3797, Terms, Throws, Weights};

/// Round, time and signature, as the League of Entropy published them.
const ROUNDS: [(u64, i64, &str); 4] = [
    (
        1,
        1_692_803_367,
        "b55e7cb2d5c613ee0b2e28d6750aabbb78c39dcc96bd9d38c2c2e12198df95571de8e8e402a0cc48871c7089a2b3af4b",
    ),
    (
        42,
        1_692_803_490,
        "95a9f9f5b231b7714de1553105d8ffdf3dcda24cfdb1e689319bccf79a9c8ce430a91b811fbfaf763900bc998b5d686a",
    ),
    (
        1000,
        1_692_806_364,
        "b44679b9a59af2ec876b1a6b1ad52ea9b1615fc3982b19576350f93447cb1125e342b73a8dd2bacbe47e4b6b63ed5e39",
    ),
    (
        31_089_008,
        1_786_070_388,
        "87b3b9c9f99cc1e7fc326e249538f33b84a1c4ef8bd85920a267af642b570bcd62bf70900a3862f742e574164b5f17f3",
    ),
];

fn round_1000() -> Beacon {
    Beacon::verify(1000, &hex::decode(ROUNDS[2].2).unwrap()).unwrap()
}

fn entries<'a>(list: &[(&'a str, &str)]) -> Vec<(&'a str, Fraction)> {
    list.iter().map(|&(name, weight)| (name, weight.parse().unwrap())).collect()
}

#[test]
fn real_rounds_hold_only_for_their_own_number() {
    for (round, time, signature) in ROUNDS {
        let signature = hex::decode(signature).unwrap();
        assert_eq!(Beacon::verify(round, &signature).unwrap().round(), round);
        let error = Beacon::verify(round + 1, &signature).unwrap_err();
        assert!(
            matches!(*error.kind(), ErrorKind::WrongSignature { round: wrong, .. } if wrong == round + 1)
        );
        assert_eq!(Beacon::time_of(round), Ok(time));
        assert_eq!(
            [-2, 0, 1].map(|after| Beacon::round_at(time + after).unwrap()),
            [round, round, round + 1]
        );
    }
    assert_eq!(
        hex::encode(round_1000().randomness()),
        "fe290beca10872ef2fb164d2aa4442de4566183ec51c56ff3cd603d930e54fdd"
    );
}

#[test]
fn malformed_signatures_and_impossible_rounds_are_refused() {
    let true_one = ROUNDS[2].2;
    let (infinity, outside) = (format!("c0{}", "0".repeat(94)), format!("80{}", "0".repeat(94)));
    for signature in
        ["", &true_one[..94], &format!("{true_one}00"), &format!("94{}", &true_one[2..]), &infinity, &outside]
    {
        assert!(Beacon::verify(1000, &hex::decode(signature).unwrap()).is_err(), "{signature}");
    }
    // The true one plus a point of order 3. It passes the pairing, and would give other winners.
    let twin =
        "abbaa2cd356c8b543308abe2c07d92facb092294f841b0c295786b635167aba148d4e2e86fedf3cf2c04c43b68a5aaee";
    assert!(Beacon::verify(1000, &hex::decode(twin).unwrap()).is_err());
    let of_another_chain =
        "b98dae74f6a9d2ec79d75ba273dcfda86a45d589412860eb4c0fd056b00654dbf667c1b6884987c9aee0d43f8ba9db52";
    assert!(Beacon::verify(3, &hex::decode(of_another_chain).unwrap()).is_err());
    for refused in
        [Beacon::round_at(i64::MIN), Beacon::round_at(ROUNDS[0].1 - 3), Beacon::time_of(0).map(|_| 0)]
    {
        assert_eq!(refused.unwrap_err().kind(), &ErrorKind::RoundTooEarly);
    }
    assert!(Beacon::round_at(i64::MAX).unwrap_err().kind().is_limit());
    assert!(Beacon::time_of(u64::MAX).unwrap_err().kind().is_limit());
}

#[test]
fn the_commitment_and_the_draw_are_as_specified() {
    let list = [("Ana", "1"), ("Eva", "3/2"), ("", "0"), ("José", "1")];
    let announcement =
        Terms::new(1000, [7; 32]).with_title("Añil").with_reserves(2).announce(entries(&list)).unwrap();
    let text = |text: &str| [&(text.len() as u64).to_be_bytes(), text.as_bytes()].concat();
    let mut terms =
        [&b"tirada-terms-1"[..], &[7; 32], &text("Añil"), &1u64.to_be_bytes(), &2u64.to_be_bytes()].concat();
    terms.extend(list.iter().flat_map(|(name, weight)| [text(name), text(weight)].concat()));
    let whole =
        [&b"tirada-commitment-1"[..], &Sha256::digest(terms), &Beacon::CHAIN_HASH, &1000u64.to_be_bytes()];
    assert_eq!(announcement.commitment()[..], Sha256::digest(whole.concat())[..]);
    assert_eq!(announcement.total_weight().to_string(), "7/2");

    let seed = hex::encode(announcement.commitment()) + &hex::encode(round_1000().randomness());
    let weights = Weights::new(&[2, 3, 0, 2].map(Fraction::from)).unwrap();
    assert_eq!(
        announcement.draw(&round_1000()),
        Draw::new(&weights, 3).unwrap().run(&mut Throws::seeded(&seed))
    );
}

#[test]
fn every_part_changes_the_commitment() {
    let (terms, list) = (Terms::new(1000, [0; 32]), [("ab", "1"), ("c", "1"), ("d", "1")]);
    let of_terms = [
        terms.clone(),
        terms.clone().with_title("a"),
        terms.clone().with_winners(2),
        terms.clone().with_reserves(1),
        Terms::new(1001, [0; 32]),
        Terms::new(1000, [1; 32]),
    ];
    let of_lists: [&[_]; 5] = [
        &[("a", "1"), ("bc", "1"), ("d", "1")],
        &[("c", "1"), ("ab", "1"), ("d", "1")],
        &[("ab", "2"), ("c", "2"), ("d", "2")],
        &[("ab", "1"), ("c", "1"), ("d", "1"), ("", "0")],
        &list[..2],
    ];
    let made = of_terms.iter().map(|terms| terms.announce(entries(&list)));
    let made = made.chain(of_lists.map(|list| terms.announce(entries(list))));
    let distinct: std::collections::HashSet<_> = made.map(|made| made.unwrap().commitment()).collect();
    assert_eq!(distinct.len(), 11);
}

#[test]
fn a_draw_that_could_not_be_made_cannot_be_announced() {
    let (terms, list) = (Terms::new(42, [0; 32]), entries(&[("a", "1"), ("b", "0")]));
    let code = |terms: Terms| terms.announce(list.clone()).unwrap_err().kind().code();
    assert_eq!(code(terms.clone().with_reserves(1)), "too-few-entries");
    assert_eq!(code(terms.clone().with_reserves(usize::MAX)), "too-few-entries");
    assert_eq!(code(terms.clone().with_winners(0)), "no-winners");
    let error = terms.announce(list.clone()).unwrap().draw(&round_1000()).unwrap_err();
    assert!(matches!(error.kind(), ErrorKind::WrongRound { announced: 42, given: 1000, .. }));
}

#[test]
fn rfc3797_gives_its_example_and_the_nomcoms_of_2012_and_2013() {
    let cases: [(&[&str], usize, &[usize]); 3] = [
        (
            &["9319", "2 5 12 8 10", "9 18 26 34 41 45"],
            25,
            &[17, 7, 2, 16, 25, 23, 8, 24, 19, 13, 22, 5, 18, 9, 1, 4],
        ),
        (
            &["17 20 22 35 38 48 36", "90193202", "55598744", "11 17 21 48 50 9 10"],
            134,
            &[90, 25, 92, 126, 24, 31, 122, 96, 81, 132, 2, 41],
        ),
        (
            &["7 8 11 17 19 25 46", "08285182", "60115701", "2 3 18 26 32 33 42"],
            154,
            &[138, 151, 89, 112, 117, 145, 118, 143, 144, 122, 95, 139],
        ),
    ];
    for (sources, pool, positions) in cases {
        let drawn = Rfc3797::from_sources(sources).unwrap().draw(pool, positions.len()).unwrap();
        assert_eq!(drawn.iter().map(|entry| entry + 1).collect::<Vec<_>>(), positions);
    }
}

#[test]
fn rfc3797_reads_whole_numbers_of_any_length_and_nothing_else() {
    let selection = Rfc3797::from_sources(["010, 9,\t000 100000000000000000000000 9"]).unwrap();
    assert_eq!(selection.key(), "0.9.9.10.100000000000000000000000./");
    for source in ["", "1.5", "-3", "1,000", "seven", "1 , 2", "٣", "1; 2"] {
        assert!(Rfc3797::from_sources(["1", source]).is_err(), "{source}");
    }
    assert_eq!(Rfc3797::from_sources(["90,193,202"]).unwrap_err().fixes(), ["90 193 202", "90193202"]);
    assert!(Rfc3797::from_sources(["1./2.3./"]).unwrap_err().fixes().is_empty(), "a fix would merge sources");

    let mut everyone = selection.draw(65_535, 65_535).unwrap();
    everyone.sort_unstable();
    assert!(everyone.into_iter().eq(0..65_535));
    assert!(selection.draw(65_536, 1).unwrap_err().kind().is_limit());
}
