#include "balance/report.hpp"

#include <fmt/core.h>

#include "balance/page.hpp"
#include "balance/style.hpp"
#include "content/content.hpp"

namespace gwimun::balance {
namespace {

struct Section {
    const char* id;
    Html (*body)(const Page&);
};

constexpr auto sections = std::to_array<Section>({{"targets", targets_section},
                                                  {"comparison", comparison_section},
                                                  {"curves", curves_section},
                                                  {"ammunition", ammunition_section},
                                                  {"fights", fights_section},
                                                  {"deaths", deaths_section},
                                                  {"weapons", weapons_section},
                                                  {"bestiary", bestiary_section},
                                                  {"outliers", outliers_section},
                                                  {"figures", figures_section}});

/// As in "1–50, 101–150", so that a missing shard shows.
std::string seed_ranges(const std::vector<const Run*>& runs) {
    constexpr int most_listed = 8;
    std::string text;
    int ranges = 0;
    for (std::size_t first = 0; first < runs.size() && ranges <= most_listed; ++ranges) {
        std::size_t last = first;
        while (last + 1 < runs.size() && runs[last + 1]->seed == runs[last]->seed + 1) {
            ++last;
        }
        const std::string end = last > first ? fmt::format("–{}", runs[last]->seed) : "";
        text += ranges == most_listed ? ", …" : fmt::format("{}{}{}", ranges > 0 ? ", " : "", runs[first]->seed, end);
        first = last + 1;
    }
    return text;
}

Html seal(const Page& page) {
    const std::size_t met = page.findings.count(Verdict::met);
    const std::size_t missed = page.findings.count(Verdict::missed);
    if (met + missed == 0) {
        return {};
    }
    return html("<div class='seal {}'><b>{} / {}</b>{}</div>", missed > 0 ? "missed" : "met", whole(met),
                whole(met + missed), page.say("targets_met"));
}

Html header(const Page& page, const std::string& mode) {
    const std::vector<const Run*>& runs = page.findings.lead().runs;
    Html chips = html("<span>{}</span><code>{}</code>",
                      page.say("seeds", {{"count", whole(runs.size())}, {"seeds", seed_ranges(runs)}}),
                      page.report.conditions.options);
    for (const std::string& mod : page.report.mods) {
        chips += html("<code class='lead'>--mod {}</code>", mod);
    }
    return html(
        "<header><div><div class='name'><p class='over'>{} · {}</p><h1>{}</h1><p class='chips'>{}</p></div>{}{}"
        "</div></header>\n",
        page.phrases["title.window"], page.say("title"), mode, chips, page.picture("white_tiger/move"), seal(page));
}

Html tiles(const Page& page) {
    const Cohort& lead = page.findings.lead();
    const Cohort* baseline = page.findings.baseline_of(lead);
    Html all;
    for (const char* id : {"cleared", "score", "largest_host", "seconds", "named_fight", "boss_fight"}) {
        const Measure measure{&content::figure_named(id)};
        const Unit unit = measure.figure->unit;
        const std::optional<Estimate> now = lead.estimate(measure);
        if (!now || lead.is_cut_before(measure)) {
            continue;
        }
        const std::optional<Estimate> before = baseline == nullptr ? std::nullopt : baseline->estimate(measure);
        all += html("<div class='tile'>{}<b>{}</b><small>{}</small> <small class='before'>{}</small></div>",
                    page.label(measure), page.amount(now->value, unit), page.label(lead),
                    before ? page.say("was", {{"verdict", page.amount(before->value, unit)}}) : "");
    }
    return html("<div class='tiles'>{}</div>\n", all);
}

}  // namespace

std::string report_page(const Report& report) {
    const Page page(report);
    const std::string mode = page.say("modes." + report.conditions.mode);
    Html links;
    Html body = tiles(page);
    for (const Section& section : sections) {
        if (const Html inside = section.body(page); !inside.empty()) {
            const std::string title = page.say(std::string("sections.") + section.id);
            links += html("<a href='#{}'>{}</a>", section.id, title);
            body += html("<section id='{}'><h2>{}</h2>\n{}</section>\n", section.id, title, inside);
        }
    }
    return html(
               "<!DOCTYPE html>\n<html lang='{}'><head><meta charset='utf-8'>\n"
               "<meta name='viewport' content='width=device-width, initial-scale=1'>\n"
               "<meta http-equiv='Content-Security-Policy' "
               "content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">\n"
               "<title>{} · {}</title><style>{}</style></head>\n"
               "<body>{}<nav><div>{}</div></nav>\n<main>{}</main><footer>{}</footer></body></html>\n",
               content::language_codes.at(static_cast<std::size_t>(report.language)), mode, page.say("title"),
               html(report_style), header(page, mode), links, body,
               page.say("footer", {{"data", report.conditions.mods}}))
        .markup();
}

}  // namespace gwimun::balance
