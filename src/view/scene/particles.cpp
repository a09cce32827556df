#include "view/scene/particles.hpp"

#include "view/draw/shapes.hpp"

namespace ledgehound {
namespace {

constexpr std::size_t kMostParticles = 300;
constexpr double kDrag = 0.9;  ///< The speed that a particle keeps each tick.

}  // namespace

void Particles::burst(Vec2 at, const Particle& model, int count, double spread) {
    for (int i = 0; i < count; ++i) {
        if (particles_.size() == kMostParticles) particles_.pop_front();
        Particle& particle = particles_.emplace_back(model);
        particle.at = at;
        if (spread == 0) continue;
        const double speed = spread * random_.between(0.3, 1);
        particle.velocity += rotated({speed, 0}, random_.between(0, 2 * kPi));
        particle.size *= random_.between(0.6, 1.2);
        particle.life += random_.below(model.life / 2);
    }
}

void Particles::step() {
    for (Particle& particle : particles_) {
        particle.velocity = particle.velocity * kDrag;
        particle.velocity.y += particle.form == Particle::Form::Spark ? 0.3 : 0;
        particle.at += particle.velocity * kTickSeconds;
        ++particle.age;
    }
    std::erase_if(particles_,
                  [](const Particle& particle) { return particle.age >= particle.life; });
}

void Particles::paint(const Moment& moment) const {
    Painter& painter = moment.painter;
    for (const Particle& particle : particles_) {
        const Vec2 at = particle.at + particle.velocity * ((moment.alpha - 1) * kTickSeconds);
        if (!moment.sees(at, 2)) continue;
        const double age = (particle.age + moment.alpha) / particle.life;
        const double size = particle.size * (1 - age * age);
        switch (particle.form) {
            case Particle::Form::Puff:
                painter.circle(at, size, faded(particle.colour, 1.3 - age));
                break;
            case Particle::Form::Spark:
                painter.limb(at, at - particle.velocity * 0.035, size, size / 4, particle.colour);
                break;
            case Particle::Form::Ring:
                painter.ring(at, particle.size * std::sqrt(age), 0.1 * (1 - age), particle.colour);
                break;
            case Particle::Form::Star:
                painter.polygon(star(at, size, size / 4, 4), particle.colour);
                break;
        }
    }
}

}  // namespace ledgehound
