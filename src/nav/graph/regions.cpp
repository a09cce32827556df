#include "nav/graph/regions.hpp"

namespace ledgehound {
namespace {

using Adjacency = std::vector<std::vector<int>>;

/// Appends to `order` what `start` leads to and is not yet `seen`, each after all that it leads to.
void visit(const Adjacency& next, int start, std::vector<bool>& seen, std::vector<int>& order) {
    if (seen[start]) return;
    seen[start] = true;
    std::vector<std::pair<int, std::size_t>> stack{{start, 0}};
    while (!stack.empty()) {
        auto& [node, edge] = stack.back();
        if (edge == next[node].size()) {
            order.push_back(node);
            stack.pop_back();
        } else if (const int to = next[node][edge++]; !seen[to]) {
            seen[to] = true;
            stack.emplace_back(to, 0);
        }
    }
}

}  // namespace

std::vector<int> find_regions(int surfaces, const std::vector<Link>& links,
                              const std::function<bool(const Link&)>& usable) {
    std::vector<std::pair<int, int>> joins;
    for (const Link& link : links) {
        const std::pair join(link.from, link.to);
        if ((joins.empty() || joins.back() != join) && usable(link)) joins.push_back(join);
    }
    return find_regions(surfaces, joins);
}

/// Kosaraju's algorithm.
std::vector<int> find_regions(int surfaces, const std::vector<std::pair<int, int>>& joins) {
    Adjacency forward(surfaces);
    Adjacency backward(surfaces);
    for (const auto& [from, to] : joins) {
        forward[from].push_back(to);
        backward[to].push_back(from);
    }
    std::vector<bool> seen(surfaces);
    std::vector<int> order;
    for (int id = 0; id < surfaces; ++id) visit(forward, id, seen, order);
    std::ranges::reverse(order);

    std::vector<int> region(surfaces);
    seen.assign(surfaces, false);
    for (const int root : order) {
        std::vector<int> members;
        visit(backward, root, seen, members);
        for (const int id : members) region[id] = root;
    }
    return region;
}

}  // namespace ledgehound
