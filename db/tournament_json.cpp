#include <nlohmann/json.hpp>

#include "db/identity.h"
#include "db/json_line.h"
#include "db/letters.h"
#include "db/replay.h"
#include "db/tournaments.h"

namespace bellwether {

namespace {

using Json = nlohmann::ordered_json;
using tournament::PlayerId;

constexpr double halvesPerPoint = tournament::perGame;

Json stepJson(const tournament::Arrival& arrival) {
    return {{"step", "arrival"}, {"name", arrival.name}};
}

Json stepJson(const tournament::Presence& presence) {
    return {{"step", "presence"}, {"player", presence.player}, {"present", presence.present}};
}

Json stepJson(const tournament::Round& round) {
    Json tables = Json::array();
    for (const tournament::Pairing& pairing : round.pairings) {
        tables.push_back(pairing.second ? Json::array({pairing.first, *pairing.second})
                                        : Json::array({pairing.first}));
    }
    return {{"step", "round"}, {"started", round.started}, {"tables", tables}};
}

Json stepJson(const tournament::EnteredResult& result) {
    return {{"step", "result"},
            {"round", result.round},
            {"table", result.table},
            {"points", result.points ? Json(*result.points / halvesPerPoint) : Json()}};
}

void require(bool sound) {
    if (!sound) {
        throw std::invalid_argument("no tournament");
    }
}

int smallNumber(double number) {
    require(number >= 0 && number <= UINT16_MAX && number == std::floor(number));
    return static_cast<int>(number);
}

int numberIn(const Json& json) {
    return smallNumber(json.get<double>());
}

std::string nameIn(const Json& json) {
    std::string name = tidyName(json.get<std::string>());
    require(!name.empty() && letterCount(name) <= longestName);
    return name;
}

tournament::Round roundIn(const Json& json) {
    const auto started = parseTime(json.at("started").get<std::string>());
    require(started.has_value());
    tournament::Round round{utcText(*started), {}};
    for (const Json& table : json.at("tables")) {
        round.pairings.push_back({static_cast<PlayerId>(numberIn(table.at(0)))});
        if (table.size() > 1) {
            round.pairings.back().second = static_cast<PlayerId>(numberIn(table.at(1)));
        }
    }
    return round;
}

tournament::Step stepIn(const Json& json) {
    const auto kind = json.at("step").get<std::string>();
    if (kind == "arrival") {
        return tournament::Arrival{nameIn(json.at("name"))};
    }
    if (kind == "presence") {
        return tournament::Presence{static_cast<PlayerId>(numberIn(json.at("player"))),
                                    json.at("present").get<bool>()};
    }
    if (kind == "round") {
        return roundIn(json);
    }
    require(kind == "result");
    const Json& points = json.at("points");
    return tournament::EnteredResult{
        numberIn(json.at("round")), numberIn(json.at("table")),
        points.is_null() ? std::nullopt : std::optional(smallNumber(points.get<double>() * halvesPerPoint))};
}

}  // namespace

std::string toJson(const TournamentRecord& record) {
    Json steps = Json::array();
    for (const tournament::Step& step : record.steps) {
        steps.push_back(std::visit([](const auto& one) { return stepJson(one); }, step));
    }
    const Json json{{"uuid", record.uuid},
                    {"name", record.name},
                    {"game", record.game},
                    {"rules", record.rules},
                    {"system", record.system == tournament::System::swiss ? "swiss" : "round-robin"},
                    {"rounds", record.plannedRounds},
                    {"steps", steps}};
    return oneLine(json);
}

std::optional<TournamentRecord> tournamentFromJson(std::string_view json) {
    try {
        const Json object = Json::parse(json);
        const auto system = object.at("system").get<std::string>();
        TournamentRecord record{
            object.at("uuid").get<std::string>(),
            nameIn(object.at("name")),
            object.at("game").get<std::string>(),
            object.at("rules").get<HouseRules>(),
            system == "swiss" ? tournament::System::swiss : tournament::System::roundRobin,
            numberIn(object.at("rounds"))};
        require(isUuid(record.uuid) && (system == "swiss" || system == "round-robin") &&
                gameOf({.game = record.game, .rules = record.rules}) != nullptr);
        tournament::Tournament trial;
        for (const Json& step : object.at("steps")) {
            require(trial.follow(record.steps.emplace_back(stepIn(step))));
        }
        return record;
    } catch (const Json::exception&) {
        return std::nullopt;
    } catch (const std::invalid_argument&) {
        return std::nullopt;
    }
}

}  // namespace bellwether
