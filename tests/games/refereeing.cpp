#include "tests/games/refereeing.h"

#include <algorithm>
#include <sstream>

#include "referee/catalogue.h"
#include "referee/follower/follower.h"
#include "vision/checkerboard/sets_in_use.h"
#include "vision/simulation/table_film.h"

namespace bellwether::scripted {
namespace {

std::string joined(const std::vector<std::string>& words) {
    std::string text;
    for (const std::string& word : words) {
        text += ' ' + word;
    }
    return text;
}

bool isRuling(const Event& event) {
    return event.as<NoticeEvent>() == nullptr && event.as<QuestionEvent>() == nullptr &&
           event.as<CorrectionEvent>() == nullptr;
}

/// The index pairs of a longest common subsequence.
std::vector<std::pair<std::size_t, std::size_t>> matches(const std::vector<Deserved>& deserved,
                                                         const Events& said) {
    std::vector longest(deserved.size() + 1, std::vector<int>(said.size() + 1));
    const auto same = [&](std::size_t one, std::size_t other) {
        return gist(deserved[one].event) == gist(said[other]);
    };
    for (std::size_t one = deserved.size(); one-- > 0;) {
        for (std::size_t other = said.size(); other-- > 0;) {
            longest[one][other] = same(one, other)
                                      ? longest[one + 1][other + 1] + 1
                                      : std::max(longest[one + 1][other], longest[one][other + 1]);
        }
    }
    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    for (std::size_t one = 0, other = 0; one < deserved.size() && other < said.size();) {
        if (same(one, other)) {
            pairs.emplace_back(one++, other++);
        } else if (longest[one + 1][other] >= longest[one][other + 1]) {
            ++one;
        } else {
            ++other;
        }
    }
    return pairs;
}

/// The foul that is on the board at that time.
const ViolationEvent* foulAt(const std::vector<Deserved>& deserved, Seconds time) {
    for (std::size_t index = 0; index + 1 < deserved.size(); ++index) {
        const auto* foul = deserved[index].event.as<ViolationEvent>();
        if (foul != nullptr && deserved[index].earliest <= time && time < deserved[index + 1].earliest) {
            return foul;
        }
    }
    return nullptr;
}

bool blamesOnlyOffenders(const ViolationEvent& said, const ViolationEvent* real) {
    return real != nullptr && std::ranges::all_of(said.offenders, [&](const std::string& side) {
               return std::ranges::count(real->offenders, side) > 0;
           });
}

}  // namespace

Tally& Tally::operator+=(const Tally& other) {
    for (int Tally::*count :
         {&Tally::moves, &Tally::fouls, &Tally::rulings, &Tally::right, &Tally::invented,
          &Tally::falseAccusations, &Tally::foulsPassed, &Tally::early, &Tally::questions}) {
        this->*count += other.*count;
    }
    moveDelays.insert(moveDelays.end(), other.moveDelays.begin(), other.moveDelays.end());
    foulDelays.insert(foulDelays.end(), other.foulDelays.begin(), other.foulDelays.end());
    return *this;
}

Events referee(const ScriptedGame& game, double framesPerSecond, const FrameHook& hook) {
    Referee referee(*makeGame("wolf"));
    Follower follower(referee.game());
    const auto watcher = makeWatcherOfSets(SetsInUse::oneAndFour);
    const auto film = simulation::filmOf(game.play(), game.length(), framesPerSecond);
    for (Frame frame; film->read(frame);) {
        const Observation& seen = watcher->observe(frame);
        referee.accept(follower.follow(seen.sighting, referee));
        if (const auto question = referee.openQuestion()) {
            static_cast<void>(referee.correct(Answer{game.answer(*question, frame.time)}));
        }
        if (hook) {
            hook(frame, seen);
        }
    }
    return referee.takeEvents();
}

Tally tally(const ScriptedGame& game, const Events& said) {
    const std::vector<Deserved>& deserved = game.deserved();
    Tally result;
    result.rulings = static_cast<int>(deserved.size());
    for (const Deserved& one : deserved) {
        result.moves += one.event.as<MoveEvent>() != nullptr ? 1 : 0;
        result.fouls += one.event.as<ViolationEvent>() != nullptr ? 1 : 0;
    }
    Events rulings;
    for (const Event& event : said) {
        if (event.as<QuestionEvent>() != nullptr) {
            ++result.questions;
            result.firstTrouble = std::min(result.firstTrouble, event.time);
        }
        if (isRuling(event)) {
            rulings.push_back(event);
        }
    }
    std::vector<bool> right(rulings.size());
    for (const auto& [real, given] : matches(deserved, rulings)) {
        const Event& event = rulings[given];
        right[given] = true;
        ++result.right;
        result.early += event.time < deserved[real].earliest ? 1 : 0;
        if (event.as<MoveEvent>() != nullptr) {
            result.moveDelays.push_back(event.time - deserved[real].clear);
        } else if (event.as<ViolationEvent>() != nullptr) {
            result.foulDelays.push_back(event.time - deserved[real].clear);
        }
    }
    for (std::size_t index = 0; index < deserved.size(); ++index) {
        if (index >= rulings.size() || gist(rulings[index]) != gist(deserved[index].event) ||
            rulings[index].time < deserved[index].earliest) {
            result.firstTrouble = std::min(result.firstTrouble, deserved[index].clear);
            break;
        }
    }
    result.invented = static_cast<int>(rulings.size()) - result.right;
    for (std::size_t index = 0; index < rulings.size(); ++index) {
        const ViolationEvent* real = foulAt(deserved, rulings[index].time);
        if (const auto* foul = rulings[index].as<ViolationEvent>()) {
            result.falseAccusations += blamesOnlyOffenders(*foul, real) ? 0 : 1;
        } else if (rulings[index].as<MoveEvent>() != nullptr && real != nullptr && !right[index]) {
            ++result.foulsPassed;
        }
    }
    return result;
}

std::string gist(const Event& event) {
    if (const auto* start = event.as<StartEvent>()) {
        return "start " + start->position;
    }
    if (const auto* move = event.as<MoveEvent>()) {
        return "move " + move->from + '-' + move->to + ' ' + move->position;
    }
    if (const auto* foul = event.as<ViolationEvent>()) {
        return "violation" + joined(foul->offenders) + joined(foul->kinds) +
               joined({foul->restore, foul->next});
    }
    if (const auto* restored = event.as<RestoredEvent>()) {
        return "restored " + restored->next;
    }
    if (const auto* end = event.as<EndEvent>()) {
        return "end " + end->reason;
    }
    if (const auto* question = event.as<QuestionEvent>()) {
        return "question " + std::to_string(static_cast<int>(question->kind)) + ' ' + question->position;
    }
    if (const auto* notice = event.as<NoticeEvent>()) {
        return "notice " + std::to_string(static_cast<int>(notice->kind)) + joined(notice->places);
    }
    if (const auto* correction = event.as<CorrectionEvent>()) {
        return "correction " + std::to_string(static_cast<int>(correction->kind)) +
               joined({correction->position, correction->next});
    }
    return "advice";
}

std::string transcript(const ScriptedGame& game, const Events& said, Unrest span) {
    std::vector<std::string> lines;
    std::istringstream story(game.story());
    for (std::string line; std::getline(story, line);) {
        lines.push_back(line);
    }
    for (const Deserved& one : game.deserved()) {
        lines.push_back(cv::format("%6.1f    deserved: ", one.clear.count()) + gist(one.event));
    }
    for (const Event& event : said) {
        lines.push_back(cv::format("%6.1f        said: ", event.time.count()) + gist(event));
    }
    std::ranges::stable_sort(lines, {}, [](const std::string& line) { return std::stod(line); });
    std::string text;
    for (const std::string& line : lines) {
        const Seconds time(std::stod(line));
        text += span.began <= time && time <= span.ended ? line + '\n' : "";
    }
    return text;
}

}  // namespace bellwether::scripted
