//! Any bytes as a module, with an extension, mappings and settings after a zero byte each, give a model
//! or diagnostics that can be drawn.

#![no_main]

use fom_model::{Argument, Build, File, Files, Inputs, Rules, Style};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let arguments = [Argument::Dir(0), Argument::Extension(0), Argument::Mappings(0), Argument::Settings];
    let file = |(bytes, argument): (&[u8], _)| File { path: "a.xml".into(), argument, bytes: bytes.to_vec() };
    let files =
        Files { found: data.splitn(4, |&byte| byte == 0).zip(arguments).map(file).collect(), ..Files::default() };
    let rules = [Rules::Union, Rules::Evolved, Rules::Hla4][data.len() % 3];
    let build = Build::from_files(&Inputs { dirs: vec!["p".into()], rules, ..Inputs::default() }, &files);
    assert_eq!(build.model.is_none(), fom_model::has_errors(&build.diagnostics));
    for diagnostic in &build.diagnostics {
        assert!(diagnostic.render(&build.sources, Style::Plain).contains("-->"));
    }
});
