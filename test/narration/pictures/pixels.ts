import { createCanvas, loadImage } from '@napi-rs/canvas';

/** Draws a picture and decodes it again. `grey` has one byte a pixel. */
export async function decode(picture) {
  const png = await picture.draw();
  const image = await loadImage(png);
  const { width, height } = image;
  const context = createCanvas(width, height).getContext('2d');
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);

  const grey = new Uint8Array(width * height);
  let opaque = true;
  for (let pixel = 0; pixel < grey.length; pixel++) {
    const at = 4 * pixel;
    grey[pixel] = 0.299 * data[at] + 0.587 * data[at + 1] + 0.114 * data[at + 2];
    opaque &&= data[at + 3] === 255;
  }
  return { format: png.toString('latin1', 1, 4), width, height, opaque, grey };
}

/** How many pixels of two pictures differ plainly, even without colour. */
export async function difference(one, other) {
  const [a, b] = await Promise.all([decode(one), decode(other)]);
  return a.grey.filter((value, pixel) => Math.abs(value - b.grey[pixel]) > 40).length;
}

/** The ways in which a picture would be unfit for an embed. */
export async function faultsOf(picture) {
  const { format, width, height, opaque } = await decode(picture);
  return [
    format !== 'PNG' && 'not a PNG',
    !picture.name.endsWith('.png') && `named ${picture.name}`,
    width !== 720 && `${width} wide`,
    height > 1.5 * width && `${height} tall`,
    !opaque && 'see-through',
    picture.alt.length > 1024 && 'alt text too long',
    /NaN|undefined|Infinity/.test(picture.alt) && `alt text reads ${picture.alt}`,
  ].filter(Boolean);
}
