//! Credentials reach the server, and nobody else.

use std::fmt::Write;
use std::sync::Mutex;

use fom_rti::{Credentials, Options};

use crate::peer::{CALL, field, play};

struct Recorder(Mutex<String>);

static LOG: Recorder = Recorder(Mutex::new(String::new()));

impl log::Log for Recorder {
    fn enabled(&self, _: &log::Metadata<'_>) -> bool {
        true
    }

    fn log(&self, record: &log::Record<'_>) {
        writeln!(self.0.lock().unwrap(), "{}", record.args()).unwrap();
    }

    fn flush(&self) {}
}

#[test]
fn a_password_travels_as_the_standards_class_encodes_it_and_is_never_shown() {
    log::set_logger(&LOG).unwrap();
    log::set_max_level(log::LevelFilter::Trace);
    let mut options = Options::default();
    options.credentials = Some(Credentials::Password("zq😀".to_owned()));
    options.settings = vec!["a=1".to_owned(), "b=2".to_owned()];
    play(
        |door| {
            let mut peer = door.start();
            let call = peer.expect(CALL);
            let password = [0, 0, 0, 4, 0, b'z', 0, b'q', 0xD8, 0x3D, 0xDE, 0x00];
            let credentials = [field(1, "HLAplainTextPassword"), field(2, password)].concat();
            assert_eq!(call.payload(), field(4, [field(1, field(3, "a=1\nb=2")), field(2, credentials)].concat()));
            peer.refuse(&call, "Unauthorized", "zq😀 is wrong");
            peer.oblige_to_the_end();
        },
        |address| {
            let error = fom_rti::connect(address, &options).err().unwrap();
            assert!(error.is("Unauthorized"));
            let log = LOG.0.lock().unwrap().clone();
            assert!(!log.is_empty());
            let shown = format!("{error} {error:?} {options:?} {log}");
            assert!(!shown.contains("zq"), "{shown}");
        },
    );
}
