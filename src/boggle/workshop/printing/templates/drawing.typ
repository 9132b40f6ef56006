// Paints the shapes that drawing.py gives. How a die or a path looks is decided there.

// The side of the largest cell with which the drawing fits a space.
#let cell-within(drawing, width, height) = calc.min(width / drawing.cols, height / drawing.rows)

// Text grows towards the `least` size while it has room.
#let paint(drawing, cell, least: 0pt) = block(width: drawing.cols * cell, height: drawing.rows * cell, {
  let unit = cell / drawing.cell
  set text(font: drawing.font, top-edge: "cap-height", bottom-edge: "baseline")
  for shape in drawing.shapes {
    if shape.kind == "Box" {
      place(top + left, dx: shape.x * unit, dy: shape.y * unit, rect(
        width: shape.width * unit,
        height: shape.height * unit,
        radius: shape.radius * unit,
        stroke: shape.thickness * unit,
        fill: if shape.fill != none { rgb(shape.fill) },
      ))
    } else if shape.kind == "Line" {
      place(top + left, line(
        start: (shape.x1 * unit, shape.y1 * unit),
        end: (shape.x2 * unit, shape.y2 * unit),
        stroke: (thickness: shape.thickness * unit, dash: shape.dash.map(length => length * unit)),
      ))
    } else {
      let (dx, dy) = (shape.x * unit - drawing.cols * cell / 2, shape.y * unit - drawing.rows * cell / 2)
      place(center + horizon, dx: dx, dy: dy, text(
        size: calc.max(shape.size * unit, calc.min(least, shape.largest_size * unit)),
        weight: if shape.bold { "bold" } else { "regular" },
        fill: rgb(shape.fill),
        shape.text,
      ))
    }
  }
})

// As large as its place allows.
#let fitted(drawing, least) = layout(space => {
  let cell = calc.min(30mm, cell-within(drawing, space.width, space.height))
  align(center + horizon, paint(drawing, cell, least: least))
})
