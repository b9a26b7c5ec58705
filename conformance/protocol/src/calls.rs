//! Runs the protocol's calls on a back end.

use std::io::{Cursor, Read};
use std::time::Duration;

use fom_rti::protocol::wire::alternatives;
use fom_rti::protocol::wire::call::{Call, ModuleSet, Source};
use fom_rti::protocol::wire::callback::Callback;
use fom_rti::protocol::wire::data::{Empty, Opaque, Single, Text};
use fom_rti::protocol::wire::result::{self, Configured, Connected, Divested, Exception, Joined, Membership};
use fom_rti::{Envelope, Error, Module, Options, Result, Rti, Service, Time, TimeKind};
use prost::Message;
use prost::bytes::Bytes;

use crate::callbacks::translate;
use crate::handles::{Handle, from_map, from_set, handle, to_set};

/// Pitch's chat sample declares directed interactions, which no back end has. It can chat without them.
const DIRECTED_DECLARATIONS: [usize; 2] = [40, 52];

/// One session's connection to the back end.
pub struct Ambassador {
    back_end: String,
    rti: Option<Box<dyn Rti>>,
    time: TimeKind,
}

/// What a call gives back.
enum Answer {
    Nothing,
    Connected,
    Joined(Option<TimeKind>),
    Handle(Opaque),
    Name(String),
    Divested(Divested),
}

impl Ambassador {
    pub fn new(back_end: &str) -> Self {
        Self { back_end: back_end.to_owned(), rti: None, time: TimeKind::default() }
    }

    /// Runs a `CallRequest`, and gives its `CallResponse`.
    pub fn call(&mut self, message: &[u8]) -> Vec<u8> {
        let (number, _) = alternatives::split(message).expect("a call is one alternative");
        let answer = match Call::read(&Bytes::copy_from_slice(message)).expect("the client writes protobuf") {
            Some(call) => self.run(call),
            None if DIRECTED_DECLARATIONS.contains(&number) => Ok(Answer::Nothing),
            None => Err(Error::connection(format!("this server has no call {number}"))),
        };
        let number = result::answering(number);
        match answer {
            Ok(Answer::Nothing) => response(number, &Empty {}),
            Ok(Answer::Connected) => response(number, &Connected { configuration: Configured::default() }),
            Ok(Answer::Joined(time)) => {
                self.time = time.unwrap_or_default();
                let time = time.map(TimeKind::name).unwrap_or_default().to_owned();
                response(number, &Joined { membership: Membership { federate: Opaque::new(&[0xFF; 4]), time } })
            }
            Ok(Answer::Handle(value)) => response(number, &Single { value }),
            Ok(Answer::Name(text)) => response(number, &Text { text }),
            Ok(Answer::Divested(divested)) => response(number, &divested),
            Err(Error::Exception { name, text, .. }) => response(result::EXCEPTION, &Exception { name, details: text }),
            Err(error) => {
                response(result::EXCEPTION, &Exception { name: "RTIinternalError".into(), details: error.to_string() })
            }
        }
    }

    /// The `CallbackRequest`s that are due.
    pub fn callbacks(&mut self) -> Vec<Vec<u8>> {
        let mut messages = Vec::new();
        let mut send = |callback: Callback| {
            let mut message = Vec::new();
            callback.write(&mut message);
            messages.push(message);
        };
        if let Some(rti) = &mut self.rti
            && let Err(error) = rti.poll(Duration::ZERO, &mut |callback| send(translate(callback)))
        {
            send(Callback::ConnectionLost(Text { text: error.to_string() }));
            self.rti = None;
        }
        messages
    }

    fn run(&mut self, call: Call) -> Result<Answer> {
        match (call, &mut self.rti) {
            (Call::Connect(_) | Call::ConnectWithCredentials(_), rti @ None) => {
                *rti = Some(fom_rti::connect(&self.back_end, &Options::default())?);
                Ok(Answer::Connected)
            }
            (Call::Disconnect(_), rti) => {
                *rti = None;
                Ok(Answer::Nothing)
            }
            (call, Some(rti)) => ask(rti.as_mut(), call, self.time),
            (_, None) => Err(Error::exception(Service::Connect, "NotConnected", "connect first")),
        }
    }
}

/// Runs the calls that give something back.
fn ask(rti: &mut dyn Rti, call: Call, time: TimeKind) -> Result<Answer> {
    Ok(match call {
        Call::Join(join) | Call::JoinWithModules(join) => {
            Answer::Joined(rti.join(&join.federation, None, &join.kind, &modules(join.modules.unwrap_or_default()))?)
        }
        Call::JoinWithName(join) | Call::JoinWithNameAndModules(join) => {
            let modules = modules(join.modules.unwrap_or_default());
            Answer::Joined(rti.join(&join.federation, Some(&join.name), &join.kind, &modules)?)
        }
        Call::FederateName(of) => Answer::Name(rti.federate_name(handle(&of.value))?),
        Call::ObjectName(of) => Answer::Name(rti.object_name(handle(&of.value))?),
        Call::ObjectClass(name) => Answer::Handle(rti.object_class(&rooted("HLAobjectRoot", name))?.opaque()),
        Call::Attribute(of) => Answer::Handle(rti.attribute(handle(&of.class), &of.name)?.opaque()),
        Call::InteractionClass(name) => {
            Answer::Handle(rti.interaction_class(&rooted("HLAinteractionRoot", name))?.opaque())
        }
        Call::Parameter(of) => Answer::Handle(rti.parameter(handle(&of.class), &of.name)?.opaque()),
        Call::RegisterObject(class) => Answer::Handle(rti.register_object(handle(&class.value), None)?.opaque()),
        Call::RegisterObjectWithName(of) => {
            Answer::Handle(rti.register_object(handle(&of.class), Some(&of.name))?.opaque())
        }
        Call::DivestIfWanted(set) => {
            let divested = rti.divest_if_wanted(handle(&set.of), &from_set(&set.attributes))?;
            Answer::Divested(Divested { attributes: to_set(&divested) })
        }
        call => tell(rti, call, time).map(|()| Answer::Nothing)?,
    })
}

