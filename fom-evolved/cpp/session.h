// What bridge.rs declares. The RTI's headers stay out of this one, which the generated code includes too.
#pragma once

#include <memory>
#include <string>

#include "rust/cxx.h"

namespace fom {

struct Member;
struct Notice;
struct Stamp;
struct Value;

using Bytes = rust::Slice<const uint8_t>;
using Files = rust::Slice<const rust::String>;
using Numbers = rust::Slice<const uint32_t>;
using Values = rust::Slice<const Value>;

class Session {
public:
    explicit Session(rust::Str designator);
    ~Session();

    void create_federation(rust::Str federation, Files files, rust::Str time);
    void destroy_federation(rust::Str federation);
    void join(rust::Str federation, rust::Str name, rust::Str kind, Files files);
    rust::String time_name();
    void resign();
    rust::String federate_name(uint32_t federate);

    uint32_t object_class(rust::Str path);
    uint32_t attribute(uint32_t owner, rust::Str name);
    uint32_t interaction_class(rust::Str path);
    uint32_t parameter(uint32_t owner, rust::Str name);
    void publish_attributes(uint32_t owner, Numbers attributes);
    void unpublish_attributes(uint32_t owner);
    void subscribe_attributes(uint32_t owner, Numbers attributes);
    void publish_interaction(uint32_t interaction);
    void subscribe_interaction(uint32_t interaction);

    void reserve_name(rust::Str name);
    void release_name(rust::Str name);
    uint64_t register_object(uint32_t object_class);
    uint64_t register_named_object(uint32_t object_class, rust::Str name);
    rust::String object_name(uint64_t object);
    void update(uint64_t object, Values values, Bytes tag, Stamp time);
    void request_update(uint64_t object, Numbers attributes);
    void delete_object(uint64_t object, Bytes tag, Stamp time);
    void send(uint32_t interaction, Values values, Bytes tag, Stamp time);

    void register_point(rust::Str label, Bytes tag);
    void achieve_point(rust::Str label);

    void enable_regulation(Stamp lookahead);
    void enable_constraint();
    void enable_asynchronous_delivery();
    void order_attributes_by_time(uint64_t object, Numbers attributes);
    void order_interaction_by_time(uint32_t interaction);
    void request_advance(Stamp time);
    void request_next_message(Stamp limit);

    void acquire(uint64_t object, Numbers attributes, Bytes tag);
    void divest(uint64_t object, Numbers attributes);
    rust::Vec<uint32_t> divest_if_wanted(uint64_t object, Numbers attributes);
    void deny_release(uint64_t object, Numbers attributes);
    void offer(uint64_t object, Numbers attributes, Bytes tag);
    void confirm_divestiture(uint64_t object, Numbers attributes, Bytes tag);

    bool evoke(double seconds, size_t limit);
    void collect() noexcept;
    rust::Slice<const Notice> notices() const noexcept;
    rust::Slice<const Member> members() const noexcept;
    Bytes bytes() const noexcept;

private:
    struct State;
    std::unique_ptr<State> self;
};

std::unique_ptr<Session> connect(rust::Str designator);

// The name and the text of the exception that is being handled, on a line each.
std::string describe_exception();

} // namespace fom

namespace rust {
namespace behavior {

// By itself cxx catches only `std::exception`, which the RTI's exceptions are not.
template <typename Try, typename Fail> static void trycatch(Try &&call, Fail &&fail) noexcept try {
    call();
} catch (...) {
    fail(fom::describe_exception());
}

} // namespace behavior
} // namespace rust
