//! Each call that we make is the frame that Pitch's client makes, header included.

use std::collections::BTreeSet;
use std::time::Duration;

use fom_rti::protocol::wire::alternatives::split;
use fom_rti::protocol::wire::call::Call;
use fom_rti::{
    AttributeHandle, Callback, Envelope, FederateHandle, InteractionClassHandle, Module, ObjectClassHandle,
    ObjectHandle, Options, ParameterHandle, Result, Rti, Time, TimeKind, ValueBuffer,
};

use crate::capture::{Line, Row, rows};
use crate::peer::{CALL, CALLBACK, CALLBACK_RESULT, RESULT, STUCK, field, handle, play, with_object};

/// The number of the last frame of [`Scene::new`].
const SET_UP: u32 = 9;

/// The trait gives these no tag, so ours are Pitch's without their last field.
const UNTAGGED: [usize; 4] = [71, 78, 83, 84];

/// The replayed session has the first and the last call, and resigning with our action.
const IN_THE_SESSION: [usize; 3] = [3, 5, 19];

#[test]
fn every_call_equals_pitchs_and_its_result_is_understood() {
    let rows = rows("pitch-services.tsv");
    let mut compared = BTreeSet::new();
    for (index, row) in rows.iter().enumerate() {
        let Row::Pitch(call) = row else { continue };
        if call.frame.code() != CALL || call.frame.number() <= SET_UP {
            continue;
        }
        let number = split(call.frame.payload()).unwrap().0;
        let declared = Call::read(&call.frame.payload().to_vec().into()).unwrap().is_some();
        if declared && !IN_THE_SESSION.contains(&number) {
            let result = rows[index..].iter().find_map(|row| match row {
                Row::Mock(line) if line.frame.code() == RESULT => Some(line),
                _ => None,
            });
            compare(call, result.unwrap());
            compared.insert(number);
        }
    }
    let declared = (1..200).filter(|number| Call::read(&field(*number, []).into()).unwrap().is_some());
    let left: Vec<_> = declared.filter(|number| !compared.contains(number)).collect();
    assert_eq!(left, [3, 4, 5, 19], "only connecting with credentials was never captured");
}

fn compare(call: &Line, result: &Line) {
    let mut expected = call.frame.0.clone();
    let (number, arguments) = split(call.frame.payload()).unwrap();
    if UNTAGGED.contains(&number) {
        expected.splice(24.., field(number, arguments.strip_suffix(&field(3, "tag")[..]).unwrap()));
        expected[3] -= 5;
    }
    let fillers = call.frame.number() - SET_UP - 1;
    play(
        |door| {
            let mut peer = door.start_with_object();
            peer.oblige_calls(3);
            peer.send(CALLBACK, &field(33, [field(1, handle(9)), field(5, handle(5))].concat()));
            peer.expect(CALLBACK_RESULT);
            peer.oblige_calls(fillers as usize);
            assert_eq!(hex::encode(peer.receive().0), hex::encode(&expected), "{}", call.text);
            peer.write(&result.frame.0);
            peer.next = result.frame.number() + 1;
            peer.oblige_to_the_end();
        },
        |address| {
            let mut scene = Scene::new(address);
            for _ in 0..fillers {
                scene.rti.object_class("7").unwrap();
            }
            scene.perform(call, result).unwrap();
            // A queued call's result comes before this one's.
            scene.rti.object_class("7").unwrap();
            scene.rti.poll(Duration::ZERO, &mut |callback| panic!("{callback:?}")).unwrap();
        },
    );
}

/// A client that has the handles that the capture uses.
struct Scene {
    rti: Box<dyn Rti>,
    class: ObjectClassHandle,
    attribute: AttributeHandle,
    interaction: InteractionClassHandle,
    parameter: ParameterHandle,
    object: ObjectHandle,
    federate: FederateHandle,
}

