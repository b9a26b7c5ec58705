//! What users stored with a release opens, whole, in every later one.
//!
//! Each line of `0.1.0.tsv` has a sample's name, then its JSON and its postcard bytes as that release wrote them.

use std::fmt::Debug;

use fom::Quantity;
use serde_core::de::DeserializeOwned;

mod model {
    fom::fom!(dirs = ["tests/stored/fom" as stored], serde = true);
}

use model::stored::{self, Arrays, Key, Open, Pay, Rank, Rest, Scalars, Texts, Tree};

fn sample(name: &str) -> (&'static str, Vec<u8>) {
    let line = include_str!("0.1.0.tsv").lines().find_map(|line| line.strip_prefix(name)?.strip_prefix('\t'));
    let (json, hex) = line.unwrap().split_once('\t').unwrap();
    (json, hex.split_whitespace().map(|byte| u8::from_str_radix(byte, 16).unwrap()).collect())
}

/// Values are compared as they print, which tells the sign of a zero and takes NaN for itself.
#[track_caller]
fn opens_as<T: DeserializeOwned + Debug>(name: &str, expected: &T) {
    let ((json, bytes), expected) = (sample(name), format!("{expected:?}"));
    assert_eq!(format!("{:?}", serde_json::from_str::<T>(json).unwrap()), expected);
    assert_eq!(format!("{:?}", postcard::from_bytes::<T>(&bytes).unwrap()), expected);
}

#[test]
fn scalars() {
    let scalars = Scalars {
        octet: 255,
        octet_2: b'A',
        long: i64::MIN,
        unsigned: u64::MAX,
        single: 7.038_531e-26,
        flag: true,
        warmth: Quantity::new(-0.0),
        share: Quantity::new(-3),
    };
    opens_as("scalars", &scalars);
    opens_as("quantity", &stored::Height::new(0.1));
    opens_as("enumerators", &[Rank::Trainee, Rank::Senior, Rank::Master2, Rank::HighBit, Rank::Unlisted(-8)]);
}

#[test]
fn records() {
    opens_as("empty", &stored::Empty {});
    opens_as("tree", &Tree { children: vec![Tree { children: Vec::new(), weight: 1e300 }], weight: 0.1 });
}

#[test]
fn characters() {
    let texts = Texts {
        code: (*b"AB").into(),
        title: "é🚀".try_into().unwrap(),
        remark: [0xd83d].into(),
        name: "\u{feff}a\"\n".to_owned(),
        codes: vec![(*b"ABCD").into(), (*b"A\0\0\0").into(), (*b"A\0B").into(), [].into()],
    };
    opens_as("texts", &texts);
    opens_as("no text", &Key { code: [0xff, 0, 1].into() });
    opens_as("alias of characters", &stored::Code::from(*b"AB"));
}

#[test]
fn arrays() {
    let full = Arrays {
        vector: [1.0, 2.0, 3.0].into(),
        pair: [Quantity::new(1.5), Quantity::new(2.5)].into(),
        matrix: [[1, 2, 3].into(), [4, 5, 6].into()].into(),
        few: [0.25, 0.5].into(),
    };
    opens_as("full arrays", &full);
    let short = Arrays { vector: [1.0].into(), pair: [].into(), matrix: [[1].into()].into(), few: [].into() };
    opens_as("short arrays", &short);
}

#[test]
fn variants() {
    let pay = [
        Pay::Trainee(5.0),
        Pay::Salary(Rank::Master, Quantity::new(1.5)),
        Pay::HighBit,
        Pay::NoAlternative(Rank::Unlisted(9)),
    ];
    opens_as("variants", &pay);
    opens_as("boolean variants", &[Rest::HlAtrue(1), Rest::Others(false, (*b"X").into())]);
    let open =
        [Open::Trainee("a".into()), Open::NoAlternative(Rank::Senior), Open::UnknownAlternative(Rank::Master, vec![1])];
    opens_as("extendable variants", &open);
}

#[test]
fn interactions() {
    opens_as("no parameters", &stored::Ping::default());
    let mut detailed = stored::Detailed { id: 1, pay: Pay::HighBit, ..Default::default() };
    opens_as("without optional parameters", &detailed);
    (detailed.code, detailed.ratio) = (Some((*b"A").into()), Some(0.5));
    (detailed.untyped, detailed.vector) = (vec![1, 2], [1.0, 2.0].into());
    opens_as("with optional parameters", &detailed);
}

/// That release wrote `null` in JSON for a number that is not finite.
#[test]
fn not_a_number() {
    opens_as("not a number", &Tree { children: Vec::new(), weight: f64::NAN });
    opens_as("quantity that is not a number", &stored::Height::new(f32::NAN));
}
