# The words of the pages on which a student sits an exam. `NAME_one` is the singular of `NAME`.
paper: {en: "Paper {id}", zh: "试卷 {id}"}
questions: {en: Questions, zh: 题数}
full_marks: {en: Points, zh: 满分}
time_allowed: {en: Time, zh: 作答时间}
minutes: {en: "{count} min", zh: "{count} 分钟"}
no_limit: {en: No limit, zh: 不限时}
with_extra: {en: "This includes your {count} extra minutes.", zh: "已包含你的 {count} 分钟加时。"}
with_extra_one: {en: This includes your extra minute., zh: 已包含你的 1 分钟加时。}
rule_clock:
  en: Once you start, the clock runs even if you leave. When time is up, what you have saved is submitted.
  zh: 开始后即使离开页面也会继续计时。时间一到，已保存的答案将自动提交。
rule_saving:
  en: Answers are saved as you type. If anything goes wrong, open this link again and carry on.
  zh: 答案会随输入自动保存。如遇故障，重新打开此链接即可继续作答。
rule_private: {en: This link is yours alone. Don’t share it., zh: 此链接仅供你本人使用，请勿转发。}
needs_script:
  en: This page has not fully loaded, so it can’t take answers. Reload it. If this stays, turn on JavaScript or use a newer browser.
  zh: 页面未加载完整，无法作答。请刷新；若无效，请启用 JavaScript 或升级浏览器。
name: {en: Your name, zh: 姓名}
student: {en: Your student ID, zh: 学号}
start: {en: Start the exam, zh: 开始答题}
not_open: {en: The exam has not opened yet., zh: 考试尚未开始。}
opens: {en: "Opens:", zh: 开考时间：}
not_open_help: {en: Leave this page open. It changes when you can start., zh: 请保持此页面打开，开考后会自动更新。}

panel: {en: Time and progress, zh: 时间与进度}
time_left: {en: Time left, zh: 剩余时间}
minutes_left: {en: "Minutes left: {count}", zh: "还剩 {count} 分钟"}
time_up: {en: Time is up. What you saved is being submitted., zh: 时间到，正在提交已保存的答案。}
time_up_offline:
  en: Time is up, and the server can’t be reached. What you saved is submitted for you, and the receipt will appear here.
  zh: 时间到。目前无法连接服务器，已保存的答案会自动提交，连接恢复后将显示回执。
too_late:
  en: "These changes were not sent in time, and don’t count: {labels}. They are kept in this browser, so tell your teacher."
  zh: "以下各题的修改未能及时发送，不会计入答卷：{labels}。内容仍保存在此浏览器中，请告知老师。"
saved: {en: All saved, zh: 已全部保存}
loading: {en: Loading…, zh: 正在加载…}
saving: {en: Saving…, zh: 正在保存…}
unsaved: {en: Not saved, zh: 尚未保存}
offline_help:
  en: The server can’t be reached. Carry on, and leave this page open. Your answers are sent if it is back before time is up.
  zh: 暂时无法连接服务器。请继续作答，不要关闭页面，截止前恢复连接，答案就会自动发送。
too_long: {en: "Answer {label} is too long to save. Shorten it.", zh: "第 {label} 题的答案过长，无法保存，请删减。"}
map: {en: Questions, zh: 答题卡}
progress: {en: "{count} of {total} answered", zh: "已答 {count} 题，共 {total} 题"}
done: {en: answered, zh: 已作答}
begun: {en: partly answered, zh: 部分作答}
blank: {en: No answer, zh: 未作答}
question: {en: "Question {number}", zh: "第 {number} 题"}
end: {en: End of the paper, zh: 试题到此结束}

by_file: {en: Use an answer file instead, zh: 改用答题文件}
by_file_help:
  en: Your file fills in the parts that are blank below. Where it differs from an answer of yours, you choose which to keep. Check them, then submit.
  zh: 文件中的答案会填入下方尚未作答的题目；与已有答案不同的，由你选择保留哪一个。请核对后再交卷。
get_file: {en: Download the blank file, zh: 下载空白答题文件}
send_file: {en: Upload your file, zh: 上传答题文件}
comma: {en: ", ", zh: 、}
filled_in: {en: "These now have your file’s answer: {labels}.", zh: "以下各题已填入文件中的答案：{labels}。"}
kept: {en: "These differ from your file, and were left as they were: {labels}.", zh: "以下各题与文件不同，保留了原有答案：{labels}。"}
differences: {en: Your file has different answers, zh: 文件与已有答案不同}
differences_help: {en: These have not been changed. Pick the answer to keep for each., zh: 以下各题尚未改动，请逐题选择要保留的答案。}
on_page: {en: Page, zh: 网页}
in_file: {en: File, zh: 文件}
pick_all: {en: Pick the file’s for all, zh: 全部选文件}
keep_all: {en: Change nothing, zh: 都不替换}
use_picked: {en: Use those picked, zh: 采用所选答案}
two_versions: {en: You have two versions of an answer, zh: 同一题有两个版本的答案}
two_versions_help:
  en: One came from another tab, device or file. Pick the one to keep, or copy from one to the other.
  zh: 其中一个来自其他标签页、设备或文件。请选择要保留的一个，也可以先复制需要的内容。
