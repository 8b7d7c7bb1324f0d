import { documents, link, nodes } from "virtual:rehearse";
import Phaser from "phaser";
import { createDirector } from "rehearse/core";
import { steering } from "rehearse/steering";

type Sprite = Phaser.Types.Physics.Arcade.SpriteWithDynamicBody;

/** Graphs speak in metres. */
const PIXELS = 40;
const [WIDTH, HEIGHT] = [800, 500];

const director = createDirector<Sprite>({
  documents,
  nodes,
  locate: ({ body }) => ({ x: body.center.x / PIXELS, y: body.center.y / PIXELS }),
  uses: [
    steering({
      read: ({ body, angle }) => ({
        velocityX: body.velocity.x / PIXELS,
        velocityY: body.velocity.y / PIXELS,
        topSpeed: 4,
        heading: angle,
      }),
      move: (sprite, { velocityX, velocityY, heading }) =>
        sprite.setVelocity(velocityX * PIXELS, velocityY * PIXELS).setAngle(heading),
    }),
  ],
});
const editor = link(director);

class Bay extends Phaser.Scene {
  private shark!: Sprite;
  private ring!: Phaser.GameObjects.Arc;
  private keys!: Phaser.Types.Input.Keyboard.CursorKeys;

  create(): void {
    this.drawFish("fish", 30);
    this.drawFish("shark", 72);
    this.ring = this.add.circle(0, 0, 22).setStrokeStyle(3, 0xffffff);
    this.keys = (this.input.keyboard as Phaser.Input.Keyboard.KeyboardPlugin).createCursorKeys();
    this.shark = this.swimmer("shark", 60, 60).setTint(0x9db4c8);
    director.add(this.shark, { name: "Shark" });

    const school = Array.from({ length: 24 }, (_, index) => {
      const fish = this.swimmer("fish", 330 + (index % 6) * 40, 190 + Math.floor(index / 6) * 40);
      director.add(fish, { graph: "fish", values: { shark: "Shark" } });
      return fish.setInteractive().on("pointerdown", () => editor.select(fish));
    });

    const score = this.add.text(16, 12, "Arrow keys: herd the fish into a corner", { font: "20px sans-serif" });
    let left = school.length;
    this.physics.add.overlap(this.shark, school, (_, eaten) => {
      director.remove(eaten as Sprite);
      (eaten as Sprite).destroy();
      score.setText(--left > 0 ? `${left} fish left` : "The bay is yours. Reload to play again.");
    });
  }

  override update(time: number, milliseconds: number): void {
    const { left, right, up, down } = this.keys;
    const way = new Phaser.Math.Vector2(+right.isDown - +left.isDown, +down.isDown - +up.isDown);
    this.shark.body.velocity.copy(way.setLength(4.5 * PIXELS));
    if (way.length() > 0 && !director.paused) this.shark.setRotation(way.angle());
    // The physics runs once for each tick, so the editor's pause, step and speed hold for it too.
    director.advance(milliseconds / 1000, () => {
      this.physics.world.update(time, 1000 / 60);
      this.physics.world.postUpdate();
    });
    const { watched } = editor;
    this.ring.setVisible(watched !== undefined).setPosition(watched?.x, watched?.y);
  }

  private swimmer(texture: string, x: number, y: number): Sprite {
    return this.physics.add.sprite(x, y, texture).setName(texture).setCollideWorldBounds(true);
  }

  private drawFish(key: string, length: number): void {
    const pen = this.make
      .graphics()
      .fillStyle(0xffffff)
      .setScale(length / 30);
    pen.fillEllipse(19, 8, 22, 13).fillTriangle(0, 1, 0, 15, 11, 8).fillStyle(0x0b2239).fillCircle(24, 6.5, 1.5);
    pen.generateTexture(key, length, Math.ceil((length * 16) / 30)).destroy();
  }
}

export const game = new Phaser.Game({
  backgroundColor: "#12466b",
  scale: { width: WIDTH, height: HEIGHT, mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  render: { antialiasGL: false },
  physics: { default: "arcade", arcade: { customUpdate: true, fixedStep: false } },
  scene: Bay,
});
