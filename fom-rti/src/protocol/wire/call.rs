//! What a federate asks of the RTI.

#![expect(missing_docs, reason = "the fields are the standard's")]

use std::fmt;

use prost::bytes::Bytes;
use prost::{Message, Oneof};

use super::alternatives::alternatives;
use super::data::{Attributes, Empty, HandleSet, Opaque, Point, Single, Text, ValueMap};

alternatives! {
    /// The standard's `CallRequest`.
    pub enum Call {
        3 => Connect(Connect),
        4 => ConnectWithCredentials(Connect),
        5 => Disconnect(Empty),
        9 => CreateFederation(Create),
        12 => DestroyFederation(Text),
        15 => Join(Join),
        16 => JoinWithModules(Join),
        17 => JoinWithName(JoinWithName),
        18 => JoinWithNameAndModules(JoinWithName),
        19 => Resign(Resign),
        20 => RegisterPoint(Point),
        22 => AchievePoint(Achieve),
        35 => PublishAttributes(Attributes),
        38 => PublishInteraction(Single),
        43 => SubscribeAttributes(Attributes),
        49 => SubscribeInteraction(Single),
        56 => ReserveName(Text),
        57 => ReleaseName(Text),
        60 => RegisterObject(Single),
        61 => RegisterObjectWithName(Named),
        62 => Update(Sending),
        63 => UpdateWithTime(Sending),
        64 => SendInteraction(Sending),
        65 => SendInteractionWithTime(Sending),
        68 => DeleteObject(Delete),
        69 => DeleteObjectWithTime(Delete),
        71 => RequestUpdate(Attributes),
        78 => Divest(Attributes),
        79 => Offer(Attributes),
        80 => ConfirmDivestiture(Attributes),
        81 => Acquire(Attributes),
        83 => DenyRelease(Attributes),
        84 => DivestIfWanted(Attributes),
        89 => EnableRegulation(Single),
        91 => EnableConstraint(Empty),
        93 => RequestAdvance(Single),
        95 => RequestNextMessage(Single),
        98 => EnableAsynchronousDelivery(Empty),
        106 => OrderAttributes(AttributeOrder),
        108 => OrderInteraction(InteractionOrder),
        125 => FederateName(Single),
        126 => ObjectClass(Text),
        130 => ObjectName(Single),
        131 => Attribute(Named),
        135 => InteractionClass(Text),
        137 => Parameter(Named),
    }
}

#[derive(Clone, PartialEq, Message)]
pub struct Connect {
    #[prost(message, required, tag = "1")]
    pub configuration: Configuration,
    #[prost(message, optional, tag = "2")]
    pub credentials: Option<Credentials>,
}

#[derive(Clone, PartialEq, Message)]
pub struct Configuration {
    /// The RTI's own settings, one to a line.
    #[prost(string, tag = "3")]
    pub settings: String,
}

#[derive(Clone, PartialEq, Message)]
#[prost(skip_debug)]
pub struct Credentials {
    #[prost(string, tag = "1")]
    pub kind: String,
    #[prost(bytes = "vec", tag = "2")]
    pub data: Vec<u8>,
}

impl fmt::Debug for Credentials {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Credentials(..)")
    }
}

#[derive(Clone, PartialEq, Message)]
pub struct Create {
    #[prost(string, tag = "1")]
    pub federation: String,
    #[prost(message, required, tag = "2")]
    pub modules: ModuleSet,
    #[prost(string, tag = "3")]
    pub time: String,
}

#[derive(Clone, PartialEq, Message)]
pub struct ModuleSet {
    #[prost(message, repeated, tag = "1")]
    pub modules: Vec<Module>,
}

#[derive(Clone, PartialEq, Message)]
pub struct Module {
    #[prost(oneof = "Source", tags = "1, 2")]
    pub source: Option<Source>,
}

#[derive(Clone, PartialEq, Oneof)]
pub enum Source {
    #[prost(message, tag = "1")]
    File(File),
    /// An archive with one entry.
    #[prost(bytes = "bytes", tag = "2")]
    Zip(Bytes),
}

#[derive(Clone, PartialEq, Message)]
pub struct File {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(bytes = "vec", tag = "2")]
    pub content: Vec<u8>,
}

#[derive(Clone, PartialEq, Message)]
pub struct Join {
    #[prost(string, tag = "1")]
    pub kind: String,
    #[prost(string, tag = "2")]
    pub federation: String,
    #[prost(message, optional, tag = "3")]
    pub modules: Option<ModuleSet>,
}

#[derive(Clone, PartialEq, Message)]
pub struct JoinWithName {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(string, tag = "2")]
    pub kind: String,
    #[prost(string, tag = "3")]
    pub federation: String,
    #[prost(message, optional, tag = "4")]
    pub modules: Option<ModuleSet>,
}

#[derive(Clone, PartialEq, Message)]
pub struct Resign {
    #[prost(int32, tag = "1")]
    pub action: i32,
}

impl Resign {
    pub const CANCEL_THEN_DELETE_THEN_DIVEST: Self = Self { action: 4 };
}

#[derive(Clone, PartialEq, Message)]
pub struct Achieve {
    #[prost(string, tag = "1")]
    pub label: String,
    #[prost(bool, tag = "2")]
    pub successfully: bool,
}

/// A class, with the name of one of its members or of a new instance.
#[derive(Clone, PartialEq, Message)]
pub struct Named {
    #[prost(message, required, tag = "1")]
    pub class: Opaque,
    #[prost(string, tag = "2")]
    pub name: String,
}

/// The attributes of an object, or the parameters of an interaction class.
#[derive(Clone, PartialEq, Message)]
pub struct Sending {
    #[prost(message, required, tag = "1")]
    pub of: Opaque,
    #[prost(message, required, tag = "2")]
    pub values: ValueMap,
    #[prost(bytes = "bytes", tag = "3")]
    pub tag: Bytes,
    #[prost(message, optional, tag = "4")]
    pub time: Option<Opaque>,
}

#[derive(Clone, PartialEq, Message)]
pub struct Delete {
    #[prost(message, required, tag = "1")]
    pub object: Opaque,
    #[prost(bytes = "bytes", tag = "2")]
    pub tag: Bytes,
    #[prost(message, optional, tag = "3")]
    pub time: Option<Opaque>,
}

/// The order type `TIMESTAMP`.
pub const BY_TIME: i32 = 1;

#[derive(Clone, PartialEq, Message)]
pub struct AttributeOrder {
    #[prost(message, required, tag = "1")]
    pub object: Opaque,
    #[prost(message, required, tag = "2")]
    pub attributes: HandleSet,
    #[prost(int32, tag = "3")]
    pub order: i32,
}

#[derive(Clone, PartialEq, Message)]
pub struct InteractionOrder {
    #[prost(message, required, tag = "1")]
    pub class: Opaque,
    #[prost(int32, tag = "2")]
    pub order: i32,
}
