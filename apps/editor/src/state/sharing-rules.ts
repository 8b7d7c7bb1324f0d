// What the editor takes from the built-in game to pack and to unpack scenarios.
export {
  type Arrival,
  type Bundle,
  BundleRefusal,
  bundleName,
  fromFragment,
  looksLikeBundle,
  MOST_PACKED_BYTES,
  missingTypes,
  packScenario,
  planUnpacking,
  printBundle,
  readBundle,
  type Shelf,
  sameBytes,
  toBase64,
  toFragment,
} from "@rehearse/gameplay";
