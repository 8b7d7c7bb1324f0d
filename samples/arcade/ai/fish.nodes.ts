import type Phaser from "phaser";
import { defineDecorator, field, objectOf } from "rehearse/core";

export const tinted = defineDecorator({
  type: "tinted",
  help: "Tints the sprite while its child runs.",
  label: "Tinted {color}",
  params: { color: field.color({ default: "#ffffff" }) },
  tick({ host, self, params, tickChild }) {
    objectOf<Phaser.GameObjects.Sprite>(host, self).setTint(Number.parseInt(params.color.slice(1), 16));
    return tickChild();
  },
});
