size: 9
grid: |
  6.......4
  ......5..
  .........
  .........
  ..6......
  ........5
  .........
  .........
  .........
rules:
  stones: r6c9
  hungry_snakes:
    - {name: red, body: r1c3 r1c4 r2c4, hideout: r0c9, size: 41}
    - {name: blue, body: r5c6 r5c5 r5c4, hideout: r8c10, size: 89}
    - {name: green, body: r4c2 r4c3 r5c3, hideout: r0c2, size: 85}
    - {name: yellow, body: r3c4 r4c4 r4c5, hideout: r3c10, size: 63}
notes:
  one_solution: 679152834 142638579 538947216 753264981 216589743 894713625 461875392 327496158 985321467
