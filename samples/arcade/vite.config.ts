import rehearse from "rehearse/vite";
import { defineConfig } from "vite";

export default defineConfig({ plugins: [rehearse({ folder: "ai" })] });
