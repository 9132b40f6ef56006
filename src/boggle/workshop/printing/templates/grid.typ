// The board alone, on a page of its own size.

#import "boards.typ": draw-board, pitch-within

#let board = json(bytes(sys.inputs.values))
#let pitch = calc.min(25mm, pitch-within(board, 300mm, 300mm))

#set page(width: auto, height: auto, margin: 0.05 * pitch, fill: white)
#draw-board(board, pitch)
