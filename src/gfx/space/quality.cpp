#include "gfx/space/quality.hpp"

#include <string_view>

#include "gfx/gl.hpp"

namespace gwimun::gfx {

Quality suggested_quality() {
    const std::string_view driver = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    for (const std::string_view software : {"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"}) {
        if (driver.find(software) != std::string_view::npos) {
            return Quality::low;
        }
    }
    return Quality::high;
}

}  // namespace gwimun::gfx
