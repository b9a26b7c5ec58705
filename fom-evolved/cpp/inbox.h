// Records the RTI's callbacks, for Rust to read when the RTI has returned.
#pragma once

#include <mutex>
#include <vector>

#include <RTI/NullFederateAmbassador.h>

#include "handles.h"

namespace fom {

struct Batch {
    std::vector<Notice> notices;
    std::vector<Member> members;
    std::vector<uint8_t> bytes;
};

class Inbox : public hla::NullFederateAmbassador {
    using Text = const std::wstring &;
    using Tag = const hla::VariableLengthData &;
    using Time = const hla::LogicalTime &;
    using Object = hla::ObjectInstanceHandle;
    using Attributes = const hla::AttributeHandleSet &;
    using AttributeValues = const hla::AttributeHandleValueMap &;
    using ParameterValues = const hla::ParameterHandleValueMap &;
    using Order = hla::OrderType;
    using Transport = hla::TransportationType;
    using Retraction = hla::MessageRetractionHandle;

public:
    explicit Inbox(Handles &handles) : handles(handles) {}

    // Exchanges what has been recorded for `spent`, whose memory is used again.
    void exchange(Batch &spent) {
        spent.notices.clear();
        spent.members.clear();
        spent.bytes.clear();
        std::lock_guard<std::mutex> lock(mutex);
        std::swap(batch, spent);
    }

    void connectionLost(Text reason) noexcept override { tell(Kind::ConnectionLost, reason); }

    void objectInstanceNameReservationSucceeded(Text name) noexcept override { tell(Kind::NameReserved, name); }
    void objectInstanceNameReservationFailed(Text name) noexcept override { tell(Kind::NameRefused, name); }

    void discoverObjectInstance(Object object, hla::ObjectClassHandle known_as, Text name) noexcept override {
        record(Kind::Discovered, [&](Notice &notice) {
            notice.object = handles.objects.add(object);
            notice.class_handle = handles.object_classes.add(known_as);
            notice.text = keep(name);
        });
    }
    void discoverObjectInstance(Object object, hla::ObjectClassHandle known_as, Text name,
                                hla::FederateHandle) noexcept override {
        discoverObjectInstance(object, known_as, name);
    }

    void reflectAttributeValues(Object object, AttributeValues values, Tag tag, Order, Transport,
                                hla::SupplementalReflectInfo info) noexcept override {
        reflect(object, values, tag, {}, info);
    }
    void reflectAttributeValues(Object object, AttributeValues values, Tag tag, Order, Transport, Time time, Order,
                                hla::SupplementalReflectInfo info) noexcept override {
        reflect(object, values, tag, stamp(time), info);
    }
    void reflectAttributeValues(Object object, AttributeValues values, Tag tag, Order, Transport, Time time, Order,
                                Retraction, hla::SupplementalReflectInfo info) noexcept override {
        reflect(object, values, tag, stamp(time), info);
    }

    void receiveInteraction(hla::InteractionClassHandle known_as, ParameterValues values, Tag tag, Order, Transport,
                            hla::SupplementalReceiveInfo info) noexcept override {
        receive(known_as, values, tag, {}, info);
    }
    void receiveInteraction(hla::InteractionClassHandle known_as, ParameterValues values, Tag tag, Order, Transport,
                            Time time, Order, hla::SupplementalReceiveInfo info) noexcept override {
        receive(known_as, values, tag, stamp(time), info);
    }
    void receiveInteraction(hla::InteractionClassHandle known_as, ParameterValues values, Tag tag, Order, Transport,
                            Time time, Order, Retraction, hla::SupplementalReceiveInfo info) noexcept override {
        receive(known_as, values, tag, stamp(time), info);
    }

    void removeObjectInstance(Object object, Tag tag, Order, hla::SupplementalRemoveInfo) noexcept override {
        remove(object, tag, {});
    }
    void removeObjectInstance(Object object, Tag tag, Order, Time time, Order,
                              hla::SupplementalRemoveInfo) noexcept override {
        remove(object, tag, stamp(time));
    }
    void removeObjectInstance(Object object, Tag tag, Order, Time time, Order, Retraction,
                              hla::SupplementalRemoveInfo) noexcept override {
        remove(object, tag, stamp(time));
    }

    void provideAttributeValueUpdate(Object object, Attributes attributes, Tag) noexcept override {
        tell(Kind::UpdateRequested, object, attributes);
    }

    void synchronizationPointRegistrationSucceeded(Text label) noexcept override { tell(Kind::PointRegistered, label); }
    void synchronizationPointRegistrationFailed(Text label, hla::SynchronizationPointFailureReason) noexcept override {
        tell(Kind::PointRefused, label);
    }
    void announceSynchronizationPoint(Text label, Tag tag) noexcept override {
        record(Kind::PointAnnounced, [&](Notice &notice) {
            notice.text = keep(label);
            notice.tag = keep_tag(tag);
        });
    }
    void federationSynchronized(Text label, const hla::FederateHandleSet &) noexcept override {
        tell(Kind::Synchronized, label);
    }

