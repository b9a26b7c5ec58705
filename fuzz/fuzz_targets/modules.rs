//! Any bytes as a module in XML or FED, with an extension, mappings and settings after a zero byte each, give a
//! model or diagnostics that can be drawn. The length of the bytes picks the options.

#![no_main]

use fom_model::{Argument, Build, File, Files, Inputs, Mom, Rules, Style};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let arguments = [Argument::Dir(0), Argument::Extension(0), Argument::Mappings(0), Argument::Settings];
    let file = |(bytes, argument): (&[u8], _)| File { path: "a.xml".into(), argument, bytes: bytes.to_vec() };
    let files =
        Files { found: data.splitn(4, |&byte| byte == 0).zip(arguments).map(file).collect(), ..Files::default() };
    let one_in =
        |period: usize, name: &str| if data.len().is_multiple_of(period) { vec![name.to_owned()] } else { Vec::new() };
    let inputs = Inputs {
        dirs: vec!["p".into()],
        rules: [Rules::Union, Rules::Evolved, Rules::Hla4][data.len() % 3],
        mom: [Mom::LeftOut, Mom::Described, Mom::Generated][data.len() / 3 % 3],
        only: one_in(4, "HLAobjectRoot"),
        opaque: one_in(5, "HLAinteger32BE"),
        ..Inputs::default()
    };
    let build = Build::from_files(&inputs, &files);
    assert_eq!(build.model.is_none(), fom_model::has_errors(&build.diagnostics));
    for diagnostic in &build.diagnostics {
        assert!(diagnostic.render(&build.sources, Style::Plain).contains("-->"));
    }
    for datatype in build.model.iter().flat_map(|model| model.types.iter()) {
        assert!(!(datatype.selected && datatype.left_out), "{} is generated", datatype.decl.name);
    }
});
