#include "ai/noise.hpp"

namespace ledgehound {
namespace {

/// The share of its distance that a noise carries through a solid.
constexpr double kMuffled = 0.7;

}  // namespace

const Noise* loudest_heard(std::span<const Noise> noises, const Agent& agent) {
    const Vec2 ears = agent.gait().chest(agent.body.position);
    const Noise* loudest = nullptr;
    double most = 0;
    for (const Noise& noise : noises) {
        const double carry = noise.loudness * agent.archetype().senses.hearing;
        const double away = distance(ears, noise.at);
        if (away >= carry) continue;
        const bool muffled = agent.probe.ray(ears, noise.at, {Material::Solid}).has_value();
        const double clarity = carry * (muffled ? kMuffled : 1) - away;
        if (clarity <= 0 ||
            (loudest && std::pair(noise.certain, clarity) <= std::pair(loudest->certain, most)))
            continue;
        most = clarity;
        loudest = &noise;
    }
    return loudest;
}

}  // namespace ledgehound
