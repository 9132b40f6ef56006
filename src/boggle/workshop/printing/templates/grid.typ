// The board alone, on a page of its own size.

#import "drawing.typ": cell-within, paint

#let board = json(bytes(sys.inputs.values))
#let cell = calc.min(25mm, cell-within(board, 300mm, 300mm))

#set page(width: auto, height: auto, margin: 0.05 * cell, fill: white)
#paint(board, cell)
