//! The words with which a FOM says how a member is shared and delivered.

/// Who may write a property, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    /// Given to the constructor.
    StaticReadWrite,
    /// Set by the owner, and not watched.
    StaticReadOnly,
    /// Set by the owner, and watched by anyone.
    DynamicReadOnly,
    /// Set and watched by anyone.
    DynamicReadWrite,
}

/// How a property, event or method travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Transport {
    /// Reliably.
    Confirmed,
    /// At best effort, to every subscriber.
    Multicast,
    /// At best effort, to one receiver.
    Unicast,
}

macro_rules! keywords {
    ($($(#[$doc:meta])* $name:ident { $($word:ident),* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            /// The FOM does not say.
            Unstated,
            $(#[doc = concat!("`", stringify!($word), "`")] $word,)*
        }
    )*};
}

keywords! {
    /// Whether federates publish or subscribe to an item.
    Sharing { Publish, Subscribe, PublishSubscribe, Neither }
    /// The order in which messages are delivered.
    Order { Receive, TimeStamp }
    /// Whether an attribute can change owner.
    Ownership { Divest, Acquire, DivestAcquire, NoTransfer }
    /// When an attribute is updated.
    UpdateType { Static, Periodic, Conditional }
}

/// How an attribute or an interaction is delivered.
#[derive(Debug, PartialEq, Eq)]
pub struct Delivery {
    /// Whether it is published or subscribed to.
    pub sharing: Sharing,
    /// The name of its HLA transportation. `HLAreliable` where the FOM gives none.
    pub transportation: &'static str,
    /// What that means for a property or an event.
    pub transport: Transport,
    /// In which order.
    pub order: Order,
    /// Its dimensions.
    pub dimensions: &'static [&'static str],
}