    void timeRegulationEnabled(Time time) noexcept override { tell(Kind::RegulationEnabled, time); }
    void timeConstrainedEnabled(Time time) noexcept override { tell(Kind::ConstraintEnabled, time); }
    void timeAdvanceGrant(Time time) noexcept override { tell(Kind::TimeGranted, time); }

    void requestAttributeOwnershipRelease(Object object, Attributes attributes, Tag tag) noexcept override {
        tell(Kind::ReleaseRequested, object, attributes, &tag);
    }
    void requestAttributeOwnershipAssumption(Object object, Attributes attributes, Tag tag) noexcept override {
        tell(Kind::OwnershipOffered, object, attributes, &tag);
    }
    void requestDivestitureConfirmation(Object object, Attributes attributes) noexcept override {
        tell(Kind::OfferAccepted, object, attributes);
    }
    void attributeOwnershipAcquisitionNotification(Object object, Attributes attributes, Tag tag) noexcept override {
        tell(Kind::OwnershipAcquired, object, attributes, &tag);
    }
    void attributeOwnershipUnavailable(Object object, Attributes attributes) noexcept override {
        tell(Kind::OwnershipUnavailable, object, attributes);
    }

private:
    template <class Fill> void record(Kind kind, Fill fill) {
        std::lock_guard<std::mutex> lock(mutex);
        Notice notice{};
        notice.kind = kind;
        notice.members.start = batch.members.size();
        fill(notice);
        notice.members.end = batch.members.size();
        batch.notices.push_back(notice);
    }

    // A callback may still be on its way when its object is deleted. It is of no use then.
    template <class Fill> void record(Kind kind, const Object &object, Fill fill) {
        uint64_t number = handles.objects.find(object);
        if (number == 0) return;
        record(kind, [&](Notice &notice) {
            notice.object = number;
            fill(notice);
        });
    }

    void tell(Kind kind, Text text) {
        record(kind, [&](Notice &notice) { notice.text = keep(text); });
    }

    void tell(Kind kind, Time time) {
        record(kind, [&](Notice &notice) { notice.stamp = stamp(time); });
    }

    void tell(Kind kind, const Object &object, Attributes attributes, const hla::VariableLengthData *tag = nullptr) {
        record(kind, object, [&](Notice &notice) {
            for (auto &attribute : attributes) batch.members.push_back({handles.attributes.add(attribute), {}});
            if (tag) notice.tag = keep_tag(*tag);
        });
    }

    void reflect(const Object &object, AttributeValues values, Tag tag, Stamp time,
                 const hla::SupplementalReflectInfo &info) {
        record(Kind::Reflected, object,
               [&](Notice &notice) { keep_message(notice, handles.attributes, values, tag, time, info); });
    }

    void receive(const hla::InteractionClassHandle &known_as, ParameterValues values, Tag tag, Stamp time,
                 const hla::SupplementalReceiveInfo &info) {
        record(Kind::Interaction, [&](Notice &notice) {
            notice.class_handle = handles.interaction_classes.add(known_as);
            keep_message(notice, handles.parameters, values, tag, time, info);
        });
    }

    void remove(const Object &object, Tag tag, Stamp time) {
        record(Kind::Removed, object, [&](Notice &notice) {
            notice.tag = keep_tag(tag);
            notice.stamp = time;
            handles.objects.forget(notice.object);
        });
    }

    template <class Members, class Map, class Info>
    void keep_message(Notice &notice, Members &members, const Map &values, Tag tag, Stamp time, const Info &info) {
        for (auto &value : values) {
            batch.members.push_back({members.add(value.first), keep(value.second.data(), value.second.size())});
        }
        notice.tag = keep_tag(tag);
        notice.stamp = time;
        if (info.hasProducingFederate && info.producingFederate.isValid()) {
            notice.sender = handles.federates.add(info.producingFederate);
        }
    }

    Span keep_tag(Tag tag) {
#ifdef FOM_QUIRK_GarbledTags
        return {};
#else
        return keep(tag.data(), tag.size());
#endif
    }

    Span keep(Text text) {
        std::string utf8 = narrow(text);
        return keep(utf8.data(), utf8.size());
    }

    Span keep(const void *data, size_t size) {
        auto first = static_cast<const uint8_t *>(data);
        batch.bytes.insert(batch.bytes.end(), first, first + size);
        return {batch.bytes.size() - size, batch.bytes.size()};
    }

    Handles &handles;
    Batch batch;
    std::mutex mutex;
};

} // namespace fom
