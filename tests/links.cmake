# Every relative link of the manual leads to a file, and to a heading if it names one.
#
#   cmake -P tests/links.cmake
cmake_minimum_required(VERSION 3.25)

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)

# A page without its blocks of code, and without the characters that would split or join a list.
function(read_prose path result)
  file(READ "${path}" text)
  string(REGEX REPLACE "\n```[^\n]*\n(`?`?[^`])*```" "" text "\n${text}")
  string(REPLACE "](" "<link>" text "${text}")
  string(REGEX REPLACE "[][;\\]" "" text "${text}")
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# GitHub's names for the headings: lower case, without punctuation, and with a dash for each space.
function(read_anchors path result)
  read_prose("${path}" text)
  string(TOLOWER "${text}" text)
  string(REGEX MATCHALL "\n#+ [^\n]*" anchors "${text}")
  list(TRANSFORM anchors REPLACE "\n#+ |[^a-z0-9_ -]" "")
  list(TRANSFORM anchors REPLACE " " "-")
  set(${result} "${anchors}" PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE pages RELATIVE "${root}" "${root}/docs/*.md")
foreach(page README.md CHANGELOG.md ${pages})
  read_prose("${root}/${page}" text)
  string(REGEX MATCHALL "<link>[^):]*[)]" links "${text}") # a URL has a colon
  cmake_path(GET page PARENT_PATH folder)
  foreach(link ${links})
    string(REGEX MATCH "<link>([^#)]*)#?([^)]*)" link "${link}")
    set(file "${CMAKE_MATCH_1}")
    set(anchor "${CMAKE_MATCH_2}")
    set(target "${root}/${folder}/${file}")
    if(file STREQUAL "")
      set(target "${root}/${page}")
    endif()

    if(NOT EXISTS "${target}")
      message(SEND_ERROR "${page} links to ${file}, which does not exist")
    elseif(NOT anchor STREQUAL "")
      read_anchors("${target}" anchors)
      if(NOT anchor IN_LIST anchors)
        message(SEND_ERROR "${page} links to ${file}#${anchor}, which is no heading")
      endif()
    endif()
  endforeach()
endforeach()
