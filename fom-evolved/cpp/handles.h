// Numbers for the RTI's handles, which are opaque objects.
#pragma once

#include <map>
#include <mutex>
#include <unordered_map>
#include <vector>

#include "convert.h"

namespace fom {

// The low 32 bits of a number are a place in a list, counted from 1. The bits above count the handles that had that place
// before, so a stale number finds nothing. `Unknown` is thrown for a number that stands for no handle.
// An RTI may make callbacks on threads of its own, hence the lock.
template <class Handle, class Unknown, class Number = uint32_t> class Table {
public:
    Number add(const Handle &handle) {
        Lock lock(mutex);
        Number &number = numbers[handle];
        if (number == 0) number = give_place(handle);
        return number;
    }

    // Zero if the handle has no number.
    Number find(const Handle &handle) {
        Lock lock(mutex);
        auto found = numbers.find(handle);
        return found == numbers.end() ? 0 : found->second;
    }

    void forget(Number number) {
        Lock lock(mutex);
        if (!is_current(number)) return;
        Place &place = places[position(number)];
        numbers.erase(place.handle);
        place.number = 0;
        vacant.push_back(number + (Number{1} << 32));
    }

    Handle operator[](Number number) {
        Lock lock(mutex);
        if (!is_current(number)) throw Unknown(L"nothing has the handle " + std::to_wstring(number));
        return places[position(number)].handle;
    }

private:
    using Lock = std::lock_guard<std::mutex>;

    struct Place {
        Number number;
        Handle handle;
    };

    static uint32_t position(Number number) { return static_cast<uint32_t>(number) - 1; }

    bool is_current(Number number) const {
        return position(number) < places.size() && places[position(number)].number == number;
    }

    Number give_place(const Handle &handle) {
        if (vacant.empty()) {
            places.push_back({static_cast<Number>(places.size() + 1), handle});
            return places.back().number;
        }
        Number number = vacant.back();
        places[position(number)] = {number, handle};
        vacant.pop_back();
        return number;
    }

#ifdef FOM_QUIRK_NoHandleHash
    std::map<Handle, Number> numbers;
#else
    struct Hash {
        size_t operator()(const Handle &handle) const { return handle.hash(); }
    };
    std::unordered_map<Handle, Number, Hash> numbers;
#endif
    std::vector<Place> places;
    // The next number for each place that is free.
    std::vector<Number> vacant;
    std::mutex mutex;
};

struct Handles {
    Table<hla::ObjectClassHandle, hla::ObjectClassNotDefined> object_classes;
    Table<hla::AttributeHandle, hla::AttributeNotDefined> attributes;
    Table<hla::InteractionClassHandle, hla::InteractionClassNotDefined> interaction_classes;
    Table<hla::ParameterHandle, hla::InteractionParameterNotDefined> parameters;
    Table<hla::ObjectInstanceHandle, hla::ObjectInstanceNotKnown, uint64_t> objects;
    Table<hla::FederateHandle, hla::InvalidFederateHandle> federates;
};

} // namespace fom
