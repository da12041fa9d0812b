// Prints the first half second after a heavy blow, one displayed frame a line, and then asks the doctor.

#include <iostream>

#include <feel/feel.hpp>

int main() {
    const feel::Settings settings = feel::with_genre({}, feel::Genre::action);
    feel::TimeScale time{feel::time_scale_def(settings)};
    feel::Camera camera{feel::camera_def(settings)};
    feel::Motion motion{feel::motion_def(settings)};     // Moves the hitbox.
    feel::Picture picture{feel::picture_def(settings)};  // Moves only what is drawn.

    feel::Recorder recorder;
    feel::Vec2 hitbox;
    for (int frame = 0; frame < 30; ++frame) {
        const float real_seconds = 1.0F / 60.0F;
        const bool was_hit = frame == 0;

        const feel::TimeStep step = time.advance(feel::Seconds{real_seconds});
        camera.advance(step.game);
        picture.advance(step.game);
        hitbox += motion.advance(step.game);
        if (was_hit) {  // After advancing and before drawing, so that the full value shows once.
            time.hit_stop(settings.presets.hit_stop_finisher);
            camera.shake();
            motion.hit({settings.presets.knockback_strongest, 0.0F});
            picture.squash(settings.presets.squash_hit);
            picture.flash();
        }
        const feel::Vec2 on_screen = hitbox + picture.offset() - camera.offset();

        recorder.record({.step = step, .shake_px = camera.shake_px(), .scale = picture.scale()});
        std::cout << "speed " << time.scale() << ", x " << on_screen.x << ", width " << picture.scale().x << '\n';
    }

    const feel::Diagnosis diagnosis = feel::diagnose(settings, recorder);
    for (const feel::Finding& finding : diagnosis.findings()) {
        const feel::Advice advice = feel::advice_for(finding.symptom);
        std::cout << advice.symptom << ". " << advice.cause << ". " << advice.remedy << ".\n";
    }
    return diagnosis.healthy() ? 0 : 1;
}
