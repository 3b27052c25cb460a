// Making a photo small enough to send quickly, and finding the part of it that was touched.
const LONGEST_SIDE = 2000;
const QUALITY = 0.92;
const REACH = 0.18;

// A file that this browser cannot open, such as a HEIC or a PDF, goes to the box as it is.
export async function reduced(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    const { naturalWidth: width, naturalHeight: height } = image;
    if (file.type === "image/jpeg" && Math.max(width, height) <= LONGEST_SIDE && file.size < 1e6) return shown(file);
    return await snapshot(image, width, height);
  } catch {
    return { file };
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export async function snapshot(source, width, height) {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: Math.round(width * scale), height: Math.round(height * scale) });
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "#fff", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(source, 0, 0, canvas.width, canvas.height);
  return shown(await new Promise((done) => canvas.toBlob(done, "image/jpeg", QUALITY)));
}

const shown = (file) => ({ file, address: URL.createObjectURL(file) });

// The framed words under the finger, or else whatever is round it.
export function partAt(frame, { clientX, clientY }) {
  const box = frame.getBoundingClientRect();
  const [x, y] = [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
  const framed = [...frame.querySelectorAll("rect")]
    .map((rect) => rect.dataset.region.split(",").map(Number))
    .find(([left, top, right, bottom]) => left <= x && x <= right && top <= y && y <= bottom);
  return (framed ?? [x - REACH, y - REACH, x + REACH, y + REACH]).map((edge) => Math.min(1, Math.max(0, edge))).join();
}
