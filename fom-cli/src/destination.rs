//! What the path of an output stands for.

use std::io;
use std::path::{Path, PathBuf};

/// The links that are followed before they count as a loop, as on Linux.
const MAX_LINKS: usize = 40;

pub enum Destination {
    Stdout,
    Stderr,
    /// A device, a pipe or an open descriptor, which keeps what it already holds.
    Stream,
    /// A regular file, or where one is to be, with every link followed.
    File(PathBuf),
}

impl Destination {
    /// Links are followed one by one, because `/dev/stdout` leads through a descriptor to the file behind it.
    pub fn of(path: &Path) -> io::Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::Stdout);
        }
        let mut path = std::path::absolute(path)?;
        for _ in 0..MAX_LINKS {
            let dir = path.parent().unwrap_or(&path).canonicalize()?;
            if dir.ends_with("fd") && (dir.starts_with("/proc") || dir.starts_with("/dev")) {
                let is_own = Path::new("/dev/fd").canonicalize().is_ok_and(|own| own == dir);
                return Ok(match path.file_name().filter(|_| is_own).and_then(|number| number.to_str()) {
                    Some("1") => Self::Stdout,
                    Some("2") => Self::Stderr,
                    _ => Self::Stream,
                });
            }
            match path.read_link() {
                Ok(target) => path = dir.join(target),
                Err(_) if path.exists() && !path.is_file() => return Ok(Self::Stream),
                Err(_) => return Ok(Self::File(path)),
            }
        }
        Err(io::Error::other("its links form a loop"))
    }
}
