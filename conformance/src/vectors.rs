//! The vectors' notation for values, turned into the one that generated types deserialize.

use fom_model::model::{Alternative, Charset, Container, Enumeration, Kind, Model, Selector, TypeId, Variant};
use serde_json::{Map, Value, json};

/// The bytes in a string of hexadecimal digits.
pub fn hex(text: &str) -> Vec<u8> {
    (0..text.len()).step_by(2).map(|at| u8::from_str_radix(&text[at..at + 2], 16).unwrap()).collect()
}

/// A vector's `value` in serde's form.
pub fn to_serde(model: &Model, datatype: TypeId, value: &Value) -> Value {
    match (&model.types[model.underlying(datatype)].kind, value) {
        (Kind::Enumeration(enumeration), Value::String(name)) if enumeration.is_boolean => {
            json!(name.to_lowercase().ends_with("true"))
        }
        (Kind::Array(array), Value::String(text)) if array.container != Container::String => match array.charset {
            Some(Charset::Utf16) => text.encode_utf16().collect(),
            _ => text.bytes().collect(),
        },
        (Kind::Array(array), Value::Array(items)) => {
            items.iter().map(|item| to_serde(model, array.element, item)).collect()
        }
        (Kind::Record(record), Value::Object(fields)) => {
            let field = |name: &String| record.fields.iter().find(|field| field.decl.name == *name).unwrap().datatype;
            Value::Object(
                fields.iter().map(|(name, value)| (name.clone(), to_serde(model, field(name), value))).collect(),
            )
        }
        (Kind::Variant(variant), Value::Object(entries)) => variant_to_serde(model, variant, entries),
        _ => value.clone(),
    }
}

fn variant_to_serde(model: &Model, variant: &Variant, entries: &Map<String, Value>) -> Value {
    let enumeration = model.enumeration(variant.discriminant).unwrap();
    let discriminant = to_serde(model, variant.discriminant, &entries[&variant.discriminant_name]);
    // The vector names the alternative, so the model's own choice by discriminant is not trusted here.
    let chosen = variant
        .alternatives
        .iter()
        .find(|a| a.decl.name != variant.discriminant_name && entries.contains_key(&a.decl.name));
    let payload = chosen.and_then(|a| Some(to_serde(model, a.datatype?, &entries[&a.decl.name])));
    tagged(enumeration, chosen, &discriminant, payload)
}

/// A variant as serde has it.
pub(crate) fn tagged(
    enumeration: &Enumeration,
    chosen: Option<&Alternative>,
    discriminant: &Value,
    payload: Option<Value>,
) -> Value {
    let Some(chosen) = chosen else { return json!({ Variant::NO_ALTERNATIVE: discriminant }) };
    match (&chosen.selector, payload) {
        (Selector::One(at), None) => json!(enumeration.enumerators[*at].decl.name),
        (Selector::One(at), Some(payload)) => json!({ &enumeration.enumerators[*at].decl.name: payload }),
        (_, None) => json!({ &chosen.decl.name: discriminant }),
        (_, Some(payload)) => json!({ &chosen.decl.name: [discriminant, payload] }),
    }
}
