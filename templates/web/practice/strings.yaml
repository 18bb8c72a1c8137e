practice: {en: Practice, zh: 练习}
progress: {en: Progress, zh: 学习进度}
welcome: {en: "Practise {course}", zh: "{course}练习"}
welcome_help:
  en: Fresh questions for as long as you like, each marked at once and explained. Topics that you find hard come back more often.
  zh: 题目随机生成，提交后立即评分并给出讲解。掌握得不好的知识点会更常出现。
choose: {en: Choose your chapters, zh: 选择章节}
none_is_all: {en: "With none ticked, you get them all.", zh: 不勾选则练习全部章节。}
start: {en: Start practising, zh: 开始练习}
resume: {en: "Go back to question {number}, which you haven’t finished", zh: "继续完成第 {number} 题"}
topics: {en: "{count} topics", zh: "{count} 个知识点"}
topics_one: {en: 1 topic, zh: 1 个知识点}
mastered_of: {en: "{done} of {count} mastered", zh: "已掌握 {done} / {count}"}

question: {en: "Question {number}", zh: "第 {number} 题"}
check: {en: Check, zh: 提交}
give_up: {en: Show solution, zh: 查看解答}
skip: {en: Skip, zh: 跳过}
nothing: {en: "Give an answer first, or choose “Show solution”.", zh: 请先作答，或选择“查看解答”。}
retype: {en: "Nothing is marked yet. Write it another way, or clear it.", zh: 本题尚未评分，请换一种写法，或清空此答案。}

correct: {en: Correct, zh: 回答正确}
follow-through: {en: Right method, zh: 方法正确}
partial: {en: Partly right, zh: 部分正确}
wrong: {en: Not right, zh: 回答错误}
blank: {en: Not answered, zh: 未作答}
pending: {en: Mark this yourself, zh: 请自行评分}
score: {en: "{score} / {points}", zh: "{score} / {points} 分"}
key: {en: Right answer, zh: 参考答案}
followed: {en: From your earlier answer, zh: 按你前面的结果应为}
solution: {en: Solution, zh: 解答}
marked_figure: {en: "The solution, with heavy lines where yours differs", zh: 参考图（粗线为你的答案中有出入之处）}
rubric: {en: Rubric, zh: 评分细则}
tick: {en: Tick what your answer covers, zh: 勾选你答到的要点}
save_marks: {en: Save my marks, zh: 保存自评}
next: {en: Next question, zh: 下一题}
another: {en: Another like this, zh: 再来一道同类题}
mastery: {en: "Mastery {percent}%", zh: "掌握度 {percent}%"}

your_progress: {en: Your progress, zh: 我的学习进度}
progress_help:
  en: Mastery follows your last five answers on a topic. Your progress belongs to this browser, and needs no account.
  zh: 掌握度根据每个知识点最近五次作答计算。进度与当前浏览器绑定，无需注册。
answered: {en: Questions answered, zh: 已做题数}
topics_mastered: {en: Topics mastered, zh: 已掌握的知识点}
topics_weak: {en: Weak topics, zh: 薄弱知识点}
practise_weak: {en: Practise my weak topics, zh: 专练薄弱知识点}
missed: {en: Questions to look at again, zh: 错题本}
missed_help: {en: A question leaves this list once you get it right., zh: 重新做对后，该题会从错题本中移除。}
earned: {en: "{percent}% of the points", zh: "得分率 {percent}%"}
did: {en: "It looks as if you {did}.", zh: "可能的错因：{did}。"}
retry: {en: Try again, zh: 重做}
older: {en: "{count} more", zh: "还有 {count} 道"}
practise: {en: Practise, zh: 练习}
new: {en: Not tried, zh: 未练习}
weak: {en: Needs work, zh: 有待加强}
learning: {en: Getting there, zh: 正在掌握}
mastered: {en: Mastered, zh: 已掌握}
start_again: {en: Start again, zh: 重新开始}
forget: {en: Erase my progress, zh: 清除我的进度}
forget_help: {en: This can’t be undone., zh: 此操作无法撤销。}
forgotten: {en: Your progress is erased., zh: 进度已清除。}
