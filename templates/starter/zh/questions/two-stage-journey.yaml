topic: 1.speed
difficulty: 1
# 每份试卷重新抽取这些数。名字用英文字母；范围含小数时要写 step。
given:
  slow: {between: [30, 50], step: 5}
  fast: {between: [slow + 20, 110], step: 10}
  minutes: {one_of: [12, 18, 24, 30, 45]}
  hours: {between: [1, 3]}
# 用 <<名字>> 印出数值，公式写在两个 $ 之间。
text: |
  一列火车先以 <<slow>> km/h 行驶 <<minutes>> 分钟，再以 <<fast>> km/h 行驶 <<hours>> 小时。
steps:
  time:
    value: minutes / 60
    solution: 第一段用时 $<<minutes>> / 60 = <<time>>$ 小时。
parts:
  distance:
    kind: number
    unit: km
    ask: 它一共行驶了多远？
    answer: slow * time + fast * hours
    solution: $<<slow>> \cdot <<time>> + <<fast>> \cdot <<hours>> = <<answer>>$
  average:
    kind: number
    places: 1
    unit: km/h
    ask: 全程的平均速率是多少？
    # 用上一问的 distance 来写，上一问算错的学生在这一问仍可得分。
    answer: distance / (time + hours)
    solution: $<<distance>> / (<<time>> + <<hours>>) = <<answer>>$
mistakes:
  minutes-as-hours:
    time: minutes
  speeds-averaged:
    average: (slow + fast) / 2
