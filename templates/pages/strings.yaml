# Every word that the printed pages add to an exam's own. `NAME_one` is the singular of `NAME`.
name: {en: Name, zh: 姓名}
student: {en: Student ID, zh: 学号}
paper: {en: Paper, zh: 试卷编号}
minutes: {en: "{count} minutes", zh: "考试时间 {count} 分钟"}
full_marks: {en: "{count} points", zh: "满分 {count} 分"}
full_marks_one: {en: 1 point, zh: 满分 1 分}
questions: {en: "{count} questions", zh: "共 {count} 题"}
questions_one: {en: 1 question, zh: 共 1 题}
points: {en: "{count} points", zh: "{count} 分"}
points_one: {en: 1 point, zh: 1 分}
short_points: {en: "{count} pts", zh: "{count} 分"}
short_points_one: {en: 1 pt, zh: 1 分}
section: {en: "{numeral}. {title}", zh: "{numeral}、{title}"}
section_size: {en: "{questions}, {points}", zh: "{questions}，{points}"}
page_before: {en: "Page ", zh: "第 "}
page_between: {en: " of ", zh: " 页，共 "}
page_after: {en: "", zh: " 页"}
end: {en: End of paper, zh: 试题到此结束}

score_section: {en: Section, zh: 题号}
score_points: {en: Points, zh: 分值}
score_earned: {en: Score, zh: 得分}
score_total: {en: Total, zh: 总分}

instructions: {en: Instructions, zh: 注意事项}
rule_general:
  en: Answer every question in the space provided. You may use a calculator.
  zh: 请在各题指定位置作答。可以使用计算器。
rule_sheet:
  en: >-
    Work on these pages, then put every answer on the answer sheet at the end. **Only the answer sheet is marked.**
    You may use a calculator.
  zh: 可在试卷上演算，所有答案须填写在卷末的答题卡上，**仅按答题卡评分**。可以使用计算器。
rule_letters:
  en: Where there are options, write the letter of your choice in the box.
  zh: 选择题请将所选字母填入方框。
rule_multi:
  en: >-
    A question marked “all that apply” earns the share of its right options that you choose, but nothing if you
    choose a wrong one.
  zh: 不定项选择题按选出的正确选项所占比例得分，有错选则不得分。
rule_logarithms:
  en: Unless a question says otherwise, logarithms are natural ($\ln$).
  zh: 如无特别说明，对数均为自然对数（$\ln$）。
rule_angles:
  en: Unless a question says otherwise, angles are in radians.
  zh: 如无特别说明，角度均用弧度。
rule_angles_and_logarithms:
  en: Unless a question says otherwise, logarithms are natural ($\ln$) and angles are in radians.
  zh: 如无特别说明，对数均为自然对数（$\ln$），角度均用弧度。
rule_rounding:
  en: In your working, keep two more decimals than the answer asks for, and at least 3 significant figures.
  zh: 中间结果请比答案多保留两位小数，且至少保留 3 位有效数字。
rule_follow_through:
  en: A later part that correctly uses an earlier wrong answer still earns its points.
  zh: 前面的小题答错，后续小题据此计算无误的，后续小题仍可得分。
rule_matrix:
  en: Each right entry of a matrix or vector earns its share of the points.
  zh: 矩阵或向量按正确元素所占比例得分。

all_that_apply: {en: all that apply, zh: 不定项选择}
is_true: {en: "True", zh: 正确}
is_false: {en: "False", zh: 错误}

sheet_reminder: {en: Answer on the answer sheet. These pages are not marked., zh: 请在答题卡上作答，写在试卷上无效}
to_sheet: {en: "→ Answer sheet {label}", zh: "→ 答题卡 {label}"}
write_on_sheet: {en: "→ Write in frame {label} of the answer sheet", zh: "→ 请在答题卡的 {label} 号框内作答"}
draw_on_sheet: {en: "→ Draw in frame {label} of the answer sheet", zh: "→ 请在答题卡的 {label} 号框内作图"}
form_truefalse: {en: true or false, zh: 判断对错}
form_vector: {en: a vector, zh: 向量}
form_matrix: {en: a matrix, zh: 矩阵}
comma: {en: ", ", zh: ，}

key: {en: Answer key, zh: 参考答案}
solutions: {en: Worked solutions, zh: 详细解答}
continued: {en: "Question {number}, continued", zh: "第 {number} 题（续）"}
answer: {en: Answer, zh: 答案}
solution: {en: Solution, zh: 解答}
or: {en: " or ", zh: " 或 "}
no_right_option: {en: "{answer} (no option on this paper is right, so it earns the points)", zh: "{answer}（本卷没有正确选项，按满分计）"}
by_rubric: {en: By rubric, zh: 见评分细则}
rubric: {en: Rubric, zh: 评分细则}
mistakes: {en: Common mistakes, zh: 常见错误}
mistake: {en: "{did}. ", zh: "{did}。"}
mistake_credit: {en: " Earns {points}.", zh: "可得 {points}。"}

preview: {en: Preview, zh: 预览}
markers_key: {en: Marker’s key, zh: 阅卷用答案}
number: {en: No., zh: 题号}
see_keys: {en: Each paper’s key has its own rubric., zh: 评分细则见各份试卷的参考答案。}

sheet: {en: Answer sheet, zh: 答题卡}
sheet_key: {en: "Answer sheet: key", zh: 答题卡（参考答案）}
sheet_correction: {en: "Correction, if you need one", zh: 更正（无需更正则留空）}
sheet_answer_aside:
  en: "Answer (In rows like {label}, the right half is for a correction.)"
  zh: "答案（像 {label} 这样只有左右两栏的题，右栏用于更正）"
sheet_student:
  en: "**Student ID:** on every page, write its digits from the left, and fill in the bubble under each."
  zh: "**学号：**每页都须从左起填写学号中的数字，并涂黑每个数字下方对应的圆圈。"
sheet_bubbles:
  en: Use a dark pen or pencil, and fill bubbles in fully.
  zh: 请用深色笔作答，选项须涂满圆圈。
sheet_cells:
  en: "Write one character in each cell, the point and the sign too, with no units or commas:"
  zh: 每格写一个字符，小数点和负号各占一格，不写单位和逗号：
sheet_correct:
  en: Never write over a character. To change an answer, give all of it again on the right, which then counts. In a frame, cross out.
  zh: 请勿涂改。如需修改，请在右栏重新完整作答，以右栏为准；大框内可直接划去重写。
sheet_grid:
  en: |-
    Start at the top left, and use only the boxes that you need.
    A long vector goes on in the next row.
  zh: |-
    从左上角写起，多余的格子留空。
    向量一行写不下时转下一行。
sheet_grid_correction: {en: Correction, zh: 更正}
sheet_true: {en: T, zh: 对}
sheet_false: {en: F, zh: 错}
sheet_several: {en: all that apply, zh: 不定项}
