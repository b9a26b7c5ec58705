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

/// Whether federates publish or subscribe to an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sharing {
    /// The FOM does not say.
    Unstated,
    /// They publish it.
    Publish,
    /// They subscribe to it.
    Subscribe,
    /// They do both.
    PublishSubscribe,
    /// They do neither.
    Neither,
}

/// The order in which messages are delivered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Order {
    /// The FOM does not say.
    Unstated,
    /// As they arrive.
    Receive,
    /// By their time stamps.
    TimeStamp,
}

/// Whether an attribute can change owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ownership {
    /// The FOM does not say.
    Unstated,
    /// It can be given up.
    Divest,
    /// It can be taken over.
    Acquire,
    /// It can be given up and taken over.
    DivestAcquire,
    /// It keeps its owner.
    NoTransfer,
}

/// When an attribute is updated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UpdateType {
    /// The FOM does not say.
    Unstated,
    /// At first, and on request.
    Static,
    /// At intervals.
    Periodic,
    /// When its update condition holds.
    Conditional,
}

/// How an attribute or an interaction is delivered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
