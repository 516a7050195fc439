val first = arrayOf(
    intArrayOf(0, 0, 0, 6, 0, 0, 2, 9, 0),
    intArrayOf(0, 0, 0, 0, 9, 0, 0, 0, 5),
    intArrayOf(4, 0, 0, 7, 0, 0, 0, 0, 0),
    intArrayOf(0, 0, 0, 0, 0, 0, 0, 0, 2),
    intArrayOf(0, 7, 3, 0, 2, 0, 0, 6, 0),
    intArrayOf(5, 0, 0, 0, 0, 0, 0, 1, 9),
    intArrayOf(0, 5, 0, 0, 6, 0, 1, 0, 0),
    intArrayOf(7, 0, 0, 0, 0, 3, 0, 0, 0),
    intArrayOf(9, 3, 0, 5, 4, 0, 0, 7, 0)
)
