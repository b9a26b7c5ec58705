//! A network that cannot be relied on.

use std::io::{self, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use fastrand::Rng;

use crate::listener::Listener;

/// One in this many reads is cut.
const ODDS: u8 = 12;

/// Passes bytes between clients and a server, and now and then closes both sockets at a random byte.
pub struct Relay {
    listener: Listener,
    cuts: Arc<AtomicU64>,
}

impl Relay {
    /// A session that has not started cannot be resumed, so this many bytes pass each way: a new session's frame.
    pub const SPARED: usize = 28;
    /// The same with a TLS handshake before it.
    pub const SPARED_WITH_TLS: usize = 1500;

    /// A relay to `server` that cuts no connection within its first `spared` bytes in either direction.
    pub fn start(server: SocketAddr, seed: u64, spared: usize) -> Self {
        let cuts = Arc::new(AtomicU64::new(0));
        let (connections, counted) = (AtomicU64::new(0), Arc::clone(&cuts));
        let listener = Listener::start(move |client| {
            let server = TcpStream::connect(server)?;
            server.set_nodelay(true)?;
            let mut random = Rng::with_seed(seed << 32 | connections.fetch_add(1, Ordering::Relaxed));
            thread::scope(|scope| {
                for (from, to) in [(&client, &server), (&server, &client)] {
                    let (random, cuts) = (random.fork(), &counted);
                    scope.spawn(move || {
                        if pass(from, to, random, spared).is_ok_and(|end| end == End::Cut) {
                            cuts.fetch_add(1, Ordering::Relaxed);
                        }
                        _ = (from.shutdown(Shutdown::Both), to.shutdown(Shutdown::Both));
                    });
                }
            });
            Ok(())
        });
        Self { listener, cuts }
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.listener.address()
    }

    /// How many connections it has cut.
    pub fn cuts(&self) -> u64 {
        self.cuts.load(Ordering::Relaxed)
    }
}

#[derive(PartialEq)]
enum End {
    Closed,
    Cut,
}

fn pass(mut from: &TcpStream, mut to: &TcpStream, mut random: Rng, mut spared: usize) -> io::Result<End> {
    let mut buffer = vec![0; 1 << 20];
    loop {
        let count = from.read(&mut buffer)?;
        if count == 0 {
            return Ok(End::Closed);
        }
        if count > spared && random.u8(..ODDS) == 0 {
            to.write_all(&buffer[..random.usize(spared..=count)])?;
            return Ok(End::Cut);
        }
        to.write_all(&buffer[..count])?;
        spared = spared.saturating_sub(count);
    }
}
