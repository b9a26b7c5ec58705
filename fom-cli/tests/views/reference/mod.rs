//! The reference in Chromium, by what a reader does with it.

mod bytes;
mod narrow;
mod notes;
mod pages;
mod place;
mod search;
mod used_by;

use serde_json::json;

use crate::browser::Browser;
use crate::views::succeed;

const SCRIPT_CLASS: &str = r#"<script>alert("class's")</script>"#;
const AIRCRAFT: &str = "#class/BaseEntity.PhysicalEntity.Platform.Aircraft";

/// Runs `test` on a model's reference, opened from `file://` at `address`.
fn browse(model: &[impl AsRef<str>], address: &str, test: impl FnOnce(&mut Browser)) {
    let dir = tempfile::tempdir().unwrap();
    let output = dir.path().to_str().unwrap();
    succeed("html", model, &["-o", output, "--title", SCRIPT_CLASS]);
    let mut browser = Browser::open(&format!("file://{output}/index.html{address}"));
    test(&mut browser);
    browser.assert_undisturbed();
}

/// Types a query, and gives the names in the results, the chosen one first.
fn search(browser: &mut Browser, query: &str) -> Vec<String> {
    browser.press("Escape");
    browser.press("/");
    browser.call("Input.insertText", &json!({ "text": query }));
    browser.texts("#results strong")
}

#[track_caller]
fn assert_target_in_view(browser: &mut Browser, name: &str) {
    assert_eq!(browser.text(".target .name"), name);
    assert!(browser.is_in_sight(".target .name"));
}