impl Scene {
    fn new(address: &str) -> Self {
        let (mut rti, object, attribute) = with_object(address, &Options::default());
        let class = rti.object_class("7").unwrap();
        let interaction = rti.interaction_class("9").unwrap();
        let parameter = rti.parameter(interaction, "10").unwrap();
        let mut federate = None;
        let mut receive = |callback: Callback<'_>| {
            let Callback::Interaction { sender, .. } = callback else { panic!("{callback:?}") };
            federate = sender;
        };
        rti.poll(STUCK, &mut receive).unwrap();
        Self { rti, class, attribute, interaction, parameter, object, federate: federate.unwrap() }
    }

    /// Makes the call with the arguments that its text shows.
    fn perform(&mut self, call: &Line, result: &Line) -> Result<()> {
        let Self { ref mut rti, class, attribute, interaction, parameter, object, federate } = *self;
        let string = |field| call.string(field).unwrap();
        let tag = call.string("userSuppliedTag").unwrap_or_default().as_bytes();
        let time = call.text.contains(" time {").then_some(Time::Float(if tag.is_empty() { 1.0 } else { 10.0 }));
        let envelope = Envelope { tag, time };
        let module = call.string("name").map(|name| Module::new(name, b"<objectModel/>"));
        let attributes = &[attribute];

        match call.name().strip_suffix("Request").unwrap() {
            "createFederationExecutionWithModulesAndTime" => {
                rti.create_federation(string("federationName"), module.as_slice(), TimeKind::Float)
            }
            "destroyFederationExecution" => rti.destroy_federation(string("federationName")),
            name if name.starts_with("joinFederationExecution") => rti
                .join(string("federationName"), call.string("federateName"), string("federateType"), module.as_slice())
                .map(|time| assert_eq!(time, Some(TimeKind::Float))),
            "getFederateName" => {
                rti.federate_name(federate).map(|name| assert_eq!(Some(&*name), result.string("result")))
            }
            "getObjectInstanceName" => {
                rti.object_name(object).map(|name| assert_eq!(Some(&*name), result.string("result")))
            }
            "getObjectClassHandle" => rti.object_class(string("objectClassName")).map(drop),
            "getAttributeHandle" => rti.attribute(class, string("attributeName")).map(drop),
            "getInteractionClassHandle" => rti.interaction_class(string("interactionClassName")).map(drop),
            "getParameterHandle" => rti.parameter(interaction, string("parameterName")).map(drop),
            "publishObjectClassAttributes" => rti.publish_attributes(class, attributes),
            "subscribeObjectClassAttributes" => rti.subscribe_attributes(class, attributes),
            "publishInteractionClass" => rti.publish_interaction(interaction),
            "subscribeInteractionClass" => rti.subscribe_interaction(interaction),
            "reserveObjectInstanceName" => rti.reserve_name(string("objectInstanceName")),
            "releaseObjectInstanceName" => rti.release_name(string("objectInstanceName")),
            "registerObjectInstance" | "registerObjectInstanceWithName" => {
                rti.register_object(class, call.string("objectInstanceName")).map(drop)
            }
            "updateAttributeValues" | "updateAttributeValuesWithTime" => {
                rti.update(object, ValueBuffer::from_iter([(attribute, [1, 2, 3])]).values(), envelope)
            }
            "sendInteraction" | "sendInteractionWithTime" => {
                rti.send_interaction(interaction, ValueBuffer::from_iter([(parameter, [4, 5])]).values(), envelope)
            }
            "deleteObjectInstance" | "deleteObjectInstanceWithTime" => rti.delete_object(object, envelope),
            "requestInstanceAttributeValueUpdate" => rti.request_update(object, attributes),
            "registerFederationSynchronizationPoint" => rti.register_point(string("synchronizationPointLabel"), tag),
            "synchronizationPointAchieved" => rti.achieve_point(string("synchronizationPointLabel")),
            "enableTimeRegulation" => rti.enable_regulation(Time::Float(0.5)),
            "enableTimeConstrained" => rti.enable_constraint(),
            "enableAsynchronousDelivery" => rti.enable_asynchronous_delivery(),
            "changeAttributeOrderType" => rti.order_attributes_by_time(object, attributes),
            "changeInteractionOrderType" => rti.order_interaction_by_time(interaction),
            "timeAdvanceRequest" => rti.request_advance(Time::Float(10.0)),
            "nextMessageRequest" => rti.request_next_message(Time::Float(10.0)),
            "attributeOwnershipAcquisition" => rti.acquire(object, attributes, tag),
            "unconditionalAttributeOwnershipDivestiture" => rti.divest(object, attributes),
            "attributeOwnershipDivestitureIfWanted" => {
                rti.divest_if_wanted(object, attributes).map(|divested| assert_eq!(divested.len(), 1))
            }
            "attributeOwnershipReleaseDenied" => rti.deny_release(object, attributes),
            "negotiatedAttributeOwnershipDivestiture" => rti.offer(object, attributes, tag),
            "confirmDivestiture" => rti.confirm_divestiture(object, attributes, tag),
            name => panic!("{name} is declared, but no service makes it"),
        }
    }
}
