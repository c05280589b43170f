#include "ui/cli/phone_console.h"

#include <QJsonObject>

#include "ui/base/platform.h"
#include "ui/base/text.h"
#include "ui/cli/console.h"
#include "ui/devices/phone/qr_code.h"
#include "ui/devices/phone/source.h"

namespace bellwether {
namespace {

void printNotice(QJsonObject notice, const QString& text, Seconds time, bool json) {
    notice["t"] = static_cast<double>(qRound64(time.count() * 1000)) / 1000;
    notice["event"] = "notice";
    notice["text"] = text;
    json ? console::printJson(notice) : console::print(text);
}

}  // namespace

std::unique_ptr<PhoneConsole> PhoneConsole::openIfNamed(const Options& options) {
    return options.subject == phone::sourceName || options.screen ? std::make_unique<PhoneConsole>(options)
                                                                  : nullptr;
}

PhoneConsole::PhoneConsole(const Options& options)
    : json_(options.json),
      isCamera_(options.subject == phone::sourceName),
      wantsScreen_(options.screen),
      link_(std::make_shared<phone::Link>(phone::LinkOptions{
          .endpoint = phone::parseEndpoint(qt(options.view.listen)), .takesPictures = isCamera_})) {
    link_->mayCorrect = options.phoneCorrects;
}

void PhoneConsole::offerScreen() {
    if (!wantsScreen_ || link_->audience().hasScreen()) {
        return;
    }
    if (const QString url = link_->screenUrl(); std::exchange(screenUrlShown_, url) != url) {
        console::remark(phone::qrCodeInLetters(url, stderrIsTerminal()));
        printNotice({{"kind", "pair-screen"}, {"url", url}},
                    Text::tr("For a screen at the table, scan this code or open %1. It works once.").arg(url),
                    {}, json_);
    }
}

std::unique_ptr<FrameSource> PhoneConsole::pictures(const StopFlag& stop, const Upkeep& upkeep) {
    Upkeep attended = upkeep;
    attended.attend = [this, others = upkeep.attend](const std::optional<SourceError>& trouble) {
        attend();
        others(trouble);
    };
    return phone::picturesFrom(link_, stop, attended);
}

std::unique_ptr<FrameSource> PhoneConsole::picturesWithKeyboard(const StopFlag& stop) {
    return pictures(stop,
                    {[this, keyboard = TypedInput()](const std::optional<SourceError>& /*trouble*/) mutable {
                        for (const std::string& line : keyboard.takeLines()) {
                            obey(line);
                        }
                    }});
}

/// The code is printed only now, when nothing else can refuse the command any more.
void PhoneConsole::attend() {
    if (!std::exchange(codeShown_, true)) {
        console::remark(phone::qrCodeInLetters(link_->url(), stderrIsTerminal()));
        printNotice({{"kind", "pair"}, {"url", link_->url()}},
                    Text::tr("Scan the code with a phone in the same network, or open %1 on it. Its browser "
                             "warns once of the certificate; go on to the page, and allow the camera.")
                        .arg(link_->url()),
                    {}, json_);
    }
    const auto newest = link_->reception().pictureAfter(0);
    if (!newest) {
        return;
    }
    firstPicture_ = firstPicture_.value_or(newest->time);
    const std::optional<phone::PhoneId> caller = link_->reception().caller();
    if (std::exchange(askedAbout_, caller) != caller && caller) {
        const int number = phone::callNumberOf(*caller);
        printNotice(
            {{"kind", "second-phone"}, {"number", number}},
            Text::tr("Another phone, which shows the number %1, wants to be the camera. Type \"allow\" "
                     "or \"deny\".")
                .arg(number),
            newest->time - *firstPicture_, json_);
    }
}

bool PhoneConsole::obey(const std::string& line) {
    const QString word = qt(line).trimmed().toLower();
    const bool allowed = word == "allow" || word == Text::tr("allow");
    if (!allowed && word != "deny" && word != Text::tr("deny")) {
        return false;
    }
    if (askedAbout_) {
        link_->reception().answer(*std::exchange(askedAbout_, std::nullopt), allowed);
        console::remark(allowed ? Text::tr("The other phone is the camera now.")
                                : Text::tr("The other phone was turned away."));
    } else {
        console::remark(Text::tr("No other phone is asking."));
    }
    return true;
}

}  // namespace bellwether
