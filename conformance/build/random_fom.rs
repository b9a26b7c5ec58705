//! FOMs that use every construct, under names chosen to collide with each other, with Rust and with
//! generated code.

use std::collections::HashSet;

use fastrand::Rng;
use fom_model::limits;

const WORDS: &str = "Self self super crate type fn gen async Option Some None Ok Err Result String Vec Box Default Clone \
    Copy Send Sized From Into Debug Hash Eq T V u8 bool str Base Impl Full Owner Object Interaction Any Unlisted ALL \
    NoAlternative UnknownAlternative Other Value Codec Target Err name id new get show lend default visitor value next \
    set on changed commit meta parent payload tag whole hla codec access 1 2 _ - . é 名 Ω ß a A";

const NUMBERS: [&str; 8] = [
    "HLAoctet",
    "HLAinteger16BE",
    "HLAinteger32LE",
    "HLAinteger64BE",
    "HLAunsignedInteger64LE",
    "HLAoctetPairBE",
    "HLAfloat32BE",
    "HLAfloat64LE",
];

const OTHER_STANDARD: [&str; 7] =
    ["HLAboolean", "HLAASCIIchar", "HLAunicodeChar", "HLAASCIIstring", "HLAunicodeString", "HLAopaqueData", "HLAtoken"];

pub fn generate(seed: u64) -> String {
    let types = NUMBERS.iter().chain(&OTHER_STANDARD).map(|&name| name.to_owned()).collect();
    let numbers = NUMBERS.map(str::to_owned).into();
    let mut fom = Generator { rng: Rng::with_seed(seed), types, numbers, enumerations: Vec::new() };
    let mut type_names = HashSet::new();
    let datatypes = fom.several(30, |fom| {
        let name = fom.name(&mut type_names);
        let (table, row) = fom.datatype(&name);
        fom.types.push(name);
        format!("<{table}DataTypes>{row}</{table}DataTypes>")
    });
    let classes = fom.tree("objectClass", "attribute", 3, &HashSet::new());
    let interactions = fom.tree("interactionClass", "parameter", 3, &HashSet::new());
    format!(
        r#"<objectModel><objects>{classes}</objects><interactions>{interactions}</interactions>
        <dataTypes>{datatypes}</dataTypes><notes><note name="D" semantics="Default value: 1"/></notes></objectModel>"#
    )
}

/// The deepest classes and the longest chain of types that the model accepts.
pub fn at_the_limits() -> String {
    let links = limits::TYPE_DEPTH - 1;
    let link = |index: usize| {
        let inner = index.checked_sub(1).map_or("HLAoctet".to_owned(), |inner| format!("T{inner}"));
        match index % 4 {
            0 => format!(
                r#"<arrayDataTypes><arrayData name="T{index}" dataType="{inner}" cardinality="[0..300]"/></arrayDataTypes>"#
            ),
            2 => format!(
                r#"<arrayDataTypes><arrayData name="T{index}" dataType="{inner}" cardinality="1"/></arrayDataTypes>"#
            ),
            _ => format!(
                r#"<fixedRecordDataTypes><fixedRecordData name="T{index}"><field name="F" dataType="{inner}"/></fixedRecordData></fixedRecordDataTypes>"#
            ),
        }
    };
    let datatypes: String = (0..links).map(link).collect();
    let classes = (0..limits::NESTING_DEPTH - 3).fold(String::new(), |below, index| {
        format!(
            r#"<objectClass name="C{index}"><attribute name="A{index}" dataType="T{}"/>{below}</objectClass>"#,
            links - 1
        )
    });
    format!("<objectModel><objects>{classes}</objects><dataTypes>{datatypes}</dataTypes></objectModel>")
}

struct Generator {
    rng: Rng,
    types: Vec<String>,
    numbers: HashSet<String>,
    enumerations: Vec<(String, Vec<String>)>,
}