two_versions_of: {en: "You have two versions of {labels}. Compare them there.", zh: "以下各题有两个版本的答案，请到题目处对比：{labels}。"}
other_version: {en: Other, zh: 另一版}
choose_later: {en: Choose later, zh: 稍后再选}
displaced: {en: You have another version of this answer. Only the one above counts., zh: 本题还有另一个版本的答案，目前以上面的为准。}
compare: {en: Compare them, zh: 对比并选择}
unchosen:
  en: "Time ran out with two versions of {labels}, and the one typed last was submitted. Both are below. If you meant the other, tell your teacher."
  zh: 截止时以下各题仍有两个版本，已提交最后输入的一个：{labels}。两个版本均见下方；如本意是另一个，请告知老师。
not_counted: {en: "Another version, which doesn’t count:", zh: 另一个版本（不计入答卷）：}
in_doubt: {en: "Check this answer. In your file: ", zh: 请核对此答案。你的文件中：}
add_photo: {en: Attach a photo, zh: 上传照片}
remove_photo: {en: Remove the photo, zh: 删除照片}
your_photo: {en: "Your photo for {label}", zh: "第 {label} 题的照片"}
photo_waiting: {en: This change is not saved yet. It is sent as soon as the server can be reached., zh: 尚未保存，连接恢复后会自动发送。}
photo_removed: {en: The photo was removed., zh: 已删除照片}
file_unread: {en: That file can’t be opened. Pick it again., zh: 无法打开该文件，请重新选择。}
uploading: {en: Uploading…, zh: 正在上传…}
too_large: {en: "That file is over the limit of {count} MB.", zh: "文件超过了 {count} MB 的上限。"}

review: {en: Review and submit, zh: 检查并交卷}
confirm: {en: "Submit your paper?", zh: 确认交卷？}
not_saved_yet: {en: "These are not saved yet:", zh: 以下题目尚未保存：}
photos_first: {en: "To submit, wait until each photo is sent, or remove it.", zh: 照片发送完毕或删除后才能交卷。}
clashes:
  en: "These have two versions, from different tabs or devices. Only the one on the page counts, so compare them:"
  zh: 以下各题在不同的标签页或设备上作答过，有两个版本。只有页面上的版本计入答卷，请对比：
flagged: {en: "Check these, which can’t be read or are in doubt:", zh: 以下答案无法识别或存在疑问，请核对：}
gaps: {en: "These have empty entries, which is fine if they are spare rows or columns:", zh: 以下各题有未填写的元素（多余的行、列可以留空）：}
blanks: {en: "These have no answer:", zh: 以下题目尚未作答：}
no_blanks: {en: Everything has an answer., zh: 所有题目均已作答。}
confirm_help: {en: You can’t change your answers afterwards., zh: 交卷后将不能再修改答案。}
not_submitted:
  en: Your paper was not submitted, since an answer listed above has two versions. Compare them, then submit again.
  zh: 尚未交卷：上面列出的题目中有答案存在两个版本。请对比后重新交卷。
keep_working: {en: Keep working, zh: 继续作答}
submit: {en: Submit, zh: 交卷}

submitted: {en: Your paper is submitted, zh: 交卷成功}
submitted_help: {en: Keep the receipt number. You can close this page., zh: 请记下回执编号，即可关闭页面。}
timed_out: {en: Time is up, zh: 考试时间已到}
timed_out_help: {en: The answers that you had saved were submitted for you., zh: 你已保存的答案已自动提交。}
receipt: {en: Receipt, zh: 回执编号}
received: {en: Received, zh: 交卷时间}
answered: {en: Parts answered, zh: 已答小题}
your_answers: {en: The answers that were received, zh: 查看已提交的答案}
unsent:
  en: These changes did not reach the server in time. They are kept in this browser, so tell your teacher.
  zh: 以下修改未能及时发送到服务器，仍保存在此浏览器中，请告知老师。
closed: {en: The exam has closed, zh: 考试已结束}
closed_help: {en: This paper was not started. Ask your teacher if you still need to sit it., zh: 本试卷未开始作答。如需补考，请联系老师。}
handed_in: {en: Your teacher has your answers, zh: 老师已收到你的答卷}
handed_in_help: {en: They were handed in as a file or on paper., zh: 答卷是以文件或纸质形式提交的。}
marks_later: {en: Your marks will appear at this link when your teacher releases them., zh: 老师发布成绩后，可通过此链接查看。}
no_marks: {en: There are no marks for this paper. Ask your teacher., zh: 本试卷暂无成绩，请联系老师。}
no_marks_to_show: {en: There are no released marks for this paper., zh: 本试卷暂无已发布的成绩。}
your_mark: {en: Your mark, zh: 你的成绩}
see_marks: {en: See marks and solutions, zh: 查看得分与解答}
pending: {en: "{count} points are still to be marked.", zh: "还有 {count} 分待批改。"}
pending_one: {en: 1 point is still to be marked., zh: 还有 1 分待批改。}
