//! What `fom show` says that a datatype is in Rust, against the code that `fom!` makes of the same FOM.
//!
//! Each macro here has rustc check its tokens, and then looks for the same tokens in the command's output.

use std::process::Command;

use fom::units::{DegreeCelsius, Meter};
use fom::{BoundedVec, FixedArray, Quantity};

mod model {
    fom::fom!(dirs = ["../tests/foms/kinds"]);
}

use model::kinds::*;

#[track_caller]
fn assert_shows(datatype: &str, rust: &str) {
    let output = Command::new(env!("CARGO_BIN_EXE_fom")).args(["show", datatype, "../tests/foms/kinds"]).output();
    let page = String::from_utf8(output.unwrap().stdout).unwrap();
    let squeezed = |text: &str| text.replace([' ', '\n'], "");
    assert!(
        page.split("  ").flat_map(str::lines).any(|cell| squeezed(cell) == squeezed(rust)),
        "no `{rust}` in:\n{page}"
    );
}

#[test]
fn aliases() {
    macro_rules! aliases {
        ($($name:ident = $ty:ty;)*) => {$(
            let _: fn($name) -> $ty = std::convert::identity;
            assert_shows(stringify!($name), stringify!(kinds::$name = $ty));
        )*};
    }
    aliases! {
        Tiny = i8;
        RpRboolean = bool;
        Height = Quantity<f32, Meter>;
        Warmth = Quantity<f64, DegreeCelsius>;
        Level = i16;
        Link = String;
        Name = String;
        Code = FixedArray<u8, 4>;
        Matrix = FixedArray<FixedArray<u8, 3>, 2>;
        Remark = BoundedVec<u16, 255, Vec<u16>>;
        Unbounded = Vec<u8>;
        Codes = Vec<Code>;
    }
}

#[test]
fn fields() {
    macro_rules! fields {
        ($($record:ident { $($field:ident: $ty:ty),* })*) => {$(
            let $record { $($field),* } = $record::default();
            $(
                let _: &$ty = &$field;
                assert_shows(stringify!($record), stringify!($field: $ty));
            )*
        )*};
    }
    fields! {
        NamedKey { site: u16, code: Code, rank: Rank, name: Name }
        Twins { padding: u8, padding_2: u8, codes: Codes }
        Standard { a: u8, b: u16, c: i32, d: i64, e: f64, f: bool, g: bool, h: u64, i: Vec<u8> }
    }
}

#[test]
fn alternatives() {
    macro_rules! alternatives {
        ($($variant:ident::$case:ident $(($($ty:ty),*))?;)*) => {$(
            let _: $variant = $variant::$case $(($(<$ty>::default()),*))?;
            assert_shows(stringify!($variant), stringify!($case $(($($ty),*))?));
        )*};
    }
    alternatives! {
        Pay::Trainee(i32);
        Pay::Salary(Rank, Height);
        Rest::Master;
        Rest::Everyone(Rank, Code);
        Maybe::HlAtrue(i32);
        Open::One(Name);
    }
}
