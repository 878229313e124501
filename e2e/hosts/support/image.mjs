// Finding things in screenshots.

import assert from "node:assert/strict";

/**
 * @typedef {{ width: number, height: number, data: Uint8Array }} Image four bytes a pixel
 * @typedef {{ x: number, y: number, width: number, height: number }} Box
 * @typedef {number[]} Rgb
 */

/** @type {(image: Image, x: number, y: number) => Rgb} */
export function pixel({ width, data }, x, y) {
  const at = 4 * (Math.floor(y) * width + Math.floor(x));
  return [data[at], data[at + 1], data[at + 2]];
}

/** @type {(image: Image) => Rgb} */
export const middle = (image) => pixel(image, image.width / 2, image.height / 2);

/**
 * The smallest box around the pixels that match.
 * @type {(image: Image, matches: (color: Rgb) => boolean) => Box}
 */
export function boxAround(image, matches) {
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
  for (let y = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++) {
      if (!matches(pixel(image, x, y))) continue;
      [left, right] = [Math.min(left, x), Math.max(right, x)];
      [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
    }
  }
  assert(right >= 0, "no pixel matches");
  return { x: left, y: top, width: right + 1 - left, height: bottom + 1 - top };
}

/**
 * The pixels of a landscape LCD in the usual view, found by its pale green glass.
 * @type {(image: Image) => Box & { unit: number }}
 */
export function findLcd(image) {
  const glass = boxAround(
    image,
    ([red, green, blue]) => green > 140 && green > red + 22 && green > blue + 10,
  );
  const unit = glass.width / 92;
  assert(Number.isInteger(unit), `the glass is ${glass.width} wide`);
  const margin = 4 * unit;
  const [x, y] = [glass.x + margin, glass.y + margin];
  return { x, y, width: 84 * unit, height: glass.height - 2 * margin, unit };
}

/**
 * The LCD as `--headless` prints it.
 * @type {(image: Image, lcd?: Box, columns?: number, rows?: number) => string}
 */
export function readLcd(image, lcd = findLcd(image), columns = 84, rows = 48) {
  let text = "";
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const x = lcd.x + ((column + 0.4) * lcd.width) / columns;
      const y = lcd.y + ((row + 0.4) * lcd.height) / rows;
      text += pixel(image, x, y)[1] < 135 ? "#" : ".";
    }
    text += "\n";
  }
  return text;
}

/** @type {(image: Image) => string[]} */
export function colors({ data }) {
  const words = new Set(new Uint32Array(Uint8Array.from(data).buffer));
  return [...words]
    .map((word) => Buffer.from(Uint32Array.of(word).buffer).toString("hex", 0, 3))
    .sort();
}

/**
 * The largest difference in any channel of any pixel.
 * @type {(one: Image, other: Image) => number}
 */
export function difference(one, other) {
  if (one.width !== other.width || one.height !== other.height) return Infinity;
  return one.data.reduce((most, byte, at) => Math.max(most, Math.abs(byte - other.data[at])), 0);
}

/**
 * The middle of a key of the upright phone frame, by its row and its side of the centre.
 * @type {(image: Image, row: number, side: number) => { x: number, y: number }}
 */
export function frameKey(image, row, side) {
  const { x, y, width, height, unit } = findLcd(image);
  return { x: x + width / 2 + 37 * side * unit, y: y + height / 2 + (104 + 21.5 * row) * unit };
}
