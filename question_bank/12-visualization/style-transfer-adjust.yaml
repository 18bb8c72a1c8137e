topic: 12.style-transfer
difficulty: 2
tests:
- style-tuning
given:
  case:
    one_of:
    - key: content
      says:
        en: The strokes are the right size, but they overwhelm the scene, which is hard to recognize.
        zh: 现在笔触的大小合适，但风格过重，原来的场景已难以辨认。
      why:
        en: More weight on the content loss keeps more of the scene.
        zh: 加大内容损失的相对权重，才能保留更多原场景。
    - key: style
      says:
        en: The strokes are the right size but very faint, and the result is almost the original photograph.
        zh: 现在笔触的大小合适，但非常淡，结果几乎就是原照片。
      why:
        en: More weight on the style loss strengthens the texture.
        zh: 加大风格损失的相对权重，纹理才会更明显。
    - key: shrink
      says:
        en: The style is as strong as you want, but you would like finer, more repetitive strokes.
        zh: 现在风格的强弱合适，但希望笔触更细密、重复更多。
      why:
        en: In a smaller style image each stroke spans fewer pixels, and is copied at that scale.
        zh: 风格图像缩小后，每个笔触占的像素更少，迁移出的纹理也更细密。
    - key: enlarge
      says:
        en: The style is as strong as you want, but you would like larger, coarser strokes.
        zh: 现在风格的强弱合适，但希望笔触更大、更粗犷。
      why:
        en: In a larger style image each stroke spans more pixels, and is copied at that scale.
        zh: 风格图像放大后，每个笔触占的像素更多，迁移出的纹理也更粗大。
parts:
  pick:
    kind: choice
    ask:
      en: Style transfer minimizes $\alpha L_{\mathrm{content}} + \beta L_{\mathrm{style}}$. <<case.says>> What should you do?
      zh: 风格迁移最小化 $\alpha L_{\mathrm{content}} + \beta L_{\mathrm{style}}$。<<case.says>>应当怎样调整？
    options:
      content:
        en: Raise the ratio $\alpha / \beta$
        zh: 增大比值 $\alpha / \beta$
      style:
        en: Lower the ratio $\alpha / \beta$
        zh: 减小比值 $\alpha / \beta$
      shrink:
        en: Shrink the style image
        zh: 缩小风格图像
      enlarge:
        en: Enlarge the style image
        zh: 放大风格图像
    answer: case.key
    solution: <<case.why>>
