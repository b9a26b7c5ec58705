//! A server that does as little as a client will accept.

use std::io::{self, Write};
use std::net::TcpStream;

use fom_rti::TimeKind;
use fom_rti::protocol::wire::data::{Empty, Opaque, Single};
use fom_rti::protocol::wire::result::{self, Joined, Membership};
use fom_rti::protocol::wire::{ACCEPTED, Body, Frame, FrameReader, Sequence, alternatives};

/// Serves one connection, on which every call succeeds and does nothing.
///
/// # Errors
/// When the connection ends, or has something else than frames.
pub fn acknowledge(mut socket: TcpStream) -> io::Result<()> {
    let (mut reader, mut out) = (FrameReader::new(1 << 30), Vec::new());
    let (mut next, mut last_received) = (Sequence::default(), None);
    loop {
        reader.fill(&mut socket)?;
        while let Some(frame) = reader.next_frame().map_err(io::Error::other)? {
            let to = frame.number.ok_or(io::ErrorKind::InvalidData)?;
            let (body, call) = match frame.body {
                Body::NewSession { .. } => (Body::NewSessionStatus { status: ACCEPTED }, None),
                Body::Heartbeat => (Body::HeartbeatAnswer { to }, None),
                Body::End => (Body::Ended, None),
                Body::Call { message } => {
                    last_received = Some(to);
                    (Body::CallResult { to, message: &[] }, alternatives::split(message))
                }
                _ => return Err(io::ErrorKind::InvalidData.into()),
            };
            Frame { number: Some(next), session: 1, last_received, body }.write_with(&mut out, |out| {
                if let Some((call, _)) = call {
                    write_result(call, to, out);
                }
            });
            next = next.next();
        }
        socket.write_all(&out)?;
        out.clear();
    }
}

fn write_result(call: usize, frame: Sequence, out: &mut Vec<u8>) {
    let handle = || Opaque::new(&Sequence::to_word(Some(frame)).to_be_bytes());
    let number = result::answering(call);
    match call {
        // Joining.
        15..=18 => {
            let membership = Membership { federate: handle(), time: TimeKind::Float.name().to_owned() };
            alternatives::write(number, &Joined { membership }, out);
        }
        // Registering objects, and finding classes and their members.
        60 | 61 | 126 | 131 | 135 | 137 => alternatives::write(number, &Single { value: handle() }, out),
        _ => alternatives::write(number, &Empty {}, out),
    }
}
