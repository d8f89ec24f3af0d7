//! The languages and their catalogues. `build.rs` finds one language for each folder of `locales/`.

use std::sync::OnceLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use serde::{Deserialize, Serialize};

macro_rules! languages {
    ($($variant:ident $tag:literal [$($file:literal),+]),+) => {
        /// A variant is named after its tag.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        pub enum Language {
            $(#[serde(rename = $tag)] $variant),+
        }

        impl Language {
            /// English, and then the others in the order of their tags.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name of its folder, such as `es` or `pt-BR`.
            pub fn tag(self) -> &'static str {
                match self {
                    $(Self::$variant => $tag),+
                }
            }

            fn source(self) -> &'static str {
                match self {
                    $(Self::$variant => concat!($(
                        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/", $tag, "/", $file)),
                        "\n",
                    )+)),+
                }
            }
        }
    };
}
include!(concat!(env!("OUT_DIR"), "/languages.rs"));

struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// It is looked up once, because every figure of a long table needs it.
    decimal_mark: String,
}

impl Default for Language {
    fn default() -> Self {
        Self::ALL[0]
    }
}

impl Language {
    /// The language of a tag such as `es`, `es-MX` or `es_CL.UTF-8`, if Tirada speaks it. A folder of the same region
    /// is preferred to another of the same language.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let wanted = tag.split(['.', '@']).next()?.replace('_', "-");
        let primary = |tag: &str| tag.split('-').next().map(str::to_ascii_lowercase);
        let exact = Self::ALL.iter().find(|one| one.tag().eq_ignore_ascii_case(&wanted));
        exact.or_else(|| Self::ALL.iter().find(|one| primary(one.tag()) == primary(&wanted))).copied()
    }

    /// A full stop or a comma.
    pub fn decimal_mark(self) -> &'static str {
        &self.catalogue().decimal_mark
    }

    pub(crate) fn bundle(self) -> &'static FluentBundle<FluentResource> {
        &self.catalogue().bundle
    }

    fn catalogue(self) -> &'static Catalogue {
        const COUNT: usize = Language::ALL.len();
        static CATALOGUES: [OnceLock<Catalogue>; COUNT] = [const { OnceLock::new() }; COUNT];
        CATALOGUES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![self.tag().parse().expect("a valid tag")]);
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(self.source().into()).expect("the catalogue parses");
            bundle.add_resource(resource).expect("no key is repeated");
            let mark = bundle.get_message("language-decimal-mark").and_then(|message| message.value());
            let mark = mark.expect("language.ftl has the decimal mark");
            let decimal_mark = bundle.format_pattern(mark, None, &mut Vec::new()).into_owned();
            Catalogue { bundle, decimal_mark }
        })
    }
}
