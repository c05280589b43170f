#pragma once

#include <QComboBox>
#include <QElapsedTimer>
#include <QSlider>
#include <QTimer>
#include <QWidget>

#include "db/record.h"
#include "referee/game.h"
#include "ui/base/worker.h"
#include "ui/window/board/board_marks.h"
#include "ui/window/live/live_picture.h"
#include "ui/window/look/widgets.h"

namespace bellwether {

/// A game's film, with the grid and the marks on it. It holds one frame at a time.
class FilmPlayer final : public QWidget {
public:
    /// `onTime` hears where the user has played or moved the film to, and `onFrame` of each frame that is
    /// shown.
    FilmPlayer(std::function<void(Seconds)> onTime, std::function<void()> onFrame);

    /// The game must have a film that is at hand.
    void open(const GameRecord& game);
    void eject();

    void jumpTo(Seconds time);
    void play(bool on);
    void stepBy(int frames);
    void setMarks(const BoardMarks& marks);

    [[nodiscard]] bool playing() const { return ticker_.isActive(); }
    /// Of the frame that is shown.
    [[nodiscard]] std::optional<Seconds> time() const { return shown_; }
    [[nodiscard]] const PlaceOutlines& places() const;

private:
    struct Reel;
    struct Shot;

    void moveTo(Seconds time);
    void fetch();
    void present(const Shot& shot);

    std::function<void(Seconds)> onTime_;
    std::function<void()> onFrame_;
    std::shared_ptr<const Game> game_;
    std::vector<FilmView> views_;
    std::shared_ptr<Reel> reel_;  ///< Only the reader's thread looks into it.
    int spedUp_ = 1;
    Seconds length_{};
    Seconds interval_{0.04};
    Seconds wanted_{};
    std::optional<Seconds> asked_;
    std::optional<Seconds> shown_;
    bool fetching_ = false;
    LivePicture* picture_ = new LivePicture;
    QSlider* slider_ = new QSlider(Qt::Horizontal);
    QLabel* clock_ = makeLabel({}, TextRole::muted);
    QComboBox* speed_ = new QComboBox;
    QTimer ticker_;
    QElapsedTimer sinceTick_;
    Worker reader_;
};

}  // namespace bellwether
