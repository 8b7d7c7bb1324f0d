// A sequence as a flowchart that reads from the top down. It stores no places, and flows anew after each edit.
import { type Box, type Boxes, boundsOf } from "../model/boxes.ts";
import { textWidth, wireTags } from "../model/cards.ts";
import { type Graph, nodeOf } from "../model/graph.ts";
import { ASIDE, type Block, cardBlock, chainBlock, endBlock, framed, line, stacked } from "./blocks.ts";
import { emptyPicture, type Picture } from "./picture.ts";
import { WIDEST_CARD } from "./step-cards.ts";
import { type Arm, hasRoles, readSteps, type Step, TYPES } from "./steps.ts";

/** From a head down to its fork. */
const NECK = 10;
const BAR = 4;
/** From an arrow to the caption beside it. */
const CAPTION = 12;

function armBlock(graph: Graph, owner: Step, arm: number, end?: Block): Block {
  const { steps, filler } = owner.arms[arm] as Arm;
  const isEmpty = steps.length === 0 && filler !== undefined;
  return chainBlock({
    blocks: isEmpty ? [cardBlock(graph, filler, "filler")] : steps.map((step) => stepBlock(graph, step)),
    gapAt: (index) => (index <= steps.length ? { owner: owner.id, arm, index } : undefined),
    end,
  });
}

/** Yes goes straight on. No leaves to the right, and joins again below both. */
function branchBlock(graph: Graph, step: Step): Block {
  const head = cardBlock(graph, step.id, step.form);
  const [yes, no] = [armBlock(graph, step, 0), armBlock(graph, step, 1)];
  const aside = Math.max(yes.right + ASIDE + no.left, head.right + 2 * ASIDE);
  const height = head.height + Math.max(yes.height, no.height);
  return {
    left: Math.max(head.left, yes.left),
    right: aside + no.right,
    height,
    depth: height,
    first: step.id,
    draw(picture, { x, y }, fails) {
      const [middle, top, bottom, side] = [y + head.height / 2, y + head.height, y + height, x + aside];
      head.draw(picture, { x, y }, fails);
      yes.draw(picture, { x, y: top }, fails);
      no.draw(picture, { x: side, y: top }, fails);
      const out = [
        { x: x + head.right, y: middle },
        { x: side, y: middle },
        { x: side, y: top },
      ];
      line(picture, fails, out, { to: no.first });
      line(picture, fails, [
        { x, y: top + yes.height },
        { x, y: bottom },
      ]);
      line(
        picture,
        fails,
        [
          { x: side, y: top + no.height - NECK },
          { x: side, y: bottom },
          { x, y: bottom },
        ],
        { hasHead: true },
      );
      picture.captions.push(
        { text: "yes", spot: { x: x + CAPTION, y: top + CAPTION } },
        { text: "no", spot: { x: x + head.right + CAPTION, y: middle - 9 } },
      );
    },
  };
}

function laneCaptions(graph: Graph, step: Step): string[] {
  const tags = wireTags(graph, step.id);
  const isNumbered = nodeOf(graph, step.id).type !== TYPES.fork && !hasRoles(graph, step);
  return step.arms.map(({ head }) => {
    const tag = head === undefined ? undefined : tags.get(head);
    const text = [isNumbered && tag?.number, tag?.text].filter(Boolean).join(" · ");
    return text.length > 24 ? `${text.slice(0, 23)}…` : text;
  });
}

/** Lanes abreast under their head. Those that run at once fork and join at bars. */
function lanesBlock(graph: Graph, step: Step): Block {
  const head = cardBlock(graph, step.id, step.form);
  const captions = laneCaptions(graph, step);
  let width = -ASIDE;
  const lanes = step.arms.map((_, arm) => {
    const block = armBlock(graph, step, arm);
    const caption = captions[arm] ?? "";
    const offset = width + ASIDE + block.left;
    width = offset + Math.max(block.right, CAPTION + textWidth(caption));
    return { block, caption, offset };
  });
  const [first, last] = [lanes[0]?.offset ?? 0, lanes.at(-1)?.offset ?? 0];
  const centre = Math.round((first + last) / 2);
  const height = head.height + NECK + lanes.reduce((most, { block }) => Math.max(most, block.height), 0);
  return {
    left: Math.max(head.left, centre),
    right: Math.max(head.right, width - centre),
    height,
    depth: height,
    first: step.id,
    draw(picture, { x, y }, fails) {
      const [fork, join] = [y + head.height + NECK, y + height];
      head.draw(picture, { x, y }, fails);
      line(picture, fails, [
        { x, y: y + head.height },
        { x, y: fork },
      ]);
      for (const { block, caption, offset } of lanes) {
        const spine = x - centre + offset;
        block.draw(picture, { x: spine, y: fork }, fails);
        line(picture, fails, [
          { x: spine, y: fork + block.height },
          { x: spine, y: join },
        ]);
        if (caption) picture.captions.push({ text: caption, spot: { x: spine + CAPTION, y: fork + CAPTION } });
      }
      const [from, to] = [x - centre + first, x - centre + last];
      for (const level of [fork, join]) {
        if (nodeOf(graph, step.id).type !== TYPES.fork)
          line(picture, fails, [
            { x: from, y: level },
            { x: to, y: level },
          ]);
        else picture.bars.push({ x: from - CAPTION, y: level - BAR / 2, width: to - from + 2 * CAPTION, height: BAR });
      }
    },
  };
}

