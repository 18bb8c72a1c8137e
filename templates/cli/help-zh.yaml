# The Chinese for each heading, sentence and default of the command line's help.
Options: 选项
Commands: 命令
"[required]": （必填）
Show this message and exit.: 显示英文帮助。
Show the version and exit.: 显示版本。
Make printable exams with worked keys, and grade the answers.: 生成可打印的试卷和带解答的参考答案，并批改作答。

# Several commands
Only these chapters.: 只用这些章。
Only these topics of their chapters.: 在所属各章中只用这些知识点。
Use this bank in place of the built-in one.: 用此题库代替内置题库。
Repeatable.: 可多次给出。
The language.: 语言。
"[default: en, or zh for a Chinese bank]": （默认 en；中文题库为 zh）
A paper for each student (CSV or xlsx).: 按名单（CSV 或 xlsx）每人一份试卷。
Add K unnamed papers.: 添加 K 份不记名的备用卷。
The sheet.: 纸张大小。
Large print, or no room to work in.: large 为大字版，compact 不留演算空白。
Your own logo, header, CSS and fonts.: 自定义校徽、页眉、CSS 和字体。
Add a sheet to each paper that is graded from a scan or photo.: 每份试卷附答题卡，扫描或拍照即可批改。
Whether to print PDFs.: 是否生成 PDF。
The new exam's folder.: 新考试的文件夹。

# make
"Make an exam: papers, answer files and worked keys.": 出卷：生成试卷、答题文件和参考答案。
Only these templates.: 只用这些题目模板。
Not these templates, or an earlier exam's.: 不用这些模板，或以往某次考试用过的模板。
How many questions.: 题数。
"[default: 20, or all there are if fewer]": （默认 20，不足则全用）
Follow a blueprint, such as final or midterm.: 按组卷方案出卷，如 final 或 midterm。
Leave out what a person must mark.: 不出需要人工评阅的题。
The title on the paper.: 卷面标题。
The date on the paper.: 卷面日期。
The time allowed, on the paper.: 卷面所印的考试时长（分钟）。
The same seed gives the same exam.: 种子相同则试卷相同。
"Keep it secret: it is as good as the key.": 它等同于答案，须保密。
Make K papers.: 生成 K 份不同的试卷。
Give each paper its own order of questions.: 每份试卷的题目顺序各不相同。

# grade
Record these submissions, then mark all that DIR holds.: 记录这些答卷，再批改 DIR 中的全部答卷。
One answer file with no student ID is marked on the screen, and nothing is recorded.:
  只给一个没有学号的答题文件时，结果显示在屏幕上，不作记录。
Also print each student's feedback as a PDF.: 同时把每名学生的反馈生成 PDF。

# adjust
Make, list and undo the teacher's decisions.: 作出、列出或撤销教师的调整。
Each marks the class again.: 每项调整之后都会重新评分。
A QUESTION is a printed label (3, 3b), a column of grades.csv (Q3) or a template's ID.:
  QUESTION 可以是卷面题号（3、3b）、grades.csv 的列名（Q3）或模板 ID。
