//! Running the command on modules that a test writes.

#![allow(dead_code, reason = "each test crate uses a part")]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// A module in the 2010 namespace.
pub fn evolved(tables: &str) -> String {
    format!(r#"<objectModel xmlns="http://standards.ieee.org/IEEE1516-2010">{tables}</objectModel>"#)
}

/// A module in the 2025 namespace.
pub fn hla4(tables: &str) -> String {
    evolved(tables).replacen("-2010", "-2025", 1)
}

/// A directory in which the command runs.
pub struct Site(TempDir);

impl Site {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// With a copy of `examples/foms`.
    pub fn with_examples() -> Self {
        let site = Self::new();
        let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples/foms");
        for dir in [".", "fleet", "port", "site"] {
            let files = fs::read_dir(examples.join(dir)).unwrap().map(|entry| entry.unwrap().path());
            for file in files.filter(|path| path.is_file()) {
                let name = format!("{dir}/{}", file.file_name().unwrap().display());
                site.write(&name, &fs::read_to_string(&file).unwrap());
            }
        }
        site
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> &Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `fom` with arguments that are separated by spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fom"));
        command.current_dir(self.0.path()).args(arguments.split(' ')).env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn fom(&self, arguments: &str) -> Run {
        Run::of(&mut self.command(arguments))
    }
}

/// What a process did.
#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: output.status.code(), stdout, stderr }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}{}", self.stdout, self.stderr);
        self
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}

/// Asserts that `text` has each part, with any white space where the part has a space.
#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    let squeezed = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for part in parts {
        assert!(squeezed.contains(part), "no `{part}` in:\n{text}");
    }
}

/// One field of each object in a JSON array.
pub fn column<'a>(rows: &'a Value, field: &str) -> Vec<&'a str> {
    rows.as_array().unwrap().iter().map(|row| row[field].as_str().unwrap()).collect()
}
