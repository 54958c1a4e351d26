format: 1
requires: [Lamplighters >= 1.10]
name: Knoll
size: [36, 30]
ground: {cell: 1, image: heights-3a2cd9f9.png, image_height: 127.99609, image_low: -128, paint: paint-d6b1bacd.png}
things:
- {thing: beacon, at: [0, 10]}
decor:
- {model: oak, at: [8, 8]}
