#include "app/loading.hpp"

namespace gwimun::app {

bool loads_station(Next next, const Context& context) {
    return next == Next::station_opening || next == Next::endless_opening || next == Next::station_practice ||
           (next == Next::resume && context.offered && is_indoors(*context.offered));
}

std::optional<platform::Part> part_needed(Next next, const Context& context) {
    if (loads_station(next, context) || next == Next::bestiary || next == Next::lab || next == Next::replays) {
        return platform::Part::the_station;
    }
    return next == Next::resume || next == Next::parade_chosen ? std::optional(platform::Part::rest_of_the_field)
                                                               : std::nullopt;
}

void draw_download(const Context& context, float share) {
    gfx::Graphics& graphics = context.graphics;
    ui::dim(graphics, 0.8F);
    ui::heading(graphics, context.say("title.downloading"), {960, 480}, ui::ash);
    ui::bar(graphics, Rect::around({960, 580}, {720, 22}), {.share = share, .colour = ui::cinnabar});
}

}  // namespace gwimun::app
