//! A user's crate in a scratch directory, built by the real cargo.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The root of this repository.
pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// A workspace whose one member, `member`, depends on `fom`.
#[derive(Debug)]
pub struct Consumer {
    /// The workspace's directory.
    pub root: PathBuf,
    target: PathBuf,
}

impl Consumer {
    /// Makes it anew below `scratch`, where all consumers share their built dependencies.
    pub fn new(scratch: &Path, name: &str, edition: &str) -> Self {
        let consumer = Self { root: scratch.join(name), target: scratch.join("consumers") };
        if consumer.root.exists() {
            fs::remove_dir_all(&consumer.root).unwrap();
        }
        let fom = repository().display().to_string();
        consumer.write("../Cargo.toml", "[workspace]\nmembers = [\"member\"]\nresolver = \"3\"\n");
        consumer.write("../Cargo.lock", fs::read(repository().join("Cargo.lock")).unwrap());
        consumer.write(
            "Cargo.toml",
            format!("[package]\nname = {name:?}\nedition = {edition:?}\n[dependencies]\nfom = {{ path = {fom:?} }}\n"),
        );
        consumer
    }

    /// A path inside the member.
    pub fn path(&self, path: &str) -> PathBuf {
        self.root.join("member").join(path)
    }

    /// Writes a file inside the member.
    pub fn write(&self, path: &str, content: impl AsRef<[u8]>) {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    /// Replaces text in a file inside the member.
    pub fn edit(&self, path: &str, from: &str, to: &str) {
        let text = fs::read_to_string(self.path(path)).unwrap();
        assert!(text.contains(from), "{path} has no {from}");
        self.write(path, text.replace(from, to));
    }

    /// A program to run in the workspace's root.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.root).env("CARGO_TARGET_DIR", &self.target).env("CARGO_TERM_COLOR", "never");
        command.env("CARGO_NET_OFFLINE", "true").env_remove("CARGO_INCREMENTAL");
        command
    }

    /// Cargo with arguments that are separated by spaces.
    pub fn cargo(&self, arguments: &str) -> Command {
        let mut cargo = self.command(env!("CARGO"));
        cargo.args(arguments.split(' '));
        cargo
    }
}

/// The standard output and standard error of a command that must succeed.
pub fn succeed(command: &mut Command) -> (String, String) {
    let output = command.output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    assert!(output.status.success(), "{command:?} failed:\n{stderr}\n{stdout}");
    (stdout, stderr)
}
