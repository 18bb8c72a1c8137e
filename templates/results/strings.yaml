# The words of the feedback and the report, beyond those in pages/strings.yaml. `NAME_one` is the singular.
chapter: {en: "Chapter {number}", zh: "第 {number} 章"}
question: {en: "Question {number}", zh: "第 {number} 题"}
correct: {en: Correct, zh: 正确}
follow-through: {en: Follow-through, zh: 沿用前问，给分}
partial: {en: Partly right, zh: 部分正确}
wrong: {en: Wrong, zh: 错误}
blank: {en: Blank, zh: 未作答}
pending: {en: Pending, zh: 待评}
dropped: {en: Dropped, zh: 已取消}
awarded: {en: Points given, zh: 按满分计}

feedback: {en: Feedback, zh: 答卷反馈}
revise: {en: Topics to revise, zh: 建议复习}
yours: {en: Your answer, zh: 你的答案}
the_key: {en: Key, zh: 参考答案}
chosen: {en: your choice, zh: 你的选择}
followed: {en: From your earlier answers, zh: 按你前面的结果应为}
no_answer: {en: No answer, zh: 未作答}
enclosed: {en: Not typed; see the file handed in, zh: 未键入，见所交附件}
not_typed: {en: Answered on paper, zh: 纸面作答}
withheld: {en: To be confirmed by the teacher, zh: 待教师确认}
your_picture: {en: The picture that you handed in, zh: 你提交的图片}
marked_figure:
  en: The right figure. Heavy lines show what is missing or miswired in your diagram.
  zh: 正确的结构图（粗线是你的图中缺失或连错的部分）
comment: {en: Teacher’s comment, zh: 教师评语}
still_pending:
  en: "{points} points still wait for the teacher, so your score may rise."
  zh: "还有 {points} 分待教师评定，总分可能提高。"
still_pending_one:
  en: 1 point still waits for the teacher, so your score may rise.
  zh: 还有 1 分待教师评定，总分可能提高。
conflict:
  en: " More than one submission carries your ID; the teacher will confirm which is yours."
  zh: 有多份答卷使用了你的学号，教师将确认以哪一份为准。
whose:
  en: " The paper or the name does not match your ID; the teacher will confirm whose work this is."
  zh: 答卷的试卷编号或姓名与你的学号不符，教师将确认答卷的归属。

report: {en: Class report, zh: 成绩分析报告}
sat: {en: Students, zh: 人数}
students: {en: Students, zh: 学生名单}
absent: {en: absent, zh: 缺考}
absent_count: {en: "and {count} absent", zh: "另有 {count} 人缺考"}
mean: {en: Mean, zh: 平均得分率}
median: {en: Median, zh: 中位数}
deviation: {en: "SD {value}", zh: "标准差 {value}"}
range: {en: "from {low} to {high}", zh: "最低 {low}，最高 {high}"}
alpha: {en: Cronbach’s alpha, zh: 信度（Cronbach α）}
alpha_high: {en: high reliability, zh: 信度较高}
alpha_fair: {en: fair reliability, zh: 信度中等}
alpha_low: {en: low reliability, zh: 信度偏低}
alpha_basis:
  en: "Alpha rests on {questions} questions and the {students} students who have a mark for each."
  zh: "信度按 {questions} 道题、各题均已评分的 {students} 名学生计算。"
error:
  en: " The standard error of one student’s score is {value} of the points."
  zh: "单个学生得分的测量标准误为满分的 {value}。"
provisional:
  en: "{count} answers are pending. They are left out of these figures, which will change as you mark them."
  zh: "还有 {count} 个答案待评。以下统计不含这些答案，评完后数字会有变化。"
provisional_one:
  en: 1 answer is pending. It is left out of these figures.
  zh: 还有 1 个答案待评，以下统计不含该答案。
too_few:
  en: "Discrimination, reliability and the check of keys need at least {fewest} students."
  zh: "区分度、信度和答案核查至少需要 {fewest} 名学生。"
