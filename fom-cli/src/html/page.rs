//! Puts the template, the styles, the scripts and the data into one file.

use quick_xml::escape::escape;

use super::reference::Item;

/// How every page starts, which tells it from a file of the user's.
pub const MARK: &str = "<!doctype html><!-- Written by `fom html`, which replaces it when run again. -->";

/// Browsers load no modules from `file://`, so these make one. Each uses only those before it.
const SCRIPT: &str = concat!(
    include_str!("assets/dom.js"),
    include_str!("assets/model.js"),
    include_str!("assets/widgets.js"),
    include_str!("assets/pictures.js"),
    include_str!("assets/members.js"),
    include_str!("assets/pages.js"),
    include_str!("assets/sidebar.js"),
    include_str!("assets/search.js"),
    include_str!("assets/search-box.js"),
    include_str!("assets/main.js"),
);

const STYLE: &str = concat!(include_str!("assets/frame.css"), include_str!("assets/content.css"));

pub fn render(title: &str, items: &[Item<'_>]) -> serde_json::Result<String> {
    // JSON has `<` only in strings, and without it no text can end the element that holds the data.
    let data = serde_json::to_string(items)?.replace('<', r"\u003c");
    Ok(format!(
        include_str!("assets/page.html"),
        mark = MARK,
        title = escape(title),
        style = STYLE,
        data = data,
        script = SCRIPT,
    ))
}
