export { importFile, LEVEL_FORMATS, TREE_FORMATS, UnknownFormat } from "./import-file.ts";
export { LINKED_FOLDER } from "./maps/placing.ts";
export { filesOfMap, followSource, linkedFileOf } from "./maps/tiled.ts";
export { planImport } from "./plan.ts";
export { takesPrefix } from "./prefix.ts";
export {
  type CopiedFile,
  type Destination,
  type Imported,
  type ImportOptions,
  ImportRefusal,
  type Source,
} from "./source.ts";
