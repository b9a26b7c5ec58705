//! A page in headless Chromium, driven through the `DevTools` pipe.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

/// Chromium talks on descriptors 3 and 4, which only a shell can set up without `unsafe`.
const LAUNCH: &str = r#"exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null"#;

/// The last one lets a crawl change the address as often as it likes.
const FLAGS: &str = "--headless --remote-debugging-pipe --disable-gpu --disable-quic --no-first-run \
    --disable-background-networking --disable-component-update --disable-sync --window-size=1280,900 \
    --disable-ipc-flooding-protection";

/// Ends a test whose browser hangs.
const PATIENCE: Duration = Duration::from_secs(300);

pub struct Browser {
    process: Child,
    messages: Receiver<Value>,
    session: Option<Value>,
    calls: u64,
    events: Vec<Value>,
    _profile: TempDir,
}

impl Browser {
    pub fn open(url: &str) -> Self {
        let profile = tempfile::tempdir().unwrap();
        let is_root = profile.path().metadata().unwrap().uid() == 0;
        let mut process = Command::new("sh")
            .args(["-c", LAUNCH, "sh"])
            .args(FLAGS.split(' ').chain(is_root.then_some("--no-sandbox")))
            .arg(format!("--user-data-dir={}", profile.path().display()))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let (sender, messages) = mpsc::channel();
        let mut texts = BufReader::new(process.stdout.take().unwrap()).split(0).map_while(Result::ok);
        std::thread::spawn(move || texts.all(|text| sender.send(serde_json::from_slice(&text).unwrap()).is_ok()));

        let mut browser = Self { process, messages, session: None, calls: 0, events: Vec::new(), _profile: profile };
        let target = browser.call("Target.createTarget", &json!({ "url": "about:blank" }));
        let session =
            browser.call("Target.attachToTarget", &json!({ "targetId": target["targetId"], "flatten": true }));
        browser.session = Some(session["sessionId"].clone());
        for domain in ["Page", "Runtime", "Network", "Log"] {
            browser.call(&format!("{domain}.enable"), &json!({}));
        }
        browser.call("Emulation.setFocusEmulationEnabled", &json!({ "enabled": true }));
        browser.load("Page.navigate", &json!({ "url": url }));
        browser
    }

    pub fn reload(&mut self) {
        self.load("Page.reload", &json!({}));
    }

    fn load(&mut self, method: &str, params: &Value) {
        let loads = self.events("Page.loadEventFired").count();
        self.call(method, params);
        while self.events("Page.loadEventFired").count() == loads {
            let event = self.receive();
            self.events.push(event);
        }
        self.settle();
    }

    /// Waits until the page has handled what is queued, and has drawn the result.
    pub fn settle(&mut self) {
        self.evaluate("(async () => { for (let i = 0; i < 4; i++) await new Promise(requestAnimationFrame) })()");
    }

    pub fn call(&mut self, method: &str, params: &Value) -> Value {
        self.send(method, params).expect("`chromium` is on the PATH and running");
        loop {
            let mut message = self.receive();
            if message["id"] == self.calls {
                assert!(message["error"].is_null(), "{method}: {message}");
                return message["result"].take();
            }
            assert_ne!(message["method"], "Page.javascriptDialogOpening", "text from the FOM ran as a script");
            self.events.push(message);
        }
    }

    /// The value of a JavaScript expression, once it is settled.
    pub fn evaluate(&mut self, expression: &str) -> Value {
        let params = json!({ "expression": expression, "awaitPromise": true, "returnByValue": true });
        let mut reply = self.call("Runtime.evaluate", &params);
        assert!(reply["exceptionDetails"].is_null(), "{expression}: {reply}");
        reply["result"]["value"].take()
    }

    /// The text of each element that a selector matches, with one space wherever the page has a gap.
    pub fn texts(&mut self, selector: &str) -> Vec<String> {
        let all = format!("[...document.querySelectorAll({})]", json!(selector));
        let texts = self.evaluate(&format!(r"{all}.map((node) => node.innerText.trim().replace(/\s+/g, ' '))"));
        serde_json::from_value(texts).unwrap()
    }

