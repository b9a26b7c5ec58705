//! The errors that users see. `TRYBUILD=overwrite cargo test --test ui` rewrites the `.stderr` files.

#[test]
fn faults_are_shown_where_they_are() {
    trybuild::TestCases::new().compile_fail("trybuild/*.rs");
}
