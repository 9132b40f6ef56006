"""A histogram of scores as an SVG image."""

from boggle.workshop.records.stats import Stats

_WIDTH = 800
_HEIGHT = 420
_MARGIN = 60


def histogram_svg(stats: Stats) -> str:
    """The text of the image."""
    bins = stats.histogram(most_bins=60)
    tallest = max(count for *_, count in bins)
    bar_width = (_WIDTH - 1.5 * _MARGIN) / len(bins)
    floor = _HEIGHT - _MARGIN
    room = _HEIGHT - 2 * _MARGIN

    def text(x: float, y: float, words: object, anchor: str = "middle") -> str:
        return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{words}</text>'

    parts = [text(_WIDTH / 2, 32, f"Scores of {stats.boards:,} boards (mean {stats.mean_score:.1f})")]
    for quarter in range(5):
        y = floor - room * quarter / 4
        parts.append(f'<path d="M{_MARGIN} {y}H{_WIDTH - _MARGIN / 2}" stroke="#ddd"/>')
        parts.append(text(_MARGIN - 6, y + 4, f"{tallest * quarter / 4 / stats.boards:.1%}", "end"))
    for number, (low, high, count) in enumerate(bins):
        x = _MARGIN + number * bar_width
        height = room * count / tallest
        parts.append(
            f'<rect x="{x:.1f}" y="{floor - height:.1f}" width="{bar_width * 0.9:.1f}" height="{height:.1f}" '
            f'fill="#24468c"><title>{low} to {high}: {count:,}</title></rect>'
        )
        if number % (1 if len(bins) <= 12 else 5) == 0:
            parts.append(text(x, floor + 18, low))
    parts.append(text(_WIDTH / 2, _HEIGHT - 16, f"Score (the last bar runs on to {bins[-1][1]:,})"))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}" font-family="sans-serif" '
        f'font-size="14">\n<rect width="100%" height="100%" fill="#fff"/>\n' + "\n".join(parts) + "\n</svg>\n"
    )
