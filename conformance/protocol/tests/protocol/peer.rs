//! A server that a test speaks for. It lays out its bytes by hand, so as not to depend on the code under test.

use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use fom_protocol_conformance::Listener;
use fom_rti::protocol::wire::alternatives::split;
use fom_rti::protocol::wire::call::Call;
use fom_rti::{AttributeHandle, Error, ObjectHandle, Options, Rti};

/// The session of the captures.
pub const SESSION: u64 = 0x1122_3344_5566_7788;
pub const NONE: u32 = 0x8000_0000;
/// How long a test waits before it takes something for stuck.
pub const STUCK: Duration = Duration::from_secs(30);

pub const HEARTBEAT: u32 = 3;
pub const END: u32 = 5;
pub const RESUME: u32 = 10;
pub const CALL: u32 = 20;
pub const RESULT: u32 = 21;
pub const CALLBACK: u32 = 22;
pub const CALLBACK_RESULT: u32 = 23;

/// Runs a server's script beside a client's, which is given the address.
pub fn play(server: impl FnOnce(Door) + Send, client: impl FnOnce(&str)) {
    let (sender, sockets) = mpsc::channel();
    let listener = Listener::start(move |socket| sender.send(socket).map_err(io::Error::other));
    thread::scope(|scope| {
        scope.spawn(|| server(Door(sockets)));
        client(&format!("fedpro://{}", listener.address()));
    });
}

/// Where the client's connections arrive.
pub struct Door(Receiver<TcpStream>);

impl Door {
    pub fn accept(&self) -> Peer {
        self.accept_within(STUCK).expect("the client connects")
    }

    pub fn accept_within(&self, wait: Duration) -> Option<Peer> {
        let socket = self.0.recv_timeout(wait).ok()?;
        socket.set_read_timeout(Some(STUCK)).unwrap();
        Some(Peer { socket, next: 1 })
    }

    /// Accepts a new session.
    pub fn start(&self) -> Peer {
        let mut peer = self.accept();
        assert_eq!(peer.receive().code(), 1);
        peer.write(&frame(0, SESSION, 2, &[0; 4]));
        peer
    }

    /// Accepts a new session, and answers the calls of [`with_object`].
    pub fn start_with_object(&self) -> Peer {
        let mut peer = self.start();
        peer.oblige_calls(5);
        peer
    }
}

pub struct Peer {
    socket: TcpStream,
    /// The number of the next frame.
    pub next: u32,
}

/// A whole frame from the client.
pub struct Received(pub Vec<u8>);

impl Received {
    pub fn word(&self, offset: usize) -> u32 {
        u32::from_be_bytes(*self.0[offset..].first_chunk().unwrap())
    }

    pub fn number(&self) -> u32 {
        self.word(4)
    }

    pub fn code(&self) -> u32 {
        self.word(20)
    }

    pub fn payload(&self) -> &[u8] {
        &self.0[24..]
    }
}

impl Peer {
    pub fn try_receive(&mut self) -> io::Result<Received> {
        let mut bytes = vec![0; 4];
        self.socket.read_exact(&mut bytes)?;
        bytes.resize(u32::from_be_bytes(*bytes.first_chunk().unwrap()) as usize, 0);
        self.socket.read_exact(&mut bytes[4..])?;
        Ok(Received(bytes))
    }

    pub fn receive(&mut self) -> Received {
        self.try_receive().expect("the client sends a frame")
    }

    /// The next frame of this type. Those before it are obliged.
    pub fn expect(&mut self, code: u32) -> Received {
        loop {
            let frame = self.receive();
            if frame.code() == code {
                return frame;
            }
            self.oblige(&frame);
        }
    }

