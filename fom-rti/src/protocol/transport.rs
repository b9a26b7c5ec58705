//! One connection to the server, which never blocks.

use std::io::{self, Read, Write};
use std::net::{SocketAddr, ToSocketAddrs};
use std::time::Duration;

use mio::net::TcpStream;
use mio::{Interest, Registry, Token};

/// A stream whose reads and writes fail with `WouldBlock` where they would wait.
pub trait Stream: Read + Write + Send {}

impl<S: Read + Write + Send> Stream for S {}

/// Makes the stream that frames travel in from a socket.
pub type Wrap = Box<dyn Fn(Socket) -> io::Result<Box<dyn Stream>> + Send>;

/// Frames go straight to the socket.
pub fn plain() -> Wrap {
    Box::new(|socket| Ok(Box::new(socket)))
}

/// A TCP socket, which may still be connecting.
pub struct Socket(TcpStream);

impl Socket {
    /// Connects to the first of the host's addresses that answers, and tells which that was.
    pub fn connect(host: &str, port: u16, timeout: Duration, registry: &Registry) -> io::Result<(Self, SocketAddr)> {
        let addresses: Vec<_> = (host, port).to_socket_addrs()?.collect();
        let each = timeout / u32::try_from(addresses.len().max(1)).unwrap_or(u32::MAX);
        let mut failure = io::Error::new(io::ErrorKind::NotFound, "the host has no address");
        for address in addresses {
            match std::net::TcpStream::connect_timeout(&address, each) {
                Ok(socket) => {
                    socket.set_nonblocking(true)?;
                    return Ok((Self::new(TcpStream::from_std(socket), registry)?, address));
                }
                Err(error) => failure = error,
            }
        }
        Err(failure)
    }

    /// Starts to connect again, without waiting.
    pub fn reconnect(address: SocketAddr, registry: &Registry) -> io::Result<Self> {
        Self::new(TcpStream::connect(address)?, registry)
    }

    fn new(mut socket: TcpStream, registry: &Registry) -> io::Result<Self> {
        // Frames are gathered before they are written. Windows refuses this while it connects, which only costs time.
        _ = socket.set_nodelay(true);
        registry.register(&mut socket, Token(0), Interest::READABLE | Interest::WRITABLE)?;
        Ok(Self(socket))
    }

    /// Some systems call a socket that is still connecting unconnected, where others would block.
    fn unless_connecting(&self, error: io::Error) -> io::Error {
        if error.kind() != io::ErrorKind::NotConnected {
            return error;
        }
        self.0.take_error().unwrap_or_else(Some).unwrap_or_else(|| io::ErrorKind::WouldBlock.into())
    }
}

impl Read for Socket {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|error| self.unless_connecting(error))
    }
}

impl Write for Socket {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes).map_err(|error| self.unless_connecting(error))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The value, or `None` if the operation would have had to wait.
pub fn ready<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::WouldBlock => Ok(None),
        result => result.map(Some),
    }
}
