# Hungry snakes, under the rules of "Four Hungry Snakes" by Mad-Tyas (Logic Masters Deutschland,
# 2021).
size: 6
place:
  stones: 2                          # exactly so many
  hungry_snakes: 3                   # likewise, with bodies, hideouts and sizes
  givens: true                       # as few as it takes
