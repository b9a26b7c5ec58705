//! The text of every file that was read, and positions in it.

use std::borrow::Cow;
use std::ops::{Index, Range};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use crate::inputs::Argument;

/// A file among the [`Sources`]. Ids rise in reading order: modules, then extensions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(u32);

impl FileId {
    /// The file's position in [`Sources::iter`].
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A stretch of one file's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    /// The file.
    pub file: FileId,
    start: u32,
    end: u32,
}

impl Span {
    pub(crate) fn new(file: FileId, range: Range<usize>) -> Self {
        Self { file, start: narrow(range.start), end: narrow(range.end) }
    }

    /// Byte offsets into [`Source::text`].
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// The limit on file size keeps every offset within 32 bits.
fn narrow(offset: usize) -> u32 {
    u32::try_from(offset).unwrap_or(u32::MAX)
}

/// A line and a column, both counted from 1, the column in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The line.
    pub line: usize,
    /// The column.
    pub column: usize,
}

impl Position {
    const START: Self = Self { line: 1, column: 1 };

    /// Where a stretch of UTF-8 that starts here ends. It may be cut inside a character.
    fn after(self, bytes: &[u8]) -> Self {
        let mut lines = bytes.rsplit(|&byte| byte == b'\n');
        let characters = lines.next().into_iter().flatten().filter(|byte| !CONTINUATION_BYTES.contains(byte)).count();
        let breaks = lines.count();
        Self { line: self.line + breaks, column: characters + if breaks == 0 { self.column } else { 1 } }
    }
}

const CONTINUATION_BYTES: Range<u8> = 0x80..0xC0;

/// The bytes between two known positions. Counting from a line's start would be slow in a file of one line.
const STRIDE: usize = 256;

/// One file, decoded.
#[derive(Clone, Debug)]
pub struct Source {
    /// Where it was read from.
    pub path: PathBuf,
    /// What brought it in. The built-in MIM has no argument.
    pub argument: Option<Argument>,
    /// Its text, without a byte-order mark.
    pub text: String,
    /// The position of every multiple of [`STRIDE`].
    milestones: OnceLock<Vec<Position>>,
}

impl Source {
    /// The last part of the path.
    pub fn file_name(&self) -> Cow<'_, str> {
        self.path.file_name().unwrap_or_default().to_string_lossy()
    }

    /// The path as a terminal in the current directory can open it.
    pub fn display_path(&self) -> String {
        display_path(&self.path)
    }

    /// Whether the file was given as an extension.
    pub fn is_extension(&self) -> bool {
        matches!(self.argument, Some(Argument::Extension(_)))
    }

    /// The line and column of a byte offset.
    pub fn position(&self, offset: usize) -> Position {
        let bytes = self.text.as_bytes();
        let milestones = self.milestones.get_or_init(|| {
            let mut strides = bytes.chunks(STRIDE);
            std::iter::successors(Some(Position::START), |last| Some(last.after(strides.next()?))).collect()
        });
        let offset = offset.min(bytes.len());
        milestones[offset / STRIDE].after(&bytes[offset - offset % STRIDE..offset])
    }
}

pub(crate) fn display_path(path: &Path) -> String {
    let relative = std::env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok());
    relative.filter(|rest| !rest.as_os_str().is_empty()).unwrap_or(path).display().to_string()
}

/// Every file of one build.
#[derive(Clone, Debug, Default)]
pub struct Sources(Vec<Source>);

impl Sources {
    /// Adds a file's text.
    pub fn add(&mut self, path: PathBuf, argument: Option<Argument>, text: String) -> FileId {
        self.0.push(Source { path, argument, text, milestones: OnceLock::new() });
        FileId(narrow(self.0.len() - 1))
    }

    /// The files, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = &Source> {
        self.0.iter()
    }

    /// A file, unless the id is from another build.
    pub fn get(&self, file: FileId) -> Option<&Source> {
        self.0.get(file.0 as usize)
    }

    /// Where a span of this build starts.
    pub fn position(&self, span: Span) -> Position {
        self.get(span.file).map_or(Position::START, |source| source.position(span.range().start))
    }
}

impl Index<FileId> for Sources {
    type Output = Source;

    fn index(&self, file: FileId) -> &Source {
        &self.0[file.0 as usize]
    }
}
