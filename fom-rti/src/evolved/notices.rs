//! From the binding's records to callbacks.

use std::ops::Range;

use fom_evolved::{Kind, Member, Notice, Session, Span};

use super::stamp;
use crate::callback::Callback;
use crate::error::{Error, Result};
use crate::handle::{
    AttributeHandle, FederateHandle, InteractionClassHandle, ObjectClassHandle, ObjectHandle, ParameterHandle,
};
use crate::values::{Envelope, Values};

/// The lists that callbacks borrow, kept so that a steady stream allocates nothing.
#[derive(Default)]
pub(super) struct Reader {
    attributes: Vec<AttributeHandle>,
    attribute_values: Vec<(AttributeHandle, Range<usize>)>,
    parameter_values: Vec<(ParameterHandle, Range<usize>)>,
}

impl Reader {
    /// Passes one of the session's notices on. The notice that the connection is lost is the error.
    pub fn read(&mut self, session: &Session, notice: &Notice, receive: &mut dyn FnMut(Callback<'_>)) -> Result<()> {
        let bytes = session.bytes();
        let members = &session.members()[range(notice.members)];
        let text = &*String::from_utf8_lossy(&bytes[range(notice.text)]);
        let tag = &bytes[range(notice.tag)];
        let time = stamp::time(notice.stamp);
        let envelope = Envelope { tag, time };
        let object = ObjectHandle(notice.object);
        let sender = (notice.sender != 0).then_some(FederateHandle(notice.sender));

        self.attributes.clear();
        self.attributes.extend(members.iter().map(|member| AttributeHandle(member.handle)));
        let attributes = &self.attributes;

        receive(match (notice.kind, time) {
            (Kind::ConnectionLost, _) => return Err(Error::connection(text)),
            (Kind::NameReserved, _) => Callback::NameReserved { name: text },
            (Kind::NameRefused, _) => Callback::NameRefused { name: text },
            (Kind::Discovered, _) => {
                Callback::Discovered { object, class: ObjectClassHandle(notice.class_handle), name: text }
            }
            (Kind::Reflected, _) => {
                let values = values(&mut self.attribute_values, AttributeHandle, members, bytes);
                Callback::Reflected { object, values, envelope, sender }
            }
            (Kind::Removed, _) => Callback::Removed { object, envelope },
            (Kind::UpdateRequested, _) => Callback::UpdateRequested { object, attributes },
            (Kind::Interaction, _) => {
                let values = values(&mut self.parameter_values, ParameterHandle, members, bytes);
                Callback::Interaction { class: InteractionClassHandle(notice.class_handle), values, envelope, sender }
            }
            (Kind::PointRegistered, _) => Callback::PointRegistered { label: text },
            (Kind::PointRefused, _) => Callback::PointRefused { label: text },
            (Kind::PointAnnounced, _) => Callback::PointAnnounced { label: text, tag },
            (Kind::Synchronized, _) => Callback::Synchronized { label: text },
            (Kind::RegulationEnabled, Some(time)) => Callback::RegulationEnabled { time },
            (Kind::ConstraintEnabled, Some(time)) => Callback::ConstraintEnabled { time },
            (Kind::TimeGranted, Some(time)) => Callback::TimeGranted { time },
            (Kind::ReleaseRequested, _) => Callback::ReleaseRequested { object, attributes, tag },
            (Kind::OwnershipOffered, _) => Callback::OwnershipOffered { object, attributes, tag },
            (Kind::OfferAccepted, _) => Callback::OfferAccepted { object, attributes },
            (Kind::OwnershipAcquired, _) => Callback::OwnershipAcquired { object, attributes, tag },
            (Kind::OwnershipUnavailable, _) => Callback::OwnershipUnavailable { object, attributes },
            _ => return Err(Error::connection("the RTI gave a logical time that is of neither standard kind")),
        });
        Ok(())
    }
}

fn values<'a, H: Copy>(
    entries: &'a mut Vec<(H, Range<usize>)>,
    handle: impl Fn(u32) -> H,
    members: &[Member],
    bytes: &'a [u8],
) -> Values<'a, H> {
    entries.clear();
    entries.extend(members.iter().map(|member| (handle(member.handle), range(member.bytes))));
    Values::new(entries, bytes)
}

fn range(span: Span) -> Range<usize> {
    span.start..span.end
}
