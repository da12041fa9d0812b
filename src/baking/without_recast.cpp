// Takes the place of bake.cpp where Recast is not to be had, as in the Windows and web packages.
#include "baking/bake.hpp"
#include "core/error.hpp"

namespace gwimun::baking {

content::BakedMesh bake_mesh(const content::Building& /*building*/) {
    throw BadInput(
        "The Station's layout has changed, and this build cannot bake its navigation mesh. Run `gwimun bake --mod FILE "
        "--out MESH` on Linux, and give MESH as a second mod.");
}

}  // namespace gwimun::baking
