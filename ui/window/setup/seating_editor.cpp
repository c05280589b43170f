#include "ui/window/setup/seating_editor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

#include "db/record.h"
#include "referee/coach/expertise.h"
#include "ui/base/text.h"
#include "ui/window/look/name_field.h"
#include "ui/window/look/widgets.h"
#include "ui/words/coach_words.h"
#include "ui/words/phrases.h"

namespace bellwether {
namespace {

constexpr int titleWidth = 62;
constexpr int choiceWidth = 230;
constexpr int nameWidth = 170;
constexpr const char* person = "";
constexpr const char* team = "team";

QLineEdit* makeNameField(const QString& id, const QString& whose) {
    auto* name = new QLineEdit;
    name->setObjectName("name of " + id);
    name->setPlaceholderText(Text::tr("Name (optional)"));
    makeNameFieldOf(name);
    name->setAccessibleName(whose);
    return name;
}

std::string nameIn(const QLineEdit* field) {
    return field->text().simplified().toStdString();
}

}  // namespace

class SeatingEditor::SideEditor : public QWidget {
public:
    SideEditor(const Game& game, Side side, const Seating& seating)
        : side_(game.sideName(side)), name_(makeNameField(qt(side_), title())) {
        who_->setObjectName("player of " + qt(side_));
        who_->setAccessibleName(title());
        who_->addItem(Text::tr("One person"), person);
        addMembers(teamPieces(game, side), seating);
        for (const Opponent& opponent : opponentsOf(game)) {
            if (opponent.plays(side)) {
                who_->addItem(Text::tr("Computer (%1)").arg(coaching::opponentTitle(opponent.name)),
                              qt(opponent.name));
                teamMate_ = opponent.name;
            }
        }
        who_->setMinimumWidth(choiceWidth);
        who_->setMaxVisibleItems(who_->count());

        QLabel* heading = makeLabel(title());
        heading->setWordWrap(false);
        heading->setMinimumWidth(titleWidth);
        grid_->addWidget(heading, 0, 0);
        grid_->addWidget(who_, 0, 1);
        grid_->addWidget(members_, 2, 0, 1, 3);
        placeName(false);

        const Seat* whole = seatOf(seating, side_);
        name_->setText(whole != nullptr ? qt(whole->name) : QString());
        const bool isTeam =
            std::ranges::any_of(seating, [&](const Seat& seat) { return seat.side == side_ && seat.piece; });
        const QString chosen = whole != nullptr ? qt(whole->computer) : person;
        who_->setCurrentIndex(std::max(0, who_->findData(isTeam ? team : chosen)));
        connect(who_, &QComboBox::currentIndexChanged, this, [this] { showChoice(); });
        showChoice();
    }

    [[nodiscard]] QString title() const { return wording::phrase(wording::Topic::side, side_); }

    void addSeatsTo(Seating& seating) const {
        if (choice() == team) {
            for (const Member& member : team_) {
                if (member.computer->isChecked()) {
                    seating.push_back({.side = side_, .piece = member.piece, .computer = teamMate_});
                } else if (!nameIn(member.name).empty()) {
                    seating.push_back({.side = side_, .piece = member.piece, .name = nameIn(member.name)});
                }
            }
        } else if (choice() != person) {
            seating.push_back({.side = side_, .computer = choice()});
        } else if (!nameIn(name_).empty()) {
            seating.push_back({.side = side_, .name = nameIn(name_)});
        }
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override {
        if (const bool beside = width() >= titleWidth + choiceWidth + nameWidth; beside != nameBeside_) {
            placeName(beside);
        }
    }

private:
    /// Beside the choice of player, or under it where the window is narrow.
    void placeName(bool beside) {
        nameBeside_ = beside;
        for (QWidget* widget : std::initializer_list<QWidget*>{name_, summary_}) {
            grid_->removeWidget(widget);
            grid_->addWidget(widget, beside ? 0 : 1, beside ? 2 : 1);
        }
        grid_->setColumnStretch(1, beside ? 0 : 1);
        grid_->setColumnStretch(2, beside ? 1 : 0);
    }

    struct Member {
        PieceId piece{};
        QLineEdit* name = nullptr;
        QCheckBox* computer = nullptr;
    };

    void addMembers(const std::vector<PieceId>& pieces, const Seating& seating) {
        if (!pieces.empty()) {
            who_->addItem(Text::tr("Four players"), team);
        }
        QGridLayout* grid = setContent(members_, new QGridLayout);
        grid->setVerticalSpacing(2);
        for (const PieceId piece : pieces) {
            const int column = static_cast<int>(team_.size());
            const QString id = qt(side_) + QString::number(column + 1);
            const QString whose = Text::tr("Sheep %1 from the left").arg(column + 1);
            const Member member{piece, makeNameField(id, whose), new QCheckBox(Text::tr("Computer"))};
            member.name->setPlaceholderText(Text::tr("Name"));
            member.name->setToolTip(whose);
            member.computer->setObjectName("computer for " + id);
            member.computer->setAccessibleDescription(whose);
            connect(member.computer, &QCheckBox::toggled, member.name, &QWidget::setDisabled);
            if (const Seat* seat = seatOf(seating, side_, piece); seat != nullptr && seat->piece) {
                member.name->setText(qt(seat->name));
                member.computer->setChecked(!seat->computer.empty());
            }
            grid->addWidget(member.name, 0, column);
            grid->addWidget(member.computer, 1, column);
            team_.push_back(member);
        }
    }

    [[nodiscard]] std::string choice() const { return who_->currentData().toString().toStdString(); }

    void showChoice() {
        name_->setVisible(choice() == person);
        summary_->setVisible(choice() != person);
        summary_->setText(choice() == team ? Text::tr("A sheep each, from the left as the sheep see it.")
                                           : coaching::opponentSummary(choice()));
        members_->setVisible(choice() == team);
    }

    std::string side_;
    std::string
        teamMate_;  ///< The side's last opponent: its own style if it has one, or else the perfect one.
    QComboBox* who_ = new QComboBox;
    QLineEdit* name_;
    QLabel* summary_ = makeLabel({}, TextRole::muted);
    QWidget* members_ = new QWidget;
    std::vector<Member> team_;
    QGridLayout* grid_ = setContent(this, new QGridLayout);
    bool nameBeside_ = false;
};

SeatingEditor::SeatingEditor(const Game& game, const Seating& seating)
    : sides_{new SideEditor(game, Side::first, seating), new SideEditor(game, Side::second, seating)} {
    setContent(this, makeColumn({sides_[0], sides_[1], Stretch()}));
}

Seating SeatingEditor::seating() const {
    Seating seating;
    for (const SideEditor* side : sides_) {
        side->addSeatsTo(seating);
    }
    return seating;
}

}  // namespace bellwether
