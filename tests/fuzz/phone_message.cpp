// A phone's message is refused, or holds a picture within the limits, which the reception can date.
#include "tests/fuzz/fuzz_target.h"
#include "ui/devices/phone/reception.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace bellwether;
    const std::string_view bytes = fuzz::textOf(data, size);
    const auto parsed = phone::parseMessage(bytes);
    const auto* frame = std::get_if<phone::FrameMessage>(&parsed);
    fuzz::require(!phone::parseNote(bytes) || frame == nullptr, "a note is no picture");
    phone::Reception reception;
    const phone::Clock::time_point now(std::chrono::hours(1));
    fuzz::require((reception.receive(bytes, now).verdict == phone::Verdict::taken) == (frame != nullptr),
                  "the first good frame, and nothing else, is taken");
    if (frame != nullptr) {
        fuzz::require(frame->width > 0 && frame->height > 0 &&
                          std::int64_t{frame->width} * frame->height <= phone::mostPixels,
                      "a picture's size is within the limit");
        fuzz::require(bytes.ends_with(frame->jpeg) && frame->jpeg.ends_with("\xFF\xD9"),
                      "a picture is whole");
        fuzz::require(reception.pictureAfter(0)->time == now, "the first picture is dated by its arrival");
    }
    return 0;
}
