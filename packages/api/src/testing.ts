// The part of `rehearse/testing` that reads no files. All that is exported here is promised for good.
export { type Bench, type GraphBenchOptions, type NodeBenchOptions, testGraph, testNode } from "./testing/bench.ts";
