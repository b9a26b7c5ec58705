//! The table of `fom decode --explain`.

use std::io::{self, Write};

use fom_value::{Content, Explanation};
use tabwriter::TabWriter;

use crate::hex::Hex;
use crate::json;
use crate::wording::{counted, one_line};

const BYTES_IN_ROW: usize = 8;

pub fn table(explanation: &Explanation<'_>, bytes: &[u8]) -> io::Result<String> {
    let mut table = TabWriter::new(Vec::new());
    writeln!(table, "offset\tbytes\tfield\tvalue")?;
    // Bytes that end too soon may leave none to put beside the error.
    let mut error = explanation.result.as_ref().err().map(|error| (error.path(), failure(error)));
    for part in &explanation.parts {
        let meaning = match &part.content {
            Content::Value(value) => json::to_string(value)?,
            Content::Count(count) => format!("({})", counted(*count, "element")),
            Content::Length(length) => format!("(a payload of {})", counted(*length, "byte")),
            Content::Padding => "(padding)".to_owned(),
            Content::Unread => error.take().map(|(_, failure)| failure).unwrap_or_default(),
        };
        let mut cells = format!("{}\t{meaning}", one_line(&part.path));
        for (offset, row) in
            part.range.clone().step_by(BYTES_IN_ROW).zip(bytes[part.range.clone()].chunks(BYTES_IN_ROW))
        {
            writeln!(table, "{offset}\t{:#}\t{}", Hex(row), std::mem::replace(&mut cells, "\t".to_owned()))?;
        }
    }
    if let Some((path, failure)) = error {
        writeln!(table, "{}\t\t{}\t{failure}", bytes.len(), one_line(&path))?;
    }
    let aligned = table.into_inner().map_err(io::Error::other)?;
    Ok(String::from_utf8_lossy(&aligned).lines().flat_map(|line| [line.trim_end(), "\n"]).collect())
}

fn failure(error: &fom_value::Error) -> String {
    format!("error at byte {}: {}", error.offset(), error.kind())
}
