//! Values are never lost, invented or misread. Every expected byte is worked out by hand.

#![expect(clippy::float_cmp, reason = "the expected floats are exact")]

mod arrays;
mod conveniences;
mod floats;
mod text;

mod model {
    fom::fom!(dirs = ["tests/values/fom" as values], serde = true);
}
