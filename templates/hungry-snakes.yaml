# Hungry snakes, under the rules of "Four Hungry Snakes" by Mad-Tyas (Logic Masters Deutschland,
# 2021).
size: 9
place:
  stones: 5                          # exactly so many
  hungry_snakes: 4                   # likewise, with bodies, hideouts and sizes
  givens: true                       # as few as it takes
want:
  fights: 3                          # at least so many
