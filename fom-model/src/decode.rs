//! Bytes to text.

use encoding_rs::{Encoding, UTF_8};
use quick_xml::events::Event;

use crate::diagnostic::{Diagnostic, DiagnosticKind};
use crate::files::File;
use crate::omt::fed;
use crate::source::{FileId, Sources, Span};

/// Adds the file to `sources`, in the encoding that its byte-order mark or XML declaration names.
pub(crate) fn decode(file: &File, sources: &mut Sources) -> Result<FileId, Diagnostic> {
    let stated = stated_encoding(&file.bytes);
    let (text, encoding, malformed) = stated.as_ref().map_or(UTF_8, |&known| known).decode(&file.bytes);
    // The reader of `.fed` files looks for itself, since their comments may be in any encoding.
    let fault =
        (malformed && !fed::is_fed(&file.path, &text)).then(|| text.find(char::REPLACEMENT_CHARACTER)).flatten();
    // Whatever an unknown encoding is, its declaration has just been read as ASCII.
    let is_certain = text.is_ascii() || Encoding::for_bom(&file.bytes).is_some();
    let unknown = stated.err().filter(|_| !is_certain).map(|label| (text.find(&label).unwrap_or(0), label));
    let id = sources.add(file.path.clone(), Some(file.argument), text.into_owned());
    let error = match (unknown, fault) {
        (Some((at, label)), _) => Diagnostic::error(format!("the encoding `{label}` cannot be read"))
            .at(Span::new(id, at..at + label.len()), "declared here")
            .help("convert the file to UTF-8, and declare that"),
        (None, Some(at)) => Diagnostic::error(format!("this file is not valid {}", encoding.name()))
            .at(Span::new(id, at..at + char::REPLACEMENT_CHARACTER.len_utf8()), "these bytes are no character")
            .help("save the file as UTF-8, or name its real encoding in the XML declaration"),
        (None, None) => return Ok(id),
    };
    Err(error.of_kind(DiagnosticKind::Syntax))
}

/// The encoding of a file, or the label of one that is not known.
fn stated_encoding(bytes: &[u8]) -> Result<&'static Encoding, String> {
    let Ok(Event::Decl(declaration)) = quick_xml::Reader::from_reader(bytes).read_event() else {
        return Ok(quick_xml::encoding::detect_encoding(bytes).map_or(UTF_8, |detected| detected.encoding()));
    };
    let Some(Ok(label)) = declaration.encoding() else { return Ok(UTF_8) };
    // A declaration that reads as ASCII is not in UTF-16, whatever it says.
    Encoding::for_label_no_replacement(label.as_bytes())
        .map(Encoding::output_encoding)
        .ok_or_else(|| label.into_owned())
}
