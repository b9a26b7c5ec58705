//! Generated code, used as its users would. The FOMs are in `tests/foms`.

#![expect(clippy::float_cmp, reason = "the expected floats are exact")]

mod calls;
mod convergence;
mod exchange;
mod metadata;
mod names;
mod objects;
mod options;
mod receiving;
mod reuse;
mod scopes;
mod sending;
mod serde;
mod serde_objects;
mod snapshot;
mod types;
mod units;
mod wire;

mod model {
    fom::fom!(
        dirs = ["tests/foms/kinds", "tests/foms/names", "tests/foms/wire" as bytes, "tests/foms/prose"],
        serde = true,
    );
}

/// Lamps with mappings and settings.
mod lamps {
    fom::fom!(
        dirs = ["tests/foms/base", "tests/foms/derived"],
        mappings = ["tests/foms/lamp-mappings.xml", "tests/foms/rock-mappings.xml"],
        settings = "tests/foms/settings.json",
    );
}

/// The same lamps with an extension, and without the settings.
mod extended {
    fom::fom!(
        dirs = ["tests/foms/base", "tests/foms/derived"],
        mappings = "tests/foms/lamp-mappings.xml",
        extensions = ["tests/foms/extension.xml"],
    );
}

/// Ships, for what objects send and receive.
mod ships {
    fom::fom!(dirs = ["tests/foms/ships" as m], serde = true);
}

const STEP: std::time::Duration = std::time::Duration::from_millis(20);

/// What callbacks have been given, in order.
#[derive(Clone, Default)]
struct Log(std::sync::Arc<std::sync::Mutex<Vec<String>>>);

impl Log {
    fn push(&self, entry: &impl std::fmt::Debug) {
        self.0.lock().unwrap().push(format!("{entry:?}"));
    }

    fn recorder<T: std::fmt::Debug>(&self) -> impl fom::Callback<T> + use<T> {
        let log = self.clone();
        move |value: &T| log.push(value)
    }

    fn take(&self) -> Vec<String> {
        std::mem::take(&mut self.0.lock().unwrap())
    }
}
