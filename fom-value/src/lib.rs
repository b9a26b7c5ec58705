//! The values of a FOM that is known only at run time, for loggers, gateways and other tools.
//!
//! A [`Schema`] is made once from a loaded model. Each of its [`Datatype`]s decodes bytes into a [`Value`], which is a
//! tree, and encodes one. The bytes, the errors and the JSON are those of the code that `fom!(serde = true)` generates.
//!
//! ```
//! use fom_model::{Build, Inputs};
//! use fom_value::{Schema, Value};
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let build = Build::new(&Inputs { dirs: vec!["../examples/foms/fleet".into()], ..Inputs::default() });
//! let model = build.model.ok_or("the FOM has errors")?;
//! let schema = Schema::new(&model);
//!
//! let destination = schema.find("Destination")?;
//! let value = destination.decode(&[1, 0, 0, 0, 0, 0, 0, 0, 0, 4])?;
//! assert_eq!(value.get("Berth"), Some(&Value::Integer(4)));
//! assert_eq!(value.to_string(), r#"{"Berth":4}"#);
//!
//! let passengers = schema.find("Ferry.Passengers")?;
//! assert_eq!(passengers.encode(&passengers.parse("112")?)?, [0, 0, 0, 112]);
//! # Ok(())
//! # }
//! ```

mod datatype;
mod decode;
mod default;
mod encode;
mod explanation;
mod node;
mod parse;
mod schema;
mod value;

#[cfg(doctest)]
#[doc = include_str!("../../docs/traffic.md")]
mod manual {}

pub use datatype::Datatype;
pub use explanation::{Content, Explanation, Part};
pub use fom::wire::{Error, ErrorKind};
pub use schema::Schema;
pub use value::{Alternative, Value};
