# The words of the page shell and the answer widgets. `NAME_one` is the singular of `NAME`.
skip: {en: Skip to the content, zh: 跳到正文}
navigation: {en: Main, zh: 主导航}
other_language: {en: 中文, zh: English}
go_back: {en: Go back, zh: 返回}
offline: {en: The server can’t be reached. Check your connection and try again., zh: 无法连接服务器，请检查网络后重试。}
door: {en: Open your own link, zh: 请打开你的专属链接}
door_help:
  en: An exam is being given here. Your teacher has a private link to your paper.
  zh: 这里正在进行考试。请使用老师发给你的专属链接进入试卷。
door_teacher: {en: I am the teacher, zh: 教师入口}

error_400: {en: That didn’t work, zh: 操作未能完成}
error_400_help: {en: The request was not understood., zh: 无法理解该请求。}
error_403: {en: You can’t open this page, zh: 无权访问此页面}
error_403_help: {en: It needs a link or a secret that this browser doesn’t have., zh: 需要专属链接或口令才能访问。}
error_404: {en: There is no such page, zh: 页面不存在}
error_404_help: {en: Check that the whole link was copied., zh: 请检查链接是否复制完整。}
error_413: {en: That is too large, zh: 内容过大}
error_413_help: {en: "The limit here is {megabytes} MB.", zh: "此处的上限为 {megabytes} MB。"}
error_413_files: {en: "That is too many files at a time. Send them as a zip.", zh: "一次上传的文件过多，请压缩为 zip 后上传。"}
error_500: {en: Something went wrong, zh: 服务器出错了}
error_500_help: {en: The fault is the server’s. Try again in a moment., zh: 这不是你的问题，请稍后重试。}
stale_form:
  en: This page is out of date, or cookies are blocked. Reload it and try again.
  zh: 页面已过期，或浏览器禁用了 Cookie。请刷新后重试。
unknown_host:
  en: This server doesn’t answer to that name. Behind a proxy, start it with --url.
  zh: 服务器不接受此域名。如使用反向代理，请在启动时加上 --url。

points: {en: "{count} points", zh: "{count} 分"}
points_one: {en: 1 point, zh: 1 分}
your_answer: {en: Your answer, zh: 你的答案}
read_as: {en: Read as, zh: 识别为}
not_read: {en: This can’t be read yet., zh: 暂时无法识别。}
all_that_apply: {en: Choose all that apply., zh: 请选出所有正确选项。}
is_true: {en: "True", zh: 正确}
is_false: {en: "False", zh: 错误}
clear: {en: Clear my choice, zh: 清除选择}
rows: {en: Rows, zh: 行数}
columns: {en: Columns, zh: 列数}
cell: {en: "Row {row}, column {column}", zh: "第 {row} 行第 {column} 列"}
as_text: {en: Type it as text, zh: 用文本输入}
grid_help:
  en: Set the size, then fill in the entries. A vector is one row.
  zh: 先设定行数和列数，再填写各元素。向量填一行即可。
grid_crowded:
  en: Put one entry in each box, with no commas. For more boxes, change Rows or Columns.
  zh: 每格只填一个元素，不要加逗号。格子不够时，请修改行数或列数。
grid_gaps:
  en: Some entries are empty. Fill in zeros too. Only spare rows and columns at the end may stay empty.
  zh: 有些元素尚未填写。0 也要填，只有末尾多余的行、列可以留空。

add_node: {en: Add a node, zh: 添加节点}
own_label: {en: Your own label, zh: 自定义标签}
add: {en: Add, zh: 添加}
remove: {en: Remove, zh: 删除}
undo: {en: Undo, zh: 撤销}
pick_nodes: {en: "Add some nodes, then join them with arrows.", zh: 先添加节点，再用箭头连接。}
pick_source: {en: "To draw an arrow, pick the node where it starts.", zh: 要画箭头，请先选择起点。}
pick_target: {en: "Now pick the node where it ends.", zh: 再选择箭头的终点。}
cannot_draw:
  en: "The server can’t be reached, so the picture can’t be drawn. Your diagram is in the text box below: go on there, with a line such as a1 --> a2 for each arrow."
  zh: 无法连接服务器，暂时不能显示图形。你的图仍在下方的文本框中，可在那里继续作答，每条箭头写一行，如 a1 --> a2。
arrow_label: {en: Arrow label, zh: 箭头标签}
arrow_label_help: {en: "A label for the next arrow, if it needs one", zh: 下一条箭头的标签（可不填）}
arrows: {en: "Arrows ({count})", zh: "箭头（{count}）"}
or_type: {en: Or type it., zh: 也可以直接输入。}
diagram_size: {en: "Nodes: {nodes}. Arrows: {arrows}.", zh: "{nodes} 个节点，{arrows} 条箭头。"}
no_glyph:
  en: A label has a character that can’t be drawn, such as an emoji. Write it another way.
  zh: 标签中有无法绘制的字符（如表情符号），请换一种写法。
