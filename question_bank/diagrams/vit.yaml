title: {en: Vision Transformer (ViT), zh: 视觉 Transformer（ViT）}
size: [330, 356]
box: [120, 19]
decoys: [multiply]

types:
  image: {name: {en: Image, zh: 图像}, role: value, shape: text}
  patches: {name: {en: Split into patches, zh: 切分为图像块}}
  class-token: {name: {en: Class token, zh: 类别词元}, shape: pill}
  head: {name: {en: Classification head, zh: 分类头}}
  scores: {name: {en: Class scores, zh: 类别得分}, role: value, shape: text}

frames:
  - corners: [86, 54, 236, 227]
notes:
  - {text: $L\times$, at: [250, 144]}
  - {text: {en: Encoder, zh: 编码器}, at: [81, 63], anchor: end}

nodes:
  image: {type: image, at: [165, 347]}
  patches: {type: patches, at: [165, 320]}
  project: {type: linear, at: [165, 291]}
  token: {type: class-token, at: [42, 264], size: [70, 19]}
  join: {type: concat, at: [165, 264], size: [60, 17]}
  position: {type: position, at: [274, 239], size: [92, 19]}
  sum: {type: add, at: [165, 239]}
  norm1: {type: layer-norm, at: [165, 201]}
  attend: {type: self-attention, at: [165, 174]}
  sum1: {type: add, at: [165, 149]}
  norm2: {type: layer-norm, at: [165, 118]}
  feed: {type: ffn, at: [165, 92]}
  sum2: {type: add, at: [165, 66]}
  head: {type: head, at: [165, 35], blank: false}  # a linear layer would do too
  scores: {type: scores, at: [165, 7]}

rubric:
  - id: patches
    name: {en: The steps up to the token sequence, zh: 得到词元序列之前的各步}
    text:
      en: Patches are projected linearly, and a class token is put in front.
      zh: 图像块经线性投影，再在前面拼接类别词元。
    edges: [image -> patches, patches -> project, project -> join, token -> join]
  - id: position
    name: {en: The last step before the encoder, zh: 进入编码器前的最后一步}
    text:
      en: Position embeddings are added.
      zh: 加上位置编码。
    edges: [join -> sum, position -> sum]
  - id: attention
    name:
      en: The two lowest boxes inside the encoder's frame
      zh: 编码器框内最下面的两个方框
    text:
      en: Layer norm comes before the self-attention.
      zh: 先做层归一化，再做自注意力。
    edges: [sum -> norm1, norm1 -> attend]
  - id: skip-1
    name:
      en: The lower circle inside the encoder's frame, and the arrows into it
      zh: 编码器框内靠下的圆圈及指向它的箭头
    text:
      en: A skip connection goes round the self-attention.
      zh: 自注意力带有残差连接。
    edges: [attend -> sum1, sum -> sum1 y=221 x=95]
  - id: ffn
    name:
      en: The two highest boxes inside the encoder's frame
      zh: 编码器框内最上面的两个方框
    text:
      en: Layer norm comes before the feed-forward network.
      zh: 先做层归一化，再经过前馈网络。
    edges: [sum1 -> norm2, norm2 -> feed]
  - id: skip-2
    name:
      en: The upper circle inside the encoder's frame, and the arrows into it
      zh: 编码器框内靠上的圆圈及指向它的箭头
    text:
      en: A skip connection goes round the feed-forward network.
      zh: 前馈网络带有残差连接。
    edges: [feed -> sum2, sum1 -> sum2 y=136 x=95]
  - id: head
    name: {en: The layer after the encoder, zh: 编码器之后的一层}
    text:
      en: A head classifies from the class token.
      zh: 分类头根据类别词元进行分类。
    edges: [sum2 -> head, head -> scores]

errors:
  multiplied-position:
    item: position
    retype: {sum: multiply}
    text:
      en: The positions multiply the tokens. They should be added.
      zh: 位置编码与词元相乘了，应当相加。
  masked:
    item: attention
    retype: {attend: masked-attention}
    text:
      en: The attention is masked. Every patch should see all the others.
      zh: 注意力带了掩码，而每个图像块都应看到其他所有图像块。
  no-skip:
    item: skip-1
    remove: [sum -> sum1]
    text:
      en: The skip connection round the self-attention is missing.
      zh: 自注意力缺少残差连接。
  batch-norm:
    item: ffn
    retype: {norm2: batch-norm}
    text:
      en: Batch norm is used. ViT uses layer norm.
      zh: 图中用了批归一化，ViT 用的是层归一化。
  multiplied-skip:
    item: skip-2
    retype: {sum2: multiply}
    text:
      en: The skip connection is multiplied in. It should be added.
      zh: 残差连接画成了相乘，应当相加。

reasons:
  patches:
    en: A Transformer reads a sequence, so the image is first cut into pieces.
    zh: Transformer 读取的是序列，因此先把图像切成小块。
  linear:
    en: One matrix projects each flattened patch to a token.
    zh: 同一个矩阵把每个展平的图像块投影为词元。
  class-token:
    en: This learned token joins the sequence, and the class is read from its final state.
    zh: 这个可学习的词元加入序列，类别由它的最终状态得出。
  concat:
    en: The class token lengthens the sequence by one.
    zh: 类别词元使序列长度加 1。
  position:
    en: Attention ignores order, so each token is told where its patch was.
    zh: 注意力不区分顺序，因此要告诉每个词元其图像块的位置。
  add:
    en: Positions and skip connections are summed in, so the width stays the same.
    zh: 位置编码和残差连接都以相加的方式并入，维度保持不变。
  layer-norm:
    en: ViT normalizes each token before every sublayer.
    zh: ViT 在每个子层之前对各词元做归一化。
  self-attention:
    en: The first sublayer lets every patch look at all the others.
    zh: 第一个子层让每个图像块关注其他所有图像块。
  ffn:
    en: The second sublayer is a two-layer network, applied to every token alike.
    zh: 第二个子层是两层网络，各词元共用，分别计算。
