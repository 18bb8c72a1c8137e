# The words of the teacher's pages. `NAME_one` is the singular of `NAME`.
nav_sitting: {en: Sitting, zh: 考场}
nav_submissions: {en: Submissions, zh: 答卷}
nav_marking: {en: Marking, zh: 阅卷}
nav_adjusting: {en: Adjustments, zh: 调整}
nav_results: {en: Results, zh: 成绩}
nav_exams: {en: Exams, zh: 考试}
nav_building: {en: New exam, zh: 新建考试}
student: {en: Student, zh: 学生}
students: {en: Students, zh: 学生}
paper: {en: Paper, zh: 试卷}
papers: {en: Papers, zh: 试卷}
question: {en: Question, zh: 题目}
questions: {en: Questions, zh: 题目}
answer: {en: Answer, zh: 答案}
key: {en: Key, zh: 参考答案}
status: {en: Status, zh: 状态}
score: {en: Score, zh: 得分}
minutes: {en: "{count} min", zh: "{count} 分钟"}
downloads: {en: Downloads, zh: 下载}
find_student: {en: Find a student, zh: 查找学生}
notes: {en: Notes, zh: 说明}
recorded_in_doubt: {en: "Recorded, but in doubt ({count})", zh: "已记录，有待确认（{count}）"}
set_aside: {en: "Set aside ({count})", zh: "未能采用（{count}）"}
picture: {en: The student’s picture. It opens at full size., zh: 学生提交的图片，点击查看原图。}
no_exam: {en: "This server is not giving an exam. Start it with the exam’s folder: quizgen serve DIR.", zh: 此服务器当前没有考试。请在启动时指定考试文件夹：quizgen serve DIR。}
no_student: {en: Nothing that counts has been handed in under that ID., zh: 该学号没有有效的答卷。}
not_whole: {en: "“{typed}” is not a whole number.", zh: "“{typed}”不是整数。"}
forgotten: {en: "The server no longer holds this page, as happens when it is restarted. Nothing that was finished is lost.", zh: 服务器已不再保留此页面（例如重启过）。已完成的操作不受影响。}

# Signing in
sign_in_title: {en: Teacher’s sign-in, zh: 教师登录}
sign_in: {en: Sign in, zh: 登录}
sign_out: {en: Sign out, zh: 退出登录}
secret: {en: Secret, zh: 口令}
secret_help: {en: It is shown in the terminal where the server was started., zh: 口令显示在启动服务器的终端窗口中，即 Secret 一行。}
your_name: {en: Your name, zh: 你的姓名}
your_name_help: {en: Optional. Other markers see it beside the marks that you give., zh: 选填。其他阅卷人会在你给出的分数旁看到它。}
wrong_secret: {en: That is not this server’s secret. Copy all of it from the terminal., zh: 口令不正确。请从终端完整复制。}
too_many_tries: {en: There have been too many wrong tries. Wait a minute., zh: 尝试次数过多，请一分钟后再试。}
signed_out: {en: You are not signed in. Reload the page to sign in., zh: 你尚未登录。请刷新页面后登录。}
signed_in: {en: Signed in, zh: 已登录}
signed_in_as: {en: "Signed in as {name}", zh: "当前登录：{name}"}

# Work that takes a while
making: {en: Making the exam, zh: 正在生成考试}
exporting: {en: Exporting, zh: 正在导出}
grading: {en: Reading and marking, zh: 正在读取并评分}
regrading: {en: Marking the class again, zh: 正在重新评分}
job_help: {en: It carries on if you leave this page., zh: 离开此页面不会中断。}
step_working: {en: Working…, zh: 处理中…}

