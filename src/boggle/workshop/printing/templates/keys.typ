// A puzzle's key. It may run on over columns and pages.

#import "drawing.typ": paint
#import "page.typ": BODY, SMALL, SMALLEST, as-typed, values

#let CELL = if values.large_print { 11.5mm } else { 5.2mm }
#let WIDEST = if values.large_print { 170mm } else { 80mm }

// It goes inside a key's last line, so that it is on that line's page.
#let KEY-END = box[#metadata(none) <key-end>]

#let captioned(drawing) = {
  let cell = calc.min(CELL, WIDEST / calc.max(drawing.rows, drawing.cols))
  let width = calc.max(drawing.cols * cell, 4 * CELL)
  box(width: width, baseline: top, {
    set align(center)
    set par(leading: 0.4em)
    paint(drawing, cell)
    v(1.5mm, weak: true)
    strong(as-typed(drawing.caption, longest: int(width / (0.55 * SMALL))))
    if drawing.start != "" [\ #drawing.start]
  })
}

#let key(head, puzzle) = {
  set text(size: SMALL)
  block(sticky: true, breakable: false, above: 2.2em, stroke: (top: 1pt), inset: (top: 0.7em), width: 100%, {
    text(size: BODY + 2pt, weight: "bold", head.title)
    v(0.6em, weak: true)
    [#puzzle.totals #h(1fr) #head.aside]
  })
  {
    // Typst would keep up to three rows of drawings together, which can be more than fits under the heading.
    set text(costs: (widow: 0%, orphan: 0%))
    par(leading: 3mm, puzzle.paths.map(captioned).join(h(2.5mm, weak: true)) + if puzzle.sections == () { KEY-END })
  }
  for (place, section) in puzzle.sections.enumerate() {
    block(sticky: true, above: 1.2em, below: 0.6em, strong(section.heading))
    set text(size: SMALLEST) if place > 0 // the rarer words, of which there are many
    for (row, (length, words)) in section.groups.enumerate() {
      let is-last = place + 1 == puzzle.sections.len() and row + 1 == section.groups.len()
      let listed = text(spacing: 180%, as-typed(words, longest: 30)) + if is-last { KEY-END }
      block(spacing: 0.6em, par(hanging-indent: 1.5em)[#box(width: 1.5em, strong(str(length)))#listed])
    }
  }
}

#let key-columns(body) = columns(if values.large_print { 1 } else { 2 }, gutter: 8mm, body)
