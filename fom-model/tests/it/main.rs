//! The pipeline from bytes to model, without rustc.

mod damage;
mod defaults;
mod dependencies;
mod fed;
mod files;
mod flaws;
mod limits;
mod merging;
mod misreads;
mod misuse;
mod mom;
mod names;
mod opaque;
mod saving;
mod sen;
mod sizes;
mod support;
mod vocabulary;
