//! All that an expansion takes from its files.

use fom_model::merge::{Fom, Item};
use fom_model::omt::Tag;
use fom_model::{Build, Diagnostic, Files, Inputs};

pub struct Built {
    pub build: Build,
    pub federation: Federation,
}

/// What a federate needs of a FOM besides the model. The tags and the time are the names of their datatypes.
#[derive(Default)]
pub struct Federation {
    /// The merged FOM, if it is to be embedded.
    pub xml: Option<String>,
    pub update_reflect: Option<String>,
    pub send_receive: Option<String>,
    pub delete_remove: Option<String>,
    pub time: Option<String>,
}

impl Built {
    pub fn new(inputs: &Inputs, files: &Files, embed: bool) -> Self {
        let mut federation = Federation::default();
        let mut losses = Vec::new();
        let mut build = Build::visiting(inputs, files, &mut |fom, model| {
            federation = Federation {
                xml: embed.then(|| merged(fom, model, inputs, &mut losses)),
                update_reflect: datatype_of(&fom.tags, "updateReflectTag"),
                send_receive: datatype_of(&fom.tags, "sendReceiveTag"),
                delete_remove: datatype_of(&fom.tags, "deleteRemoveTag"),
                time: datatype_of(&fom.time, Tag::LogicalTime.as_str()),
            };
        });
        build.diagnostics.extend(losses);
        Self { build, federation }
    }
}

fn datatype_of(table: &[Item<'_>], row: &str) -> Option<String> {
    table.iter().find(|item| item.name() == row)?.applicable(&Tag::DataType).map(|datatype| datatype.text.clone())
}

/// In the format of 2010, which every RTI reads, and whole, since other federates may need what `only` leaves out.
#[cfg(feature = "embed")]
fn merged(fom: &Fom<'_>, model: &fom_model::model::Model, inputs: &Inputs, losses: &mut Vec<Diagnostic>) -> String {
    let document = fom_writer::Document::with_every_class(fom, model, inputs, fom_model::omt::Edition::Evolved);
    losses.extend(document.federation_warnings().into_iter().map(|mut warning| {
        warning.message.insert_str(0, "in the embedded FOM: ");
        warning
    }));
    document.into_compact_xml()
}

#[cfg(not(feature = "embed"))]
fn merged(_: &Fom<'_>, _: &fom_model::model::Model, _: &Inputs, _: &mut Vec<Diagnostic>) -> String {
    unreachable!("`embed = true` is refused without the feature")
}