    /// The first of the [`texts`](Self::texts).
    pub fn text(&mut self, selector: &str) -> String {
        self.texts(selector).into_iter().next().unwrap_or_else(|| panic!("nothing matches `{selector}`"))
    }

    /// Whether the start of the first element that a selector matches is in the window, with nothing over it.
    pub fn is_in_sight(&mut self, selector: &str) -> bool {
        let test = "(node) => {
            const { x, y } = node.getClientRects()[0];
            return node.contains(document.elementFromPoint(x + 4, y + 4));
        }";
        self.evaluate(&format!("({test})(document.querySelector({}))", json!(selector))) == true
    }

    /// Presses Shift and Tab.
    pub fn tab_back(&mut self) {
        let key = json!({ "type": "keyDown", "key": "Tab", "windowsVirtualKeyCode": 9, "modifiers": 8 });
        self.call("Input.dispatchKeyEvent", &key);
        self.settle();
    }

    pub fn press(&mut self, key: &str) {
        for event in ["keyDown", "keyUp"] {
            self.call("Input.dispatchKeyEvent", &json!({ "type": event, "key": key }));
        }
    }

    pub fn click(&mut self, selector: &str) {
        if !self.is_in_sight(selector) {
            self.evaluate(&format!("document.querySelector({}).scrollIntoView()", json!(selector)));
        }
        let place = self.evaluate(&format!("document.querySelector({}).getClientRects()[0].toJSON()", json!(selector)));
        let [x, y] = ["x", "y"].map(|axis| place[axis].as_f64().unwrap() + 4.0);
        for event in ["mousePressed", "mouseReleased"] {
            let params = json!({ "type": event, "x": x, "y": y, "button": "left", "clickCount": 1 });
            self.call("Input.dispatchMouseEvent", &params);
        }
        self.settle();
    }

    /// Does something that changes the address, and waits until the page has followed.
    pub fn navigate(&mut self, action: impl FnOnce(&mut Self)) {
        self.evaluate("void (window.arrived = new Promise((done) => (onhashchange = () => done())))");
        action(self);
        self.evaluate("arrived");
        self.settle();
    }

    pub fn go(&mut self, address: &str) {
        self.navigate(|browser| drop(browser.evaluate(&format!("location.hash = {}", json!(address)))));
    }

    /// Asserts that no script failed, nothing was logged, and nothing but the page itself was requested.
    pub fn assert_undisturbed(&self) {
        let faults: Vec<_> = self.events("Runtime.exceptionThrown").chain(self.events("Log.entryAdded")).collect();
        assert!(faults.is_empty(), "{faults:?}");
        let requests: Vec<_> = self.events("Network.requestWillBeSent").map(|event| &event["request"]["url"]).collect();
        assert_eq!(requests.len(), self.events("Page.loadEventFired").count(), "{requests:?}");
    }

    fn events(&self, method: &str) -> impl Iterator<Item = &Value> {
        self.events.iter().filter(move |event| event["method"] == method).map(|event| &event["params"])
    }

    fn send(&mut self, method: &str, params: &Value) -> std::io::Result<()> {
        self.calls += 1;
        let mut message = json!({ "id": self.calls, "method": method, "params": params });
        if let Some(session) = &self.session {
            message["sessionId"] = session.clone();
        }
        self.process.stdin.as_mut().unwrap().write_all(format!("{message}\0").as_bytes())
    }

    fn receive(&self) -> Value {
        self.messages.recv_timeout(PATIENCE).expect("`chromium` is on the PATH and answers")
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // A browser that closes by itself takes its other processes along, but a failed one may not listen.
        self.session = None;
        if std::thread::panicking() || self.send("Browser.close", &json!({})).is_err() {
            let _ = self.process.kill();
        }
        let _ = self.process.wait();
    }
}
