topic: 5.conv-vs-fc
difficulty: 1
parts:
  reasons:
    kind: open
    ask:
      en: |
        Give one drawback of fully connected layers on images, and the two properties of a conv layer that address
        it. Then describe how the features that a CNN learns change with depth.
      zh: 指出全连接层处理图像的一个缺点，以及卷积层针对这一缺点的两个特性；再说明 CNN 学到的特征如何随深度变化。
    rubric:
      - en: Says that an FC layer ignores the spatial layout, or needs very many weights.
        zh: 指出全连接层忽略空间结构，或参数量过大。
      - en: 'Names local connections: each output sees a small window.'
        zh: 指出局部连接：每个输出只看一个小窗口。
      - en: 'Names weight sharing: one filter is used at all positions.'
        zh: 指出权重共享：同一卷积核用于所有位置。
      - en: Describes features going from edges and colours to parts and objects.
        zh: 说明特征由边缘、颜色逐渐过渡到部件、物体。
    solution:
      en: |
        An FC layer flattens the image, so it ignores which pixels are neighbours and needs a weight for every
        pixel and unit. A conv layer connects each output to a local window and shares its filters over all
        positions, so it keeps the layout with few weights. Early layers learn edges and colours, middle layers
        textures and parts, and deep layers whole objects.
      zh: |
        全连接层把图像展平，忽略了像素的相邻关系，且每个单元对每个像素都需要一个权重。
        卷积层的每个输出只连接一个局部窗口，并在所有位置共享卷积核，因而能以很少的参数保留空间结构。
        浅层学到边缘和颜色，中层学到纹理和部件，深层学到完整的物体。
