// The part of a picture that holds the board, squared up so that each die lies where its reading does.
import { h } from "../dom.js";

const SIDE = 720;
const MARGIN = 0.15; // in dice

export class BoardPicture {
  element = h("canvas", { width: SIDE, height: SIDE, role: "img", "aria-label": "The board in the picture" });
  #picture;
  #corners;
  #rows;
  #cols;
  #placing;

  /** @param {ImageBitmap} picture @param {Scan} scan */
  constructor(picture, { board, corners }) {
    this.#picture = picture;
    this.#rows = board.length;
    this.#cols = board[0].length;
    this.#corners = corners.map(([x, y]) => ({ x: x * picture.width, y: y * picture.height }));
    this.#placing = this.#placingOnCanvas();
  }

  /** Draws the picture, with a ring round one die or none. @param {number | null} cell */
  ring(cell) {
    const pen = /** @type {CanvasRenderingContext2D} */ (this.element.getContext("2d"));
    pen.clearRect(0, 0, SIDE, SIDE);
    pen.setTransform(this.#placing);
    pen.imageSmoothingQuality = "high";
    pen.drawImage(this.#picture, 0, 0);
    pen.resetTransform();
    if (cell === null) return;
    const across = ((cell % this.#cols) + 0.5) / this.#cols;
    const down = (Math.floor(cell / this.#cols) + 0.5) / this.#rows;
    const { x, y } = this.#placing.transformPoint(this.#pixelAt(across, down));
    pen.strokeStyle = "#ff8a3d";
    pen.lineWidth = SIDE / 60;
    pen.beginPath();
    pen.arc(x, y, (0.55 * SIDE) / Math.max(this.#rows, this.#cols), 0, 2 * Math.PI);
    pen.stroke();
  }

  /** The pixel at these shares of the board's width and height, as the camera saw it.
   * @param {number} across @param {number} down */
  #pixelAt(across, down) {
    // Where the diagonals cross tells how near each corner is to the camera.
    const [a, b, c, d] = this.#corners;
    const nearness = [area(b, c, d), area(c, d, a), area(d, a, b), area(a, b, c)];
    const shares = [(1 - across) * (1 - down), across * (1 - down), across * down, (1 - across) * down];
    const weights = shares.map((share, corner) => share * nearness[corner]);
    const total = weights.reduce((sum, weight) => sum + weight);
    const mean = (/** @type {"x" | "y"} */ axis) =>
      this.#corners.reduce((sum, corner, place) => sum + corner[axis] * weights[place], 0) / total;
    return { x: mean("x"), y: mean("y") };
  }

  /** The matrix from the picture to the canvas. A canvas cannot undo perspective, so this takes the mean of opposite sides. */
  #placingOnCanvas() {
    const [a, b, c, d] = this.#corners;
    const [across, down, middle] = [
      (/** @type {"x" | "y"} */ axis) => (b[axis] - a[axis] + c[axis] - d[axis]) / (2 * this.#cols),
      (/** @type {"x" | "y"} */ axis) => (d[axis] - a[axis] + c[axis] - b[axis]) / (2 * this.#rows),
      (/** @type {"x" | "y"} */ axis) => (a[axis] + b[axis] + c[axis] + d[axis]) / 4,
    ].map((along) => [along("x"), along("y")]);
    const toDice = new DOMMatrix([...across, ...down, ...middle]).inverse();
    const reaches = this.#corners.map((corner) => toDice.transformPoint(corner)).flatMap(({ x, y }) => [x, y]);
    const scale = SIDE / 2 / (Math.max(...reaches.map(Math.abs)) + MARGIN);
    return new DOMMatrix([scale, 0, 0, scale, SIDE / 2, SIDE / 2]).multiply(toDice);
  }
}

/** Twice a triangle's. @param {{x: number, y: number}[]} corners */
function area(...[a, b, c]) {
  return Math.abs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
}
