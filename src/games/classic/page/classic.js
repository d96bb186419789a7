// The classic game is the number line and nothing more.

export { showNumbers as show } from "./numbers.js";
