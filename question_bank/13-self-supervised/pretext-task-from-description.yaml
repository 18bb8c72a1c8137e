topic: 13.pretext
difficulty: 1
tests:
- pretext-tasks
given:
  case:
    one_of:
    - key: rotation
      says:
        en: the network sees a whole image and says which of its four edges was originally the top
        zh: 网络看到整张图像，判断它的四条边中哪一条原本在上方
      why:
        en: Finding the original top is finding the angle through which the image was turned.
        zh: 找出原来的上方，就是判断图像旋转了多少度。
    - key: position
      says:
        en: the network sees the centre cell of a $3 \times 3$ grid and one other cell, and picks one of 8 classes
        zh: 网络看到 $3 \times 3$ 网格的中心块和另外一块，输出 8 个类别之一
      why:
        en: The 8 classes are the places that the second patch can have around the first.
        zh: 8 个类别就是第二块相对于中心块的 8 个方位。
    - key: jigsaw
      says:
        en: the network sees nine shuffled tiles and picks a permutation from a fixed list
        zh: 网络看到九个被打乱的图像块，从给定的若干排列中选出一个
      why:
        en: Naming the permutation puts the tiles back in order.
        zh: 选出排列，就是把图像块拼回原样。
    - key: inpaint
      says:
        en: the network sees an image with a central square blanked out, and outputs RGB values for that square
        zh: 网络看到中央方块被挖空的图像，输出该方块的 RGB 值
      why:
        en: The missing region is rebuilt from its surroundings.
        zh: 网络根据周围的内容重建缺失的区域。
    - key: colour
      says:
        en: the network sees an image's lightness channel and outputs its other two channels
        zh: 网络看到图像的亮度通道，输出另外两个通道
      why:
        en: The other two channels hold the colour.
        zh: 另外两个通道保存的是颜色信息。
parts:
  pick:
    kind: choice
    ask:
      en: In one pretext task, <<case.says>>. Which task is it?
      zh: 在某个代理任务中，<<case.says>>。这是哪一种任务？
    options:
      rotation:
        en: Rotation prediction
        zh: 旋转角度预测
      position:
        en: Relative patch position
        zh: 相对位置预测
      jigsaw:
        en: Jigsaw puzzle
        zh: 拼图
      inpaint:
        en: Inpainting
        zh: 图像修复
      colour:
        en: Colorization
        zh: 图像上色
    answer: case.key
    solution: <<case.why>>
