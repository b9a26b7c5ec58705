//! Each datatype of a model, with all that its values need worked out once.

mod array;
mod enumeration;
mod number;
mod record;
mod variant;

use fom_model::model::{Basic, Kind, Model, Table, TypeId};

pub use self::array::{Array, Form, Wire};
pub use self::enumeration::Enumeration;
pub use self::number::Number;
pub use self::record::Record;
pub use self::variant::{Case, Payload, Variant};

pub type Nodes<'m> = Table<TypeId, Node<'m>>;

/// A datatype. Nothing refers to the node of a simple type: ids are those of what it stands on.
#[derive(Debug)]
pub struct Node<'m> {
    pub name: &'m str,
    pub boundary: usize,
    /// The bytes that every value takes, if that is fixed.
    pub size: Option<usize>,
    /// Whether a program can follow its encoding.
    pub has_codec: bool,
    pub shape: Shape<'m>,
}

#[derive(Debug)]
pub enum Shape<'m> {
    Number(Number),
    Enumeration(Enumeration<'m>),
    Array(Array),
    Record(Record<'m>),
    Variant(Variant<'m>),
}

impl<'m> Node<'m> {
    pub fn new(model: &'m Model, id: TypeId) -> Self {
        let datatype = &model.types[id];
        let shape = match &datatype.kind {
            // The parts of a datatype that is left out need not make sense.
            _ if datatype.left_out => Shape::Record(Record::default()),
            Kind::Simple(_) => Shape::Record(Record::default()),
            &Kind::Basic(Basic { number, order }) => Shape::Number(Number::new(number, order)),
            Kind::Enumeration(enumeration) => Shape::Enumeration(Enumeration::new(model, id, enumeration)),
            Kind::Array(array) => Shape::Array(Array::new(model, array)),
            Kind::Record(record) => Shape::Record(Record::new(model, record)),
            Kind::Variant(variant) => Shape::Variant(Variant::new(model, id, variant)),
        };
        Self {
            name: &datatype.decl.name,
            boundary: datatype.layout.boundary.into(),
            size: datatype.layout.size().map(number::in_memory),
            has_codec: !datatype.left_out && model.unencodable(id).is_none(),
            shape,
        }
    }

    /// The node of a discriminant.
    #[inline]
    pub fn enumeration(&self) -> &Enumeration<'m> {
        let Shape::Enumeration(enumeration) = &self.shape else { unreachable!("a discriminant is an enumeration") };
        enumeration
    }
}