# Building
build_lead: {en: Choose what it covers and who sits it. You see every question before anything is made., zh: 选择考试范围和考生。正式生成前可以逐题预览。}
chapters: {en: Chapters, zh: 章节}
chapters_help: {en: "With none ticked, it covers the whole course. Ticking topics narrows their chapter to those.", zh: 不勾选则覆盖整门课程。勾选知识点后，该章只考这些知识点。}
topics: {en: Topics, zh: 知识点}
starred: {en: "Starred: set more often", zh: 重点：出题概率更高}
by_count: {en: A number of questions, zh: 按题数}
by_count_help: {en: Spread over the chapters, zh: 均匀覆盖所选章节}
own_blueprint: {en: Your own blueprint, zh: 自定义组卷方案}
own_blueprint_help: {en: From a YAML file, zh: 上传 YAML 文件}
blueprint_file: {en: Blueprint file, zh: 组卷方案文件}
choose_blueprint: {en: Choose the blueprint’s file., zh: 请选择组卷方案文件。}
question_count: {en: How many questions, zh: 题目数量}
auto_only: {en: Only questions that are marked automatically, zh: 只选可自动评分的题目}
unnamed: {en: Unnamed papers, zh: 不记名试卷}
unnamed_help: {en: Students give their own ID, zh: 由学生填写学号}
from_roster: {en: One for each student, zh: 每人一份}
from_roster_help: {en: Name and ID from a roster, zh: 按名单印上姓名和学号}
paper_count: {en: How many papers, zh: 试卷份数}
roster: {en: Roster, zh: 学生名单}
roster_help: {en: "A CSV or Excel file with a column headed “student”, “Student ID” or “学号”.", zh: CSV 或 Excel 文件，需有“学号”一列。}
roster_kept: {en: "The earlier roster ({count}) is used unless you choose another.", zh: "不重新选择则沿用之前的名单（{count} 人）。"}
choose_roster: {en: Choose the roster’s file., zh: 请选择学生名单文件。}
spares: {en: Spare papers, zh: 备用卷份数}
shuffle: {en: Give each paper its own order of questions, zh: 每份试卷的题目顺序不同}
page: {en: The page, zh: 卷面}
title: {en: Title, zh: 标题}
date: {en: Date, zh: 日期}
optional: {en: Optional, zh: 选填}
language: {en: Language, zh: 语言}
size: {en: Paper size, zh: 纸张}
form: {en: Layout, zh: 版式}
form_standard: {en: Standard, zh: 标准}
form_large: {en: Large print, zh: 大字号}
form_compact: {en: Compact, zh: 紧凑}
preview: {en: Preview, zh: 预览}
preview_help: {en: Nothing is written yet., zh: 此时不会生成任何文件。}
change_choices: {en: "Change the choices, and draw again", zh: 修改设置并重新抽题}
question_total: {en: "{count} questions", zh: "{count} 道题"}
question_total_one: {en: 1 question, zh: 1 道题}
paper_total: {en: "{count} papers", zh: "{count} 份试卷"}
paper_total_one: {en: 1 paper, zh: 1 份试卷}
preview_is: {en: "These are the very questions and numbers of paper {paper}.", zh: "试卷 {paper} 将使用这里的题目和数据。"}
others_differ: {en: "The other papers have the same questions, each with its own numbers and options.", zh: 其余试卷题目相同，数据和选项各不相同。}
show_keys: {en: Show the keys, zh: 显示答案}
paper_pdf: {en: The paper as a PDF, zh: 试卷 PDF}
key_pdf: {en: Its key, zh: 答案 PDF}
with_pdfs: {en: With PDFs, zh: 同时生成 PDF}
with_sheets: {en: With answer sheets to scan, zh: 附可扫描的答题卡}
swap: {en: Swap, zh: 换一题}
make: {en: Make this exam, zh: 生成考试}
stale_preview: {en: "A question was swapped in another tab. Reload, and look the exam over again.", zh: 其他标签页中已换过题。请刷新页面后再确认。}
made_before: {en: "This exam is made already, and is never overwritten. It is {name}, under Exams.", zh: "该考试已经生成，不会被覆盖。请在“考试”页打开 {name}。"}
made: {en: "The exam is made, with {count} papers.", zh: "考试已生成，共 {count} 份试卷。"}
made_one: {en: "The exam is made, with 1 paper.", zh: 考试已生成，共 1 份试卷。}

# An exam's files
exams_lead: {en: "New exams are kept in {folder}", zh: "新建的考试保存在 {folder}"}
exam: {en: Exam, zh: 考试}
made_at: {en: Made, zh: 生成时间}
no_exams: {en: No exam has been made here yet., zh: 还没有生成过考试。}
being_given: {en: The exam being given, zh: 当前考试}
papers_and_keys: {en: Papers and keys, zh: 试卷与答案}
how_to_give: {en: How to give this exam, zh: 如何举行这场考试}
in_browser: {en: In the browser, zh: 在线作答}
in_browser_help:
  en: "Stop this server, so that practice is off, and start it on the new exam. Then send each student their link."
  zh: 停止当前服务器（同时关闭练习），用下面的命令启动，再把专属链接发给每位学生。
