//! Writing to the terminal and to files.

use std::io::{self, Write};
use std::path::Path;

use fom_model::{Diagnostic, Sources, Style};

use crate::failure::Failure;

/// Writes text to standard output, without any control character that a FOM has put in it.
pub fn print(text: &str) -> Result<(), Failure> {
    print_verbatim(&printable(text))
}

pub fn print_json(value: &serde_json::Value) -> Result<(), Failure> {
    print(&format!("{value:#}\n"))
}

/// A reader that has left, as `head` does, is no failure.
fn print_verbatim(text: &str) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// The text with what would command a terminal escaped, in a way that JSON also reads.
pub fn printable(text: &str) -> String {
    let mut printable = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() && !matches!(character, '\n' | '\t') {
            printable.extend([format!("\\u{:04x}", u32::from(character))]);
        } else {
            printable.push(character);
        }
    }
    printable
}

/// Writes a line to standard error, where there is nobody to tell if that fails.
pub fn eprint(line: &str) {
    let _ = writeln!(anstream::stderr().lock(), "{line}");
}

/// Shows diagnostics on standard error, in colour on a terminal.
pub fn diagnostics(diagnostics: &[Diagnostic], sources: &Sources) {
    for mut diagnostic in diagnostics.iter().cloned() {
        let labels = diagnostic.labels.iter_mut().map(|label| &mut label.text);
        for text in labels.chain(&mut diagnostic.help).chain([&mut diagnostic.message]) {
            *text = printable(text);
        }
        eprint(&(diagnostic.render(sources, Style::Colored) + "\n"));
    }
}

/// Replaces a file in one step, so that a failure leaves the old one untouched. `-` is standard output.
pub fn write_file(path: &Path, text: &str) -> Result<(), Failure> {
    if path == Path::new("-") {
        return print_verbatim(text);
    }
    let replace = || {
        // Renaming over a link or a device would replace the thing itself.
        let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let old = target.metadata().ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return std::fs::write(target, text);
        }
        let dir = target.parent().unwrap_or(&target);
        let mut file = tempfile::Builder::new().make_in(dir, |path| std::fs::File::create_new(path))?;
        file.write_all(text.as_bytes())?;
        if let Some(old) = old {
            file.as_file().set_permissions(old.permissions())?;
        }
        file.persist(target).map(drop).map_err(|error| error.error)
    };
    replace().map_err(Failure::writing(path))
}
