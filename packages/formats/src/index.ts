export { importFile, TREE_FORMATS, UnknownFormat } from "./import-file.ts";
export { planImport } from "./plan.ts";
export { type Imported, ImportRefusal, type Source } from "./source.ts";
