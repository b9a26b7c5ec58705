//! The FOM's table of user-supplied tags.

/// The datatype of each kind of tag, by its name in the FOM, or `None` where the FOM gives none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tags {
    /// Of the tag that goes with an update of attributes.
    pub update_reflect: Option<&'static str>,
    /// Of the tag that goes with an interaction.
    pub send_receive: Option<&'static str>,
    /// Of the tag that goes with the deletion of an object.
    pub delete_remove: Option<&'static str>,
}
