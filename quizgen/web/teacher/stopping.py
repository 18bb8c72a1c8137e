"""What a page says of work that failed: why, and what stands all the same."""

from quizgen.api.stopping import Remedies, why_stopped, with_what_stands
from quizgen.errors import QuizgenError
from quizgen.files.additions import Additions
from quizgen.language import Message

_UNFORESEEN = Message(
    "Something went wrong. The server’s terminal has the details.", "服务器出错了，详情见运行服务器的终端。"
)
_BY_PAGE = Remedies(
    void=Message(" open Submissions.", "打开“答卷”。"),
    undo=Message(" open Adjustments.", "打开“调整”。"),
    finish=Message(" open Results, and press “Write the files”.", "打开“成绩”，点击“生成文件”。"),
)


def explained(error: Exception, added: Additions) -> Exception:
    cause = why_stopped(error) if isinstance(error, QuizgenError | OSError) else None
    if any(added.values()):
        return QuizgenError(with_what_stands(cause or _UNFORESEEN, added, _BY_PAGE))
    return QuizgenError(cause) if cause else error
