#pragma once

#include "vision/bridge/mat_surface.h"
#include "vision/bridge/pile_memory.h"
#include "vision/stage_log.h"

namespace bellwether::bridge {

/// The latest reading of every field, and of the table round them. It reads again only what has changed and
/// come to rest.
class MatMemory {
public:
    explicit MatMemory(StageLog* log) : log_(log) {}

    /// Begins anew with a mat that has been found or bumped, but keeps the piles on its fields.
    MatSurface& layOut(const Still& still, Seconds time);
    /// The surface has looked at this frame.
    void update(const Frame& frame, const MatPose& pose);
    /// The mat has been out of view, and is to be read whole.
    void interrupt(Seconds time);
    void teach(const PieceSet& coins);

    [[nodiscard]] MatSurface* surface() { return surface_.get(); }
    [[nodiscard]] const PileMemory& piles() const { return piles_; }
    [[nodiscard]] View viewOf(int field) const { return fields_.at(field).view; }
    [[nodiscard]] bool isPartlyHidden(int field) const { return fields_.at(field).partlyHidden; }
    [[nodiscard]] Seconds lastMotionOn(int field) const { return fields_.at(field).lastMotion; }

private:
    struct Field {
        Zone ground;  ///< Where the foot of a piece may be.
        Zone near;    ///< Where its pieces show, and fingers at them.
        Zone column;  ///< Where the tallest stack would.
        Seconds lastMotion{};
        Seconds checked{-1e9};  ///< When it was last found to be as it is remembered.
        Seconds lastRead{-1e9};
        bool mustRead = true;
        bool unexplained = false;  ///< Part of a piece shows on it, but not the top of its pile.
        bool partlyHidden = false;
        View view = View::hidden;
    };

    [[nodiscard]] cv::Rect toRead(int number, const Still& still);
    [[nodiscard]] std::vector<cv::Rect> changesElsewhere();
    [[nodiscard]] Circumstances circumstancesOf(const Still& still, cv::Rect settled);
    void read(const Still& still, cv::Rect patches);
    void lookForOtherEndOfMove();
    void lookAgainAtUnclearPiles(const Still& still);
    [[nodiscard]] Zone nearZoneOf(int number, const MatPose& pose) const;
    void noteWhatIsHidden(int number, const MatShape& shape);
    void updateView(int number, const MatPose& pose);
    [[nodiscard]] bool isStill(Seconds lastMotion) const { return time_ - lastMotion >= stillTime; }

    StageLog* log_;
    Reader reader_;
    std::unique_ptr<MatSurface> surface_;
    PileMemory piles_;
    std::vector<Field> fields_;
    cv::Mat1b elsewhere_;  ///< The patches that are near no field.
    Seconds time_{};
    Seconds lastSurvey_{-1e9};
    // When a pile last went from a field, and when one came.
    Seconds lastLoss_{-1e9};
    Seconds lastArrival_{-1e9};
    Seconds soughtFor_{-1e9};
    int readings_ = 0;
};

}  // namespace bellwether::bridge
