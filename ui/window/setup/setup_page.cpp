#include "ui/window/setup/setup_page.h"

#include "ui/base/text.h"
#include "ui/window/phone/phone_step.h"

namespace bellwether {

SetupPage::SetupPage(Setup setup, Stage first, std::function<void(const Setup&)> onDone, Then onLeave)
    : setup_(std::move(setup)),
      choosesGame_(first == Stage::game),
      onDone_(std::move(onDone)),
      onLeave_(std::move(onLeave)),
      rows_(setContent(this, makeColumn({}, 8), {24, 14, 24, 16})) {
    setObjectName("setup");

    auto* trail = new QHBoxLayout;
    for (const QString& name : {Text::tr("Game"), Text::tr("Camera"), Text::tr("Board")}) {
        trail_ << makeLabel(QStringLiteral("%1  %2").arg(QString::number(trail_.size() + 1), name));
        trail_.back()->setWordWrap(false);
        trail->addWidget(trail_.back());
    }
    trail->addStretch();
    rows_->addLayout(trail);
    showStage(first);
}

SetupPage::~SetupPage() {
    delete step_;  // While the set-up that it refers to is still there.
}

Then SetupPage::later(Then deed) {
    if (!deed) {
        return {};
    }
    return [this, deed = std::move(deed)] { QMetaObject::invokeMethod(this, deed, Qt::QueuedConnection); };
}

void SetupPage::showStage(Stage stage) {
    const auto go = [this](Stage next) { return later([this, next] { showStage(next); }); };
    if (stage == Stage::game) {
        const bool hasCamera = setup_.source && setup_.source->kind == SourceChoice::Kind::live;
        showStep(stage, [&] {
            return makeGameStep(setup_, later(onLeave_), go(hasCamera ? Stage::board : Stage::camera));
        });
    } else if (stage == Stage::camera || !setup_.source) {
        showStep(Stage::camera, [&] {
            return makeCameraStep(setup_, choosesGame_ || !onLeave_ ? go(Stage::game) : later(onLeave_),
                                  go(Stage::board), later([this] { showPhone(); }));
        });
    } else if (awaitsPhone(*setup_.source)) {
        showPhone();
    } else if (setup_.source->kind == SourceChoice::Kind::demo) {
        onDone_(setup_);
    } else {
        showCheck(*setup_.source);
    }
}

void SetupPage::showPhone() {
    showStep(Stage::camera, [this] {
        return makePhoneStep(setup_, later([this] { showStage(Stage::camera); }),
                             later([this] { showStage(Stage::board); }));
    });
}

void SetupPage::showCheck(const SourceChoice& source) {
    const Then again = later([this] { showStage(Stage::board); });
    const auto calibrate = [this](const std::function<SetupStep*()>& make) {
        return later([this, make] { showStep(Stage::board, make); });
    };
    const CheckWays ways{
        later([this] { showStage(Stage::camera); }),
        later([this] { onDone_(setup_); }),
        again,
        [=, this](const QPolygonF& found) {
            calibrate([=, this] { return makeCornersStep(setup_, source, found, again); })();
        },
        calibrate([=, this] { return makeLensStep(setup_, source, again); }),
        calibrate([=, this] { return makePiecesStep(setup_, source, again); }),
    };
    showStep(Stage::board, [&] { return makeCheckStep(setup_, ways); });
}

void SetupPage::showStep(Stage stage, const std::function<SetupStep*()>& make) {
    delete step_;
    step_ = make();
    rows_->addWidget(step_, 1);
    setFocusProxy(step_);
    step_->setFocus();
    for (int index = 0; index < trail_.size(); ++index) {
        restyle(trail_[index], "role", index == static_cast<int>(stage) ? "stepNow" : "step");
    }
}

}  // namespace bellwether
