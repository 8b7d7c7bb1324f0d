/** A decoded asset. Its size matters only for its proportions, unless it is a bitmap. */
export interface Picture {
  readonly url: string;
  readonly image: CanvasImageSource;
  readonly width: number;
  readonly height: number;
  readonly vector: boolean;
}

/** An image's natural size is in whole pixels, so a drawing gets one that is large enough to keep its proportions. */
const VECTOR_SIZE = 2048;

async function decode(blob: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(blob);
  try {
    await image.decode();
    return image;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Gives a drawing both a view box and a size. Browsers disagree on how to draw one that lacks either. */
async function withExplicitSize(blob: Blob): Promise<Blob> {
  const root = new DOMParser().parseFromString(await blob.text(), "image/svg+xml").documentElement;
  if (!(root instanceof SVGSVGElement)) return blob;
  let { width, height } = root.viewBox.baseVal ?? { width: 0, height: 0 };
  if (!(width > 0 && height > 0)) {
    ({ naturalWidth: width, naturalHeight: height } = await decode(blob));
    root.setAttribute("viewBox", `0 0 ${width} ${height}`);
  }
  const scale = VECTOR_SIZE / Math.max(width, height);
  root.setAttribute("width", String(Math.round(width * scale)));
  root.setAttribute("height", String(Math.round(height * scale)));
  root.setAttribute("preserveAspectRatio", "none");
  return new Blob([new XMLSerializer().serializeToString(root)], { type: "image/svg+xml" });
}

/** Rejects if the asset cannot be fetched or is no image. Drawn as an image, an SVG runs no script and fetches nothing. */
export async function loadPicture(path: string, url: string): Promise<Picture> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  const vector = path.toLowerCase().endsWith(".svg");
  const bytes = await response.blob();
  const image = await decode(vector ? await withExplicitSize(bytes.slice(0, bytes.size, "image/svg+xml")) : bytes);
  return { url, image, width: image.naturalWidth, height: image.naturalHeight, vector };
}
