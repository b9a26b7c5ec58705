//! The only code that reads files.

use std::collections::HashMap;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::diagnostic::{Diagnostic, DiagnosticKind};
use crate::inputs::{Argument, Inputs};
use crate::limits;
use crate::source::display_path;

/// The extensions of HLA 1.3's object models.
const OMT_EXTENSIONS: [&str; 2] = ["omt", "omd"];

const XML_ROOT: &[u8] = b"<objectModel";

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
        let mut reader = Reader { base: &inputs.base, seen: HashMap::new(), files: Self::default() };
        // Files with a stated role go first, so that a directory does not offer them again as modules.
        for (index, path) in inputs.mappings.iter().enumerate() {
            reader.file(&reader.locate(path), Argument::Mappings(index));
        }
        if let Some(path) = &inputs.settings {
            reader.file(&reader.locate(path), Argument::Settings);
        }
        for (index, path) in inputs.extensions.iter().enumerate() {
            reader.entry(&reader.locate(path), Argument::Extension(index));
        }
        for (index, dir) in inputs.dirs.iter().enumerate() {
            reader.entry(&reader.locate(&dir.path), Argument::Dir(index));
        }
        if let Some(path) = &inputs.primary {
            reader.primary(&reader.locate(path));
        }
        reader.files
    }

    /// Reads modules that are named one by one.
    pub(crate) fn read_each(paths: Vec<&Path>, argument: Argument) -> Self {
        let mut reader = Reader { base: Path::new(""), seen: HashMap::new(), files: Self::default() };
        for path in paths {
            reader.file(path, argument);
        }
        reader.files
    }
}

struct Reader<'a> {
    base: &'a Path,
    /// What brought in each file so far, by its canonical path.
    seen: HashMap<PathBuf, Argument>,
    files: Files,
}

impl Reader<'_> {
    fn locate(&self, path: &Path) -> PathBuf {
        self.base.join(path).components().collect()
    }

    /// A directory of modules, or one module.
    fn entry(&mut self, path: &Path, argument: Argument) {
        let before = self.progress();
        let help = if path.is_dir() {
            match entries(path) {
                Ok(paths) => self.directory(paths, argument),
                Err(error) => return self.files.faults.push(unreadable(path, &error, argument)),
            }
        } else {
            self.module(path, argument);
            matches!(argument, Argument::Dir(_)).then_some("the file is already given, by itself or in a directory")
        };
        if let Some(help) = help.filter(|_| self.progress() == before) {
            let message = format!("there is no FOM module in `{}`", display_path(path));
            self.files.faults.push(Diagnostic::error(message).on(argument).help(help));
        }
    }

    fn progress(&self) -> usize {
        self.files.found.len() + self.files.faults.len()
    }

    /// Reads the files of the newest format that gives a module. If none does, the result says why that is a fault.
    fn directory(&mut self, mut paths: Vec<PathBuf>, argument: Argument) -> Option<&'static str> {
        paths.retain(|path| !is_hidden(path) && !path.is_dir());
        paths.sort();
        let mut has_modules = false;
        for extensions in [&["xml"][..], &["fed"], &OMT_EXTENSIONS] {
            for path in paths.iter().filter(|path| has_extension(path, extensions)) {
                self.module(path, argument);
                has_modules |= !self.is_customization(path);
            }
            if has_modules {
                let help = "all its files are already given, as another directory or as extensions";
                return matches!(argument, Argument::Dir(_)).then_some(help);
            }
        }
        Some("name the directory that holds the `.xml` or `.fed` files; subdirectories are not searched")
    }

    /// Whether a file has been read as mappings or settings.
    fn is_customization(&self, path: &Path) -> bool {
        let argument = fs::canonicalize(path).ok().and_then(|identity| self.seen.get(&identity));
        argument.is_some_and(|argument| argument.is_customization())
    }

    fn module(&mut self, path: &Path, argument: Argument) {
        self.file(path, argument);
        // Some tools give the same extensions to XML.
        let is_omt = |file: &mut File| {
            file.path == path
                && has_extension(path, &OMT_EXTENSIONS)
                && !file.bytes.windows(XML_ROOT.len()).any(|part| part == XML_ROOT)
        };
        if self.files.found.pop_if(is_omt).is_some() {
            let error =
                Diagnostic::error(format!("`{}` is in HLA 1.3's OMT format, which is not read", display_path(path)));
            let help = "give the federation's `.fed` file, or export the model as IEEE 1516 XML";
            self.files.faults.push(error.on(argument).help(help));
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
        let read = fs::canonicalize(path).and_then(|identity| {
            let is_new = !self.seen.contains_key(&identity);
            self.seen.entry(identity).or_insert(argument);
            is_new.then(|| read_limited(path)).transpose()
        });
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
fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|extension| extensions.iter().any(|wanted| extension.eq_ignore_ascii_case(wanted)))
}

fn is_broken_link(path: &Path) -> bool {
    path.is_symlink() && !path.exists()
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
        io::ErrorKind::NotFound if path.ancestors().any(is_broken_link) => {
            let link = path.ancestors().find(|path| is_broken_link(path)).unwrap_or(path);
            let subject = if link == path { "it".to_owned() } else { format!("`{}`", display_path(link)) };
            let target = fs::read_link(link).unwrap_or_default();
            cannot_read(&format!("{subject} is a broken link to `{}`", target.display()))
                .help("mend the link, or remove it")
        }
        io::ErrorKind::NotFound => {
            let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let mut siblings =
                path.parent().and_then(|dir| entries(&Path::new(".").join(dir)).ok()).unwrap_or_default();
            siblings.sort();
            cannot_read("it does not exist")
                .help("check the path; in `fom!`, a relative one starts at the crate's `Cargo.toml`")
                .suggest(&name(path), siblings.iter().map(|sibling| name(sibling)))
        }
        io::ErrorKind::NotADirectory => cannot_read("a part of the path is not a directory").help("check the path"),
        io::ErrorKind::IsADirectory => cannot_read("it is a directory").help("name the file itself"),
        io::ErrorKind::FileTooLarge => cannot_read(&error.to_string()).help("split it into modules"),
        _ => cannot_read(&error.to_string()),
    }
}
