#pragma once

#include "ui/base/choices.h"
#include "ui/base/worker.h"
#include "ui/window/live/live_picture.h"
#include "ui/window/live/source_choice.h"

namespace bellwether {

class BoardFeed;

/// A source's picture with no referee behind it, for as long as the widget lives.
class Preview : public LivePicture {
public:
    /// Gets every frame on the source's thread, and may add to what is shown of it.
    using Tap = std::function<void(const BoardFeed&, LiveView&, WindowLink&)>;

    Preview(const SourceChoice& source, const ViewChoices& view, const Tap& tap = {});

private:
    std::shared_ptr<std::atomic<QSize>> room_ = std::make_shared<std::atomic<QSize>>();
    Worker job_;
};

}  // namespace bellwether
