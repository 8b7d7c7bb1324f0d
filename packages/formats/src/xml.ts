import { parseXml, XmlComment, XmlElement, XmlError } from "@rgrove/parse-xml";
import { ImportRefusal } from "./source.ts";

export interface Tag {
  readonly name: string;
  readonly attributes: ReadonlyMap<string, string>;
  readonly children: readonly Tag[];
  readonly text: string;
  /** The comments right before it. */
  readonly remark: string | undefined;
  readonly line: number;
}

const PIECES = /<!--.*?(?:-->|$)|<!\[CDATA\[.*?(?:\]\]>|$)|=\s*"[^"]*"|=\s*'[^']*'|&(?:#x?[\da-f]+;|\w+;)?/gis;
const BARE_AMPERSAND = /&(?!#\d+;|#x[\da-fA-F]+;|(?:amp|lt|gt|quot|apos);)/g;

/**
 * BehaviorTree.CPP's parser takes a raw & or < in an attribute, and -- in a comment, so real files have them.
 * A reference to any entity but XML's own five becomes plain text on the way, so none is ever expanded.
 */
function madeStrict(text: string): string {
  return text.replace(PIECES, (piece) => {
    if (piece.startsWith("<![")) return piece;
    if (piece.startsWith("<!--"))
      return piece.endsWith("-->") ? `<!--${piece.slice(4, -3).replace(/-(?=-|$)/g, "- ")}-->` : piece;
    return piece.replace(BARE_AMPERSAND, "&amp;").replaceAll("<", "&lt;");
  });
}

/** The root element of a file. */
export function readXml(path: string, text: string): Tag {
  // Nothing may come before the declaration, not even a blank line.
  const strict = madeStrict(text)
    .replace(/^(\s+)(<\?xml[^>]*>)/, "$2$1")
    .replace(/\r\n?/g, "\n");
  const characters = [...strict];
  let [offset, line] = [0, 1];
  const tagOf = (element: XmlElement, remark: string | undefined): Tag => {
    for (; offset < element.start; offset++) if (characters[offset] === "\n") line++;
    const [start, children] = [line, [] as Tag[]];
    let remarks: string[] = [];
    for (const child of element.children) {
      if (child instanceof XmlComment && /\p{L}/u.test(child.content)) remarks.push(child.content.trim());
      if (!(child instanceof XmlElement)) continue;
      children.push(tagOf(child, remarks.join("\n") || undefined));
      remarks = [];
    }
    const { name, attributes } = element;
    return {
      name,
      attributes: new Map(Object.entries(attributes)),
      children,
      text: children.length > 0 ? "" : element.text.trim(),
      remark,
      line: start,
    };
  };
  try {
    return tagOf(parseXml(strict, { preserveComments: true, includeOffsets: true }).root as XmlElement, undefined);
  } catch (error) {
    if (error instanceof RangeError) throw new ImportRefusal(path, "Its XML is nested too deeply.");
    if (!(error instanceof XmlError)) throw error;
    throw new ImportRefusal(path, `Its XML is broken: ${error.message.replace(/ \(line .*/s, "")}.`, error.line);
  }
}
