// An update or an interaction in the RTI's form. One is mostly like the last, so what they share is kept.
#pragma once

#include <algorithm>
#include <vector>

#include "convert.h"

namespace fom {

template <class Map> class Outbox {
public:
    template <class Members> const Outbox &fill(Members &members, Values next, Bytes next_tag) {
        auto same_handle = [](const Value &value, const Slot &slot) { return value.handle == slot.handle; };
        if (!std::equal(next.data(), next.data() + next.size(), slots.begin(), slots.end(), same_handle)) {
            slots.clear();
            values.clear();
            for (auto &value : next) slots.push_back({value.handle, &values[members[value.handle]]});
        }
        for (size_t index = 0; index < slots.size(); ++index) {
            Bytes bytes = next[index].bytes;
            slots[index].bytes->setData(bytes.data(), bytes.size());
        }
        auto last_tag = static_cast<const uint8_t *>(tag.data());
        if (!std::equal(next_tag.data(), next_tag.data() + next_tag.size(), last_tag, last_tag + tag.size())) {
            tag = data(next_tag);
        }
        return *this;
    }

    Map values;
    hla::VariableLengthData tag = data({});

private:
    struct Slot {
        uint32_t handle;
        hla::VariableLengthData *bytes;
    };
    std::vector<Slot> slots;
};

} // namespace fom
