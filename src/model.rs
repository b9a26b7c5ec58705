//! A whole expansion of the macro, as one type.

use crate::interaction::any::AnyInteraction;
use crate::meta::Tags;
use crate::object::any::AnyObject;

/// The generated `hla::Model`, for code that works with any model, such as a federate.
pub trait Model: 'static {
    /// `hla::AnyObject`
    type Object: AnyObject;
    /// `hla::AnyInteraction`
    type Interaction: AnyInteraction;

    /// The merged FOM as XML, if the macro was given `embed = true`.
    const FOM: Option<&'static str>;
    /// The datatypes of the user-supplied tags.
    const TAGS: Tags;
    /// The name of the datatype of time stamps, if the FOM gives one.
    const TIME: Option<&'static str>;
}
