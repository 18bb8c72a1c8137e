title: {en: U-Net, zh: U-Net}
size: [450, 200]
box: [58, 20]
decoys: [attention]

types:
  image: {name: {en: Image, zh: 图像}, role: value, shape: text}
  block: {name: {en: Conv block, zh: 卷积块}, fill: light}
  labels: {name: {en: Class map, zh: 分割图}, role: value, shape: text}

nodes:
  image: {type: image, at: [36, 12]}
  down1: {type: block, at: [36, 50]}
  pool1: {type: pool, at: [36, 116]}
  down2: {type: block, at: [112, 116]}
  pool2: {type: pool, at: [112, 182]}
  bottom: {type: block, at: [190, 182]}
  up2: {type: up, at: [266, 182]}
  join2: {type: concat, at: [266, 116], size: [42, 20]}
  conv2: {type: block, at: [338, 116]}
  up1: {type: up, at: [338, 83]}
  join1: {type: concat, at: [338, 50], size: [42, 20]}
  conv1: {type: block, at: [414, 50]}
  classify: {type: conv1, at: [414, 116]}
  labels: {type: labels, at: [414, 160]}

rubric:
  - id: encoder
    name: {en: 'The way down, on the left', zh: 左侧向下的路径}
    text:
      en: Convolutions and pooling shrink the maps.
      zh: 卷积与池化逐级缩小特征图。
    edges: [image -> down1, down1 -> pool1, pool1 -> down2, down2 -> pool2, pool2 -> bottom]
  - id: upsample
    name: {en: The step after the lowest block, zh: 最底层卷积块之后的一步}
    text:
      en: A transposed convolution enlarges the smallest map.
      zh: 转置卷积放大最小的特征图。
    edges: [bottom -> up2]
  - id: lower-skip
    name:
      en: The lower junction and the arrows into it
      zh: 下方的汇合处及指向它的箭头
    text:
      en: The encoder's half-size map is concatenated into the decoder.
      zh: 编码器中一半尺寸的特征图拼接到解码器。
    edges: [down2 -> join2, up2 -> join2, join2 -> conv2]
  - id: upper-skip
    name:
      en: The upper junction and the arrows into it
      zh: 上方的汇合处及指向它的箭头
    text:
      en: After more upsampling, the encoder's full-size map is concatenated.
      zh: 再次上采样后，拼接编码器中全尺寸的特征图。
    edges: [conv2 -> up1, down1 -> join1, up1 -> join1, join1 -> conv1]
  - id: head
    name: {en: The layer before the output, zh: 输出之前的一层}
    text:
      en: A 1×1 convolution scores the classes at each pixel.
      zh: 1×1 卷积给出每个像素的类别得分。
    edges: [conv1 -> classify, classify -> labels]

errors:
  early-up:
    item: encoder
    retype: {pool1: up}
    text:
      en: The encoder upsamples. It should pool.
      zh: 编码器中画成了上采样，应为池化。
  late-pool:
    item: upsample
    retype: {up2: pool}
    text:
      en: The decoder pools. It should upsample.
      zh: 解码器中画成了池化，应为上采样。
  multiplied-skip:
    item: lower-skip
    retype: {join2: matmul}
    text:
      en: The two maps are multiplied. U-Net concatenates them.
      zh: 图中把两个特征图相乘了，U-Net 是将它们拼接。
  no-skip:
    item: upper-skip
    remove: [down1 -> join1]
    text:
      en: The skip connection that carries the finest detail is missing.
      zh: 缺少传递最精细信息的那条跳跃连接。
  pooled-head:
    item: head
    retype: {classify: pool}
    text:
      en: The last layer pools. A 1×1 convolution should score each pixel.
      zh: 最后一层画成了池化，应当用 1×1 卷积为每个像素打分。

reasons:
  block:
    en: At each resolution, convolutions work on the maps without changing their scale.
    zh: 每个分辨率上都由卷积处理特征图，不改变其尺度。
  pool:
    en: Each step down halves the height and the width.
    zh: 每向下一级，高和宽减半。
  up:
    en: Each step up doubles the height and the width, to match the encoder's map.
    zh: 每向上一级，高和宽加倍，与编码器的特征图对齐。
  concat:
    en: The skip connection sets the encoder's fine detail beside the upsampled channels.
    zh: 跳跃连接把编码器的细节特征与上采样的特征沿通道拼在一起。
  conv1:
    en: It turns each pixel's features into class scores.
    zh: 它把每个像素的特征变为类别得分。
