//! Which elements the OMT puts inside which.

#[allow(clippy::enum_glob_use, reason = "this file is a table of tags")]
use super::tag::Tag::{self, *};

/// The root of the object classes.
pub const OBJECT_ROOT: &str = "HLAobjectRoot";
/// The root of the interactions.
pub const INTERACTION_ROOT: &str = "HLAinteractionRoot";

/// Each table of datatypes with the tag of its rows, in the schema's order.
pub static DATATYPE_TABLES: [(Tag, Tag); 7] = [
    (BasicDataRepresentations, BasicData),
    (SimpleDataTypes, SimpleData),
    (ReferenceDataTypes, ReferenceDataType),
    (EnumeratedDataTypes, EnumeratedData),
    (ArrayDataTypes, ArrayData),
    (FixedRecordDataTypes, FixedRecordData),
    (VariantRecordDataTypes, VariantRecordData),
];

/// What may stand inside an element, in any edition. Each list is in the schema's order.
#[derive(Clone, Copy, Debug)]
pub struct Grammar {
    /// The children that describe the element itself.
    pub properties: &'static [Tag],
    /// The children that are tables or named items in their own right.
    pub members: &'static [Tag],
}

impl Grammar {
    /// That of a user-supplied tag, whose element is named after it.
    pub const TYPED_ROW: Self = Self { properties: &[DataType, Semantics], members: &[] };

    /// The grammar of the elements with that tag, unless their content is free or only text.
    pub fn of(tag: &Tag) -> Option<Self> {
        let (properties, members): (&[Tag], &[Tag]) = match tag {
            ObjectModel => (
                &[],
                &[
                    ModelIdentification,
                    ServiceUtilization,
                    Objects,
                    Interactions,
                    Dimensions,
                    Time,
                    Tags,
                    Synchronizations,
                    Transportations,
                    Switches,
                    UpdateRates,
                    DataTypes,
                    Notes,
                ],
            ),
            Objects => (&[], &[ObjectClass]),
            ObjectClass => (&[Name, Sharing, Dimensions, Semantics], &[DirectedInteraction, Attribute, ObjectClass]),
            DirectedInteraction => (&[Name, Sharing], &[]),
            Attribute => (
                &[
                    Name,
                    DataType,
                    UpdateType,
                    UpdateCondition,
                    ValueRequired,
                    Ownership,
                    Sharing,
                    Dimensions,
                    Transportation,
                    Order,
                    Semantics,
                ],
                &[],
            ),
            Interactions => (&[], &[InteractionClass]),
            InteractionClass => {
                (&[Name, Sharing, Dimensions, Transportation, Order, Semantics], &[Parameter, InteractionClass])
            }
            Parameter | Field => (&[Name, DataType, Semantics], &[]),
            Dimensions => (&[], &[Dimension]),
            Dimension => (
                &[
                    Name,
                    DataType,
                    InputDataTypes,
                    InputDataDescription,
                    UpperBound,
                    Normalization,
                    OutputDataSemantics,
                    Value,
                ],
                &[],
            ),
            Time => (&[], &[LogicalTime, LogicalTimeInterval]),
            LogicalTime | LogicalTimeInterval => (&[DataType, Semantics], &[]),
            Synchronizations => (&[], &[SynchronizationPoint]),
            SynchronizationPoint => (&[Label, DataType, Capability, Semantics], &[]),
            Transportations => (&[], &[Transportation]),
            Transportation => (&[Name, Reliable, Semantics], &[]),
            UpdateRates => (&[], &[UpdateRate]),
            UpdateRate => (&[Name, Rate, Semantics], &[]),
            Notes => (&[], &[Note]),
            Note => (&[Label, Semantics], &[]),
            DataTypes => (
                &[],
                &[
                    BasicDataRepresentations,
                    SimpleDataTypes,
                    ReferenceDataTypes,
                    EnumeratedDataTypes,
                    ArrayDataTypes,
                    FixedRecordDataTypes,
                    VariantRecordDataTypes,
                ],
            ),
            BasicData => (&[Name, Size, Interpretation, Endian, Encoding], &[]),
            SimpleData => (&[Name, Representation, Units, Resolution, Accuracy, Semantics], &[]),
            ReferenceDataType => (&[Name, Representation, ReferenceClass, ReferencedAttribute, Semantics], &[]),
            EnumeratedData => (&[Name, Representation, Semantics], &[Enumerator]),
            Enumerator => (&[Name, Value, Semantics], &[]),
            ArrayData => (&[Name, DataType, Cardinality, Encoding, Semantics], &[]),
            FixedRecordData => (&[Name, Include, Encoding, Semantics], &[Field]),
            VariantRecordData => (&[Name, Discriminant, DataType, Encoding, Semantics], &[Alternative]),
            Alternative => (&[Enumerator, Name, DataType, Semantics], &[]),
            _ => {
                let (_, row) = DATATYPE_TABLES.iter().find(|(table, _)| table == tag)?;
                (&[], std::slice::from_ref(row))
            }
        };
        Some(Self { properties, members })
    }
}
