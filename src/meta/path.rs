//! A received path among those that the model has.

/// The position among `items`, whose first is the root, of the one at `path`. Failing that, of its
/// nearest ancestor below the root, as an RTI promotes a class that a federate does not know.
pub(crate) fn nearest_path<T>(path: &str, items: &[T], path_of: impl Fn(&T) -> &'static str) -> Option<usize> {
    let root = path_of(items.first()?);
    let mut wanted = match path.strip_prefix(root) {
        Some("") => return Some(0),
        rest => rest.and_then(|rest| rest.strip_prefix('.')).unwrap_or(path),
    };
    loop {
        if let Some(position) = items.iter().position(|item| path_of(item).get(root.len() + 1..) == Some(wanted)) {
            return Some(position);
        }
        wanted = wanted.rsplit_once('.')?.0;
    }
}
