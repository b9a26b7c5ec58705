//! An exception, before it is known in which service.

/// The standard's name for the exception, and a text.
#[derive(Debug)]
pub(super) struct Refusal {
    pub name: &'static str,
    pub text: String,
}

pub(super) type Outcome<T = ()> = Result<T, Refusal>;

impl Refusal {
    #[cold]
    pub fn new(name: &'static str, text: impl Into<String>) -> Self {
        Self { name, text: text.into() }
    }
}

/// Refuses with the exception `name` unless `condition` holds.
#[inline]
pub(super) fn require(condition: bool, name: &'static str, text: &str) -> Outcome {
    if condition { Ok(()) } else { Err(Refusal::new(name, text)) }
}
