//! From the RTI's callbacks to events.

use std::collections::{BTreeMap, HashMap};
use std::io;
use std::time::{Duration, SystemTime};

use fom_rti::{
    AttributeHandle, Callback, Envelope, FederateHandle, InteractionClassHandle, ObjectClassHandle, ObjectHandle,
    ParameterHandle, Rti, Time, ValueBuffer, Values,
};

use super::event::{Decoded, Event, Kind, Reading};
use super::subscriptions::{Class, Subscriptions};

/// The longest that a signal goes unnoticed.
const WAIT: Duration = Duration::from_millis(100);

type Print<'p> = &'p mut dyn FnMut(&Event<'_>) -> io::Result<()>;

pub struct Watcher<'w> {
    rti: &'w mut dyn Rti,
    subscriptions: &'w Subscriptions<'w>,
    asks_for_values: bool,
    objects: HashMap<ObjectHandle, Object<'w>>,
    senders: BTreeMap<FederateHandle, String>,
}

struct Object<'w> {
    name: String,
    class: &'w Class<'w, AttributeHandle>,
}

/// A callback that is kept until the poll is over, because only then can the RTI be asked who sent it.
struct Arrival {
    received: Duration,
    news: News,
    sender: Option<FederateHandle>,
    tag: Vec<u8>,
    time: Option<Time>,
}

enum News {
    Discovered(ObjectHandle, ObjectClassHandle, String),
    Reflected(ObjectHandle, ValueBuffer<AttributeHandle>),
    Removed(ObjectHandle),
    Interaction(InteractionClassHandle, ValueBuffer<ParameterHandle>),
}

impl Arrival {
    fn of(callback: Callback<'_>) -> Option<Self> {
        let (news, envelope, sender) = match callback {
            Callback::Discovered { object, class, name } => {
                (News::Discovered(object, class, name.to_owned()), Envelope::default(), None)
            }
            Callback::Reflected { object, values, envelope, sender } => {
                (News::Reflected(object, values.iter().collect()), envelope, sender)
            }
            Callback::Removed { object, envelope } => (News::Removed(object), envelope, None),
            Callback::Interaction { class, values, envelope, sender } => {
                (News::Interaction(class, values.iter().collect()), envelope, sender)
            }
            _ => return None,
        };
        let received = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        Some(Self { received, news, sender, tag: envelope.tag.to_vec(), time: envelope.time })
    }
}

impl<'w> Watcher<'w> {
    pub fn new(rti: &'w mut dyn Rti, subscriptions: &'w Subscriptions<'w>, asks_for_values: bool) -> Self {
        Self { rti, subscriptions, asks_for_values, objects: HashMap::new(), senders: BTreeMap::new() }
    }

    /// Waits a moment for traffic and prints it. What came before the connection was lost is printed too.
    pub fn step(&mut self, print: Print<'_>) -> io::Result<()> {
        let (mut arrivals, mut points) = (Vec::new(), Vec::new());
        let polled = self.rti.poll(WAIT, &mut |callback| match callback {
            Callback::PointAnnounced { label, .. } => points.push(label.to_owned()),
            other => arrivals.extend(Arrival::of(other)),
        });
        // The federation waits for every member at a synchronization point. If a call fails for good, so does a poll.
        for label in points {
            _ = self.rti.achieve_point(&label);
        }
        arrivals.into_iter().try_for_each(|arrival| self.show(arrival, print))?;
        polled.map_err(io::Error::other)
    }

    fn show(&mut self, Arrival { received, news, sender, tag, time }: Arrival, print: Print<'_>) -> io::Result<()> {
        let sender = sender.map(|handle| {
            // A federate that has left since has no name any more.
            let name = || self.rti.federate_name(handle).unwrap_or_else(|_| format!("#{}", handle.0));
            self.senders.entry(handle).or_insert_with(name).as_str()
        });
        let envelope = Envelope { tag: &tag, time };
        let mut print = |kind, class: &str, object: Option<&str>, members: &[Decoded<'_>]| {
            print(&Event { kind, received, class, object, sender, envelope, members })
        };
        match news {
            News::Discovered(handle, class, name) => {
                let Some(class) = self.subscriptions.classes.get(&class) else { return Ok(()) };
                if self.asks_for_values && !class.members.is_empty() {
                    // The object may be gone already, and its removal is then on the way.
                    _ = self.rti.request_update(handle, &class.members.keys().copied().collect::<Vec<_>>());
                }
                print(Kind::Discover, class.path, Some(&name), &[])?;
                self.objects.insert(handle, Object { name, class });
                Ok(())
            }
            News::Reflected(handle, values) => self.objects.get(&handle).map_or(Ok(()), |Object { name, class }| {
                print(Kind::Update, class.path, Some(name), &decode(class, values.values()))
            }),
            News::Removed(handle) => (self.objects.remove(&handle))
                .map_or(Ok(()), |Object { name, class }| print(Kind::Remove, class.path, Some(&name), &[])),
            News::Interaction(handle, values) => (self.subscriptions.interactions.get(&handle))
                .map_or(Ok(()), |class| print(Kind::Interaction, class.path, None, &decode(class, values.values()))),
        }
    }
}

fn decode<'a, H: Copy + Ord>(class: &'a Class<'a, H>, values: Values<'a, H>) -> Vec<Decoded<'a>> {
    let mut values: Vec<_> = values.iter().map(|(handle, bytes)| (class.members.get(&handle), bytes)).collect();
    values.sort_by_key(|(member, _)| member.map_or(usize::MAX, |member| member.position));
    let decoded = values.into_iter().map(|(member, bytes)| {
        let reading = member.map_or(Reading::Unknown, |member| match member.datatype.decode(bytes) {
            Ok(value) => Reading::Good(member.name, value),
            Err(error) => Reading::Bad(member.name, error),
        });
        Decoded { bytes, reading }
    });
    decoded.collect()
}
