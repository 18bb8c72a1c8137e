topic: 2.challenges
difficulty: 1
tests: 2.challenges
given:
  case:
    one_of:
      - key: 0
        story:
          en: A classifier recognizes a car from the side, but not the same car from above.
          zh: 分类器能识别从侧面拍摄的汽车，却认不出从上方拍摄的同一辆车。
      - key: 1
        story:
          en: A fixed camera recognizes a statue at noon, but not at dusk.
          zh: 固定的摄像头中午能识别一座雕像，黄昏时却认不出。
      - key: 2
        story:
          en: A classifier misses a cat when only its tail sticks out from under a sofa.
          zh: 猫只从沙发下露出尾巴时，分类器认不出它。
      - key: 3
        story:
          en: A classifier recognizes a cat standing, but not the same cat curled up in full view.
          zh: 分类器能识别站立的猫；同一只猫蜷成一团，虽无物体挡住，却认不出。
      - key: 4
        story:
          en: A classifier misses a spotted bird in full view among pebbles of the same pattern.
          zh: 一只带斑点的鸟站在花纹相同的卵石间，虽无物体挡住，分类器却认不出。
      - key: 0
        story:
          en: A mug is recognized until the camera is moved to look straight down on it.
          zh: 把相机移到杯子的正上方后，分类器就认不出这个杯子了。
      - key: 1
        story:
          en: A face is recognized until the ceiling lamp is replaced by a dim red one.
          zh: 把顶灯换成昏暗的红灯后，分类器就认不出同一张人脸了。
      - key: 2
        story:
          en: A pedestrian is missed while a parked van hides most of his body.
          zh: 行人的大部分身体被停着的货车挡住时，分类器认不出他。
      - key: 3
        story:
          en: A gymnast is recognized as a person when upright, but not when bent over backwards.
          zh: 体操运动员直立时能被识别为人，向后弯腰时却不能。
      - key: 4
        story:
          en: A key is found on a plain table, but not when it lies on a busily patterned cloth.
          zh: 钥匙放在素色桌面上能被识别，放在花纹繁杂的桌布上却不能。
text: {en: <<case.story>>, zh: <<case.story>>}
parts:
  cause:
    kind: choice
    ask:
      en: Which difficulty does this show most directly?
      zh: 这最直接地体现了哪一种困难？
    options:
      viewpoint:
        text: {en: Viewpoint variation, zh: 视角变化}
        why:
          en: The camera sees the object from another direction.
          zh: 相机从另一个方向观察物体。
      illumination:
        text: {en: Illumination, zh: 光照变化}
        why: {en: The light on the object changes., zh: 照在物体上的光发生变化。}
      occlusion:
        text: {en: Occlusion, zh: 遮挡}
        why: {en: Something else hides part of the object., zh: 物体的一部分被别的东西挡住。}
      deformation:
        text: {en: Deformation, zh: 形变}
        why: {en: The object's own shape changes., zh: 物体自身的形状发生变化。}
      clutter:
        text: {en: Background clutter, zh: 背景杂乱}
        why: {en: The object blends into its surroundings., zh: 物体与周围环境混在一起。}
    answer: '[viewpoint, illumination, occlusion, deformation, clutter][case.key]'
