//! Runs the samples of the README and the manual as tests.

macro_rules! pages {
    ($($page:ident = $path:literal,)*) => {$(
        #[doc = include_str!($path)]
        mod $page {}
    )*};
}

pages! {
    readme = "../README.md",
    classes = "../docs/classes.md",
    editors = "../docs/editors.md",
    mappings = "../docs/mappings.md",
    merging = "../docs/merging.md",
    options = "../docs/options.md",
    reuse = "../docs/reuse.md",
    types = "../docs/types.md",
    wire = "../docs/wire.md",
}
