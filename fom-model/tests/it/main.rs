//! The pipeline from bytes to model, without rustc.

mod damage;
mod dependencies;
mod files;
mod limits;
mod merging;
mod names;
mod saving;
mod support;
mod vocabulary;
