//! Datatypes at the limits on size, and past them.

use fom_model::limits;

use crate::support::{build, faults, types, unnamed};

fn faults_of(tables: &[(&str, String)]) -> Vec<String> {
    let body: String = tables.iter().map(|(table, rows)| types(table, rows)).collect();
    faults(&build(&[("p/a.xml", unnamed(&body))]))
}

fn numbered(count: usize, one: impl Fn(usize) -> String) -> String {
    (0..count).map(one).collect()
}

/// The datatype that `T{level}` holds.
fn inner(level: usize) -> String {
    level.checked_sub(1).map_or("HLAoctet".to_owned(), |below| format!("T{below}"))
}

#[test]
fn a_record_has_a_most_fields() {
    let with = |count| {
        let fields = numbered(count, |at| format!(r#"<field name="F{at}" dataType="HLAoctet"/>"#));
        faults_of(&[("fixedRecord", format!(r#"<fixedRecordData name="R">{fields}</fixedRecordData>"#))])
    };
    assert_eq!(with(limits::MEMBERS), [""; 0]);
    assert_eq!(with(limits::MEMBERS + 1), ["`R` has more than 1000 fields | a.xml R"]);
}

#[test]
fn a_variant_has_a_most_alternatives() {
    let with = |count| {
        let enumerators = numbered(count, |at| format!(r#"<enumerator name="E{at}" values="{at}"/>"#));
        let alternatives = numbered(count, |at| format!(r#"<alternative name="A{at}" enumerator="E{at}"/>"#));
        let enumeration =
            format!(r#"<enumeratedData name="E" representation="HLAcount">{enumerators}</enumeratedData>"#);
        let variant =
            format!(r#"<variantRecordData name="V" discriminant="D" dataType="E">{alternatives}</variantRecordData>"#);
        faults_of(&[("enumerated", enumeration), ("variantRecord", variant)])
    };
    assert_eq!(with(limits::MEMBERS), [""; 0]);
    assert_eq!(with(limits::MEMBERS + 1), ["`V` has more than 1000 alternatives | a.xml V"]);
}

#[test]
fn a_value_has_a_largest_size_in_place_and_only_the_innermost_past_it_is_named() {
    let doubling = |level: usize| {
        let fields = numbered(2, |at| format!(r#"<field name="F{at}" dataType="{}"/>"#, inner(level)));
        format!(r#"<fixedRecordData name="T{level}">{fields}</fixedRecordData>"#)
    };
    assert_eq!(faults_of(&[("fixedRecord", numbered(16, doubling))]), [""; 0]);
    assert_eq!(
        faults_of(&[("fixedRecord", numbered(20, doubling))]),
        ["a value of `T16` takes more than 64 KiB in place | a.xml T16"]
    );
}

#[test]
fn bounded_arrays_have_a_most_dimensions() {
    let array = |level| format!(r#"<arrayData name="T{level}" dataType="{}" cardinality="[0..300]"/>"#, inner(level));
    assert_eq!(faults_of(&[("array", numbered(limits::ARRAY_DIMENSIONS, array))]), [""; 0]);
    assert_eq!(faults_of(&[("array", numbered(18, array))]), ["`T8` nests bounded arrays more than 8 deep | a.xml T8"]);
}

#[test]
fn a_default_has_a_largest_size_however_few_bytes_a_peer_may_send() {
    let array = r#"<arrayData name="A" dataType="HLAcount" cardinality="300000000" encoding="HLAvariableArray"/>"#;
    assert_eq!(faults_of(&[("array", array.to_owned())]), ["a value of `A` takes more than 1 GiB | a.xml A"]);
}
