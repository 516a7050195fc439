enum Starters {
    static let roundA: [[Int?]] = [
        [nil, nil, nil, 6, nil, nil, 2, 9, nil],
        [nil, nil, nil, nil, 9, nil, nil, nil, 5],
        [4, nil, nil, 7, nil, nil, nil, nil, nil],
        [nil, nil, nil, nil, nil, nil, nil, nil, 2],
        [nil, 7, 3, nil, 2, nil, nil, 6, nil],
        [5, nil, nil, nil, nil, nil, nil, 1, 9],
        [nil, 5, nil, nil, 6, nil, 1, nil, nil],
        [7, nil, nil, nil, nil, 3, nil, nil, nil],
        [9, 3, nil, 5, 4, nil, nil, 7, nil]
    ]
    static let roundB: [[Int?]] = [
        [nil, nil, nil, nil, 1, nil, nil, nil, nil],
        [nil, nil, nil, 9, nil, nil, nil, nil, nil],
        [nil, nil, nil, nil, nil, nil, nil, 7, 4],
        [nil, nil, nil, nil, nil, 2, nil, nil, nil],
        [nil, nil, 6, nil, nil, nil, nil, 5, 3],
        [nil, nil, 7, nil, 4, nil, nil, 9, 8],
        [2, nil, nil, nil, 7, nil, 9, nil, nil],
        [nil, 9, nil, 4, nil, nil, 8, nil, nil],
        [nil, 8, 3, 6, nil, 9, 5, nil, nil]
    ]
    static let roundC: [[Int?]] = [
        [nil, 8, nil, nil, 2, nil, nil, nil, nil],
        [nil, 3, nil, 4, 5, nil, 6, nil, nil],
        [1, nil, nil, nil, nil, 7, nil, nil, 2],
        [nil, 9, 6, nil, nil, 3, 5, nil, nil],
        [nil, nil, nil, nil, nil, nil, nil, nil, 6],
        [3, nil, nil, nil, 8, nil, nil, 7, nil],
        [5, nil, nil, 1, nil, nil, nil, nil, nil],
        [nil, nil, 1, 7, nil, nil, nil, nil, nil],
        [nil, nil, nil, nil, nil, 9, nil, nil, 8]
    ]
}
