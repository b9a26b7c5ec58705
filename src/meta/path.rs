//! The paths of classes and interactions, and the names that RTIs give for them.

/// Whether `path` is `ancestor`, or leads through it.
pub(crate) const fn descends_from(path: &str, ancestor: &str) -> bool {
    let (path, ancestor) = (path.as_bytes(), ancestor.as_bytes());
    let mut length = ancestor.len();
    if path.len() < length || (path.len() > length && path[length] != b'.') {
        return false;
    }
    // Paths differ at their ends, and rustc runs this for every class of a model.
    while length > 0 && path[length - 1] == ancestor[length - 1] {
        length -= 1;
    }
    length == 0
}

/// The item that an RTI means by `name`, among `items`, whose first is the root.
///
/// RTIs write a whole path, a path without the root, or the last name alone. A path that no item has gives its nearest
/// ancestor below the root, as an RTI promotes a class that a federate does not know. A last name alone gives nothing if
/// it is one of the `namesakes`, which the FOM has more than once.
pub(crate) fn find<'a, T>(
    name: &str,
    mut items: impl Iterator<Item = &'a T> + Clone,
    path_of: impl Fn(&T) -> &'static str,
    namesakes: &[&str],
) -> Option<&'a T> {
    if !name.contains('.') {
        let is_named =
            |item: &&T| path_of(item).strip_suffix(name).is_some_and(|to| to.is_empty() || to.ends_with('.'));
        return items.find(is_named).filter(|_| !namesakes.contains(&name));
    }
    let root = path_of(items.next()?);
    let mut wanted = name.strip_prefix(root).and_then(|rest| rest.strip_prefix('.')).unwrap_or(name);
    loop {
        if let Some(item) = items.clone().find(|item| path_of(item).get(root.len() + 1..) == Some(wanted)) {
            return Some(item);
        }
        wanted = wanted.rsplit_once('.')?.0;
    }
}
