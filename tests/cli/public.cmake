# Known results on other people's data.
include("${CMAKE_CURRENT_LIST_DIR}/harness.cmake")

expect_audit(1 "Failed: 103 errors" "${PUBLIC_DATA}/files/app-lines.db")
expect_audit(1 "Failed: 588 errors" "${PUBLIC_DATA}/files/app-mixed-sizes.db")
expect_audit(1 "Failed: 124 errors" "${PUBLIC_DATA}/sizes/4x4.csv")
foreach(name files/app-json.db files/app-semicolons.db sizes/janko.json)
  expect_audit(0 "(no|0) errors" "${PUBLIC_DATA}/${name}")
endforeach()
expect_audit(1 "Failed: 15 errors" "${PUBLIC_DATA}/variants/jigsaw.csv")
expect_audit(1 "Failed: 14 errors" "${PUBLIC_DATA}/variants/killer-sizes.jsonl")
foreach(name killer diagonals hyper)
  expect_audit(0 "(no|0) errors" "${PUBLIC_DATA}/variants/${name}.csv")
endforeach()
