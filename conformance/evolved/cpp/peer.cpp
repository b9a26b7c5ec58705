// A federate that shares no code with ours. It prints what it receives, flies one aircraft, and answers each
// `WeaponFire` with a `MunitionDetonation`. It runs until it is killed.
#include <cstdlib>
#include <iostream>

#include "rpr.h"

HLAfixedRecord entity_type(int kind, int domain, int country, int category) {
    return record(HLAoctet(kind), HLAoctet(domain), HLAinteger16BE(country), HLAoctet(category), HLAoctet(5),
                  HLAoctet(6), HLAoctet(7));
}

void print_entity_type(const VariableLengthData &bytes) {
    auto type = entity_type(0, 0, 0, 0);
    type.decode(bytes);
    for (size_t i = 0; i < type.size(); ++i) {
        std::cout << ' ' << (i == 2 ? field<HLAinteger16BE>(type, i).get() : field<HLAoctet>(type, i).get());
    }
}

class Peer : NullFederateAmbassador {
public:
    explicit Peer(char **arguments) : rti(join(*this, arguments)) {}

    void run() {
        rti->publishObjectClassAttributes(aircraft, {type, spatial, callsign});
        rti->subscribeObjectClassAttributes(aircraft, {type, spatial, callsign});
        rti->subscribeInteractionClass(fire);
        rti->publishInteractionClass(detonation);
        auto own = rti->registerObjectInstance(aircraft);
        for (;;) {
            rti->evokeCallback(0.1);
            if (discovered.isValid()) rti->requestAttributeValueUpdate(discovered, {type, spatial, callsign}, time_tag(0));
            if (asked) update(own);
            if (fired) detonate();
            discovered = {};
            asked = fired = false;
        }
    }

private:
    void update(ObjectInstanceHandle own) {
        AttributeHandleValueMap values;
        values[type] = entity_type(1, 2, 225, 4).encode();
        Spatial().encode({{-1.5, 2.25e6, 3}, true, {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, -12.5}}, values[spatial]);
        values[callsign] = HLAunicodeString(L"M\u00F6we").encode();
        rti->updateAttributeValues(own, values, time_tag(1234.5));
    }

    void detonate() {
        ParameterHandleValueMap values;
        values[rti->getParameterHandle(detonation, L"DetonationLocation")] =
            record(HLAfloat64BE(7), HLAfloat64BE(-8), HLAfloat64BE(9.5)).encode();
        values[rti->getParameterHandle(detonation, L"QuantityFired")] = quantity.encode();
        rti->sendInteraction(detonation, values, time_tag(3599.25));
    }

    void discoverObjectInstance(ObjectInstanceHandle object, ObjectClassHandle, const std::wstring &) noexcept override {
        discovered = object;
    }

    void provideAttributeValueUpdate(ObjectInstanceHandle, const AttributeHandleSet &,
                                     const VariableLengthData &) noexcept override {
        asked = true;
    }

    void reflectAttributeValues(ObjectInstanceHandle, const AttributeHandleValueMap &values,
                                const VariableLengthData &tag, OrderType, TransportationType,
                                SupplementalReflectInfo) noexcept override {
        if (values.count(type)) {
            std::cout << "type";
            print_entity_type(values.at(type));
            std::cout << std::endl;
        }
        if (values.count(callsign)) {
            HLAunicodeString text;
            text.decode(values.at(callsign));
            std::cout << "callsign";
            for (wchar_t letter : text.get()) std::cout << ' ' << int(letter);
            std::cout << std::endl;
        }
        if (values.count(spatial)) {
            Spatial record;
            Motion motion;
            record.decode(values.at(spatial), motion);
            std::cout << "spatial " << record.algorithm() << ' ' << motion.frozen;
            for (double coordinate : motion.location) std::cout << ' ' << coordinate;
            for (float component : motion.vectors) std::cout << ' ' << component;
            std::cout << "\nspatial-time " << tag_time(tag) << std::endl;
        }
    }

    void receiveInteraction(InteractionClassHandle, const ParameterHandleValueMap &values, const VariableLengthData &tag,
                            OrderType, TransportationType, SupplementalReceiveInfo) noexcept override {
        quantity.decode(values.at(quantity_fired));
        std::cout << "fire " << quantity.get();
        print_entity_type(values.at(munition_type));
        std::cout << "\nfire-time " << tag_time(tag) << std::endl;
        fired = true;
    }

    std::unique_ptr<RTIambassador> rti;
    ObjectClassHandle aircraft = rti->getObjectClassHandle(AIRCRAFT + L".NETN_Aircraft");
    AttributeHandle type = rti->getAttributeHandle(aircraft, L"EntityType");
    AttributeHandle spatial = rti->getAttributeHandle(aircraft, L"Spatial");
    AttributeHandle callsign = rti->getAttributeHandle(aircraft, L"Callsign");
    InteractionClassHandle fire = rti->getInteractionClassHandle(L"HLAinteractionRoot.WeaponFire");
    InteractionClassHandle detonation = rti->getInteractionClassHandle(L"HLAinteractionRoot.MunitionDetonation");
    ParameterHandle quantity_fired = rti->getParameterHandle(fire, L"QuantityFired");
    ParameterHandle munition_type = rti->getParameterHandle(fire, L"MunitionType");

    ObjectInstanceHandle discovered;
    bool asked = false, fired = false;
    HLAinteger16BE quantity;
};

int main(int, char **arguments) try {
    Peer(arguments).run();
} catch (const Exception &exception) {
    std::wcerr << exception.what() << std::endl;
    return EXIT_FAILURE;
}
