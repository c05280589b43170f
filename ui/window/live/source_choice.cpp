#include "ui/window/live/source_choice.h"

#include <QRegularExpression>

#include "ui/base/text.h"
#include "ui/devices/cameras/app_stream.h"
#include "ui/devices/cameras/open_source.h"
#include "ui/devices/phone/link.h"
#include "ui/devices/phone/source.h"
#include "ui/table/games/game_kit.h"
#include "vision/sources/network_stream.h"
#include "vision/sources/paced_source.h"

namespace bellwether {

bool mayHoldPassword(const std::string& name) {
    static const QRegularExpression plain(R"(^(\w+://)?([\w.-]+|\[[0-9a-fA-F:]+\])(:\d+)?(/[a-z.]{0,12})?$)");
    return (isAddress(name) || isBareAddress(name)) && !plain.match(qt(name)).hasMatch();
}

SourceChoice namedSource(SourceChoice::Kind kind, const std::string& name, const QString& title) {
    return {kind, name, title.isEmpty() ? qt(shownName(name)) : title,
            [name](const StopFlag& stop, const Upkeep& upkeep) {
                return openSource(name, Pace::realTime, stop, upkeep);
            }};
}

SourceChoice phoneSource(const std::shared_ptr<phone::Link>& link) {
    return {SourceChoice::Kind::live, std::string(phone::sourceName), Text::tr("Phone"),
            [link](const StopFlag& stop, const Upkeep& upkeep) {
                return phone::picturesFrom(link, stop, upkeep);
            },
            link};
}

SourceChoice demoSource(std::shared_ptr<const Game> game) {
    return {SourceChoice::Kind::demo,
            {},
            Text::tr("Demo"),
            [game = std::move(game)](const StopFlag& stop, const Upkeep& /*upkeep*/) {
                return atItsOwnPace(kitFor(*game).makeDemo(*game), stop);
            }};
}

std::string profileNameFor(const SourceChoice& source, std::string_view game, int table) {
    constexpr qsizetype longest = 60;
    static const QRegularExpression noLetters(R"([^\p{L}\p{N}]+)");
    const QString phone = qt(source.name) + (table == 1 ? QString() : ' ' + QString::number(table));
    const QString title = source.phone ? phone : source.title;  // The same in every language.
    const QString camera = title.toLower().split(noLetters, Qt::SkipEmptyParts).join('-').left(longest);
    return (camera.isEmpty() ? "camera" : camera.toStdString()).append("-").append(game);
}

}  // namespace bellwether
