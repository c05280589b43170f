#pragma once

#include <memory>
#include <optional>
#include <string>

#include "ui/cli/grammar.h"
#include "ui/devices/phone/face.h"
#include "ui/devices/phone/link.h"
#include "vision/sources/steady_source.h"

namespace bellwether {

/// The terminal's side of a phone: it prints the code, and asks before a second phone is let in. Its notices
/// pass by the table, so that the secret cannot reach the log.
class PhoneConsole {
public:
    /// Null unless the source is `phone`, or a screen is asked for. Throws `Failure`.
    [[nodiscard]] static std::unique_ptr<PhoneConsole> openIfNamed(const Options& options);
    explicit PhoneConsole(const Options& options);

    /// This object must outlive the source.
    [[nodiscard]] std::unique_ptr<FrameSource> pictures(const StopFlag& stop, const Upkeep& upkeep);
    /// The same, where nothing else reads what is typed.
    [[nodiscard]] std::unique_ptr<FrameSource> picturesWithKeyboard(const StopFlag& stop);
    /// False if the typed line is no answer to a second phone.
    bool obey(const std::string& line);
    [[nodiscard]] bool isCamera() const { return isCamera_; }
    [[nodiscard]] const std::shared_ptr<phone::Link>& link() const { return link_; }
    /// Prints the code for a screen, if one was asked for, and a new one after each that has been used.
    void offerScreen();

private:
    void attend();

    bool json_;
    bool isCamera_;
    bool wantsScreen_;
    QString screenUrlShown_;
    std::shared_ptr<phone::Link> link_;
    bool codeShown_ = false;
    std::optional<phone::PhoneId> askedAbout_;
    std::optional<phone::Clock::time_point> firstPicture_;
};

}  // namespace bellwether