The last two may end in .part or .statement.: 后两种可再加“.小题名”或“.陈述 ID”。
A SUBMISSION is a number that `submissions` shows.: SUBMISSION 是 `submissions` 列出的答卷编号。
Accept another answer, and what it stands for on other papers.: 认可另一个答案，以及其他试卷上与之对应的答案。
Accept what this mistake gives on each paper.: 认可这种错误在每份试卷上得出的答案。
Labels and letters are this paper's.: 题号和选项字母以这份试卷为准。
Labels and letters are this student's.: 题号和选项字母以这名学生的试卷为准。
Why, for the record.: 理由，留作记录。
Give everyone a question's points.: 某题给全班满分。
Only where this statement is printed.: 只限印有该选项所述内容的试卷。
Count this submission in place of the student's others.: 该生的几份答卷以这一份为准。
Mark a submission as typed, despite the doubts raised in reading it.: 答卷虽有疑点，仍按原文评分。
Solve a question again by a corrected template, on each paper's numbers.: 用更正后的模板，按每份试卷的数据重算答案。
Take the corrected template from this bank.: 从此题库中取更正后的模板。
Count a question for nobody, and lower the maximum.: 取消某题，满分相应降低。
List the decisions.: 列出各项调整。
Set one student's points for one part.: 给一名学生的一道小题打分。
Also identical answers to the same drawn question.: 同题同数据且作答相同的，一并处理。
Shown to the student.: 评语，学生可以看到。
Say what a student meant, and have that marked.: 指明学生的本意，并据此评分。
Count a submission with a mistyped ID as this student's.: 把学号写错的答卷记到这名学生名下。
Write an entry sheet, for an exam sat on paper.: 为纸笔考试生成录入表。
List the submissions, or one student's.: 列出全部答卷，或某名学生的答卷。
Undo decisions by number, or the latest.: 按编号撤销调整；不给编号则撤销最近一项。
Stop counting submissions.: 这些答卷不再计分。
They stay in the records.: 它们仍留在记录中。

# export
Export for a print shop, Moodle or Canvas.: 导出给文印店、Moodle 或 Canvas。
What to write.: 导出格式。
Where to write.: 输出文件。
"[default: in DIR/exports/]": （默认在 DIR/exports/ 中）
Only these papers, or these students' (pdf).: 只导出这些试卷或这些学生的试卷（限 pdf）。
Variants of each question, for a platform.: 导出到平台时每题的变体数。
"[default: one a paper, and at least 20]": （默认每卷一个，至少 20 个）

# add and swap
Add papers to an exam, for late students or as spares.: 为后加入的学生追加试卷，或添加备用卷。
A student who joined late.: 后加入学生的学号和姓名。
Make an exam again with one question replaced.: 换掉一道题，重新出卷。
QUESTION is its number on the first paper.: QUESTION 是该题在第一份试卷上的题号。
The result is a new exam, and the old one is left as it is.: 得到的是一场新考试，原考试保持不变。
The template to put in.: 换入的模板。
"[default: a similar one]": （默认选一个相近的）

# serve
Serve practice in the browser, or give the exam in DIR.: 在浏览器中练习，或举行 DIR 中的考试。
The address to listen on.: 监听的地址。
"[default: 127.0.0.1]": （默认 127.0.0.1）
The port; 0 takes a free one.: 端口；0 表示任选空闲端口。
"[default: 8000]": （默认 8000）
The address that students use, when a proxy stands in front.: 使用反向代理时，学生访问的地址。
Where to keep the secrets and students' practice.: 保存口令和学生练习记录的位置。

# list, preview, check and new
Show the bank's templates, by chapter and topic.: 按章和知识点列出题库中的模板。
Print an object for each template.: 每个模板输出一个 JSON 对象。
Show several draws of a template, with their solutions.: 用模板抽出几道题，连同解答一起显示。
How many draws to show.: 显示几道。
"[default: 3]": （默认 3）
Show the same draws again.: 再次显示同样的几道题。
Whether to show the keys and solutions.: 是否显示答案和解答。
Print the draws to this PDF too.: 同时输出到此 PDF。
Draw each template many times, and report what is wrong.: 反复抽取每个模板，并报告问题。
How often each template is drawn.: 每个模板抽取的次数。
"[default: 50]": （默认 50）
Show each template's figures and its parts' dependencies.: 显示每个模板的统计数据和小题间的依赖关系。
Start a bank, or a question, from a working example.: 从可用的示例开始，新建题库或题目。
With DIR alone, starts a bank for another course.: 只给 DIR 时，为另一门课程新建题库。
With an ID, adds a question to the bank in DIR; if that folder is new, the bank adds to the built-in course.:
  再给出 ID 时，向 DIR 中的题库添加一道题；若该文件夹是新的，此题库将作为内置课程的补充。
The template to copy.: 要复制的模板。