    pub fn try_write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.socket.write_all(bytes)
    }

    pub fn write(&mut self, bytes: &[u8]) {
        self.try_write(bytes).expect("the client listens");
    }

    /// A frame under the next number.
    pub fn numbered(&mut self, code: u32, payload: &[u8]) -> Vec<u8> {
        let bytes = frame(self.next, SESSION, code, payload);
        self.next = (self.next + 1) % NONE;
        bytes
    }

    pub fn send(&mut self, code: u32, payload: &[u8]) {
        let bytes = self.numbered(code, payload);
        self.write(&bytes);
    }

    pub fn answer(&mut self, call: &Received, message: &[u8]) {
        self.send(RESULT, &[&call.number().to_be_bytes(), message].concat());
    }

    pub fn refuse(&mut self, call: &Received, name: &str, text: &str) {
        self.answer(call, &field(1, [field(1, name), field(2, text)].concat()));
    }

    /// Answers as if all were well. What is looked up or registered under a number gets that as its handle.
    pub fn oblige(&mut self, frame: &Received) {
        match frame.code() {
            HEARTBEAT => self.send(4, &frame.number().to_be_bytes()),
            END => self.send(6, &[]),
            CALL => {
                let named = |name: &str| field(1, handle(name.parse().unwrap()));
                let result = match Call::read(&frame.payload().to_vec().into()).unwrap().unwrap() {
                    Call::Join(_) => field(1, field(2, "HLAfloat64Time")),
                    Call::ObjectClass(name) | Call::InteractionClass(name) => named(&name.text),
                    Call::Attribute(of) | Call::Parameter(of) | Call::RegisterObjectWithName(of) => named(&of.name),
                    Call::FederateName(of) => field(1, of.value.data[3].to_string()),
                    _ => Vec::new(),
                };
                self.answer(frame, &field(split(frame.payload()).unwrap().0 + 1, result));
            }
            code => assert_eq!(code, CALLBACK_RESULT),
        }
    }

    pub fn oblige_calls(&mut self, count: usize) {
        for _ in 0..count {
            let call = self.expect(CALL);
            self.oblige(&call);
        }
    }

    pub fn oblige_to_the_end(&mut self) {
        let end = self.expect(END);
        self.oblige(&end);
    }

    /// Reads, and answers nothing, until the client hangs up. Gives the types of the frames.
    pub fn ignore_to_the_end(&mut self) -> Vec<u32> {
        std::iter::from_fn(|| Some(self.try_receive().ok()?.code())).collect()
    }
}

pub fn frame(number: u32, session: u64, code: u32, payload: &[u8]) -> Vec<u8> {
    let length = u32::try_from(24 + payload.len()).unwrap();
    let [length, number, last_received, code] = [length, number, NONE, code].map(u32::to_be_bytes);
    [&length[..], &number, &session.to_be_bytes(), &last_received, &code, payload].concat()
}

/// A protobuf field with a length.
pub fn field(number: usize, content: impl AsRef<[u8]>) -> Vec<u8> {
    let mut bytes = Vec::new();
    for varint in [number << 3 | 2, content.as_ref().len()] {
        prost::encode_length_delimiter(varint, &mut bytes).unwrap();
    }
    bytes.extend(content.as_ref());
    bytes
}

/// A handle's message, as in the captures.
pub fn handle(number: u32) -> Vec<u8> {
    field(1, number.to_be_bytes())
}

pub fn with_timeout(timeout: Duration) -> Options {
    let mut options = Options::default();
    options.timeout = timeout;
    options
}

/// Joins with five calls, and has the object 13 with the attribute 8.
pub fn with_object(address: &str, options: &Options) -> (Box<dyn Rti>, ObjectHandle, AttributeHandle) {
    let mut rti = fom_rti::connect(address, options).unwrap();
    rti.join("Fed", None, "type", &[]).unwrap();
    let class = rti.object_class("7").unwrap();
    let attribute = rti.attribute(class, "8").unwrap();
    let object = rti.register_object(class, Some("13")).unwrap();
    (rti, object, attribute)
}

/// Polls until that fails, and gives the callbacks as text, with the reason for which the connection is lost.
pub fn until_lost(rti: &mut dyn Rti) -> (Vec<String>, String) {
    let mut callbacks = Vec::new();
    loop {
        let before = callbacks.len();
        match rti.poll(STUCK, &mut |callback| callbacks.push(format!("{callback:?}"))) {
            Ok(()) => assert!(callbacks.len() > before, "the connection is still there"),
            Err(error) => return (callbacks, reason(error)),
        }
    }
}

pub fn reason(error: Error) -> String {
    match error {
        Error::Connection { reason } => reason,
        error => panic!("the connection is not lost: {error}"),
    }
}
