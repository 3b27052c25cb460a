// A page that arrives with its board.
import { Deck } from "./deck.js";
import { firstScreen } from "./page.js";
import * as places from "./places.js";

const deck = new Deck(firstScreen);
places.start(() => deck.enter());
deck.begin();
