//! The back end for `evolved:` addresses: an IEEE 1516-2010 RTI, through its C++ library.

mod canary;
mod connection;
mod declarations;
mod exception;
mod files;
mod membership;
mod notices;
mod polling;
mod services;
mod stamp;

pub(crate) use services::Evolved;

/// The RTI that the program was built against: `OpenRTI`, `CERTI`, `Portico` or `another RTI`.
pub fn vendor() -> &'static str {
    fom_evolved::vendor().name
}
