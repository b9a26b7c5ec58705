//! A relay that keeps what clients send.

use std::io::{self, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use fom_protocol_conformance::Listener;

pub struct Tap {
    listener: Listener,
    state: Arc<Mutex<State>>,
}

struct State {
    server: SocketAddr,
    clients: Vec<TcpStream>,
    sent: Vec<u8>,
}

impl Tap {
    pub fn before(server: SocketAddr) -> Self {
        let state = Arc::new(Mutex::new(State { server, clients: Vec::new(), sent: Vec::new() }));
        let shared = Arc::clone(&state);
        Self { listener: Listener::start(move |client| relay(client, &shared)), state }
    }

    pub fn address(&self) -> SocketAddr {
        self.listener.address()
    }

    pub fn has_passed(&self, bytes: &[u8]) -> bool {
        self.state.lock().unwrap().sent.windows(bytes.len()).any(|window| window == bytes)
    }

    /// Cuts the connections, and leads new ones to another server.
    pub fn divert(&self, server: SocketAddr) {
        let mut state = self.state.lock().unwrap();
        state.server = server;
        state.clients.drain(..).for_each(|client| client.shutdown(Shutdown::Both).unwrap());
    }
}

fn relay(mut client: TcpStream, state: &Mutex<State>) -> io::Result<()> {
    let mut server = TcpStream::connect(state.lock().unwrap().server)?;
    state.lock().unwrap().clients.push(client.try_clone()?);
    let (mut from, mut to) = (server.try_clone()?, client.try_clone()?);
    thread::spawn(move || io::copy(&mut from, &mut to));
    let mut buffer = [0; 4096];
    while let size @ 1.. = client.read(&mut buffer)? {
        state.lock().unwrap().sent.extend(&buffer[..size]);
        server.write_all(&buffer[..size])?;
    }
    server.shutdown(Shutdown::Both)
}
