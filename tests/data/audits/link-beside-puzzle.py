CATALOGUE = [
    {
        "name": "Morning A",
        "origin": "https://example.org/archive/sheets/4815162342/view/",
        "puzzle": "...6..29.....9...54..7.............2.73.2..6.5......19.5..6.1..7....3...93.54..7.",
    },
    {
        "name": "Morning B",
        "origin": "https://example.org/archive/sheets/4815163319/view/",
        "puzzle": "....1.......9............74.....2.....6....53..7.4..982...7.9...9.4..8...836.95..",
    },
    {
        "name": "Morning C",
        "origin": "https://example.org/archive/sheets/4815164296/view/",
        "puzzle": ".8..2.....3.45.6..1....7..2.96..35..........63...8..7.5..1.......17..........9..8",
    },
]
