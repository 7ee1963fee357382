// Saves all of the picture, as it is laid out on screen: as an SVG that carries its own colours,
// or as a PNG for slides. Parts made of HTML, such as tables and keys, are redrawn as shapes.
import { download } from "./browser.js";

const SVG = "http://www.w3.org/2000/svg";
const MARGIN = 16;
const PNG_LONGER_SIDE = 1920;
const FONT = ["font-family", "font-size", "font-weight", "font-style"];
const PAINT = `fill fill-opacity stroke stroke-opacity stroke-width stroke-dasharray stroke-linecap
  stroke-linejoin opacity paint-order vector-effect text-anchor dominant-baseline display
  visibility color`.split(/\s+/);
// Japanese has no spaces, and a line can break after any of its characters.
const WORD = /[\u3000-\u9fff\uff00-\uffef]|[^ \n\u3000-\u9fff\uff00-\uffef]+/g;
const CLEAR = "rgba(0, 0, 0, 0)";
const SIDES = ["Top", "Right", "Bottom", "Left"];
const CORNERS = ["TopLeft", "TopRight", "BottomRight", "BottomLeft"];
const LEFT_OUT = ".passing, .unseen, .pointed, .pans, foreignObject, script";

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function shape(name, attributes, children = []) {
  const element = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.append(...children);
  return element;
}

/** @param {DOMRect} box */
const placed = ({ x, y, width, height }) => ({ x, y, width, height });

/**
 * @param {CSSStyleDeclaration} style
 * @param {string[]} names
 */
