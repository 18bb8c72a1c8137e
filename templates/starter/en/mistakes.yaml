minutes-as-hours:
  did: took the minutes for hours
  why: The speed is per hour, so divide the minutes by 60 first.
speeds-averaged:
  did: averaged the two speeds
  why: The average speed is the whole distance over the whole time.