on_paper: {en: "On paper, or as answer files", zh: 纸质试卷或答题文件}
on_paper_help:
  en: "Give students only the handouts. When their work is in, stop this server, start it on the new exam, and upload the work under Submissions."
  zh: 只把学生用卷发给学生。收卷后停止当前服务器，用下面的命令启动，再到“答卷”页上传并阅卷。
on_paper_terminal: {en: "Or mark a folder of their work in the terminal:", zh: 也可以在终端中对整个文件夹评分：}
sat_elsewhere: {en: "An exam that is sat on paper or as answer files needn’t be opened in the browser.", zh: 使用纸质试卷或答题文件时无需在线开考，收卷后直接上传即可。}
handout: {en: Handout, zh: 学生用卷}
zip_handout: {en: Handouts, zh: 学生用卷}
zip_handout_help: {en: Every paper and its blank answer file., zh: 所有试卷及空白答题文件。}
zip_keys: {en: Keys, zh: 参考答案}
zip_keys_help: {en: With worked solutions. For you only., zh: 含详细解答，请勿外传。}
paper_list: {en: List of papers, zh: 试卷分配表}
paper_list_help: {en: Who has which paper., zh: 每位学生对应的试卷。}
exports: {en: Exports, zh: 导出}
export_as: {en: "Export {format}", zh: "导出 {format}"}
exported: {en: The export is ready, zh: 导出完成}

# The sitting
phase_not_open: {en: Not open, zh: 未开考}
phase_open: {en: Open, zh: 考试进行中}
phase_closed: {en: Closed, zh: 已结束}
open_now: {en: Open now, zh: 立即开考}
close_now: {en: Close now, zh: 立即结束}
close_sure: {en: "Close the exam now? What students have saved is submitted. Those with extra time keep it.", zh: 现在结束考试吗？学生已保存的答案将自动提交，有加时的学生可继续作答。}
opened: {en: The exam is open., zh: 考试已开始。}
was_closed: {en: The exam is closed., zh: 考试已结束。}
is_waiting: {en: Not started, zh: 未开始}
is_ready: {en: Not started, zh: 未开始}
is_writing: {en: Writing, zh: 作答中}
is_submitted: {en: Submitted, zh: 已交卷}
is_handed_in: {en: Handed in, zh: 已收到答卷}
is_unused: {en: Unused, zh: 未使用}
is_missed: {en: Missed, zh: 缺考}
times: {en: Times, zh: 考试时间}
opens: {en: Opens, zh: 开考时间}
closes: {en: Closes, zh: 结束时间}
time_limit: {en: Limit (min), zh: 限时（分钟）}
none: {en: "None", zh: 不限}
save_times: {en: Save the times, zh: 保存时间}
times_help: {en: In this device’s time zone. The limit runs from each student’s own start., zh: 按本设备的时区。限时从每位学生开始作答时算起。}
times_saved: {en: The times are saved., zh: 考试时间已保存。}
changed_meanwhile:
  en: Nothing was saved, because this has changed since the page was loaded. Reload it to see how things stand.
  zh: 此内容在本页加载后已有变动，因此未保存。请刷新页面查看最新情况。
