export * from "./bundle.ts";
export { BundleRefusal, fromBase64, inflate, sameBytes, toBase64 } from "./bytes.ts";
export * from "./packing.ts";
