# --fix and --drop: a file's copy differs only in what was mended or dropped.
include("${CMAKE_CURRENT_LIST_DIR}/harness.cmake")
make_puzzles(6)
set(solved 534678912672195348198342567859761423426853791713924856961537284287419635345286179)

function(expect_copy before after)
  file(WRITE "${WORK}/original" "${before}")
  file(REMOVE "${WORK}/copy")
  expect_audit(0 "^Copied:\n  original to copy: .*${clean}" ${ARGN} --output copy original)
  expect_file(copy "${after}")
  expect_file(original "${before}")
  return(PROPAGATE output)
endfunction()

# In `record`, P stands for a puzzle and S for its solution. A fault is put in each place in turn,
# and then in neighbouring ones.
function(expect_copies opening record between closing)
  foreach(order x123456 123x456 123456x xx123456 123xx456 123456xx)
    string(REGEX MATCHALL . items ${order})
    foreach(version faulty fixed dropped)
      set(${version} "")
    endforeach()
    set(px ${clashing})
    set(sx ${solved})
    foreach(item ${items})
      string(REPLACE P ${p${item}} text "${record}")
      string(REPLACE S ${s${item}} text "${text}")
      string(APPEND faulty "@${text}")
      if(NOT item STREQUAL x)
        string(APPEND dropped "@${text}")
      endif()
    endforeach()
    foreach(version faulty dropped)
      string(SUBSTRING "${${version}}" 1 -1 text)
      string(REPLACE @ "${between}" text "${text}")
      set(${version} "${opening}${text}${closing}")
    endforeach()
    expect_copy("${faulty}" "${dropped}" --drop errors)
    if(order STREQUAL 123x456)
      string(REPLACE ${clashing} ${mended} fixed "${faulty}")
      expect_copy("${faulty}" "${fixed}" --fix)
      expect("the counts" "${output}" ": 1 value mended, 0 records dropped\n")
    endif()
  endforeach()
  expect("the counts" "${output}" ": 0 values mended, 2 records dropped\n")
endfunction()

expect_copies("puzzle,solution,note\r\n" "P,S,\"a, b\"\r\n" "" "")
expect_copies("[" "\"P\"" ", " "]")
expect_copies("[" "{\"puzzle\":\"P\",\"solution\":\"S\"}" "," "]\n")
expect_copies("[\n" "  {\n    \"puzzle\": \"P\"\n  }" ",\n" "\n]\n")
expect_copies("" "{\"puzzle\": \"P\"}\n" "" "")
expect_copies("<set>\n" "  <game puzzle=\"P\"/>\n" "" "</set>\n")
expect_copies("<set>" "<game><puzzle>P</puzzle><solution>S</solution></game>" "" "</set>")
expect_copies("games:\n" "  - puzzle: \"P\"\n    solution: \"S\"\n" "" "")
expect_copies("# in turns\n" "P\nS\n" "" "")

expect_copy("{\"puzzles\": [\"${p1}\", \"${clashing}\", \"${p2}\"],
\"solutions\": [\"${s1}\", \"${solved}\", \"${s2}\"]}"
  "{\"puzzles\": [\"${p1}\", \"${p2}\"],\n\"solutions\": [\"${s1}\", \"${s2}\"]}" --drop conflict)
expect_copy("{\"p1\": \"${p1}\", \"p2\": \"${clashing}\", \"p3\": \"${p2}\"}"
            "{\"p1\": \"${p1}\", \"p3\": \"${p2}\"}" --drop conflict)
foreach(i 1 2 3)
  set(j${i} "{\"puzzle\": \"${p${i}}\"}\n")
endforeach()
expect_copy("${j1}${j2}{\"puzzle\": \"53..7\n${j3}" "${j1}${j2}${j3}" --drop errors)

foreach(name p1 p2 clashing mended)
  string(REGEX REPLACE "(.........)" "\\1\n" block_${name} ${${name}})
endforeach()
set(blocks "${block_p1}\n${block_clashing}\n${block_p2}")
expect_copy("${blocks}" "${block_p1}\n${block_mended}\n${block_p2}" --fix)
expect_copy("${blocks}" "${block_p1}\n\n${block_p2}" --drop errors)

# Drops follow fixes: the mended puzzle stays, and its repetition goes.
expect_copy("${p1}\n${clashing}\n${p2}\n${mended}\n" "${p1}\n${mended}\n${p2}\n"
            --fix --drop errors,duplicate)
