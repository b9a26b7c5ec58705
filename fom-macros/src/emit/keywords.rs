//! The model's keywords as variants of the enums in `fom::meta`.

use fom_model::model::{Mode, Transport};
use fom_model::vocabulary::{Order, Ownership, Sharing, UpdateType};

use super::tokens::{Tokens, word};

/// A keyword that the run-time crate has too, in an enum of the same name.
pub trait Keyword {
    fn variant(self) -> Tokens;
}

/// The match makes rustc check the list against the model here, and against `fom::meta` in each expansion.
macro_rules! keywords {
    ($($name:ident: $($variant:ident)*;)*) => {$(
        impl Keyword for $name {
            fn variant(self) -> Tokens {
                let variant = match self { $(Self::$variant => stringify!($variant),)* };
                Tokens::path(word(stringify!($name)), word(variant))
            }
        }
    )*};
}

keywords! {
    Mode: StaticReadWrite StaticReadOnly DynamicReadOnly DynamicReadWrite;
    Transport: Confirmed Multicast Unicast;
    Sharing: Unstated Publish Subscribe PublishSubscribe Neither;
    Order: Unstated Receive TimeStamp;
    Ownership: Unstated Divest Acquire DivestAcquire NoTransfer;
    UpdateType: Unstated Static Periodic Conditional;
}
