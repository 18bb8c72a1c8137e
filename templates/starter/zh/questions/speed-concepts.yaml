topic: 1.speed
about: 速率与速度
facts:
  direction:
    says: 速度总是既有大小，又有方向。
    why: 速度是矢量，速率是它的大小。
  round-trip:
    says: 往返一次的平均速度为零。
    why: 终点就是起点，位移为零。
  slope:
    says: 速率等于路程随时间变化图像的斜率。
    why: 两者都是单位时间内增加的路程。
  units:
    says: 36 km/h 等于 10 m/s。
    why: 3600 秒行驶 36000 米，即每秒 10 米。
myths:
  circle:
    says: 转弯时速率不变，速度就不变。
    why: 方向变了，速度也就变了。
    contradicts: direction
  mean:
    says: 平均速率总是等于各段速率的平均值。
    why: 各段速率要按持续时间加权。
  negative:
    says: 汽车倒车时，它的速率为负。
    why: 速率是大小，不会为负。
  doubled:
    says: 速率加倍，走完全程的时间也加倍。
    why: 时间会减半。
