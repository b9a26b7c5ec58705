//! Objects: the name, and the attributes that are set.

use std::fmt;
use std::marker::PhantomData;

use serde_core::de::{self, DeserializeSeed, Error as _, MapAccess, SeqAccess};
use serde_core::ser::{SerializeMap, SerializeStruct};
use serde_core::{Deserializer, Serialize, Serializer};

use super::format::{Format, Formatted, Parsed};
use super::key::Key;
use crate::object::base::{AnyBase, Base};
use crate::object::state::State;
use crate::slot::Slot;

const FIELDS: &[&str] = &["name", "rtiId", "attributes"];

/// A generated base, or the state at the bottom of one.
pub trait ListsAttributes {
    /// Shows the index, the type and the format of each attribute to `visitor`, the inherited ones first.
    fn list(visitor: &mut impl VisitAttributes);
}

impl ListsAttributes for State {
    fn list(_: &mut impl VisitAttributes) {}
}

/// Looks at each attribute of a class.
pub trait VisitAttributes {
    /// The next attribute.
    fn attribute<T: 'static, F: Format<T>>(&mut self, index: usize);
}

/// Writes what has been committed.
pub fn serialize_object<B: Base + ListsAttributes, S: Serializer>(base: &B, serializer: S) -> Result<S::Ok, S::Error> {
    let state = base.state();
    let mut object = serializer.serialize_struct(state.class.name, FIELDS.len())?;
    object.serialize_field("name", &*state.name)?;
    object.serialize_field("rtiId", &state.set_slot(state.rti_id_index()).map(Slot::current::<String>))?;
    object.serialize_field("attributes", &SetAttributes(base))?;
    object.end()
}

struct SetAttributes<'a, B>(&'a B);

impl<B: Base + ListsAttributes> Serialize for SetAttributes<'_, B> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let state = self.0.state();
        let count = (0..state.class.attribute_count()).filter_map(|index| state.set_slot(index)).count();
        let mut writer = Writer { state, map: serializer.serialize_map(Some(count))?, result: Ok(()) };
        B::list(&mut writer);
        writer.result.and_then(|()| writer.map.end())
    }
}

struct Writer<'a, M: SerializeMap> {
    state: &'a State,
    map: M,
    result: Result<(), M::Error>,
}

impl<M: SerializeMap> VisitAttributes for Writer<'_, M> {
    fn attribute<T: 'static, F: Format<T>>(&mut self, index: usize) {
        if let (Some(slot), Ok(())) = (self.state.set_slot(index), &self.result) {
            self.result = self.map.serialize_entry(slot.property().name, &Formatted::<T, F>::new(slot.current()));
        }
    }
}

/// Makes an object that has the values at once, as if its constructor had been given them.
pub fn deserialize_object<'de, B: Base + ListsAttributes, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<B, D::Error> {
    deserializer.deserialize_struct(B::META.name, FIELDS, ObjectVisitor(B::discovered("")))
}

struct ObjectVisitor<B>(B);

impl<B: Base> ObjectVisitor<B> {
    fn finish(mut self, name: String, rti_id: Option<String>) -> B {
        let state = self.0.state_mut().0;
        state.name = name.into();
        if let Some(rti_id) = rti_id {
            state.slot_to_write(state.rti_id_index()).init(rti_id);
        }
        self.0
    }

    fn attributes(&mut self) -> AttributesVisitor<'_, B> {
        AttributesVisitor(self.0.state_mut().0, PhantomData)
    }
}

impl<'de, B: Base + ListsAttributes> de::Visitor<'de> for ObjectVisitor<B> {
    type Value = B;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "an object of the class `{}`", B::META.name)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut fields: A) -> Result<B, A::Error> {
        let name = fields.next_element()?.ok_or_else(|| A::Error::missing_field("name"))?;
        let rti_id = fields.next_element()?.ok_or_else(|| A::Error::missing_field("rtiId"))?;
        fields.next_element_seed(self.attributes())?.ok_or_else(|| A::Error::missing_field("attributes"))?;
        Ok(self.finish(name, rti_id))
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<B, A::Error> {
        let (mut name, mut rti_id, mut attributes) = (None, None, None);
        while let Some(position) = fields.next_key_seed(Key::Field(FIELDS))? {
            let is_repeat = match FIELDS[position] {
                "name" => name.replace(fields.next_value()?).is_some(),
                "rtiId" => rti_id.replace(fields.next_value()?).is_some(),
                _ => attributes.replace(fields.next_value_seed(self.attributes())?).is_some(),
            };
            if is_repeat {
                return Err(A::Error::duplicate_field(FIELDS[position]));
            }
        }
        attributes.ok_or_else(|| A::Error::missing_field("attributes"))?;
        Ok(self.finish(name.ok_or_else(|| A::Error::missing_field("name"))?, rti_id.flatten()))
    }
}

struct AttributesVisitor<'a, B>(&'a mut State, PhantomData<B>);

impl<'de, B: ListsAttributes> DeserializeSeed<'de> for AttributesVisitor<'_, B> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_map(self)
    }
}

impl<'de, B: ListsAttributes> de::Visitor<'de> for AttributesVisitor<'_, B> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "attributes of `{}`", self.0.class.name)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        let (class, state) = (self.0.class, &mut *self.0);
        while let Some(name) = entries.next_key::<String>()? {
            let unknown = || A::Error::custom(format_args!("`{}` has no attribute {name:?}", class.name));
            let index = class.index_on_wire(&name).ok_or_else(unknown)?;
            if let Some(slot) = state.set_slot(index) {
                return Err(A::Error::duplicate_field(slot.property().name));
            }
            let mut reader = Reader { state, entries: &mut entries, index, result: Ok(()), input: PhantomData };
            B::list(&mut reader);
            reader.result?;
        }
        Ok(())
    }
}

struct Reader<'a, 'de, A: MapAccess<'de>> {
    state: &'a mut State,
    entries: &'a mut A,
    index: usize,
    result: Result<(), A::Error>,
    input: PhantomData<&'de ()>,
}

impl<'de, A: MapAccess<'de>> VisitAttributes for Reader<'_, 'de, A> {
    fn attribute<T: 'static, F: Format<T>>(&mut self, index: usize) {
        if index == self.index {
            let parsed = self.entries.next_value::<Parsed<T, F>>();
            self.result = parsed.map(|parsed| self.state.slot_to_write(index).init(parsed.value));
        }
    }
}
