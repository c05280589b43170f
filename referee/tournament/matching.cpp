#include "referee/tournament/matching.h"

#include <lemon/matching.h>
#include <lemon/smart_graph.h>

namespace bellwether::tournament {

std::vector<Edge> heaviestMatching(std::size_t nodeCount, const std::vector<Edge>& edges) {
    using Graph = lemon::SmartGraph;
    Graph graph;
    std::vector<Graph::Node> nodes(nodeCount);
    for (Graph::Node& node : nodes) {
        node = graph.addNode();
    }
    Graph::EdgeMap<std::int64_t> weights(graph);
    for (const Edge& edge : edges) {
        weights.set(graph.addEdge(nodes.at(edge.one), nodes.at(edge.other)), edge.weight);
    }
    lemon::MaxWeightedMatching<Graph, Graph::EdgeMap<std::int64_t>> matching(graph, weights);
    matching.run();
    std::vector<Edge> chosen;
    for (std::size_t index = 0; index < edges.size(); ++index) {
        if (matching.matching(Graph::edgeFromId(static_cast<int>(index)))) {
            chosen.push_back(edges[index]);
        }
    }
    return chosen;
}

}  // namespace bellwether::tournament
