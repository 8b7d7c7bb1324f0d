// npm runs this before it packs the repository or installs it from a git URL. So does pnpm after each install of ours.
import { build } from "./steps/build.js";
import { INSTALLING, install } from "./steps/install.js";

if (!process.env[INSTALLING]) {
  if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) await install();
  await build();
}
