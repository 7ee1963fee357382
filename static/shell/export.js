// Saves the picture as an SVG that carries its own colours, or as a PNG for slides.

const PNG_LONGER_SIDE = 1920;
const STYLES = `fill stroke stroke-width stroke-dasharray stroke-linecap stroke-linejoin opacity
  paint-order vector-effect font-family font-size font-weight text-anchor dominant-baseline
  text-decoration-line`.split(/\s+/);

/**
 * Says beneath a board whom its letters are for, and gives the box that then holds it all.
 * @param {SVGSVGElement} copy
 * @param {DOMRect} box
 */
function addLegend(copy, { x, y, width, height }) {
  const entries = [...document.querySelectorAll(".legend li:has(.win, .lose)")];
  if (!entries.length) return { x, y, width, height };
  const line = width / 16;
  const text = document.createElementNS(copy.namespaceURI, "text");
  text.textContent = entries
    .map((entry) => `${entry.firstChild.textContent}: ${entry.lastChild.textContent}`)
    .join(" · ");
  const place = {
    x: x + width / 2,
    y: y + height + line * 0.65,
    "font-size": line / 2,
    "text-anchor": "middle",
  };
  for (const [name, value] of Object.entries(place)) text.setAttribute(name, value);
  copy.append(text);
  copy.setAttribute("viewBox", [x, y, width, height + line].join(" "));
  copy.setAttribute("height", (copy.width.baseVal.value * (height + line)) / width);
  return { x, y, width, height: height + line };
}

/** @param {SVGSVGElement} picture */
function standalone(picture) {
  const copy = picture.cloneNode(true);
  const parts = (root) => [root, ...root.querySelectorAll("*")];
  const originals = parts(picture);
  for (const [index, part] of parts(copy).entries()) {
    const style = getComputedStyle(originals[index]);
    for (const name of STYLES)
      part.setAttribute(name.replace(/-line$/, ""), style.getPropertyValue(name));
    part.removeAttribute("class");
  }
  for (const button of copy.querySelectorAll("foreignObject")) button.remove();
  const box = addLegend(copy, picture.viewBox.baseVal);
  const paper = document.createElementNS(picture.namespaceURI, "rect");
  for (const side of ["x", "y", "width", "height"]) paper.setAttribute(side, box[side]);
  paper.setAttribute("fill", getComputedStyle(document.body).backgroundColor);
  copy.prepend(paper);
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" });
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
 * @param {SVGSVGElement} picture
 * @param {"svg" | "png"} format
 */
export async function save(picture, format) {
  const svg = standalone(picture);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(format === "png" ? await rasterised(svg) : svg);
  link.download = `last-move.${format}`;
  link.click();
}
