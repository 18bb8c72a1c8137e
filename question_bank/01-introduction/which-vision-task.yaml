topic: 1.vision-tasks
difficulty: 1
tests: 1.vision-tasks
given:
  case:
    one_of:
      - key: 0
        need:
          en: A photo app files each picture under exactly one of twenty themes.
          zh: 相册应用要把每张照片归入二十个主题中的一个。
      - key: 0
        need:
          en: A sorting machine photographs one fruit at a time and must name its variety.
          zh: 分拣机每次拍摄一个水果，并要判断它的品种。
      - key: 1
        need:
          en: A traffic camera must count the cars in a frame and mark each with a rectangle.
          zh: 交通摄像头要统计画面中的汽车数量，并用矩形标出每一辆。
      - key: 1
        need:
          en: A camera must find the position and size of each face in its viewfinder.
          zh: 相机要找出取景框中每张人脸的位置和大小。
      - key: 2
        need:
          en: A survey must mark each pixel of a satellite picture as forest, water or farmland.
          zh: 国土调查要把卫星图像的每个像素标为森林、水体或农田。
      - key: 2
        need:
          en: A car must know exactly which pixels of its view are road and which are pavement.
          zh: 汽车要确切知道画面中哪些像素是车道、哪些是人行道。
      - key: 3
        need:
          en: A museum wants a model of a statue's shape, made from photographs taken around it.
          zh: 博物馆要根据环绕拍摄的照片得到雕像的形状模型。
      - key: 4
        need:
          en: A studio wants new portraits of people who do not exist.
          zh: 工作室要得到并不存在的人物的新肖像。
      - key: 3
        need:
          en: A robot must recover the geometry of a room from two cameras.
          zh: 机器人要根据两个摄像头的画面恢复房间的几何结构。
      - key: 4
        need:
          en: A designer wants original fabric patterns in the style of an existing collection.
          zh: 设计师要得到与现有系列风格一致的全新布料图案。
text: {en: <<case.need>>, zh: <<case.need>>}
parts:
  task:
    kind: choice
    ask:
      en: Which task fits this need best?
      zh: 最符合这一需求的任务是
    options:
      classification:
        text: {en: Image classification, zh: 图像分类}
        why: {en: It gives one label to a whole image., zh: 为整幅图像给出一个标签。}
      detecting:
        text: {en: Object detection, zh: 目标检测}
        why:
          en: It gives a class label and a box for each object.
          zh: 为每个物体给出类别和边界框。
      segmentation:
        text: {en: Semantic segmentation, zh: 语义分割}
        why: {en: It gives a class to each pixel., zh: 为每个像素给出类别。}
      reconstruction:
        text: {en: 3D reconstruction, zh: 三维重建}
        why: {en: It recovers shape and depth from images., zh: 由图像恢复形状和深度。}
      generation:
        text: {en: Image generation, zh: 图像生成}
        why: {en: It produces new images., zh: 产生新的图像。}
    answer: '[classification, detecting, segmentation, reconstruction, generation][case.key]'