/** The wire leaves its step to the right, and ends in Stop or comes back below. Several guarded steps get a frame. */
function wireBlock(graph: Graph, step: Step): Block {
  const [only, ...others] = step.arms[0]?.steps ?? [];
  const isCard = only !== undefined && others.length === 0 && (only.form === "step" || graph.folded.has(only.id));
  const single = only && others.length === 0 ? stepBlock(graph, only) : undefined;
  const body = single && isCard ? single : framed(step.id, single ? padded(single) : armBlock(graph, step, 0), 0);
  const { goOn } = nodeOf(graph, step.id).params;
  const rejoins = goOn !== undefined && goOn !== false;
  const head = cardBlock(graph, step.id, step.form);
  const side = stacked(head, armBlock(graph, step, 1, rejoins ? undefined : endBlock("stop", step.id)));
  const aside = Math.max(body.right, WIDEST_CARD / 2) + ASIDE + side.left;
  const height = rejoins ? Math.max(body.height + ASIDE / 2, side.height) : body.height;
  const drop = isCard ? Math.max((body.height - head.height) / 2, 0) : 0;
  return {
    left: body.left,
    right: aside + side.right,
    height: rejoins ? height + drop : height,
    depth: Math.max(height, side.depth) + drop,
    first: body.first,
    draw(picture, { x, y }, fails) {
      const [middle, spine, bottom] = [y + drop + head.height / 2, x + aside, y + height + drop];
      body.draw(picture, { x, y }, fails);
      side.draw(picture, { x: spine, y: y + drop }, true);
      const wire = [
        { x: x + body.right, y: middle },
        { x: spine - head.left, y: middle },
      ];
      line(picture, true, wire, { hasHead: true, to: side.first });
      if (!rejoins) return;
      line(picture, fails, [
        { x, y: y + body.height },
        { x, y: bottom },
      ]);
      const back = [
        { x: spine, y: y + drop + side.height - NECK },
        { x: spine, y: bottom },
        { x, y: bottom },
      ];
      line(picture, true, back, { hasHead: true });
    },
  };
}

/** With room above and below, for a frame that has no arrows of its own. */
function padded(inner: Block): Block {
  return chainBlock({ blocks: [inner], gapAt: () => undefined });
}

function stepBlock(graph: Graph, step: Step): Block {
  const { id, form } = step;
  if (form === "step" || graph.folded.has(id)) return cardBlock(graph, id, form);
  if (form === "wire") return wireBlock(graph, step);
  if (form === "branch") return branchBlock(graph, step);
  if (form === "lanes") return lanesBlock(graph, step);
  const head = cardBlock(graph, id, form);
  if (form === "start") return stacked(head, armBlock(graph, step, 0, endBlock("done", id)));
  return framed(id, stacked(head, armBlock(graph, step, 0)), head.height / 2);
}

interface Flow extends Picture {
  readonly boxes: Boxes;
  /** Round all of it. */
  readonly bounds: Box;
}

function layOutFlow(graph: Graph): Flow {
  const picture = emptyPicture();
  const tops = readSteps(graph);
  const blocks = tops.map((step) => stepBlock(graph, step));
  const main = graph.shape.root === undefined ? undefined : blocks.shift();
  main?.draw(picture, { x: 0, y: 0 }, false);
  const areas = main ? [{ x: -main.left, y: 0, width: main.left + main.right, height: main.depth }] : [];
  const x = (main?.right ?? 0) + 2 * ASIDE;
  if (blocks.length > 0) picture.captions.push({ text: "Detached: drag onto an arrow", spot: { x, y: NECK } });
  let y = ASIDE;
  for (const block of blocks) {
    block.draw(picture, { x: x + block.left, y }, false);
    areas.push({ x, y, width: Math.max(block.left + block.right, 160), height: block.depth });
    y += block.depth + ASIDE;
  }
  const boxes = new Map([...picture.cards].map(([id, { box }]) => [id, box]));
  return { ...picture, boxes, bounds: boundsOf(areas) };
}

const known = new WeakMap<Graph, Flow>();

export function flowOf(graph: Graph): Flow {
  const flow = known.get(graph) ?? layOutFlow(graph);
  known.set(graph, flow);
  return flow;
}
