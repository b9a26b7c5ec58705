//! Values are never lost, invented or misread. Every expected byte is worked out by hand.

mod arrays;
mod conveniences;
mod floats;
mod nested;
mod text;

mod model {
    fom::fom!(dirs = ["tests/values/fom" as values], serde = true);
}
