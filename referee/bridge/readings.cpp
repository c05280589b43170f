#include "referee/bridge/readings.h"

#include <algorithm>

namespace bellwether::bridge {

namespace {

std::vector<int> herdOf(int side, int sleeping) {
    std::vector<int> kinds(sheepPerSide, 2 * side);
    std::fill(kinds.end() - sleeping, kinds.end(), 2 * side + 1);
    return kinds;
}

void addWithHidden(const Arrangement& shown, std::array<int, 2> hidden, std::vector<Arrangement>& all) {
    const int side = hidden[0] > 0 ? 0 : 1;
    if (hidden.at(side)-- == 0) {
        all.push_back(shown);
        return;
    }
    for (std::size_t field = 1; field + 1 < shown.size(); ++field) {
        for (int status = 0; status < 2 && !shown[field].empty(); ++status) {
            Arrangement more = shown;
            more[field].insert(more[field].begin(), 2 * side + status);
            addWithHidden(more, hidden, all);
        }
    }
}

}  // namespace

std::vector<Arrangement> startsOn(std::span<const FieldEvidence> fields, const WeighingSettings& settings) {
    Misfit onBridge = 0;
    for (const FieldEvidence& space : fields.subspan(1, fields.size() - 2)) {
        onBridge += space.fit({}).misfit;
    }
    std::vector<std::pair<Misfit, Arrangement>> found;
    constexpr int tosses = sheepPerSide + 1;
    for (int toss = 0; toss < 2 * tosses * tosses && onBridge < settings.fits &&
                       fields.front().pieces().size() >= sheepPerSide;
         ++toss) {
        const int first = toss / tosses / tosses;
        Arrangement start(fields.size());
        start.front() = herdOf(first, toss % tosses);
        start.back() = herdOf(1 - first, toss / tosses % tosses);
        found.emplace_back(
            onBridge + fields.front().fit(start.front()).misfit + fields.back().fit(start.back()).misfit,
            std::move(start));
    }
    std::ranges::sort(found);
    std::vector<Arrangement> starts;
    for (auto& [misfit, start] : found) {
        if (found.front().first < settings.fits && misfit < found.front().first + settings.beamWidth) {
            starts.push_back(std::move(start));
        }
    }
    return starts;
}

std::vector<Arrangement> arrangementsOn(std::span<const FieldEvidence> fields,
                                        const WeighingSettings& settings) {
    Arrangement shown(fields.size());
    std::vector<std::pair<std::size_t, std::size_t>> doubtful;
    std::array hidden{sheepPerSide, sheepPerSide};
    for (std::size_t field = 0; field < fields.size(); ++field) {
        for (const PieceSighting& piece : fields[field].pieces()) {
            const auto kind = static_cast<int>(std::ranges::min_element(piece.as) - piece.as.begin());
            if (piece.asNothing >= settings.behindSomething) {
                if (piece.as.at(kind ^ 1) < settings.fits) {
                    doubtful.emplace_back(field, shown[field].size());
                }
                shown[field].push_back(kind);
                --hidden.at(kind / 2);
            }
        }
    }
    std::vector<Arrangement> all;
    if (hidden[0] < 0 || hidden[1] < 0 || hidden[0] + hidden[1] > 2) {
        return all;
    }
    addWithHidden(shown, hidden, all);
    for (const auto& [field, level] : doubtful) {
        shown[field][level] ^= 1;
        addWithHidden(shown, hidden, all);
        shown[field][level] ^= 1;
    }
    return all;
}

}  // namespace bellwether::bridge
