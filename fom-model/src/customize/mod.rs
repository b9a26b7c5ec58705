//! What a project adds to the FOM: mappings, settings and a selection.

mod apply;
mod mappings;
mod selection;
mod settings;
mod spanned;

pub(crate) use apply::apply;
pub(crate) use mappings::ClassMapping;
pub(crate) use selection::select;
pub(crate) use settings::ClassSettings;
