// Passes each service on to the RTI.
#include "session.h"

#include <cstdlib>
#include <typeinfo>
#ifdef __GNUC__
#include <cxxabi.h>
#endif

#include "inbox.h"
#include "outbox.h"

namespace fom {
namespace {

// RTIs keep their ambassadors in global lists, and not all guard them.
std::mutex ambassadors;

// An ambassador for the length of one call.
class Call {
public:
    explicit Call(hla::RTIambassador &rti) : rti(&rti) {}
    hla::RTIambassador *operator->() const { return rti; }

private:
#ifdef FOM_QUIRK_SharedBuffers
    std::unique_lock<std::mutex> turn{ambassadors};
#endif
    hla::RTIambassador *rti;
};

// The standard gives an exception no name but that of its class.
std::string class_name(const hla::Exception &exception) {
    std::string name = typeid(exception).name();
#ifdef __GNUC__
    if (char *readable = abi::__cxa_demangle(name.c_str(), nullptr, nullptr, nullptr)) {
        name = readable;
        std::free(readable);
    }
#endif
    return name.substr(name.rfind(':') + 1);
}

std::vector<std::wstring> designators(Files files) {
    std::vector<std::wstring> all;
    for (auto &file : files) all.push_back(wide(file));
    return all;
}

template <class T> rust::Slice<const T> slice(const std::vector<T> &all) { return {all.data(), all.size()}; }

} // namespace

std::string describe_exception() {
    try {
        throw;
    } catch (const hla::Exception &exception) {
        return class_name(exception) + '\n' + narrow(exception.what());
    } catch (const std::exception &exception) {
        return std::string("RTIinternalError\n") + exception.what();
    } catch (...) {
        return "RTIinternalError\nan exception of a type that the standard does not have";
    }
}

struct Session::State : Handles {
    Inbox inbox{*this};
    Batch collected;
    Outbox<hla::AttributeHandleValueMap> update;
    Outbox<hla::ParameterHandleValueMap> interaction;
    // Last, so that it goes before what its callbacks use.
    std::unique_ptr<hla::RTIambassador> ambassador;

    ~State() {
        std::lock_guard<std::mutex> lock(ambassadors);
        ambassador.reset();
    }

    Call rti() { return Call(*ambassador); }

