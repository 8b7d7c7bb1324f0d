export { LinkedSession } from "./linking/session.ts";
