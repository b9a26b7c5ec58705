//! Bytes to text.

use encoding_rs::{Encoding, UTF_8};
use quick_xml::events::Event;

use crate::diagnostic::{Diagnostic, DiagnosticKind};
use crate::files::File;
use crate::source::{FileId, Sources, Span};

/// Adds the file to `sources`, in the encoding that its byte-order mark or XML declaration names.
pub(crate) fn decode(file: &File, sources: &mut Sources) -> Result<FileId, Diagnostic> {
    let (text, encoding, malformed) = stated_encoding(&file.bytes).decode(&file.bytes);
    let fault = malformed.then(|| text.find(char::REPLACEMENT_CHARACTER)).flatten();
    let id = sources.add(file.path.clone(), Some(file.argument), text.into_owned());
    let Some(at) = fault else { return Ok(id) };
    Err(Diagnostic::error(format!("this file is not valid {}", encoding.name()))
        .of_kind(DiagnosticKind::Syntax)
        .at(Span::new(id, at..at + char::REPLACEMENT_CHARACTER.len_utf8()), "these bytes are no character")
        .help("save the file as UTF-8, or name its real encoding in the XML declaration"))
}

fn stated_encoding(bytes: &[u8]) -> &'static Encoding {
    match quick_xml::Reader::from_reader(bytes).read_event() {
        // A declaration that reads as ASCII is not in UTF-16, whatever it says.
        Ok(Event::Decl(declaration)) => declaration.encoder().map_or(UTF_8, Encoding::output_encoding),
        _ => quick_xml::encoding::detect_encoding(bytes).map_or(UTF_8, |detected| detected.encoding()),
    }
}
