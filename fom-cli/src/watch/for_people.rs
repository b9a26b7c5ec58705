//! An event as a line, with one more for each member.

use std::io::{self, Write};

use super::event::{Decoded, Event, Reading};
use crate::hex::Hex;
use crate::json;

pub fn print(out: &mut impl Write, event: &Event<'_>) -> io::Result<()> {
    let (seconds, milliseconds) = (event.received.as_secs(), event.received.subsec_millis());
    let (hours, minutes) = (seconds / 3600 % 24, seconds / 60 % 60);
    write!(out, "{hours:02}:{minutes:02}:{:02}.{milliseconds:03}Z {} ", seconds % 60, event.kind.name())?;
    json::write_unquoted(out, event.class)?;
    for (before, text) in [(" ", event.object), (" from ", event.sender)] {
        if let Some(text) = text {
            out.write_all(before.as_bytes())?;
            json::write(out, text)?;
        }
    }
    if let Some(time) = event.envelope.time {
        write!(out, " at {time}")?;
    }
    if !event.envelope.tag.is_empty() {
        write!(out, " tag {}", Hex(event.envelope.tag))?;
    }
    for member in event.members {
        out.write_all(b"\n  ")?;
        print_member(out, member)?;
    }
    out.write_all(b"\n")
}

fn print_member(out: &mut impl Write, Decoded { bytes, reading }: &Decoded<'_>) -> io::Result<()> {
    match reading {
        Reading::Good(name, value) => {
            json::write_unquoted(out, name)?;
            out.write_all(b" = ")?;
            return json::write(out, value);
        }
        Reading::Bad(name, error) => json::write_unquoted(out, &format!("{name} breaks the FOM: {error}"))?,
        Reading::Unknown => out.write_all(b"a member that the model does not have")?,
    }
    write!(out, "\n    bytes: {}", Hex(bytes))
}
