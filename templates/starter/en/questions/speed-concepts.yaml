topic: 1.speed
about: speed and velocity
facts:
  direction:
    says: A velocity always has a direction as well as a size.
    why: Velocity is a vector, and speed is its length.
  round-trip:
    says: A round trip has an average velocity of zero.
    why: It ends where it began.
  slope:
    says: Speed is the slope of distance against time.
    why: Both are distance gained per unit of time.
  units:
    says: A speed of 36 km/h equals 10 m/s.
    why: 36,000 m in 3,600 s is 10 m each second.
myths:
  circle:
    says: Steady speed round a bend means steady velocity.
    why: The direction changes, and so does the velocity.
    contradicts: direction
  mean:
    says: Average speed is always the mean of the speeds.
    why: Each speed counts for as long as it lasts.
  negative:
    says: A car in reverse has a negative speed.
    why: Speed is a size, which is never negative.
  doubled:
    says: Twice the speed means twice the journey time.
    why: The time is halved.
