"""The three everyday questions: a verdict, and a panel for each comparison behind it."""

from drawing import style, text
from drawing.document import Badge, Chart, Finding, Section
from drawing.formats.results import Results
from drawing.formats.verdicts import Claim, Point, Question
from drawing.panels import Look, Panel
from drawing.panels.lines import Lines, Series
from drawing.panels.rows import Row, Rows
from drawing.scales import extent, ratio_scale, size_scale
from drawing.selection import grouped, keys_words

_VERDICTS = {
    "confirmed": Badge("Confirmed", "good"),
    "reversed": Badge("Reversed", "bad"),
    "too_close": Badge("Too close to call", "notice"),
}
_MOST_NAMED = 14  # lines in one panel
NOT_MEASURED = Badge("Not measured", "plain")
TOPICS = {
    "columns": "Do columns sort faster than structs?",
    "virtual": "Can a sort by a virtual key be fast?",
    "max": "Is one reduce faster than a maximum for each field?",
}


def _look(claim: Claim) -> Look:
    """The contender's. Its fastest method may be of another tier at some sizes, so the claim's tier wins."""
    contender = claim.points[claim.headline].contender
    return Look(style.storage(contender.layout), claim.id if claim.id in style.TIERS else contender.tier)


def _badge(claim: Claim) -> Badge:
    return Badge("Partly confirmed", "notice") if claim.falls_short else _VERDICTS[claim.verdict]


def _finding(claim: Claim) -> Finding:
    sentence = text.typeset(claim.text).removeprefix(f"{claim.label}: ")
    return Finding(claim.label, sentence, _badge(claim))


def _axis_label(claim: Claim) -> str:
    point = claim.points[claim.headline]
    # Idioms tell zip from soa. In other tiers the two are one storage.
    layouts = [
        case.layout if claim.id == "zip" else style.storage(case.layout)
        for case in (point.contender, point.baseline)
    ]
    contender, baseline = (style.layout_style(layout).label for layout in layouts)
    return "Speedup" if contender == baseline else f"Speed of {contender} over {baseline}"


def claim_score(claim: Claim, where: str = "") -> Badge:
    verdict, ratio = _badge(claim), claim.points[claim.headline].speedup.value
    return Badge(f"{verdict.text}: {text.times(ratio)}{where}", verdict.tone)


def _panel(claim: Claim, sharing: list[Point]) -> Panel:
    headline, look = claim.points[claim.headline], _look(claim)
    ratios = extent(point.speedup for point in sharing)
    records = grouped(claim.points, lambda point: point.contender.record)
    subtitle = f"{_badge(claim).text}: {_finding(claim).text}"
    sizes = {point.contender.n for point in claim.points}
    if len(sizes) == 1:
        rows = [
            Row(record, [(look, point.speedup)], text.times(point.speedup.value))
            for record, (point, *_) in records.items()
        ]
        x = ratio_scale(_axis_label(claim), ratios, most=5)
        return Rows(title=claim.label, subtitle=subtitle, x=x, rows=rows)
    series = [
        Series(
            look,
            [(point.contender.n, point.speedup) for point in points],
            end_label=record if len(records) <= _MOST_NAMED or record == headline.contender.record else "",
            faint=record != headline.contender.record,
        )
        for record, points in records.items()
    ]
    y = ratio_scale(_axis_label(claim), ratios)
    return Lines(title=claim.label, subtitle=subtitle, x=size_scale(sizes), y=y, series=series, baseline=True)


def _chart(question: Question) -> Chart:
    claims = question.comparisons
    # The tiers of "SoA over AoS" share a scale: how the ratio shrinks from one to the next is the point.
    shared = [claim for claim in claims if question.id == "columns" and claim.id in style.TIERS]
    panels = [
        _panel(
            claim, [point for other in shared for point in other.points] if claim in shared else claim.points
        )
        for claim in claims
    ]
    headline = claims[0].points[claims[0].headline].contender
    return Chart(
        f"question-{question.id}",
        TOPICS.get(question.id, question.question),
        panels,
        note=f"Over 1{text.TIMES} confirms, under it reverses. Bands are 95% confidence intervals. "
        f"Each record is drawn, with {keys_words(headline.keys)}.",
        findings=[_finding(claim) for claim in claims],
        columns=2 if len(panels) == 4 else 3,
    )


def question_findings(results: Results) -> list[Finding]:
    """For the first screen: every question, measured or not."""
    asked = {question.id: question for question in results.verdicts.questions}
    findings = []
    for name, topic in TOPICS.items():
        if question := asked.get(name):
            claims = question.comparisons
            scores = [(claim.label, claim_score(claim)) for claim in claims]
            findings.append(Finding(topic, text.typeset(claims[0].text), scores=scores))
        else:
            findings.append(Finding(topic, "This run lacks the cases that answer it.", NOT_MEASURED))
    return findings


def question_sections(results: Results) -> list[Section]:
    return [
        Section(
            question.question,
            charts=[_chart(question)],
            badge=_badge(question.comparisons[0]),
            in_summary=True,
        )
        for question in results.verdicts.questions
    ]
