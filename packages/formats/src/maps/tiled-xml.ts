// Tilesets and templates are often XML even beside a JSON map. This gives them the form that their JSON has.
import type { Json, JsonObject } from "@rehearse/bt-core";
import { readXml, type Tag } from "../xml.ts";
import { parseObject, type Reading } from "./reading.ts";

const LISTS: Readonly<Record<string, string>> = { tile: "tiles", object: "objects" };

function pointsOf({ attributes }: Tag): Json {
  const pairs = (attributes.get("points") ?? "").trim().split(/\s+/);
  return pairs.map((pair) => ({ x: pair.split(",")[0], y: pair.split(",")[1] }));
}

function entriesOf(tag: Tag): JsonObject {
  const { name, attributes, children, text } = tag;
  switch (name) {
    case "image":
      return {
        image: attributes.get("source"),
        imagewidth: attributes.get("width"),
        imageheight: attributes.get("height"),
        transparentcolor: attributes.get("trans"),
      };
    case "properties":
      return { properties: children.map((child) => ({ value: child.text, ...Object.fromEntries(child.attributes) })) };
    case "polygon":
    case "polyline":
      return { [name]: pointsOf(tag) };
    case "ellipse":
    case "capsule":
    case "point":
    case "animation":
      return { [name]: true };
    case "text":
      return { text: { ...Object.fromEntries(attributes), text } };
    default:
      return { [name]: recordOf(tag) };
  }
}

function recordOf({ name, attributes, children }: Tag): JsonObject {
  const isListed = (child: Tag): boolean => name !== "template" && Object.hasOwn(LISTS, child.name);
  return Object.fromEntries([
    ...attributes,
    ...children.filter((child) => !isListed(child)).flatMap((child) => Object.entries(entriesOf(child))),
    ...Object.entries(LISTS).map(([each, list]) => [
      list,
      children.filter((child) => child.name === each).map(recordOf),
    ]),
  ]);
}

/** A tileset's or a template's own file, in either form. */
export function readPart(reading: Reading, path: string): JsonObject {
  const [text, file] = [reading.textOf(path), reading.sourcePathOf(path)];
  return /^\s*</.test(text) ? recordOf(readXml(file, text)) : parseObject(file, text);
}
