//! Frames: a header of 24 bytes, then a payload that depends on the frame's type. Integers are big-endian.

use std::fmt;

use super::sequence::Sequence;

/// The length of a frame's header.
pub const HEADER: usize = 24;

/// The version of the protocol that a new session asks for.
pub const VERSION: u32 = 1;

/// The status with which a server accepts a session, new or resumed.
pub const ACCEPTED: u32 = 0;

/// One frame, whose protobuf message is borrowed. It has no `Debug`, since a call may hold credentials.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Frame<'a> {
    /// The sender's number for this frame. The two frames that resume a session have none.
    pub number: Option<Sequence>,
    /// The session's id, which is 0 until the server has given one.
    pub session: u64,
    /// The last call, callback or result that the sender has received.
    pub last_received: Option<Sequence>,
    /// The type and the payload.
    pub body: Body<'a>,
}

/// What a frame says. `to` is the number of the frame that it answers.
#[derive(Clone, Copy, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are the protocol's")]
pub enum Body<'a> {
    NewSession { version: u32 },
    NewSessionStatus { status: u32 },
    Heartbeat,
    HeartbeatAnswer { to: Sequence },
    End,
    Ended,
    Resume { last_received: Option<Sequence>, oldest_kept: Option<Sequence> },
    ResumeStatus { status: u32, last_received: Option<Sequence> },
    Call { message: &'a [u8] },
    CallResult { to: Sequence, message: &'a [u8] },
    Callback { message: &'a [u8] },
    CallbackResult { to: Sequence, message: &'a [u8] },
}

/// Why some bytes are not a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "`Display` says what each one is")]
pub enum Malformed {
    TooShort { length: usize },
    TooLong { length: usize, limit: usize },
    UnknownType { code: u32 },
    Payload { code: u32, length: usize },
}

impl<'a> Frame<'a> {
    /// The length of the frame that `bytes` start with, once they are enough to tell.
    ///
    /// # Errors
    /// If the length is less than a header's or more than `limit`.
    #[inline]
    pub fn length(bytes: &[u8], limit: usize) -> Result<Option<usize>, Malformed> {
        match bytes.first_chunk().map(|&word| u32::from_be_bytes(word) as usize) {
            Some(length) if length < HEADER => Err(Malformed::TooShort { length }),
            Some(length) if length > limit => Err(Malformed::TooLong { length, limit }),
            length => Ok(length),
        }
    }

    /// Reads a whole frame, as [`Frame::length`] has measured it.
    ///
    /// # Errors
    /// If the type is unknown, or the payload is not that type's.
    #[inline]
    pub fn parse(bytes: &'a [u8]) -> Result<Self, Malformed> {
        let (header, payload) =
            bytes.split_first_chunk::<HEADER>().ok_or(Malformed::TooShort { length: bytes.len() })?;
        let word = |offset: usize| u32::from_be_bytes(header.as_chunks().0[offset / 4]);
        Ok(Self {
            number: Sequence::from_word(word(4)),
            session: u64::from(word(8)) << 32 | u64::from(word(12)),
            last_received: Sequence::from_word(word(16)),
            body: Body::parse(word(20), payload)?,
        })
    }

    /// Appends the frame to `out`.
    pub fn write(&self, out: &mut Vec<u8>) {
        self.write_with(out, |_| {});
    }

    /// Appends the frame to `out`, with whatever `message` appends as the rest of its payload.
    #[inline]
    pub fn write_with(&self, out: &mut Vec<u8>, message: impl FnOnce(&mut Vec<u8>)) {
        let start = out.len();
        let mut header = [0; HEADER];
        header[4..8].copy_from_slice(&Sequence::to_word(self.number).to_be_bytes());
        header[8..16].copy_from_slice(&self.session.to_be_bytes());
        header[16..20].copy_from_slice(&Sequence::to_word(self.last_received).to_be_bytes());
        header[20..].copy_from_slice(&self.body.code().to_be_bytes());
        out.extend_from_slice(&header);
        self.body.write(out);
        message(out);
        // A length that does not fit is past every limit, so the frame is refused.
        let length = u32::try_from(out.len() - start).unwrap_or(u32::MAX);
        out[start..start + 4].copy_from_slice(&length.to_be_bytes());
    }
}

impl<'a> Body<'a> {
    /// The number of the type.
    #[inline]
    pub fn code(&self) -> u32 {
        match self {
            Self::NewSession { .. } => 1,
            Self::NewSessionStatus { .. } => 2,
            Self::Heartbeat => 3,
            Self::HeartbeatAnswer { .. } => 4,
            Self::End => 5,
            Self::Ended => 6,
            Self::Resume { .. } => 10,
            Self::ResumeStatus { .. } => 11,
            Self::Call { .. } => 20,
            Self::CallResult { .. } => 21,
            Self::Callback { .. } => 22,
            Self::CallbackResult { .. } => 23,
        }
    }

    /// Whether this is a call, a callback or a result. Only those count as received, and are sent again on resuming.
    #[inline]
    pub fn is_hla(&self) -> bool {
        self.code() >= 20
    }

    #[inline]
    fn parse(code: u32, payload: &'a [u8]) -> Result<Self, Malformed> {
        let answer = || {
            let (&to, message) = payload.split_first_chunk()?;
            Some((Sequence::from_word(u32::from_be_bytes(to))?, message))
        };
        let number = Sequence::from_word;
        let body = match code {
            1 => words(payload).map(|[version]| Self::NewSession { version }),
            2 => words(payload).map(|[status]| Self::NewSessionStatus { status }),
            3 => words(payload).map(|[]| Self::Heartbeat),
            4 => words(payload).and_then(|[to]| number(to)).map(|to| Self::HeartbeatAnswer { to }),
            5 => words(payload).map(|[]| Self::End),
            6 => words(payload).map(|[]| Self::Ended),
            10 => words(payload)
                .map(|[last, oldest]| Self::Resume { last_received: number(last), oldest_kept: number(oldest) }),
            11 => words(payload).map(|[status, last]| Self::ResumeStatus { status, last_received: number(last) }),
            20 => Some(Self::Call { message: payload }),
            21 => answer().map(|(to, message)| Self::CallResult { to, message }),
            22 => Some(Self::Callback { message: payload }),
            23 => answer().map(|(to, message)| Self::CallbackResult { to, message }),
            _ => return Err(Malformed::UnknownType { code }),
        };
        body.ok_or(Malformed::Payload { code, length: payload.len() })
    }

    #[inline]
    fn write(&self, out: &mut Vec<u8>) {
        let mut put = |words: &[u32], message: &[u8]| {
            for word in words {
                out.extend_from_slice(&word.to_be_bytes());
            }
            out.extend_from_slice(message);
        };
        let word = Sequence::to_word;
        match *self {
            Self::Heartbeat | Self::End | Self::Ended => {}
            Self::NewSession { version } => put(&[version], &[]),
            Self::NewSessionStatus { status } => put(&[status], &[]),
            Self::HeartbeatAnswer { to } => put(&[word(Some(to))], &[]),
            Self::Resume { last_received, oldest_kept } => put(&[word(last_received), word(oldest_kept)], &[]),
            Self::ResumeStatus { status, last_received } => put(&[status, word(last_received)], &[]),
            Self::Call { message } | Self::Callback { message } => put(&[], message),
            Self::CallResult { to, message } | Self::CallbackResult { to, message } => put(&[word(Some(to))], message),
        }
    }
}

/// The words of a payload that has exactly `N`.
fn words<const N: usize>(payload: &[u8]) -> Option<[u32; N]> {
    let (words, []) = payload.as_chunks() else { return None };
    Some(<[_; N]>::try_from(words).ok()?.map(u32::from_be_bytes))
}

impl fmt::Display for Malformed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooShort { length } => write!(f, "a frame of {length} bytes, which is shorter than its header"),
            Self::TooLong { length, limit } => write!(f, "a frame of {length} bytes, where the limit is {limit}"),
            Self::UnknownType { code } => write!(f, "a frame of the unknown type {code}"),
            Self::Payload { code, length } => write!(f, "a frame of type {code} with a bad payload of {length} bytes"),
        }
    }
}

impl std::error::Error for Malformed {}
