//! Any bytes give the same frames and the same error however they are cut into reads. A frame is within the limit, and
//! it and its message are read back as they are written.

#![no_main]

use fom_rti::protocol::wire::call::Call;
use fom_rti::protocol::wire::callback::Callback;
use fom_rti::protocol::wire::{Body, Frame, FrameReader, Malformed};

const LIMIT: usize = 2048;

/// Each frame as it is written again, and what stopped the reader.
fn frames(stream: &[u8], read_size: usize) -> (Vec<Vec<u8>>, Option<Malformed>) {
    let (mut reader, mut frames) = (FrameReader::new(LIMIT), Vec::new());
    for mut read in stream.chunks(read_size) {
        while reader.fill(&mut read).is_ok() {}
        loop {
            match reader.next_frame() {
                Ok(Some(frame)) => frames.push(written(frame)),
                Ok(None) => break,
                Err(malformed) => return (frames, Some(malformed)),
            }
        }
    }
    (frames, None)
}

fn written(frame: Frame<'_>) -> Vec<u8> {
    let mut bytes = Vec::new();
    frame.write(&mut bytes);
    assert!(bytes.len() <= LIMIT && Frame::parse(&bytes) == Ok(frame));
    let mut again = Vec::new();
    if let Body::Callback { message } = frame.body
        && let Ok(Some(callback)) = Callback::read(&message.to_vec().into())
    {
        callback.write(&mut again);
        assert_eq!(Callback::read(&again.into()).ok(), Some(Some(callback)));
    } else if let Body::Call { message } = frame.body
        && let Ok(Some(call)) = Call::read(&message.to_vec().into())
    {
        call.write(&mut again);
        assert_eq!(Call::read(&again.into()).ok(), Some(Some(call)));
    }
    bytes
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let &[read_size, ref stream @ ..] = data else { return };
    assert_eq!(frames(stream, usize::from(read_size) + 1), frames(stream, usize::MAX));
});
