//! Writing to the terminal and to files.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use fom_model::{Diagnostic, Sources, Style};

use crate::destination::Destination;
use crate::failure::Failure;

/// Writes text to standard output, without any control character that a FOM has put in it.
pub fn print(text: &str) -> Result<(), Failure> {
    Ok(to_stdout(&printable(text))?)
}

pub fn print_json(value: &serde_json::Value) -> Result<(), Failure> {
    print(&format!("{value:#}\n"))
}

/// A reader that has left, as `head` does, is no failure.
fn to_stdout(text: &str) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error),
        _ => Ok(()),
    }
}

/// The text with what would command a terminal escaped, in a way that JSON also reads.
pub fn printable(text: &str) -> String {
    let mut printable = String::with_capacity(text.len());
    for character in text.chars() {
        if crate::json::acts(character) && !matches!(character, '\n' | '\t') {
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

/// Writes a command's result, unless `path` is one of the `inputs` under any name.
pub fn write_result(path: &Path, text: &str, inputs: &Sources) -> Result<(), Failure> {
    // Opening a pipe to compare it would block, and only a regular file can be lost.
    let is_output = |input: &Path| input.is_file() && same_file::is_same_file(input, path).unwrap_or(false);
    let mut read = inputs.iter().filter(|source| source.argument.is_some());
    if path.is_file() && read.any(|source| is_output(&source.path)) {
        let refusal = io::Error::other("it is one of the inputs; write outside their directories");
        return Err(Failure::writing(path)(refusal));
    }
    write_file(path, text)
}

/// Replaces a file in one step, so that a failure leaves the old one untouched. `-` is standard output.
fn write_file(path: &Path, text: &str) -> Result<(), Failure> {
    let written = Destination::of(path).and_then(|destination| match destination {
        Destination::Stdout => to_stdout(text),
        Destination::Stderr => io::stderr().write_all(text.as_bytes()),
        Destination::Stream => File::options().append(true).open(path)?.write_all(text.as_bytes()),
        Destination::File(target) => replace(&target, text),
    });
    written.map_err(Failure::writing(path))
}

fn replace(target: &Path, text: &str) -> io::Result<()> {
    let dir = target.parent().unwrap_or(target);
    let mut file = tempfile::Builder::new().make_in(dir, |path| File::create_new(path))?;
    file.write_all(text.as_bytes())?;
    if let Ok(old) = target.metadata() {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.persist(target).map(drop).map_err(|error| error.error)
}
