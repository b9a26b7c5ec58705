//! Rust names for the FOM's items, and the items that users' spellings mean.

mod case;
mod items;
mod lookup;
mod members;
mod scope;
mod value_type;

pub(crate) use case::{package_name, snake, stated_package_name};
pub(crate) use items::ItemScopes;
pub use lookup::NotFound;
pub(crate) use lookup::find_member;
pub(crate) use members::MemberScope;

use crate::model::Model;
use crate::source::Sources;

/// The names in use, for what the mappings add.
pub(crate) struct Names {
    pub items: ItemScopes,
    pub members: MemberScope,
}

/// Gives everything in the FOM its Rust name.
pub(crate) fn assign(model: &mut Model, sources: &Sources) -> Names {
    Names { items: items::assign(model, sources), members: members::assign(model, sources) }
}
