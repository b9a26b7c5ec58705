//! All that an expansion takes from its files.

use fom_model::{Build, Files, Inputs};

pub struct Built {
    pub build: Build,
    /// The merged FOM, if it is to be embedded and has no errors.
    pub xml: Option<String>,
}

impl Built {
    pub fn new(inputs: &Inputs, files: &Files, embed: bool) -> Self {
        let mut xml = None;
        let build = Build::visiting(inputs, files, &mut |fom, model| xml = embed.then(|| merged(fom, model, inputs)));
        Self { build, xml }
    }
}

/// In the format of 2010, which every RTI reads.
#[cfg(feature = "embed")]
fn merged(fom: &fom_model::merge::Fom<'_>, model: &fom_model::model::Model, inputs: &Inputs) -> String {
    fom_writer::Document::new(fom, model, inputs, fom_model::omt::Edition::Evolved).into_compact_xml()
}

#[cfg(not(feature = "embed"))]
fn merged(_: &fom_model::merge::Fom<'_>, _: &fom_model::model::Model, _: &Inputs) -> String {
    unreachable!("`embed = true` is refused without the feature")
}
