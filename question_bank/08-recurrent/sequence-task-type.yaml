topic: 8.sequence-types
difficulty: 1
tests: 8.sequence-types
given:
  task:
    one_of:
      - n: 1
        says: {en: writes a sentence that describes one photograph, zh: 为一张照片生成一句描述}
      - n: 1
        says: {en: composes a melody from one genre label, zh: 根据一个曲风标签生成一段旋律}
      - n: 2
        says:
          en: reads the frames of a video and names its one action
          zh: 读入视频的各帧，给出整段视频的动作类别
      - n: 2
        says:
          en: reads a review word by word and rates it positive or negative
          zh: 逐词读入一条评论，判断它是好评还是差评
      - n: 3
        says: {en: gives each frame of a video its own label, zh: 为视频的每一帧各标一个类别}
      - n: 3
        says:
          en: marks each word of a sentence with its part of speech
          zh: 为句子中的每个词标注词性
      - n: 4
        says: {en: translates an English sentence into Chinese, zh: 把英文句子翻译成中文}
      - n: 4
        says:
          en: reads the frames of a video and writes a sentence about it
          zh: 读入视频的各帧，生成一句描述
parts:
  pattern:
    kind: choice
    ask:
      en: A recurrent model <<task.says>>. Which pattern of inputs and outputs is this?
      zh: 某循环模型<<task.says>>。这属于哪种输入输出形式？
    options:
      spread: {en: One to many, zh: 一对多}
      gather: {en: Many to one, zh: 多对一}
      aligned:
        en: Many to many, aligned step by step
        zh: 多对多，输入与输出逐步对齐
      unaligned:
        en: Many to many, without alignment
        zh: 多对多，输入与输出不对齐
    answer: spread if task.n == 1 else gather if task.n == 2 else aligned if task.n == 3 else unaligned
    solution:
      en: |
        Ask whether the input is a sequence, and whether the output is. If both are, they are aligned when each
        input step has its own output.
      zh: 先看输入、输出各自是不是序列；若都是序列，且每个输入步恰有一个对应的输出，则两者是对齐的。
