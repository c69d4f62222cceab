add_part(recap
    SOURCES api_provider.cpp http.cpp links.cpp long_recaps.cpp messages_api.cpp models.cpp prompts.cpp
            session_provider.cpp short_recaps.cpp usage.cpp
    USES core ipc store Qt6::Network)

set(prompts ${PROJECT_SOURCE_DIR}/resources/prompts)
qt_add_resources(recap prompts PREFIX /prompts BASE ${prompts} FILES ${prompts}/short.txt ${prompts}/long.txt)
