// Marking a board that is not found by itself, such as a bridge without markers.
#include "ui/base/text.h"
#include "ui/storage/profile_store.h"
#include "ui/table/session/corners_text.h"
#include "ui/window/setup/corner_editor.h"
#include "ui/window/setup/step.h"
#include "ui/words/phrases.h"

namespace bellwether {
namespace {

class CornersStep final : public SetupStep {
public:
    CornersStep(Setup& setup, const SourceChoice& source, const QPolygonF& found, const Then& done)
        : SetupStep(Text::tr("Mark the corners"),
                    wording::phrase(wording::Topic::corners, setup.request.game)),
          setup_(setup),
          editor_(new CornerEditor(source, kitFor(*setup.game()).cells(*setup.game()), [this] { guide(); })) {
        guide_->setObjectName("guide");
        body_->addWidget(guide_);
        body_->addWidget(editor_, 1);
        addBack(Text::tr("Cancel"), done);
        addBeside(makeButton(Text::tr("Click them anew"), Icon::undo, [this] { editor_->setCorners({}); }));
        save_ = addForward(Text::tr("Save"), Icon::tick, [this, done] { save(done); });
        setFocusProxy(editor_);
        editor_->setCorners(found);
    }

private:
    void guide() {
        const qsizetype clicked = editor_->corners().size();
        save_->setEnabled(editor_->board().has_value());
        if (clicked < 4) {
            guide_->setText(Text::tr("Click corner %1 of 4, going round the board.").arg(clicked + 1));
        } else if (editor_->board()) {
            guide_->setText(
                Text::tr("Drag the corners until the lines fit. Or press 1 to 4, and use the arrow keys."));
        } else {
            guide_->setText(Text::tr("The lines cross. Drag the corners so that they go round the board."));
        }
    }

    void save(const Then& done) {
        const std::optional<Corners> corners = editor_->board();
        if (!corners || editor_->view().picture.isNull()) {
            return;
        }
        const auto news = std::make_shared<Profile>();
        news->picture = {editor_->view().sourceSize.width(), editor_->view().sourceSize.height()};
        news->corners = corners;
        QStringList numbers;
        for (const cv::Point2f corner : *corners) {
            numbers << QString::number(corner.x) << QString::number(corner.y);
        }
        attempt(
            [news, corners = *corners, name = setup_.profileName()] {
                checkCornersFit(corners, news->picture);
                addToProfile(name, *news);
            },
            [this, done, numbers] {
                setup_.given.corners = numbers.join(',').toStdString();
                done();
            });
    }

    Setup& setup_;
    CornerEditor* editor_;
    QLabel* guide_ = makeLabel({}, TextRole::large);
    QPushButton* save_ = nullptr;
};

}  // namespace

SetupStep* makeCornersStep(Setup& setup, const SourceChoice& source, const QPolygonF& found,
                           const Then& done) {
    return new CornersStep(setup, source, found, done);
}

}  // namespace bellwether
