#include "ui/window/feature.h"
#include "ui/window/library/library_feature.h"
#include "ui/window/practice/practice_feature.h"

namespace bellwether {

std::vector<Feature> features() {
    std::vector<Feature> all;
    all.push_back(practiceFeature());
    all.push_back(libraryFeature());
    return all;
}

}  // namespace bellwether
