//! Writes updates and interactions from borrowed values.
//!
//! The bytes are those of [`Sending`](super::call::Sending), whose owned fields would cost several allocations for
//! each update.

use super::alternatives::write_start;

/// Which of the calls with this shape to write.
#[derive(Clone, Copy)]
pub enum Kind {
    /// `updateAttributeValues`.
    Update = 62,
    /// `sendInteraction`.
    Interaction = 64,
}

/// Appends the call for the object or class `of`. Each of `values` is a handle and its bytes.
#[inline]
pub fn write<'a>(
    kind: Kind,
    of: &[u8],
    values: impl Iterator<Item = (&'a [u8], &'a [u8])> + Clone,
    tag: &[u8],
    time: Option<[u8; 8]>,
    out: &mut Vec<u8>,
) {
    let value_length = |(handle, bytes)| opaque_length(handle) + bytes_length(bytes);
    let map_length = values.clone().map(|value| message_length(value_length(value))).sum();
    let time_length = time.map_or(0, |time| opaque_length(&time));
    let length = opaque_length(of) + message_length(map_length) + bytes_length(tag) + time_length;

    // The call with a time follows the one without.
    write_start(kind as usize + usize::from(time.is_some()), length, out);
    write_opaque(1, of, out);
    write_start(2, map_length, out);
    for value @ (handle, bytes) in values {
        write_start(1, value_length(value), out);
        write_opaque(1, handle, out);
        write_bytes(2, bytes, out);
    }
    write_bytes(3, tag, out);
    if let Some(time) = time {
        write_opaque(4, &time, out);
    }
}

#[inline]
fn message_length(length: usize) -> usize {
    if length < 0x80 { 2 + length } else { 1 + prost::length_delimiter_len(length) + length }
}

/// Protobuf leaves out empty bytes, but not an empty message.
#[inline]
fn bytes_length(bytes: &[u8]) -> usize {
    if bytes.is_empty() { 0 } else { message_length(bytes.len()) }
}

#[inline]
fn opaque_length(data: &[u8]) -> usize {
    message_length(bytes_length(data))
}

#[inline]
fn write_bytes(field: usize, bytes: &[u8], out: &mut Vec<u8>) {
    if !bytes.is_empty() {
        write_start(field, bytes.len(), out);
        out.extend_from_slice(bytes);
    }
}

#[inline]
fn write_opaque(field: usize, data: &[u8], out: &mut Vec<u8>) {
    write_start(field, bytes_length(data), out);
    write_bytes(1, data, out);
}

#[cfg(test)]
mod tests {
    use prost::bytes::Bytes;

    use super::super::call::{Call, Sending};
    use super::super::data::{Opaque, Value, ValueMap};
    use super::{Kind, write};

    #[test]
    fn the_bytes_are_prosts_whatever_the_lengths() {
        let source = vec![7; 16_400];
        for length in (0..300).chain(16_360..16_400) {
            let (long, short) = (&source[..length], &source[..length % 5]);
            let values = [(short, long), (long, short)];
            let values = &values[..length % 3];
            let time = (length % 2 == 0).then_some([length.to_le_bytes()[0]; 8]);

            let value = |&(handle, bytes)| Value { handle: Opaque::new(handle), bytes: Bytes::copy_from_slice(bytes) };
            let sending = Sending {
                of: Opaque::new(short),
                values: ValueMap { values: values.iter().map(value).collect() },
                tag: Bytes::copy_from_slice(long),
                time: time.map(|time| Opaque::new(&time)),
            };
            let calls = match time {
                Some(_) => [Call::UpdateWithTime, Call::SendInteractionWithTime],
                None => [Call::Update, Call::SendInteraction],
            };
            for (kind, call) in [Kind::Update, Kind::Interaction].into_iter().zip(calls) {
                let (mut ours, mut prosts) = (Vec::new(), Vec::new());
                write(kind, short, values.iter().copied(), long, time, &mut ours);
                call(sending.clone()).write(&mut prosts);
                assert_eq!(ours, prosts, "with {length} bytes");
            }
        }
    }
}
