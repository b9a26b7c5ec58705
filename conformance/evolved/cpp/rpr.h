// What the C++ federates share: RPR's records, built from the RTI's encoding classes, and its time-stamp tag.
#pragma once

#include <cstdio>
#include <memory>
#include <string>
#include <vector>

#include <RTI/NullFederateAmbassador.h>
#include <RTI/RTI1516.h>
#include <RTI/encoding/BasicDataElements.h>
#include <RTI/encoding/HLAfixedRecord.h>

using namespace rti1516e;

const std::wstring AIRCRAFT = L"HLAobjectRoot.BaseEntity.PhysicalEntity.Platform.Aircraft";

template <class... Fields> HLAfixedRecord record(const Fields &...fields) {
    HLAfixedRecord all;
    for (const DataElement *field : std::vector<const DataElement *>{&fields...}) all.appendElement(*field);
    return all;
}

// The standard gives out a record's fields only as constants, though the record owns them.
template <class Field> Field &field(const HLAfixedRecord &record, size_t index) {
    return const_cast<Field &>(dynamic_cast<const Field &>(record.get(index)));
}

struct Motion {
    double location[3];
    bool frozen;
    // Orientation, velocity, acceleration and angular velocity.
    float vectors[12];
};

// `SpatialVariantStruct` with the algorithm `DRM_RVW`. A variant with one alternative is laid out as a record of the
// discriminant and that alternative, and not every RTI has a working `HLAvariantRecord`.
class Spatial {
public:
    Spatial() {
        auto &moving = field<HLAfixedRecord>(variant, 1);
        for (int i = 0; i < 3; ++i) location[i] = &field<HLAfloat64BE>(field<HLAfixedRecord>(moving, 0), i);
        frozen = &field<HLAoctet>(moving, 1);
        for (int i = 0; i < 12; ++i) vectors[i] = &field<HLAfloat32BE>(field<HLAfixedRecord>(moving, 2 + i / 3), i % 3);
    }
    Spatial(const Spatial &) = delete;

    void encode(const Motion &motion, VariableLengthData &bytes) {
        for (int i = 0; i < 3; ++i) location[i]->set(motion.location[i]);
        frozen->set(motion.frozen);
        for (int i = 0; i < 12; ++i) vectors[i]->set(motion.vectors[i]);
        variant.encode(bytes);
    }

    void decode(const VariableLengthData &bytes, Motion &motion) {
        variant.decode(bytes);
        for (int i = 0; i < 3; ++i) motion.location[i] = location[i]->get();
        motion.frozen = frozen->get();
        for (int i = 0; i < 12; ++i) motion.vectors[i] = vectors[i]->get();
    }

    int algorithm() const { return field<HLAoctet>(variant, 0).get(); }

private:
    template <class Float> static HLAfixedRecord triple() { return record(Float(), Float(), Float()); }

    HLAfixedRecord variant = record(HLAoctet(4), record(triple<HLAfloat64BE>(), HLAoctet(), triple<HLAfloat32BE>(),
                                                        triple<HLAfloat32BE>(), triple<HLAfloat32BE>(),
                                                        triple<HLAfloat32BE>()));
    HLAfloat64BE *location[3];
    HLAoctet *frozen;
    HLAfloat32BE *vectors[12];
};

// DIS counts the time past the hour in 31 bits. The bit below them says whether the clock is absolute.
const double UNITS_PER_SECOND = 2147483648.0 / 3600;

inline VariableLengthData time_tag(double past_the_hour) {
    char text[9];
    std::snprintf(text, sizeof text, "%08X", unsigned(past_the_hour * UNITS_PER_SECOND) << 1);
    return {text, sizeof text};
}

inline double tag_time(const VariableLengthData &tag) {
    if (tag.size() < 8) return -1;
    return (std::stoul(std::string(static_cast<const char *>(tag.data()), 8), nullptr, 16) >> 1) / UNITS_PER_SECOND;
}

inline std::wstring wide(const std::string &ascii) { return {ascii.begin(), ascii.end()}; }

// Joins a federation that exists. `arguments` are the program's: the RTI's designator, then the federation's name.
inline std::unique_ptr<RTIambassador> join(FederateAmbassador &federate, char **arguments) {
    std::unique_ptr<RTIambassador> rti(RTIambassadorFactory().createRTIambassador().release());
    rti->connect(federate, HLA_EVOKED, wide(arguments[1]));
    rti->joinFederationExecution(L"C++", wide(arguments[2]));
    return rti;
}
