//! The properties whose value is one of a few words.

use std::fmt;

/// A property whose value is one of a few words, or left unstated.
pub trait Keyword: Copy + Default + 'static {
    /// Each word with its meaning.
    const WORDS: &'static [(&'static str, Self)];

    /// The words outside the standard that are read too.
    const SYNONYMS: &'static [(&'static str, Self)];

    /// The meaning of `text`, in any case.
    fn parse(text: &str) -> Option<Self> {
        Self::WORDS
            .iter()
            .chain(Self::SYNONYMS)
            .find(|(word, _)| word.eq_ignore_ascii_case(text))
            .map(|&(_, meaning)| meaning)
    }
}

macro_rules! keywords {
    ($($(#[$doc:meta])* $name:ident { $($word:ident $(| $synonym:path)?),* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub enum $name {
            /// The FOM does not say.
            #[default]
            Unstated,
            $(#[doc = concat!("`", stringify!($word), "`")] $word,)*
        }

        impl Keyword for $name {
            const WORDS: &'static [(&'static str, Self)] = &[$((stringify!($word), Self::$word)),*];
            const SYNONYMS: &'static [(&'static str, Self)] = &[$($(($synonym, Self::$word),)?)*];
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Debug::fmt(self, f)
            }
        }
    )*};
}

keywords! {
    /// Whether federates publish or subscribe to an item.
    Sharing { Publish, Subscribe, PublishSubscribe | Self::WRITEABLE, Neither }
    /// The order in which messages are delivered.
    Order { Receive, TimeStamp }
    /// Whether an attribute can change owner.
    Ownership { Divest, Acquire, DivestAcquire, NoTransfer }
    /// When an attribute is updated.
    UpdateType { Static, Periodic, Conditional }
}

impl Sharing {
    /// Sen's word for an attribute that is shared both ways, and that anyone may write.
    pub const WRITEABLE: &str = "Writeable";

    /// Whether it includes publishing.
    pub fn publishes(self) -> bool {
        matches!(self, Self::Publish | Self::PublishSubscribe)
    }
}
