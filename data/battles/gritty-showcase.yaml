name: Tin and openers
about: Plate turns swords until its wearers tire, and thin points find the gaps.
map: meadow
rules: gritty
teams:
  - name: Tin Crown
    units:
      - {unit: knight, at: [-7, 0], count: 4, columns: 4, spacing: 2}
      - {unit: shieldbearer, at: [-9, 0], count: 4, columns: 4, spacing: 2}
      - {unit: healer, at: [-13, 0]}
  - name: Brigands
    hours_marched: 20
    units:
      - {unit: swordsman, at: [7, 0], count: 8, columns: 8}
      - {unit: tin_opener, at: [10, 5], count: 3}
      - {unit: doorman, at: [10, -4], count: 2}
      - {unit: day_tripper, at: [10, 0], count: 2}
