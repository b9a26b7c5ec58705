//! The real rust-analyzer, over LSP, on a crate that expands RPR and NETN.
//!
//! `FOM_RUST_ANALYZER` names the binary, and `RUST_SRC_PATH` the standard library's source.

use std::io::BufReader;
use std::path::Path;
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use fom_conformance::consumer::Consumer;
use fom_conformance::corpus;
use lsp_server::{Message, Notification, Request, Response};
use serde_json::{Value, json};

/// Only keeps a broken server from hanging the run.
const PATIENCE: Duration = Duration::from_secs(600);

const SOURCE: &str = r#"mod model {
    fom::fom!(dirs = DIRS);
}
use model::{netn, prelude::*, rpr};

pub fn damage(jet: &mut netn::NetnAircraftBase) -> rpr::DamageStatusEnum32 {
    jet.set_next_damage_state(rpr::DamageStatusEnum32::Destroyed);
    jet.on_damage_state_changed(|state| println!("{state}")).detach();
    jet.commit(std::time::Duration::ZERO);
    jet.damage_state()
}

pub fn mistake(jet: &netn::NetnAircraftBase) -> bool {
    jet.entity_type()
}
"#;

struct Server {
    process: Child,
    messages: Receiver<Message>,
    uri: String,
}

impl Server {
    fn start(user: &Consumer) -> Self {
        let binary = std::env::var_os("FOM_RUST_ANALYZER").expect("FOM_RUST_ANALYZER names rust-analyzer");
        let mut process = user.command(binary).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut output, (sender, messages)) = (BufReader::new(process.stdout.take().unwrap()), mpsc::channel());
        std::thread::spawn(
            move || while Message::read(&mut output).ok().flatten().is_some_and(|m| sender.send(m).is_ok()) {},
        );
        let mut server = Self { process, messages, uri: format!("file://{}", user.path("src/lib.rs").display()) };
        server.request("initialize", json!({
            "rootUri": format!("file://{}", user.root.display()),
            "capabilities": {"experimental": {"serverStatusNotification": true}, "textDocument": {"diagnostic": {}}},
            "initializationOptions": {"checkOnSave": false, "cachePriming": {"enable": false}},
        }));
        server.send(Notification::new("initialized".into(), json!({})));
        server.wait_for(|message| match message {
            Message::Notification(status) if status.params["quiescent"] == true => Some(()),
            _ => None,
        });
        server
    }

    fn send(&mut self, message: impl Into<Message>) {
        message.into().write(self.process.stdin.as_mut().unwrap()).unwrap();
    }

    fn wait_for<T>(&mut self, mut wanted: impl FnMut(Message) -> Option<T>) -> T {
        loop {
            match self.messages.recv_timeout(PATIENCE).unwrap() {
                Message::Request(request) => self.send(Response::new_ok(request.id, ())),
                message => {
                    if let Some(found) = wanted(message) {
                        return found;
                    }
                }
            }
        }
    }

    fn request(&mut self, method: &str, params: Value) -> Value {
        let start = std::time::Instant::now();
        self.send(Request::new(1.into(), method.into(), params));
        let response = self.wait_for(|message| matches!(message, Message::Response(_)).then(|| json!(message)));
        println!("{method}: {:.1?}", start.elapsed());
        assert!(response["error"].is_null(), "{method}: {response}");
        response["result"].clone()
    }

    /// Asks about the place in [`SOURCE`] where `before` ends.
    fn ask(&mut self, method: &str, before: &str) -> String {
        let (line, text) = SOURCE.lines().enumerate().find(|(_, line)| line.contains(before)).unwrap();
        let position = json!({"line": line, "character": text.find(before).unwrap() + before.len()});
        self.request(method, json!({"textDocument": {"uri": self.uri}, "position": position})).to_string()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

#[test]
fn the_editor_understands_the_expansion() {
    let user = Consumer::new(Path::new(env!("CARGO_TARGET_TMPDIR")), "editor", "2024");
    let text = SOURCE.replace("DIRS", &format!("{:?}", &corpus::headline()[..2]));
    user.write("src/lib.rs", &text);
    let mut server = Server::start(&user);
    let document = json!({"uri": server.uri, "languageId": "rust", "version": 1, "text": text});
    server.send(Notification::new("textDocument/didOpen".into(), json!({"textDocument": document})));

    let completions = server.ask("textDocument/completion", "    jet.");
    for inherited in ["entity_identifier", "set_next_spatial", "on_afterburner_on_changed"] {
        assert!(completions.contains(inherited), "{inherited} is not offered");
    }
    let hover = server.ask("textDocument/hover", "    jet.damage_st");
    assert!(hover.contains("The state of damage of the entity."), "{hover}");
    let expansion = server.ask("rust-analyzer/expandMacro", "fom::fo");
    assert!(expansion.contains("pub struct NetnAircraftBase"));

    // The one mistake shows that types are really inferred, so silence elsewhere means something.
    let diagnostics = server.request("textDocument/diagnostic", json!({"textDocument": {"uri": server.uri}}));
    let messages: Vec<_> =
        diagnostics["items"].as_array().unwrap().iter().map(|item| item["message"].as_str().unwrap()).collect();
    assert_eq!(messages, ["expected bool, found &EntityTypeStruct"]);
}
