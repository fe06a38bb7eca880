# The signature program, against each of the installed libraries.
cmake_minimum_required(VERSION 3.13)
project(signature C)
find_package(sto 1.0 REQUIRED)

add_executable(with_shared signature.c)
target_link_libraries(with_shared PRIVATE sto::sto)
add_executable(with_static signature.c)
target_link_libraries(with_static PRIVATE sto::static)
