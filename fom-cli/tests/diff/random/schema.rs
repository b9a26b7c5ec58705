//! A small FOM: one class, and datatypes that name each other by position.

use super::Dice;
use crate::evolved;

pub const BASICS: [Basic; 5] = [
    Basic { name: "HLAoctet", bytes: 1, is_little: false },
    Basic { name: "HLAinteger16BE", bytes: 2, is_little: false },
    Basic { name: "HLAinteger16LE", bytes: 2, is_little: true },
    Basic { name: "HLAinteger32BE", bytes: 4, is_little: false },
    Basic { name: "HLAinteger64BE", bytes: 8, is_little: false },
];

/// Each spelling of a unit, with the unit that it is.
pub const UNITS: [(&str, Option<&str>); 7] = [
    ("NA", None),
    ("metre", Some("m")),
    ("Meters (m)", Some("m")),
    ("mW", Some("milliwatt")),
    ("MW", Some("megawatt")),
    ("10^3 m", Some("km")),
    ("10^-3 m", Some("mm")),
];

/// Each spelling of a resolution, with its value in hundredths.
pub const RESOLUTIONS: [(&str, u64); 5] = [("NA", 100), ("1", 100), ("0.1", 10), ("0.10", 10), ("0.01", 1)];

pub const NAMES: [&str; 6] = ["North", "South", "East", "West", "Up", "Down"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Basic {
    pub name: &'static str,
    pub bytes: usize,
    pub is_little: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Number {
        basic: Basic,
        unit: usize,
        resolution: usize,
    },
    Enumeration {
        basic: Basic,
        enumerators: Vec<(String, u64)>,
    },
    /// Without a length, it is counted.
    Array {
        element: usize,
        length: Option<usize>,
    },
    Record {
        fields: Vec<(String, usize)>,
    },
    /// Its discriminant is the first datatype.
    Variant {
        is_extendable: bool,
        alternatives: Vec<Alternative>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Alternative {
    pub name: String,
    /// The position of an enumerator, or `None` for all the others.
    pub enumerator: Option<usize>,
    pub payload: Option<usize>,
}

/// A datatype names only earlier ones.
#[derive(Clone, Debug, PartialEq)]
pub struct Schema {
    pub types: Vec<Type>,
    /// The datatype of each attribute.
    pub attributes: Vec<usize>,
}

impl Schema {
    pub fn random(dice: &mut Dice) -> Self {
        let names =
            |dice: &mut Dice, count| NAMES.into_iter().cycle().skip(dice.below(3)).take(count).map(str::to_owned);
        let mut types = Vec::new();
        for at in 0..7 {
            types.push(match if at == 0 { 0 } else { dice.below(6) } {
                0 => Type::Enumeration { basic: dice.pick(&BASICS), enumerators: names(dice, 3).zip(0..).collect() },
                1 => Type::Number {
                    basic: dice.pick(&BASICS),
                    unit: dice.below(UNITS.len()),
                    resolution: dice.below(RESOLUTIONS.len()),
                },
                2 => Type::Array { element: dice.below(at), length: dice.pick(&[None, Some(2)]) },
                3 => Type::Record { fields: names(dice, 3).map(|name| (name, dice.below(at))).collect() },
                _ => {
                    let chosen_by = dice.pick(&[[Some(0), None], [Some(0), Some(1)]]);
                    let alternatives = names(dice, 2).zip(chosen_by).map(|(name, enumerator)| Alternative {
                        name,
                        enumerator,
                        payload: dice.below(at + 1).checked_sub(1),
                    });
                    Type::Variant { alternatives: alternatives.collect(), is_extendable: dice.below(2) == 0 }
                }
            });
        }
        Self { attributes: (0..types.len()).collect(), types }
    }

    pub fn discriminants(&self) -> &[(String, u64)] {
        let Type::Enumeration { enumerators, .. } = &self.types[0] else { unreachable!("the first is an enumeration") };
        enumerators
    }

    pub fn xml(&self) -> String {
        let attributes = self.attributes.iter().enumerate();
        let attributes =
            joined(attributes, |(at, datatype)| format!(r#"<attribute name="A{at}" dataType="T{datatype}"/>"#));
        let tables = joined(self.types.iter().enumerate(), |(at, datatype)| {
            let (kind, content) = self.row(datatype);
            format!("\n<{kind}Types><{kind}><name>T{at}</name>{content}</{kind}></{kind}Types>")
        });
        evolved(&format!(
            r#"<objects><objectClass name="All">{attributes}</objectClass></objects><dataTypes>{tables}</dataTypes>"#
        ))
    }

    fn row(&self, datatype: &Type) -> (&str, String) {
        let represented = |basic: &Basic| format!("<representation>{}</representation>", basic.name);
        match datatype {
            Type::Number { basic, unit, resolution } => {
                let (unit, resolution) = (UNITS[*unit].0, RESOLUTIONS[*resolution].0);
                (
                    "simpleData",
                    represented(basic) + &format!("<units>{unit}</units><resolution>{resolution}</resolution>"),
                )
            }
            Type::Enumeration { basic, enumerators } => {
                let rows =
                    joined(enumerators, |(name, value)| format!(r#"<enumerator name="{name}" value="{value}"/>"#));
                ("enumeratedData", represented(basic) + &rows)
            }
            Type::Array { element, length } => {
                let cardinality = length.map_or("Dynamic".to_owned(), |length| length.to_string());
                ("arrayData", format!("<dataType>T{element}</dataType><cardinality>{cardinality}</cardinality>"))
            }
            Type::Record { fields } => {
                ("fixedRecordData", joined(fields, |(name, at)| format!(r#"<field name="{name}" dataType="T{at}"/>"#)))
            }
            Type::Variant { is_extendable, alternatives } => {
                let rows = joined(alternatives, |Alternative { name, enumerator, payload }| {
                    let enumerator = enumerator.map_or("HLAother", |at| &self.discriminants()[at].0);
                    let payload = payload.map_or("NA".to_owned(), |at| format!("T{at}"));
                    format!(r#"<alternative name="{name}" enumerator="{enumerator}" dataType="{payload}"/>"#)
                });
                let encoding = if *is_extendable { "HLAextendableVariantRecord" } else { "HLAvariantRecord" };
                ("variantRecordData", format!("<dataType>T0</dataType>{rows}<encoding>{encoding}</encoding>"))
            }
        }
    }
}

fn joined<T>(items: impl IntoIterator<Item = T>, text: impl Fn(T) -> String) -> String {
    items.into_iter().map(text).collect()
}
