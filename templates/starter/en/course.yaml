title: My course
languages: [en]
chapters:
  1:
    title: Motion
    topics:
      1.speed:
        title: Speed and distance
        starred: true
