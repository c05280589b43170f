#include "ui/window/practice/rules/rules_page.h"

#include <QButtonGroup>
#include <QLabel>
#include <QPushButton>

#include "referee/catalogue.h"
#include "ui/base/text.h"
#include "ui/storage/pdf_file.h"
#include "ui/window/look/file_dialogs.h"
#include "ui/window/look/widgets.h"
#include "ui/window/practice/move_board.h"
#include "ui/window/practice/rules/rule_sheet.h"

namespace bellwether {

namespace {

class RulesPage final : public QWidget {
public:
    explicit RulesPage(Shell& shell) : shell_(shell) {
        auto* choices = new QHBoxLayout;
        for (const GameEntry& entry : gameCatalogue()) {
            for (const std::vector<RuleCard>& cards : ruleLessonsOf(entry.name)) {
                const bool first = pages_.empty() || pages_.back().game->name() != entry.name;
                QPushButton* button = makeButton(
                    first ? wording::phrase(wording::Topic::title, entry.name)
                          : wording::Wording::tr(cards.front().lesson),
                    Icon::none, [this, page = pages_.size()] { showCard(page); },
                    first ? ButtonRole::normal : ButtonRole::quiet);
                button->setCheckable(true);
                choices->addWidget(button);
                lessons_.addButton(button);
                for (std::size_t index = 0; index < cards.size(); ++index) {
                    pages_.push_back({*makeGame(entry.name), cards[index], button,
                                      Text::tr("Picture %1 of %2").arg(index + 1).arg(cards.size())});
                }
            }
        }
        choices->addStretch();

        QLayout* buttons = makeRow({back_, {next_, 1}});
        QPushButton* sheet = makeButton(Text::tr("Print the rules"), Icon::print, [this] { print(); });
        QLayout* lesson =
            makeBoardWithSide(board_, 380, {step_, heading_, text_, note_, Stretch(), buttons, sheet});
        setPageContent(this, {choices, {lesson, 1}});
        showCard(0);
    }

private:
    struct Page {
        std::shared_ptr<const Game> game;
        RuleCard card;
        QPushButton* lesson;
        QString step;
    };

    void showCard(std::size_t index) {
        current_ = index;
        const auto& [game, card, lesson, step] = pages_.at(index);
        lesson->setChecked(true);
        step_->setText(step);
        heading_->setText(wording::Wording::tr(card.heading));
        text_->setText(wording::Wording::tr(card.text));
        back_->setEnabled(index > 0);
        next_->setEnabled(index + 1 < pages_.size());

        const Position position = *game->parse(card.position);
        std::vector<Move> moves;
        for (const Side side : {Side::first, Side::second}) {
            std::vector<Move> ofSide = game->legalMoves(position, side);
            if (std::string_view(card.foul).empty() &&
                std::ranges::any_of(ofSide, [this](const Move& move) { return isShown(move); })) {
                moves = std::move(ofSide);
            }
        }
        board_->present(game, position, moves, marksOf(card));
        note_->setVisible(!moves.empty());
        note_->say(
            {Meaning::plain, Icon::people, Text::tr("Try it."), Text::tr("Drag the piece along the arrow.")});
    }

    [[nodiscard]] bool isShown(const Move& move) const {
        const Page& page = pages_.at(current_);
        return page.game->placeName(move.shift.from) == page.card.from &&
               page.game->placeName(move.shift.to) == page.card.to;
    }

    void judge(const Move& move) {
        if (isShown(move)) {
            note_->say({Meaning::good, Icon::tick, Text::tr("Just so!")});
            shell_.announce({Cue::restored});
        } else {
            showCard(current_);
            note_->say({Meaning::hint, Icon::info, Text::tr("That is allowed too."),
                        Text::tr("Drag the piece along the arrow.")});
        }
    }

    void print() {
        const std::string_view game = pages_.at(current_).game->name();
        askWhereToPrint(
            this, wording::phrase(wording::Topic::title, game) + ".pdf",
            [pdf = ruleSheetOf(game)](const std::string& file) { savePdf(pdf, file); },
            [this](const QString& text, bool saved) {
                note_->say(
                    {saved ? Meaning::plain : Meaning::foul, Icon::print, Text::tr("Print the rules"), text});
                note_->show();
            });
    }

    Shell& shell_;
    std::vector<Page> pages_;
    std::size_t current_ = 0;
    QButtonGroup lessons_;
    Note* note_ = new Note;
    MoveBoard* board_ = new MoveBoard([this](const Move& move) { judge(move); },
                                      [this](const Remark& why) { note_->say(why); });
    QLabel* step_ = makeLabel({}, TextRole::muted);
    QLabel* heading_ = makeLabel({}, TextRole::title);
    QLabel* text_ = makeLabel({}, TextRole::large);
    QPushButton* back_ = makeButton(Text::tr("Back"), Icon::back, [this] { showCard(current_ - 1); });
    QPushButton* next_ =
        makePrimaryButton(Text::tr("Next"), Icon::forward, [this] { showCard(current_ + 1); });
};

}  // namespace

QWidget* makeRulesPage(Shell& shell) {
    return new RulesPage(shell);
}

}  // namespace bellwether
