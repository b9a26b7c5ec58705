//! The Federate Protocol's client, against Pitch's frames, scripted servers and the test server.

mod callbacks;
mod calls;
mod capture;
mod cuts;
mod faults;
mod peer;
mod pipeline;
mod secrets;
mod session;
mod tls;
mod typed;
