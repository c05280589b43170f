#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace bellwether::tournament {

struct Edge {
    std::size_t one = 0;
    std::size_t other = 0;
    std::int64_t weight = 0;
};

/// The edges of greatest total weight of which no two share a node.
[[nodiscard]] std::vector<Edge> heaviestMatching(std::size_t nodeCount, const std::vector<Edge>& edges);

}  // namespace bellwether::tournament