expect_copy("${p1}\n${disguised}\n${p2}\n" "${p1}\n${p2}\n" --against good.txt --drop leak)
expect_copy("${p1}\n${p2}" "${p1}\n${p2}" --fix --drop errors)

# The findings and the status are the copy's.
expect_audit(1 "  left.txt:2: conflict.*${one_error}" --drop duplicate --output left.txt bad.txt)
expect_audit(0 "^[[][]]\n$" --json --fix --drop duplicate --output quiet.txt bad.txt)

set(code "const puzzles = [\n  '${p1}',\n  '${clashing}',\n  '${p2}',\n];\nfunction f() { return 1; }\n")
string(REPLACE ${clashing} ${mended} fixed "${code}")
expect_copy("${code}" "${fixed}" --fix)
expect_audit(2 "cannot make a copy of original: records cannot be dropped from source code"
             --drop errors --output refused original)
expect_no_output(refused)

# All of this object is one record, though its puzzles have nothing to do with each other.
file(WRITE "${WORK}/named.json" "{\"a\": \"${p1}\", \"b\": \"${clashing}\"}\n")
expect_audit(2 "cannot make a copy of named.json: its puzzles have names of their own${line}"
             --drop errors --output refused named.json)
expect_no_output(refused)

# UTF-16 stays UTF-16, also after a character of two units.
run_sql(wide.db "PRAGMA encoding = 'UTF-16le'; SELECT writefile(column1, CAST(column2 AS BLOB)) FROM (VALUES
  ('wide.txt', char(65279) || '# é😀\n${p1}\n${clashing}\n'),
  ('wanted.txt', char(65279) || '# é😀\n${p1}\n${mended}\n'));")
expect_audit(0 "1 value mended" --fix --output wide-copy.txt wide.txt)
file(READ "${WORK}/wide-copy.txt" bytes HEX)
file(READ "${WORK}/wanted.txt" wanted HEX)
expect("a copy in UTF-16" "${bytes}" "^fffe")
expect("a copy in UTF-16" "${bytes}" "^${wanted}$")

expect_audit(2 "cannot write good.txt: it exists" --fix --output good.txt bad.txt)
expect_file(good.txt "${good}\n")
expect_audit(2 "cannot write temporary: it exists" --fix --output temporary bad.txt)
expect_audit(2 "cannot write -: standard output is taken${line}" --fix --output - bad.txt)
expect_audit(2 "cannot write absent/new: No such file or directory" --fix --output absent/new bad.txt)

# Several inputs go to a folder.
file(WRITE "${WORK}/in/deep/a.txt" "${p1}\n${clashing}\n")
file(WRITE "${WORK}/in/b.txt" "${p2}\n")
file(WRITE "${WORK}/in/notes.md" "There is no grid here.\n")
expect_audit(0 "left in the copies.*${clean}" --fix --output out in)
file(GLOB_RECURSE names RELATIVE "${WORK}/out" "${WORK}/out/*")
expect("the copies" "${names}" "^b.txt.deep/a.txt$")
expect_file(out/deep/a.txt "${p1}\n${mended}\n")
expect_audit(2 "cannot write out: it exists, and is no empty folder" --fix --output out in)
file(MAKE_DIRECTORY "${WORK}/empty")
expect_audit(0 "${clean}" --drop errors --output empty in/b.txt in/deep/a.txt)
expect_file(empty/in/deep/a.txt "${p1}\n")
expect_audit(0 "${clean}" --drop errors --output shared in/../in/b.txt in/deep/a.txt)
expect_file(shared/deep/a.txt "${p1}\n")
foreach(number RANGE 10 23)
  file(WRITE "${WORK}/many/${number}.txt" "${good}\n${clashing}\n")
endforeach()
expect_audit(0 "  and 2 more. in all, 0 mended and 14 dropped\n" --drop errors --output fewer many)

# A line of JSON Lines goes whole, though its grid is deep inside.
foreach(name p1 p2 p3 clashing)
  set(chat_${name} "{\"messages\": [{\"role\": \"user\", \"content\": \"${${name}}\"}]}\n")
endforeach()
expect_copy("${chat_p1}${chat_clashing}${chat_p2}${chat_p3}" "${chat_p1}${chat_p2}${chat_p3}" --drop errors)

# A baseline knows a copy by its original's name.
file(WRITE "${WORK}/known.txt" "${p1}\n${clashing}\n${p1}\n")
audit_as_json(known.txt)
file(WRITE "${WORK}/known.json" "${output}")
expect_audit(0 "1 record dropped.*1 ignored" --baseline known.json --drop duplicate --output renamed.txt known.txt)
