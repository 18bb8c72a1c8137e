minutes-as-hours:
  did: 把分钟当成了小时
  why: 速度按小时计，应先把分钟数除以 60。
speeds-averaged:
  did: 把两个速率直接平均
  why: 平均速率是总路程除以总时间。
