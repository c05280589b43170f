#include "ui/window/club/table_tile.h"

#include "ui/base/text.h"
#include "ui/window/later.h"
#include "ui/window/play/call_strip.h"
#include "ui/words/phrases.h"
#include "ui/words/records.h"

namespace bellwether {

TableTile::TableTile(Club& club, int number)
    : club_(club),
      number_(number),
      title_(makeLabel(club.tables().at(number)->name(), TextRole::heading)),
      call_(makeCallStrip([this] {
          if (TableModel* table = model()) {
              table->endCall();
          }
      })) {
    setObjectName(QStringLiteral("tile %1").arg(number));
    setProperty("role", "card");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumSize(360, 215);
    banner_->setMinimumHeight(52);
    banner_->setMaximumHeight(130);
    picture_->setRounded(false);
    diagram_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    picture_->setOnRoom([this](QSize room) {
        room_ = room;
        if (TableModel* table = model()) {
            table->setThumbnailSize(room);
        }
    });
    addAnswers();
    QLayout* views = makeRow({{picture_, 3}, {diagram_, 2}});
    setContent(this, makeColumn({makeHeading(), call_, {banner_, 1}, {views, 3}}, 6), {12, 6, 12, 10});
}

QLayout* TableTile::makeHeading() {
    title_->setWordWrap(false);
    players_->setWordWrap(false);
    players_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QPushButton* open = makeIconButton(Text::tr("Go to table %1").arg(number_), Icon::forward,
                                       [this] { club_.showTable(number_); });
    close_ = makeIconButton(Text::tr("Close table %1").arg(number_), Icon::cross, [this] { askToClose(); });
    return makeRow({title_, {players_, 1}, close_, open});
}

void TableTile::addAnswers() {
    for (const bool yes : {true, false}) {
        const QString name = yes ? Text::tr("Yes") : Text::tr("No");
        QPushButton* button = makeButton(name, Icon::none, [this, yes] {
            if (TableModel* table = model()) {
                table->correct(Answer{yes});
            }
        });
        button->setAccessibleName(title_->text() + ": " + name);
        banner_->addButton(Offer::answer, button);
        button->setMinimumWidth(0);
    }
}

TableModel* TableTile::model() const {
    const auto table = club_.tables().find(number_);
    return table == club_.tables().end() ? nullptr : table->second->model();
}

void TableTile::askToClose() {
    const auto close = [&club = club_, number = number_] {
        later(&club, [&club, number] { club.closeTable(number); });
    };
    if (!club_.tables().at(number_)->inMidGame()) {
        close();
        return;
    }
    confirm(window(),
            Text::tr("Close table %1? Its game is unfinished. You can go on with it from the library.")
                .arg(number_),
            Text::tr("Close the table"), close);
}

void TableTile::refresh() {
    const TableArea& table = *club_.tables().at(number_);
    const TableRequest& request = table.setup().request;
    const QString players =
        records::playersText(table.model() != nullptr ? table.model()->snapshot().seating : request.seating);
    call_->setVisible(table.callsForHelp());
    players_->setText(players.isEmpty() ? wording::phrase(wording::Topic::title, request.game) : players);
    close_->setVisible(club_.tables().size() > 1);
    Message message = table.message();
    message.details.clear();
    message.offer = message.offer == Offer::answer ? Offer::answer : Offer::none;
    banner_->present(message);
    picture_->setVisible(table.inPlay());
    if (!table.inPlay()) {
        const std::shared_ptr<const Game> game = table.setup().game();
        diagram_->setPosition(game->name(), game->text(game->usualStart()));
        diagram_->setMarks({});
        return;
    }
    TableModel& model = *table.model();
    const BoardMarks marks = model.marks();
    model.setThumbnailSize(room_);
    picture_->present(model.view());
    picture_->setState(model.state().source);
    picture_->setMarks(marks);
    diagram_->setPosition(model.game()->name(), positionToShow(model.state()));
    diagram_->setMarks(marks);
    diagram_->setQuarterTurns(table.quarterTurns());
}

}  // namespace bellwether
