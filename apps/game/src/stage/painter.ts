import type { Spot } from "@rehearse/bt-core";
import Phaser from "phaser";
import { dye } from "../art/dye.ts";
import { type Brush, bakedSize, paintCanvas, type Raster } from "../art/raster.ts";
import { rasteriseShape, type Shape } from "../art/shapes.ts";

/** One image on the canvas, in its pixels. */
export interface Stamp extends Spot {
  /** Left out, the texture's own size. */
  readonly width?: number;
  readonly height?: number;
  readonly frame?: number;
  /** Left out, the middle. */
  readonly pivot?: Spot;
  readonly rotation?: number;
  readonly mirrored?: boolean;
  readonly alpha?: number;
  /** Multiplies its colours, as 0xrrggbb. */
  readonly tint?: number;
  /** Shows it as a white silhouette. */
  readonly flash?: boolean;
  /** Shows it as a silhouette of this colour, as 0xrrggbb. */
  readonly fill?: number;
}

export interface Baked {
  readonly texture: Phaser.Textures.Texture;
  readonly canvas: HTMLCanvasElement;
  readonly frames: NonNullable<Raster["frames"]>;
  readonly pixels: number;
  usedIn: number;
  /** Grows whenever its canvas is painted again. */
  revision: number;
}

const WHITE = 0xffffff;

/** Textures that the latest drawing did not use are kept for later ones, up to this many pixels in all. */
const MOST_SPARE_PIXELS = 8_000_000;
const MOST_SPARE_TEXTURES = 256;

/**
 * Draws with a pool of Phaser images, in the order of the calls. No image belongs to anything in the world, so there is
 * nothing to keep in step with it, and whatever a document or an asset now says is what the next drawing shows.
 */
export class Painter {
  /** How many scraps this drawing has used. */
  scraps = 0;
  private readonly images: Phaser.GameObjects.Image[] = [];
  private readonly baked = new Map<string, Baked>();
  private used = 0;
  private drawing = 0;

  constructor(private readonly scene: Phaser.Scene) {}

  /** The texture for a key, which must name all that `bake` depends on. */
  texture(key: string, bake: () => Raster): Baked {
    let baked = this.baked.get(key);
    if (!baked) {
      const { canvas, frames = [{ x: 0, y: 0, width: canvas.width, height: canvas.height }] } = bake();
      const texture = this.scene.textures.create(key, canvas) as Phaser.Textures.Texture;
      for (const [index, { x, y, width, height }] of frames.entries()) texture.add(index, 0, x, y, width, height);
      baked = { texture, canvas, frames, pixels: canvas.width * canvas.height, usedIn: 0, revision: 0 };
      this.baked.set(key, baked);
    }
    baked.usedIn = this.drawing;
    return baked;
  }

  /** A square texture for this drawing alone. */
  scrap(side: number, paint: (brush: Brush) => void): Baked {
    const baked = this.texture(`scrap ${this.scraps++} ${side}`, () => ({ canvas: paintCanvas(side, side, () => {}) }));
    const brush = baked.canvas.getContext("2d") as Brush;
    brush.clearRect(0, 0, side, side);
    brush.save();
    paint(brush);
    brush.restore();
    baked.texture.source[0]?.update();
    baked.revision++;
    return baked;
  }

  /** A copy in another colour, for a browser without WebGL, where Phaser ignores tints. */
  private dyed({ texture, canvas, frames, revision }: Baked, color: number, fills: boolean): Baked {
    const blank = (): Raster => ({ canvas: paintCanvas(canvas.width, canvas.height, () => {}), frames });
    const copy = this.texture(`dyed ${color} ${fills} ${texture.key}`, blank);
    if (copy.revision !== revision + 1) dye(canvas, copy.canvas, color, fills);
    copy.revision = revision + 1;
    return copy;
  }

  /** A frame beyond the sheet shows the sheet's last. */
  stamp(baked: Baked, stamp: Stamp): void {
    const { x, y, pivot, rotation = 0, alpha = 1, tint = WHITE } = stamp;
    const fill = stamp.flash ? WHITE : stamp.fill;
    const needsDye = this.scene.renderer.type === Phaser.CANVAS && (fill !== undefined || tint !== WHITE);
    const { texture, frames } = needsDye ? this.dyed(baked, fill ?? tint, fill !== undefined) : baked;
    const frame = texture.get(Math.min(stamp.frame ?? 0, frames.length - 1));
    const { width = frame.width, height = frame.height } = stamp;
    this.images[this.used] ??= this.scene.add.image(0, 0, "__WHITE");
    (this.images[this.used++] as Phaser.GameObjects.Image)
      .setFrame(frame)
      .setOrigin(pivot?.x ?? 0.5, pivot?.y ?? 0.5)
      .setPosition(x, y)
      .setScale((stamp.mirrored ? -width : width) / frame.width, height / frame.height)
      .setRotation(rotation)
      .setAlpha(alpha)
      .setTint(fill ?? tint)
      .setTintMode(fill === undefined ? Phaser.TintModes.MULTIPLY : Phaser.TintModes.FILL)
      .setVisible(true);
  }

  shapeTexture(shape: Shape, color: string, width: number): Baked {
    const size = shape === "square" ? 4 : bakedSize(width);
    return this.texture(`${shape} ${color} ${size}`, () => rasteriseShape(shape, color, size));
  }

  shape(shape: Shape, color: string, stamp: Stamp & { readonly width: number }): void {
    this.stamp(this.shapeTexture(shape, color, stamp.width), { height: stamp.width, ...stamp });
  }

  /** Replaces the picture with what `draw` stamps. */
  redraw(draw: () => void): void {
    const usedBefore = this.used;
    this.used = 0;
    this.scraps = 0;
    this.drawing++;
    draw();
    for (const image of this.images.slice(this.used, usedBefore)) image.setTexture("__WHITE").setVisible(false);
    this.dropSpareTextures();
  }

  private dropSpareTextures(): void {
    const spare = [...this.baked].filter(([, { usedIn }]) => usedIn < this.drawing);
    let pixels = 0;
    for (const [index, [key, baked]] of spare.sort(([, a], [, b]) => b.usedIn - a.usedIn).entries()) {
      pixels += baked.pixels;
      if (pixels <= MOST_SPARE_PIXELS && index < MOST_SPARE_TEXTURES) continue;
      this.scene.textures.remove(key);
      this.baked.delete(key);
    }
  }
}
