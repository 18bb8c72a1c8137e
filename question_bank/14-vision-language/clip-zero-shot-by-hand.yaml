topic: 14.clip
difficulty: 2
shows: clip-zero-shot
given:
  image: {one_of: [[3, 4], [4, 3], [-3, 4], [4, -3]]}
  cat: {sample: 'sample.whole_norm(2, 8)'}
  dog: {sample: 'sample.whole_norm(2, 8)'}
  bird: {one_of: [[2, 0], [0, 2], [3, 0], [0, 3]]}
  tau: {one_of: [0.2, 0.5]}
require:
  - distinct(cosines)
  - max(cosines) > 0.5
  - chance < 0.95
text:
  en: |
    CLIP embeds an image as $v = <<image>>$, and the prompts for cat, dog and bird as $<<cat>>$, $<<dog>>$ and $<<bird>>$.
    The cosine similarities are divided by $\tau = <<tau>>$, and a softmax then gives the class probabilities.
  zh: |
    CLIP 把某图像编码为 $v = <<image>>$，把“猫”“狗”“鸟”的提示文本分别编码为 $<<cat>>$、$<<dog>>$、$<<bird>>$。余弦相似度除以
    $\tau = <<tau>>$ 后经 softmax 得到各类别的概率。
parts:
  cosines:
    kind: matrix
    places: 2
    ask: {en: 'Find the cosine similarities, in the order cat, dog, bird.', zh: 按猫、狗、鸟的顺序写出三个余弦相似度。}
    answer: array([contrastive.cosine(image, t) for t in [cat, dog, bird]])
    solution: $\frac{v \cdot t}{\lVert v \rVert \lVert t \rVert} = \left(\frac{<<dot(image, cat)>>}{5 \cdot <<l2norm(cat)>>}, \frac{<<dot(image, dog)>>}{5 \cdot <<l2norm(dog)>>}, \frac{<<dot(image, bird)>>}{5 \cdot <<l2norm(bird)>>}\right) = <<answer>>$
  chance:
    kind: number
    places: 3
    ask: {en: 'What is the probability of the predicted class?', zh: 预测类别的概率是多少？}
    answer: max(softmax(cosines / tau))
    solution:
      en: The logits are $<<cosines / tau>>$. The largest gives $<<max(exp(cosines / tau))>> / (<<show.sum(exp(cosines / tau))>>) = <<answer>>$.
      zh: 各 logit 为 $<<cosines / tau>>$，最大者的概率为 $<<max(exp(cosines / tau))>> / (<<show.sum(exp(cosines / tau))>>) = <<answer>>$。
mistakes:
  dot-product-for-cosine:
    cosines: array([dot(image, t) for t in [cat, dog, bird]])
  temperature-ignored:
    tau: 1
  temperature-multiplied:
    tau: 1 / tau
