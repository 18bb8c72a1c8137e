# The commonest messages, in Chinese. `{}` stands for what varies, which is looked up
# in its turn. A leading `FILE:LINE: ` is left out. A test checks that the source still says each of them.

# Building an exam
"a person must mark each of these questions, so --auto-only leaves none": 这些题目都需要人工评分，只选自动评分题就没有题目了
"nothing in the blueprint is left by the other options; leave some of them out": 所选范围内没有符合组卷方案的题目，请放宽条件
"these chapters have no other question like `{}`; name one to put in its place": 所选章节中没有可以替换 `{}` 的同类题目
"found no students; a roster needs a column headed `student`, `Student ID` or `学号`, and a row for each student under it": 没有找到学生。名单需要一列标题为“学号”，每名学生占一行
"{} has no ID under `{}`; fill it in, or remove the row": "{} 的 `{}` 一栏为空，请填写或删除该行"
"the ID {} is listed twice; the first is at {}": 学号 {} 重复，第一次出现在 {}
"left out `{}`, which is no student": 已略过 `{}`，该行不是学生
"this spreadsheet is damaged or has a password; save it again as xlsx or CSV": 表格已损坏或设有密码，请另存为 xlsx 或 CSV

# Files that were handed in
"the file is empty": 文件是空的
"this is not a text file; save it as UTF-8 text": 这不是文本文件，请保存为 UTF-8 纯文本
"this is rich text (RTF); save it as plain text": 这是富文本（RTF），请保存为纯文本
"save this document as plain text": 请把该文档保存为纯文本
"taken as {}'s; the parts it may answer wait for a person": 已作为 {} 的附件，相关题目待人工评阅
"nothing says whose this is, so blank drawings wait for a person": 无法确定该附件属于哪名学生，未作答的作图题和问答题暂为待评
"no answer names this picture, and it is no answer sheet of this exam; write its name as the answer, or put the student's ID in its name": 没有答案引用这张图片，它也不是本场考试的答题卡。请在答案中写出文件名，或在文件名中加上学号
"this exam has no answer sheets on record, so a scan can't be marked automatically; type the answers in or, if you printed sheets, let `quizgen export --format pdf --answer-sheet` run to its end": 本场考试没有答题卡记录，无法自动评阅扫描件。请把答案填入 .txt 答题文件；如已打印答题卡，请完整运行一次 `quizgen export --format pdf --answer-sheet`
"save this photo as JPEG": 请把该照片保存为 JPEG
"only zip archives can be read; unpack this one": 只能读取 zip 压缩包，请先解压
"answers are read from text, YAML, JSON, CSV and xlsx files": 只能读取纯文本、YAML、JSON、CSV 和 xlsx 格式的答案
"this is no answer file: it has no line such as `student: 00731` or `1: B`": "这不是答题文件：其中没有 `student: 00731` 或 `1: B` 这样的行"
"skipped {} of the exam's own files, such as keys and untouched blanks; to grade one, name the file itself": 已跳过 {} 个本场考试自带的文件（如参考答案、未填写的答题文件）
"this is the exam's own file, and is taken as a student's work": 这是本场考试自带的文件，已按学生答卷处理
"this began as a key, and is taken as {}'s work": 该文件由参考答案修改而来，已按 {} 的答卷处理
"the paper {} is mistyped or from another exam; {}": 试卷号 {} 有误，或属于另一场考试；{}
"this one has {} to {}": 本场考试的试卷号为 {} 至 {}
"this one has only {}": 本场考试只有试卷 {}
"the paper is not named{}; add `paper` with the ID that is printed on it": 没有试卷号{}；请在 `paper` 一行填写卷面上的编号
", and {} is not on the roster": ，且 {} 不在名单中
"the student ID is missing; fill in `student`{}": 缺少学号，请填写 `student` 一行{}
" (the roster gave {} to {})": （名单上试卷 {} 属于 {}）
"the ID {} is taken as {}": 学号 {} 已按 {} 处理
"no student ID; taken as {}, whose paper and name these are": 没有学号；根据试卷号和姓名，已按 {} 处理

# Adjustments
"`{}` is already accepted for {}": "`{}` 已经是第 {} 题的正确答案"
"{} is marked by rubric; give the answer its points with `mark`": 第 {} 题按评分细则评分，请直接给该答案打分
"submission {} is the only one of {}": 答卷 {} 是 {} 唯一的答卷
"a student's ID can't be empty": 学号不能为空
"{} can't be replaced; close it, and grade again": 无法覆盖 {}，请关闭该文件后重新评分

# A student making and marking a mock paper
"{} already exists, and an exam is never overwritten; choose another with --out": "{} 已存在，试卷不会被覆盖；请用 --out 指定另一个文件夹"
"{} is not an exam folder: it has no exam.json": "{} 不是试卷文件夹：其中没有 exam.json"
"name the exam's folder first, as in `{}`": 请把试卷文件夹写在最前面，例如 `{}`
"there is nothing to grade; name the answer files, as in `quizgen grade {} {}`": 没有可批改的答案；请写上答题文件，例如 `quizgen grade {} {}`
"No such file or directory": 找不到该文件或文件夹
"{} has no label": "{} 没有题号"
"{} is a comment, but may be an answer": "{} 是注释行，但可能是答案"
"{} is typed in a comment": "{} 写在了注释行里"
"{} may start an answer or go on with the one above": "{} 可能是另一题的答案，也可能是上一题的续行"
"{} is answered twice, as {} on line {} and as {}": 第 {} 题有两个答案：{}（第 {} 行）和 {}
"the paper has no part {}, which is answered {}": 试卷中没有题号 {}，其答案为 {}
"{} left pending": "{} 待评"
"not used": 未采用
"there is no chapter {}; the course has {}": 没有第 {} 章；本课程的章节为 {}
"{} for {} questions, but {} can be had without repeating one or giving an answer away; ask for fewer, or add chapters or topics": "{} {} 道题，但不重复且不泄露答案的题目{}；请减少题数，或增加章节、知识点"
"you asked": 要求出
"section {} asks": 第 {} 大题要求出
"only {}": 只有 {} 道
"none": 一道也没有
"there are too few templates for {} questions, so these are set more than once: {}": 题目模板不足 {} 个，以下模板重复使用：{}
"can't listen on {}, port {}: {}. Try another --port or --host.": 无法使用 {} 的 {} 端口（{}）。请用 --port 换一个端口，例如 --port 0。
