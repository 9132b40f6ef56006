"""One student's marks as Gradescope takes them."""

import json

from boggle.teaching.grader.findings import findings
from boggle.teaching.grader.marks import Marks, Place


def results_json(marks: Marks, place: Place | None) -> str:
    tests = [
        {
            "name": result.name,
            "score": 0 if result.problem else 1,
            "max_score": 1,
            "status": "failed" if result.problem else "passed",
            "output": result.problem or "",
            "output_format": "text",
        }
        for result in marks.results
    ]
    results: dict[str, object] = {
        "score": marks.passed,
        "execution_time": round(marks.seconds),
        "output": "\n".join(findings(marks, with_advice=True)),
        "output_format": "text",
        "tests": tests,
    }
    if place:
        results["leaderboard"] = [{"name": "Seconds", "value": round(place.seconds, 3), "order": "asc"}]
    return json.dumps(results, indent=2) + "\n"
