title: 我的课程
languages: [zh]
chapters:
  1:
    title: 运动
    topics:
      1.speed:
        title: 速度与路程
        starred: true
