import { expect, test } from "vitest";
import { Gallery } from "./gallery.ts";

function galleryOf(urls) {
  const loads = new Map();
  const gallery = new Gallery((_, url) => new Promise((resolve, reject) => loads.set(url, { resolve, reject })));
  gallery.setUrls(urls);
  const finish = async (url) => loads.get(url).resolve({ url });
  return { gallery, loads, finish };
}

test("a changed asset shows its former picture until the new one has loaded", async () => {
  const { gallery, finish } = galleryOf({ "art/cat.png": "one" });
  expect(gallery.picture("cat.png")).toBe("loading");
  await finish("one");
  gallery.setUrls({ "art/cat.png": "two" });
  expect(gallery.picture("cat.png")).toEqual({ url: "one" });
  await finish("two");
  expect(gallery.picture("cat.png")).toEqual({ url: "two" });
});

test("an older version that loads last does not replace the newer", async () => {
  const { gallery, finish } = galleryOf({ "cat.png": "one" });
  gallery.picture("cat.png");
  gallery.setUrls({ "cat.png": "two" });
  gallery.picture("cat.png");
  await finish("two");
  await finish("one");
  expect(gallery.picture("cat.png")).toEqual({ url: "two" });
});

test("a missing, ambiguous or undecodable asset has no picture", async () => {
  const { gallery, loads } = galleryOf({ "a/cat.png": "a", "b/cat.png": "b" });
  gallery.picture("a/cat.png");
  await loads.get("a").reject(new Error("not an image"));
  for (const name of ["dog.png", "constructor", "cat.png", "a/cat.png"]) expect(gallery.picture(name)).toBeUndefined();
});

test("an asset that could not be fetched is tried again when the assets are next listed", async () => {
  const { gallery, loads, finish } = galleryOf({ "cat.png": "one" });
  gallery.picture("cat.png");
  await loads.get("one").reject(new Error("the server is down"));
  gallery.setUrls({ "cat.png": "one" });
  gallery.picture("cat.png");
  await finish("one");
  expect(gallery.picture("cat.png")).toEqual({ url: "one" });
});
