// Draws a pyvis network at its natural size in a scrolling frame, with a real link over each box.

import { param } from "kg/address.js";
import { largestScale } from "kg/charts/saving.js";
import { NONE } from "kg/collections.js";
import { html } from "kg/dom.js";
import { go, onLeave, onMount } from "kg/navigation.js";

/** @import { Networks, Scene, SceneEdge, SceneNode, Stage, VisNetwork } from "kg/types/networks.js" */

const networkCache = new Map();

// Text of 13 pixels is shown at 12 or more, or at 10.5 where that saves scrolling.
const LEGIBLE_SCALE = 12 / 13;
const TOLERABLE_SCALE = 10.5 / 13;
const LARGEST_SCALE = 1.3;

/**
 * @template {keyof Networks} Name
 * @param {Name} name
 * @returns {Networks[Name][]}
 */
export function embeddedNetworks(name) {
  if (!networkCache.has(name)) {
    const blocks = document.querySelectorAll(`script[data-network="${name}"]`);
    networkCache.set(
      name,
      [...blocks].map((block) => JSON.parse(block.textContent)),
    );
  }
  return networkCache.get(name);
}

/**
 * @param {Scene} scene
 * @param {string} description
 */
export function networkStage(scene, description) {
  const canvasHolder = html("div.canvas", { "aria-hidden": true });
  const sheet = html("div.sheet", {}, canvasHolder);
  const hint = html("p.hint", { hidden: true });
  /** @type {Stage} */
  const stage = html(
    "div.stage",
    {
      role: "group",
      "aria-label": description,
      "data-key": `stage ${scene.key}`,
      "data-scrolls": true,
    },
    sheet,
    hint,
  );
  onMount(() => {
    const scale = (stage.scale = stageScale(stage, scene));
    Object.assign(sheet.style, {
      width: `${Math.floor(scene.width * scale)}px`,
      height: `${Math.floor(scene.height * scale)}px`,
    });
    const network = (stage.network = drawNetwork(canvasHolder, scene, scale));
    sheet.append(
      ...scene.nodes.filter((node) => node.href).map((node) => boxLink(network, scene, node)),
    );
    followPointer(stage, scene, hint);
    const current = /** @type {HTMLElement} */ (sheet.querySelector("[aria-current]"));
    if (current)
      stage.scrollTo(
        current.offsetLeft - stage.clientWidth / 3,
        current.offsetTop - stage.clientHeight / 2,
      );
    if (scene.middle) stage.scrollLeft = scene.middle * scale - stage.clientWidth / 2;
    if (overflows(stage))
      stage.before(html("p.note.overflow", {}, "There is more: drag or scroll the picture."));
    onLeave(() => network.destroy());
  });
  return stage;
}

/** @param {Stage} stage */
export function overflows(stage) {
  return stage.scrollWidth > stage.clientWidth + 1 || stage.scrollHeight > stage.clientHeight + 1;
}

/** @param {Stage} stage @param {Scene} scene */
function stageScale(stage, scene) {
  const tallest = Number.parseFloat(getComputedStyle(stage).maxHeight) || Infinity;
  const fitting = Math.min(stage.clientWidth / scene.width, tallest / scene.height);
  const across = Math.min(stage.clientWidth / scene.width, LEGIBLE_SCALE);
  const natural =
    [Math.min(fitting, LARGEST_SCALE), across].find((scale) => scale >= TOLERABLE_SCALE) ??
    LEGIBLE_SCALE;
  const largest = largestScale(scene) / devicePixelRatio;
  return Math.min(param("zoom") === "fit" ? Math.min(fitting, natural) : natural, largest);
}

/** Running the library is a quarter of the page's start, and most views draw no network. */
function runLibrary() {
  const held = document.getElementById("vis-network");
  held?.replaceWith(html("script", {}, held.textContent));
}

/** @param {Element} holder @param {Scene} scene @param {number} scale */
export function drawNetwork(holder, scene, scale) {
  runLibrary();
  const nodes = scene.nodes.map(({ href, name, key, current, ...node }) => node);
  const edges = scene.edges.map(({ target, boxes, ...edge }, id) => ({ ...edge, id }));
  const network = new vis.Network(holder, { nodes, edges }, scene.options);
  network.on("beforeDrawing", (pen) => scene.under?.(pen));
  network.on("afterDrawing", (pen) => scene.over?.(pen));
  network.moveTo({ scale, position: { x: scene.width / 2, y: scene.height / 2 } });
  network.redraw();
  holder.firstElementChild.removeAttribute("tabindex");
  return network;
}

/** @param {VisNetwork} network @param {Scene} scene @param {SceneNode} node */
function boxLink(network, scene, node) {
  const { shape, x, y } = network.body.nodes[node.id];
  const corner = network.canvasToDOM({ x: x - shape.width / 2, y: y - shape.height / 2 });
  const scale = network.getScale();
  const style = `left:${corner.x}px;top:${corner.y}px;width:${shape.width * scale}px;height:${shape.height * scale}px`;
  const light = () => highlightEdges(network, scene, (edge) => edge.boxes.includes(node.id));
  const unlight = () => highlightEdges(network, scene, () => false);
  return html("a.box", {
    href: node.href,
    style,
    title: node.name,
    "aria-label": node.name,
    "aria-current": node.current,
    "data-key": `box ${node.key}`,
    draggable: "false",
    onpointerenter: light,
    onpointerleave: unlight,
  });
}

/**
 * @param {VisNetwork} network
 * @param {Scene} scene
 * @param {(edge: SceneEdge) => unknown} isWanted
 */
function highlightEdges(network, scene, isWanted) {
  network.setSelection({
    nodes: [],
    edges: scene.edges.flatMap((edge, id) => (isWanted(edge) ? id : NONE)),
  });
}

/**
 * Names the link under the pointer, opens it on a click, and lets a mouse drag the sheet about.
 * @param {Stage} stage
 * @param {Scene} scene
 * @param {HTMLElement} hint
 */
function followPointer(stage, scene, hint) {
  const holder = /** @type {HTMLElement} */ (stage.querySelector(".canvas"));
  /** @param {MouseEvent} event */
  const targetAt = (event) => {
    const { left, top } = holder.getBoundingClientRect();
    return scene.edges[stage.network.getEdgeAt({ x: event.clientX - left, y: event.clientY - top })]
      ?.target;
  };
  /** @type {SceneEdge["target"]} */
  let pointed;
  let dragged = 0;
  /** @param {SceneEdge["target"]} [target] @param {MouseEvent} [event] */
  const point = (target, event) => {
    hint.hidden = !target;
    holder.style.cursor = target ? "pointer" : "";
    if (target) {
      hint.textContent = target.hint;
      Object.assign(hint.style, {
        left: `${Math.min(event.clientX + 12, innerWidth - 300)}px`,
        top: `${event.clientY + 16}px`,
      });
    }
    if (target === pointed) return;
    pointed = target;
    highlightEdges(stage.network, scene, (edge) => target && edge.target === target);
  };
  holder.addEventListener("pointerdown", () => (dragged = 0));
  holder.addEventListener("pointerleave", () => point());
  holder.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse") return;
    if (!event.buttons) return point(targetAt(event), event);
    dragged += Math.abs(event.movementX) + Math.abs(event.movementY);
    stage.scrollBy(-event.movementX, -event.movementY);
  });
  holder.addEventListener("click", (event) => {
    const href = dragged < 5 && (targetAt(event)?.href ?? scene.blank);
    if (href) go(href);
  });
}