distribution: {en: Score distribution, zh: 成绩分布}
share_axis: {en: Score (%), zh: 得分率（%）}
mastery: {en: Mastery by topic, zh: 各知识点掌握情况}
mastery_lead: {en: "The share of each topic’s points that the class earned, weakest first.", zh: 全班在各知识点上的得分率，由低到高排列。}
common_mistakes: {en: The commonest mistakes, zh: 最常见的错误}
mistakes_lead: {en: Out of the students on whose papers the mistake would have shown., zh: 比例的分母是试卷上可能出现该错误的学生人数。}
myths: {en: The myths most believed, zh: 最多人相信的错误说法}
myths_lead: {en: "False statements taken as true, out of the students who were shown them.", zh: 被当成正确的错误说法。比例的分母是遇到该说法的学生人数。}
facts: {en: The facts most doubted, zh: 最多人误判的正确说法}
facts_lead: {en: "True statements taken as false, out of the students who were shown them.", zh: 被当成错误的正确说法。比例的分母是遇到该说法的学生人数。}
myth: {en: "False", zh: 说法错误}
fact: {en: "True", zh: 说法正确}
out_of: {en: "{students} of {total}", zh: "{students} / {total} 人"}
scatter: {en: Difficulty and discrimination, zh: 难度与区分度}
questions_lead:
  en: >-
    Discrimination is a question’s correlation with the rest of the exam. Below 0.2, it hardly tells stronger
    students from weaker ones, which is no fault in a question that nearly everyone gets right.
  zh: 区分度是该题得分与其余各题总分的相关系数。低于 0.2 说明该题难以区分不同水平的学生；几乎人人答对的题出现这种情况属于正常。
shuffled:
  en: " Papers were shuffled: Q1, Q2 and so on are the columns of grades.csv, and not printed numbers."
  zh: 各份试卷题序不同：Q1、Q2 等对应 grades.csv 的各列，而非卷面题号。
question_heading: {en: Question, zh: 题目}
facility: {en: Earned, zh: 得分率}
facility_axis: {en: ← harder · share of the points earned · easier →, zh: ← 较难 · 得分率 · 较易 →}
discrimination: {en: Discrimination, zh: 区分度}
pending_count: {en: "{count} pending", zh: "{count} 个待评"}
dropped_in_part: {en: Dropped in part, zh: 部分取消}
awarded_in_part: {en: Given in part, zh: 部分按满分计}

suspects: {en: Keys to check, zh: 建议核查的答案}
suspects_lead:
  en: >-
    A hard question can look like this too, so check the key first. If it is wrong, run one of the lines in the
    exam’s folder. Any of them can be undone.
  zh: 难题也可能出现这些迹象，请先核对答案。如确有问题，可在考试文件夹中运行其中一条命令；每条命令都可以用 undo 撤销。
sign_mistake:
  en: "In the stronger half of the class, {students} of {total} gave the answer of someone who "
  zh: "成绩较好的一半学生中，{total} 人里有 {students} 人的答案被判为："
sign_answer:
  en: "In the stronger half of the class, {students} of {total} gave the same answer, and it isn’t the key."
  zh: "成绩较好的一半学生中，{total} 人里有 {students} 人给出了同一个答案，但它与参考答案不同。"
sign_statement:
  en: "In the stronger half of the class, {students} of {total} disagreed with the key about: "
  zh: "成绩较好的一半学生中，{total} 人里有 {students} 人对以下说法的判断与参考答案相反："
sign_nobody:
  en: "Of the {total} students who answered, {students} matched the key."
  zh: "作答的 {total} 人中，有 {students} 人与参考答案一致。"
sign_lone:
  en: >-
    Of the {total} students who got the question’s other parts right, only {students} matched this key, and
    those who did well on the rest of the exam had no clear advantage.
  zh: "答对本题其他小题的 {total} 人中，只有 {students} 人与这一小题的参考答案一致；其余各题成绩较好的学生，在此也没有明显优势。"
sign_inverse:
  en: Students who did well on the rest of the exam did worse here.
  zh: 其余各题得分越高的学生，本题得分反而越低。
example: {en: "For example, {label} on paper {paper}: ", zh: "例如试卷 {paper} 的 {label}："}
key_is: {en: "Key: ", zh: 参考答案：}
accept_answer: {en: Accept it too, zh: 同样给分}
accept_statement: {en: Accept either view, zh: 判对判错均给分}
correct_it: {en: Use your corrected file, zh: 改用更正后的题目文件}
drop_it: {en: Drop it, zh: 取消该题}

terms: {en: Terms marked wrong, zh: 判为错误的术语}
terms_lead:
  en: One of these may be a synonym that the key lacks. Open it for the line that accepts it, and run that in the exam’s folder.
  zh: 其中可能有参考答案未收录的同义词。展开即可看到给分命令，请在考试文件夹中运行。
elsewhere: {en: Answers that fit another paper, zh: 与其他试卷答案相同的作答}
elsewhere_lead:
  en: >-
    These are wrong on the student’s own paper and exactly right on another. That is something to look at, and
    shows no misconduct by itself: a mistyped paper ID, a mixed-up handout or chance can each cause it.
  zh: 这些作答在学生本人的试卷上是错的，却恰好是另一份试卷的答案。此处仅供留意，不能据此认定违纪：填错试卷编号、拿错试卷或巧合都可能造成这种情况。
fits: {en: "· paper {own}, with answers of {other}", zh: "· 本人试卷 {own}，答案与 {other} 相同"}
answered: {en: "{label}: ", zh: "{label}："}
own_key: {en: "own key: ", zh: 本卷答案：}
