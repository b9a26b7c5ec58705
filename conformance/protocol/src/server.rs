//! Greets connections, and gives each to its session.

use std::collections::HashMap;
use std::io;
use std::net::{SocketAddr, TcpStream};
use std::sync::Mutex;
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use fom_rti::protocol::wire::{Body, VERSION};
use rustls::{ServerConnection, StreamOwned};

use crate::identity::Identity;
use crate::listener::Listener;
use crate::session::{Connection, Session};

/// How long a session waits for a frame before it looks for callbacks.
const PATIENCE: Duration = Duration::from_millis(1);
const UNSUPPORTED_VERSION: u32 = 1;
const UNKNOWN_SESSION: u32 = 1;

/// Puts the protocol in front of a back end. Each session has a connection of its own to it.
pub struct Server {
    listener: Listener,
}

/// Where each session takes the connections that resume it.
type Sessions = Mutex<HashMap<u64, Sender<Connection>>>;

impl Server {
    /// A server for the RTI at the address `back_end`. With an identity, it speaks TLS.
    pub fn start(back_end: &str, identity: Option<&Identity>) -> Self {
        let (back_end, tls) = (back_end.to_owned(), identity.map(|identity| identity.config.clone()));
        let sessions = Sessions::default();
        let listener = Listener::start(move |socket: TcpStream| {
            let settings = socket.try_clone()?;
            let connection = match &tls {
                Some(tls) => {
                    let tls = ServerConnection::new(tls.clone()).map_err(io::Error::other)?;
                    Connection::new(StreamOwned::new(tls, socket))
                }
                None => Connection::new(socket),
            };
            greet(connection, &settings, &sessions, &back_end)
        });
        Self { listener }
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.listener.address()
    }
}

fn greet(mut connection: Connection, socket: &TcpStream, sessions: &Sessions, back_end: &str) -> io::Result<()> {
    let sessions = || sessions.lock().expect("nothing panics with the lock");
    loop {
        connection.fill()?;
        let Some(frame) = connection.reader.next_frame().map_err(io::Error::other)? else { continue };
        socket.set_read_timeout(Some(PATIENCE))?;
        return match frame.body {
            Body::NewSession { version: VERSION } => {
                let (id, (sender, resumed)) = (fastrand::u64(1..), mpsc::channel());
                sessions().insert(id, sender);
                Session::new(id, back_end).run(connection, &resumed);
                sessions().remove(&id);
                Ok(())
            }
            Body::NewSession { .. } => connection.refuse(Body::NewSessionStatus { status: UNSUPPORTED_VERSION }),
            Body::Resume { last_received, .. } => {
                let session = sessions().get(&frame.session).cloned();
                connection.resumes_after = last_received;
                match session {
                    Some(session) => session.send(connection).map_err(|_| io::ErrorKind::BrokenPipe.into()),
                    None => connection.refuse(Body::ResumeStatus { status: UNKNOWN_SESSION, last_received: None }),
                }
            }
            _ => Err(io::ErrorKind::InvalidData.into()),
        };
    }
}
