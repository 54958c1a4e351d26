name: The Green
about: Level grass as far as anyone cares to march.
size: [400, 400]
ground: {cell: 8}
