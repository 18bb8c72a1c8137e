"""What a mark says about itself. `{}` stands for the labels of earlier parts, a mistake or a score."""

from collections.abc import Iterable

from quizgen.language import Language, Phrase

FOLLOWED = Phrase(
    "This follows from your answer to {}, so it earns the points.",
    "本题按你在 {} 中的结果计算正确，给满分。",
)
PARTLY_FOLLOWED = Phrase(
    "This partly follows from your answer to {}.", "按你在 {} 中的结果计算，本题部分正确。"
)
DIAGNOSED = Phrase("It looks as if you {}.", "可能的错因：{}。")
ON_TOP = Phrase(
    "This was compared with what follows from your answer to {}.", "本题是按你在 {} 中的结果核对的。"
)
PARTLY_RIGHT = Phrase("Part of this is right.", "本题部分正确。")
SECOND_KEY = Phrase("This answer is accepted too.", "此答案同样给分。")
FOR_A_PERSON = Phrase("This waits for the teacher.", "本题待教师评分。")
WAITS = Phrase(
    "This may follow from your answer to {}, which has to be read first.",
    "本题可能沿用了 {} 的结果，需先确认该结果。",
)
CANNOT_FOLLOW = Phrase(
    "This waits for the teacher: this version of quizgen can't rework the question from your answer to {}.",
    "本题待教师评分：当前版本的 quizgen 无法按你在 {} 中的结果重新计算。",
)
BY_TEACHER = Phrase("Marked by the teacher.", "本题由教师评分。")
READ_BY_TEACHER = Phrase("Marked as the teacher read it.", "本题按教师辨认的内容评分。")
CORRECTED = Phrase("The key was corrected after the exam.", "本题的答案已在考后更正。")
KEY_CHANGED = Phrase(
    "The key has changed since this was marked {}, so it has to be marked again.",
    "本题原评为 {} 分，此后答案有更改，需重新评分。",
)
WAIVED = {
    "dropped": Phrase("This was dropped, and counts for nobody.", "本题已取消，不计入总分。"),
    "awarded": Phrase("Everyone who was asked this gets the points.", "考到本题的同学均得满分。"),
}
NO_RIGHT_OPTION = Phrase(
    "No option on your paper is right, so you get the points.", "你的试卷上本题没有正确选项，按满分计。"
)

SEE_PICTURE = Phrase("The answer is in a picture.", "答案在图片中。")
SEE_ENCLOSURE = Phrase("The answer may be in a file that was handed in.", "答案可能在所交的附件中。")
PICTURE_MISSING = Phrase("The picture that the answer names is missing.", "找不到答案中提到的图片。")
NOBODYS_FILE = Phrase(
    "This is blank, but a file that names no student may hold it. Reassign that file, or void it.",
    "本题未作答，但有附件无法确定属于哪名学生。请为该附件指定学号，或将其作废。",
)
NOT_ENTERED = Phrase("Answered on paper, and not entered yet.", "纸面作答，尚未录入。")
PAGE_MISSING = Phrase("This page of the answer sheet has not been scanned.", "答题卡的这一页尚未扫描。")
DIFFERENT_ANSWERS = Phrase("Submissions under this ID differ here.", "同一学号的多份答卷在此处不一致。")
DIFFERENT_PAPERS = Phrase("Submissions under this ID are for different papers.", "同一学号提交了不同的试卷。")


def joined(sentences: Iterable[str], language: Language) -> str:
    return ("" if language == "zh" else " ").join(filter(None, sentences))
