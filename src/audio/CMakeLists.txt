find_package(OpenAL REQUIRED)
find_package(Threads REQUIRED)
# Neither ships a CMake config in Debian 12. Cross builds may set these variables themselves.
find_path(GWIMUN_AL_INCLUDE_DIR AL/alext.h HINTS "${OPENAL_INCLUDE_DIR}/.." REQUIRED)
find_path(GWIMUN_STB_VORBIS_INCLUDE_DIR stb/stb_vorbis.h REQUIRED)

add_library(gwimun_audio STATIC
    device.cpp
    mixer.cpp
    music.cpp
    ogg.cpp
    sound_bank.cpp
    stb_vorbis.cpp
    voices.cpp)
target_compile_features(gwimun_audio PUBLIC cxx_std_20)
target_include_directories(gwimun_audio PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}/..")
target_include_directories(gwimun_audio SYSTEM PRIVATE "${GWIMUN_AL_INCLUDE_DIR}" "${GWIMUN_STB_VORBIS_INCLUDE_DIR}")
target_compile_definitions(gwimun_audio PRIVATE AL_ALEXT_PROTOTYPES STB_VORBIS_NO_STDIO STB_VORBIS_NO_PUSHDATA_API)
target_link_libraries(gwimun_audio PRIVATE ${OPENAL_LIBRARY} Threads::Threads)
gwimun_warnings(gwimun_audio)

# The decoder runs on the audio thread, so it stays fast in debug builds too.
set_source_files_properties(stb_vorbis.cpp PROPERTIES COMPILE_OPTIONS "-O2;-w")
