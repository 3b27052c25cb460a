// What every one of the reader's pages starts with.
import * as places from "./places.js";
import { ignoreTremor } from "./presses.js";

export const firstScreen = document.querySelector(".screen");

document.documentElement.classList.add("script");
ignoreTremor();
places.start(() => places.show(firstScreen));
