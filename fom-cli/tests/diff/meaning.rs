//! The same bytes with another meaning.

use super::{GLOSS, MATT, NONE, RED, TARGET, X, Y, changes, evolved, fault, module, replacing, site};

#[test]
fn another_unit_breaks_the_wire() {
    assert_eq!(fault("units/unit-mW-MW"), ["wire changed P"]);
    assert_eq!(fault("units/unit-exp"), ["wire changed P"]);
    assert_eq!(fault("units/retype-mW-MW"), ["wire changed Ship.X"]);
    let timed = |unit| module().replace(TARGET, &TARGET.replace("HLAcount", unit));
    assert_eq!(changes(&timed("HLAseconds"), &timed("HLAmsec")), ["wire changed Fire.Target"]);
}

#[test]
fn another_resolution_breaks_the_wire() {
    assert_eq!(fault("units/resolution"), ["wire changed P"]);
    let stepped = |number, step| module().replace(r#""HLAfloat32BE""#, &format!(r#""{number}" resolution="{step}""#));
    for (number, old, new, impact) in [
        ("HLAinteger16BE", "0.1", "1e-1", "safe"),
        ("HLAinteger16BE", "NA", "1", "safe"),
        ("HLAinteger16BE", "NA", "0.1", "wire"),
        ("HLAinteger16BE", "1/8", "1/16", "wire"),
        ("HLAfloat32BE", "NA", "0.1", "safe"),
        ("HLAfloat32BE", "0.5", "0.1", "wire"),
    ] {
        let found = changes(&stepped(number, old), &stepped(number, new));
        assert_eq!(found, [format!("{impact} changed Length")], "{number} from {old} to {new}");
    }
}

#[test]
fn swapped_names_break_the_wire_whatever_their_case() {
    assert_eq!(fault("renamed/enum-recase-swap")[..2], ["wire changed E.FRIEND", "wire changed E.FOE"]);
    let swapped = [Y.replace('Y', "y"), X.replace('X', "x")].concat();
    assert_eq!(changes(&module(), &module().replace(&[X, Y].concat(), &swapped))[0], "wire changed Point");

    let named = |first, second| module().replace("None", first).replace("Red", second);
    assert_eq!(
        changes(&named("mW", "MW"), &named("MW", "mW"))[..2],
        ["wire changed Colour.mW", "wire changed Colour.MW"]
    );

    let both = module().replace(GLOSS, &[GLOSS, MATT].concat());
    let swapped = both.replace("Gloss", "MATT").replace("Matt", "GLOSS");
    assert_eq!(changes(&both, &swapped)[..2], ["wire changed Paint.GLOSS", "wire changed Paint.MATT"]);
}

#[test]
fn a_name_in_another_case_is_the_same_name() {
    replacing(NONE, &NONE.replace("None", "none"), &["safe changed Colour.none"]);
    replacing(X, &X.replace('X', "x"), &["safe changed Point.x"]);
}

#[test]
fn a_value_with_another_meaning_breaks_the_wire() {
    assert_eq!(fault("renamed/enum-reuse")[0], "wire changed E.Neutral");
    let with = |name, values| module().replace(RED, &format!(r#"{RED}<enumerator name="{name}" value="{values}"/>"#));
    assert_eq!(changes(&with("Spare", "[2..9]"), &with("Blue", "5"))[0], "wire changed Colour");
    assert_eq!(changes(&with("Spare", "[2..4]"), &with("Spare", "2, 3, 4")), [""; 0]);
}

#[test]
fn an_enumerator_that_gains_or_loses_the_payload_of_the_others_breaks_the_wire() {
    assert_eq!(fault("hlaother/other-add-enum"), ["wire added V.c"]);
    assert_eq!(fault("hlaother/other-rm-na"), ["wire removed V.a"]);
    let others = MATT.replace("None", "HLAother");
    let extendable = module().replace("HLAvariantRecord", "HLAextendableVariantRecord").replace(GLOSS, &others);
    let narrow = GLOSS.replace("HLAcount", "HLAoctet");
    assert_eq!(changes(&extendable, &extendable.replace(&others, &(narrow + &others))), ["wire added Paint.Gloss"]);
}

#[test]
fn a_type_for_time_or_a_tag_breaks_the_wire_when_it_comes_or_goes() {
    assert_eq!(fault("time-tag/time-removed"), ["wire removed logicalTime"]);
    assert_eq!(fault("time-tag/tag-added"), ["wire added updateReflectTag"]);
    replacing(r#"<sendReceiveTag dataType="HLAbyte"/>"#, "", &["wire removed sendReceiveTag"]);
    let lookahead = |datatype| evolved(&format!(r#"<time><lookahead dataType="{datatype}"/></time>"#));
    assert_eq!(changes(&evolved(""), &lookahead("HLAfloat64Time")), ["wire added logicalTimeInterval"]);
    assert_eq!(changes(&evolved(""), &lookahead("NA")), ["safe added logicalTimeInterval"]);
}

#[test]
fn the_type_of_a_tag_is_compared_whatever_is_selected() {
    let tagged = module().replace("HLAbyte", "Length");
    site(&tagged, &tagged.replace("metre", "feet")).fom("diff --old old/m --new new/m --only Fire").exits(1);
}

#[test]
fn text_that_becomes_numbers_breaks_source() {
    assert_eq!(fault("string-safe/arr-elem-char-octet"), ["source changed S"]);
    assert_eq!(fault("string-safe/arr-elem-uni"), ["source changed S"]);
    assert_eq!(fault("string-safe/simple-to-char"), ["source changed S", "safe changed C"]);
}

#[test]
fn a_sign_or_a_decimal_point_is_part_of_a_name() {
    let named = |name| module().replace("None", name);
    for (old, new) in [("T-1", "T+1"), ("Bore1.25", "Bore12.5"), ("-5", "5"), ("&lt;5", "&gt;5")] {
        assert!(changes(&named(old), &named(new))[0].starts_with("wire changed Colour."), "{old} to {new}");
    }
    assert_eq!(changes(&named("Mk-1.2"), &named("Mk_1_2")), ["safe changed Colour.Mk_1_2"]);
}

#[test]
fn an_opaque_datatype_is_compared_as_it_is_written() {
    for (from, to, code) in [
        (Y, "", 1),
        ("metre", "feet", 1),
        (r#"name="At" dataType="Point""#, r#"name="At" dataType="Colour""#, 1),
        (r#"name="X""#, r#"name="X" semantics="East.""#, 0),
    ] {
        let old = module().replace(super::DEPTH, "");
        let site = site(&old, &old.replace(from, to));
        site.fom("diff --old old/m --new new/m --opaque Point,Colour --only Ship").exits(code);
    }
}

#[test]
fn the_datatype_of_a_tag_is_compared_even_without_a_rust_form() {
    let tagged = |bits: u8| {
        evolved(&format!(
            r#"<tags><updateReflectTag dataType="Mark"/></tags><dataTypes><basicDataRepresentations>
            <basicData name="Mark" size="{bits}"/></basicDataRepresentations></dataTypes>"#
        ))
    };
    assert_eq!(changes(&tagged(24), &tagged(48)), ["wire changed Mark"]);
}
