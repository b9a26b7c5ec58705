// Texts, bytes and times, between the bridge's forms and the RTI's.
#pragma once

#include <algorithm>
#include <codecvt>
#include <locale>
#include <string>

#include <RTI/RTI1516.h>
#ifdef FOM_QUIRK_OwnTime
#include <RTI/RTI1516fedTime.h>
#else
#include <RTI/time/HLAfloat64Interval.h>
#include <RTI/time/HLAfloat64Time.h>
#include <RTI/time/HLAinteger64Interval.h>
#include <RTI/time/HLAinteger64Time.h>
#endif

#include "fom-evolved/src/bridge.rs.h"

namespace fom {

namespace hla = rti1516e;

using Utf8 = std::wstring_convert<std::codecvt_utf8<wchar_t>>;

inline std::wstring wide(rust::Str text) {
#ifdef FOM_QUIRK_TakesBytes
    return {text.begin(), text.end()};
#else
    return Utf8().from_bytes(text.begin(), text.end());
#endif
}

inline std::string narrow(std::wstring text) {
#ifdef FOM_QUIRK_GivesBytes
    return {text.begin(), text.end()};
#else
    std::replace_if(text.begin(), text.end(), [](uint32_t code) { return code > 0x10FFFF; }, L'\uFFFD');
    return Utf8("?").to_bytes(text);
#endif
}

// Rust's slices are never null, even when empty, which some RTIs depend on.
inline hla::VariableLengthData data(Bytes bytes) { return {bytes.data(), bytes.size()}; }

#ifdef FOM_QUIRK_OwnTime

inline Stamp stamp(const hla::LogicalTime &time) {
    auto own = dynamic_cast<const RTI1516fedTime *>(&time);
    return own ? Stamp{Clock::Float, own->getFedTime(), 0} : Stamp{};
}

inline double only_float(Stamp time) {
    if (time.clock != Clock::Float) throw hla::InvalidLogicalTime(L"the time of this RTI is a float");
    return time.float64;
}

template <class Use> void with_time(Stamp time, Use use) { use(RTI1516fedTime(only_float(time))); }

template <class Use> void with_interval(Stamp length, Use use) { use(RTI1516fedTimeInterval(only_float(length))); }

inline std::wstring time_name_of(hla::RTIambassador &) { return L"HLAfloat64Time"; }

#else

inline Stamp stamp(const hla::LogicalTime &time) {
    if (auto known = dynamic_cast<const hla::HLAfloat64Time *>(&time)) return {Clock::Float, known->getTime(), 0};
    if (auto known = dynamic_cast<const hla::HLAinteger64Time *>(&time)) return {Clock::Integer, 0, known->getTime()};
    return {};
}

template <class Use> void with_time(Stamp time, Use use) {
    if (time.clock == Clock::Float) use(hla::HLAfloat64Time(time.float64));
    else use(hla::HLAinteger64Time(time.integer64));
}

template <class Use> void with_interval(Stamp length, Use use) {
    if (length.clock == Clock::Float) use(hla::HLAfloat64Interval(length.float64));
    else use(hla::HLAinteger64Interval(length.integer64));
}

inline std::wstring time_name_of(hla::RTIambassador &rti) {
    // The standard has the RTI's library call this function in the time library, which it need not be linked with.
    // Unless the program names the function too, the linker leaves the time library out.
    volatile auto keep_linked = &hla::LogicalTimeFactoryFactory::makeLogicalTimeFactory;
    (void)keep_linked;
    // Not every factory goes by the name of its times.
    return rti.getTimeFactory()->makeInitial()->implementationName();
}

#endif

// Calls `use` with the time if there is one, and else with nothing.
template <class Use> void with_any_time(Stamp time, Use use) {
    if (time.clock == Clock::None) use();
    else with_time(time, use);
}

} // namespace fom
