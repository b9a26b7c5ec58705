//! Compiles the C++ side against the installed RTI, and links both.

#[cfg(feature = "bridge")]
mod compile;
#[cfg(feature = "bridge")]
mod installation;
#[cfg(feature = "bridge")]
#[path = "../src/vendor.rs"]
mod vendor;

fn main() {
    println!("cargo::rerun-if-changed=build");
    #[cfg(feature = "bridge")]
    if let Err(error) = compile::bridge() {
        println!("cargo::error={error}");
    }
}
