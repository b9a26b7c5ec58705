//! All that differs between RTIs. The build script, the C++ side and `fom-rti` ask this table, and name no RTI.

/// Where an RTI keeps its files, and where it departs from the standard.
#[derive(Debug, PartialEq, Eq)]
pub struct Vendor {
    /// What its makers call it.
    pub name: &'static str,
    /// The folder that holds `RTI/RTI1516.h`, below the RTI's home.
    pub headers: &'static str,
    /// The folders, below its home, in one of which the libraries are.
    pub library_folders: &'static [&'static str],
    /// The libraries to link.
    pub libraries: &'static [&'static str],
    /// What has to be worked around.
    pub quirks: &'static [Quirk],
}

/// A departure from the standard. The C++ side sees each as a macro, such as `FOM_QUIRK_OwnTime`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quirk {
    /// The library runs a Java virtual machine, and needs its `libjvm`.
    Java,
    /// All ambassadors of a process use the same buffers, so only one may be called at a time.
    SharedBuffers,
    /// Handles declare `hash`, but the library lacks it.
    NoHandleHash,
    /// In place of the standard's times there is `RTI1516fedTime`, a float.
    OwnTime,
    /// Each character of a text that goes in is cut to a byte, so only UTF-8 survives.
    TakesBytes,
    /// Each byte of a text comes out as a character.
    GivesBytes,
    /// A module is refused unless its `HLAobjectRoot` declares the privilege to delete.
    RootNeedsPrivilege,
    /// Received tags are uninitialised memory.
    GarbledTags,
    /// An interaction without a time stamp arrives with a meaningless one.
    StampsEveryInteraction,
    /// An interaction without parameters is not delivered.
    DropsEmptyInteractions,
    /// Other processes tell of their subscriptions only in answer to a publication. What is sent meanwhile is lost,
    /// and nothing says when they have answered.
    SlowToLearnSubscribers,
    /// Disconnecting leaves a thread to wind down, and a connection that is made meanwhile waits for it for ever.
    SlowToDisconnect,
    /// An update with a time stamp is not delivered.
    DropsStampedUpdates,
    /// The server writes the attributes of a request for values one place too far. The owner misses the last, and
    /// the server overruns its list, which is harmless only while the list is short.
    GarblesUpdateRequests,
    /// Changing the order type returns as if it had worked, but only the FOM's order counts.
    IgnoresOrderChanges,
    /// Offering attributes crashes the server.
    OfferCrashes,
    /// A federate is not told when a peer takes what it offered.
    OfferGoesUnanswered,
    /// The answers to a request for release return as if they had worked, but do nothing.
    IgnoresReleaseAnswers,
    /// Federates of one type that join without a name get the same one, so the second is refused.
    OneDefaultName,
    /// Joining under a name that is taken throws `FederateAlreadyExecutionMember`.
    MisnamesTakenFederateName,
    /// Registering a point that is open, or divesting what nobody wants, is an `RTIinternalError` without a text.
    RefusalIsInternalError,
    /// What a federate had published when it resigned makes later declarations of those classes fail.
    PublicationsOutliveResigning,
    /// Joining returns while the peers' objects are still being listed, and a subscription that is made meanwhile never
    /// discovers them.
    JoinReturnsEarly,
    /// When a peer connects, a member's declarations stop counting, and nothing tells it so.
    ForgetsDeclarations,
    /// Joining a federation that does not exist is an `RTIinternalError` about an index.
    MisnamesMissingFederation,
    /// A lost connection is an `RTIinternalError` that speaks of the network.
    LossIsInternalError,
}

impl Vendor {
    /// The RTIs that are found in `FOM_RTI_HOME` without further help.
    pub const KNOWN: &[Self] = &[
        Self {
            name: "OpenRTI",
            headers: "include/rti1516e",
            library_folders: &["lib", "lib64", "lib/x86_64-linux-gnu", "lib/aarch64-linux-gnu"],
            libraries: &["rti1516e", "fedtime1516e", "OpenRTI"],
            quirks: &[Quirk::DropsEmptyInteractions, Quirk::SlowToLearnSubscribers, Quirk::SlowToDisconnect],
        },
        Self {
            name: "CERTI",
            headers: "include/ieee1516-2010",
            library_folders: &["lib", "lib64"],
            libraries: &["RTI1516e", "FedTime1516e", "CERTI", "HLA"],
            quirks: &[
                Quirk::SharedBuffers,
                Quirk::NoHandleHash,
                Quirk::OwnTime,
                Quirk::TakesBytes,
                Quirk::GivesBytes,
                Quirk::RootNeedsPrivilege,
                Quirk::StampsEveryInteraction,
                Quirk::GarblesUpdateRequests,
                Quirk::IgnoresOrderChanges,
                Quirk::OfferCrashes,
                Quirk::OneDefaultName,
                Quirk::MisnamesTakenFederateName,
                Quirk::RefusalIsInternalError,
                Quirk::PublicationsOutliveResigning,
                Quirk::LossIsInternalError,
            ],
        },
        Self {
            name: "Portico",
            headers: "include/ieee1516e",
            library_folders: &["lib/gcc4", "lib/gcc8"],
            libraries: &["rti1516e64", "fedtime1516e64"],
            quirks: &[
                Quirk::Java,
                Quirk::TakesBytes,
                Quirk::GarbledTags,
                Quirk::DropsStampedUpdates,
                Quirk::OfferGoesUnanswered,
                Quirk::IgnoresReleaseAnswers,
                Quirk::JoinReturnsEarly,
                Quirk::ForgetsDeclarations,
                Quirk::MisnamesMissingFederation,
                Quirk::OneDefaultName,
                Quirk::MisnamesTakenFederateName,
            ],
        },
    ];

    /// Any other RTI. It is taken to follow the standard, which also names the libraries.
    pub const OTHER: Self = Self {
        name: "another RTI",
        headers: "include",
        library_folders: &["lib"],
        libraries: &["rti1516e", "fedtime1516e"],
        quirks: &[],
    };

    /// Whether the RTI has the quirk.
    pub fn has(&self, quirk: Quirk) -> bool {
        self.quirks.contains(&quirk)
    }
}
