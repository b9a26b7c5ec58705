//! Standard output on a thread of its own, so that a reader that pauses does not hold up the federation.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

const MAX_WAITING: usize = 256 << 20;

pub struct Spool {
    texts: Sender<Vec<u8>>,
    /// The bytes that are not yet written.
    waiting: Arc<AtomicUsize>,
    writer: JoinHandle<io::Result<()>>,
}

impl Spool {
    pub fn new() -> Self {
        let (texts, queue) = mpsc::channel::<Vec<u8>>();
        let waiting = Arc::new(AtomicUsize::new(0));
        let unwritten = Arc::clone(&waiting);
        let writer = thread::spawn(move || {
            let mut stdout = io::stdout().lock();
            for text in queue {
                stdout.write_all(&text).and_then(|()| stdout.flush())?;
                unwritten.fetch_sub(text.len(), Ordering::Relaxed);
            }
            Ok(())
        });
        Self { texts, waiting, writer }
    }

    /// Whether writing has not failed.
    pub fn is_open(&self) -> bool {
        !self.writer.is_finished()
    }

    /// Queues `text`, and fails if too much was waiting already.
    pub fn push(&self, text: Vec<u8>) -> io::Result<()> {
        let waiting = self.waiting.fetch_add(text.len(), Ordering::Relaxed);
        // If the writer has ended, `finish` tells why.
        _ = self.texts.send(text);
        if waiting > MAX_WAITING {
            let behind = format!("the reader of the output is {} MiB behind", MAX_WAITING >> 20);
            return Err(io::Error::other(format!("{behind}; write to a file, or watch less with `--only`")));
        }
        Ok(())
    }

    /// Waits until all is written. A reader that has left, as `head` does, is no failure.
    pub fn finish(self) -> io::Result<()> {
        drop(self.texts);
        match self.writer.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            written => written,
        }
    }
}
