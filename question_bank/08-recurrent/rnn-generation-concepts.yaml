topic: 8.generation
difficulty: 1
tests: [8.generation, one-hot-input]
about: {en: generating text with an RNN, zh: 用 RNN 生成文本}
facts:
  fed-back:
    says:
      en: Each sampled character becomes the input of the next step.
      zh: 每一步采样得到的字符会成为下一步的输入。
    why:
      en: That is how the model continues its own text.
      zh: 模型正是这样续写自己生成的文本。
  score-each:
    says:
      en: Every step gives a score to all characters of the alphabet.
      zh: 每一步都为字母表中的所有字符打分。
    why:
      en: A softmax turns those scores into the distribution to sample from.
      zh: 这些得分经 softmax 变为用于采样的分布。
  cnn-encodes:
    says:
      en: In captioning, a CNN turns the image into a vector for the RNN.
      zh: 图像描述中，CNN 把图像编码成向量交给 RNN。
    why:
      en: The CNN sees the image, and the RNN writes the sentence.
      zh: CNN 负责看图，RNN 负责生成句子。
  end-token:
    says:
      en: A caption ends once the model produces an END token.
      zh: 模型生成结束符时，一句图像描述即告结束。
    why: {en: So the model itself chooses the length., zh: 因此句子的长度由模型自己决定。}
  drift:
    says:
      en: One poorly sampled character can affect all those after it.
      zh: 一个采样不当的字符可能影响其后的所有字符。
    why:
      en: It is fed back, so errors build up over a long run.
      zh: 它会被送回模型，误差在长序列中不断累积。
myths:
  truth-at-test:
    says:
      en: At test time, each step is fed the correct previous character.
      zh: 测试时，每一步输入的是正确的上一个字符。
    why:
      en: No correct text exists then, so the model reads its own output.
      zh: 测试时没有正确答案，模型读入的是自己的输出。
    contradicts: [fed-back, drift]
  always-top:
    says:
      en: Softmax sampling always picks the top-scoring character.
      zh: 按 softmax 采样总会选中得分最高的字符。
    why:
      en: That is greedy decoding. Sampling can pick any character.
      zh: 那是贪心解码；采样可能选中任何字符。
  fixed-length:
    says:
      en: All captions from one model will have the same length.
      zh: 同一个模型生成的所有图像描述长度都相同。
    why:
      en: Generation stops at END, which can come at any step.
      zh: 生成在结束符处停止，而它可以出现在任何一步。
    contradicts: end-token
  same-successor:
    says:
      en: An input character gives the same scores in any context.
      zh: 输入的字符相同，则不论上文如何，得分都相同。
    why:
      en: The state differs, so the two l's of "hello" can predict different characters.
      zh: 隐藏状态不同，所以“hello”中的两个 l 可以预测出不同的字符。
  one-hot-length:
    says:
      en: A one-hot input has one entry for each position in the text.
      zh: 独热输入的维数等于文本的总长度。
    why:
      en: It has one entry for each character of the alphabet.
      zh: 其维数等于字母表的大小。
