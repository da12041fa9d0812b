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

void draw_station_card(const Context& context, std::size_t turn) {
    constexpr std::size_t tips = 5;
    gfx::Graphics& graphics = context.graphics;
    ui::dim(graphics, 1);
    ui::heading(graphics, context.say("title.station"), gfx::stage.centre(), ui::ash);
    graphics.text.draw(context.say("advice.station_" + std::to_string(turn % tips + 1)), {960, 940},
                       {.size = 28, .colour = ui::gold, .align = gfx::Align::centre, .most_width = 1700});
}

void draw_download(const Context& context, float share) {
    gfx::Graphics& graphics = context.graphics;
    ui::dim(graphics, 0.8F);
    ui::heading(graphics, context.say("title.downloading"), {960, 480}, ui::ash);
    ui::bar(graphics, Rect::around({960, 580}, {720, 22}), {.share = share, .colour = ui::cinnabar});
}

}  // namespace gwimun::app