not_a_time: {en: That is not a date and time in this millennium., zh: 日期或时间无效。}
links: {en: Students’ links, zh: 学生链接}
links_help: {en: "Each link opens one paper, with no password. Give each student only their own.", zh: 每个链接对应一份试卷，无需密码。请只把本人的链接发给学生。}
links_local: {en: "These links work only on this computer. For a class, start the server with --url; or with --host, and open this page at the address that students will use.", zh: 这些链接只能在本机打开。供全班使用时，请在启动时加上 --url；或加上 --host，并用学生将使用的地址打开本页。}
links_csv: {en: Download as CSV, zh: 下载 CSV}
print_slips: {en: Print slips, zh: 打印链接条}
print: {en: Print, zh: 打印}
slips_help: {en: "Cut them apart, and hand each student their own.", zh: 打印后裁开，发给对应的学生。}
slip_advice: {en: This link is for you alone., zh: 此链接仅供本人使用。}
refresh: {en: Refresh by itself, zh: 自动刷新}
stale: {en: "The server can’t be reached, so this may be out of date.", zh: 无法连接服务器，以下内容可能不是最新的。}
answered: {en: Answered, zh: 已答}
started: {en: Started, zh: 开始时间}
last_saved: {en: Last saved, zh: 最近保存}
ends: {en: Ends, zh: 截止或交卷}
receipt: {en: Receipt, zh: 回执}
timed_out: {en: Time ran out, zh: 到时自动交卷}
own_link: {en: Their link, zh: 专属链接}
reissue: {en: Make a new link, zh: 更换链接}
reissue_help: {en: The old one stops working. Their work and their clock carry over., zh: 旧链接随即失效，已答内容和计时不变。}
reissue_sure: {en: "Make a new link? The old one stops working at once.", zh: 确定更换链接吗？旧链接将立即失效。}
reissued: {en: Here is the new link. The old one no longer works., zh: 已生成新链接，旧链接已失效。}
unit_minutes: {en: minutes, zh: 分钟}
extra_time: {en: Extra time, zh: 加时}
extra_time_help: {en: It moves both their time limit and their closing time., zh: 该学生的限时和结束时间都相应延后。}
extra_time_do: {en: Save, zh: 保存}
extra_saved: {en: The extra time is saved., zh: 加时已保存。}
reopen: {en: Reopen the paper, zh: 重新开放试卷}
reopen_help:
  en: "They can go on, or start late, for at least so many minutes from now. Leave it empty for the time that they had left."
  zh: 从现在起，该学生至少有这么长的时间继续作答或补考。留空则使用其剩余时间。
reopen_do: {en: Reopen, zh: 重新开放}
reopened: {en: The paper is open again., zh: 试卷已重新开放。}
release: {en: Release marks, zh: 发布成绩}
release_help:
  en: "Each student’s link will show their marks, the keys and the worked solutions. Later changes to their marks show there too. Nobody can start the exam after this."
  zh: 发布后，学生可通过专属链接查看成绩、答案和解答，之后的改分也会同步显示。发布后不能再开始作答。
release_unfinished: {en: "Papers that can still be written: {count}. Close the exam, and let any extra time end.", zh: "还有 {count} 份试卷可以作答。请先结束考试，并等待加时结束。"}
release_unstarted: {en: "The exam has not opened in the browser. Papers that could then no longer be started: {count}.", zh: "在线考试尚未开始。发布后，{count} 份试卷将无法再作答。"}
release_conflicts: {en: "Students with submissions that differ, none of them chosen yet: {count}.", zh: "{count} 名学生有多份不一致的答卷，尚未选定。"}
release_pending: {en: "{count} answers are still pending. Students would see them as not yet marked.", zh: "还有 {count} 个答案待评，学生会看到“待评”。"}
release_pending_one: {en: 1 answer is still pending. Its student would see it as not yet marked., zh: 还有 1 个答案待评，学生会看到“待评”。}
release_anyway: {en: Release anyway, zh: 仍然发布}
was_released: {en: The marks are released., zh: 成绩已发布。}
released: {en: Marks released, zh: 成绩已发布}
not_released: {en: Students can’t see these marks yet., zh: 成绩尚未发布，学生还看不到。}
withdraw: {en: Withdraw marks, zh: 撤回成绩}
withdrawn: {en: The marks are withdrawn., zh: 成绩已撤回。}
sealed_papers:
  en: "{count} papers stay closed whatever the times, since their marks were once released. To reopen one, click the student."
  zh: "{count} 份试卷曾发布过成绩，重新开考或修改时间都不会使其恢复作答。如需重新开放，请点击该学生。"
sealed_papers_one:
  en: 1 paper stays closed whatever the times, since its marks were once released. To reopen it, click the student.
  zh: 1 份试卷曾发布过成绩，重新开考或修改时间都不会使其恢复作答。如需重新开放，请点击该学生。
sealed_paper:
  en: This student’s marks have been released, so they may have read the solutions. New times and extra time leave the paper closed. Only reopening opens it.
  zh: 该学生的成绩曾经发布，可能已看过解答。修改时间或加时都不会恢复作答，只有“重新开放”才会。
