topic: 1.image-tensor
difficulty: 1
shows: [1.image-tensor, 2.challenges]
about: {en: digital images, zh: 数字图像}
facts:
  levels:
    says:
      en: An 8-bit channel can take 256 different values.
      zh: 一个 8 位的通道共有 256 种可能的取值。
    why: {en: They are the integers from 0 to 255., zh: 即 0 到 255 的整数。}
  grey:
    says:
      en: An RGB pixel with equal values is black, grey or white.
      zh: 三个分量相等的 RGB 像素呈黑、灰或白色。
    why:
      en: None of red, green and blue outweighs the others, so it has no hue.
      zh: 红、绿、蓝等量，不偏向任何一种颜色。
  flatten:
    says: {en: Flattening an image keeps all of its values., zh: 图像展平后保留所有数值。}
    why:
      en: It rearranges them, and can be undone if the shape is known.
      zh: 展平只是重新排列，已知形状即可还原。
  shift:
    says:
      en: A slight camera move can change most pixels.
      zh: 相机稍有移动，大多数像素值就可能改变。
    why:
      en: Each pixel then records a different point of the scene.
      zh: 此时每个像素记录的是场景中的另一个点。
  fixed-size:
    says:
      en: An uncompressed image's memory does not depend on its content.
      zh: 未压缩图像的存储量与其画面的内容无关。
    why:
      en: It is set by the numbers of pixels, channels and bits.
      zh: 存储量由像素数、通道数和位数决定。
myths:
  top-value:
    says:
      en: The largest value that an 8-bit channel holds is 256.
      zh: 8 位通道的最大取值是 256。
    why:
      en: Counting starts at 0, so the largest is 255.
      zh: 取值从 0 开始，最大为 255。
    contradicts: levels
  zero-white:
    says:
      en: An RGB pixel with three zeros shows as white.
      zh: 三个分量均为 0 的 RGB 像素呈白色。
    why:
      en: The values measure light, so 0 everywhere is black.
      zh: 数值表示光的强度，全为 0 是黑色。
  grey-reversible:
    says:
      en: Converting a colour image to grey can be undone exactly.
      zh: 彩色图像转成灰度图后还能精确还原出颜色。
    why:
      en: Many colours give the same grey level.
      zh: 许多不同的颜色对应同一个灰度值。
  same-object:
    says:
      en: Two photos of one object always have similar pixel values.
      zh: 同一物体的两张照片，像素值总是很接近。
    why:
      en: Viewpoint and lighting can change nearly all of them.
      zh: 视角和光照可以改变几乎所有像素值。
    contradicts: shift
  double-sides:
    says:
      en: Doubling both sides of an image doubles its pixel count.
      zh: 图像的高和宽都加倍，像素数就加倍。
    why: {en: The pixel count is multiplied by 4., zh: 像素数变为原来的 4 倍。}
