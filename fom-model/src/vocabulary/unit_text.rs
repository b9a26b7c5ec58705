//! Whether two texts name one unit, known or not.

use super::unit::Unit;

/// The symbols that are long enough to pass for a word once they have a prefix, as `Mbar` does.
const LONG_SYMBOLS: [&str; 21] = [
    "amp", "bar", "baud", "bit", "bps", "byte", "cal", "deg", "erg", "gal", "gauss", "mol", "ohm", "psi", "rad", "rem",
    "sec", "torr", "var", "volt", "watt",
];

/// Whether the `<units>` of two declarations mean the same.
///
/// A known [`Unit`] is itself in all its spellings. In any other text, white space and the case of words do not
/// matter, but punctuation and the case of symbols do: `Cups` is `cups`, and `mW` is not `MW`.
pub fn same_unit(first: &str, second: &str) -> bool {
    match (Unit::parse(first), Unit::parse(second)) {
        (None, None) => tokens(first) == tokens(second),
        (first, second) => first == second,
    }
}

/// The runs of letters, of digits and of punctuation, with words in lower case.
fn tokens(text: &str) -> Vec<String> {
    let class = |c: &char| (c.is_alphabetic(), c.is_numeric(), c.is_whitespace());
    let characters: Vec<char> = text.chars().collect();
    let runs = characters.chunk_by(|a, b| a.is_alphanumeric() && class(a) == class(b));
    let runs = runs.filter(|run| !run[0].is_whitespace()).map(String::from_iter);
    runs.map(|run| if is_word(&run) { run.to_lowercase() } else { run }).collect()
}

fn is_word(run: &str) -> bool {
    let lower = run.to_lowercase();
    if run.chars().count() < 4 {
        return matches!(lower.as_str(), "per" | "of" | "day" | "bit" | "cup");
    }
    let has_one_case = run.chars().skip(1).all(char::is_lowercase) || run.chars().all(char::is_uppercase);
    // Milli and mega, and pico and peta, differ only in case.
    let after_prefix = lower.strip_prefix(['m', 'p']).unwrap_or_default();
    has_one_case && !LONG_SYMBOLS.iter().any(|symbol| matches!(after_prefix.strip_prefix(symbol), Some("" | "s")))
}