/// Runs the others.
fn tell(rti: &mut dyn Rti, call: Call, kind: TimeKind) -> Result<()> {
    let time = |time: &Opaque| -> Time { time.time(kind).expect("a time has eight bytes") };
    match call {
        Call::CreateFederation(create) => {
            let kind = TimeKind::from_name(&create.time).unwrap_or_default();
            rti.create_federation(&create.federation, &modules(create.modules), kind)
        }
        Call::DestroyFederation(name) => rti.destroy_federation(&name.text),
        Call::Resign(_) => rti.resign(),
        Call::RegisterPoint(point) => rti.register_point(&point.label, &point.tag),
        Call::AchievePoint(point) => rti.achieve_point(&point.label),
        Call::PublishAttributes(set) => rti.publish_attributes(handle(&set.of), &from_set(&set.attributes)),
        Call::SubscribeAttributes(set) => rti.subscribe_attributes(handle(&set.of), &from_set(&set.attributes)),
        Call::PublishInteraction(class) => rti.publish_interaction(handle(&class.value)),
        Call::SubscribeInteraction(class) => rti.subscribe_interaction(handle(&class.value)),
        Call::ReserveName(name) => rti.reserve_name(&name.text),
        Call::ReleaseName(name) => rti.release_name(&name.text),
        Call::Update(sent) | Call::UpdateWithTime(sent) => {
            let envelope = Envelope { tag: &sent.tag, time: sent.time.as_ref().map(time) };
            rti.update(handle(&sent.of), from_map(&sent.values).values(), envelope)
        }
        Call::SendInteraction(sent) | Call::SendInteractionWithTime(sent) => {
            let envelope = Envelope { tag: &sent.tag, time: sent.time.as_ref().map(time) };
            rti.send_interaction(handle(&sent.of), from_map(&sent.values).values(), envelope)
        }
        Call::DeleteObject(sent) | Call::DeleteObjectWithTime(sent) => {
            rti.delete_object(handle(&sent.object), Envelope { tag: &sent.tag, time: sent.time.as_ref().map(time) })
        }
        Call::RequestUpdate(set) => rti.request_update(handle(&set.of), &from_set(&set.attributes)),
        Call::Divest(set) => rti.divest(handle(&set.of), &from_set(&set.attributes)),
        Call::Offer(set) => rti.offer(handle(&set.of), &from_set(&set.attributes), &set.tag),
        Call::ConfirmDivestiture(set) => rti.confirm_divestiture(handle(&set.of), &from_set(&set.attributes), &set.tag),
        Call::Acquire(set) => rti.acquire(handle(&set.of), &from_set(&set.attributes), &set.tag),
        Call::DenyRelease(set) => rti.deny_release(handle(&set.of), &from_set(&set.attributes)),
        Call::EnableRegulation(lookahead) => rti.enable_regulation(time(&lookahead.value)),
        Call::EnableConstraint(_) => rti.enable_constraint(),
        Call::EnableAsynchronousDelivery(_) => rti.enable_asynchronous_delivery(),
        Call::RequestAdvance(to) => rti.request_advance(time(&to.value)),
        Call::RequestNextMessage(limit) => rti.request_next_message(time(&limit.value)),
        Call::OrderAttributes(set) => rti.order_attributes_by_time(handle(&set.object), &from_set(&set.attributes)),
        Call::OrderInteraction(order) => rti.order_interaction_by_time(handle(&order.class)),
        _ => Err(Error::exception(Service::Connect, "AlreadyConnected", "this session has connected before")),
    }
}

/// The message that holds `result` as its alternative `number`.
fn response(number: usize, result: &impl Message) -> Vec<u8> {
    let mut message = Vec::new();
    alternatives::write(number, result, &mut message);
    message
}

/// The standard lets a federate leave out the root, but a back end wants it.
fn rooted(root: &str, Text { text }: Text) -> String {
    if text.starts_with(root) { text } else { format!("{root}.{text}") }
}

fn modules(set: ModuleSet) -> Vec<Module> {
    let module = |source: Option<Source>| match source.expect("a module is a file or an archive") {
        Source::File(file) => Module::new(file.name, file.content),
        Source::Zip(archive) => unzip(&archive).expect("an archive has a module"),
    };
    set.modules.into_iter().map(|found| module(found.source)).collect()
}

fn unzip(archive: &[u8]) -> zip::result::ZipResult<Module> {
    let mut archive = zip::ZipArchive::new(Cursor::new(archive))?;
    let (mut entry, mut xml) = (archive.by_index(0)?, Vec::new());
    entry.read_to_end(&mut xml)?;
    Ok(Module::new(entry.name(), xml))
}