reopen_sure: {en: "This student may know the keys. Reopen the paper?", zh: 该学生可能已看过答案。确定重新开放试卷吗？}

# Submissions
submissions_lead: {en: Papers submitted in the browser arrive here by themselves., zh: 在线提交的答卷会自动出现在这里。}
upload_title: {en: Upload answers, zh: 上传答卷}
upload_help:
  en: "Answer files with their pictures, a table of the whole class, or a zip of a folder. Up to {megabytes} MB and {files} files at a time. Sending the same work twice does no harm."
  zh: "可上传答题文件及其图片、全班答案表格或文件夹的 zip 压缩包。每次最多 {megabytes} MB、{files} 个文件。重复上传不会重复计分。"
upload_scans: {en: Scans and photos of the answer sheets are read too., zh: 也可以上传答题卡的扫描件或照片。}
upload: {en: Upload and mark, zh: 上传并评分}
choose_files: {en: Choose a file first., zh: 请先选择文件。}
file_changed: {en: The file has changed or moved since it was chosen. Choose it again., zh: 文件在选定后已被修改或移走，请重新选择。}
held: {en: "Received ({count})", zh: "已收到（{count}）"}
number: {en: Number, zh: 编号}
source: {en: From, zh: 来源}
counts: {en: Counts, zh: 有效}
not_counted: {en: Doesn’t count, zh: 不计分}
submission: {en: "Submission {number}", zh: "答卷 {number}"}
see_marks: {en: See the marks, zh: 查看得分}
original: {en: Download as it came, zh: 下载原件}
confirm: {en: Mark as typed, zh: 按原文评分}
confirm_help: {en: Doubts came up in reading it. You can have all of it marked as it was typed., zh: 读取时发现疑点。可以忽略这些疑点，全部按原文评分。}
reassign: {en: Reassign, zh: 更正学号}
give_to: {en: "Give it to {student}", zh: "改记为 {student}"}
give_to_help: {en: Its paper or its name is another student’s., zh: 其试卷号或姓名属于另一名学生。}
enclosed: {en: "Handed in:", zh: 附件：}
is_set_aside: {en: Set aside, zh: 未能读取}
files_set_aside: {en: Files that could not be read, zh: 未能读取的文件}
set_aside_help:
  en: Upload a corrected copy, or mark it by hand. If it holds no work, give 0; voiding it would make the student absent.
  zh: 可以上传更正后的文件，或人工评阅。如果其中没有作答内容，请记 0 分；作废则会按缺考处理。
replaced_help:
  en: "This student also handed in submission {number}. If that replaces this file, void the file, so that it holds up no answers."
  zh: "该学生还提交了答卷 {number}。如果它已取代此文件，请将此文件作废，相关题目便不再因它待评。"
void_file: {en: Void this file, zh: 作废此文件}
give_zero: {en: "Sat the exam: give 0", zh: 已参加考试，记 0 分}
give_zero_sure: {en: "Give {student} 0 for all that is still pending ({count})? Check first that their files hold no such answers.", zh: "将 {student} 尚待评的 {count} 道小题全部记 0 分？请先确认其文件中没有这些题的作答。"}
zero_given: {en: "{student} gets 0 for all that was pending.", zh: "{student} 待评的题目已全部记 0 分。"}
unowned: {en: Files that name no student, zh: 无法确定学生的附件}
unowned_help: {en: "Blank drawings and open answers wait until you say whose each file is, or void it.", zh: 在为这些附件指定学号或将其作废之前，未作答的作图题和问答题保持待评。}
owner_help: {en: "This file is the work of the student with the ID:", zh: 该附件所属学生的学号是：}
reassign_help: {en: "If its ID was mistyped, the right ID is:", zh: 如果学号填错，正确的学号是：}
void: {en: Void, zh: 作废}
void_help: {en: "A void submission no longer counts, and stays in the records.", zh: 作废后不再计分，但仍保留在记录中。}
choose_title: {en: Choose a submission, zh: 选择有效答卷}
choose_help:
  en: "Only the answers of {student} that differ are shown. If one submission is a classmate’s, open it and reassign it."
  zh: "这里只列出 {student} 的各份答卷中不一致的答案。如果某份属于其他同学，请打开它并更正学号。"
