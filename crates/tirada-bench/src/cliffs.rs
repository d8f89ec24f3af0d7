//! Questions that are short to write and costly to answer, each as a multiple of what `10000d6` costs.
//!
//! They go through the whole program, since some of the cost is in its report.

use std::env;
use std::process::{Command, Stdio};

use anyhow::{Result, bail};

use crate::games::question;
use crate::measure::{Ending, Measure, PATIENCE, of_children};
use crate::{Peer, Workload, usage};

/// The arguments of the question that the others are measured against.
pub(crate) const SCALE: &str = "dice|10000d6|--summary";

const ROLLS: [&str; 14] = [
    "(2d6!)d6!",
    "(((20d6!cs>=3)d6!cs>=4)d6cs>=5)d3",
    "d100!>=2",
    "1000d6!",
    "100d10!!kh50",
    "{10#10d10!}kh5",
    "duel(5d6!,5d6!)",
    "pool(50d6,50d8,50d10,50d12,50d20)kl100",
    "1000d6km500",
    "100d100km50",
    "1000000d6kh1",
    "(d100)d(d100)",
    "duel(100d6,100d6)",
    "(1..1000)d100",
];

/// Questions as players first wrote them, each in a file.
const NATURAL: [&str; 9] = [
    "sixty-throws",
    "one-outshone",
    "a-draft",
    "set-or-straight",
    "upper-section",
    "bank-or-throw",
    "highest-and-lowest-exploding",
    "cards-to-the-first-ace",
    "a-ranking-of-ones-own",
];

pub(crate) fn workloads() -> Vec<Workload> {
    let roll = |name: &str, text: &str| cliff(name, format!("dice|{text}|--summary"));
    let six =
        |value: &str| ["a", "b", "c", "e", "g", "h"].map(|name| format!("let {name} = {value};")).concat();
    let (sum, highest) = ("a + b + c + e + g + h", "max(a, b, c, e, g, h)");
    let mut all: Vec<Workload> = ROLLS.iter().map(|text| roll(text, text)).collect();
    all.extend([
        roll("six lets of a d20, added", &(six("d20") + sum)),
        roll("six lets of 4d6kh3, their max and their sum", &format!("{}{highest} + {sum}", six("4d6kh3"))),
        roll("pool(20d6,20d8,20d10,20d12,20d20)km30", "pool(20d6,20d8,20d10,20d12,20d20)km30"),
        cliff("d6! --depth 10000", "dice|d6!|--depth|10000|--summary".into()),
        cliff(
            "RRB against BRR, by cards, of 416",
            "penney|odds|RRB|BRR|--cards|--red|208|--black|208|--score|cards".into(),
        ),
        cliff(
            "two patterns of 20, with green as a wildcard",
            "penney|odds|RRBRBBRRRBRBBBRRBRBB|BRRBRBBRRRBRBBBRRBRB|--roulette|european|--green|wildcard"
                .into(),
        ),
    ]);
    let natural = |name: &str| Workload {
        name: format!("natural: {}", name.replace('-', " ")),
        ..cliff(name, format!("odds|--from|{}|--summary|--explain", question(name)))
    };
    all.extend(NATURAL.map(natural));
    all
}

fn cliff(name: &str, arguments: String) -> Workload {
    Workload {
        name: format!("cliffs: {name}"),
        run: Box::new(move || run(&arguments)),
        peers: vec![Peer::Scale],
    }
}

/// Runs the program with some arguments, which bars part. Its answer is not looked at.
pub(crate) fn run(arguments: &str) -> Result<Measure> {
    usage::limit_children(PATIENCE)?;
    let mut command = Command::new(env::current_exe()?.with_file_name("tirada"));
    let output = command.args(arguments.split('|')).stdout(Stdio::null()).output()?;
    let ending = match output.status.code() {
        Some(0) => Ending::Answered,
        Some(3) => Ending::Refused,
        _ if usage::was_too_slow(output.status) => Ending::Slow,
        _ => bail!("{command:?} failed: {}", String::from_utf8_lossy(&output.stderr)),
    };
    Ok(Measure { ending, ..of_children()? })
}
