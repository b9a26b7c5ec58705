// The benchmark's C++ federates, which build their records once and use them for every update.
//
// Arguments: designator, federation, `publish` or `subscribe`, number of aircraft. The publisher flies one frame for
// each line of its input. The subscriber prints a line when it is ready, and one for each frame that has arrived.
#include <chrono>
#include <cmath>
#include <iostream>
#include <unordered_map>

#include "rpr.h"

AttributeHandleSet declared(RTIambassador &rti, ObjectClassHandle aircraft) {
    AttributeHandleSet all;
    for (auto name : {L"EntityType", L"EntityIdentifier", L"AlternateEntityType", L"Spatial"}) {
        all.insert(rti.getAttributeHandle(aircraft, name));
    }
    return all;
}

void publish(char **arguments, size_t count) {
    NullFederateAmbassador federate;
    auto rti = join(federate, arguments);
    auto aircraft = rti->getObjectClassHandle(AIRCRAFT);
    auto spatial = rti->getAttributeHandle(aircraft, L"Spatial");
    rti->publishObjectClassAttributes(aircraft, declared(*rti, aircraft));
    std::vector<std::pair<ObjectInstanceHandle, Motion>> fleet;
    while (fleet.size() < count) fleet.push_back({rti->registerObjectInstance(aircraft), {}});

    Spatial record;
    AttributeHandleValueMap values;
    auto &bytes = values[spatial];
    for (std::string line; std::getline(std::cin, line);) {
        std::chrono::duration<double> now = std::chrono::system_clock::now().time_since_epoch();
        auto tag = time_tag(std::fmod(now.count(), 3600));
        for (auto &jet : fleet) {
            jet.second.location[0] += 1;
            record.encode(jet.second, bytes);
            rti->updateAttributeValues(jet.first, values, tag);
        }
        while (rti->evokeCallback(0)) {}
    }
    rti->resignFederationExecution(DELETE_OBJECTS);
}

class Subscriber : NullFederateAmbassador {
public:
    void run(char **arguments, size_t count) {
        auto rti = join(*this, arguments);
        auto aircraft = rti->getObjectClassHandle(AIRCRAFT);
        spatial = rti->getAttributeHandle(aircraft, L"Spatial");
        rti->subscribeObjectClassAttributes(aircraft, declared(*rti, aircraft));
        std::cout << std::endl;
        for (size_t frames = 0; !over;) {
            if (rti->evokeCallback(1)) rti->evokeMultipleCallbacks(0, 0.1);
            for (; frames < updates / count; ++frames) std::cout << std::endl;
        }
        rti->resignFederationExecution(NO_ACTION);
    }

private:
    void discoverObjectInstance(ObjectInstanceHandle object, ObjectClassHandle, const std::wstring &) noexcept override {
        fleet[object];
    }

    void reflectAttributeValues(ObjectInstanceHandle object, const AttributeHandleValueMap &values,
                                const VariableLengthData &, OrderType, TransportationType,
                                SupplementalReflectInfo) noexcept override {
        record.decode(values.at(spatial), fleet.at(object));
        ++updates;
    }

    void removeObjectInstance(ObjectInstanceHandle, const VariableLengthData &, OrderType,
                              SupplementalRemoveInfo) noexcept override {
        over = true;
    }

    struct Hash {
        size_t operator()(const ObjectInstanceHandle &object) const { return object.hash(); }
    };
    std::unordered_map<ObjectInstanceHandle, Motion, Hash> fleet;
    AttributeHandle spatial;
    Spatial record;
    size_t updates = 0;
    bool over = false;
};

int main(int, char **arguments) try {
    size_t count = std::stoul(arguments[4]);
    if (arguments[3] == std::string("publish")) publish(arguments, count);
    else Subscriber().run(arguments, count);
} catch (const Exception &exception) {
    std::wcerr << exception.what() << std::endl;
    return 1;
}
