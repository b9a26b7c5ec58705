//! The C++ side, as Rust sees it.
//!
//! Calls go one way. The RTI's callbacks are queued in C++ and read afterwards, so no Rust code runs below a C++ frame
//! and no panic can cross one. Every function that can throw returns a `Result`.

#![allow(unsafe_code, reason = "this is the binding")]
#![allow(unused_qualifications, reason = "cxx expands to them")]
#![allow(missing_docs, clippy::missing_errors_doc, reason = "the trait of `fom-rti` describes the services")]

// SAFETY: a session is used through `&mut` by one thread at a time, and the standard ties no ambassador to the thread
// that made it. What the RTI's own threads reach is behind mutexes.
unsafe impl Send for ffi::Session {}

#[cxx::bridge(namespace = "fom")]
pub mod ffi {
    /// The representation of a logical time.
    enum Clock {
        None,
        Float,
        Integer,
    }

    /// A logical time or an interval, in the field that `clock` names.
    #[derive(Clone, Copy)]
    struct Stamp {
        clock: Clock,
        float64: f64,
        integer64: i64,
    }

    /// An attribute or a parameter to send.
    struct Value<'a> {
        handle: u32,
        bytes: &'a [u8],
    }

    /// A part of [`Session::bytes`] or of [`Session::members`].
    #[derive(Clone, Copy)]
    struct Span {
        start: usize,
        end: usize,
    }

    /// An attribute or a parameter that a callback names, with its value if it has one.
    struct Member {
        handle: u32,
        bytes: Span,
    }

    /// Which callback a [`Notice`] records.
    enum Kind {
        ConnectionLost,
        NameReserved,
        NameRefused,
        Discovered,
        Reflected,
        Removed,
        UpdateRequested,
        Interaction,
        PointRegistered,
        PointRefused,
        PointAnnounced,
        Synchronized,
        RegulationEnabled,
        ConstraintEnabled,
        TimeGranted,
        ReleaseRequested,
        OwnershipOffered,
        OfferAccepted,
        OwnershipAcquired,
        OwnershipUnavailable,
    }

    /// One callback. What it does not have is zero, which is no handle's number.
    struct Notice {
        kind: Kind,
        object: u64,
        class_handle: u32,
        sender: u32,
        stamp: Stamp,
        text: Span,
        tag: Span,
        members: Span,
    }

    unsafe extern "C++" {
        include!("fom-evolved/cpp/session.h");

        /// A connected `RTIambassador`, with numbers in place of its handles.
        ///
        /// The text of an exception is its name, a line break, and the RTI's words.
        type Session;

        fn connect(designator: &str) -> Result<UniquePtr<Session>>;

        fn create_federation(self: Pin<&mut Session>, federation: &str, files: &[String], time: &str) -> Result<()>;
        fn destroy_federation(self: Pin<&mut Session>, federation: &str) -> Result<()>;
        /// An empty `name` is left to the RTI.
        fn join(self: Pin<&mut Session>, federation: &str, name: &str, kind: &str, files: &[String]) -> Result<()>;
        fn time_name(self: Pin<&mut Session>) -> Result<String>;
        fn resign(self: Pin<&mut Session>) -> Result<()>;
        fn federate_name(self: Pin<&mut Session>, federate: u32) -> Result<String>;

        fn object_class(self: Pin<&mut Session>, path: &str) -> Result<u32>;
        fn attribute(self: Pin<&mut Session>, owner: u32, name: &str) -> Result<u32>;
        fn interaction_class(self: Pin<&mut Session>, path: &str) -> Result<u32>;
        fn parameter(self: Pin<&mut Session>, owner: u32, name: &str) -> Result<u32>;
        fn publish_attributes(self: Pin<&mut Session>, owner: u32, attributes: &[u32]) -> Result<()>;
        fn unpublish_attributes(self: Pin<&mut Session>, owner: u32) -> Result<()>;
        fn subscribe_attributes(self: Pin<&mut Session>, owner: u32, attributes: &[u32]) -> Result<()>;
        fn publish_interaction(self: Pin<&mut Session>, interaction: u32) -> Result<()>;
        fn subscribe_interaction(self: Pin<&mut Session>, interaction: u32) -> Result<()>;

        fn reserve_name(self: Pin<&mut Session>, name: &str) -> Result<()>;
        fn release_name(self: Pin<&mut Session>, name: &str) -> Result<()>;
        fn register_object(self: Pin<&mut Session>, object_class: u32) -> Result<u64>;
        fn register_named_object(self: Pin<&mut Session>, object_class: u32, name: &str) -> Result<u64>;
        fn object_name(self: Pin<&mut Session>, object: u64) -> Result<String>;
        fn update(self: Pin<&mut Session>, object: u64, values: &[Value], tag: &[u8], time: Stamp) -> Result<()>;
        fn request_update(self: Pin<&mut Session>, object: u64, attributes: &[u32]) -> Result<()>;
        fn delete_object(self: Pin<&mut Session>, object: u64, tag: &[u8], time: Stamp) -> Result<()>;
        fn send(self: Pin<&mut Session>, interaction: u32, values: &[Value], tag: &[u8], time: Stamp) -> Result<()>;

        fn register_point(self: Pin<&mut Session>, label: &str, tag: &[u8]) -> Result<()>;
        fn achieve_point(self: Pin<&mut Session>, label: &str) -> Result<()>;

        fn enable_regulation(self: Pin<&mut Session>, lookahead: Stamp) -> Result<()>;
        fn enable_constraint(self: Pin<&mut Session>) -> Result<()>;
        fn enable_asynchronous_delivery(self: Pin<&mut Session>) -> Result<()>;
        fn order_attributes_by_time(self: Pin<&mut Session>, object: u64, attributes: &[u32]) -> Result<()>;
        fn order_interaction_by_time(self: Pin<&mut Session>, interaction: u32) -> Result<()>;
        fn request_advance(self: Pin<&mut Session>, time: Stamp) -> Result<()>;
        fn request_next_message(self: Pin<&mut Session>, limit: Stamp) -> Result<()>;

        fn acquire(self: Pin<&mut Session>, object: u64, attributes: &[u32], tag: &[u8]) -> Result<()>;
        fn divest(self: Pin<&mut Session>, object: u64, attributes: &[u32]) -> Result<()>;
        fn divest_if_wanted(self: Pin<&mut Session>, object: u64, attributes: &[u32]) -> Result<Vec<u32>>;
        fn deny_release(self: Pin<&mut Session>, object: u64, attributes: &[u32]) -> Result<()>;
        fn offer(self: Pin<&mut Session>, object: u64, attributes: &[u32], tag: &[u8]) -> Result<()>;
        fn confirm_divestiture(self: Pin<&mut Session>, object: u64, attributes: &[u32], tag: &[u8]) -> Result<()>;

        /// Has the RTI make up to `limit` callbacks, waiting about `seconds` for the first. Tells whether it has more.
        fn evoke(self: Pin<&mut Session>, seconds: f64, limit: usize) -> Result<bool>;
        /// Replaces what the next three functions show by the callbacks since the last call.
        fn collect(self: Pin<&mut Session>);
        fn notices(self: &Session) -> &[Notice];
        fn members(self: &Session) -> &[Member];
        fn bytes(self: &Session) -> &[u8];
    }
}
