//! A FOM module on its way to an RTI.

use std::borrow::Cow;
use std::path::Path;
use std::{fmt, fs, io};

/// The XML of one FOM module. A back end whose RTI wants a file writes one.
#[derive(Clone, PartialEq, Eq)]
pub struct Module {
    /// What messages call the module, such as `Fleet.xml`.
    pub name: String,
    /// The file's bytes.
    pub xml: Cow<'static, [u8]>,
}

impl Module {
    /// A module that is already in memory.
    pub fn new(name: impl Into<String>, xml: impl Into<Cow<'static, [u8]>>) -> Self {
        Self { name: name.into(), xml: xml.into() }
    }

    /// The module in a file, named after it.
    ///
    /// # Errors
    ///
    /// If the file cannot be read. The message has its path.
    pub fn read(path: impl AsRef<Path>) -> io::Result<Self> {
        let path = path.as_ref();
        let xml =
            fs::read(path).map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))?;
        Ok(Self::new(path.file_name().unwrap_or(path.as_os_str()).to_string_lossy(), xml))
    }
}

impl fmt::Debug for Module {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:?} ({} bytes)", self.name, self.xml.len())
    }
}
