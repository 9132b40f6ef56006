// Boards, and paths on them. All is black on white, since a copier loses greys.

#let LETTERS = "DejaVu Sans Mono"

// The largest die with which the board fits a space.
#let pitch-within(board, width, height) = calc.min(width / board.cols, height / board.rows)

// They grow towards the `least` size while their die has room.
#let letters(die, pitch, least: 0pt, ..style) = {
  let widest = 1.15 * pitch / calc.max(1, die.label.clusters().len())
  let size = calc.min(widest, calc.max(0.62 * pitch, calc.min(least, 0.85 * pitch)))
  text(font: LETTERS, size: size, top-edge: "cap-height", bottom-edge: "baseline", ..style, die.label)
}

// Content with its middle at a cell's.
#let at-cell(board, pitch, cell, body) = place(
  top + left,
  dx: calc.rem(cell, board.cols) * pitch,
  dy: calc.quo(cell, board.cols) * pitch,
  box(width: pitch, height: pitch, align(center + horizon, body)),
)

#let frame(board, pitch, body, ..style) = block(width: board.cols * pitch, height: board.rows * pitch, ..style, body)

#let die-square(die, pitch, least) = box(
  width: 0.9 * pitch,
  height: 0.9 * pitch,
  radius: 0.14 * pitch,
  inset: 0.06 * pitch,
  stroke: 0.03 * pitch,
  fill: if die.label == "" { black },
  {
    set text(font: LETTERS, size: 0.19 * pitch, weight: "bold")
    place(top + left, die.bonus)
    place(bottom + right, die.value)
    letters(die, if die.value == "" { pitch } else { 0.85 * pitch }, least: least)
  },
)

#let draw-board(board, pitch, least: 0pt) = frame(board, pitch, {
  for (cell, die) in board.dice.enumerate() { at-cell(board, pitch, cell, die-square(die, pitch, least)) }
})

// As large as its place allows.
#let fitted-board(board, least) = layout(space => {
  let pitch = calc.min(30mm, pitch-within(board, space.width, space.height))
  align(center + horizon, draw-board(board, pitch, least: least))
})

// The path starts at the black disc. A step across the edge of a torus is dashed.
#let draw-path(board, pitch) = frame(board, pitch, stroke: 0.5pt, radius: 0.2 * pitch, {
  let path = board.path
  let centre(cell) = (calc.rem(cell, board.cols) + 0.5, calc.quo(cell, board.cols) + 0.5)
  for (from, to) in path.map(centre).windows(2) {
    let wraps = from.zip(to).any(((a, b)) => calc.abs(a - b) > 1)
    let stroke = (thickness: if wraps { 0.05 } else { 0.13 } * pitch, dash: if wraps { "densely-dashed" })
    place(top + left, line(start: from.map(n => n * pitch), end: to.map(n => n * pitch), stroke: stroke))
  }
  for (cell, die) in board.dice.enumerate() {
    let is-first = path.at(0, default: none) == cell
    if cell in path {
      let (ink, ground) = if is-first { (white, black) } else { (black, white) }
      at-cell(board, pitch, cell, circle(radius: 0.34 * pitch, stroke: 0.05 * pitch, fill: ground))
      at-cell(board, pitch, cell, letters(die, 0.85 * pitch, weight: "bold", fill: ink))
    } else {
      at-cell(board, pitch, cell, letters(die, 0.8 * pitch))
    }
  }
})
