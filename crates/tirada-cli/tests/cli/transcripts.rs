//! The `console` blocks of the README and the manual, and the transcripts of refusals, are run and compared.
//! `TRYCMD=overwrite cargo test` brings them up to date.

#[test]
fn transcripts_are_true() {
    trycmd::TestCases::new()
        .env("LC_ALL", "C")
        .env("SHELL", "sh")
        .env("TZ", "UTC")
        .case("../../README*.md")
        .case("../../docs/**/*.md")
        .case("tests/transcripts/*.md");
}
