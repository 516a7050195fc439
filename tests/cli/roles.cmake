# --puzzle and --solution overrule the roles that are detected.
include("${CMAKE_CURRENT_LIST_DIR}/harness.cmake")
make_puzzles(6)

# Makes NAME.csv, and NAME.db with the same rows in the table t. Ids are the file's lines in both.
function(make_both name header)
  list(JOIN ARGN "\n" rows)
  file(WRITE "${WORK}/${name}.csv" "${header}\n${rows}\n")
  run_sql(${name}.db ".mode csv
.import ${name}.csv t
    UPDATE t SET rowid = -rowid; UPDATE t SET rowid = 1 - rowid;")
endfunction()

make_both(answers puzzle,solution,guess "${p1},${s1},${s1}" "${p2},${s2},${p2}" "${p3},${s3},${s3}")
make_both(lone puzzle,answer "${p1},${s1}" "${p2},${s4}" "${p3},${s3}")
make_both(words start,code "${p1},none" "${p2},lost")
make_both(misnamed solution,note "${s1},a" "${p2},b" "${s3},c")
make_both(shifted a,b "${p1},${s2}" "${p2},${s3}" "${p3},${s4}" "${p4},${s5}" "${p5},${s6}")
make_both(killer puzzle,cages "${ambiguous},r1c1+r1c2=9 r1c3+r1c4=6 r1c5+r1c6=9 r1c7+r1c8+r1c9=21")

foreach(kind csv db)
  # Answers that are named as the solutions are judged as solutions.
  expect_findings("" answers.${kind})
  expect_findings("guess:3 wrong solution" --puzzle puzzle --solution guess answers.${kind})

  # A column called answer has no fixes until it is named.
  expect_findings("answer:3 wrong solution" lone.${kind})
  expect("the fix of an answer" "${fixes}" "^-$")
  expect_findings("answer:3 wrong solution" --solution answer lone.${kind})
  expect("the fix of a named solution" "${fixes}" "^${s2}$")

  # A column that is named holds puzzles, whatever its name says.
  expect_findings("solution:3 wrong solution" misnamed.${kind})
  expect_audit(0 "solution[)]?: puzzle, " --puzzle=solution misnamed.${kind})

  # Puzzles that are named are judged by the classic rules, whatever is beside them.
  expect_findings("cages:- unchecked" killer.${kind})
  expect_findings("puzzle:2 multiple" --rules none killer.${kind})

  # Naming the columns of a table that is mostly wrong brings its fixes back.
  expect_audit(1 "no fixes${line}--puzzle NAME and --solution NAME" shifted.${kind})
  audit_as_json(shifted.${kind})
  expect("the fixes of a table that may be misread" "${fixes}" "^-;-;-;-;-$")
  audit_as_json(--puzzle a --solution b shifted.${kind})
  expect("the fixes of named columns" "${fixes}" "^${s1};${s2};${s3};${s4};${s5}$")
  expect_audit(1 "    fix: ${s1}\n" --puzzle a --solution b shifted.${kind})
  expect_absent("the summary of named columns" "${output}" misread)

  expect_audit(2 "${line}nowhere${line}" --puzzle nowhere lone.${kind})
  expect_audit(2 "${line}nowhere${line}" --puzzle puzzle --solution nowhere lone.${kind})
endforeach()

# A column that is named is audited, even if no value in it is a grid.
expect_findings("" words.db)
expect_findings("code:2 malformed, code:3 malformed" --puzzle code words.db)

# A file without names has the columns grid and solution.
file(WRITE "${WORK}/nameless.txt" "${p1} ${s2}\n${p2} ${s3}\n${p3} ${s4}\n${p4} ${s5}\n${p5} ${s6}\n")
audit_as_json(nameless.txt)
expect("the fixes of a nameless file" "${fixes}" "^-;-;-;-;-$")
audit_as_json(--puzzle grid --solution solution nameless.txt)
expect("the fixes of its named columns" "${fixes}" "^${s1};${s2};${s3};${s4};${s5}$")
string(REPEAT "${ambiguous}\n" 5 rows)
file(WRITE "${WORK}/loose.txt" "${rows}")
audit_as_json(loose.txt)
expect_absent("the fixes of ambiguous puzzles" "${fixes}" "[1-9]")
audit_as_json(--puzzle grid loose.txt)
expect("the fixes with --puzzle grid" "${fixes}" "^[.1-9]+;")
expect_audit(2 "${line}puzzle${line}" --puzzle puzzle loose.txt)
