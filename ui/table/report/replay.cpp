#include "ui/table/report/replay.h"

#include <algorithm>
#include <tuple>

#include "db/json.h"
#include "referee/catalogue.h"
#include "ui/table/report/inputs.h"

namespace bellwether {
namespace {

std::shared_ptr<const Game> gameInReport(const Report& report) {
    const auto game = makeGame(report.game, report.rules);
    requireOfReport(static_cast<bool>(game));
    return *game;
}

Events withoutNotices(Events events) {
    std::erase_if(events, [](const Event& event) { return event.is<NoticeEvent>(); });
    return events;
}

/// A table that joins a game may repeat a notice, which shifts the numbers of all that follows.
std::string gistOf(Event event, Replay::Times times) {
    event.number = 0;
    event.time = times == Replay::Times::count ? event.time : Seconds(0);
    if (auto* correction = std::get_if<CorrectionEvent>(&event.fact)) {
        correction->cancels.clear();
    }
    return toJson(event);
}

}  // namespace

Replay::Replay(const Report& report, Table::Listener listener)
    : report_(report),
      table_(
          gameInReport(report), nullptr,
          [this, listener = std::move(listener)](const Event& event) {
              events_.push_back(event);
              if (listener) {
                  listener(event);
              }
          },
          report.weighing) {
    requireOfReport(table_.recall(report.before));
}

void Replay::run(const StandIn& standIn) {
    forEachInput(report_.inputs, [&](const TableInput& input) {
        if (const auto* sighting = std::get_if<Sighting>(&input)) {
            if (!standIn || !standIn(commonPart(*sighting))) {
                observe(*sighting);
            }
        } else if (const auto* correction = std::get_if<Correction>(&input)) {
            std::ignore = table_.correct(*correction);  // Refused ones are on record too.
        } else if (const auto* notice = std::get_if<NoticeEvent>(&input)) {
            table_.notify(*notice);
        } else if (std::holds_alternative<FreshLook>(input)) {
            table_.lookAfresh();
        } else {
            requireOfReport(table_.resume({.summary = {}, .events = report_.before}));
        }
    });
}

/// A follower trusts its watcher to show it the board of its own game; a file deserves no such trust.
void Replay::observe(const Sighting& sighting) {
    if (const auto* mat = std::get_if<BridgeSighting>(&sighting)) {
        const int fields = static_cast<int>(mat->fields.size());
        requireOfReport(fields > 0 && fields < Cell::limit && table_.has(Cell::at(fields - 1)) &&
                        !table_.has(Cell::at(fields)));
    }
    try {
        table_.observe(sighting);
    } catch (const std::bad_variant_access&) {
        throw ReportError();
    }
}

std::optional<Replay::Difference> Replay::difference(Times times) const {
    const Events reported = withoutNotices(report_.events);
    const Events replayed = withoutNotices(events_);
    const auto gist = [times](const Event& event) { return gistOf(event, times); };
    const auto [one, other] = std::ranges::mismatch(reported, replayed, {}, gist, gist);
    if (one == reported.end() && other == replayed.end()) {
        return std::nullopt;
    }
    return Difference{one == reported.end() ? std::nullopt : std::optional(*one),
                      other == replayed.end() ? std::nullopt : std::optional(*other)};
}

}  // namespace bellwether
