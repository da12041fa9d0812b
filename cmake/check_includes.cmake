# cmake -DFOLDER=src/field -DALLOWED=field,core -P check_includes.cmake
# Every header is on one include path, so the compiler alone would let any layer reach into any other.
cmake_minimum_required(VERSION 3.25)
string(REPLACE "," ";" allowed "${ALLOWED}")
file(GLOB_RECURSE files "${FOLDER}/*.cpp" "${FOLDER}/*.hpp")
foreach(file IN LISTS files)
    file(STRINGS "${file}" includes REGEX "^#include")
    foreach(line IN LISTS includes)
        string(REGEX MATCH "^#include (\"([^/]+)/|<(SDL|GL|AL/))" guarded "${line}")
        if(guarded AND NOT "${CMAKE_MATCH_2}${CMAKE_MATCH_3}" IN_LIST allowed)
            message(SEND_ERROR "${file}: this layer may not use ${line}")
        endif()
    endforeach()
endforeach()
