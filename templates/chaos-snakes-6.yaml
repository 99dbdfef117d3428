# Chaos snakes, under the rules of "Slangen" by Nordy and Dorlir (Logic Masters Deutschland, 2024).
size: 6
regions: chaos                       # the regions are to be found
rules:
  snake_regions: true
  whisper_snakes: {difference: 2}    # with 4, no digit could stand next to a 3 or a 4
place:
  diamonds: 4                        # at most so many
  givens: true
