// A live view, where the page is secure and a camera answers. Anywhere else, the file field opens
// the device's own camera.
import { snapshot } from "./photo.js";
import * as places from "./places.js";

const WANTED = { video: { facingMode: "environment", width: { ideal: 2560 }, height: { ideal: 1920 } } };

export async function offerCamera(field, showPhoto) {
  const devices = (await navigator.mediaDevices?.enumerateDevices()) ?? [];
  if (!devices.some(({ kind }) => kind === "videoinput")) return;
  const screen = document.getElementById("camera");
  const video = screen.querySelector("video");

  async function open(event) {
    event.preventDefault();
    const place = places.go(() => places.show(screen));
    const { signal } = place.leaving;
    try {
      const stream = await navigator.mediaDevices.getUserMedia(WANTED);
      const close = () => stream.getTracks().forEach((track) => track.stop());
      if (signal.aborted) return close();
      signal.addEventListener("abort", close);
      video.srcObject = stream;
      video.play().catch(() => {});
      screen.querySelector("[data-shutter]").onclick = () => {
        if (!video.videoWidth) return;
        showPhoto(snapshot(video, video.videoWidth, video.videoHeight), undefined, place);
        close();
      };
    } catch {
      field.removeEventListener("click", open);
      if (signal.aborted) return;
      history.back();
      field.click();
    }
  }

  field.addEventListener("click", open);
}
