// Listen: with a voice on this device, else with the box's. A voice that is not local would send
// the words to a server, so it is never used.
import { post } from "./box.js";

const LONGEST_PIECE = /\S[^]{0,199}(?=\s|$)|\S{200}/g;
const PATIENCE = 3000;

const synthesis = window.speechSynthesis;
synthesis?.getVoices(); // voices arrive late, so ask early
let sound;
let speaking = null;

export const isSpeaking = () => Boolean(speaking);

export function stop() {
  speaking?.abort();
  speaking = null;
}

// Call this within a press, as iOS makes no sound otherwise. It answers false if nothing spoke.
export async function say(elements, highlight) {
  stop();
  const run = (speaking = new AbortController());
  const { signal } = run;
  sound ??= new AudioContext();
  sound.resume();
  let voice = localVoice();
  try {
    for (const element of elements) {
      if (!signal.aborted) highlight(element);
      for (const words of element.dataset.say.match(LONGEST_PIECE) ?? []) {
        if (signal.aborted || !/[\p{L}\p{N}]/u.test(words)) continue;
        if (voice) await onDevice(words, voice, signal).catch(() => (voice = null));
        if (!voice) await fromBox(words, signal);
      }
    }
    return true;
  } catch {
    return signal.aborted;
  } finally {
    if (speaking === run) speaking = null;
    if (!speaking) highlight(null);
  }
}

function localVoice() {
  const voices = (synthesis?.getVoices() ?? []).filter((each) => each.localService && /^en/i.test(each.lang));
  return voices.find((each) => each.default) ?? voices[0];
}

function onDevice(words, voice, signal) {
  return new Promise((done, failed) => {
    const utterance = Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang, rate: 0.85 });
    const silence = setTimeout(() => (failed(), synthesis.cancel()), PATIENCE);
    const ending = (settle) => () => (clearTimeout(silence), settle());
    utterance.onstart = () => clearTimeout(silence);
    utterance.onend = ending(done);
    utterance.onerror = ending(failed);
    signal.onabort = ending(() => (done(), synthesis.cancel()));
    synthesis.speak(utterance);
  });
}

async function fromBox(text, signal) {
  const answer = await post("/speak", { text }, signal);
  if (!answer.ok) throw new Error();
  const buffer = await sound.decodeAudioData(await answer.arrayBuffer());
  if (signal.aborted) return;
  const source = new AudioBufferSourceNode(sound, { buffer });
  source.connect(sound.destination);
  await new Promise((done) => {
    source.onended = done;
    signal.onabort = () => source.stop();
    source.start();
  });
}