choose: {en: "Count submission {number}", zh: "以答卷 {number} 为准"}
graded: {en: The class is marked, zh: 评分完成}
recorded: {en: Newly recorded, zh: 新增答卷}
already_held: {en: Already held, zh: 此前已收到}
sheet_rows: {en: Rows from marking sheets, zh: 从评分表读入}
students_marked: {en: Students marked, zh: 已评学生}
answers_pending: {en: Answers pending, zh: 待评答案}

# Marking
marking_lead: {en: "Answers that wait for a person: {count}. With identical ones together: {groups}.", zh: "{count} 个答案待评，合并相同答案后需评 {groups} 次。"}
go_marking: {en: Go to marking, zh: 去阅卷}
start_marking: {en: Start marking, zh: 开始阅卷}
conflicts: {en: Submissions that differ, zh: 不一致的答卷}
conflict_help: {en: "{count} submissions under this ID differ.", zh: "该学号下有 {count} 份不一致的答卷。"}
whose_work: {en: "Whose work is this?", zh: 答卷归属存疑}
whose_work_help: {en: "Open it, then reassign it or have it marked as it is.", zh: 请打开答卷，更正学号或按原文评分。}
compare: {en: Compare and choose, zh: 对比并选择}
distinct: {en: Different answers, zh: 不同答案}
progress: {en: Marked by hand, zh: 已人工评分}
all_marked: {en: Every answer is marked., zh: 所有答案都已评完。}
nothing_yet: {en: Nothing has been handed in yet., zh: 还没有收到答卷。}
not_entered:
  en: "Students whose answers on paper are not all entered: {count}. Fill in the entry sheet, or set their marks under Results."
  zh: "{count} 名学生的纸面答案尚未录完。请填写录入表，或在“成绩”页中给分。"
see_results: {en: See the results, zh: 查看成绩}
left_here: {en: "{count} left in this question", zh: "本题还剩 {count} 个"}
students_answer: {en: The student’s answer, zh: 学生答案}
typed_too: {en: "The student also typed this, which may differ:", zh: 学生另外输入了以下内容，可能与上面不同：}
whole_page: {en: "See the whole page, name included", zh: 查看整页（含姓名）}
identical: {en: "{count} identical answers", zh: "{count} 个相同答案"}
whose: {en: "Whose answer is this?", zh: 这是谁的答案？}
model_answer: {en: Model answer, zh: 参考答案}
also_accepted: {en: Also accepted, zh: 同样给分}
followed: {en: The key on the student’s earlier answers, zh: 按学生前面的结果应为}
earlier: {en: The student’s earlier answers, zh: 学生前面的答案}
rubric: {en: Rubric, zh: 评分细则}
mark: {en: Mark, zh: 评分}
is_right: {en: The answer is right., zh: 答案正确。}
points: {en: Points, zh: 得分}
no_points: {en: "None", zh: 零分}
full_points: {en: Full, zh: 满分}
retype: {en: What the student meant, zh: 辨认为}
retype_help: {en: "Retype it, with no points, and it is marked like any typed answer.", zh: 重新输入且不填得分，系统会按输入的内容自动评分。}
confirm_reading_help: {en: "If this is what the student wrote, confirm it. If not, retype it; - is no answer.", zh: 与学生所写一致则直接确认，否则请重新输入；未作答请填 -。}
unread_cell_help: {en: "A ? is a cell that could not be read. Retype the answer from the picture; - is no answer.", zh: "? 表示未能识别的格子。请对照图片重新输入答案；未作答请填 -。"}
confirm_reading: {en: Confirm, zh: 确认}
comment: {en: Comment for the student, zh: 给学生的评语}
save: {en: Save, zh: 保存}
save_next: {en: Save and next, zh: 保存并继续}
back: {en: Back, zh: 上一个}
skip: {en: Skip, zh: 跳过}
undo_last: {en: Undo my last mark, zh: 撤销上一次评分}
saved: {en: "Saved {score} / {max} for {count} students.", zh: "已保存：{score} / {max} 分，共 {count} 名学生。"}
saved_one: {en: "Saved {score} / {max}.", zh: "已保存：{score} / {max} 分。"}
saved_lapsed: {en: "The key has changed, so this answer still needs points by the new one.", zh: 本题的答案已有更改，该答案仍需按新答案给分。}
saved_waits: {en: The reading is saved. The answer still needs its points., zh: 辨认结果已保存，该答案仍需给分。}
someone: {en: Another marker, zh: 另一位阅卷人}
overtaken: {en: "{who} got there first, so yours was not saved. Decision {number} stands: {did}", zh: "{who} 已先一步评分，你的评分未保存。现以第 {number} 条记录为准：{did}"}
no_longer_waits: {en: "That answer was no longer waiting, so your mark was not saved.", zh: 该答案已不再待评，你的评分未保存。}
nothing_to_undo: {en: You have no mark to undo here. Earlier ones are under Adjustments., zh: 没有可撤销的评分。更早的记录见“调整”页。}
mark_undone: {en: "Your last mark is undone: {did}", zh: "已撤销你的上一次评分：{did}"}
mark_set: {en: "The mark for {label} is saved.", zh: "第 {label} 题的评分已保存。"}
is_correct: {en: Correct, zh: 正确}
is_follow-through: {en: Follow-through, zh: 沿用前问}
is_partial: {en: Partial, zh: 部分正确}
is_wrong: {en: Wrong, zh: 错误}
is_blank: {en: Blank, zh: 未作答}
is_pending: {en: Pending, zh: 待评}
is_dropped: {en: Dropped, zh: 已取消}
is_awarded: {en: Points given, zh: 按满分计}
no_right_option: {en: "No option on this paper is right, so it earns the points.", zh: 这份试卷上没有正确选项，按满分计。}

