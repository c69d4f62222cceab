add_part(ui
    SOURCES agent_row.cpp app_menu.cpp band.cpp band_menu.cpp band_model.cpp bands.cpp captioned_text.cpp check_row.cpp
            clipboard.cpp day_chart.cpp day_model.cpp discretion.cpp
            doctor_window.cpp drawn_item.cpp editors.cpp extension_row.cpp history_model.cpp launch_at_login.cpp
            main_model.h main_window.cpp mark.cpp notifications.cpp overlay.cpp
            panel_model.cpp preferences.cpp qml_items.cpp recap_panel.cpp remotes_page.cpp
            resumer.cpp self_command.cpp
            session_list_model.cpp setting_widgets.cpp story_model.cpp theme.cpp tray.cpp welcome.cpp widget_look.cpp
    USES engine terminals Qt6::Quick Qt6::Widgets)

set(qml_files Band.qml Chip.qml Field.qml FullLines.qml Heading.qml HistoryList.qml HistoryPage.qml Label.qml
    MainPages.qml NowLine.qml OneLine.qml PageTab.qml PushButton.qml RecapPanel.qml Rows.qml ScrollBar.qml SearchField.qml
    SessionCard.qml SessionList.qml StoryView.qml)
foreach(file ${qml_files})
    set_source_files_properties(${PROJECT_SOURCE_DIR}/qml/${file} PROPERTIES QT_RESOURCE_ALIAS ${file})
endforeach()
list(TRANSFORM qml_files PREPEND ${PROJECT_SOURCE_DIR}/qml/)

# The generated registration includes each header by its bare name.
target_include_directories(ui PRIVATE .)
set_target_properties(ui PROPERTIES QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
qt_add_qml_module(ui URI WhereAmI VERSION 1.0 RESOURCE_PREFIX /qml OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/WhereAmI
    DEPENDENCIES QtQuick NO_LINT QML_FILES ${qml_files})
