"""Headings and paragraphs."""

from kitgen.documents.blocks import Heading, Paragraph, Span, Style, Text
from kitgen.render.lettering import ALIGNED, ANY_NUMBER, LEADING, Setting, accented
from kitgen.render.pen import Paint
from kitgen.render.press import Frame
from kitgen.render.stack import Laid, fixed

_APART = 6.0


def two_ends(
    frame: Frame, left: tuple[Text, Style, float], right: tuple[Text, Style, float], width: float
) -> tuple[str, float]:
    """Text at each end of a line, and its height. Where both cannot stay legible, the right drops a line."""
    (first, first_width, first_marks), (second, second_width, second_marks) = _end(frame, *left), _end(frame, *right)
    fit = frame.type.fit
    wanted = first_width + second_width
    room = width - (_APART if first_width and second_width else 0)
    if wanted > room:
        slack = [w * (1 - max(0.75, 6.1 / s.size)) for w, s in ((first_width, first), (second_width, second))]
        if wanted - sum(slack) > room or not first_width or not second_width:
            return _stacked(
                frame,
                fit(*left, width, left[2] * 0.75, frame.lines(3)),
                fit(*right, width, right[2] * 0.8, frame.lines(4)),
                width,
            )
        share = (wanted - room) / sum(slack)
        first = fit(*left, first_width - max(0, slack[0]) * share, 0, 2)
        second = fit(*right, room - first.width, 0, 2)
        first_marks, second_marks, second_width = frame.draw(first, 0, 0), frame.draw(second, 0, 0), second.width
    size = max(first.size if first_width else 0, second.size if second_width else 0)
    baseline = size * 0.86
    marks = frame.pen.moved(first_marks, 0, baseline) + frame.pen.moved(second_marks, width - second_width, baseline)
    return marks, size * 1.08 + max(first.drop, second.drop)


def _end(frame: Frame, text: Text, style: Style, size: float) -> tuple[Setting, float, str]:
    memory = frame.press.memory("ends")
    key = (text, style, size, accented(text) and frame.accent)
    found: tuple[Setting, float, str] | None = memory.get(key)
    if found is None:
        setting = frame.type.fit(text, style, size, float("inf"))
        found = memory[key] = setting, setting.width, frame.draw(setting, 0, 0)
    return found


def _stacked(frame: Frame, first: Setting, second: Setting, width: float) -> tuple[str, float]:
    y = first.height if first.width else 0
    marks = frame.draw(first, 0, first.size * 0.86) + frame.draw(second, width, y + second.size * 0.86, "right")
    return marks, y + (second.height if second.width else 0)


def lay_heading(frame: Frame, heading: Heading, width: float) -> Laid:
    frame = frame.colored(heading.color)
    k, card = frame.scale, frame.on_card
    if heading.level == 3:
        label = "  ·  ".join(part for part in (heading.text.upper(), heading.detail) if part)
        sizes = (frame.size(9.2 if card else 10), frame.size(11.5 if card else 10))
        marks, height = two_ends(frame, (label, "label", sizes[0]), (heading.aside, "bold", sizes[1]), width)
        return fixed(marks, height, (6 if card else 9) * k, 2.5 * k, keeps=True)
    size = frame.size((11.5 if card else 13) if heading.level == 1 else (10.5 if card else 12))
    if heading.detail and not heading.aside:
        marks, height = _with_detail(frame, heading, size, width)
    else:
        title: Text = (Span(heading.text), Span(f"   {heading.detail}", "label")) if heading.detail else heading.text
        marks, height = two_ends(frame, (title, "display", size), (heading.aside, "plain", frame.size(9)), width)
    if heading.level == 2:
        return fixed(marks, height, (6 if card else 13) * k, 3.5 * k, keeps=True)
    rule = frame.pen.box(0, 0, width, 0.8 if frame.press.low_ink else 1.6, Paint(frame.accent))
    return fixed(rule + frame.pen.moved(marks, 0, 5 * k), height + 5 * k, (6 if card else 9) * k, 2 * k, keeps=True)


def _with_detail(frame: Frame, heading: Heading, size: float, width: float) -> tuple[str, float]:
    """The detail follows the title if there is room, and otherwise goes beneath it."""
    title = frame.type.fit(heading.text, "display", size, width, size * 0.75, frame.lines(3))
    detail = frame.type.fit(heading.detail, "muted", frame.size(9), width, frame.size(8), frame.lines(6))
    baseline = title.size * 0.86
    marks = frame.draw(title, 0, baseline)
    if not title.drop and not detail.drop and title.width + _APART + detail.width <= width:
        return marks + frame.draw(detail, title.width + _APART, baseline), title.size * 1.08
    return marks + frame.draw(detail, 0, title.height + detail.size * 0.8), title.height + detail.height


def lay_paragraph(frame: Frame, paragraph: Paragraph, width: float) -> Laid:
    size = frame.size(paragraph.size)
    return _lay_lines(
        frame, paragraph, frame.type.fit(paragraph.text, paragraph.style, size, width, size, ANY_NUMBER), width
    )


def _lay_lines(frame: Frame, paragraph: Paragraph, setting: Setting, width: float) -> Laid:
    def split(room: float) -> tuple[Laid, Laid] | None:
        count = min(int(room / (setting.size * LEADING)), len(setting.lines) - 2)
        if count < 2:
            return None
        above, below = Setting(setting.lines[:count], setting.size), Setting(setting.lines[count:], setting.size)
        return _lay_lines(frame, paragraph, above, width), _lay_lines(frame, paragraph, below, width)

    def draw(height: float) -> str:
        return frame.draw(setting, width * ALIGNED[paragraph.align], setting.size * 0.88, paragraph.align)

    space = (3.5 if frame.on_card else 5) * frame.scale
    return Laid(setting.height, draw, before=space, after=space, split=split)
