//! The frames between Pitch's client and a mock, from the folder in `FOM_CAPTURES`.

use std::path::Path;
use std::{env, fs};

use crate::peer::Received;

pub enum Row {
    Pitch(Line),
    Mock(Line),
    /// The mock closes the socket.
    Cut,
}

pub struct Line {
    pub frame: Received,
    /// The protobuf as text.
    pub text: String,
}

impl Line {
    /// The name of the call, result or callback.
    pub fn name(&self) -> &str {
        self.text.split(' ').next().unwrap()
    }

    /// The first string under this field's name.
    pub fn string(&self, field: &str) -> Option<&str> {
        self.text.split_once(&format!(" {field}: \""))?.1.split('"').next()
    }
}

pub fn rows(file: &str) -> Vec<Row> {
    let folder = env::var_os("FOM_CAPTURES").expect("FOM_CAPTURES names the folder that has `captures`");
    let row = |row: &str| {
        let [sender, _, _, _, frame, text] = row.split('\t').collect::<Vec<_>>()[..] else {
            assert!(row.starts_with("# mock closes the socket"), "{row}");
            return Row::Cut;
        };
        let line = Line { frame: Received(hex::decode(frame).unwrap()), text: text.to_owned() };
        if sender == "pitch" { Row::Pitch(line) } else { Row::Mock(line) }
    };
    fs::read_to_string(Path::new(&folder).join("captures").join(file)).unwrap().lines().map(row).collect()
}
