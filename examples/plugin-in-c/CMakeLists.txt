cmake_minimum_required(VERSION 3.20)
project(matched LANGUAGES C)

find_package(Muster 1.0 REQUIRED)
muster_add_plugin(matched matched.c)
