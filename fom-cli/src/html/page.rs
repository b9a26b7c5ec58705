//! Puts the template, the styles, the scripts and the data into one file.

use quick_xml::escape::escape;

use super::reference::Reference;

/// How every page starts, which tells it from a file of the user's.
pub const MARK: &str = "<!doctype html><!-- Written by `fom html`, which replaces it when run again. -->";

/// Browsers load no modules from `file://`, so these make one. Each uses only those before it.
const SCRIPT: &str = concat!(
    include_str!("assets/dom.js"),
    include_str!("assets/model.js"),
    include_str!("assets/uses.js"),
    include_str!("assets/widgets.js"),
    include_str!("assets/folds.js"),
    include_str!("assets/pictures.js"),
    include_str!("assets/offsets.js"),
    include_str!("assets/members.js"),
    include_str!("assets/used-by.js"),
    include_str!("assets/extensions.js"),
    include_str!("assets/pages.js"),
    include_str!("assets/sidebar.js"),
    include_str!("assets/search-index.js"),
    include_str!("assets/search.js"),
    include_str!("assets/search-box.js"),
    include_str!("assets/place.js"),
    include_str!("assets/main.js"),
);

const STYLE: &str = concat!(
    include_str!("assets/frame.css"),
    include_str!("assets/sidebar.css"),
    include_str!("assets/content.css"),
    include_str!("assets/members.css"),
    include_str!("assets/pictures.css")
);

pub fn render(title: &str, reference: &Reference<'_>) -> serde_json::Result<String> {
    // JSON has `<` only in strings, and without it no text can end the element that holds the data.
    let data = serde_json::to_string(reference)?.replace('<', r"\u003c");
    Ok(format!(
        include_str!("assets/page.html"),
        mark = MARK,
        title = escape(title),
        style = STYLE,
        theme = include_str!("assets/theme.js"),
        data = data,
        script = SCRIPT,
    ))
}
