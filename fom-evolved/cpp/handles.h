// Numbers for the RTI's handles, which are opaque objects.
#pragma once

#include <map>
#include <mutex>
#include <unordered_map>

#include "convert.h"

namespace fom {

// Counts from 1, and gives no number twice. `Unknown` is thrown for a number that stands for no handle.
// An RTI may make callbacks on threads of its own, hence the lock.
template <class Handle, class Unknown, class Number = uint32_t> class Table {
public:
    Number add(const Handle &handle) {
        Lock lock(mutex);
        Number &number = numbers[handle];
        if (number == 0) handles.emplace(number = ++last, handle);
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
        auto found = handles.find(number);
        if (found == handles.end()) return;
        numbers.erase(found->second);
        handles.erase(found);
    }

    Handle operator[](Number number) {
        Lock lock(mutex);
        auto found = handles.find(number);
        if (found == handles.end()) throw Unknown(L"nothing has the handle " + std::to_wstring(number));
        return found->second;
    }

private:
    using Lock = std::lock_guard<std::mutex>;

#ifdef FOM_QUIRK_NoHandleHash
    std::map<Handle, Number> numbers;
#else
    struct Hash {
        size_t operator()(const Handle &handle) const { return handle.hash(); }
    };
    std::unordered_map<Handle, Number, Hash> numbers;
#endif
    std::unordered_map<Number, Handle> handles;
    Number last = 0;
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
