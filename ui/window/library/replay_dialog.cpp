#include "ui/window/library/replay_dialog.h"

#include <QDialog>
#include <QLabel>
#include <QPushButton>

#include "ui/base/text.h"
#include "ui/window/later.h"
#include "ui/window/library/evidence_view.h"
#include "ui/window/look/widgets.h"
#include "ui/words/ruling.h"

namespace bellwether {

namespace {

class ReplayDialog final : public QDialog {
public:
    ReplayDialog(QWidget* parent, const std::filesystem::path& log, TableAccess& table, int foul,
                 const std::function<void()>& review)
        : QDialog(parent), log_(log, [this](const QString& failure) { ruling_->setText(failure); }) {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(Text::tr("Look at the foul"));
        resize(QSize(1000, 600).boundedTo(parent->window()->size()));
        evidence_->setSideBySide(true);
        auto* buttons = new QHBoxLayout;
        const auto add = [&](const QString& text, Icon icon, const std::function<void()>& deed) {
            QPushButton* button = makeButton(text, icon, [this, deed] {
                accept();
                deed();
            });
            button->setAutoDefault(false);
            buttons->addWidget(button);
            return button;
        };
        add(Text::tr("Back to the table"), Icon::back, [] {});
        add(Text::tr("Review this game"), Icon::search, review);
        buttons->addStretch();
        QPushButton* stands =
            add(Text::tr("The move stands"), Icon::tick, [&table] { table.correct(MoveStands{}); });
        QPushButton* again =
            add(Text::tr("Again, without penalty"), Icon::undo, [&table] { table.correct(PlayAgain{}); });
        setPageContent(this, {ruling_, {evidence_, 1}, buttons});

        // The players may go on meanwhile, and the buttons must not reach another foul.
        const auto follow = [&table, stands, again, moves = table.snapshot().moves,
                             moment = table.snapshot().moment] {
            const bool same = table.snapshot().moves == moves && table.snapshot().moment <= moment + 1 &&
                              (table.snapshot().moment == moment || table.snapshot().phase == Phase::playing);
            stands->setEnabled(same && table.snapshot().foulMayStand);
            again->setEnabled(same && table.snapshot().foulIsLatest);
        };
        repeat(this, std::chrono::milliseconds(100), follow);
        follow();
        log_.run([game = table.snapshot().game.value_or(GameId{})](
                     const GameLog& stored) { return stored.record(game); },
                 [this, foul](const std::optional<GameRecord>& game) {
                     if (game && foul <= std::ssize(game->events)) {
                         const wording::Ruling ruling =
                             wording::rulingOn(game->events[foul - 1].fact, game->summary.seating);
                         ruling_->setText(ruling.headline + ' ' + ruling.details);
                         evidence_->showPictures(game->pictures, foul, log_);
                     }
                 });
    }

private:
    QLabel* ruling_ = makeLabel({}, TextRole::large);
    EvidenceView* evidence_ = new EvidenceView([] {});

    BackgroundLog log_;
};

}  // namespace

void showReplay(QWidget* parent, const std::filesystem::path& log, TableAccess& table, int foul,
                const std::function<void()>& review) {
    (new ReplayDialog(parent, log, table, foul, review))->open();
}

}  // namespace bellwether
