// A profile is refused with a `Failure`, or can be scaled, saved and read again.
#include "tests/fuzz/fuzz_target.h"
#include "ui/base/failure.h"
#include "ui/storage/profile_json.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace bellwether;
    Profile profile;
    try {
        profile = profileFromJson(std::string(fuzz::textOf(data, size)), "fuzz");
    } catch (const Failure&) {
        return 0;
    }
    fuzz::require(scaledTo(profile, profile.picture * 2).has_value(),
                  "a profile fits a picture of its shape");
    const std::string saved = profileToJson(profile);
    fuzz::require(profileToJson(profileFromJson(saved, "fuzz")) == saved, "a saved profile reads as it was");
    return 0;
}
