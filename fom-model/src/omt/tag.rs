//! The names of the OMT's elements.

use std::fmt;

macro_rules! tags {
    ($($tag:ident = $name:literal,)*) => {
        /// An element's name. Where the editions differ, it is the name in IEEE 1516.2-2025.
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub enum Tag {
            $(#[doc = concat!("`<", $name, ">`")] $tag,)*
            /// An element that is kept but never interpreted: a switch, a tag, a service, a contact.
            Other(Box<str>),
        }

        impl Tag {
            /// The tag that any edition writes as `name`.
            pub fn new(name: &str) -> Self {
                match name {
                    $($name => Self::$tag,)*
                    "values" => Self::Value,
                    "timeStamp" => Self::LogicalTime,
                    "lookahead" => Self::LogicalTimeInterval,
                    "synchronization" => Self::SynchronizationPoint,
                    _ => Self::Other(name.into()),
                }
            }

            /// The name as XML has it.
            pub fn as_str(&self) -> &str {
                match self {
                    $(Self::$tag => $name,)*
                    Self::Other(name) => name,
                }
            }
        }
    };
}

tags! {
    Name = "name",
    Value = "value",
    Enumerator = "enumerator",
    Semantics = "semantics",
    DataType = "dataType",
    Field = "field",
    Attribute = "attribute",
    Parameter = "parameter",
    Sharing = "sharing",
    Transportation = "transportation",
    Order = "order",
    UpdateType = "updateType",
    UpdateCondition = "updateCondition",
    Ownership = "ownership",
    Encoding = "encoding",
    Representation = "representation",
    ObjectClass = "objectClass",
    InteractionClass = "interactionClass",
    ValueRequired = "valueRequired",
    Units = "units",
    Resolution = "resolution",
    Accuracy = "accuracy",
    Cardinality = "cardinality",
    Alternative = "alternative",
    Discriminant = "discriminant",
    Include = "include",
    BasicData = "basicData",
    SimpleData = "simpleData",
    ReferenceDataType = "referenceDataType",
    EnumeratedData = "enumeratedData",
    ArrayData = "arrayData",
    FixedRecordData = "fixedRecordData",
    VariantRecordData = "variantRecordData",
    Size = "size",
    Interpretation = "interpretation",
    Endian = "endian",
    ReferenceClass = "referenceClass",
    ReferencedAttribute = "referencedAttribute",
    Note = "note",
    Label = "label",
    Dimensions = "dimensions",
    Dimension = "dimension",
    DirectedInteraction = "directedInteraction",
    ObjectModel = "objectModel",
    ModelIdentification = "modelIdentification",
    Type = "type",
    Reference = "reference",
    Identification = "identification",
    ServiceUtilization = "serviceUtilization",
    Objects = "objects",
    Interactions = "interactions",
    Time = "time",
    LogicalTime = "logicalTime",
    LogicalTimeInterval = "logicalTimeInterval",
    Tags = "tags",
    Synchronizations = "synchronizations",
    SynchronizationPoint = "synchronizationPoint",
    Capability = "capability",
    Transportations = "transportations",
    Reliable = "reliable",
    Switches = "switches",
    UpdateRates = "updateRates",
    UpdateRate = "updateRate",
    Rate = "rate",
    DataTypes = "dataTypes",
    BasicDataRepresentations = "basicDataRepresentations",
    SimpleDataTypes = "simpleDataTypes",
    ReferenceDataTypes = "referenceDataTypes",
    EnumeratedDataTypes = "enumeratedDataTypes",
    ArrayDataTypes = "arrayDataTypes",
    FixedRecordDataTypes = "fixedRecordDataTypes",
    VariantRecordDataTypes = "variantRecordDataTypes",
    Notes = "notes",
    UpperBound = "upperBound",
    Normalization = "normalization",
    InputDataTypes = "inputDataTypes",
    InputDataDescription = "inputDataDescription",
    OutputDataSemantics = "outputDataSemantics",
}

impl Tag {
    /// What a message calls an item with this tag.
    pub fn noun(&self) -> &str {
        match self {
            Self::ObjectClass => "class",
            Self::InteractionClass => "interaction",
            Self::DirectedInteraction => "directed interaction",
            Self::BasicData => "basic representation",
            Self::SimpleData => "simple type",
            Self::ReferenceDataType => "reference type",
            Self::EnumeratedData => "enumeration",
            Self::ArrayData => "array",
            Self::FixedRecordData => "record",
            Self::VariantRecordData => "variant record",
            Self::SynchronizationPoint => "synchronization point",
            Self::UpdateRate => "update rate",
            other => other.as_str(),
        }
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}