const valuesOf = (style, names) =>
  Object.fromEntries(
    names.map((name) => [name, style.getPropertyValue(name).replace(/url\(".*#(.*)"/, "url(#$1")]),
  );

/** @param {Element} original */
function painted(original) {
  const copy = original.cloneNode();
  const values = valuesOf(getComputedStyle(original), [...PAINT, ...FONT]);
  for (const [name, value] of Object.entries(values)) copy.setAttribute(name, value);
  for (const name of ["class", "data-motion"]) copy.removeAttribute(name);
  for (const child of original.childNodes) {
    if (!(child instanceof Element)) copy.append(child.cloneNode());
    else if (!child.matches(LEFT_OUT)) copy.append(painted(child));
  }
  return copy;
}

/**
 * A shape for each word, so that lines break where they do on screen.
 * @param {Text} node
 */
function words(node) {
  const style = getComputedStyle(node.parentElement);
  const range = new Range();
  return [...node.data.matchAll(WORD)].map(({ 0: word, index }) => {
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    const { x, y, width, height } = range.getBoundingClientRect();
    const attributes = {
      ...valuesOf(style, FONT),
      x: x + width / 2,
      y: y + height / 2,
      fill: style.color,
      "text-anchor": "middle",
      "dominant-baseline": "central",
    };
    return shape("text", attributes, [word]);
  });
}

/**
 * Each corner as a path of its own, clockwise from the top left.
 * @param {DOMRect} box
 * @param {CSSStyleDeclaration} style
 * @param {number} inset
 */
function corners(box, style, inset) {
  const [left, top] = [box.left + inset, box.top + inset];
  const [right, bottom] = [box.right - inset, box.bottom - inset];
  const largest = Math.min(right - left, bottom - top) / 2;
  const [a, b, c, d] = CORNERS.map((corner) => {
    const radius = style[`border${corner}Radius`];
    const scale = radius.endsWith("%") ? box.width / 100 : 1;
    return Math.max(0, Math.min(Number.parseFloat(radius) * scale - inset, largest));
  });
  return [
    `${left} ${top + a}a${a} ${a} 0 0 1 ${a} ${-a}`,
    `${right - b} ${top}a${b} ${b} 0 0 1 ${b} ${b}`,
    `${right} ${bottom - c}a${c} ${c} 0 0 1 ${-c} ${c}`,
    `${left + d} ${bottom}a${d} ${d} 0 0 1 ${-d} ${-d}`,
  ];
}

/**
 * The background, borders and outline of an HTML element.
 * @param {DOMRect} box
 * @param {CSSStyleDeclaration} style
 */
function backing(box, style) {
  const around = (inset) => `M${corners(box, style, inset).join("L")}z`;
  const line = (name, path) => {
    const width = Number.parseFloat(style[`${name}Width`]);
    if (!width || style[`${name}Style`] === "none") return [];
    return shape("path", {
      d: path(width / 2),
      fill: "none",
      stroke: style[`${name}Color`],
      "stroke-width": width,
      "stroke-dasharray": style[`${name}Style`] === "solid" ? "none" : width * 2,
    });
  };
  const side = (name, index) =>
    line(`border${name}`, (inset) => {
      const ends = corners(box, style, inset);
      return `M${ends[index]}L${ends[(index + 1) % 4]}`;
    });
  const isEven = SIDES.every((name) => style[`border${name}`] === style.borderTop);
  const fill = style.backgroundColor;
  return [
    fill === CLEAR ? [] : shape("path", { d: around(0), fill }),
    isEven ? line("borderTop", around) : SIDES.flatMap(side),
    line("outline", (inset) => around(-inset)),
  ].flat();
}

/**
 * A box that the styles add, such as the frame round a group of sticks. It cannot be measured, but
 * one that is placed absolutely says where it is.
 * @param {Element} parent
 * @param {"::before" | "::after"} which
 */
function added(parent, which) {
  const style = getComputedStyle(parent, which);
  if (style.content === "none" || style.position !== "absolute") return [];
  const [left, top, right, bottom] = [style.left, style.top, style.right, style.bottom].map(
    Number.parseFloat,
  );
  const outer = parent.getBoundingClientRect();
  const [width, height] = [
    outer.width - 2 * parent.clientLeft - left - right,
    outer.height - 2 * parent.clientTop - top - bottom,
  ];
  const [x, y] = [outer.x + parent.clientLeft + left, outer.y + parent.clientTop + top];
  const turned = new DOMMatrix(style.transform);
  const transform = `translate(${x + width / 2} ${y + height / 2}) ${turned}`;
  const box = new DOMRect(-width / 2, -height / 2, width, height);
  return [shape("g", { transform }, backing(box, style))];
}

/**
 * @param {Node} node
 * @param {DOMRect[]} boxes Gains the box of everything drawn.
 * @returns {Element[]}
 */
function redrawn(node, boxes) {
  if (node instanceof Text) return words(node);
  if (!(node instanceof Element) || node.matches(LEFT_OUT)) return [];
  const [box, style] = [node.getBoundingClientRect(), getComputedStyle(node)];
  if (style.display === "none" || style.opacity === "0") return [];
  if (box.width && (node instanceof SVGElement || !node.firstElementChild)) boxes.push(box);
  if (node instanceof SVGElement) {
    const copy = painted(node);
    for (const [name, value] of Object.entries(placed(box))) copy.setAttribute(name, value);
    copy.setAttribute("overflow", style.overflowX);
    return [copy];
  }
  const own = backing(box, style);
  if (own.length || node.matches("p, li")) boxes.push(box);
  const inner = [...node.childNodes].flatMap((child) => redrawn(child, boxes));
  const parts = [...own, ...added(node, "::before"), ...inner, ...added(node, "::after")];
  return style.opacity === "1" ? parts : [shape("g", { opacity: style.opacity }, parts)];
}

/** @param {HTMLElement} figure */
function standalone(figure) {
  const boxes = [];
  figure.classList.add("saving");
  const shapes = redrawn(figure, boxes);
  figure.classList.remove("saving");
  const [x, y] = ["x", "y"].map((side) => Math.min(...boxes.map((box) => box[side])) - MARGIN);
  const width = Math.max(...boxes.map((box) => box.right)) + MARGIN - x;
  const height = Math.max(...boxes.map((box) => box.bottom)) + MARGIN - y;
  const picture = shape("svg", { viewBox: [x, y, width, height].join(" "), width, height });
  const fill = getComputedStyle(document.body).backgroundColor;
  picture.append(shape("rect", { x, y, width, height, fill }), ...shapes);
  return new Blob([new XMLSerializer().serializeToString(picture)], { type: "image/svg+xml" });
}

/** @param {Blob} svg */
async function rasterised(svg) {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode();
  const scale = PNG_LONGER_SIDE / Math.max(image.width, image.height);
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [image.width * scale, image.height * scale];
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/**
 * @param {HTMLElement} figure
 * @param {"svg" | "png"} format
 */
export async function save(figure, format) {
  const svg = standalone(figure);
  download(format === "png" ? await rasterised(svg) : svg, `last-move.${format}`);
}
