// Prints the first half second after a heavy blow, one displayed frame a line.

#include <iostream>

#include <feel/feel.hpp>

int main() {
    feel::TimeScale time;
    feel::CameraBump bump;
    feel::Squash squash;
    feel::Knockback knockback{{.scale = 4.0F}};
    feel::Vec2 position;

    for (int frame = 0; frame < 30; ++frame) {
        const feel::TimeStep step = time.advance(feel::Seconds{1.0F / 60.0F});
        bump.advance(step.game);
        squash.advance(step.game);
        position += knockback.advance(step.game);

        // After advancing and before drawing, so that the full value shows once.
        if (frame == 0) {
            time.hit_stop(feel::hit_stop_length::finisher);
            bump.add({feel::bump_px::dash, 0.0F});
            squash.trigger(feel::squash_x::hit);
            knockback.hit({feel::knockback_px_per_s::strongest, 0.0F});
        }

        std::cout << "speed " << time.scale() << ", camera " << bump.offset().x << ", width " << squash.scale().x
                  << ", body " << position.x << '\n';
    }
}
