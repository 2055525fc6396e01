interface Size {
  width: number;
  height: number;
}

/** How a picture lies under a frame. Lengths are in widths of the frame. */
export interface Crop {
  /** From the frame's centre to the picture's. */
  x: number;
  y: number;
  /** At 1, the picture just covers the frame. */
  zoom: number;
  /** Quarter turns, clockwise. */
  turns: number;
}

export const WHOLE: Crop = { x: 0, y: 0, zoom: 1, turns: 0 };
export const MAX_ZOOM = 6;

const within = (least: number, value: number, most: number) => Math.max(least, Math.min(value, most));

/** The picture's size once it is turned and zoomed, and the length of one of its pixels. */
export function laid({ zoom, turns }: Crop, picture: Size, aspect: number) {
  const [width, height] = turns % 2 ? [picture.height, picture.width] : [picture.width, picture.height];
  const pixel = zoom * Math.max(1 / width, 1 / aspect / height);
  return { width: width * pixel, height: height * pixel, pixel };
}

/** The nearest crop that leaves no part of the frame bare. */
export function covering(crop: Crop, picture: Size, aspect: number): Crop {
  const { width, height } = laid(crop, picture, aspect);
  const [across, down] = [(width - 1) / 2, (height - 1 / aspect) / 2];
  return { ...crop, x: within(-across, crop.x, across), y: within(-down, crop.y, down) };
}

export const moved = (crop: Crop, x: number, y: number): Crop => ({ ...crop, x: crop.x + x, y: crop.y + y });

/** Like `turned`, it keeps what is at the frame's centre there. */
export function zoomed(crop: Crop, factor: number): Crop {
  const zoom = within(1, crop.zoom * factor, MAX_ZOOM);
  return { ...crop, zoom, x: (crop.x * zoom) / crop.zoom, y: (crop.y * zoom) / crop.zoom };
}

export const turned = (crop: Crop): Crop => ({ ...crop, x: -crop.y, y: crop.x, turns: (crop.turns + 1) % 4 });
