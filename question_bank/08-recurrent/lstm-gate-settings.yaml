topic: 8.lstm-step
difficulty: 1
tests: lstm-gate-roles
given:
  aim:
    one_of:
      - n: 1
        says:
          en: keep its cell state unchanged, whatever the candidate is
          zh: 不论候选状态为何，都保持细胞状态不变
      - n: 2
        says: {en: replace its cell state with the candidate, zh: 用候选状态取代原有的细胞状态}
      - n: 3
        says:
          en: keep its whole cell state and add the candidate to it
          zh: 完整保留原有的细胞状态，并把候选状态累加上去
      - n: 4
        says:
          en: clear its cell state to zero, whatever the candidate is
          zh: 不论候选状态为何，都把细胞状态清零
parts:
  gates:
    kind: choice
    ask:
      en: An LSTM unit must <<aim.says>>. Which values should its forget gate $f$ and input gate $i$ approach?
      zh: 要使 LSTM 单元<<aim.says>>，遗忘门 $f$ 和输入门 $i$ 应分别趋近于何值？
    options:
      hold:
        en: $f = 1$, $i = 0$
        zh: $f = 1$，$i = 0$
      overwrite:
        en: $f = 0$, $i = 1$
        zh: $f = 0$，$i = 1$
      add:
        en: $f = 1$, $i = 1$
        zh: $f = 1$，$i = 1$
      clear:
        en: $f = 0$, $i = 0$
        zh: $f = 0$，$i = 0$
    answer: hold if aim.n == 1 else overwrite if aim.n == 2 else add if aim.n == 3 else clear
    solution:
      en: |
        In $C_t = f C_{t-1} + i \tilde{C}_t$, $f$ is the share of the old state that is kept, and $i$ the share of
        the candidate that is written.
      zh: 在 $C_t = f C_{t-1} + i \tilde{C}_t$ 中，$f$ 是旧状态被保留的比例，$i$ 是候选状态被写入的比例。
