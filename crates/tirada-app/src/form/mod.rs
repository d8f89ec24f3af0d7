//! A question as a form: its title, and a field for each input. The examples are such questions.

mod examples;
mod field;
mod filling;
mod head;
mod rule;
mod search;
mod translation;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use tirada::internal::syntax_of;
use tirada::question::Question;

pub use self::examples::Example;
pub(crate) use self::examples::Subject;
pub(crate) use self::field::Field;
use self::filling::Filling;
pub(crate) use self::filling::{parted, with_settings};
pub(crate) use self::head::{Extra, Head};
use self::rule::Rule;
use crate::refusal::Refusal;
use crate::style::Style;

/// What to write for an input that is a percentage, where `1%` is 1 and not a hundredth. Other text stays as it was typed.
pub fn in_own_unit(question: &Question, name: &str, typed: &str) -> Result<String, Refusal> {
    let fields = Field::all_of(question);
    let Some(field) =
        fields.iter().find(|field| field.name == name && matches!(field.rule, Rule::Percent(_)))
    else {
        return Ok(typed.into());
    };
    field
        .read(typed)
        .map(|given| given.text())
        .map_err(|slip| filling::slip(message!("slip-in", name = name, slip = slip)))
}

/// The questions whose form is wanted: an example, or else some texts.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct FormQuestion {
    example: Option<String>,
    rolls: Vec<String>,
    /// What was typed into fields, each as `NAME=VALUE`.
    set: Vec<String>,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Form {
    /// As it was asked for.
    example: Option<String>,
    title: Option<String>,
    about: Option<String>,
    /// The questions before any value is set.
    rolls: Vec<String>,
    /// The same, with each value that has no slip written in.
    filled: Vec<String>,
    /// Whether every text is a question. One that is not has no fields.
    is_read: bool,
    /// Whether there is a best play to show.
    has_choices: bool,
    /// What its title asks for.
    extra: Option<Extra>,
    /// The labels of its answers, if it has several that all have one.
    answers: Vec<String>,
    fields: Vec<FormField>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FormField {
    name: String,
    label: String,
    kind: FieldKind,
    /// The value that the question's text has, as it would be typed.
    written: String,
    /// Its value now, for a reader.
    shown: String,
    /// The values of a choice, each with its words.
    options: Vec<(String, String)>,
    /// A range that it could become.
    range: Option<String>,
    /// A wider one, to search in.
    search: Option<String>,
    /// What is wrong with its value.
    slip: Option<String>,
    /// What is wrong with the brackets of its label.
    remark: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum FieldKind {
    Number,
    /// A whole number that is never negative, for which a phone's keypad will do.
    Count,
    Percent,
    Choice,
    Word,
}

impl FormQuestion {
    pub(crate) fn form(self, style: Style) -> Result<Form, Refusal> {
        let example = self.example.as_deref().map(Example::named).transpose()?;
        let rolls = example.map_or(self.rolls, |example| vec![example.text(style.language)]);
        let settings = self.set.iter().filter_map(|setting| parted(setting).ok()).collect_vec();
        let head = rolls.first().and_then(|text| Head::of(text));
        let extra = head.as_ref().and_then(|head| head.extra);
        let (title, about) = head.map(|head| (head.title, head.about)).unzip();
        let mut form = Form { example: self.example, title, about, extra, is_read: true, ..Form::default() };
        for text in &rolls {
            let Ok(question) = Question::parse(text) else {
                form.is_read &= text.trim().is_empty();
                form.filled.push(text.clone());
                continue;
            };
            form.has_choices |= question.rolls().iter().any(|roll| syntax_of(roll).has_choices());
            let first =
                question.rolls().iter().take_while(|roll| roll.swept() == question.rolls()[0].swept());
            let labels: Option<Vec<String>> = first.map(|roll| roll.label().map(String::from)).collect();
            form.answers = labels.filter(|labels| labels.len() > 1).unwrap_or_default();
            let filling = Filling::new(question, &settings);
            form.fields.extend(FormField::all_of(&filling, style));
            form.filled.push(filling.question.text().into());
        }
        let fields = form.fields.into_iter().unique_by(|field| field.name.clone()).collect();
        Ok(Form { rolls, fields, ..form })
    }
}

impl FormField {
    fn all_of(filling: &Filling, style: Style) -> Vec<Self> {
        let filled = Field::all_of(&filling.question);
        let one = |(place, field): (usize, &Field)| Self {
            name: field.name.clone(),
            label: field.label.clone(),
            kind: match &field.rule {
                Rule::Whole([low, _])
                    if low.extreme(false, |_| None).is_some_and(|low| !low.is_negative()) =>
                {
                    FieldKind::Count
                }
                Rule::Whole(_) | Rule::Between(_) | Rule::Free => FieldKind::Number,
                Rule::Percent(_) => FieldKind::Percent,
                Rule::Choice(_) => FieldKind::Choice,
                Rule::Word | Rule::Cards(..) => FieldKind::Word,
            },
            written: field.local(style.language),
            shown: filled.get(place).unwrap_or(field).shown(style.language),
            options: field
                .rule
                .options()
                .iter()
                .map(|(value, words)| (value.to_string(), words.clone()))
                .collect(),
            range: filling.offered_range(place).map(|(low, high)| format!("{low}..{high}")),
            search: filling.offered_search(place, style.language),
            slip: filling.values[place].as_ref().err().map(|slip| slip.message().text(style)),
            remark: Rule::unread_in(&field.label)
                .filter(|_| !field.rule.is_of_a_word())
                .map(|inside| say!(style, "rule-unread", inside = inside)),
        };
        filling.fields.iter().enumerate().map(one).collect()
    }
}
