//! The only code that reads files.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::diagnostic::{Diagnostic, DiagnosticKind};
use crate::inputs::{Argument, Inputs};
use crate::limits;
use crate::source::display_path;

/// One file, not yet decoded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// Where it is.
    pub path: PathBuf,
    /// What brought it in, which also tells what kind of file it is.
    pub argument: Argument,
    /// Its content.
    pub bytes: Vec<u8>,
}

/// Everything on disk that a build depends on. Equal inputs and equal files give equal models.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Files {
    /// The files that could be read, in any order.
    pub found: Vec<File>,
    /// The paths that could not.
    pub faults: Vec<Diagnostic>,
    /// The path of the primary module among those found.
    pub primary: Option<PathBuf>,
}

impl Files {
    /// Finds and reads the files that `inputs` names.
    pub fn read(inputs: &Inputs) -> Self {
        let mut reader = Reader { base: &inputs.base, seen: HashSet::new(), files: Self::default() };
        // Files with a stated role go first, so that a directory does not offer them again as modules.
        for (index, path) in inputs.mappings.iter().enumerate() {
            reader.file(&reader.locate(path), Argument::Mappings(index));
        }
        if let Some(path) = &inputs.settings {
            reader.file(&reader.locate(path), Argument::Settings);
        }
        for (index, path) in inputs.extensions.iter().enumerate() {
            let path = reader.locate(path);
            if path.is_dir() {
                reader.directory(&path, Argument::Extension(index));
            } else {
                reader.file(&path, Argument::Extension(index));
            }
        }
        for (index, dir) in inputs.dirs.iter().enumerate() {
            reader.directory(&reader.locate(&dir.path), Argument::Dir(index));
        }
        if let Some(path) = &inputs.primary {
            reader.primary(&reader.locate(path));
        }
        reader.files
    }

    /// Reads modules that are named one by one.
    pub(crate) fn read_each(paths: Vec<&Path>, argument: Argument) -> Self {
        let mut reader = Reader { base: Path::new(""), seen: HashSet::new(), files: Self::default() };
        for path in paths {
            reader.file(path, argument);
        }
        reader.files
    }
}

struct Reader<'a> {
    base: &'a Path,
    seen: HashSet<PathBuf>,
    files: Files,
}

impl Reader<'_> {
    fn locate(&self, path: &Path) -> PathBuf {
        self.base.join(path).components().collect()
    }

    fn directory(&mut self, dir: &Path, argument: Argument) {
        let mut paths = match entries(dir) {
            Ok(paths) => paths,
            Err(error) => return self.files.faults.push(unreadable(dir, &error, argument)),
        };
        paths.retain(|path| is_xml(path));
        paths.sort();
        let before = (self.files.found.len(), self.files.faults.len());
        for path in &paths {
            self.file(path, argument);
        }
        let nothing_new = before == (self.files.found.len(), self.files.faults.len());
        if paths.is_empty() || (nothing_new && matches!(argument, Argument::Dir(_))) {
            let help = if paths.is_empty() {
                "name the directory that holds the `.xml` files; subdirectories are not searched"
            } else {
                "all its files are already given, as another directory, as extensions or as mappings"
            };
            let message = format!("there is no FOM module in `{}`", display_path(dir));
            self.files.faults.push(Diagnostic::error(message).on(argument).help(help));
        }
    }

    /// A primary module outside the directories joins the first.
    fn primary(&mut self, path: &Path) {
        let identity = match fs::canonicalize(path) {
            Ok(identity) => identity,
            Err(error) => return self.files.faults.push(unreadable(path, &error, Argument::Primary)),
        };
        self.file(path, Argument::Dir(0));
        let mut found = self.files.found.iter().map(|file| &file.path);
        self.files.primary = found.find(|path| fs::canonicalize(path).is_ok_and(|other| other == identity)).cloned();
    }

    fn file(&mut self, path: &Path, argument: Argument) {
        let read = fs::canonicalize(path)
            .and_then(|identity| self.seen.insert(identity).then(|| read_limited(path)).transpose());
        match read {
            Ok(Some(bytes)) => self.files.found.push(File { path: path.to_owned(), argument, bytes }),
            Ok(None) => {}
            Err(error) => self.files.faults.push(unreadable(path, &error, argument)),
        }
    }
}

fn entries(dir: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(dir)?.map(|entry| Ok(entry?.path())).collect()
}

/// Hidden files are editors' locks (`.#a.xml`) and macOS resource forks (`._a.xml`), not modules.
fn is_xml(path: &Path) -> bool {
    let hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !hidden && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("xml")) && !path.is_dir()
}

fn read_limited(path: &Path) -> io::Result<Vec<u8>> {
    let file = fs::File::open(path)?;
    let length = file.metadata()?.len();
    if length > limits::FILE_BYTES {
        let message = format!("it is larger than the limit of {} MiB", limits::FILE_BYTES >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    let mut bytes = Vec::with_capacity(usize::try_from(length).unwrap_or_default());
    file.take(limits::FILE_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn unreadable(path: &Path, error: &io::Error, argument: Argument) -> Diagnostic {
    let cannot_read = |why: &str| {
        let message = format!("cannot read `{}`: {why}", display_path(path));
        Diagnostic::error(message).on(argument).of_kind(DiagnosticKind::Unreadable)
    };
    match error.kind() {
        io::ErrorKind::NotFound => {
            let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let mut siblings =
                path.parent().and_then(|dir| entries(&Path::new(".").join(dir)).ok()).unwrap_or_default();
            siblings.sort();
            cannot_read("it does not exist")
                .help("check the path; in `fom!`, a relative one starts at the crate's `Cargo.toml`")
                .suggest(&name(path), siblings.iter().map(|sibling| name(sibling)))
        }
        io::ErrorKind::NotADirectory => {
            cannot_read("it is not a directory").help("name the directory that holds the modules")
        }
        io::ErrorKind::IsADirectory => cannot_read("it is a directory").help("name the file itself"),
        io::ErrorKind::FileTooLarge => cannot_read(&error.to_string()).help("split it into modules"),
        _ => cannot_read(&error.to_string()),
    }
}
