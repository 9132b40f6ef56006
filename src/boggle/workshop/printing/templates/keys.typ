// A puzzle's key. It may run on over columns and pages.

#import "boards.typ": draw-path
#import "page.typ": BODY, SMALL, SMALLEST, as-typed, values

#let PITCH = if values.large_print { 11.5mm } else { 5.2mm }
#let WIDEST = if values.large_print { 170mm } else { 80mm }

#let captioned(figure) = {
  let pitch = calc.min(PITCH, WIDEST / calc.max(figure.rows, figure.cols))
  let width = calc.max(figure.cols * pitch, 4 * PITCH)
  box(width: width, baseline: top, {
    set align(center)
    set par(leading: 0.4em)
    draw-path(figure, pitch)
    v(1.5mm, weak: true)
    strong(as-typed(figure.caption, longest: int(width / (0.55 * SMALL))))
    if figure.place != "" [\ #figure.place]
  })
}

#let key(head, puzzle) = {
  set text(size: SMALL)
  block(sticky: true, breakable: false, above: 2.2em, stroke: (top: 1pt), inset: (top: 0.7em), width: 100%, {
    text(size: BODY + 2pt, weight: "bold", head.title)
    v(0.6em, weak: true)
    [#puzzle.totals #h(1fr) #head.aside]
  })
  par(leading: 3mm, puzzle.paths.map(captioned).join(h(2.5mm, weak: true)))
  for (place, section) in puzzle.sections.enumerate() {
    block(sticky: true, above: 1.2em, below: 0.6em, strong(section.heading))
    set text(size: SMALLEST) if place > 0 // the rarer words, of which there are many
    for (length, words) in section.groups {
      let listed = text(spacing: 180%, as-typed(words, longest: 30))
      block(spacing: 0.6em, par(hanging-indent: 1.5em)[#box(width: 1.5em, strong(str(length)))#listed])
    }
  }
}

#let key-columns(body) = columns(if values.large_print { 1 } else { 2 }, gutter: 8mm, body)
