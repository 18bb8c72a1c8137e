"""Reads exports by the rules of Moodle's and Canvas's importers, with none of quizgen's code."""

import html
import re
import zipfile
from dataclasses import dataclass
from decimal import Decimal
from xml.etree import ElementTree

_GAP = re.compile(r"\{(\d*):([A-Z_]+):(.+?)(?<!\\)\}", re.DOTALL)
_ANSWER = re.compile(r"(=|%-?\d+%)?(.+?)(?:(?<!\\)#(.*))?", re.DOTALL)
_NUMBER = r"-?\d+(?:\.\d+)?"
ALLOWED = {0, 5, 10, 11.11111, 12.5, 14.28571, 16.66667, 20, 25, 30, 33.33333, 40, 50, 60, 66.66667, 70, 75}
ALLOWED |= {80, 83.33333, 90, 100}


@dataclass
class Answer:
    text: str
    share: float
    feedback: str
    tolerance: Decimal | None = None


@dataclass
class Gap:
    weight: float
    kind: str
    answers: list[Answer]

    def match(self, typed):
        near = (a for a in self.answers if abs(Decimal(str(typed)) - Decimal(a.text)) <= a.tolerance)
        return next(near, Answer("", 0, ""))

    @property
    def width(self):
        """In a cloze question, that of the longest answer. PHP keeps a float, or an integer of 64 bits."""
        texts = (answer.text.strip() for answer in self.answers)
        if self.kind == "NUMERICAL":
            texts = (text if re.fullmatch(r"-?\d{1,18}", text) else f"{float(text):.14G}" for text in texts)
        return max(map(len, texts))


def moodle_categories(path):
    """Each category's questions, without the instructions."""
    categories = {}
    for question in ElementTree.parse(path).getroot():
        if question.get("type") == "category":
            current = categories[question.findtext("category/text")] = []
        elif question.get("type") != "description":
            current.append(question)
    return {name: questions for name, questions in categories.items() if questions}


def moodle_gaps(question):
    kind = question.get("type")
    if kind == "cloze":
        return [_cloze_gap(*found) for found in _GAP.findall(question.findtext("questiontext/text"))]
    answers = []
    for answer in question.findall("answer"):
        fraction, tolerance = float(answer.get("fraction")), answer.findtext("tolerance")
        assert abs(fraction) in ALLOWED
        text, feedback = answer.findtext("text"), answer.findtext("feedback/text")
        answers.append(Answer(text, fraction / 100, feedback, tolerance and Decimal(tolerance)))
    return [Gap(float(question.findtext("defaultgrade")), kind, answers)] if answers else []


def _cloze_gap(weight, kind, body):
    answers = []
    for written in re.split(r"(?<!\\)(?<!&amp;)~", body):
        share, text, feedback = _ANSWER.fullmatch(written).groups("")
        answer = Answer(_plain(text), 1 if share == "=" else int(share.strip("%")) / 100, _plain(feedback))
        if kind == "NUMERICAL":
            answer.text, tolerance = re.fullmatch(f"({_NUMBER}):({_NUMBER})", text).groups()
            answer.tolerance = Decimal(tolerance)
        answers.append(answer)
    assert any(answer.share == 1 for answer in answers)
    return Gap(int(weight), kind, answers)


def _plain(text):
    return re.sub(r"\\([}#])", r"\1", html.unescape(text))


@dataclass
class Item:
    element: ElementTree.Element

    def field(self, label):
        fields = self.element.findall(".//{*}qtimetadatafield")
        return next(field[1].text for field in fields if field[0].text == label)

    @property
    def text(self):
        return self.element.findtext("{*}presentation/{*}material/{*}mattext")

    @property
    def options(self):
        labels = self.element.findall(".//{*}render_choice/{*}response_label")
        return {label.get("ident"): label.findtext(".//{*}mattext")[3:-4] for label in labels}  # less <p>

    def accepts(self, *given):
        """A number is what a student gets, which they scale as told and Canvas cuts to 4 decimals."""
        if self.field("question_type") == "numerical_question":
            power = re.search(r"(?:multiply it by|乘以) \\\(10\^\{(\d+)\}", self.text)
            given = [round(Decimal(str(given[0])).scaleb(int(power[1]) if power else 0), 4)]
        rules = self.element.findall(".//{*}respcondition")
        return any(_holds(rule[0], given) for rule in rules if rule.findtext("{*}setvar") == "100")


def _holds(test, given):
    is_number = isinstance(given[0], Decimal)
    match test.tag.partition("}")[2]:
        case "varequal":
            return (Decimal(test.text) if is_number else test.text) in given
        case "vargte":
            return given[0] >= Decimal(test.text)
        case "varlte":
            return given[0] <= Decimal(test.text)
        case "not":
            return not _holds(test[0], given)
        case "or":
            return any(_holds(inner, given) for inner in test)
    return all(_holds(inner, given) for inner in test)


def canvas_quizzes(path):
    """Each quiz that the manifest lists, as its XML and its items. Every file named must be there."""
    with zipfile.ZipFile(path) as package:
        manifest = ElementTree.fromstring(package.read("imsmanifest.xml"))
        listed = {file.get("href") for file in manifest.findall(".//{*}file")}
        assert listed == set(package.namelist()) - {"imsmanifest.xml"}
        resources = manifest.findall(".//{*}resource[@type='imsqti_xmlv1p2']")
        sources = [package.read(resource[0].get("href")).decode() for resource in resources]
    assert all(set(re.findall(r'FILEBASE%24/([^"]+)"', source)) <= listed for source in sources)
    roots = map(ElementTree.fromstring, sources)
    return [(root, [Item(item) for item in root.findall(".//{*}item")]) for root in roots]
