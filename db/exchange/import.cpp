#include "db/exchange/import.h"

#include <algorithm>

#include "db/database.h"
#include "db/exchange/readers.h"

namespace bellwether {

ImportReport importGames(GameLog& log, std::istream& file, const std::function<void(std::uint64_t)>& progress,
                         const PictureTest& isTooLarge) {
    TextInput input(file);
    const GameReader readGames = readerFor(input);
    Transaction whole(log.database(), Transaction::Mode::write);
    ImportReport report;
    const auto storeGame = [&](const GameRecord& game) {
        const Stored stored = log.store(game);
        switch (stored.outcome) {
            case Stored::Outcome::added:
                ++report.added;
                break;
            case Stored::Outcome::completed:
                ++report.completed;
                break;
            case Stored::Outcome::known:
                ++report.known;
                break;
            case Stored::Outcome::otherwiseNamed:
                report.firstOtherwiseNamed =
                    report.otherwiseNamed++ == 0 ? stored.id : report.firstOtherwiseNamed;
                break;
            case Stored::Outcome::differs:
                report.firstDiffering = report.differing++ == 0 ? stored.id : report.firstDiffering;
        }
        if (progress) {
            progress(input.bytesRead());
        }
    };
    const auto remark = [&](const ImportRemark& one) {
        constexpr std::size_t mostRemarks = 20;
        if (report.remarks.size() < mostRemarks &&
            std::ranges::count(report.remarks, one.culprit, &ImportRemark::culprit) == 0) {
            report.remarks.push_back(one);
        }
    };
    readGames(input,
              {storeGame, [&](const DrillProgress& drill) { mergeProgress(log, drill); }, isTooLarge, remark,
               [&](const std::string& name) {
                   log.listPlayers({&name, 1});
               },
               [&](const TournamentRecord& record, std::size_t line) {
                   if (!storeTournament(log, record)) {
                       remark({ImportRemark::Kind::otherTournament, line, record.name});
                   }
               }});
    whole.commit();
    return report;
}

}  // namespace bellwether
