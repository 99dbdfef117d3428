size: 9
regions: chaos
rules:
  snake_regions: true
  whisper_snakes: {difference: 4}
  diamonds:
    - {cell: r5c7, sum: 25}
    - {cell: r7c5, sum: 25}