# Adjustments
adjusting_lead: {en: "Every decision is recorded, survives regrading, and can be undone.", zh: 每项调整都有记录，重新评分后依然有效，也可以撤销。}
decisions: {en: Decisions, zh: 调整记录}
decision: {en: "Decision {number}", zh: "第 {number} 条记录"}
no_decisions:
  en: "None yet. To set one student’s mark, open their page under Results. To void a submission, open it under Submissions."
  zh: 暂无。修改个别学生的得分请到“成绩”页，作废答卷请到“答卷”页。
marks_given: {en: "Marks given by hand ({count})", zh: "人工评分记录（{count}）"}
show_all: {en: Show all, zh: 显示全部}
undone: {en: Undone, zh: 已撤销}
adjust_question: {en: Adjust a question, zh: 调整某道题}
adjust_question_help: {en: "Drop it, give everyone its points, accept another answer, or correct its key.", zh: 可以取消该题、全员给分、接受其他答案或更正答案。}
adjust_lead:
  en: "Shown as question {number} of paper {paper}. Labels, letters and numbers here are that paper’s."
  zh: "此处显示试卷 {paper} 的第 {number} 题，题号、选项和数据均以该卷为准。"
show: {en: Show, zh: 查看}
reason: {en: "Reason, for the record", zh: 备注（选填）}
waive: {en: Drop it or give it away, zh: 取消或全员给分}
waive_help: {en: "Dropped, it counts for nobody and the maximum falls. Either way it applies on every paper. For one statement, it applies to the question on each paper that printed it.", zh: 取消后该题不计入总分，满分相应降低。两种操作都适用于所有试卷；若只选某条陈述，则适用于印有该陈述的各份试卷上的这道题。}
applies_to: {en: Applies to, zh: 范围}
whole_question: {en: The whole question, zh: 整道题}
statement: {en: "Wherever statement {letter} is printed", zh: "出现 {letter} 项陈述的试卷"}
drop: {en: Drop, zh: 取消该题}
award: {en: Give everyone the points, zh: 全员给分}
accept: {en: Accept another answer, zh: 接受其他答案}
accept_help:
  en: "A statement, or what a known mistake gives, is accepted on every paper. Any other answer is accepted where the same numbers were drawn."
  zh: 陈述类选项和已知错因对应的答案，在所有试卷上都接受；其他答案只在数据相同的试卷上接受。
or_mistake: {en: Or what this mistake gives, zh: 或接受某个错因对应的答案}
answer_or_mistake: {en: Give either an answer or a mistake., zh: 请填写答案或选择错因，二者取其一。}
accept_do: {en: Accept, zh: 接受}
correct: {en: Correct the template, zh: 更正题目模板}
correct_help:
  en: "The corrected template is solved on each paper’s own numbers. It must keep its givens, parts and options."
  zh: 更正后的模板会按每份试卷的数据重新求解。已知量、小题和选项须保持不变。
