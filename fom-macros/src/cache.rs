//! Models kept between expansions, for an editor's long-lived macro server.

use std::sync::{Arc, Mutex, PoisonError};

use fom_model::{Files, Inputs};
use once_cell::sync::OnceCell;

use crate::built::Built;

/// The bytes of input whose models are kept, unless the latest alone has more. A model takes a few
/// times as much memory as its input.
const CAPACITY: usize = 32 << 20;

/// The models kept, however small.
const MAX_ENTRIES: usize = 16;

/// The model of these files. They were just read, and are compared whole, so it is never stale.
pub fn build(inputs: &Inputs, files: Files, embed: bool) -> Arc<Built> {
    static CACHE: OnceCell<Mutex<Cache>> = OnceCell::new();
    CACHE.get_or_init(Mutex::default).lock().unwrap_or_else(PoisonError::into_inner).build(inputs, files, embed)
}

/// The most recently used entry is first.
#[derive(Default)]
struct Cache(Vec<Entry>);

struct Entry {
    inputs: Inputs,
    files: Files,
    embed: bool,
    build: Arc<Built>,
}

impl Cache {
    fn build(&mut self, inputs: &Inputs, files: Files, embed: bool) -> Arc<Built> {
        // An invocation has one entry: the files before an edit will not come back.
        let known = self
            .0
            .iter()
            .position(|entry| entry.inputs == *inputs && entry.embed == embed)
            .map(|index| self.0.remove(index));
        let build = known.filter(|entry| entry.files == files).map(|entry| entry.build);
        let build = build.unwrap_or_else(|| Arc::new(Built::new(inputs, &files, embed)));
        self.0.insert(0, Entry { inputs: inputs.clone(), files, embed, build: Arc::clone(&build) });

        let mut total = 0;
        let fitting = self.0.iter().take(MAX_ENTRIES).take_while(|entry| {
            total += entry.files.found.iter().map(|file| file.bytes.len()).sum::<usize>();
            total <= CAPACITY
        });
        let kept = fitting.count().max(1);
        self.0.truncate(kept);
        build
    }
}

#[cfg(test)]
mod tests {
    use fom_model::{Argument, File};

    use super::*;

    fn inputs(dir: &str) -> Inputs {
        Inputs { dirs: vec![dir.into()], ..Inputs::default() }
    }

    fn files(text: &str) -> Files {
        let file = File { path: "a.xml".into(), argument: Argument::Dir(0), bytes: text.into() };
        Files { found: vec![file], ..Files::default() }
    }

    #[test]
    fn the_same_content_gives_the_same_model() {
        let mut cache = Cache::default();
        let first = cache.build(&inputs("a"), files("<objectModel/>"), false);
        cache.build(&inputs("b"), files("<objectModel/>"), false);
        assert!(Arc::ptr_eq(&first, &cache.build(&inputs("a"), files("<objectModel/>"), false)));
    }

    #[test]
    fn an_edit_of_the_same_length_is_seen() {
        let mut cache = Cache::default();
        assert!(cache.build(&inputs("a"), files("<objectModel/>"), false).build.model.is_some());
        assert!(cache.build(&inputs("a"), files("<objectMudel/>"), false).build.model.is_none());
        assert_eq!(cache.0.len(), 1);
    }

    #[test]
    fn memory_is_bounded() {
        let mut cache = Cache::default();
        for dir in 0..2 * MAX_ENTRIES {
            cache.build(&inputs(&format!("d{dir}")), files("<objectModel/>"), false);
        }
        assert_eq!(cache.0.len(), MAX_ENTRIES);

        let large = format!("<a></b>{}", " ".repeat(CAPACITY / 2));
        cache.build(&inputs("x"), files(&large), false);
        cache.build(&inputs("y"), files(&large), false);
        assert_eq!(cache.0.len(), 1);
    }
}
