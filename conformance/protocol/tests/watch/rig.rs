//! A federation on the fleet's FOM behind the test server, and `fom watch` as a process.

use std::io::{BufRead, BufReader, Read};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStderr, ChildStdout, Command, Stdio};
use std::sync::LazyLock;
use std::thread;
use std::time::Duration;

use fom_protocol_conformance::Server;
use fom_rti::{Callback, Envelope, Module, ObjectHandle, Options, Rti, TimeKind, ValueBuffer};
use serde_json::Value;

pub const FEDERATION: &str = "Harbour";
/// After this a watcher is killed, so that a test that waits for it fails.
const PATIENCE: Duration = Duration::from_secs(120);

fn examples() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/foms")
}

/// The command as `cargo install` builds it, without this crate's features of `fom-rti`.
static FOM: LazyLock<PathBuf> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    let built =
        cargo.args(["build", "-p", "fom-cli", "--message-format=json"]).stderr(Stdio::inherit()).output().unwrap();
    assert!(built.status.success());
    let messages = serde_json::Deserializer::from_slice(&built.stdout).into_iter::<Value>();
    messages.flatten().filter_map(|message| message["executable"].as_str().map(PathBuf::from)).last().unwrap()
});

pub struct Harbour {
    _server: Server,
    /// Where watchers connect.
    pub address: SocketAddr,
    back_end: String,
    /// A member under that name, which is not behind the server.
    pub pilot: Box<dyn Rti>,
}

impl Harbour {
    /// On the fleet's FOM.
    pub fn new(test: &str) -> Self {
        Self::with_fom(test, Module::read(examples().join("fleet/Fleet.xml")).unwrap())
    }

    pub fn with_fom(test: &str, module: Module) -> Self {
        let back_end = format!("local://{test}");
        let mut pilot = fom_rti::connect(&back_end, &Options::default()).unwrap();
        pilot.create_federation(FEDERATION, &[module], TimeKind::Float).unwrap();
        pilot.join(FEDERATION, Some("pilot"), "Pilot", &[]).unwrap();
        let server = Server::start(&back_end, None);
        Self { address: server.address(), _server: server, back_end, pilot }
    }

    /// A connection that has joined nothing.
    pub fn visitor(&self) -> Box<dyn Rti> {
        fom_rti::connect(&self.back_end, &Options::default()).unwrap()
    }

    /// `fom watch` with this address and then these arguments, in `examples/foms`.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(&*FOM);
        command.current_dir(examples()).args(["watch", &format!("fedpro://{}", self.address)]).args(arguments);
        command
    }

    /// A watcher that has subscribed.
    pub fn watch(&self, arguments: &[&str]) -> Watcher {
        let mut command = self.command(&[&[FEDERATION], arguments].concat());
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (stdout, stderr) = (process.stdout.take().map(BufReader::new), process.stderr.take().unwrap());
        let mut watcher =
            Watcher { stdout, stderr: BufReader::new(stderr), greeting: String::new(), process: Running::new(process) };
        while !watcher.greeting.contains("watching") {
            assert_ne!(watcher.stderr.read_line(&mut watcher.greeting).unwrap(), 0, "{}", watcher.greeting);
        }
        watcher
    }

    /// Registers an object whose `attributes` the pilot owns.
    pub fn register(&mut self, class: &str, name: &str, attributes: &[&str]) -> Object {
        let class = self.pilot.object_class(&format!("HLAobjectRoot.{class}")).unwrap();
        let attributes: Vec<_> = attributes.iter().map(|name| self.pilot.attribute(class, name).unwrap()).collect();
        self.pilot.publish_attributes(class, &attributes).unwrap();
        self.pilot.reserve_name(name).unwrap();
        Object { handle: self.pilot.register_object(class, Some(name)).unwrap(), class }
    }

    pub fn update(&mut self, object: Object, values: &[(&str, &[u8])], envelope: Envelope<'_>) {
        let values = values.iter().map(|(name, bytes)| (self.pilot.attribute(object.class, name).unwrap(), bytes));
        let values: ValueBuffer<_> = values.collect();
        self.pilot.update(object.handle, values.values(), envelope).unwrap();
    }

    pub fn send(&mut self, class: &str, values: &[(&str, &[u8])]) {
        let class = self.pilot.interaction_class(&format!("HLAinteractionRoot.{class}")).unwrap();
        self.pilot.publish_interaction(class).unwrap();
        let values = values.iter().map(|(name, bytes)| (self.pilot.parameter(class, name).unwrap(), bytes));
        let values: ValueBuffer<_> = values.collect();
        self.pilot.send_interaction(class, values.values(), Envelope::default()).unwrap();
    }

    /// Whether the pilot gets such a callback within `wait` of the one before.
    pub fn hears(&mut self, wait: Duration, is_it: impl Fn(Callback<'_>) -> bool) -> bool {
        let (mut heard, mut is_quiet) = (false, false);
        while !heard && !is_quiet {
            is_quiet = true;
            self.pilot.poll(wait, &mut |callback| (heard, is_quiet) = (heard || is_it(callback), false)).unwrap();
        }
        heard
    }

    pub fn awaits(&mut self, is_it: impl Fn(Callback<'_>) -> bool) {
        assert!(self.hears(PATIENCE, is_it));
    }
}

#[derive(Clone, Copy)]
pub struct Object {
    pub handle: ObjectHandle,
    class: fom_rti::ObjectClassHandle,
}

pub struct Watcher {
    process: Running,
    /// Taking it closes the pipe.
    pub stdout: Option<BufReader<ChildStdout>>,
    stderr: BufReader<ChildStderr>,
    /// What it said on standard error as it started.
    pub greeting: String,
}

impl Watcher {
    pub fn line(&mut self) -> String {
        self.stdout.as_mut().unwrap().lines().next().expect("the watcher has ended").unwrap()
    }

    /// The next line of JSON, without the time of its arrival.
    pub fn event(&mut self) -> Value {
        let mut event: Value = serde_json::from_str(&self.line()).unwrap();
        assert!(event.as_object_mut().unwrap().remove("received").unwrap().as_f64() > Some(1.7e9));
        event
    }

    pub fn signal(&self, name: &str) {
        let command = format!("kill -s {name} {}", self.process.id);
        assert!(Command::new("sh").args(["-c", &command]).status().unwrap().success());
    }

    /// Its exit code, and what else it has said on standard error.
    pub fn end(mut self) -> (Option<i32>, String) {
        let mut said = String::new();
        self.stderr.read_to_string(&mut said).unwrap();
        (self.process.exit_code(), said)
    }
}

/// A process that is killed when this is dropped, or when patience runs out.
struct Running {
    id: u32,
    release: Option<std::sync::mpsc::Sender<bool>>,
    keeper: Option<thread::JoinHandle<Option<i32>>>,
}

impl Running {
    fn new(mut process: Child) -> Self {
        let (id, (release, released)) = (process.id(), std::sync::mpsc::channel());
        let keeper = thread::spawn(move || {
            let ends_by_itself = released.recv_timeout(PATIENCE) == Ok(true);
            if !ends_by_itself {
                process.kill().unwrap();
            }
            process.wait().unwrap().code()
        });
        Self { id, release: Some(release), keeper: Some(keeper) }
    }

    fn exit_code(&mut self) -> Option<i32> {
        self.release.take()?.send(true).ok()?;
        self.keeper.take()?.join().unwrap()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.release = None;
        _ = self.keeper.take().map(thread::JoinHandle::join);
    }
}
