add_library(soak_play STATIC episode.cpp inspector.cpp monkey.cpp)
compile_by_folder(soak_play)
target_link_libraries(soak_play PUBLIC replay random_levels)

add_executable(soak main.cpp)
target_link_libraries(soak PRIVATE soak_play)
