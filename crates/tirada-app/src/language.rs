//! The two languages, and their catalogues.

use std::sync::OnceLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use serde::{Deserialize, Serialize};

macro_rules! catalogue {
    ($language:literal) => {
        concat!(
            include_str!(concat!("../locales/", $language, "/anydice.ftl")),
            include_str!(concat!("../locales/", $language, "/arrangements.ftl")),
            include_str!(concat!("../locales/", $language, "/common.ftl")),
            include_str!(concat!("../locales/", $language, "/controls.ftl")),
            include_str!(concat!("../locales/", $language, "/dice.ftl")),
            include_str!(concat!("../locales/", $language, "/draws.ftl")),
            include_str!(concat!("../locales/", $language, "/forms.ftl")),
            include_str!(concat!("../locales/", $language, "/help.ftl")),
            include_str!(concat!("../locales/", $language, "/lists.ftl")),
            include_str!(concat!("../locales/", $language, "/notation.ftl")),
            include_str!(concat!("../locales/", $language, "/penney.ftl")),
            include_str!(concat!("../locales/", $language, "/public.ftl")),
            include_str!(concat!("../locales/", $language, "/questions.ftl")),
            include_str!(concat!("../locales/", $language, "/terminal.ftl")),
        )
    };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "es")]
    Spanish,
}

impl Language {
    /// The language of a tag such as `es`, `es-MX` or `es_CL.UTF-8`, if Tirada speaks it.
    pub fn of_tag(tag: &str) -> Option<Self> {
        match tag.split(['_', '-', '.', '@']).next()?.to_ascii_lowercase().as_str() {
            "en" => Some(Self::English),
            "es" => Some(Self::Spanish),
            _ => None,
        }
    }

    pub(crate) fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 2] = [OnceLock::new(), OnceLock::new()];
        BUNDLES[self as usize].get_or_init(|| {
            let (tag, source) = match self {
                Self::English => ("en", catalogue!("en")),
                Self::Spanish => ("es", catalogue!("es")),
            };
            let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect("a valid tag")]);
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(source.into()).expect("the catalogue parses");
            bundle.add_resource(resource).expect("no key is repeated");
            bundle
        })
    }
}
