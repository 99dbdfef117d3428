# Chaos snakes, under the rules of "Slangen" by Nordy and Dorlir (Logic Masters Deutschland, 2024).
size: 9
regions: chaos                       # the regions are to be found
rules:
  snake_regions: true
  whisper_snakes: {difference: 4}
place:
  diamonds: 5                        # at most so many
  givens: true                       # leave this out for diamonds alone, which takes longer
