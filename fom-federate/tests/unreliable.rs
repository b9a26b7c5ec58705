//! The federate on a back end of a user's own, which refuses updates and loses its connection when told to.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use fom_federate::rti::{
    self, AttributeHandle, Callback, Envelope, FederateHandle, InteractionClassHandle, ObjectClassHandle, ObjectHandle,
    ParameterHandle, Rti, Service, Values,
};
use fom_federate::{Event, Fault, Federate, Key, Module, Options, Time, TimeKind};
use model::fleet::{Distance, Distress, FerryBase};
use model::{hla, prelude::*};

mod model {
    fom::fom!(dirs = ["../examples/foms/fleet"], embed = true);
}

#[derive(Clone, Copy, PartialEq)]
enum Mood {
    Working,
    Refusing,
    RefusingLater,
    Disconnected,
}

struct Unreliable {
    local: Box<dyn Rti>,
    mood: Arc<Mutex<Mood>>,
    refused: Vec<(ObjectHandle, Vec<AttributeHandle>)>,
}

fn refusal() -> rti::Error {
    rti::Error::exception(Service::Update, "SaveInProgress", "not now")
}

macro_rules! pass_on {
    ($($method:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {$(
        fn $method(&mut self, $($argument: $type),*) -> rti::Result<$result> {
            self.local.$method($($argument),*)
        }
    )*};
}

impl Rti for Unreliable {
    fn update(
        &mut self,
        object: ObjectHandle,
        values: Values<'_, AttributeHandle>,
        with: Envelope<'_>,
    ) -> rti::Result<()> {
        match *self.mood.lock().unwrap() {
            Mood::Working => self.local.update(object, values, with)?,
            Mood::Refusing => return Err(refusal()),
            Mood::RefusingLater => self.refused.push((object, values.handles().collect())),
            Mood::Disconnected => return Err(rti::Error::connection("cut")),
        }
        Ok(())
    }

    fn poll(&mut self, wait: Duration, receive: &mut dyn FnMut(Callback<'_>)) -> rti::Result<()> {
        for (object, attributes) in self.refused.drain(..) {
            receive(Callback::UpdateFailed { object, attributes: &attributes, error: &refusal() });
        }
        if *self.mood.lock().unwrap() == Mood::Disconnected {
            return self.local.poll(Duration::ZERO, receive).and(Err(rti::Error::connection("cut")));
        }
        self.local.poll(wait, receive)
    }

    pass_on! {
        create_federation(federation: &str, modules: &[Module], time: TimeKind) -> ();
        destroy_federation(federation: &str) -> ();
        join(federation: &str, name: Option<&str>, kind: &str, modules: &[Module]) -> Option<TimeKind>;
        resign() -> ();
        federate_name(federate: FederateHandle) -> String;
        object_class(path: &str) -> ObjectClassHandle;
        attribute(class: ObjectClassHandle, name: &str) -> AttributeHandle;
        interaction_class(path: &str) -> InteractionClassHandle;
        parameter(class: InteractionClassHandle, name: &str) -> ParameterHandle;
        publish_attributes(class: ObjectClassHandle, attributes: &[AttributeHandle]) -> ();
        subscribe_attributes(class: ObjectClassHandle, attributes: &[AttributeHandle]) -> ();
        publish_interaction(class: InteractionClassHandle) -> ();
        subscribe_interaction(class: InteractionClassHandle) -> ();
        reserve_name(name: &str) -> ();
        release_name(name: &str) -> ();
        register_object(class: ObjectClassHandle, name: Option<&str>) -> ObjectHandle;
        object_name(object: ObjectHandle) -> String;
        request_update(object: ObjectHandle, attributes: &[AttributeHandle]) -> ();
        delete_object(object: ObjectHandle, with: Envelope<'_>) -> ();
        send_interaction(class: InteractionClassHandle, values: Values<'_, ParameterHandle>, with: Envelope<'_>) -> ();
        register_point(label: &str, tag: &[u8]) -> ();
        achieve_point(label: &str) -> ();
        enable_regulation(lookahead: Time) -> ();
        enable_constraint() -> ();
        enable_asynchronous_delivery() -> ();
        request_advance(time: Time) -> ();
        request_next_message(limit: Time) -> ();
        acquire(object: ObjectHandle, attributes: &[AttributeHandle], tag: &[u8]) -> ();
        divest(object: ObjectHandle, attributes: &[AttributeHandle]) -> ();
        divest_if_wanted(object: ObjectHandle, attributes: &[AttributeHandle]) -> Vec<AttributeHandle>;
        deny_release(object: ObjectHandle, attributes: &[AttributeHandle]) -> ();
        offer(object: ObjectHandle, attributes: &[AttributeHandle], tag: &[u8]) -> ();
        confirm_divestiture(object: ObjectHandle, attributes: &[AttributeHandle], tag: &[u8]) -> ();
    }
}

type Member = Federate<hla::Model>;

/// An owner that has written 112 passengers and not sent them, on a back end in that mood, and a tracker.
fn stage(federation: &str, first: Mood) -> (Member, Key<FerryBase>, Member, Arc<Mutex<Mood>>) {
    let (address, mood) = ("local://unreliable", Arc::new(Mutex::new(Mood::Working)));
    let local = rti::connect(address, &Options::default()).unwrap();
    let unreliable = Box::new(Unreliable { local, mood: Arc::clone(&mood), refused: Vec::new() });
    let mut owner = Federate::builder("Owner").join_through(unreliable, federation).unwrap();
    let mut tracker = Federate::builder("Tracker").join(address, federation).unwrap();
    tracker.subscribe::<FerryBase>().unwrap();
    let key = owner.register(FerryBase::new("Skylark", "MSKY3".try_into().unwrap(), Distance::new(48.0))).unwrap();
    tracker.step().unwrap();
    owner.step().unwrap();
    owner[key].set_next_passengers(112);
    *mood.lock().unwrap() = first;
    (owner, key, tracker, mood)
}

#[test]
fn a_refused_update_is_reported_and_sent_again() {
    for refusing in [Mood::Refusing, Mood::RefusingLater] {
        let (mut owner, key, mut tracker, mood) = stage("Refused", refusing);
        for _ in 0..2 {
            let events: Vec<_> = owner.step().unwrap().collect();
            let (name, attributes) = ("Skylark".to_owned(), vec!["Passengers"]);
            let expected = Fault::UpdateRefused { object: key.into(), name, attributes, error: refusal() };
            assert!(matches!(&events[..], [Event::Fault(fault)] if **fault == expected), "{events:?}");
        }
        *mood.lock().unwrap() = Mood::Working;
        assert_eq!(owner.step().unwrap().len(), 0);
        tracker.step().unwrap();
        assert_eq!(tracker.find::<FerryBase>("Skylark").unwrap().passengers(), 112);
    }
}

#[test]
fn resigning_tells_of_a_last_update_that_was_refused() {
    for refusing in [Mood::Refusing, Mood::RefusingLater] {
        let error = stage("Resigned", refusing).0.resign().unwrap_err().to_string();
        assert!(error.ends_with("updateAttributeValues failed with SaveInProgress: not now"), "{error}");
    }
}

#[test]
fn a_refusal_that_comes_after_the_objects_deletion_is_reported() {
    let (mut owner, key, _tracker, _) = stage("Deleted", Mood::RefusingLater);
    owner.delete(key).unwrap();
    assert!(
        owner
            .step()
            .unwrap()
            .any(|event| matches!(event, Event::Fault(fault) if fault.to_string().contains("not now")))
    );
}

#[test]
fn a_lost_connection_is_an_error_after_what_had_arrived() {
    let (mut owner, key, mut tracker, _) = stage("Lost", Mood::Disconnected);
    owner.subscribe_interaction::<Distress>().unwrap();
    tracker.send(&Distress::default()).unwrap();
    assert!(matches!(owner.step().unwrap().collect::<Vec<_>>()[..], [Event::Interaction(_)]));
    assert!(owner.step_waiting(Duration::MAX).unwrap_err().is_disconnected());
    assert!(owner.synchronize("Never").unwrap_err().is_disconnected());
    assert!(owner[key].has_pending_changes());
}
