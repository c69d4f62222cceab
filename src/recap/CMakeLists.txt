add_part(recap
    SOURCES answers.cpp api_provider.cpp exchange.cpp
            http.cpp links.cpp local/account.cpp local/ask.cpp local/candidate.cpp local/closing.cpp local/excerpt.cpp
            local/glossary.cpp local/need.cpp local/network.cpp local/next_step.cpp local/options.cpp local/outcome.cpp
            local/sentence.cpp local/signs.cpp local/topic.cpp local/typed.cpp local/verdict.cpp local/words.cpp local_recap.cpp
            long_recaps.cpp messages_api.cpp models.cpp prompts.cpp session_provider.cpp short_recaps.cpp usage.cpp
    USES core ipc store Qt6::Network)

set(prompts ${PROJECT_SOURCE_DIR}/resources/prompts)
qt_add_resources(recap prompts PREFIX /prompts BASE ${prompts} FILES ${prompts}/short.txt ${prompts}/long.txt)

file(GLOB words CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/words/*.txt)
qt_add_resources(recap words PREFIX /words BASE ${PROJECT_SOURCE_DIR}/resources/words FILES ${words})
# Inside the program, all of them would count towards the memory of everyone who runs it.
file(GLOB glossaries CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/resources ${PROJECT_SOURCE_DIR}/resources/glossaries/*.txt)
foreach(file ${glossaries})
    configure_file(${PROJECT_SOURCE_DIR}/resources/${file} ${PROJECT_BINARY_DIR}/share/where-am-i/${file} COPYONLY)
endforeach()

# The network's sums are not vectorised when they are compiled for size.
set_source_files_properties(local/network.cpp PROPERTIES COMPILE_OPTIONS -O3 SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)

# Reading the weights at run time would add work to every start, and keep a copy of them in the heap.
add_executable(pack-weights local/pack_weights.cpp)
set_target_properties(pack-weights PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
set(weights ${PROJECT_SOURCE_DIR}/resources/need.txt ${PROJECT_SOURCE_DIR}/resources/network.txt)
add_custom_command(OUTPUT weights.cpp COMMAND pack-weights ${weights} weights.cpp DEPENDS pack-weights ${weights} VERBATIM)
set_source_files_properties(weights.cpp PROPERTIES SKIP_AUTOGEN ON SKIP_UNITY_BUILD_INCLUSION ON)
target_sources(recap PRIVATE weights.cpp)
