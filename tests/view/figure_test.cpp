#include "view/field/figure.hpp"

#include "gfx/sheets.hpp"
#include "view/outing.hpp"

namespace gwimun::view::indoors::test {
namespace {

using content::Gift;

TEST(Figures, EachHeroHasAPortraitAndEveryClipAndFacingThatTheShamanHas) {
    std::map<std::string, gfx::Sprite, std::less<>> sprites;
    for (gfx::Sheet& sheet : gfx::read_sheets(assets() / "sprites")) {
        sprites.merge(sheet.sprites);
    }
    for (const content::HeroDef& hero : keeping({}).heroes) {
        const Figure& figure = figure_of(hero);
        EXPECT_EQ(figure.id, hero.id);
        EXPECT_EQ(sprites.at(figure.portrait()).still().bounds.size, (Vec2{400, 480})) << hero.id;
        for (const std::string clip : {"idle", "move", "dash", "strike", "death"}) {
            const gfx::Sprite& own = sprites.at(figure.sprite(clip));
            EXPECT_EQ(own.headings, 5) << hero.id << clip;
            EXPECT_EQ(own.frames.size(), sprites.at("shaman/" + clip).frames.size()) << hero.id << clip;
        }
    }
}

TEST(Figures, AModsHeroBorrowsByGiftAndTheGamesOwnKeepTheirs) {
    EXPECT_EQ(figure_of({.id = "archer", .gift = Gift::ambush}).id, "hunter");
    EXPECT_EQ(figure_of({.id = "farmer", .gift = Gift::none}).id, "shaman");
    EXPECT_EQ(figure_of({.id = "scholar", .gift = Gift::ward}).id, "scholar");
    EXPECT_EQ(figure_of({.id = "monk", .gift = Gift::learning}).id, "monk");
}

TEST(Figures, OnlyTheShamanCriesOutInHerVoice) {
    for (const field::Event& event : {field::Event{field::PlayerHurt{}}, field::Event{field::PlayerDied{}}}) {
        Outing outing({"hurt_man", "player_death_man"});
        for (Index& hero = outing.world.config.hero; hero < outing.content.heroes.size(); ++hero) {
            const std::string& id = outing.world.hero().id;
            EXPECT_EQ(rms(outing.sound_of(event)) > 0.01F, id != "shaman") << id;
            outing.listener.listen(2.6F);  // Until the cry has died away.
        }
    }
}

}  // namespace
}  // namespace gwimun::view::indoors::test