    hla::AttributeHandleSet set(Numbers numbers) {
        hla::AttributeHandleSet set;
        for (uint32_t number : numbers) set.insert(attributes[number]);
        return set;
    }
};

std::unique_ptr<Session> connect(rust::Str designator) { return std::make_unique<Session>(designator); }

Session::Session(rust::Str designator) : self(std::make_unique<State>()) {
    {
        std::lock_guard<std::mutex> lock(ambassadors);
        self->ambassador.reset(hla::RTIambassadorFactory().createRTIambassador().release());
    }
    self->rti()->connect(self->inbox, hla::HLA_EVOKED, wide(designator));
}

Session::~Session() {
    try {
        self->rti()->disconnect();
    } catch (...) {
        // The connection is lost already, or ends with the ambassador.
    }
}

void Session::create_federation(rust::Str federation, Files files, rust::Str time) {
    self->rti()->createFederationExecution(wide(federation), designators(files), wide(time));
}

void Session::destroy_federation(rust::Str federation) { self->rti()->destroyFederationExecution(wide(federation)); }

void Session::join(rust::Str federation, rust::Str name, rust::Str kind, Files files) {
    if (name.empty()) self->rti()->joinFederationExecution(wide(kind), wide(federation), designators(files));
    else self->rti()->joinFederationExecution(wide(name), wide(kind), wide(federation), designators(files));
}

rust::String Session::time_name() { return rust::String::lossy(narrow(time_name_of(*self->ambassador))); }

void Session::resign() { self->rti()->resignFederationExecution(hla::CANCEL_THEN_DELETE_THEN_DIVEST); }

rust::String Session::federate_name(uint32_t federate) {
    return rust::String::lossy(narrow(self->rti()->getFederateName(self->federates[federate])));
}

uint32_t Session::object_class(rust::Str path) {
    return self->object_classes.add(self->rti()->getObjectClassHandle(wide(path)));
}

uint32_t Session::attribute(uint32_t owner, rust::Str name) {
    return self->attributes.add(self->rti()->getAttributeHandle(self->object_classes[owner], wide(name)));
}

uint32_t Session::interaction_class(rust::Str path) {
    return self->interaction_classes.add(self->rti()->getInteractionClassHandle(wide(path)));
}

uint32_t Session::parameter(uint32_t owner, rust::Str name) {
    return self->parameters.add(self->rti()->getParameterHandle(self->interaction_classes[owner], wide(name)));
}

void Session::publish_attributes(uint32_t owner, Numbers attributes) {
    self->rti()->publishObjectClassAttributes(self->object_classes[owner], self->set(attributes));
}

void Session::unpublish_attributes(uint32_t owner) { self->rti()->unpublishObjectClass(self->object_classes[owner]); }

void Session::subscribe_attributes(uint32_t owner, Numbers attributes) {
    self->rti()->subscribeObjectClassAttributes(self->object_classes[owner], self->set(attributes));
}

void Session::publish_interaction(uint32_t interaction) {
    self->rti()->publishInteractionClass(self->interaction_classes[interaction]);
}

void Session::subscribe_interaction(uint32_t interaction) {
    self->rti()->subscribeInteractionClass(self->interaction_classes[interaction]);
}

void Session::reserve_name(rust::Str name) { self->rti()->reserveObjectInstanceName(wide(name)); }

void Session::release_name(rust::Str name) { self->rti()->releaseObjectInstanceName(wide(name)); }

uint64_t Session::register_object(uint32_t object_class) {
    return self->objects.add(self->rti()->registerObjectInstance(self->object_classes[object_class]));
}

uint64_t Session::register_named_object(uint32_t object_class, rust::Str name) {
    return self->objects.add(self->rti()->registerObjectInstance(self->object_classes[object_class], wide(name)));
}

rust::String Session::object_name(uint64_t object) {
    return rust::String::lossy(narrow(self->rti()->getObjectInstanceName(self->objects[object])));
}

void Session::update(uint64_t object, Values values, Bytes tag, Stamp time) {
    auto &message = self->update.fill(self->attributes, values, tag);
    with_any_time(time, [&](const auto &...at) {
        self->rti()->updateAttributeValues(self->objects[object], message.values, message.tag, at...);
    });
}

void Session::request_update(uint64_t object, Numbers attributes) {
    self->rti()->requestAttributeValueUpdate(self->objects[object], self->set(attributes), data({}));
}

void Session::delete_object(uint64_t object, Bytes tag, Stamp time) {
    with_any_time(time,
                  [&](const auto &...at) { self->rti()->deleteObjectInstance(self->objects[object], data(tag), at...); });
    self->objects.forget(object);
}

void Session::send(uint32_t interaction, Values values, Bytes tag, Stamp time) {
    auto &message = self->interaction.fill(self->parameters, values, tag);
    with_any_time(time, [&](const auto &...at) {
        self->rti()->sendInteraction(self->interaction_classes[interaction], message.values, message.tag, at...);
    });
}

void Session::register_point(rust::Str label, Bytes tag) {
    self->rti()->registerFederationSynchronizationPoint(wide(label), data(tag));
}

void Session::achieve_point(rust::Str label) { self->rti()->synchronizationPointAchieved(wide(label)); }

void Session::enable_regulation(Stamp lookahead) {
    with_interval(lookahead, [&](const hla::LogicalTimeInterval &length) { self->rti()->enableTimeRegulation(length); });
}

void Session::enable_constraint() { self->rti()->enableTimeConstrained(); }

void Session::enable_asynchronous_delivery() { self->rti()->enableAsynchronousDelivery(); }

void Session::order_attributes_by_time(uint64_t object, Numbers attributes) {
    self->rti()->changeAttributeOrderType(self->objects[object], self->set(attributes), hla::TIMESTAMP);
}

void Session::order_interaction_by_time(uint32_t interaction) {
    self->rti()->changeInteractionOrderType(self->interaction_classes[interaction], hla::TIMESTAMP);
}

void Session::request_advance(Stamp time) {
    with_time(time, [&](const hla::LogicalTime &to) { self->rti()->timeAdvanceRequest(to); });
}

void Session::request_next_message(Stamp limit) {
    with_time(limit, [&](const hla::LogicalTime &to) { self->rti()->nextMessageRequest(to); });
}

void Session::acquire(uint64_t object, Numbers attributes, Bytes tag) {
    self->rti()->attributeOwnershipAcquisition(self->objects[object], self->set(attributes), data(tag));
}

void Session::divest(uint64_t object, Numbers attributes) {
    self->rti()->unconditionalAttributeOwnershipDivestiture(self->objects[object], self->set(attributes));
}

rust::Vec<uint32_t> Session::divest_if_wanted(uint64_t object, Numbers attributes) {
    hla::AttributeHandleSet divested;
    self->rti()->attributeOwnershipDivestitureIfWanted(self->objects[object], self->set(attributes), divested);
    rust::Vec<uint32_t> numbers;
    for (auto &attribute : divested) numbers.push_back(self->attributes.add(attribute));
    return numbers;
}

void Session::deny_release(uint64_t object, Numbers attributes) {
    self->rti()->attributeOwnershipReleaseDenied(self->objects[object], self->set(attributes));
}

void Session::offer(uint64_t object, Numbers attributes, Bytes tag) {
    self->rti()->negotiatedAttributeOwnershipDivestiture(self->objects[object], self->set(attributes), data(tag));
}

void Session::confirm_divestiture(uint64_t object, Numbers attributes, Bytes tag) {
    self->rti()->confirmDivestiture(self->objects[object], self->set(attributes), data(tag));
}

bool Session::evoke(double seconds, size_t limit) {
#ifdef FOM_QUIRK_SharedBuffers
    // A wait in here would hold up the other ambassadors.
    seconds = 0;
#endif
    // `evokeMultipleCallbacks` would use up the whole wait even after a callback has come.
    bool more = self->rti()->evokeCallback(seconds);
    for (size_t made = 1; more && made < limit; ++made) more = self->rti()->evokeCallback(0);
    return more;
}

void Session::collect() noexcept { self->inbox.exchange(self->collected); }

rust::Slice<const Notice> Session::notices() const noexcept { return slice(self->collected.notices); }

rust::Slice<const Member> Session::members() const noexcept { return slice(self->collected.members); }

Bytes Session::bytes() const noexcept { return slice(self->collected.bytes); }

} // namespace fom
