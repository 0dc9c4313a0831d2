cmake_minimum_required(VERSION 3.20)
project(NEW_NAME LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()

find_package(Muster 1.0 REQUIRED)
muster_add_plugin(NEW_NAME plugin.cpp)
