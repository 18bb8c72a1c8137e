topic: 4.gate-patterns
difficulty: 2
tests: 4.gate-patterns
given:
  x: {between: [-4, 5], except: [0]}
  k: {between: [-4, 5], except: [0, 1, x]}
  c: {between: [-4, 5], except: [x]}
  up: {between: [-4, 4], except: [0], shape: [3]}
text:
  en: |
    The value $x = <<x>>$ is used three times, in $p = x \cdot <<k>>$, $q = \max(x, <<c>>)$ and $r = x + 2$. The
    gradients of $L$ with respect to $p$, $q$ and $r$ are $<<up[0]>>$, $<<up[1]>>$ and $<<up[2]>>$.
  zh: |
    变量 $x = <<x>>$ 被使用了三次：$p = x \cdot <<k>>$，$q = \max(x, <<c>>)$，$r = x + 2$。
    $L$ 对 $p$、$q$、$r$ 的梯度分别为 $<<up[0]>>$，$<<up[1]>>$，$<<up[2]>>$。
steps:
  local: array([k, 1 if x > c else 0, 1])
parts:
  dx:
    kind: integer
    as: choice
    ask:
      en: What is $\partial L / \partial x$?
      zh: $\partial L / \partial x$ 等于多少？
    answer: dot(up, local)
    solution:
      en: |
        The local gradients are $<<show.list(local)>>$, and the branches add up, so
        $<<show.dot(up, local)>> = <<answer>>$.
      zh: 三个局部梯度为 $<<show.list(local)>>$，各支路相加，得 $<<show.dot(up, local)>> = <<answer>>$。
mistakes:
  multiplier-own-input:
    local: array([x, 1 if x > c else 0, 1])
  max-gradient-to-both:
    when: x < c
    local: array([k, 1, 1])
  fork-branch-missed:
    dx: up[0] * k
