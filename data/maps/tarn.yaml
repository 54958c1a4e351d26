name: Frostbite Tarn
about: Two causeways of snow between pools of black water.
size: [112, 96]
water: 1.3
ground_color: '#c3d0de'
cliff_color: '#7d8896'
water_color: '#2b5f7c'
sky_color: '#7d9fd0'
haze_color: '#eef0f8'
ground: {cell: 1, image: tarn.png, image_height: 16}
decor:
  - {model: snowman, at: [-15, 27], facing: -60}
  - {model: cottage, at: [22, 31], facing: -110}
  - {model: brazier, at: [12, 15], mirror: xy}
  - {model: snowy-pine, area: [108, 92], clear: 32, count: 64}
  - {model: boulder, area: [108, 92], clear: 30, count: 8}
zones:
  - {at: [-28, 0], size: [26, 44]}
  - {at: [28, 0], size: [26, 44]}
