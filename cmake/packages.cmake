# What each platform's executable needs, what is installed, and the packages that CPack makes of it (docs/building.md).
if(POLICY CMP0177)
    cmake_policy(SET CMP0177 NEW) # Destinations such as ./fonts are tidied.
endif()
include(GNUInstallDirs)
set(packaging ${PROJECT_SOURCE_DIR}/packaging)

if(EMSCRIPTEN)
    # The packaged binaryen is too old for more than -O1, which here leaves the compiler's own work as it is.
    target_link_options(gwimun PRIVATE -O1 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS
        -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=128MB -sSTACK_SIZE=4MB -sMODULARIZE -sEXPORT_NAME=createGwimun
        -sENVIRONMENT=web -sINVOKE_RUN=0 -sFORCE_FILESYSTEM -lidbfs.js -sEXPORTED_RUNTIME_METHODS=callMain,FS,IDBFS)
    set(game_files .)
    set(documents .)
elseif(WIN32)
    enable_language(RC)
    configure_file(${packaging}/windows/gwimun.rc.in gwimun.rc @ONLY)
    target_sources(gwimun PRIVATE ${PROJECT_BINARY_DIR}/gwimun.rc)
    set_target_properties(gwimun PROPERTIES WIN32_EXECUTABLE ON)
    install(TARGETS gwimun DESTINATION .)
    install(FILES $<TARGET_RUNTIME_DLLS:gwimun> DESTINATION .)
    set(game_files .)
    set(documents .)
    set(CPACK_GENERATOR ZIP)
    set(CPACK_PACKAGE_FILE_NAME gwimun-${PROJECT_VERSION}-windows)
else()
    install(TARGETS gwimun DESTINATION bin)
    install(FILES ${packaging}/linux/gwimun.desktop DESTINATION share/applications)
    install(FILES assets/pictures/icon.png DESTINATION share/icons/hicolor/128x128/apps RENAME gwimun.png)
    set(game_files share/gwimun) # platform::game_folder looks there.
    set(documents share/doc/gwimun)
    install(FILES LICENSE DESTINATION ${documents} RENAME copyright)
    set(CPACK_GENERATOR DEB)
endif()

# A page gets these in packs, which packaging/web/pack.py makes.
if(NOT EMSCRIPTEN)
    install(DIRECTORY data assets ${PROJECT_BINARY_DIR}/fonts DESTINATION ${game_files})
    install(FILES ${packaging}/README.txt DESTINATION ${documents})
endif()
install(FILES LICENSE DESTINATION ${documents}/licences RENAME gwimun.txt)
install(FILES ${packaging}/NOTICE.txt DESTINATION ${documents}/licences)
find_file(GWIMUN_FONT_LICENCE NAMES OFL.txt copyright PATHS ${GWIMUN_FONTS} /usr/share/doc/fonts-nanum
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
if(GWIMUN_FONT_LICENCE)
    install(FILES ${GWIMUN_FONT_LICENCE} DESTINATION ${documents}/licences RENAME nanum-fonts.txt)
else()
    message(WARNING "The fonts' licence was not found, so it will not be installed. Put OFL.txt in GWIMUN_FONTS.")
endif()
if(GWIMUN_HEADER_PREFIX)
    install(DIRECTORY ${GWIMUN_HEADER_PREFIX}/licences DESTINATION ${documents})
    file(GLOB openal_source ${GWIMUN_HEADER_PREFIX}/sources/openal-soft*)
    install(FILES ${openal_source} DESTINATION ${documents}/licences)
else()
    # These are compiled in. The rest are the system's own shared libraries.
    foreach(package libcli11 libglm libtomlplusplus nlohmann-json3)
        install(FILES /usr/share/doc/${package}-dev/copyright DESTINATION ${documents}/licences RENAME ${package}.txt
            OPTIONAL)
    endforeach()
endif()

set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Gwimun authors")
set(CPACK_PACKAGE_DESCRIPTION "A top-down horde survival mode and a first-person survival shooter that share\none bestiary, in Korean and English.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1") # SDL loads them at run time, so nothing links to them.
if(CPACK_GENERATOR)
    include(CPack)
endif()