correct_how:
  en: "Download the template, and open it in a text editor. Mend the part’s “answer” and “solution”, or a pool’s “facts” and “myths”. Then choose the saved file here."
  zh: 下载模板后用文本编辑器打开，修改相应小题的 answer（答案算式）和 solution（解答）；概念题则修改 facts（正确陈述）和 myths（错误陈述）。保存后在下方上传。
download_template: {en: Download the template, zh: 下载本题模板}
bank_is_same: {en: "The bank’s version is the one that the exam uses already, so nothing was recorded.", zh: 题库中的版本与考试当前所用的相同，未作调整。}
file_is_same: {en: "This file is the template that the exam uses already, so nothing was recorded. Was it saved?", zh: 该文件与考试当前所用的模板相同，未作调整。请确认修改已保存。}
keys_changed: {en: Keys that it changed, zh: 答案的变化}
with_it: {en: With it, zh: 有此调整时}
without_it: {en: Without it, zh: 无此调整时}
key_changed_on: {en: "On {changed} of {papers} papers. Shown for {paper}.", zh: "{papers} 份试卷中 {changed} 份有变化，此处以 {paper} 为例。"}
working_left_out:
  en: A worked solution is still the old key’s, so it is left out. Edit “solution” in the template too, and upload it again.
  zh: 原解答过程是按旧答案写的，已不再显示。请一并修改模板中的 solution，然后重新上传。
no_key_changed: {en: It changed no key., zh: 答案均无变化。}
corrected_file: {en: Corrected YAML file, zh: 更正后的 YAML 文件}
correct_do: {en: Use this file, zh: 使用此文件}
correct_from_bank: {en: Use the bank’s version, zh: 使用题库中的当前版本}
was_decided: {en: "The decision is recorded, and the class is marked again.", zh: 调整已记录，全班已重新评分。}
was_repeat: {en: "This was decided before, so nothing has changed.", zh: 该调整此前已有，本次没有变动。}
was_undone: {en: "The decision is undone, and the class is marked again.", zh: 调整已撤销，全班已重新评分。}
effect_help: {en: "Totals are compared without this decision and with it, all else being as it now stands.", zh: 下表对比不计和计入这项调整时的总分，其他记录均按现状。}
undoing_help: {en: Totals are compared with this decision and now that it is undone., zh: 下表对比这项调整撤销前后的总分。}
no_total_changed: {en: "As things stand, it makes no difference to any total.", zh: 按目前的记录，它不影响任何人的总分。}
totals_changed: {en: "{count} totals changed", zh: "{count} 人的总分有变化"}
totals_changed_one: {en: 1 total changed, zh: 1 人的总分有变化}
before: {en: Before, zh: 之前}
after: {en: After, zh: 之后}
difference: {en: Change, zh: 变化}
nothing_handed_in: {en: Nothing handed in, zh: 无答卷}
plus_pending: {en: "{points} pending", zh: "{points} 分待评"}

# Results
report: {en: Class report, zh: 成绩分析报告}
mean: {en: "Mean, out of {max}", zh: "平均分（满分 {max}）"}
mean_so_far: {en: "Mean so far, out of {max}", zh: "当前平均分（满分 {max}）"}
students_pending: {en: With points pending, zh: 尚有待评}
absent: {en: Not handed in, zh: 未交卷}
about_grades_xlsx: {en: The marks as a workbook, zh: 成绩工作簿}
about_grades_csv: {en: A row for each student, zh: 每名学生一行}
about_marks_csv: {en: A row for each answer, zh: 每个答案一行}
gradebook: {en: For a gradebook, zh: 导入教学平台}
feedback_files: {en: Feedback for every student, zh: 全班的学生反馈}
write_help: {en: "This also reads the marking sheets back, and brings the results/ folder up to date.", zh: 同时读入评分表，并更新 results/ 文件夹。}
write: {en: Write the files, zh: 生成文件}
feedback: {en: Their feedback, zh: 查看学生反馈}
set_mark: {en: Set the mark, zh: 改分}
adjust_for_all: {en: Adjust for all, zh: 全班调整}
