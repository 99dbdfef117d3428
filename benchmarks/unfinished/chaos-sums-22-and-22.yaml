size: 9
regions: chaos
rules:
  snake_regions: true
  whisper_snakes: {difference: 4}
  diamonds:
    - {cell: r2c5, sum: 22}
    - {cell: r4c3, sum: 22}