impl Generator {
    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())].clone()
    }

    fn several(&mut self, count: usize, mut one: impl FnMut(&mut Self) -> String) -> String {
        (0..count).map(|_| one(self)).collect()
    }

    fn few(&mut self, one: impl FnMut(&mut Self) -> String) -> String {
        let count = self.rng.usize(..5);
        self.several(count, one)
    }

    fn name(&mut self, taken: &mut HashSet<String>) -> String {
        let words: Vec<_> = WORDS.split(' ').collect();
        loop {
            let name = (0..self.rng.usize(1..=2)).map(|_| self.pick(&words)).collect::<Vec<_>>().join("_");
            if taken.insert(name.clone()) {
                return name;
            }
        }
    }

    fn any_type(&mut self) -> String {
        self.types[self.rng.usize(..self.types.len())].clone()
    }

    fn member(&mut self, tag: &str, taken: &mut HashSet<String>) -> String {
        let extra = self.pick(&["", r#"notes="D""#, r#"semantics="Optional. [x]""#]);
        let mode = self.pick(&["", r#"updateType="Static""#, r#"updateType="Static" sharing="Publish""#]);
        let mode = if tag == "attribute" { mode } else { "" };
        let (name, datatype) = (self.name(taken), self.any_type());
        // A default that the datatype cannot have draws a warning.
        let extra = if extra.starts_with("notes") && !self.numbers.contains(&datatype) { "" } else { extra };
        format!(r#"<{tag} name="{name}" dataType="{datatype}" {extra} {mode}/>"#)
    }

    fn tree(&mut self, tag: &str, member: &str, depth: u8, inherited: &HashSet<String>) -> String {
        let mut siblings = HashSet::new();
        self.several(depth.into(), |fom| {
            let mut taken = inherited.clone();
            let members = fom.few(|fom| fom.member(member, &mut taken));
            let below = fom.tree(tag, member, depth - 1, &taken);
            format!(r#"<{tag} name="{}">{members}{below}</{tag}>"#, fom.name(&mut siblings))
        })
    }

    /// The table, and the row in it.
    fn datatype(&mut self, name: &str) -> (&'static str, String) {
        let (table, properties, members) = match self.rng.u8(..5) {
            0 => ("simple", self.simple(name), String::new()),
            1 => ("array", self.array(), String::new()),
            2 => {
                let mut taken = HashSet::new();
                ("fixedRecord", String::new(), self.few(|fom| fom.member("field", &mut taken)))
            }
            3 if !self.enumerations.is_empty() => self.variant(),
            _ => self.enumeration(name),
        };
        (table, format!(r#"<{table}Data name="{name}" {properties}>{members}</{table}Data>"#))
    }

    fn simple(&mut self, name: &str) -> String {
        let representation = self.any_type();
        if self.numbers.contains(&representation) {
            self.numbers.insert(name.to_owned());
        }
        format!(r#"representation="{representation}" units="{}""#, self.pick(&["m", "NA", "cups"]))
    }

    fn array(&mut self) -> String {
        let shapes = [
            ("Dynamic", "HLAvariableArray"),
            ("[1..3]", "HLAvariableArray"),
            ("[0..999]", "HLAvariableArray"),
            ("2", "HLAvariableArray"),
            ("0", "HLAfixedArray"),
            ("3", "HLAfixedArray"),
            ("2,2", "HLAfixedArray"),
            ("Dynamic", "RPRnullTerminatedArray"),
            ("Dynamic", "RPRpaddingTo64Array"),
            ("Dynamic", "In prose."),
        ];
        let (cardinality, encoding) = self.pick(&shapes);
        let element =
            if encoding.starts_with("RPRnull") { self.pick(&OTHER_STANDARD[1..4]).to_owned() } else { self.any_type() };
        format!(r#"dataType="{element}" cardinality="{cardinality}" encoding="{encoding}""#)
    }

    fn enumeration(&mut self, name: &str) -> (&'static str, String, String) {
        let (mut taken, mut names) = (HashSet::new(), Vec::new());
        let mut values = vec!["0", "1", "2", "7, 9", "[10..20]", "255", "-2"];
        self.rng.shuffle(&mut values);
        let members = self.few(|fom| {
            names.push(fom.name(&mut taken));
            format!(r#"<enumerator name="{}" values="{}"/>"#, names[names.len() - 1], values[names.len()])
        });
        self.enumerations.push((name.to_owned(), names));
        ("enumerated", format!(r#"representation="{}""#, self.pick(&NUMBERS[..6])), members)
    }

    fn variant(&mut self) -> (&'static str, String, String) {
        let boolean = ("HLAboolean".to_owned(), vec!["HLAtrue".to_owned(), "HLAfalse".to_owned()]);
        let (discriminant, mut free) = self.pick(&[self.enumerations.clone(), vec![boolean]].concat());
        free.insert(0, "HLAother".to_owned());
        let mut taken = HashSet::new();
        let members = self.few(|fom| {
            let chosen = free.split_off(free.len().saturating_sub(fom.rng.usize(1..=2))).join(", ");
            let payload = if fom.rng.bool() { fom.any_type() } else { "NA".to_owned() };
            let alternative =
                format!(r#"<alternative enumerator="{chosen}" name="{}" dataType="{payload}"/>"#, fom.name(&mut taken));
            if chosen.is_empty() { String::new() } else { alternative }
        });
        let encoding = self.pick(&["HLAvariantRecord", "HLAextendableVariantRecord", "RPRextendedVariantRecord"]);
        ("variantRecord", format!(r#"discriminant="D" dataType="{discriminant}" encoding="{encoding}""#), members)
    }
}
