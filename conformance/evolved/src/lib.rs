//! What the tests against C++ federates and their benchmark share.

#![cfg(feature = "evolved")]
#![expect(clippy::missing_panics_doc, reason = "a test helper fails its test by panicking")]

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::{Path, PathBuf};
use std::process::{self, Child, ChildStdout, Command, Stdio};
use std::{env, fs};

use fom_federate::Federate;

/// What the federates need of RPR 2 and NETN 3.
pub mod model {
    fom::fom!(
        dirs = ["$FOM_CORPUS/rpr2/rpr", "$FOM_CORPUS/netn3/netn"],
        only = ["NETN_Aircraft", "WeaponFire", "MunitionDetonation"],
        embed = true,
    );
}

/// The RTI's own part of the address in `FOM_TEST_RTI`.
pub fn designator() -> String {
    let address = env::var("FOM_TEST_RTI").expect("FOM_TEST_RTI is the address of an RTI's server");
    address.strip_prefix("evolved:").expect("FOM_TEST_RTI is an `evolved:` address").to_owned()
}

/// A name that no other run's federation has.
pub fn federation(purpose: &str) -> String {
    format!("{purpose}-{}", process::id())
}

/// Joins the federation, and creates it if need be.
pub fn join(federation: &str) -> Federate<model::hla::Model> {
    Federate::builder("Rust").join(&format!("evolved:{}", designator()), federation).unwrap()
}

/// Builds one of the programs in `cpp` into `folder`, optimized.
pub fn compile(name: &str, folder: &str) -> PathBuf {
    fs::create_dir_all(folder).unwrap();
    let program = Path::new(folder).join(name);
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("cpp/{name}.cpp"));
    let mut compiler = Command::new("c++");
    compiler.args(["-O2", "-w", "-Wl,--no-as-needed", "-o"]).arg(&program).arg(source);
    assert!(compiler.args(fom_evolved::compiler_arguments()).status().unwrap().success());
    program
}

/// A federate in another process. Dropping it kills the process.
pub struct Process {
    child: Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Process {
    /// Starts `program` with the designator, the federation and `arguments`.
    pub fn start(program: &Path, federation: &str, arguments: &[&str]) -> Self {
        let mut command = Command::new(program);
        command.args([&designator(), federation]).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        Self { output: BufReader::new(child.stdout.take().unwrap()).lines(), child }
    }

    /// Its number in the operating system.
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Writes it an empty line.
    pub fn prompt(&mut self) {
        self.child.stdin.as_mut().unwrap().write_all(b"\n").unwrap();
    }

    /// Waits for its next line.
    pub fn line(&mut self) -> String {
        self.output.next().expect("the federate is running").unwrap()
    }

    /// Kills it, and gives the lines that it had printed.
    pub fn kill(mut self) -> Vec<String> {
        self.child.kill().unwrap();
        self.output.by_ref().map(Result::unwrap).collect()
    }

    /// Closes its input, and waits for it to succeed.
    pub fn finish(mut self) {
        assert!(self.child.wait().unwrap().success());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
