//! An event as one line of JSON.

use std::io::{self, Write};
use std::time::Duration;

use fom_rti::Time;
use fom_value::Value;
use serde::{Serialize, Serializer};

use super::event::{Decoded, Event, Kind, Reading};
use crate::hex::Hex;
use crate::json;

#[derive(Serialize)]
struct Line<'a> {
    event: &'a str,
    received: f64,
    class: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    object: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sender: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<Value<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tag: Option<Hex<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    values: Option<GoodValues<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    faults: Vec<Fault<'a>>,
}

struct GoodValues<'a>(&'a [Decoded<'a>]);

impl Serialize for GoodValues<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().filter_map(|member| match &member.reading {
            Reading::Good(name, value) => Some((name, value)),
            Reading::Bad(..) | Reading::Unknown => None,
        }))
    }
}

#[derive(Serialize)]
struct Fault<'a> {
    member: Option<&'a str>,
    path: String,
    offset: usize,
    error: String,
    hex: Hex<'a>,
}

impl<'a> Fault<'a> {
    fn of(Decoded { bytes, reading }: &'a Decoded<'a>) -> Option<Self> {
        let (member, path, offset, error) = match reading {
            Reading::Good(..) => return None,
            Reading::Bad(name, error) => (Some(*name), error.path(), error.offset(), error.kind().to_string()),
            Reading::Unknown => (None, String::new(), 0, "the model does not have this member".to_owned()),
        };
        Some(Self { member, path, offset, error, hex: Hex(bytes) })
    }
}

pub fn print(out: &mut impl Write, event: &Event<'_>) -> io::Result<()> {
    let line = Line {
        event: event.kind.name(),
        received: to_the_microsecond(event.received),
        class: event.class,
        object: event.object,
        sender: event.sender,
        time: event.envelope.time.map(|time| match time {
            Time::Float(time) => time.into(),
            Time::Integer(time) => time.into(),
        }),
        tag: Some(Hex(event.envelope.tag)).filter(|tag| !tag.0.is_empty()),
        values: matches!(event.kind, Kind::Update | Kind::Interaction).then_some(GoodValues(event.members)),
        faults: event.members.iter().filter_map(Fault::of).collect(),
    };
    json::write(out, &line)?;
    out.write_all(b"\n")
}

/// In seconds, without the digits that a float could not hold.
fn to_the_microsecond(time: Duration) -> f64 {
    (time.as_secs_f64() * 1e6).round() / 1e6
}
