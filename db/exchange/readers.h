// One reader for each format that can be imported. Each hands over a game as soon as it is read and checked,
// and throws `ImportError` at the first fault.
#pragma once

#include <functional>

#include "db/exchange/import.h"
#include "db/exchange/text_input.h"
#include "db/lessons.h"
#include "db/record.h"
#include "db/tournaments.h"

namespace bellwether {

struct ImportSink {
    std::function<void(const GameRecord&)> game;
    std::function<void(const DrillProgress&)> drill;
    PictureTest isTooLarge{};
    std::function<void(const ImportRemark&)> remark = [](const ImportRemark& /*remark*/) {};
    std::function<void(const std::string&)> player = [](const std::string& /*name*/) {};
    std::function<void(const TournamentRecord&, std::size_t line)> tournament =
        [](const TournamentRecord& /*record*/, std::size_t /*line*/) {};
};

void readJsonGames(TextInput& input, const ImportSink& sink);
void readTextGames(TextInput& input, const ImportSink& sink);

using GameReader = void (*)(TextInput&, const ImportSink&);
/// The one of these that the text's beginning calls for. It sets the input's limits to suit.
[[nodiscard]] GameReader readerFor(TextInput& input);

}  // namespace bellwether
